// Star Fleet Battles through the command line and a real server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playOn, shipIn, startGame } from '../support/games.mjs';
import { newFile, newPerson, readSource, sealed, sealedJson } from '../support/program.mjs';
import { assertFits, jsonFile } from '../support/schemas.mjs';
import { serverTest } from '../support/server.mjs';

const duel = (fields) => ({ ...JSON.parse(readSource('examples/duel.json')), ...fields });
const EXAMPLE = ['referee', 'examples/duel.json', 'examples/duel.orders', '--dice', '1'];
const odds = (flags) => ['odds', 'plasma', ...flags.split(' ')];

test('the example duel gives the view that the contract shows', async () => {
  const view = await sealedJson(EXAMPLE);
  assertFits('view', view);
  assert.deepEqual([view.turn, view.impulse, view.window, view.torpedoes], [2, 0, 'energy', []]);
  const pike = shipIn(view, 'Pike');
  const expected = {
    seat: 'red', hex: '2215', facing: 'D', speed: 12, ecm: 2, eccm: 0,
    shields: [0, 24, 20, 20, 20, 24], internals: 5, status: 'active', energy: undefined,
  };
  for (const [key, value] of Object.entries(expected)) assert.deepEqual(pike[key], value, key);
  assert.equal(pike.boxes.bridge, 1);
  const shot = view.events.find(({ type }) => type === 'fire');
  assert.deepEqual([shot.impulse, shot.range, shot.needed, shot.strength, shot.dice, shot.damage],
    [11, 15, 3, 35, [1, 1], 17]);
  assertFits('view', await sealedJson([...EXAMPLE, '--seat', 'red']));
});

