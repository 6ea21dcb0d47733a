// Whatever a release stored opens whole in this build.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { accepted } from '../stranger/client.mjs';
import { readEntries } from '../stranger/ledger.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { answer, order, statusOf } from '../support/custody.mjs';
import { newPerson, readSource, ROOT, sealedJson } from '../support/program.mjs';
import { wake, withStoredServer } from '../support/stored-games.mjs';
import { rule } from '../support/table.mjs';

/** Both verifiers must find the ledger whole, and of these `rules` and this `format`. */
async function audit(input, { rules, format }, run = sealedJson) {
  const [created] = readEntries(input);
  assert.deepEqual([created.rules, created.format], [rules, format]);
  assert.ok(verifyLedger(input).complete);
  const result = await run(['verify', '-'], { input });
  assert.ok(result.complete);
  return result;
}

const FINISHED = {
  'full-thrust': { rules: 'full-thrust', format: 1 },
  'full-thrust-plasma': { rules: 'full-thrust', format: 1 },
  'star-fleet': { rules: 'star-fleet', format: 1 },
  'campaign': { rules: 'campaign', format: 1 },
  'table-custody': { rules: 'full-thrust', format: 2 },
};

for (const [name, kind] of Object.entries(FINISHED)) {
  test(`the finished ${name} ledger replays to the same hashes`, async () => {
    assert.ok((await audit(readSource(`tests/golden/${name}.jsonl`), kind)).steps > 5);
  });
}

async function finish(players, keyholder) {
  for (let isOver = false; !isOver;) {
    if (keyholder) await answer(keyholder);
    for (const player of players) {
      const { result, due, ready } = await statusOf(player);
      isOver = Boolean(result);
      if (due && !ready) await order(player, '');
    }
  }
}

// What blue sees once it answers shows that the orders which red had sealed were opened.
const SEALED_BY_RED = {
  'full-thrust': /T1 is turned over: 2 salvos/,
  'star-fleet': /Pike fires .* directly/,
  'campaign': /Aurochs .*speed 1/,
};

for (const [rules, sign] of Object.entries(SEALED_BY_RED)) {
  test(`a ${rules} game stopped in mid-turn goes on to its end, and verifies`, () =>
    withStoredServer('running', async (server) => {
      const names = readdirSync(join(ROOT, 'tests/golden/running'))
        .filter((name) => name.startsWith(rules)).sort();
      const players = names.map((name) => wake(server, `running/${name}`));
      const [blue, red] = [players[0], players.at(-1)];
      await order(blue, '');
      assert.match((await blue.run(['report'])).stdout, sign);
      await finish(players);
      await audit((await red.run(['export'])).stdout, { rules, format: 1 }, red.json);
    }));
}

test('a game stopped in mid-turn goes on under its own custodians, and verifies', () =>
  withStoredServer('custodians', async (server) => {
    const [red, blue] = ['red', 'blue'].map((name) => wake(server, `custodians/${name}`));
    const friend = wake(server, 'custodians/friend');
    await order(blue, '');
    assert.doesNotMatch((await blue.run(['report'])).stdout, SEALED_BY_RED['full-thrust']);
    await finish([red, blue], friend);
    assert.match((await blue.run(['report', '--turn', '1'])).stdout, SEALED_BY_RED['full-thrust']);
    const ledger = (await red.run(['export'])).stdout;
    await audit(ledger, { rules: 'full-thrust', format: 1 }, red.json);
    const steps = readEntries(ledger).filter(({ type, step }) => type === 'resolved' && step > 0);
    assert.deepEqual(steps.filter(({ shares }) => shares.length !== 3), []);
  }));

test('a new player takes a seat in a stored game, which has no table custody', () =>
  withStoredServer('running', async (server) => {
    const red = wake(server, 'running/full-thrust-red');
    const { game } = await statusOf(red);
    const { invites } = accepted(await rule(server, game, { ruling: 'replace', seat: 'blue' }));
    const blue = newPerson();
    const refused = await blue.run(['join', invites.blue, '--custody', 'table'], { status: 1 });
    assert.match(refused.stderr, /table custody/);
    await blue.run(['join', invites.blue]);
    await finish([blue, red]);
    await audit((await blue.run(['export'])).stdout, { rules: 'full-thrust', format: 1 });
  }));
