// Rollbacks, backups, and a change of the referee's key.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEntries, splitLines } from '../stranger/ledger.mjs';
import { answer, joinWith, keyholderGame, order, PLOT, statusOf } from '../support/custody.mjs';
import { alterLedger } from '../support/forgery.mjs';
import { picket, playOn, shipIn, startGame } from '../support/games.mjs';
import { newFile, newFolder, sealed } from '../support/program.mjs';

import { assertRefusal } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';
import {
  auditOf, farPicket, gm, host, hoursAway, playTurn, QUIET, rule, says, seatPeople, threeSeats,
  until,
} from '../support/table.mjs';

// Only red's device is ever awaited.
const SELF = { red: 'self', blue: 'referee', green: 'referee' };

async function backUp(server) {
  const file = join(newFolder(), 'backup');
  await host(server, ['backup', file]);
  return file;
}

const restore = (server, file) => server.meanwhile(() => host(server, ['restore', file]));

serverTest('a rollback is told to all, with new dice, numbered on', async (server) => {
  const game = await startGame(server, { scenario: picket(2) });
  const { id, red, blue, spectator } = game;
  const before = await red.read('/view');
  const stale = await red.seal({ open: 'Valiant: +1' }, { revision: 9 });
  const dice = async () => (await red.entries()).filter(({ type }) => type === 'resolved');
  const plot = async () => {
    await red.order({ open: `Valiant: +2\n${QUIET}` });
    await blue.order({ open: QUIET });
    return (await red.read('/view?turn=1')).events.filter((event) => event.dice);
  };
  const first = await plot();
  const thrown = (await dice()).at(-1).dice;
  await gm(server, [id, 'rollback', 'to', 'turn', '1', '--reason', 'A misread rule']);
  assert.deepEqual(await red.read('/view'), before);
  for (const viewer of [red, blue, spectator]) {
    assert.match(await viewer.read('/report'), /rolled the game back:\s+"A\s+misread\s+rule"/);
  }
  // Orders written before the rollback, for this very turn.
  assertRefusal(await red.postEnvelope(stale), 'stale-window');
  const second = await plot();
  assert.deepEqual([first[0].first_die, second[0].first_die], [1, thrown + 1]);
  const shares = (await dice()).flatMap((entry) => entry.shares);
  assert.equal(new Set(shares).size, shares.length);
  await playOn(game);
  const input = await red.read('/ledger');
  const audit = JSON.parse((await sealed(['verify', '-', '--json'], { input })).stdout);
  assert.deepEqual([audit.complete, audit.epoch, audit.abandoned_steps[0]], [true, 1, 1]);
});

serverTest('checking orders throws no dice', async (server) => {
  const { red } = await seatPeople(server, { scenario: picket() });
  // Its first look after blue has joined shares its keys with blue.
  await statusOf(red);
  const { ledger } = await auditOf(red);
  const checks = [];
  for (let count = 0; count < 3; count++) checks.push(await says(red, ['check', '-'],
    { input: PLOT }));
  assert.equal(new Set(checks).size, 1);
  assert.equal((await auditOf(red)).ledger, ledger);
});

serverTest('a rollback waits for consent, and for new commitments', async (server) => {
  const { links, friend, red } = await keyholderGame(server, { options: { deadline: '1 day' } });
  const blue = await joinWith(links.invites.blue, 'referee');
  await order(red, PLOT);
  await order(blue, QUIET);
  await answer(friend);
  await order(red, 'T1: attack Brigand');
  assert.match((await gm(server, [links.game, 'rollback', '1'])).stdout, /waits for red/);
  assert.match((await gm(server, [links.game, 'resume'], { status: 1 })).stderr, /by itself/);
  assert.match(await says(red, ['report', '--wait']), /only if you agree/);
  assert.match(await says(red, ['status']), /waits for you to run "sealed agree"/);
  assert.match(await says(blue, ['agree'], { status: 1 }), /nothing waits for you/);
  await red.run(['agree']);
  assert.match(await says(blue, ['status']), /waits for whoever holds the keys of red.*paused/);
  await answer(friend);
  const status = await statusOf(blue);
  assert.deepEqual([status.paused, status.window, hoursAway(status)], [false, 'plot', 24]);
  await playTurn(red, blue);
  await answer(friend);
  await gm(server, [links.game, 'end']);
  const audit = await auditOf(red);
  assert.deepEqual([audit.complete, audit.abandoned_steps, audit.safe_steps],
    [true, [1], audit.steps]);
});

