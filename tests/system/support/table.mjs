// A host and people at terminals, for tests of everything around the orders.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Spectator } from '../stranger/client.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { currentClock, HOUR } from './clock.mjs';
import { joinWith, order } from './custody.mjs';
import { createGame, picket } from './games.mjs';
import { sealed } from './program.mjs';

/** Orders after which a seat is asked only for its plots. */
export const QUIET = 'standing all auto';

export const hoursAway = ({ deadline }) =>
  Math.round((Date.parse(deadline) - currentClock().now()) / HOUR);
export const host = (server, words, options) => sealed([...words, '--data', server.data], options);
export const gm = (server, words, options) => host(server, ['gm', ...words], options);
export const rule = (server, id, body) => server.request('POST', `/api/v1/games/${id}/rulings`,
  { token: server.readFile('host-token'), body });

/** What a command prints, as if it had not been wrapped. */
export async function says(person, words, options) {
  const { stdout, stderr } = await person.run(words, options);
  return (stdout + stderr).replace(/\s+/g, ' ');
}

/** Asks again and again until the reply `isEnough`, and returns that reply. */
export async function until(ask, isEnough) {
  for (let tries = 0; tries < 600; tries++) {
    const reply = await ask();
    if (isEnough(reply)) return reply;
    currentClock()?.hurry();
    await sleep(Math.min(200, 10 * (tries + 1)));
  }
  return assert.fail('it never happened');
}

/** Reads a game's status, unlike `sealed status`, without answering for any keys. */
export const spectate = (server, { watch }) => new Spectator(server, watch).signIn();

/** Lets the game's current deadline come, and returns the status after it. */
export async function passDeadline(server, viewer) {
  await server.clock.advanceTo((await viewer.read('')).deadline);
  return viewer.read('');
}

/** Lets one deadline after another come, until the status is `enough`. */
export async function passDeadlinesUntil(server, viewer, enough) {
  await server.clock.catchUp();
  let status = await viewer.read('');
  for (let passed = 0; !enough(status); passed++) {
    assert.ok(status.deadline && passed < 200, 'it never happened');
    status = await passDeadline(server, viewer);
  }
  return status;
}

/** Picket with the ships too far apart to fight, so that no die can end it early. */
export function farPicket(turns = 5) {
  const scenario = picket(turns);
  delete scenario.table;
  for (const ship of scenario.seats[1].ships) ship.at = [ship.at[0], ship.at[1] + 500];
  return scenario;
}

/** The same with blue's second ship flown by green, who may be on a `team`. */
export function threeSeats(team, turns) {
  const scenario = farPicket(turns);
  const [, blue] = scenario.seats;
  scenario.seats.push({ name: 'green', ships: [blue.ships.pop()], ...team && { team } });
  if (team) blue.team = team;
  return scenario;
}

/** Starts a game with someone at each seat. */
export async function seatPeople(server, { custody = {}, ...settings } = {}) {
  const links = await createGame(server, { scenario: farPicket(), ...settings });
  const table = { game: links.game, links };
  for (const [seat, link] of Object.entries(links.invites)) {
    table[seat] = await joinWith(link, custody[seat]);
  }
  return table;
}

/** One turn of such a game. Give those who hold their own keys last. */
export async function playTurn(...people) {
  for (const person of people) await order(person, QUIET);
}

/** Ours, once the stranger's verifier has passed the ledger too. */
export async function auditOf(person) {
  const { stdout: input } = await person.run(['export']);
  assert.ok(verifyLedger(input).game);
  return {
    ...await person.json(['verify', '-'], { input }),
    words: await says(person, ['verify', '-'], { input }),
    ledger: input,
  };
}
