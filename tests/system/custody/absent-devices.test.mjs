// Devices that are silent, lost or out of date, and seats that change hands, under table custody.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { readEntries } from '../stranger/ledger.mjs';
import { joinWith, order, PLOT, statusOf } from '../support/custody.mjs';
import { lastOfType } from '../support/forgery.mjs';
import { picket } from '../support/games.mjs';
import { newFolder, newPerson } from '../support/program.mjs';
import { serverTest, timedTest } from '../support/server.mjs';
import {
  auditOf, host, passDeadline, playTurn, QUIET, rule, says, seatPeople, spectate, threeSeats,
} from '../support/table.mjs';

const AGAINST_HOST = { 'host-seat': 'blue' };

/** The seats to which the newest table key was copied. */
async function holdersOfNewestKey(person) {
  const entries = readEntries((await person.run(['export'])).stdout);
  const { keys, copies } = JSON.parse(lastOfType(entries, 'table').key.text);
  return copies.filter(({ key }) => key === keys.signing).map(({ seat }) => seat);
}

async function replace(server, game, seat) {
  return joinWith((await rule(server, game, { ruling: 'replace', seat })).json.invites[seat]);
}

timedTest('play goes on without a silent device, and everyone is told whose it was',
  async (server) => {
    const { game, links, red, blue } = await seatPeople(server,
      { options: { ...AGAINST_HOST, 'key-deadline': '10 minutes' } });
    await playTurn(red, blue);
    assert.ok((await passDeadline(server, await spectate(server, links))).window);
    for (const person of [blue, red]) {
      assert.match(await says(person, ['report']),
        /red's orders were void, since the server had no answer from red's device/);
    }
    // Red's look has made a new key, so the next step is safe again.
    await playTurn(blue, red);
    await rule(server, game, { ruling: 'end' });
    const audit = await auditOf(red);
    assert.deepEqual([audit.short_steps, audit.void_parts], [[1], 1]);
    assert.ok(audit.safe_steps > 0);
    assert.doesNotMatch(audit.verdict, /Nobody/);
  });

serverTest("a recovery code on a new device opens the lost one's orders", async (server) => {
  const { red, blue } = await seatPeople(server, { options: AGAINST_HOST });
  const { code } = await red.json(['recovery']);
  await playTurn(red, blue);
  const phone = newPerson();
  await phone.run(['recovery', code]);
  assert.equal((await statusOf(phone)).turn, 2);
  assert.equal((await auditOf(phone)).void_parts, 0);
});

serverTest('with no deadline, the host frees a game from a lost device by replacing its seat',
  async (server) => {
    const { game, red, blue } = await seatPeople(server, { options: AGAINST_HOST });
    await playTurn(red, blue);
    assert.match(await says(blue, ['status']), /waiting for keys from red's device/);
    const heir = await replace(server, game, 'red');
    assert.match(await says(blue, ['report']),
      /red's orders were void, since .* had left the game/);
    await playTurn(blue, heir);
    assert.ok((await auditOf(heir)).safe_steps > 0);
  });

serverTest('a device put back from an old backup catches up, and opens what waits',
  async (server) => {
    const { red, blue } = await seatPeople(server, { options: AGAINST_HOST });
    const old = newPerson();
    cpSync(red.home, old.home, { recursive: true });
    await playTurn(blue, red);
    await playTurn(red, blue);
    assert.equal((await statusOf(old)).turn, 3);
    assert.equal((await statusOf(red)).trouble, null);
  });

timedTest('a device with a slow clock says so, and another opens the window', async (server) => {
  const { links, red, blue } = await seatPeople(server,
    { scenario: threeSeats(), options: { deadline: '10 minutes' } });
  await playTurn(red, blue);
  await passDeadline(server, await spectate(server, links));
  // With no link to the test's clock it keeps the real time, which is before the deadline.
  assert.match(await says(red, ['status'], { env: { TEST_CLOCK_LINK: undefined } }),
    /waits for this device, but .* has not come by this device's clock/);
  await statusOf(blue);
  const audit = await auditOf(red);
  assert.deepEqual([audit.steps, audit.void_parts], [1, 0]);
});

serverTest("a seat's new player gets the players' key only once they all admit them",
  async (server) => {
    const { game, red, blue } = await seatPeople(server, { scenario: threeSeats() });
    const green = await replace(server, game, 'green');
    assert.match(await says(red, ['status']), /green has a new player.*sealed admit 'green'/);
    assert.deepEqual(await holdersOfNewestKey(red), ['red', 'blue']);

    await playTurn(red, blue);
    assert.match((await order(green, QUIET)).stdout, /keys from red's device or blue's/);
    assert.equal((await statusOf(blue)).turn, 2);
    await playTurn(green, red, blue);
    assert.equal((await statusOf(green)).turn, 3);

    await red.run(['admit', 'green']);
    await statusOf(red);
    assert.deepEqual(await holdersOfNewestKey(red), ['red', 'blue']);
    await blue.run(['admit', 'green']);
    await playTurn(red, blue);
    assert.deepEqual(await holdersOfNewestKey(red), ['red', 'blue', 'green']);
    assert.match((await order(green, QUIET)).stdout, /Turn 4, plot/);
    const audit = await auditOf(red);
    assert.deepEqual([audit.safe_steps, audit.void_parts], [audit.steps, 0]);
  });

serverTest('a player who resigns is left out of the next key', async (server) => {
  const { red, blue, green } = await seatPeople(server, { scenario: threeSeats() });
  await green.run(['resign']);
  await playTurn(red, blue);
  assert.deepEqual(await holdersOfNewestKey(red), ['red', 'blue']);
  const audit = await auditOf(red);
  assert.ok(audit.steps > 0 && audit.safe_steps === audit.steps);
});

serverTest('a player who was replaced and came back keeps a hidden load through a restore',
  async (server) => {
    const { game, red, blue } = await seatPeople(server, { scenario: picket(2) });
    const { invites } = (await rule(server, game, { ruling: 'replace', seat: 'red' })).json;
    await red.run(['join', invites.red]);
    await blue.run(['admit', 'red']);
    await order(red, PLOT);
    await order(blue, '');
    await order(red, 'T1: attack Brigand');
    const backup = join(newFolder(), 'backup');
    await host(server, ['backup', backup]);
    await server.meanwhile(() => host(server, ['restore', backup]));
    await rule(server, game, { ruling: 'resume' });
    for (const person of [red, blue]) await person.run(['agree']);
    await order(blue, '');
    assert.match(await says(blue, ['report']), /T1 is turned over: 2 salvos/);
  });