serverTest('after several rollbacks each turn still has its report', async (server) => {
  const { game, red, blue } = await seatPeople(server, { custody: SELF });
  const speed = async (turn) =>
    shipIn(await blue.json(['report', '--turn', turn]), 'Valiant').speed;
  for (const [change, back] of [['+1'], ['+1'], ['+1', '2'], ['-1'], ['+2', '3']]) {
    await order(blue, QUIET);
    await order(red, `Valiant: ${change}\n${QUIET}`);
    if (!back) continue;
    await gm(server, [game, 'rollback', back]);
    await red.run(['agree']);
  }
  const start = await speed('0');
  assert.deepEqual([await speed('1'), await speed('2'), await speed('3')],
    [start + 1, start, start]);
  for (const [words, status, message] of [[['9'], 1, /no window has opened in turn 9/],
    [[], 2, /needs the turn/], [['soon'], 2, /needs the turn/]]) {
    assert.match((await gm(server, [game, 'rollback', ...words], { status })).stderr, message);
  }
  await gm(server, [game, 'rollback', '1']);
  await gm(server, [game, 'replace', 'red', '--bot']);
  assert.equal((await statusOf(blue)).paused, false);
  await blue.run(['resign']);
  assert.deepEqual((await auditOf(blue)).abandoned_steps, [1, 2, 3, 5, 6]);
});

serverTest('a duel rolls back as well', async (server) => {
  const game = await startGame(server, { scenario: 'hot-iron' });
  await playOn(game, ({ turn }) => turn === 2);
  const before = await game.red.read('/view');
  await playOn(game, ({ turn }) => turn === 3);
  await gm(server, [game.id, 'rollback', '2']);
  assert.deepEqual(await game.red.read('/view'), before);
  await playOn(game, ({ turn }) => turn === 3);
  await gm(server, [game.id, 'end']);
  const input = await game.red.read('/ledger');
  assert.match((await sealed(['verify', '-'], { input })).stdout, /audit passes/);
});

serverTest('a restored server takes lost entries back, and plays on', async (server) => {
  const { game, red, blue } = await seatPeople(server,
    { custody: SELF, options: { deadline: '1 day' } });
  await playTurn(blue, red);
  await order(blue, QUIET);
  const file = await backUp(server);
  await order(red, QUIET);
  await blue.run(['draw']);
  await playTurn(blue, red);
  const seen = (await auditOf(red)).ledger;
  assert.match((await host(server, ['restore', file], { status: 1 })).stderr, /needs it stopped/);
  assert.match((await restore(server, file)).stdout,
    new RegExp(`sealed gm ${game.slice(0, 8)} resume`));
  assert.ok(existsSync(join(server.data, 'sealed.db.before-restore')));

  // Blue has seen less than red, and comes first.
  for (const person of [blue, red]) {
    const { paused, restoring, trouble } = await statusOf(person);
    assert.deepEqual([paused, restoring, trouble], [true, true, null]);
    assert.match(await says(person, ['report'], { status: 1 }), /restored from a backup/);
  }
  assertRefusal(await rule(server, game, { ruling: 'pause' }), 'restoring');
  await gm(server, [game, 'resume']);
  await red.run(['agree']);
  const status = await statusOf(blue);
  assert.deepEqual([status.turn, status.paused, status.ready, hoursAway(status)],
    [2, false, false, 24]);
  await playTurn(blue, red);
  await red.run(['resign']);
  for (const person of [red, blue]) {
    const audit = await auditOf(person);
    assert.ok(audit.complete && audit.ledger.startsWith(seen));
    assert.deepEqual([audit.abandoned_steps, audit.lost_steps], [[2, 3], [2, 3]]);
  }
});

