// People at terminals, and whoever holds the keys to their orders.
import { Player } from '../stranger/client.mjs';
import { decode, keysFromSeed } from '../stranger/primitives.mjs';
import { createGame, picket } from './games.mjs';
import { newPerson, PROGRAM, Run } from './program.mjs';

export const PLOT = 'Valiant: +2\nValiant: transmit MT1 salvo 2 to 0,21\n';

export const order = (person, input, options) => person.run(['order', '-'], { input, ...options });
export const answer = (person, options) => person.run(['keyholder', '--once'], options);
export const statusOf = async (person) => (await person.json(['status']))[0];

export async function joinWith(link, custody) {
  const person = newPerson();
  person.joined = await person.run(['join', link, ...custody ? ['--custody', custody] : []]);
  return person;
}

/** A stranger's client that is signed in to a person's seat, with the seed from their code. */
export async function clientFor(server, person) {
  const { code } = await person.json(['recovery']);
  const link = code.startsWith('home-code-') ? decode(code.slice(10)).toString() : code;
  return new Player(server, link, keysFromSeed(decode(link.split('#')[1]))).signIn();
}

/** A friend takes the game on, and is shown the link without its secret. */
export async function takeOn(friend, link) {
  return (await friend.json(['keyholder', 'add', link.split('#')[0]])).key;
}

/** Red's keys are with a friend, who has committed. `route` may send both through a proxy. */
export async function keyholderGame(server, { route = String, turns = 2, options } = {}) {
  const links = await createGame(server, { scenario: picket(turns), options });
  const friend = newPerson();
  const link = route(links.invites.red);
  const red = await joinWith(link, await takeOn(friend, link));
  await answer(friend);
  return { links, friend, red };
}

/** Runs `work` while the friend's keyholder runs unattended. */
export async function unattended(friend, work) {
  const run = new Run(PROGRAM, ['keyholder'], { home: friend.home });
  try {
    await run.printed('stderr', /holding keys/);
    return await work(run);
  } finally {
    run.child.kill('SIGKILL');
    await run.exits('SIGKILL');
  }
}
