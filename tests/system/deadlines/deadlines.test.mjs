// Deadlines, and the game master's rulings on them.
import assert from 'node:assert/strict';
import { readEntries } from '../stranger/ledger.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { MINUTE, SECOND } from '../support/clock.mjs';
import { answer, joinWith, order, PLOT, statusOf } from '../support/custody.mjs';
import { countEntries, createGame, picket, playOn, startGame } from '../support/games.mjs';
import { sealed, sealedJson } from '../support/program.mjs';
import { assertRefusal, restart } from '../support/refusals.mjs';
import { serverTest, timedTest } from '../support/server.mjs';
import {
  auditOf, farPicket, gm, hoursAway, passDeadline, passDeadlinesUntil, rule, seatPeople, spectate,
} from '../support/table.mjs';

const QUIET = { open: 'standing all auto' };
const status = (viewer) => viewer.read('');

async function audit(person) {
  const { ledger, words } = await auditOf(person);
  assert.ok(verifyLedger(ledger).complete);
  return words;
}

serverTest('the clock starts once all have joined, and shows in each zone', async (server) => {
  const options = { deadline: 'daily 20:00 Asia/Tokyo' };
  const { invites } = await createGame(server, { options });
  const red = await joinWith(invites.red);
  assert.equal((await statusOf(red)).deadline, null);
  await joinWith(invites.blue);
  assert.match((await statusOf(red)).deadline, /T11:00:00Z$/);
  for (const [TZ, time] of [['Asia/Tokyo', '20:00 JST'], ['Asia/Kolkata', '16:30 IST']]) {
    for (const command of ['status', 'report']) {
      assert.match((await red.run([command], { env: { TZ } })).stdout,
        new RegExp(`Deadline: \\w{3} \\d+ \\w{3} \\d{4}, ${time}`));
    }
  }
  const { stdout } = await red.run(['order', '-', '--draft'], { input: PLOT });
  assert.match(stdout, /these count at the deadline/);
});

serverTest('a bad deadline starts no game', async (server) => {
  for (const option of ['deadline', 'short-deadline', 'key-deadline']) {
    const { stderr } = await sealed(['new', 'first-watch', '--data', server.data, '--option',
      `${option}=20:00 Europe/Londn`], { status: 1 });
    assert.match(stderr, new RegExp(`option ${option}: there is no time zone "Europe/Londn"`));
  }
  assert.match((await gm(server, ['', 'pause'], { status: 1 })).stderr, /no game/);
});

timedTest('drafts count at the deadline, and are no miss', async (server) => {
  const options = { 'deadline': '1 minute', 'key-deadline': '1 day' };
  const { links, red, blue } = await seatPeople(server,
    { scenario: picket(), options, custody: { red: 'self', blue: 'referee' } });
  const viewer = await spectate(server, links);
  await red.run(['order', '-', '--draft'], { input: `Valiant: +2\n${QUIET.open}` });
  await order(blue, `Brigand: +1\nBrigand: dance\n${QUIET.open}`, { status: 1 });
  const { window, missed } = await passDeadline(server, viewer);
  assert.deepEqual([window, missed], [null, []]);
  assert.ok((await statusOf(red)).result);
  const { orders } = verifyLedger((await red.run(['export'])).stdout);
  assert.match(orders.find(({ seat }) => seat === 'red').text, /Valiant: \+2/);
  assert.match(orders.find(({ seat }) => seat === 'blue').text, /Brigand: \+1/);
  assert.doesNotMatch(await audit(red), /sent nothing/);
});

timedTest('a window closes at its deadline, and not before', async (server) => {
  const { red } = await startGame(server, { options: { deadline: '5 minutes' } });
  await server.clock.advance(5 * MINUTE - 1);
  assert.equal(await countEntries(red, 'closed'), 0);
  await server.clock.advance(1);
  assert.ok(await countEntries(red, 'closed') > 0);
});

timedTest('a seat that sends nothing is played on without, and named', async (server) => {
  const { links, red } = await seatPeople(server,
    { scenario: farPicket(2), options: { deadline: '1 minute' } });
  await order(red, QUIET.open);
  const viewer = await spectate(server, links);
  while (!(await statusOf(red)).result) await passDeadline(server, viewer);
  const { words } = await auditOf(red);
  assert.match(words, /^Nobody could read your orders early or fix the dice/);
  assert.match(words, /audit passes.*In turn 1, blue sent nothing.*In turn 2, red sent nothing/);
});

timedTest('late orders do not land in the next window', async (server) => {
  const { game, links, red, blue } = await seatPeople(server,
    { scenario: picket(2), options: { deadline: '1 minute' } });
  await order(blue, QUIET.open);
  await passDeadline(server, await spectate(server, links));
  assert.equal((await statusOf(blue)).window, 'fire');
  assert.match((await blue.run(['report'])).stdout, /Nothing came from red/);
  assert.match((await order(red, QUIET.open, { status: 1 })).stderr, /put \[1 fire red\] at the/);
  await gm(server, [game, 'pause']);
  await order(red, `[1 fire red]\n${QUIET.open}`);
});

timedTest('a silent seat holds up neither ruleset', async (server) => {
  for (const [scenario, turn] of [['first-watch', 3], ['hot-iron', 2]]) {
    const { game, links, red } = await seatPeople(server,
      { scenario, bots: ['blue'], options: { deadline: '10 seconds' } });
    await passDeadlinesUntil(server, await spectate(server, links),
      (now) => now.turn >= turn || now.result);
    const { stdout: ledger } = await red.run(['export']);
    assert.match((await red.run(['verify', '-'], { input: ledger })).stdout, /red sent nothing/);
    await rule(server, game, { ruling: 'pause' });
  }
  assert.doesNotMatch(server.log, /cannot go on/);
});

