// Starting, stopping and killing the server.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted, Player } from '../stranger/client.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { randomHash } from '../support/forgery.mjs';
import {
  countEntries, createGame, eventsOf, playOn, playToDefence, startGame, transmission,
} from '../support/games.mjs';
import { startWaiting } from '../support/http.mjs';
import { sealed } from '../support/program.mjs';
import { assertRefusal, restart, snapshot } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';

// Where SQLite's file header keeps `PRAGMA user_version`.
const USER_VERSION_OFFSET = 60;

const refusalToStart = async (server) => (await sealed(server.words, { status: 1 })).stderr;

async function killAndRestart(server, game) {
  await server.kill();
  await restart(server, game);
}

serverTest('the data folder is closed to other users', (server) => {
  for (const name of ['.', ...readdirSync(server.data)]) {
    assert.equal(statSync(join(server.data, name)).mode & 0o077, 0, name);
  }
});

serverTest('--url goes into the links', ['--url', 'https://games.example/'], async (server) => {
  const { game, invites } = await createGame(server);
  assert.ok(invites.red.startsWith(`https://games.example/join/${game}/red#`));
});

serverTest('a clean stop answers every waiting client', async (server) => {
  const { red, blue, spectator } = await startGame(server);
  const waits = await Promise.all([red, blue, spectator].flatMap((viewer) =>
    ['', '/view', '/ledger'].map((path) => startWaiting(viewer, path))));
  await server.stop();
  for (const { answer } of waits) assert.equal((await answer).status, 304);
});

serverTest('a second server on one folder is refused', async (server) => {
  assert.match(await refusalToStart(server), /already running/);
  assert.equal(server.readFile('address'), server.address);
  await createGame(server);
});

serverTest('a database opens with its own secret alone', async (server) => {
  const game = await startGame(server);
  const before = await snapshot(game);
  await server.stop();
  const path = join(server.data, 'secret');
  const secret = readFileSync(path);

  rmSync(path);
  assert.match(await refusalToStart(server), /secret/);
  assert.ok(!existsSync(path));
  for (const wrong of [randomHash(), 'damaged']) {
    writeFileSync(path, wrong);
    assert.match(await refusalToStart(server), /secret/);
  }
  writeFileSync(path, secret);
  await restart(server, game);
  assert.deepEqual(await snapshot(game), before);
});

serverTest('a database from a newer release is refused, and left alone', async (server) => {
  await server.stop();
  const path = join(server.data, 'sealed.db');
  const database = readFileSync(path);
  database.writeUInt32BE(database.readUInt32BE(USER_VERSION_OFFSET) + 1, USER_VERSION_OFFSET);
  writeFileSync(path, database);
  assert.match(await refusalToStart(server), /newer/);
  assert.ok(readFileSync(path).equals(database));
});

serverTest('a restart ends sessions, but not invitations', async (server) => {
  const { invites } = await createGame(server);
  const red = await new Player(server, invites.red).join();
  await restart(server, { players: [] });
  assertRefusal(await red.get('/view'), 'unauthorised');
  await new Player(server, invites.blue).join();
});

serverTest('bots carry on after a restart', async (server) => {
  // Should the bots finish before the kill lands, nothing is shown, so try again.
  for (let interrupted = false; !interrupted;) {
    const { spectator } = await startGame(server,
      { scenario: 'four-corners', bots: ['red', 'gold', 'blue', 'green'] });
    await killAndRestart(server, { players: [spectator] });
    interrupted = !(await spectator.read('')).result;
    await spectator.waitUntil(({ result }) => result);
    assert.ok(verifyLedger(await spectator.read('/ledger')).complete);
  }
});

serverTest('a kill just after a receipt loses neither a draft nor ready orders', async (server) => {
  const game = await startGame(server);
  for (const ready of [false, true]) {
    const envelope = await game.red.seal(transmission(), { ready });
    const receipt = accepted(await game.red.postEnvelope(envelope));
    await killAndRestart(server, game);
    assert.deepEqual(await game.red.storedEnvelope(), envelope);
    assert.deepEqual(await game.red.send(envelope), receipt);
  }
});

serverTest('a kill just after the last receipt loses no step or hidden load', async (server) => {
  const game = await startGame(server);
  const { red, blue } = game;
  await playToDefence(game, transmission('plasma 3'));
  const steps = await countEntries(red, 'resolved');
  await killAndRestart(server, game);
  await blue.order();
  await killAndRestart(server, game);
  assert.ok(await countEntries(red, 'resolved') > steps);
  assert.equal((await eventsOf(blue, 'reveal'))[0].load, 'plasma');
  await playOn(game);
  assert.ok(verifyLedger(await red.read('/ledger'), [...red.receipts, ...blue.receipts]).complete);
});
