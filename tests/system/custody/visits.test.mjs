// Whose visit opens a window, with everyone on the default custody. A person here is online only
// while one of their commands runs, and the commands run one at a time.
import assert from 'node:assert/strict';
import { RAID, saltMarch } from '../support/campaigns.mjs';
import { MINUTE } from '../support/clock.mjs';
import { joinWith, order, PLOT, statusOf, unattended } from '../support/custody.mjs';
import { countEntries, createGame, isAwaited, picket } from '../support/games.mjs';
import { Mailer, pipeTo } from '../support/mail.mjs';
import { newPerson, readSource } from '../support/program.mjs';
import { serverTest, serverTests, timedTest } from '../support/server.mjs';
import {
  auditOf, farPicket, passDeadline, QUIET, rule, says, seatPeople, spectate, threeSeats,
} from '../support/table.mjs';
import { withService } from '../support/webhooks.mjs';

const SAFE = 'Nobody could read your orders early or fix the dice.';

const awaitedDevices = ({ seats }) =>
  seats.filter((seat) => seat.custodian_awaited).map(({ name }) => name);

/** Ends the game, whose audit must find every order counted and every die safe. */
async function assertNothingLost(server, game, person) {
  await rule(server, game, { ruling: 'end' });
  const audit = await auditOf(person);
  assert.deepEqual([audit.verdict, audit.void_parts, audit.short_steps], [SAFE, 0, []]);
  assert.ok(audit.steps > 0 && audit.receipts > 0);
}

// Each seat sends these orders in turn, and the default ones after them.
const BATTLES = {
  'Full Thrust': [picket(2), { red: [PLOT, 'T1: attack Brigand'] }, /"type":"called"/],
  'Star Fleet Battles': [{ ...JSON.parse(readSource('examples/duel.json')), turns: 1 },
    { red: ['Pike: speed 12; arm A'], blue: ['Marten: speed 16; arm A B'] }, /"window":"plot"/],
  'a campaign': [saltMarch(2), { red: [RAID] }, /"window":"plot"/],
};

serverTests("each window opens in its last mover's visit", Object.fromEntries(
  Object.entries(BATTLES).map(([name, [scenario, script, landmark]]) => [name, async (server) => {
    const table = await seatPeople(server, { scenario });
    const viewer = await spectate(server, table.links);
    const seats = Object.keys(table.links.invites);
    for (let status = await viewer.read(''); !status.result;) {
      // The seats take turns at moving last.
      seats.reverse();
      const window = status.height;
      for (const seat of seats.filter((each) => isAwaited(status, each))) {
        await order(table[seat], script[seat]?.shift() ?? '');
      }
      status = await viewer.read('');
      assert.ok(status.height > window && (status.window || status.result), 'it waits for keys');
    }
    for (const seat of seats) {
      const audit = await auditOf(table[seat]);
      assert.deepEqual([audit.verdict, audit.safe_steps], [SAFE, audit.steps]);
      assert.match(audit.ledger, landmark);
    }
  }])));

serverTest('in a duel against the host, only the guest opens a window', async (server) => {
  const links = await createGame(server, { scenario: farPicket() });
  const host = newPerson();
  await host.run(['join', links.invites.blue, '--data', server.data]);
  const red = await joinWith(links.invites.red);
  await order(host, QUIET);
  assert.match((await order(red, QUIET)).stdout, /Turn 2, plot/);

  await order(red, QUIET);
  assert.match((await order(host, QUIET)).stdout, /waiting for keys from red's device/);
  assert.equal((await statusOf(host)).turn, 2);
  assert.equal((await statusOf(red)).turn, 3);
  await assertNothingLost(server, links.game, red);
});

serverTest('a guest who is away can leave sealed keyholder to open windows', async (server) => {
  const { game, links, red, blue } = await seatPeople(server, { options: { 'host-seat': 'blue' } });
  await order(red, QUIET);
  await unattended(red, async () => {
    await order(blue, QUIET);
    await (await spectate(server, links)).waitUntil(({ turn }) => turn === 2);
  });
  await assertNothingLost(server, game, red);
});

serverTest('a game with one person in it waits for no device', async (server) => {
  const { red } = await seatPeople(server, { bots: ['blue'] });
  await order(red, QUIET);
  await red.run(['report', '--wait']);
  const audit = await auditOf(red);
  assert.ok(audit.steps > 0);
  assert.doesNotMatch(audit.ledger, /"type":"table"/);
});

serverTest("orders from before an opponent joined need one more look of their author's",
  async (server) => {
    const { game, invites } = await createGame(server, { scenario: farPicket() });
    const red = await joinWith(invites.red);
    await order(red, QUIET);
    const blue = await joinWith(invites.blue);
    assert.match((await order(blue, QUIET)).stdout, /waiting for keys from red's device/);
    assert.equal((await statusOf(red)).turn, 2);
    await assertNothingLost(server, game, red);
  });

serverTest('that look may come before the late joiner moves', async (server) => {
  const { game, invites } = await createGame(server, { scenario: farPicket() });
  const red = await joinWith(invites.red);
  await order(red, QUIET);
  const blue = await joinWith(invites.blue);
  await statusOf(red);
  assert.match((await order(blue, QUIET)).stdout, /Turn 2, plot/);
  await assertNothingLost(server, game, red);
});

// Green is the last to move, and has no key of the players'.
const CLOSERS = {
  'the host': {
    settings: { options: { 'host-seat': 'green' } },
    close: (server, { green }) => order(green, QUIET),
  },
  'a bot': {
    close: (server, { game }) =>
      rule(server, game, { ruling: 'replace', seat: 'green', bot: true }),
  },
  'a mail seat': {
    settings: { mail: { green: 'gil@home.test' }, options: { 'mail-grace': 'none' } },
    async close(server) {
      const green = new Mailer(pipeTo(server), 'gil@home.test');
      await green.next(/an invitation to play green/);
      await green.ask('Yes please!', /welcome/);
      await green.send(QUIET);
    },
  },
  'a deadline': {
    settings: { options: { deadline: '10 minutes' } },
    close: (server, table, viewer) => passDeadline(server, viewer),
  },
};

for (const [closer, { settings, close }] of Object.entries(CLOSERS)) {
  for (const opener of ['red', 'blue']) {
    timedTest(`when ${closer} closes a window, ${opener} alone opens it`, async (server) => {
      const table = await seatPeople(server, { scenario: threeSeats(), ...settings });
      const viewer = await spectate(server, table.links);
      await order(table.red, QUIET);
      await order(table.blue, QUIET);
      await close(server, table, viewer);
      const closed = await viewer.waitUntil(({ window }) => !window);
      assert.deepEqual(awaitedDevices(closed).slice(0, 2), ['red', 'blue']);
      await statusOf(table[opener]);
      assert.ok(await countEntries(viewer, 'resolved') > 1);
      await assertNothingLost(server, table.game, table.red);
    });
  }
}

timedTest('orders sent on time outlive the first deadline for keys, which brings a reminder',
  (server) => withService(async (service) => {
    const { game, red, blue } = await seatPeople(server,
      { options: { 'host-seat': 'blue', 'deadline': '10 minutes' } });
    await service.approveAt(server);
    await red.run(['notify', service.url('/red')]);
    await order(red, QUIET);
    await order(blue, QUIET);
    await server.clock.advance(12 * MINUTE);
    await service.hears('/red', /reminder/);
    assert.match(await says(blue, ['status']), /waiting for keys from red's device/);
    assert.equal((await statusOf(red)).turn, 2);
    await assertNothingLost(server, game, red);
  }));
