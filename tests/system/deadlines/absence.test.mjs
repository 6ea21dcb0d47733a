// Nobody waits for a player who left.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Player } from '../stranger/client.mjs';
import { readHeader } from '../stranger/header.mjs';
import { readEntries } from '../stranger/ledger.mjs';
import { DAY } from '../support/clock.mjs';
import {
  answer, joinWith, keyholderGame, order, PLOT, statusOf, takeOn,
} from '../support/custody.mjs';
import { createGame, picket, shipIn, startGame } from '../support/games.mjs';
import { startWaiting } from '../support/http.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { serverTest, serverTests } from '../support/server.mjs';
import {
  auditOf, farPicket, gm, hoursAway, passDeadline, passDeadlinesUntil, playTurn, QUIET, rule, says,
  seatPeople, spectate, threeSeats, until,
} from '../support/table.mjs';

const seatIn = (status, seat) => status.seats.find(({ name }) => name === seat);
const kinds = ({ news }) => news.map(({ kind }) => kind);
const replace = async (server, game, seat) =>
  JSON.parse((await gm(server, [game, 'replace', seat, '--json'])).stdout).invites[seat];

serverTests('at a deadline', {
  async 'a bot stands in after two misses running, and hands back'(server) {
    server.clock.stop();
    const { game, invites } = await createGame(server,
      { scenario: farPicket(9), options: { deadline: '1 minute' } });
    const red = await joinWith(invites.red, 'referee');
    const blue = await new Player(server, invites.blue).join();
    const finishTurn = async () => {
      const { turn } = await blue.read('');
      await blue.order({ open: QUIET });
      return passDeadlinesUntil(server, blue, (status) => status.turn > turn);
    };
    await order(red, QUIET);
    for (const standsIn of [false, false, true]) {
      assert.equal(seatIn(await finishTurn(), 'red').stand_in, standsIn);
    }
    await blue.waitUntil((status) => seatIn(status, 'red').ready);
    await finishTurn();
    assert.match(await says(red, ['report', '--wait']), /A bot is standing in for you/);
    await blue.waitUntil((status) => seatIn(status, 'red').ready);

    assert.match(await says(red, ['orders']), /no orders stored/);
    assert.match((await order(red, QUIET, { status: 1 })).stderr, /put \[5 plot red\]/);
    await order(red, `[5 plot red]\nValiant: +1\n${QUIET}`);
    assert.equal(seatIn(await blue.read(''), 'red').stand_in, false);
    await finishTurn();
    await gm(server, [game, 'end']);
    const { ledger, words } = await auditOf(red);
    assert.match(words, /audit passes.*a bot stood in for red.*red came back/);
    const attested = readEntries(ledger).filter(({ headers }) => headers?.length === 2)
      .map(({ headers }) => readHeader(headers[0]).attested);
    assert.deepEqual(attested, [false, true, false]);
  },

  async 'a game that everyone has left goes no faster than its deadlines'(server) {
    server.clock.stop();
    const { red, game, links } = await seatPeople(server,
      { scenario: farPicket(30), bots: ['blue'], options: { deadline: '1 minute' } });
    await passDeadlinesUntil(server, await spectate(server, links),
      (status) => seatIn(status, 'red').stand_in);
    await gm(server, [game, 'extend', '1d']);
    await server.clock.catchUp();
    const status = await statusOf(red);
    assert.ok(status.seats.every(({ ready }) => ready));
    assert.ok(!status.result && hoursAway(status) === 24);
    assert.match(await says(red, ['back']), /red came back.*your orders are wanted/);
  },

  async 'play goes on without a lost keyholder, whose missed share is never used'(server) {
    server.clock.stop();
    const { links, friend, red } = await keyholderGame(server,
      { options: { 'key-deadline': '5 minutes' } });
    const blue = await new Player(server, links.invites.blue).join();
    await order(red, `${PLOT}${QUIET}`);
    await blue.order({ open: QUIET });
    assert.match(await says(red, ['status']),
      /waiting for keys from your keyholder.*Deadline for keys/);
    assert.ok((await passDeadline(server, blue)).window);
    await rule(server, links.game, { ruling: 'pause' });
    assert.equal(shipIn(await blue.read('/view'), 'Valiant').speed,
      picket().seats[0].ships[0].speed);
    for (const report of [await says(red, ['report']), await says(red, ['report', '--turn', '1']),
      await blue.read('/report')]) assert.match(report, /short of a dice share/);
    assert.match((await order(red, QUIET, { status: 1 })).stderr, /keyholder has not answered/);

    await answer(friend);
    await order(red, QUIET);
    await rule(server, links.game, { ruling: 'resume' });
    await answer(friend);
    await gm(server, [links.game, 'end']);
    const audit = await auditOf(red);
    assert.deepEqual([audit.complete, audit.short_steps], [true, [1]]);
    assert.equal(audit.safe_steps_by_seat.red[0], 2);
    const [missed, fresh] = readEntries(audit.ledger).filter(({ type }) => type === 'committed')
      .map(({ commitment }) => JSON.parse(commitment.text).commitment);
    assert.notEqual(missed, fresh);
  },

  async 'a hidden load whose key never comes is void, and the game ends soundly'(server) {
    server.clock.stop();
    const { game, links, red, blue } = await seatPeople(server,
      { scenario: picket(1), options: { 'key-deadline': '5 minutes' },
        custody: { red: 'self', blue: 'referee' } });
    await order(blue, 'Brigand: hold');
    await order(red, PLOT);
    await order(red, 'T1: attack Brigand');
    await order(blue, QUIET);
    await passDeadlinesUntil(server, await spectate(server, links),
      ({ window, result }) => window || result);
    await rule(server, game, { ruling: 'end' });
    const audit = await auditOf(blue);
    assert.deepEqual([audit.complete, audit.short_steps], [true, [3, 4]]);
    assert.doesNotMatch(await says(blue, ['report', '--turn', '1']), /2 salvos!/);
  },

  async 'a seat with no ships left is not waited for, or marked'(server) {
    const scenario = { ...threeSeats(undefined, 5), table: [2000, 2000] };
    Object.assign(scenario.seats[2].ships[0], { at: [-995, 0], course: 9, speed: 12 });
    const { game, invites } = await createGame(server,
      { scenario, bots: ['red', 'blue'], options: { deadline: '1 day' } });
    const green = await joinWith(invites.green);
    await order(green, QUIET);
    const status = await until(() => statusOf(green), ({ result }) => result);
    assert.deepEqual([status.game, status.turn, status.missed], [game, 5, []]);
    assert.doesNotMatch((await auditOf(green)).words, /sent nothing|stood in/);
  },
});

