// Nobody learns an order before the rules show it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { partKeys } from '../stranger/envelope.mjs';
import { assertHidden } from '../support/canary.mjs';
import { AIM, eventsOf, playToDefence, startGame, transmission } from '../support/games.mjs';
import { serverTest } from '../support/server.mjs';

const ROUTES = ['', '/view', '/report', '/facts', '/ledger', '/orders', '/view?turn=0',
  '/view?turn=1', '/report?turn=1', '/facts?turn=1', '/view?turn=2', '/ledger?from=5'];

/** Blots out what is random in every game, and keeps its length. */
function mask(path, text, game) {
  const blot = (found) => '*'.repeat(found.length);
  const masked = text.replaceAll(game.id, blot);
  if (path.startsWith('/ledger')) return masked.replace(/[\w-]{43,}|"time":"[^"]+"/g, blot);
  return masked.replace(/"salt":"[^"]+"/, blot);
}

/** All that the opponent and a spectator can learn by asking, rightly or wrongly. */
async function observe(game) {
  const { blue, spectator } = game;
  const seen = {};
  const note = (label, path, { status, text, headers, tag }) => {
    const masked = mask(path, text, game);
    seen[`${label} ${path}`]
      = { status, size: headers['content-length'], text: masked, tag: masked === text && tag };
  };
  for (const [label, viewer] of Object.entries({ blue, spectator })) {
    for (const path of ROUTES) note(label, path, await viewer.get(path));
    for (const changes of [{ seat: 'red' }, { revision: 0 }, { game: 'a'.repeat(40) }]) {
      const reply = await viewer.postEnvelope(await blue.seal({}, changes));
      note(`${label} posting a wrong ${Object.keys(changes)}`, '/orders', reply);
    }
  }
  return seen;
}

/** Two games past their plot, with different loads and, by trying again, the same dice. */
async function findTwins(server) {
  const found = { 'salvo 2': new Map(), 'plasma 3': new Map() };
  for (;;) {
    for (const [load, games] of Object.entries(found)) {
      const game = await startGame(server);
      await game.red.order(transmission(load));
      game.whilePlotting = await observe(game);
      await game.blue.order();
      const { events } = await game.spectator.read('/view');
      const dice = events.flatMap((event) => event.dice ?? []).join();
      games.set(dice, game);
      const twins = Object.values(found).map((each) => each.get(dice));
      if (twins.every(Boolean)) return twins;
    }
  }
}

serverTest('games that differ only in a hidden load look the same until it is revealed',
  ['--limit', 'rate=1000'], async (server) => {
    const twins = await findTwins(server);
    const observeBoth = () => Promise.all(twins.map(observe));
    assert.deepEqual(...twins.map(({ whilePlotting }) => whilePlotting));
    assert.deepEqual(...await observeBoth());

    for (const { red } of twins) await red.order(AIM);
    assert.equal((await twins[0].blue.read('')).window, 'defend');
    assert.deepEqual(...await observeBoth());

    for (const { blue } of twins) await blue.order();
    const reveals = await Promise.all(twins.map(({ blue }) => eventsOf(blue, 'reveal')));
    assert.deepEqual(reveals.map(([{ load }]) => load), ['salvo', 'plasma']);
    const [salvo, plasma] = await observeBoth();
    for (const label of ['blue /view', 'blue /report', 'spectator /facts']) {
      assert.notDeepEqual(salvo[label], plasma[label]);
    }
  });

serverTest('no order text, key or token is in the data folder or the log', ['--verbose'],
  async (server) => {
    const game = await startGame(server);
    const { red, blue, spectator } = game;
    const plot = { ...transmission(), fire: 'Valiant: hold fire', notes: '# CANARY in the notes' };
    const envelope = await red.seal(plot, { ready: false });
    await red.send(envelope);
    await playToDefence(game, plot);
    await blue.order({ open: 'Brigand: defend T1 with PDS1 PDS2' });

    const secrets = [
      ...Object.values(plot).flatMap((text) => text.split('\n')),
      AIM.open,
      'defend T1 with',
      ...Object.values(partKeys(red, envelope)),
      ...[red, blue, spectator].flatMap(({ secret, token }) => [secret, token]),
    ];
    const readFolder = () => Buffer.concat(
      readdirSync(server.data).map((name) => readFileSync(join(server.data, name))));
    // A kill leaves the write-ahead log in place, and a clean stop folds it into the database.
    await server.kill();
    assert.ok(readFileSync(join(server.data, 'sealed.db-wal')).includes(game.id));
    assertHidden(secrets, readFolder());
    assert.match(server.log, /POST .*orders/);
    assertHidden(secrets, server.log);
    await server.start();
    await server.stop();
    assertHidden(secrets, readFolder());
  });

test('the search for a secret finds it in base64 at any offset', () => {
  for (const before of ['', 'a', 'ab']) {
    const haystack = Buffer.from(`${before}Valiant: +2 and more`).toString('base64url');
    assert.throws(() => assertHidden(['Valiant: +2'], haystack));
  }
});
