// People at their own terminals, playing through the command line.
import assert from 'node:assert/strict';
import { Player } from '../stranger/client.mjs';
import { splitLines } from '../stranger/ledger.mjs';
import { isAwaited, picket, shipIn } from '../support/games.mjs';
import { newFile, newPerson, PROGRAM, Run, sealed, sealedJson } from '../support/program.mjs';
import { withProxy } from '../support/proxy.mjs';
import { serverTest } from '../support/server.mjs';

const PLOT = 'Valiant: +2\nValiant: transmit MT1 salvo 2 to 0,21\n';

function hostGame(server, flags = [], scenario = picket()) {
  return sealedJson(['new', '-', '--data', server.data, ...flags],
    { input: JSON.stringify(scenario) });
}

async function joinAs(link) {
  const person = newPerson();
  await person.run(['join', link]);
  return person;
}

async function seatPeople(server) {
  const links = await hostGame(server);
  return { links, red: await joinAs(links.invites.red), blue: await joinAs(links.invites.blue) };
}

const order = (person, input, options) => person.run(['order', '-'], { input, ...options });

/** Sends each window's template back as it came, until the game is over. */
async function playTemplates(people) {
  for (;;) {
    for (const person of people) {
      const [status] = await person.json(['status']);
      if (status.result) return;
      if (!isAwaited(status, status.seat)) continue;
      await order(person, (await person.run(['orders', '--template'])).stdout);
    }
  }
}

serverTest('two people finish a battle, and audit it with the server gone', async (server) => {
  const { links, red, blue } = await seatPeople(server);
  assert.match((await red.run(['report'])).stdout, /Valiant/);
  await red.run(['order', newFile(PLOT)]);
  await order(blue, 'Corsair: S1');
  await order(red, 'T1: attack Brigand');
  assert.equal((await blue.json(['report'])).counters[0].target, 'Brigand');
  await order(blue, 'Brigand: defend T1 with PDS1 PDS2');
  await playTemplates([red, blue]);

  const view = await blue.json(['report']);
  assert.equal(shipIn(view, 'Corsair').course, 7);
  assert.equal(view.events.find(({ type }) => type === 'reveal').load, 'salvo');
  assert.equal(shipIn(view, 'Valiant').speed, 6);
  assert.equal(shipIn(await blue.json(['report', '--turn', '0']), 'Valiant').speed, 4);
  const { stdout: briefing } = await blue.run(['report', '--turn', '0']);
  assert.match(briefing, /As things stood then: Turn 1/);
  assert.doesNotMatch(briefing, /Your orders/);
  await blue.run(['report', '--turn', '9'], { status: 1 });
  await order(red, PLOT, { status: 1 });

  const ledger = (await red.run(['export'])).stdout;
  const receipts = (await red.run(['export', '--receipts'])).stdout;
  await server.stop();
  assert.equal((await blue.run(['export'])).stdout, ledger);
  const audit = await red.json(['verify', newFile(ledger)]);
  assert.deepEqual(
    [audit.game, audit.complete, audit.custody, audit.receipts, audit.winners],
    [links.game, true, { red: 'table', blue: 'table' }, splitLines(receipts).length,
      view.result.winners]);
  assert.ok(audit.receipts >= 2);
  assert.equal(audit.verdict, 'Nobody could read your orders early or fix the dice.');
  assert.deepEqual(
    await sealedJson(['verify', '-', '--receipts', newFile(receipts)], { input: ledger }),
    { ...audit, verdict: "Nobody could read anyone's orders early or fix the dice." });
});

serverTest('check sends nothing, and a draft keeps the window open', async (server) => {
  const { red, blue } = await seatPeople(server);
  const checked = await red.json(['check', '-'], { input: PLOT });
  assert.deepEqual(checked.faults, []);
  assert.equal((await red.json(['orders'])).revision, 0);

  await red.run(['order', '-', '--draft'], { input: PLOT });
  await order(blue, '');
  const stored = await red.json(['orders']);
  assert.deepEqual([stored.window, stored.revision, stored.ready, stored.orders],
    ['plot', 1, false, checked.orders]);

  await order(red, (await red.run(['orders'])).stdout);
  assert.equal((await red.json(['status']))[0].window, 'allocate');
});

