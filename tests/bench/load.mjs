// What the benches share: a server to measure, games to measure it with, and wrk.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Player } from '../system/stranger/client.mjs';
import { sealEnvelope } from '../system/stranger/envelope.mjs';
import { readEntries } from '../system/stranger/ledger.mjs';
import { createGame } from '../system/support/games.mjs';
import { readSource, ROOT, Run } from '../system/support/program.mjs';
import { Server } from '../system/support/server.mjs';
import { median, percent, report } from './figures.mjs';

const UNLIMITED = ['--limit', 'rate=100000', '--limit', 'revisions=100000'];

export const CONNECTIONS = 32;

export const withServer = (work) => new Server(UNLIMITED, join(ROOT, 'build/sealed')).during(work);

export async function withFloor(name, words, work) {
  const floor = new Run(join(ROOT, `build/release/${name}-floor`), words);
  const [, port] = await floor.printed('stdout', /(\d+)\n/);
  try {
    return await work({ address: `http://127.0.0.1:${port}`, run: floor });
  } finally {
    floor.child.kill();
  }
}

/** Runs wrk for a second. Returns the `count` of replies, and their `rate`. */
export async function runLoad(...words) {
  const load = ['--threads', '1', '--connections', String(CONNECTIONS), '--duration', '1s'];
  const { stdout } = await new Run('wrk', [...load, ...words]).exits(0);
  assert.doesNotMatch(stdout, /Non-2xx|Socket errors/);
  const figure = (pattern) => Number(stdout.match(pattern)[1]);
  return { count: figure(/(\d+) requests in/), rate: figure(/Requests\/sec:\s*([\d.]+)/) };
}

/** Each round has the `floor`'s load and `ours`. */
export function reportAgainstFloor(label, rounds, leastShare) {
  const rate = (name) =>
    `${Math.round(median(rounds.map((round) => round[name].rate)))} a second`;
  const shares = rounds.map(({ ours, floor }) => ours.rate / floor.rate);
  report(label, rate('ours'));
  report('  Their floor', rate('floor'));
  report('  As a share of it',
    `${percent(median(shares))}, from ${percent(Math.min(...shares))} to `
    + `${percent(Math.max(...shares))} by round`,
    `${percent(leastShare)} or more`, median(shares) >= leastShare);
}

/** Does `work` for each of `count` numbers, eight at a time. */
export async function many(count, work) {
  const results = [];
  await Promise.all(Array.from({ length: 8 }, async (_, first) => {
    for (let each = first; each < count; each += 8) results[each] = await work(each);
  }));
  return results;
}

/** Starts a game whose `players` all have the default custody. */
export async function startTableGame(server, settings) {
  const players = [];
  for (const link of Object.values((await createGame(server, settings)).invites)) {
    players.push(await new Player(server, link).join({ custody: 'table' }));
  }
  for (const player of players) await player.guardian.visit();
  return { players };
}

/** Toll Gate's designs, at rest in two lines that face each other. */
export function facingLines(ships, apart = 20) {
  const { rules, designs } = JSON.parse(readSource('common/scenarios/toll-gate.json'));
  const line = (name, side) => ({
    name,
    ships: Array.from({ length: ships / 2 }, (_, index) => ({
      name: `${name} ${index}`,
      design: designs[index % designs.length].name,
      at: [(side * apart) / 2, 4 * index],
      course: side < 0 ? 3 : 9,
    })),
  });
  return { rules, designs, victory: { turns: 1000 }, seats: [line('red', -1), line('blue', 1)] };
}

/** Brings a player's `opened` and `isOver` up to date, as a client would: from where it was. */
export async function catchUp(player) {
  for (const entry of readEntries(await player.read(`/ledger?from=${player.height ?? 0}`))) {
    player.height = entry.height + 1;
    if (entry.type === 'opened') player.opened = entry;
    player.isOver ||= entry.type === 'ended';
  }
  return player;
}

export function sealFor(player, texts, ready) {
  const { keys, referee, game, opened: window, seats, seat, guardian } = player;
  const custodian = guardian?.custodian ?? referee;
  const revision = player.revision = (player.revision ?? 0) + 1;
  return sealEnvelope(
    { keys, custodian, referee, game, window, seats, seat, revision, ready, texts });
}

/** Answers one window for each player who is due in it. Returns the window. */
export async function playWindow(players, orders = {}) {
  await Promise.all(players.map(catchUp));
  const { opened, isOver } = players[0];
  const due = isOver ? [] : players.filter(({ seat }) => opened.due.includes(seat));
  await Promise.all(due.map(async (player) => {
    await player.read('/view');
    await player.send(sealFor(player, { open: orders[opened.window] ?? '' }, true));
  }));
  await due.at(-1)?.guardian?.visit();
  return isOver ? undefined : opened;
}

export const BROADSIDES = { fire: 'all: fire all at nearest' };
