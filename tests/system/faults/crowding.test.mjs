// Slow, idle and flooding clients, against the release build under a cap on memory. All come from
// one address, as they would through a proxy. `make crashes` runs them at the default limit.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { catchUp, playWindow, sealFor } from '../../bench/load.mjs';
import { accepted } from '../stranger/client.mjs';
import { picket, playOn, startGame } from '../support/games.mjs';
import { startWaiting } from '../support/http.mjs';
import { RELEASE, Run } from '../support/program.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { Server } from '../support/server.mjs';
import { farPicket, QUIET, until } from '../support/table.mjs';

const KIB = 1024;
const MIB = KIB * KIB;
const CONNECTIONS = Number(process.env.CONNECTIONS ?? 200);
// It counts each thread's whole stack and each connection's whole buffer, used or not.
const CAP = `--data=${224 * MIB + 40 * KIB * CONNECTIONS}`;

class CappedServer extends Server {
  sockets = [];

  get words() {
    return [CAP, `--stack=${8 * MIB}`, RELEASE, ...super.words];
  }

  /** A connection that sends `text`, and reads nothing unless it is asked to. */
  async hold(...texts) {
    const socket = connect(new URL(this.address).port, '127.0.0.1').on('error', () => {});
    this.sockets.push(socket);
    await once(socket, 'connect');
    for (const text of texts) await new Promise((resolve) => socket.write(text, resolve));
    return socket;
  }

  async holdMany(count, textOf) {
    const sockets = [];
    for (let each = 0; each < count; each++) sockets.push(await this.hold(textOf(each)));
    return sockets;
  }
}

/** The server must also stop cleanly, with the crowd still there. */
function crowdTest(name, body) {
  test(name, async () => {
    const flags = ['--verbose', '--limit', `connections=${CONNECTIONS}`];
    const server = new CappedServer(flags, 'prlimit');
    try {
      await server.during(body);
    } finally {
      for (const socket of server.sockets) socket.destroy();
    }
  });
}

function head({ game, token }, method, path, ...headers) {
  return [`${method} /api/v1/games/${game}${path} HTTP/1.1`, 'Host: localhost',
    `Authorization: Bearer ${token}`, ...headers, '', ''].join('\r\n');
}

function gather(socket) {
  socket.heard = '';
  return socket.on('data', (bytes) => socket.heard += bytes);
}

async function othersPlay(server) {
  const game = await startGame(server);
  const { answer } = await startWaiting(game.blue, '');
  assert.ok((await playOn(game)).result);
  accepted(await answer);
}

const SLOW_STARTS = {
  'idle connections': '',
  'connections left open after a reply': 'GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n',
  'trickled headers': 'GET /healthz HTTP/1.1\r\nX-Slow: ',
  'trickled bodies': 'POST /nowhere HTTP/1.1\r\nHost: localhost\r\nContent-Length: 8000\r\n\r\n',
};

for (const [name, start] of Object.entries(SLOW_STARTS)) {
  crowdTest(`${name}, past the limit, keep nobody out`, async (server) => {
    const { red, blue } = await startGame(server);
    const { answer } = await startWaiting(red, '');
    const crowd = (await server.holdMany(1.5 * CONNECTIONS, () => start)).map(gather);
    const trickle = () => name.startsWith('trickled') && crowd.forEach((each) => each.write('x'));
    const trickling = setInterval(trickle, 500);
    await othersPlay(server).finally(() => clearInterval(trickling));
    // The oldest made room, so it was not a timeout that let the others in.
    await until(() => crowd[0].destroyed, Boolean);
    assert.ok(!crowd.at(-1).destroyed);
    await blue.order();
    accepted(await answer);
  });
}