serverTest('by default, play goes on from a restore once every player agrees', async (server) => {
  const { game, red, blue } = await seatPeople(server);
  await playTurn(blue, red);
  const file = await backUp(server);
  await playTurn(blue, red);
  await restore(server, file);
  await red.run(['status']);
  assert.match((await gm(server, [game, 'resume'])).stdout, /waits for red and blue to agree/);
  assert.match(await says(red, ['agree']), /waits for blue to agree too/);
  assert.doesNotMatch(await says(blue, ['agree']), /paused/);
  assert.equal((await statusOf(blue)).turn, 2);
  await playTurn(red, blue);
  assert.equal((await statusOf(red)).turn, 3);
  await blue.run(['resign']);
  const audit = await auditOf(red);
  assert.deepEqual([audit.complete, audit.short_steps, audit.lost_steps], [true, [], [2]]);
});

serverTest('a hidden load from before the backup is still there after it', async (server) => {
  const { links, friend, red } = await keyholderGame(server, { turns: 1 });
  const blue = await joinWith(links.invites.blue, 'referee');
  await order(red, PLOT);
  await order(blue, QUIET);
  await answer(friend);
  await order(red, 'T1: attack Brigand');
  const file = await backUp(server);
  await restore(server, file);
  await gm(server, [links.game, 'resume']);
  await answer(friend);
  await red.run(['agree']);
  await order(red, `T1: attack Brigand\n${QUIET}`);
  await answer(friend);
  assert.match(await says(blue, ['report', '--turn', '1']), /2 salvos!/);
  // The host could have seen it before the restore, so the steps that open such parts are not safe.
  const { complete, steps, safe_steps_by_seat: safe, words } = await auditOf(red);
  assert.deepEqual([complete, steps, safe.red], [true, 4, [1, 3]]);
  assert.match(words, /given up while their keys.*judge that for yourself/);
});

serverTest('a restore that is learnt of too late is not taken for cheating', async (server) => {
  const { game, red, blue } = await seatPeople(server, { custody: SELF });
  const file = await backUp(server);
  await playTurn(blue, red);
  await playTurn(blue, red);
  await restore(server, file);
  await gm(server, [game, 'resume']);
  assert.match(await says(red, ['report']), /restored from a backup.*only if you agree/);
  assert.match(readFileSync(join(red.home, 'abandoned', `${game}.jsonl`), 'utf8'), /"resolved"/);
  await red.run(['agree']);
  await playTurn(blue, red);
  assert.equal((await statusOf(red)).turn, 2);

  // But a history that has been given up stays so.
  const left = await backUp(server);
  await restore(server, file);
  await gm(server, [game, 'resume']);
  await red.run(['agree']);
  assert.match((await auditOf(red)).words, /sound so far.*openly set aside/);
  await server.meanwhile(() => copyFileSync(left, join(server.data, 'sealed.db')));
  assert.match(await says(red, ['report'], { status: 1 }), /history that it gave up/);
});

serverTest('the wrong backup can be followed by the right one', async (server) => {
  const { game, red, blue } = await seatPeople(server, { custody: SELF });
  const older = await backUp(server);
  await playTurn(blue, red);
  const newer = await backUp(server);
  await playTurn(blue, red);
  await blue.run(['report']);
  for (const [file, handsBack] of [[older, []], [older, [blue]], [newer, [blue]]]) {
    await restore(server, file);
    for (const person of handsBack) await person.run(['status']);
    await gm(server, [game, 'resume']);
    await red.run(['agree']);
    if (handsBack.length > 0) await blue.run(['report']);
  }
  await playTurn(blue, red);
  await blue.run(['resign']);
  const audit = await auditOf(red);
  assert.deepEqual([audit.complete, audit.lost_steps], [true, [2]]);
});

serverTest('a restore does not wait for the keys of a seat that has resigned', async (server) => {
  const scenario = threeSeats(undefined, 1);
  scenario.seats[1].ships[0].at = picket().seats[1].ships[0].at;
  const { game, red, blue, green } = await seatPeople(server, { scenario, custody: SELF });
  await playTurn(green);
  await order(blue, 'Brigand: hold');
  await order(red, `${PLOT}${QUIET}`);
  const file = await backUp(server);
  await red.run(['resign']);
  await restore(server, file);
  await red.run(['status']);
  await gm(server, [game, 'resume']);
  await order(blue, QUIET);
  await until(() => statusOf(blue), ({ result }) => result);
  assert.deepEqual((await auditOf(blue)).short_steps, []);
});