serverTest('the lesser windows take the short deadline', async (server) => {
  const options = { 'deadline': '3 days', 'short-deadline': '5 hours' };
  const { red, blue } = await startGame(server, { options });
  assert.equal(hoursAway(await status(red)), 72);
  await red.order({ open: 'Valiant: +2' });
  await blue.order({ open: '' });
  assert.notEqual((await status(red)).window, 'plot');
  assert.equal(hoursAway(await status(red)), 5);
});

timedTest('a deadline lost to an outage is put off, with no miss', async (server) => {
  const game = await startGame(server, { options: { deadline: '10 minutes' } });
  const before = await status(game.red);
  await server.clock.advance(SECOND);
  await restart(server, game);
  await server.clock.catchUp();
  const after = await status(game.red);
  assert.ok(after.deadline > before.deadline);
  assert.match(after.rulings.at(-1).reason, /server was down/);
  assert.deepEqual([after.window, after.missed], ['plot', []]);
  assert.match(server.log, /the server was down or its clock jumped/);
});

timedTest('a deadline that passed in an outage closes nothing', async (server) => {
  const { id, red } = await startGame(server, { options: { deadline: '1 minute' } });
  const { deadline } = await status(red);
  await server.kill();
  await server.clock.advanceTo(Date.parse(deadline) + SECOND);
  await server.start(server.address);
  await server.clock.catchUp();
  await rule(server, id, { ruling: 'extend', by: '1 day' });
  await red.signIn();
  await server.clock.advance(2 * MINUTE);
  assert.equal(await countEntries(red, 'closed'), 0);
});

timedTest('an extension holds past the old deadline', async (server) => {
  const { id, red } = await startGame(server, { options: { deadline: '1 minute' } });
  const { deadline } = await status(red);
  await rule(server, id, { ruling: 'extend', by: '2 days' });
  await server.clock.advanceTo(Date.parse(deadline) + 2 * MINUTE);
  assert.equal(await countEntries(red, 'closed'), 0);
  await rule(server, id, { ruling: 'pause' });
  assert.equal(hoursAway((await rule(server, id, { ruling: 'resume' })).json), 48);
});

serverTest('early windows and pauses do not push deadlines out', async (server) => {
  const { id, red, blue } = await startGame(server,
    { scenario: 'first-watch', options: { deadline: 'daily 20:00 UTC' } });
  for (let round = 0; round < 3; round++) {
    await red.order(QUIET);
    await blue.order(QUIET);
    await rule(server, id, { ruling: 'pause' });
    await rule(server, id, { ruling: 'resume' });
  }
  assert.ok(hoursAway(await status(red)) >= 12 && hoursAway(await status(red)) <= 36);
});

serverTest('a paused game takes orders, and everyone is told why', async (server) => {
  const { game, invites } = await createGame(server, { scenario: picket(2) });
  const [red, blue] = [await joinWith(invites.red), await joinWith(invites.blue)];
  await gm(server, [game.slice(0, 6).toUpperCase(), 'pause', '--reason', 'Zoë has 100%s flu']);
  await order(red, QUIET.open);
  assert.match((await order(blue, QUIET.open)).stdout, /all orders are in.*paused/s);
  assert.match((await red.run(['report'])).stdout, /game was paused: "Zoë has 100%s flu"/);
  const resumed = await sealedJson(['gm', game, 'resume', '--data', server.data]);
  assert.deepEqual(resumed.rulings.map(({ ruling }) => ruling), ['pause', 'resume']);
  assert.equal((await statusOf(red)).turn, 2);
});

serverTest('a pause during a step holds the next window', async (server) => {
  const settings = { scenario: picket(2), options: { deadline: '1 day' } };
  const { game, red, blue } = await seatPeople(server,
    { ...settings, custody: { red: 'self', blue: 'referee' } });
  await gm(server, [game, 'pause']);
  await order(red, QUIET.open);
  await order(blue, QUIET.open);
  await gm(server, [game, 'resume']);
  await gm(server, [game, 'pause']);
  await answer(red);
  const { turn, paused, deadline } = await statusOf(blue);
  assert.deepEqual([turn, paused, deadline], [2, true, null]);
  assert.equal(hoursAway((await rule(server, game, { ruling: 'resume' })).json), 24);
});

serverTest('a ruling that makes no sense is refused, and leaves no entry', async (server) => {
  const game = await startGame(server, { options: { deadline: '1 day' } });
  const { id, red } = game;
  for (const [words, exit, message] of [
    [[id, 'resume'], 1, /not paused/],
    [[id, 'extend', 'a', 'while'], 1, /"a while" is not a length/],
    [[id, 'extend', '90', 'days'], 1, /at most 90 days away/],
    [[id, 'pause', '--reason', 'a\nb'], 1, /line break/],
    [['xyz', 'pause'], 1, /no game on this server/],
    [[id, 'extend'], 2, /needs a length/],
    [[id, 'pauze'], 2, /no ruling "pauze".*pause/],
  ]) assert.match((await gm(server, words, { status: exit })).stderr, message);
  // A ruling meant for an earlier window.
  assertRefusal(await rule(server, id, { ruling: 'pause', height: 2 }), 'stale-window');
  assertRefusal(await server.request('POST', `/api/v1/games/${id}/rulings`,
    { token: red.token, body: { ruling: 'pause' } }), 'unauthorised');
  await playOn(game);
  assertRefusal(await rule(server, id, { ruling: 'pause' }), 'game-over');
  const rulings = readEntries(await red.read('/ledger')).filter(({ type }) => type === 'ruling');
  assert.deepEqual(rulings.map(({ ruling }) => ruling), ['start']);
});
