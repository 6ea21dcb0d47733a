// The commands that need no server, and what all commands have in common.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shipIn } from '../support/games.mjs';
import { newFolder, readSource, sealed, sealedJson } from '../support/program.mjs';

const COMMANDS = ['serve', 'new', 'join', 'order', 'check', 'orders', 'report', 'status', 'export',
  'verify', 'demo', 'referee', 'scenarios', 'generate', 'ship', 'custody', 'keyholder', 'recovery'];

test('every command is listed, has help, and exits 2 on an unknown flag', async () => {
  const usage = (await sealed(['--help'])).stdout;
  for (const command of COMMANDS) {
    assert.match(usage, new RegExp(`^ +${command} `, 'm'));
    assert.match((await sealed([command, '--help'])).stdout, new RegExp(`sealed ${command}`));
    assert.match((await sealed([command, '--nonsense'], { status: 2 })).stderr, /--nonsense/);
  }
});

for (const [status, calls] of [
  [2, [
    [],
    ['reprot'],
    ['order'],
    ['status', 'extra'],
    ['report', '--turn', 'last'],
    ['demo', '--option', 'bare'],
    ['serve', '--limit', 'shps=1'],
    ['serve', '--limit', 'seats=17'],
    ['referee', 'first-watch', '-', '--dice', '7'],
  ]],
  [1, [
    ['report'],
    ['ship', 'no-such-file.json'],
    ['ship', '-'],
    ['verify', '-'],
    ['demo', 'no-such-scenario'],
    ['serve', '--data', newFolder(), '--listen', '127.0.0.1'],
  ]],
]) {
  test(`${status === 2 ? 'a wrong call' : 'refused input'} exits ${status}`, async () => {
    for (const words of calls) {
      const { stdout, stderr } = await sealed(words, { status });
      assert.equal(stdout, '');
      assert.notEqual(stderr, '');
    }
  });
}

test('each built-in scenario plays to a complete audit', async () => {
  const scenarios = await sealedJson(['scenarios']);
  const listing = (await sealed(['scenarios'])).stdout;
  for (const name of ['first-watch', 'toll-gate', 'four-corners']) {
    assert.equal(scenarios.find((scenario) => scenario.name === name).rules, 'full-thrust');
    assert.ok(listing.includes(name));
    const audit = await sealedJson(['demo', name, '--seed', '1']);
    assert.ok(audit.complete && audit.steps > 0 && audit.receipts > 0);
  }
});

test('demo tells the battle as it goes', async () => {
  assert.match((await sealed(['demo', 'first-watch'])).stdout, /Vigil/);
});

test('ship reads a design from a file or standard input, and places a fault', async () => {
  const input = readSource('examples/lantern.json');
  const summary = await sealedJson(['ship', 'examples/lantern.json']);
  assert.equal(summary.mass, JSON.parse(input).mass);
  assert.ok((await sealed(['ship', '-'], { input })).stdout.includes(String(summary.points)));
  const misspelt = { input: input.replace('"screen"', '"scren"'), status: 1 };
  assert.match((await sealed(['ship', '-'], misspelt)).stderr, /systems.*scren.*screen/);
});

test('referee resolves the example script', async () => {
  const words = ['referee', 'examples/picket.json', 'examples/picket.orders', '--dice', '4'];
  const view = await sealedJson([...words, '--seat', 'blue']);
  assert.deepEqual([view.seat, shipIn(view, 'Brigand').status], ['blue', 'destroyed']);
  assert.match((await sealed(words)).stdout, /Brigand/);
});

test('referee gives the line of a bad order', async () => {
  const script = { input: '[1 plot red]\n\nValiant: +9\n', status: 1 };
  assert.match((await sealed(['referee', 'examples/picket.json', '-'], script)).stderr, /line 3/);
});
