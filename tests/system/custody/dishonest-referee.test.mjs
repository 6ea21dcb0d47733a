// A referee that cheats. It has the server's secret, and shows red and red's custodian whatever
// ledger it likes. False facts, and a look-alike game shown to a player, are in lying-server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Player } from '../stranger/client.mjs';
import { joinLines, readEntries, splitLines } from '../stranger/ledger.mjs';
import { keysFromSeed, statement } from '../stranger/primitives.mjs';
import { answer, clientFor, joinWith, keyholderGame, order, PLOT } from '../support/custody.mjs';
import { alterLedger, lastOfType, randomHash } from '../support/forgery.mjs';
import { createGame, picket, startGame } from '../support/games.mjs';
import { newPerson, sealed } from '../support/program.mjs';
import { withProxy } from '../support/proxy.mjs';
import { serverTest } from '../support/server.mjs';
import { QUIET, rule } from '../support/table.mjs';

async function seatRed(server, proxy, custody, options) {
  if (custody === 'keyholder') return keyholderGame(server, { route: proxy.link, options });
  const links = await createGame(server, { scenario: picket(2), options });
  const red = await joinWith(proxy.link(links.invites.red), custody);
  return { links, red, friend: red };
}

class Cheat {
  constructor(server, proxy, table) {
    Object.assign(this, { server, proxy, ...table });
  }

  /** The real ledger, altered and signed again. */
  async forge(alter) {
    return alterLedger(this.server.refereeKeys, await this.blue.read('/ledger'), (entries) => {
      const { time } = entries.at(-1);
      alter(entries, (type, fields) => entries.push({ type, epoch: 0, time, ...fields }));
    });
  }

  /** From now on, whoever comes through the proxy is shown this ledger. */
  show(ledger) {
    this.proxy.rewrite = (method, path, text) => path.includes('/ledger')
      ? joinLines(splitLines(ledger).slice(path.split('from=')[1] ?? 0))
      : text;
  }

  relent() {
    this.proxy.rewrite = (method, path, text) => text;
  }

  countPosts(route) {
    return this.proxy.seen.filter((line) => line.startsWith('POST') && line.endsWith(route)).length;
  }

  /** The signed header of what red has stored. */
  async redHeader() {
    return (await (await clientFor(this.server, this.red)).storedEnvelope()).header;
  }

  /** Red's custodian is shown the ledger, and must refuse it and release nothing. */
  async assertRefused(ledger, message) {
    const before = this.countPosts('/releases');
    this.show(ledger);
    assert.match((await answer(this.friend, { status: 1 })).stderr, message);
    assert.equal(this.countPosts('/releases'), before);
  }

  async assertAuditFails(ledger, message) {
    const { stderr } = await this.red.run(['verify', '-'], { input: ledger, status: 1 });
    assert.match(stderr, message);
  }
}

function cheatTest(name, custodies, body, options) {
  for (const custody of custodies) {
    serverTest(`${name} (${custody})`, (server) => withProxy(server, async (proxy) => {
      const table = await seatRed(server, proxy, custody, options);
      table.blue = await new Player(server, table.links.invites.blue).join();
      await body(new Cheat(server, proxy, table));
    }));
  }
}

const EVERY = ['table', 'self', 'keyholder'];
const PLOT_PLACE = { turn: 1, rank: 0 };

async function playPlot({ red, blue, friend }) {
  await order(red, PLOT);
  await blue.order();
  await answer(friend);
}

cheatTest('it cannot have a key before the window closes', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  const headers = [await cheat.redHeader()];
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('closed', { ...PLOT_PLACE, headers })), /before every seat that is due is ready/);
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('called', { parts: [{ seat: 'red', name: 'open' }] })), /cannot come at this point/);
});

cheatTest('it cannot have a hidden load before defences are in', EVERY, async (cheat) => {
  const parts = [{ seat: 'red', name: 'load' }];
  await playPlot(cheat);
  await order(cheat.red, 'T1: attack Brigand');
  await answer(cheat.friend);
  assert.equal((await cheat.blue.read('')).window, 'defend');
  await cheat.assertRefused(await cheat.forge((entries, add) => add('called', { parts })),
    /cannot come at this point/);
  await cheat.assertRefused(await cheat.forge((entries, add) => {
    add('closed', { turn: 1, rank: entries.at(-1).rank, headers: [] });
  }), /before every seat that is due is ready/);
  // Nor in place of opening the window at all.
  await cheat.assertAuditFails(await cheat.forge((entries, add) => {
    entries.pop();
    add('called', { parts });
  }), /no such part may be opened now/);
});

