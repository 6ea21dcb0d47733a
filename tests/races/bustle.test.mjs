// Every thread at work at once. Most tests wait for each answer, and that alone puts the threads in
// order, so that a missing lock would go unseen.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyLedger } from '../system/stranger/verifier.mjs';
import { SECOND } from '../system/support/clock.mjs';
import { picket, playOn, startGame } from '../system/support/games.mjs';
import { startWaiting } from '../system/support/http.mjs';
import { timedTest } from '../system/support/server.mjs';

const ROUTES = ['', '/view', '/report', '/ledger', '/chat'];
const FLAGS = ['--limit', 'rate=1000000'];

/** Asks again and again, mostly for what the cache holds, until the game is over. */
async function pester(viewer) {
  while (!(await viewer.read('')).result) {
    await Promise.all(ROUTES.map((route) => viewer.read(route)));
  }
}

/** Keeps time passing until the game is over. It waits for no thread, as `advance` would. */
async function tick({ clock }, viewer) {
  while (!(await viewer.read('')).result) {
    clock.jump(SECOND);
    clock.hurry();
    await sleep(100);
  }
}

timedTest('people, bots and deadlines play on while spectators pester', FLAGS, async (server) => {
  const [people, mixed, silent] = await Promise.all([
    startGame(server, { scenario: picket(3), custody: 'table' }),
    startGame(server, { scenario: picket(3), bots: ['blue'] }),
    startGame(server, { scenario: picket(1), options: { deadline: '5 seconds' } }),
  ]);
  const games = [people, mixed, silent];
  const waits = await Promise.all(
    games.map(({ spectator }) => startWaiting(spectator, '/chat', 5)));
  await Promise.all([
    playOn(people),
    playOn(mixed),
    tick(server, silent.spectator),
    ...games.map(({ spectator }) => pester(spectator)),
  ]);
  for (const { answer } of waits) assert.equal((await answer).status, 304);
  for (const { red } of games) {
    assert.ok(verifyLedger(await red.read('/ledger'), red.receipts).complete);
  }
});
