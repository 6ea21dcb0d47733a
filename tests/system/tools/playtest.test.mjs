// `sealed playtest` and `sealed odds`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PROGRAM, RELEASE } from '../support/program.mjs';

// No argument here holds a space.
function sealed(line, input, program = PROGRAM) {
  const options = { encoding: 'utf8', stdio: 'pipe', input };
  return execFileSync(program, line.split(' '), options);
}

const json = (line, ...rest) => JSON.parse(sealed(`${line} --json`, ...rest));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const near = (found, expected) =>
  assert.ok(Math.abs(found - expected) < 1e-5, `${found} is not ${expected}`);

function tollGate(changes) {
  const scenario = JSON.parse(readFileSync('common/scenarios/toll-gate.json', 'utf8'));
  return JSON.stringify({ ...scenario, ...changes });
}

test('one seed gives one result, whatever the number of jobs', () => {
  const play = (flags) => sealed(`playtest toll-gate --games 5 --csv ${flags}`);
  const alone = play('--jobs 1');
  assert.equal(play('--jobs 3 --seed 1'), alone);
  assert.notEqual(play('--jobs 3 --seed 2'), alone);
});

test('wins, draws and turns add up', () => {
  const found = json('playtest toll-gate --games 4');
  assert.equal(found.games, 4);
  assert.deepEqual(Object.keys(found.wins), ['red', 'blue']);
  assert.equal(sum(Object.values(found.wins)) + found.draws, 4);
  near(found.mean_turns, found.turns / 4);
  for (const [name, seat] of Object.entries(found.seats)) {
    near(seat.win_rate, found.wins[name] / 4);
    assert.ok(seat.damage_per_game.beam > 0);
  }
});

test('games too short for a shot are draws, with Wilson intervals', () => {
  const { seats } = JSON.parse(tollGate());
  for (const ship of seats[1].ships) ship.at[0] += 200;
  const scenario = tollGate({ seats, table: undefined, victory: { turns: 2 } });
  const found = json('playtest - --games 3', scenario);
  assert.deepEqual([found.turns, found.draws, found.wins], [6, 3, { red: 0, blue: 0 }]);
  assert.deepEqual(found.seats.red.damage_per_game, {});
  near(found.seats.red.interval[0], 0);
  near(found.seats.red.interval[1], 0.561497);
});

test('a baseline seat is played by the plain bot', () => {
  const usual = json('playtest toll-gate --games 2').seats;
  const { red, blue } = json('playtest toll-gate --games 2 --baseline Blue').seats;
  assert.deepEqual([red.bot, blue.bot], ['standard', 'baseline']);
  assert.notDeepEqual(blue.damage_per_game, usual.blue.damage_per_game);
});

test('the text names the scenario, the seats and the weapons', () => {
  const text = sealed('playtest toll-gate --games 2');
  assert.match(text, /^Toll Gate: 2 games played by bots, with seed 1\./);
  assert.match(text, /^red +standard +\d +[\d.]+% +[\d.]+% to [\d.]+%$/m);
  assert.match(text, /^ {2}beam +[\d.]+$/m);
});

test('CSV quotes names, and defuses those that a spreadsheet would run', () => {
  for (const sign of ['=', '+', '-', '@', ' =']) {
    const scenario = tollGate({ title: `${sign}SUM(1,"2")`, victory: { turns: 1 } });
    const rows = sealed('playtest - --games 1 --csv', scenario).trimEnd().split('\n');
    assert.equal(rows.length, 3);
    assert.ok(rows[1].startsWith(`"'${sign}SUM(1,""2"")","red",standard,1,`), rows[1]);
  }
});

test('odds come as JSON', () => {
  const beam = json('odds beam --class 2,2,3 --range 12.5 --armour 100');
  near(beam.mean, 4 * 0.8);
  near(beam.hull_mean, (4 * 0.8) / 6);
  near(beam.damage[0], 1 / 16);
  near(sum(Object.values(beam.damage)), 1);
  near(sum(Object.values(beam.hull)), 1);
  assert.equal(json('odds salvo').mean, 12.25);
  assert.equal(json('odds bolt --strength 2 --screen 1').mean, 5);
  assert.equal(json('odds boarding --attackers 3 --defenders 3').capture, 0.5);
});

test('odds come as a table, and explain themselves', () => {
  assert.match(sealed('odds beam --dice 1'), /^ +1 +33\.3% +50\.0% +#{20}$/m);
  assert.match(sealed('odds --help'), /boarding +The chance/);
  assert.match(sealed('odds bolt --help'), /--strength=N .*\(required\)/);
});

for (const [line, status, stderr] of [
  ['odds', 2, /salvo +The damage/],
  ['odds bean', 2, /did you mean "beam"/],
  ['odds beam', 2, /either --dice, or --class with --range/],
  ['odds beam --class 2', 2, /--class with --range/],
  ['odds beam --class 2,,3 --range 1', 2, /--class takes a whole number/],
  ['odds beam --class 2 --range nan', 2, /--range takes a number/],
  ['odds beam --class 36,36,36 --range 1', 2, /108 dice/],
  ['odds beam --dice 1 --screen 3', 2, /from 0 to 2/],
  ['odds bolt', 2, /needs --strength/],
  ['odds bolt --strength 1 --beams 1', 2, /--beams/],
  ['odds salvo --option decoy=on', 2, /did you mean "decoys"/],
  ['playtest', 2, /needs SCENARIO/],
  ['playtest toll-gate --games 0', 2, /--games takes/],
  ['playtest toll-gate --json --csv', 2, /one of --json and --csv/],
  ['playtest toll-gate --baseline green', 1, /no seat "green"/],
  ['playtest nowhere', 1, /nowhere/],
]) {
  test(`"sealed ${line}" exits ${status}`, () => {
    assert.throws(() => sealed(line), { status, stderr, stdout: '' });
  });
}

test('with equal fleets, the bot beats one that just closes and fires, 7 games in 10', () => {
  // The sanitizers see the same bots in the tests above, and would make 200 games slow.
  const { games, wins } = json('playtest examples/mirror.json --baseline blue', '', RELEASE);
  assert.equal(games, 200);
  assert.ok(wins.red >= 140, `it won ${wins.red}`);
});