const FALSE_WINDOWS = {
  "with a hidden load at the plot's rank": ({ parts }) =>
    parts.find(({ name }) => name === 'load').rank = PLOT_PLACE.rank,
  'from which it has left the other seat out': (opened) => opened.due = ['red'],
};

for (const [name, alter] of Object.entries(FALSE_WINDOWS)) {
  cheatTest(`it gets no orders for a window ${name}`, ['table', 'self'], async (cheat) => {
    await order(cheat.red, QUIET);
    await cheat.blue.order({ open: QUIET });
    // Red's release opens the next window, which is altered before red first sees it.
    const before = splitLines(await cheat.blue.read('/ledger'));
    cheat.proxy.rewrite = (method, path, text) => {
      if (!path.includes('/ledger')) return text;
      const from = Number(path.split('from=')[1]);
      before.splice(from, Infinity, ...splitLines(text));
      const forged = alterLedger(cheat.server.refereeKeys, joinLines(before), (entries) =>
        entries.filter(({ type, turn }) => type === 'opened' && turn === 2).forEach(alter));
      return joinLines(splitLines(forged).slice(from));
    };
    const sent = cheat.countPosts('/orders');
    assert.match((await order(cheat.red, PLOT, { status: 1 })).stderr, /rules do not call for/);
    assert.equal(cheat.countPosts('/orders'), sent);
  });
}

cheatTest('it cannot close on a draft', EVERY, async (cheat) => {
  await cheat.red.run(['order', '-', '--draft'], { input: PLOT });
  const headers = [await cheat.redHeader(), (await cheat.blue.seal({})).header];
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('closed', { ...PLOT_PLACE, headers })), /closed on a draft/);
});

cheatTest('it cannot have a dice share before it gives its own', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  await cheat.blue.order();
  await cheat.assertRefused(await cheat.forge((entries) => entries.pop()),
    /has not yet released its own share/);
});

cheatTest('it cannot give deadlines to a game that has none', EVERY, async (cheat) => {
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('ruling', { ruling: 'start', deadline: '2999-01-01T00:00:00Z', reason: '' })),
  /started without deadlines/);
});

cheatTest('it cannot close a paused window', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  const headers = [await cheat.redHeader(), (await cheat.blue.seal({})).header];
  await cheat.assertRefused(await cheat.forge((entries, add) => {
    add('ruling', { ruling: 'pause', deadline: null, reason: '' });
    add('closed', { ...PLOT_PLACE, headers });
  }), /while the game is paused/);
});

cheatTest('it cannot bring a deadline forward', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  const closed = { ...PLOT_PLACE, headers: [await cheat.redHeader()] };
  const { deadline } = await cheat.blue.read('');
  await cheat.assertRefused(await cheat.forge((entries, add) => add('closed', closed)),
    /before every seat that is due is ready/);
  const sooner = new Date(Date.parse(deadline) - 1000).toISOString().replace('.000', '');
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('ruling', { ruling: 'extend', deadline: sooner, reason: '' })), /only be put later/);
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('closed', { ...closed, time: deadline })), /has not come by this device's clock/);
}, { deadline: '1 day' });

cheatTest('it cannot say that orders with a receipt never came', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  const ledger = await cheat.forge((entries, add) => {
    const backdated = { time: '2020-01-01T00:00:00Z', reason: '' };
    add('ruling', { ...backdated, ruling: 'pause', deadline: null });
    add('ruling', { ...backdated, ruling: 'resume', deadline: '2020-01-02T00:00:00Z' });
    add('closed', { ...PLOT_PLACE, headers: [] });
  });
  await cheat.assertAuditFails(ledger, /acknowledged revision 1 of red's orders/);
  if (cheat.friend === cheat.red) await cheat.assertRefused(ledger, /though it gave a receipt/);
}, { deadline: '1 day' });

cheatTest('closing on an older revision is refused or found out', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  const headers = [await cheat.redHeader(), (await cheat.blue.seal({})).header];
  await order(cheat.red, 'Valiant: +1');
  const ledger = await cheat.forge((entries, add) => add('closed', { ...PLOT_PLACE, headers }));
  await cheat.assertAuditFails(ledger, /acknowledged revision 2 of red's orders/);
  // A keyholder never sees the receipts.
  if (cheat.friend === cheat.red) await cheat.assertRefused(ledger, /receipt for revision 2/);
});