serverTest("extensions and absences come out of the host's allowance", async (server) => {
  const options = { deadline: '1 day', allowance: '6 days' };
  const { red, blue } = await seatPeople(server, { options });
  assert.match(await says(red, ['extend', '2', 'days']), /red moved the deadline.*4 days left/);
  assert.equal(hoursAway(await statusOf(blue)), 72);
  assert.match(await says(red, ['extend', '5d'], { status: 1 }),
    /takes 5 days, and you have 4 days/);

  await says(blue, ['away', '5', 'days']);
  assert.equal(hoursAway(await statusOf(red)), 72 + 120);
  await playTurn(red, blue);
  assert.equal(hoursAway(await statusOf(red)), 144);
  assert.match(await says(red, ['report']), /blue gave notice of being away until/);
  await says(blue, ['back']);
  await playTurn(red, blue);
  assert.equal(hoursAway(await statusOf(red)), 24);

  const day = new Date(server.clock.now() + 3 * DAY).toISOString().slice(0, 10);
  const status = await red.json(['away', 'until', day, '09:00'], { env: { TZ: 'Asia/Tokyo' } });
  assert.equal(seatIn(status, 'red').away_until, `${day}T00:00:00Z`);
  for (const [words, message] of [
    [['away', 'until', '2020-01-01'], /must end in the future/],
    [['away', 'until', '2027-02-30'], /no such day/],
    [['away', 'until', 'Easter'], /neither a date/],
    [['extend', 'a bit'], /not a length/],
    [['back'], /you are not away/],
  ]) assert.match(await says(blue, words, { status: 1 }), message);
});

serverTest('with no allowance or no deadlines there is no time to take', async (server) => {
  const strict = await seatPeople(server, { options: { deadline: '1 day', allowance: 'none' } });
  assert.match(await says(strict.red, ['extend', '1h'], { status: 1 }), /you have nothing left/);
  const { red } = await seatPeople(server);
  assert.match(await says(red, ['extend', '1h'], { status: 1 }), /no deadline to extend/);
  assert.match(await says(red, ['away', '1d'], { status: 1 }), /wait for you anyway/);
  const { json } = await server.create({ scenario: picket(), options: { allowance: 'lots' } });
  assert.match(json.message, /option allowance: "lots" is not a length/);
});