serverTest('a hand-back that stops half way does not block the host', async (server) => {
  const game = await startGame(server, { scenario: farPicket() });
  const file = await backUp(server);
  await playOn(game, ({ turn }) => turn === 2);
  const lines = splitLines(await game.red.read('/ledger')).slice(0, -1);
  await restore(server, file);
  await game.red.signIn();
  assert.equal((await game.red.post('/ledger', { lines })).status, 200);
  await gm(server, [game.id, 'resume']);
  await gm(server, [game.id, 'end']);
  await sealed(['verify', '-'], { input: await game.red.read('/ledger') });
});

serverTest('an old database put back in silence is taken for cheating', async (server) => {
  const { red, blue } = await seatPeople(server, { custody: SELF });
  const file = await backUp(server);
  await playTurn(blue, red);
  await server.meanwhile(() => copyFileSync(file, join(server.data, 'sealed.db')));
  assert.match(await says(red, ['report'], { status: 1 }), /cannot be trusted.*stops short/);
});

serverTest('a game that ended after the backup comes back finished', async (server) => {
  const { red, blue, links } = await seatPeople(server, { scenario: farPicket(2) });
  const file = await backUp(server);
  await playTurn(blue, red);
  await playTurn(blue, red);
  const reports = (person) =>
    Promise.all([['--turn', '1'], []].map((turn) => person.json(['report', ...turn])));
  const before = await reports(red);
  await restore(server, file);
  assert.ok((await statusOf(red)).result);
  assert.deepEqual(await reports(red), before);
  assert.ok((await auditOf(await joinWith(links.watch))).complete);
});

serverTest('a game that a player saw the end of stays over for them', async (server) => {
  const { game, red, blue } = await seatPeople(server);
  const file = await backUp(server);
  await blue.run(['resign']);
  await red.run(['report']);
  await restore(server, file);
  await gm(server, [game, 'resume']);
  for (const command of ['status', 'report']) {
    assert.match(await says(red, [command], { status: 1 }), /over. Victory goes to red.*gone back/);
  }
  assert.ok((await auditOf(red)).complete);
});

serverTest("only the referee's own next entries are taken back", async (server) => {
  const { id, red, spectator } = await startGame(server);
  const file = await backUp(server);
  await rule(server, id, { ruling: 'pause', reason: 'tea' });
  await rule(server, id, { ruling: 'resume' });
  const ledger = await red.read('/ledger');
  const [pause, resume] = splitLines(ledger).slice(-2);
  assertRefusal(await red.post('/ledger', { lines: [pause] }), 'forbidden');
  await restore(server, file);
  await Promise.all([red.signIn(), spectator.signIn()]);
  const forged = splitLines(alterLedger(red.keys, ledger, () => {})).at(-2);
  for (const line of [resume, pause.replace('tea', 'ale'), forged, '{}', '']) {
    assertRefusal(await red.post('/ledger', { lines: [line] }), 'bad-input');
  }
  assertRefusal(await spectator.post('/ledger', { lines: [pause] }), 'forbidden');
  assertRefusal(await red.postEnvelope(await red.seal()), 'restoring');
  for (const lines of [[pause], [pause, resume]]) await red.post('/ledger', { lines });
  assert.equal(await red.read('/ledger'), ledger);
});

serverTest('a backup alone shows no secret, and opens with no other', async (server) => {
  const { links, red, blue } = await seatPeople(server, { scenario: picket(2) });
  await order(blue, 'Brigand: +1');
  await order(red, `${PLOT}# CANARY`);
  await red.run(['say', 'CANARY']);
  await red.run(['notify', `${server.address}/CANARY`]);
  const file = await backUp(server);
  const bytes = readFileSync(file);
  const secret = server.readFile('secret');
  for (const hidden of ['CANARY', 'salvo 2', 'Brigand: +1', secret,
    Buffer.from(secret, 'base64url'),
    server.readFile('host-token'),
    links.invites.red.split('#')[1]]) assert.ok(!bytes.includes(hidden));
  assert.ok(bytes.includes(links.game));

  const data = newFolder();
  const refusal = async (from) =>
    (await sealed(['restore', from, '--data', data], { status: 1 })).stderr;
  assert.match(await refusal(file), /secret is missing/);
  writeFileSync(join(data, 'secret'), 'A'.repeat(43));
  assert.match(await refusal(file), /backup: it was written with another secret/);
  writeFileSync(join(data, 'secret'), `${secret}\r\n`);
  for (const bad of [newFile('notes'), newFile(''), newFile(bytes.subarray(0, bytes.length / 2))]) {
    assert.match(await refusal(bad), /damaged, or is not a file that "sealed backup" wrote/);
  }
  assert.ok(!existsSync(join(data, 'sealed.db')));
  await sealed(['restore', file, '--data', data]);
});