cheatTest('it cannot have later orders numbered lower', ['table', 'self'], async (cheat) => {
  await order(cheat.red, PLOT);
  await order(cheat.red, PLOT);
  cheat.proxy.rewrite = (method, path, text) =>
    method === 'GET' && path.endsWith('/orders') ? '{"envelope":null}' : text;
  assert.match((await order(cheat.red, 'Valiant: +1')).stdout, /revision 3/);
});

cheatTest('a second history stops the custodian, which keeps the proof', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  const otherPlot = await cheat.blue.seal({ open: 'Brigand: +1' });
  const headers = [await cheat.redHeader(), otherPlot.header];
  const second = await cheat.forge((entries, add) => add('closed', { ...PLOT_PLACE, headers }));
  await cheat.blue.order();
  await answer(cheat.friend);
  await cheat.assertRefused(second, /signed two histories/);

  const path = join(cheat.friend.home, 'custody', cheat.links.game, 'fork.jsonl');
  const [one, other] = readEntries(readFileSync(path, 'utf8'));
  assert.ok(one.height === other.height && one.hash !== other.hash);
  cheat.relent();
  assert.match((await answer(cheat.friend, { status: 1 })).stderr, /signed two histories/);
});

cheatTest('a look-alike game is not taken for the real one', ['keyholder'], async (cheat) => {
  const twin = await startGame(cheat.server, { scenario: picket(2) });
  await cheat.assertRefused(await twin.red.read('/ledger'), /cannot be trusted/);
});

cheatTest('an undeclared rollback is noticed', EVERY, async (cheat) => {
  const before = await cheat.blue.read('/ledger');
  await playPlot(cheat);
  await cheat.red.run(['report']);
  await cheat.assertRefused(before, /stops short of the one seen before/);
  assert.match((await cheat.red.run(['report'], { status: 1 })).stderr, /stops short/);
});

cheatTest('it cannot choose, reuse or drop a dice share', ['table', 'keyholder'], async (cheat) => {
  await playPlot(cheat);
  await order(cheat.red, 'T1: attack Brigand');
  await answer(cheat.friend);
  const lies = [
    (shares) => [shares[0], randomHash()],
    (shares) => [randomHash(), shares[1]],
    (shares, earlier) => [shares[0], earlier[1]],
    (shares) => [shares[0]],
  ];
  for (const lie of lies) {
    await cheat.assertAuditFails(await cheat.forge((entries) => {
      const [, earlier, later] = entries.filter(({ type }) => type === 'resolved');
      later.shares = lie(later.shares, earlier.shares);
      entries.splice(entries.indexOf(later) + 1);
    }), /shares/);
  }
});

cheatTest('it cannot pretend that a release never came', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  await cheat.blue.order();
  cheat.show(await cheat.blue.read('/ledger'));
  assert.match((await answer(cheat.friend, { status: 1 })).stderr, /does not show it/);
  // Nor can it play on without.
  await cheat.assertAuditFails(await cheat.forge((entries) => {
    entries.splice(entries.indexOf(lastOfType(entries, 'released')), 1);
  }), /resolved before every custodian has released/);
});

cheatTest("it cannot swap a seat's key or custodian", EVERY, async (cheat) => {
  const impostor = keysFromSeed();
  const fields = { game: cheat.links.game, seat: 'red', keys: impostor.public, custody: 'referee' };
  for (const change of [undefined, 1]) {
    const claim = statement(impostor, 'claim', { ...fields, change });
    await cheat.assertRefused(await cheat.forge((entries, add) =>
      add('seated', { seat: 'red', player: 'person', claim })), /red is seated twice/);
  }
  cheat.relent();
  const first = readEntries(await cheat.blue.read('/ledger')).find(({ seat }) => seat === 'red');
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('seated', { seat: 'red', player: 'person', claim: first.claim })), /out of its turn/);
});

