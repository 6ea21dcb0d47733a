// People who do not leave their keys with the referee.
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