crowdTest('one seat cannot fill the server with waiting requests', async (server) => {
  const { red, blue } = await startGame(server);
  const { tag } = await red.get('/view');
  const wait = head(red, 'GET', '/view?wait=60', `If-None-Match: ${tag}`);
  const crowd = (await server.holdMany(CONNECTIONS, () => wait)).map(gather);
  const countOf = (pattern) => crowd.filter(({ heard }) => pattern.test(heard)).length;
  await until(() => countOf(/^HTTP\/1.1 503[^]*limit \\"connections/),
    (count) => count === CONNECTIONS / 2);
  await othersPlay(server);
  assert.equal((await blue.order()).seat, 'blue');
  await server.stop();
  await until(() => countOf(/^HTTP\/1.1 304/), (count) => count === CONNECTIONS / 2);
});

crowdTest('a crowd that wakes at once is all served', async (server) => {
  const game = await startGame(server);
  const { tag } = await game.spectator.get('');
  const wait = head(game.spectator, 'GET', '?wait=60', `If-None-Match: ${tag}`);
  const crowd = (await server.holdMany(0.4 * CONNECTIONS, () => wait)).map(gather);
  await game.red.order();
  await until(() => crowd.every(({ heard }) => heard), Boolean);
  for (const { heard } of crowd) assert.match(heard, /^HTTP\/1.1 200/);
});

crowdTest('large bodies, never finished, do not use up the memory', async (server) => {
  const body = Buffer.alloc(4 * MIB - 1, ' ');
  const upload = (player) =>
    server.hold(head(player, 'POST', '/ledger', `Content-Length: ${4 * MIB}`), body);
  for (let games = 0; games < 10; games++) {
    for (const player of (await startGame(server)).players) {
      await upload(player);
      await upload(player);
    }
  }
  await othersPlay(server);
  const { red } = await startGame(server);
  assert.equal((await red.order({ open: '#'.repeat(60 * KIB) })).revision, 1);
});

crowdTest('a seat sends two large bodies at a time', async (server) => {
  const { red, blue } = await startGame(server);
  const large = { open: '#'.repeat(60 * KIB) };
  const envelope = await red.seal(large);
  await server.holdMany(2, () =>
    head(red, 'POST', '/orders', `Content-Length: ${80 * KIB}`) + ' '.repeat(40 * KIB));
  await blue.order(large);
  assertRefusal(await red.postEnvelope(envelope), 'too-fast');
});

crowdTest('a body that would be huge once parsed is refused unparsed', async (server) => {
  const { red } = await startGame(server);
  const reply = await red.request('POST', '/ledger', { raw: `{"lines":[${'{},'.repeat(MIB)}{}]}` });
  assertRefusal(reply, 'bad-input');
  assert.match(reply.json.message, /more values/);
});

/** A finished game, whose ledger is too long for the sockets' own buffers. */
async function longGame(server) {
  const long = await startGame(server, { scenario: farPicket(30) });
  const open = `${QUIET}\n${'#'.repeat(63 * KIB)}`;
  while (!(await long.red.read('')).result) {
    await playWindow(long.players, { plot: open });
  }
  return long;
}

crowdTest('costly reads that are never read hold up nobody else', async (server) => {
  const long = await longGame(server);
  const game = await startGame(server);
  const reads = 80;
  // All are waiting when it looks, with the cheap one last.
  server.run.child.kill('SIGSTOP');
  await server.holdMany(reads, (from) => head(long.red, 'GET', `/ledger?from=${from}`));
  await server.hold(head(game.red, 'GET', '/report'));
  const before = server.log.length;
  server.run.child.kill('SIGCONT');

  const answered = await until(() => server.log.slice(before).match(/ledger|report/g) ?? [],
    ({ length }) => length === reads + 1);
  assert.ok(answered.indexOf('report') < reads - 10, `${answered.indexOf('report')} went first`);
  assert.ok((await long.blue.read('/ledger')).length > 4 * MIB);
  await othersPlay(server);
});

crowdTest('each default limit gives its refusal', async (server) => {
  const names = (reply, limit) => assert.match(reply.json.message, new RegExp(`"${limit}"`));
  const [ship] = picket().seats[0].ships;
  const fleet = (name, count) => ({
    name,
    ships: Array.from({ length: count }, (_, each) => ({ ...ship, name: `${name} ${each}` })),
  });
  const create = (changes) => server.create({ scenario: { ...picket(), ...changes } });
  names(await create({ description: 'x'.repeat(MIB) }), 'scenario');
  names(await create({ seats: [fleet('red', 250), fleet('blue', 251)] }), 'ships');
  names(await create({ seats: [...'abcdefghijklmnopq'].map((name) => fleet(name, 1)) }), 'seats');

  const { red } = await startGame(server);
  names(await red.postEnvelope(await red.seal({ open: '#'.repeat(66 * KIB) })), 'orders');
  await catchUp(red);
  for (let sent = 0; sent < 200; sent++) await red.send(sealFor(red, {}, false));
  names(await red.postEnvelope(await red.seal({}, { ready: false })), 'revisions');

  const deliver = new Run('prlimit', [CAP, RELEASE, 'mail', 'deliver', '--data', server.data],
    { input: Buffer.alloc(10 * MIB + 1, 'x') });
  assert.match((await deliver.exits(65)).stderr, /"mail"/);

  const chat = `${head(red, 'POST', '/chat', 'Content-Length: 2')}{}`;
  const flood = gather(await server.hold(chat.repeat(2000)));
  await until(() => /429[^]*limit \\"rate/.test(flood.heard), Boolean);
  await othersPlay(server);
});