cheatTest('it cannot backdate a window, to close it before its time', EVERY, async (cheat) => {
  await playPlot(cheat);
  await cheat.assertRefused(await cheat.forge((entries, add) => {
    const { turn, rank } = entries.at(-1);
    const backdated = { time: '2020-01-01T00:00:00Z', reason: '' };
    add('ruling', { ...backdated, ruling: 'pause', deadline: null });
    add('ruling', { ...backdated, ruling: 'resume', deadline: '2020-01-02T00:00:00Z' });
    add('closed', { turn, rank, headers: [] });
  }), /sooner than the game's schedule allows/);
}, { deadline: '1 day' });

/** The plot's step as if red's custodian had let its deadline pass. */
function dropRelease(entries) {
  entries.splice(entries.indexOf(lastOfType(entries, 'released')), 1);
  const resolved = lastOfType(entries, 'resolved');
  resolved.shares.pop();
  resolved.time = lastOfType(entries, 'closed').deadline;
  entries.at(-1).deadline = null;
}

cheatTest('a release that it drops is flagged and marked', EVERY, async (cheat) => {
  await order(cheat.red, PLOT);
  await cheat.blue.order();
  cheat.proxy.rewrite = (method, path, text) => {
    if (!path.includes('/ledger') || !cheat.proxy.seen.at(-2).endsWith('/releases')) return text;
    const whole = cheat.before + joinLines(splitLines(text).slice(1));
    cheat.after = alterLedger(cheat.server.refereeKeys, whole, dropRelease);
    return joinLines(splitLines(cheat.after).slice(path.split('from=')[1]));
  };
  cheat.before = await cheat.blue.read('/ledger');
  assert.match((await answer(cheat.friend, { status: 1 })).stderr, /host may have seen the result/);
  await cheat.assertRefused(cheat.after, /gave up on a custodian.*has not come/);
  const audit = await cheat.red.json(['verify', '-'], { input: cheat.after });
  assert.deepEqual([audit.short_steps, audit.safe_steps], [[1], 0]);

  // Nor can it then bring back a commitment whose share it has seen.
  const isCommitment = ({ type }) => type === 'committed' || type === 'table';
  await cheat.assertAuditFails(alterLedger(cheat.server.refereeKeys, cheat.after, (entries) =>
    entries.push(entries.findLast(isCommitment))), /an earlier chain of shares|has moved on since/);
}, { 'key-deadline': '1 day' });

cheatTest('it cannot resign for a seat, or hand it to a bot', ['keyholder'], async (cheat) => {
  const { hash: opened } = await cheat.blue.window();
  const request = statement(cheat.server.refereeKeys, 'request',
    { game: cheat.links.game, epoch: 0, opened, seat: 'red', counter: 1, request: 'resign' });
  const { request: offer } = await cheat.blue.ask('draw');
  for (const [type, fields, message] of [
    ['status', { seat: 'red', status: 'resign', request }, /not signed by the key/],
    ['status', { seat: 'blue', status: 'resign', request: offer }, /request: /],
    ['status', { seat: 'red', status: 'stand-in' }, /missed two windows running/],
    ['ended', { winners: ['blue'], result: '' }, /cannot come at this point/],
  ]) await cheat.assertRefused(await cheat.forge((entries, add) => add(type, fields)), message);
});

cheatTest('it cannot play on from a rollback without consent', EVERY, async (cheat) => {
  await playPlot(cheat);
  await cheat.assertAuditFails(await cheat.forge((entries, add) =>
    add('ruling', { ruling: 'rollback', epoch: 1, step: 1, reason: '' })), /still outstanding/);
  await rule(cheat.server, cheat.links.game, { ruling: 'rollback', turn: 1 });
  await answer(cheat.friend);
  await order(cheat.red, PLOT);
  const headers = [await cheat.redHeader(), (await cheat.blue.seal({})).header];
  await cheat.assertRefused(await cheat.forge((entries, add) =>
    add('closed', { ...PLOT_PLACE, epoch: 1, headers })), /while the game is paused/);
});

serverTest("another seat cannot give red's keyholder a false box key", async (server) => {
  const { invites } = await createGame(server);
  const friend = newPerson();
  const key = (await friend.json(['keyholder', 'add', invites.red])).key;
  const signing = Buffer.from(key.slice(4), 'base64url').subarray(0, 32).toString('base64url');
  const blue = new Player(server, invites.blue);
  const keyholder = { signing, box: server.refereeKeys.public.box };
  await blue.join({ custody: 'keyholder', keyholder });
  const red = await joinWith(invites.red, key);
  await answer(friend);
  await order(red, PLOT);
  await blue.order({}, { custodian: keyholder });
  await answer(friend);
  const entries = await blue.entries();
  const { parts } = JSON.parse(lastOfType(entries, 'released').release.text);
  assert.deepEqual(parts, [{ seat: 'red', name: 'open' }]);
  await sealed(['verify', '-'], { input: await blue.read('/ledger') });
});