serverTest('a backup takes the place only of another', async (server) => {
  await host(server, ['backup', await backUp(server)]);
  const own = ['sealed.db', 'secret'].map((name) => join(server.data, name));
  for (const path of [newFile('notes'), ...own]) {
    assert.match((await host(server, ['backup', path], { status: 1 })).stderr, /left alone/);
  }
  assert.match((await sealed(['backup', join(newFolder(), 'file'), '--data', newFolder()],
    { status: 1 })).stderr,
  /no server's database/);
});

serverTest('games go on under a new key, with what was sealed to the old', async (server) => {
  const loaded = await seatPeople(server, { scenario: picket(1) });
  await order(loaded.blue, QUIET);
  await order(loaded.red, PLOT);
  await loaded.red.run(['say', 'Still here']);
  await loaded.red.run(['notify', server.address]);
  const stepping = await seatPeople(server, { custody: SELF });
  await playTurn(stepping.red, stepping.blue);
  const open = await seatPeople(server);
  await order(open.red, `Valiant: +2\n${QUIET}`);
  const alone = await seatPeople(server, { bots: ['blue'] });
  await until(() => statusOf(alone.red), ({ seats }) => seats[1].ready);

  assert.match((await host(server, ['rekey'], { status: 1 })).stderr, /needs it stopped/);
  const secrets = new Set([server.readFile('secret')]);
  for (let count = 0; count < 2; count++) {
    await server.meanwhile(() => host(server, ['rekey']));
    secrets.add(server.readFile('secret'));
  }
  assert.equal(secrets.size, 3);
  await order(loaded.red, `T1: attack Brigand\n${QUIET}`);
  assert.match(await says(loaded.blue, ['report']),
    /referee changed its key.*2 salvos!.*Still here/);
  await answer(stepping.red);
  await playTurn(stepping.blue, stepping.red);
  await order(open.blue, QUIET);
  assert.equal(shipIn(await open.red.json(['report']), 'Valiant').speed,
    picket().seats[0].ships[0].speed + 2);
  await order(alone.red, QUIET);
  await until(() => statusOf(alone.red), ({ turn }) => turn === 2);
  for (const { game, red } of [loaded, stepping, open, alone]) {
    await rule(server, game, { ruling: 'end' });
    assert.ok((await auditOf(red)).complete);
  }
  assert.doesNotMatch(server.log, /damaged|cannot go on/);
});

serverTest('a change of key that was cut short can be finished', async (server) => {
  const { red } = await seatPeople(server);
  const [secret, next] = ['secret', 'secret.next'].map((name) => join(server.data, name));
  await server.meanwhile(async () => {
    const old = readFileSync(secret);
    await host(server, ['rekey']);
    copyFileSync(secret, next);
    writeFileSync(secret, old);
    assert.match((await sealed(server.words, { status: 1 })).stderr,
      /finish it with: sealed rekey/);
    await host(server, ['rekey']);
  });
  assert.equal((await auditOf(red)).news.length, 1);
});

serverTest('an old key cannot take a game back', async (server) => {
  const { game, red } = await seatPeople(server);
  const file = await backUp(server);
  const old = server.readFile('secret');
  await server.meanwhile(() => host(server, ['rekey']));
  assert.equal(readEntries((await auditOf(red)).ledger).at(-2).type, 'rekeyed');
  await server.meanwhile(async () => {
    rmSync(join(server.data, 'sealed.db'));
    writeFileSync(join(server.data, 'secret'), old);
    await host(server, ['restore', file]);
  });
  assert.match(await says(red, ['report'], { status: 1 }), /the host needs a later one/);
  await gm(server, [game, 'resume']);
  assert.match(await says(red, ['report'], { status: 1 }), /a key that the referee has given up/);
});