test('a report has times, positions, a table of units, a hex map and the working', async () => {
  const { stdout } = await sealed([...EXAMPLE, '--seat', 'red']);
  assert.match(stdout, /1\.11 Pike fires tube A directly at Marten's #1 \(FP90\.0\)/);
  assert.match(stdout, /Half of 35 is 17\.5\./);
  assert.match(stdout, /^ {2}Marten +blue +2915\/B +16 +4\/0 +13 22 18 18 18 22$/m);
  const lines = stdout.split('\n');
  const row = lines.findIndex((line) => line.startsWith('  15 '));
  const [odd, even] = lines.slice(lines.indexOf('Map') + 2);
  assert.equal(lines[row].indexOf('M^>'), odd.indexOf('29'));
  assert.equal(lines[row + 1].indexOf('Pv'), even.indexOf('22'));
  assert.ok(lines.every((line) => line.length <= 72));
});

test('a forbidden shot in a script exits 1 with its line and rule', async () => {
  const script = '[1 energy blue]\nMarten: arm A enveloping\n[1 plot blue]\nMarten: bolt A\n';
  const words = ['referee', 'examples/duel.json', newFile(script)];
  const { stderr } = await sealed(words, { status: 1 });
  assert.match(stderr, /line 4: .*\(FP90\.22\)/);
});

test('a script is warned of a break that never came', async () => {
  const { stderr } = await sealed(['referee', 'examples/duel.json', newFile('[1.9 break red]')]);
  assert.match(stderr, /line 1: warning: this window never opens/);
});

test('odds plasma gives exact chances, under each option', async () => {
  const cases = [
    ['--type R --range 12 --ecm 6 --eccm 2', 7, { 0: 3 / 6, 8: 1 / 6, 17: 2 / 6 }],
    ['--type s --range 8 --effective 16', 5, { 0: 4 / 6, 15: 2 / 6 }],
    ['--type S --range 3 --effective 11 --cloaked', 25 / 6,
      { 0: 0.5, 3: 1 / 6, 7: 1 / 6, 15: 1 / 6 }],
    ['--type R --range 5 --ecm 25 --cloaked --option cloak-and-ecm=replace', 215 / 18,
      { 0: 3 / 18, 6: 5 / 18, 12: 5 / 18, 25: 5 / 18 }],
    ['--type F --range 5 --option plasma-direct=fp8', 40 / 6, { 0: 2 / 6, 10: 4 / 6 }],
    ['--type R --range 31', 0, { 0: 1 }],
  ];
  for (const [flags, mean, damage] of cases) {
    const answer = await sealedJson(odds(flags));
    assert.ok(Math.abs(answer.mean - mean) < 1e-9, flags);
    assert.deepEqual(Object.keys(answer.damage), Object.keys(damage), flags);
    for (const [amount, chance] of Object.entries(damage)) {
      assert.ok(Math.abs(answer.damage[amount] - chance) < 1e-9, flags);
    }
  }
});

test('odds plasma refuses a forbidden shot by its rule', async () => {
  const cases = {
    'FP90.21': '--type R --range 5 --load pseudo',
    'FP90.22': '--type S --range 5 --load enveloping',
    'FP90.23': '--type F --range 5',
    'FP90.24': '--type G --range 5 --load shotgun',
    'FP90.4': '--type R --range 29 --effective 32',
    'is off': '--type R --range 5 --option plasma-direct=off',
  };
  for (const [rule, flags] of Object.entries(cases)) {
    assert.ok((await sealed(odds(flags), { status: 1 })).stderr.includes(rule), rule);
  }
  await sealed(odds('--type Q --range 5'), { status: 2 });
  await sealed(odds('--type R --range 5 --effective 4'), { status: 2 });
});

test('ship prints a record sheet for a design or for a scenario\'s designs', async () => {
  const summary = await sealedJson(['ship', 'examples/nightjar.json']);
  assert.deepEqual([summary.bpv, summary.points, summary.power, summary.top_speed],
    [130, 130, 30, 31]);
  assert.deepEqual(summary.weapons.map(({ id }) => id).join(''), 'ABC123456');
  assert.match((await sealed(['ship', 'examples/nightjar.json'])).stdout, /B C: plasma-f, FP/);
  assert.equal((await sealedJson(['ship', 'examples/duel.json'])).points, 245);
});

test('a playtest compares the same duels under each plasma rule', async () => {
  const words = ['playtest', 'owl-light', '--games', '6', '--compare', 'plasma-direct'];
  const { runs } = await sealedJson(words);
  assert.deepEqual(Object.keys(runs), ['fp90', 'fp8', 'off']);
  const alone = await sealedJson([...words.slice(0, 4), '--option', 'plasma-direct=fp8']);
  assert.deepEqual(runs.fp8, alone);
  const uses = (run, mode) =>
    Object.values(run.seats).map((seat) => seat.uses[mode]).filter(Boolean);
  const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const direct = uses(runs.fp90, 'plasma fired directly');
  const times = total(direct.map((use) => use.times));
  assert.ok(times > 0 && uses(runs.off, 'plasma launched').length > 0);
  assert.deepEqual(uses(runs.off, 'plasma fired directly'), []);
  assert.equal(total(direct.flatMap((use) => Object.values(use.by_range))), times);
  assert.match((await sealed(words)).stdout,
    new RegExp(`^plasma fired directly, times +${times} +\\d+ +0$`, 'm'));
  assert.match((await sealed([...words, '--csv'])).stdout, /,setting\n(.*,(fp90|fp8|off)\n){6}$/);
  assert.match((await sealed([...words.slice(0, 5), 'plasma'], { status: 1 })).stderr, /no option/);
});

test('with the same ship on both sides, the bot beats one that just closes and fires', async () => {
  const mirror = JSON.parse(readSource('common/scenarios/hot-iron.json'));
  mirror.seats[1].ships[0].design = mirror.seats[0].ships[0].design;
  const { wins } = await sealedJson(['playtest', jsonFile(mirror), '--games', '20',
    '--baseline', 'blue']);
  assert.ok(wins.red >= 14, `it won ${wins.red} of 20`);
});

test('demo plays a duel over HTTP, and its audit passes', async () => {
  for (const name of ['hot-iron', 'owl-light']) {
    const audit = await sealedJson(['demo', name, '--seed', '1']);
    assert.ok(audit.complete && audit.steps >= 2 && audit.receipts > 0);
  }
});

serverTest('two people play a turn with a break, and audit it', async (server) => {
  const links = await sealedJson(['new', jsonFile(duel({ turns: 1 })), '--data', server.data]);
  const [red, blue] = [newPerson(), newPerson()];
  const order = (person, input, options) => person.run(['order', '-'], { input, ...options });
  await red.run(['join', links.invites.red]);
  await blue.run(['join', links.invites.blue]);

  const overspent = await order(red, 'Pike: speed 20; reinforce #1 30', { status: 1 });
  assert.match(overspent.stderr, /line 1: .*\(B3\.1\)/);
  assert.match((await order(red, 'Pike: speed 12; delay A')).stdout, /Moves on 3 6 8 11/);
  await order(blue, 'Marten: speed 16');
  assert.match((await order(red, 'Pike: move 4 TL')).stdout, /1\.14 TL 2308\/C/);
  await order(blue, 'Marten: launch A pseudo on 13');

  const [status] = await red.json(['status']);
  assert.deepEqual([status.turn, status.time, status.window], [1, '1.13', 'break']);
  const view = await red.json(['report']);
  assertFits('view', view);
  assert.deepEqual(shipIn(view, 'Pike').plot, ['move TL']);
  assert.deepEqual([view.torpedoes[0].strength, view.torpedoes[0].load], [30, undefined]);
  const { stdout: template } = await red.run(['orders', '--template']);
  assert.match(template, /^\[1\.13 break red\]\ncontinue\n/);
  const stale = await order(red, '[1.12 break red]\ncontinue', { status: 1 });
  assert.match(stale.stderr, /\[1\.13 break red\] is wanted now/);
  assert.match((await order(red, template)).stdout, /received for turn 1\.13, break/);
  await order(blue, 'continue');

  assert.match((await red.run(['report'])).stdout, /PSEUDO-PLASMA/);
  const { stdout: ledger } = await red.run(['export']);
  assert.ok((await sealedJson(['verify', '-'], { input: ledger })).complete);
});

serverTest('an opponent is served the same bytes whatever a form holds', async (server) => {
  const seen = [];
  for (const extra of ['reinforce #1 9', 'delay A; general 6; weasel']) {
    const { red, blue, spectator } = await startGame(server, { scenario: duel() });
    await red.order({ open: `Pike: speed 12; ecm 2; ${extra}` });
    await blue.order();
    const read = async (viewer) =>
      [(await viewer.get('/view')).text, (await viewer.get('/report')).text];
    seen.push({ red: await read(red), blue: await read(blue), spectator: await read(spectator) });
  }
  assert.notDeepEqual(seen[0].red, seen[1].red);
  assert.deepEqual(seen[0].blue, seen[1].blue);
  assert.deepEqual(seen[0].spectator, seen[1].spectator);
});

serverTest('the server\'s own bot commands a squadron', async (server) => {
  const game = await startGame(server, { scenario: 'shingle-bank', bots: ['blue'] });
  await playOn(game, ({ turn }) => turn > 2);
  // It may spend any one turn rearming.
  const views = await Promise.all([1, 2].map((turn) => game.spectator.read(`/view?turn=${turn}`)));
  for (const view of views) assertFits('view', view);
  const attacks = views.flatMap(({ events }) => events)
    .filter(({ type }) => ['fire', 'launch'].includes(type));
  assert.ok(attacks.some(({ seat }) => seat === 'blue'));
});
