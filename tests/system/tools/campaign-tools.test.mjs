// Generating a campaign, and having bots play one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSource, sealed, sealedJson } from '../support/program.mjs';
import { assertFits, jsonFile } from '../support/schemas.mjs';

const generate = (...flags) => sealedJson(['generate', 'campaign', '--seed', '5', ...flags]);
const TWO_FORDS = JSON.parse(readSource('common/scenarios/two-fords.json'));
const twoFords = (fields) => jsonFile({ ...TWO_FORDS, ...fields });

test('generate prints a campaign as the flags ask, and bots can play it', async () => {
  const campaign = await generate('--seats', '3', '--seat', 'Zoë', '--seat', 'Red',
    '--size', 'small', '--weeks', '3', '--title', 'Club Night', '--like', 'two-fords');
  assertFits('campaign', campaign);
  assert.deepEqual(campaign.seats.map(({ name }) => name), ['Zoë', 'Red', 'blue']);
  assert.deepEqual([campaign.title, campaign.systems.length], ['Club Night', 13]);
  assert.deepEqual(campaign.designs, TWO_FORDS.designs);
  assert.equal((await sealedJson(['playtest', jsonFile(campaign), '--games', '1'])).turns, 3);
});

test('a playtest of a campaign counts weeks and deeds, and names each opening', async () => {
  const words = ['playtest', twoFords({ victory: { turns: 3 } }), '--games', '2',
    '--opening', 'Blue=swarm'];
  const { stdout } = await sealed(words);
  assert.match(stdout, /Mean length: 3\.0 weeks/);
  assert.doesNotMatch(stdout, /Damage/);
  const { blue } = (await sealedJson(words)).seats;
  assert.equal(blue.bot, 'swarm');
  assert.ok(blue.per_game['ships built'] >= 3);
  const csv = (await sealed([...words, '--csv'])).stdout;
  const rows = csv.trim().split('\n').map((row) => row.split(','));
  assert.equal(Number(rows[2][rows[0].indexOf('"ships built"')]), blue.per_game['ships built']);
});

test('a demo of a campaign is told week by week', async () => {
  const { stdout } = await sealed(['demo', twoFords({ victory: { turns: 2 } })]);
  assert.match(stdout, /as red saw it[^]*Week 1[^]*You take Lumb[^]*Week 2[^]*The audit passes/);
  assert.doesNotMatch(stdout, /initiative/);
});

test('a wrong call or a wrong name is refused, with its cause', async () => {
  for (const [line, status, reason] of [
    ['generate full-thrust --seats 2', 2, /nothing can be generated.*campaign/],
    ['generate campaign', 2, /give --seats N/],
    ['generate campaign --seats 17', 2, /from 2 to 16/],
    ['generate campaign --seats 2 --size huge', 2, /small, medium or large/],
    ['generate campaign --seats 2 --seat a --seat b --seat c', 2, /3 seats are named/],
    ['generate campaign --seat Ann --seat ann', 1, /"ann" is named twice/],
    ['generate campaign --seats 2 --seat a:b', 1, /--seat.*could not be written/],
    ['generate campaign --seats 2 --like toll-gate', 1, /is for full-thrust/],
    ['playtest two-fords --opening red=rsuh', 1, /no opening "rsuh"/],
    ['playtest toll-gate --opening red=rush', 1, /no openings for full-thrust/],
  ]) {
    assert.match((await sealed(line.split(' '), { status })).stderr, reason);
  }
});
