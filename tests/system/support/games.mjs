// Games to test with, and ways to move them on.
import assert from 'node:assert/strict';
import { accepted, Player, Spectator } from '../stranger/client.mjs';
import { readSource } from './program.mjs';

/** Red's Valiant, with a transmitter, against blue's Brigand and Corsair. */
export function picket(turns = 1) {
  return { ...JSON.parse(readSource('examples/picket.json')), victory: { turns } };
}

/** Red's first plot in Picket, which puts a counter beside Brigand. */
export function transmission(load = 'salvo 2') {
  return { open: 'Valiant: +2\nValiant: transmit MT1 to 0,21', load: `Valiant: load MT1 ${load}` };
}

export const AIM = { open: 'T1: attack Brigand' };

export async function createGame(server, settings) {
  return accepted(await server.create({ scenario: picket(), ...settings }), 201);
}

/**
 * Seats a player at every invitation. Each is in `players`, and also under its seat's name. They
 * leave their keys with the referee, unless `custody` is 'table'.
 */
export async function startGame(server, { custody = 'referee', ...settings } = {}) {
  const links = await createGame(server, settings);
  const players = [];
  for (const link of Object.values(links.invites)) {
    players.push(await new Player(server, link).join({ custody }));
  }
  return {
    id: links.game,
    links,
    players,
    spectator: links.watch && await new Spectator(server, links.watch).signIn(),
    ...Object.fromEntries(players.map((player) => [player.seat, player])),
  };
}

export function isAwaited(status, seat) {
  return status.seats.some(({ name, due, ready }) => name === seat && due && !ready);
}

/** Sends default orders for every player, until the status is `enough` or the game is over. */
export async function playOn({ players }, enough = () => false) {
  const awaited = (status) => players.filter(({ seat }) => isAwaited(status, seat));
  for (;;) {
    const status = await players[0].waitUntil((now) => now.result || awaited(now).length > 0);
    if (status.result || enough(status)) return status;
    await Promise.all(awaited(status).map((player) => player.order()));
  }
}

/** Plays Picket as far as blue's blind defence, the last window before the load is revealed. */
export async function playToDefence({ red, blue }, plot = transmission()) {
  await red.order(plot);
  await blue.order();
  await red.order(AIM);
  assert.equal((await blue.read('')).window, 'defend');
}

export async function eventsOf(viewer, type) {
  return (await viewer.read('/view')).events.filter((event) => event.type === type);
}

export async function countEntries(viewer, type) {
  return (await viewer.entries()).filter((entry) => entry.type === type).length;
}

export const shipIn = (view, name) => view.ships.find((ship) => ship.name === name);