serverTest("a replaced player's key, session and orders are done with", async (server) => {
  const { id, links, red, blue } = await startGame(server,
    { scenario: farPicket(), options: { deadline: '1 day' } });
  await red.order({ open: 'Valiant: +2' });
  const again = await red.seal({ open: 'Valiant: +2' });
  const waiting = await startWaiting(red, '/ledger');
  const link = await replace(server, id, 'red');
  assertRefusal(await waiting.answer, 'unauthorised');
  assert.equal((await blue.read('')).deadline, null);
  assertRefusal(await new Player(server, links.invites.red).post('/seats', red.claim()),
    'unauthorised');

  const newcomer = await joinWith(link);
  await newcomer.run(['report']);
  for (const path of ['/view', '/facts', '/orders',
    '/chat?from=0']) assertRefusal(await red.get(path), 'unauthorised');
  assertRefusal(await red.postEnvelope(again), 'unauthorised');
  assertRefusal(await red.post('/sessions', await red.answerChallenge()), 'unauthorised');
  assert.equal(hoursAway(await blue.read('')), 24);
  await blue.order({ open: QUIET });
  assert.equal((await blue.read('')).turn, 1);
  await order(newcomer, QUIET);
  assert.equal(shipIn(await blue.read('/view'), 'Valiant').speed, picket().seats[0].ships[0].speed);
  assert.match(await blue.read('/report'), /gave the seat red to a new player/);
});

serverTest("a replaced player's hidden load and receipts are set aside", async (server) => {
  const { game, red, blue } = await seatPeople(server, { scenario: picket(1) });
  await order(blue, QUIET);
  await order(red, PLOT);
  await red.run(['order', '-', '--draft'], { input: 'T1: attack Brigand' });
  await gm(server, [game, 'replace', 'RED', '--bot']);
  assert.match(await says(red, ['report'], { status: 1 }), /given to another player/);
  await until(() => statusOf(blue), ({ result }) => result);
  const { ledger, complete } = await auditOf(blue);
  assert.ok(complete);
  assert.doesNotMatch(await says(blue, ['report', '--turn', '1']), /2 salvos!/);
  assert.match(await says(red, ['verify', '-'], { input: ledger }), /openly set aside: 1/);
});

serverTest('replacing a seat frees a step from its lost custodian', async (server) => {
  const { game, red, blue } = await seatPeople(server,
    { custody: { red: 'self', blue: 'referee' } });
  await playTurn(red, blue);
  await blue.run(['say', 'Between us', '--to', 'red']);
  await blue.run(['draw']);
  assert.equal((await statusOf(blue)).window, null);
  const link = await replace(server, game, 'red');
  const newcomer = await joinWith(link, 'self');
  assert.deepEqual(kinds(await statusOf(blue)), ['draw', 'replace', 'short', 'void']);
  assert.deepEqual([(await blue.json(['chat'])).length, await newcomer.json(['chat'])], [1, []]);
  // The old key was a custodian's too, and is no way back in.
  await takeOn(red, link);
  assert.match(await says(red, ['keyholder', '--once'], { status: 1 }), /given to another player/);
  assert.ok(!existsSync(join(red.home, 'duties', game, 'ledger.jsonl')));
  await playTurn(blue, newcomer);
  await gm(server, [game, 'end', 'blue']);
  const audit = await auditOf(newcomer);
  assert.deepEqual([audit.complete, audit.short_steps, audit.winners], [true, [1], ['blue']]);
});

serverTest("a latecomer can take a bot's seat", async (server) => {
  const { game, red } = await seatPeople(server, { bots: ['blue'] });
  await until(() => statusOf(red), (status) => seatIn(status, 'blue').ready);
  const blue = await joinWith(await replace(server, game, 'blue'));
  await order(red, QUIET);
  assert.equal((await statusOf(red)).turn, 1);
  await order(blue, QUIET);
  assert.equal((await statusOf(red)).turn, 2);
  assert.match((await gm(server, [game, 'replace', 'bleu'], { status: 1 })).stderr,
    /no seat "bleu"/);
});