serverTest('a bad line is named and kept in a draft, and earlier orders stand', async (server) => {
  const { blue } = await seatPeople(server);
  await order(blue, 'Brigand: +2');
  const input = 'Corsair: S1\nBrigund: +1\n';
  const { faults } = await blue.json(['check', '-'], { input, status: 1 });
  assert.deepEqual(faults.map(({ line }) => line), [2]);
  assert.match((await order(blue, input, { status: 1 })).stderr, /line 2.*Brigand/);

  const stored = await blue.json(['orders']);
  assert.equal(stored.ready, false);
  assert.match(stored.orders, /Brigand: \+2/);
  assert.match(stored.orders, /Corsair: S1/);
  assert.match(stored.notes, /Brigund: \+1/);
});

serverTest('orders headed for a window that has passed are refused', async (server) => {
  const { red, blue } = await seatPeople(server);
  await order(red, `[1 plot red]\n${PLOT}`);
  await order(blue, '');
  await order(red, '[1 plot red]\n', { status: 1 });
  assert.equal((await red.json(['orders'])).revision, 0);
  await order(red, '[1 allocate red]\n');
});

serverTest('report --wait returns when orders are wanted, and does not poll', async (server) => {
  const { invites } = await hostGame(server);
  const blue = await new Player(server, invites.blue).join();
  await withProxy(server, async (proxy) => {
    const red = await joinAs(proxy.link(invites.red));
    await order(red, PLOT);
    proxy.seen = [];
    const waiting = new Run(PROGRAM, ['report', '--wait', '--json'], { home: red.home });
    await proxy.sees(/wait=/);
    await blue.order();
    assert.equal(JSON.parse((await waiting.exits(0)).stdout).window, 'allocate');
    assert.equal(proxy.seen.filter((line) => line.includes('wait=')).length, 1);
  });
});

serverTest('one person finishes a game against a bot', async (server) => {
  const { invites } = await hostGame(server, ['--bot', 'blue'], picket(2));
  assert.deepEqual(Object.keys(invites), ['red']);
  const red = await joinAs(invites.red);
  await playTemplates([red]);
  const input = (await red.run(['export'])).stdout;
  assert.ok((await red.json(['verify', '-'], { input })).complete);
});

serverTest('status lists every game, with those that wait for the player first', async (server) => {
  const [first, second] = [await hostGame(server), await hostGame(server)];
  const person = await joinAs(first.invites.red);
  await person.run(['join', second.invites.blue]);
  await person.run(['order', '-', '--game', first.game.slice(0, 8)], { input: PLOT });
  assert.deepEqual(
    (await person.json(['status'])).map(({ game, seat, ready, current }) =>
      [game, seat, ready, current]),
    [[second.game, 'blue', false, true], [first.game, 'red', true, false]]);
  await server.stop();
  await person.run(['status'], { status: 1 });
});

serverTest('a spectator reads reports, but gives no orders', async (server) => {
  const spectator = await joinAs((await hostGame(server)).watch);
  assert.equal((await spectator.json(['report'])).seat, null);
  await order(spectator, PLOT, { status: 1 });
});

serverTest('a link that is spent, cut short or altered seats nobody', async (server) => {
  const { invites } = await hostGame(server);
  const red = await joinAs(invites.red);
  await red.run(['join', invites.red]);
  const latecomer = newPerson();
  for (const link of [invites.red, invites.blue.split('#')[0], `${invites.blue}x`, 'nonsense']) {
    await latecomer.run(['join', link], { status: 1 });
  }
  assert.deepEqual(await latecomer.json(['status']), []);
});

serverTest('new refuses an unknown scenario, seat or option, with a hint', async (server) => {
  const refusal = async (...words) =>
    (await sealed(['new', ...words, '--data', server.data], { status: 1 })).stderr;
  assert.match(await refusal('first-wach'), /first-watch/);
  assert.match(await refusal('first-watch', '--bot', 'bleu'), /blue/);
  assert.match(await refusal('first-watch', '--option', 'spectator=none'), /spectators/);
  await server.kill();
  assert.match(await refusal('first-watch'), /sealed serve/);
});
