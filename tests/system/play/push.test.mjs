// Web Push, to a service on loopback. tests/unit/server/push_test.c checks the list of real ones.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted, Player, Viewer } from '../stranger/client.mjs';
import { MINUTE, SECOND } from '../support/clock.mjs';
import { joinWith, keyholderGame, order } from '../support/custody.mjs';
import { createGame } from '../support/games.mjs';
import { newFolder } from '../support/program.mjs';
import { withPushService } from '../support/push.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { serverTests } from '../support/server.mjs';
import { farPicket, host, QUIET, rule, threeSeats, until } from '../support/table.mjs';
import { withService } from '../support/webhooks.mjs';

const PLOT = { open: QUIET };
const HOST_PLAYS = { options: { 'host-seat': 'red' } };

const subscribe = async (player, { subscription }) =>
  accepted(await player.post('/push', subscription)).devices;

async function seat(server, service, link, custody = 'table') {
  const player = await new Player(server, link).join({ custody });
  player.device = service.newDevice();
  await subscribe(player, player.device);
  return player;
}

/** Seats a player with a `device` at each invitation. */
async function seatAll(server, service, settings) {
  const { game, invites } = await createGame(server, { scenario: farPicket(), ...settings });
  const table = { game };
  for (const [name, link] of Object.entries(invites)) {
    table[name] = await seat(server, service, link);
  }
  return table;
}

/** The session of someone at the command line, who has joined one game. */
function sessionOf(server, game, { home }) {
  const [folder] = readdirSync(join(home, 'games'));
  const [, token] = readFileSync(join(home, 'games', folder, 'token'), 'utf8').trim().split(' ');
  return Object.assign(new Viewer(server, game), { token });
}

/** Sends orders, and leaves before releasing any keys. */
const sendAndLeave = async (player) => player.send(await player.seal(PLOT));

async function metric(server, name) {
  const token = server.readFile('host-token');
  const { text } = await server.request('GET', '/metrics', { token });
  return Number(text.match(new RegExp(`^sealed_${name} (\\d+)$`, 'm'))[1]);
}

async function doctorSays(server) {
  const { steps } = JSON.parse((await host(server, ['doctor', '--json'])).stdout);
  return steps.find(({ step }) => step === 'push').text;
}

const ruling = async (server, game, body) => accepted(await rule(server, game, body));

function withPush(body) {
  return (server) => {
    server.clock.stop();
    return withPushService(server, (service) => body(server, service));
  };
}

serverTests('when a push is sent', {
  async 'the last mover opens the window, and only the other is called at once'(server, service) {
    const { game, red, blue } = await seatAll(server, service);
    await red.order(PLOT);
    await sendAndLeave(blue);
    await server.clock.advance(10 * SECOND);
    await blue.guardian.visit();
    await server.clock.advance(MINUTE);
    assert.deepEqual([red.device.kinds, blue.device.kinds], [['move'], []]);
    const { message, headers, claims } = await red.device.next();
    assert.deepEqual(message, {
      game, seat: 'red', kind: 'move', title: farPicket().title,
      text: 'Turn 2, plot: your orders for red are wanted.',
    });
    assert.equal(headers.urgency, 'high');
    assert.equal(claims.sub, server.address.replace('http:', 'https:'));
    await server.clock.advance(4 * MINUTE);
    assert.deepEqual([red.device.kinds, blue.device.kinds], [['move'], ['move']]);
  },

  async 'the host’s last move wakes the guest’s device at once'(server, service) {
    const { red, blue } = await seatAll(server, service, HOST_PLAYS);
    await blue.order(PLOT);
    await red.order(PLOT);
    const keys = await blue.device.next();
    assert.equal(keys.message.kind, 'keys');
    assert.equal(keys.headers.urgency, 'high');
    await server.clock.catchUp();
    assert.deepEqual(red.device.kinds, []);
    await blue.guardian.visit();
    const [move, hosts] = [await blue.device.next(), await red.device.next()];
    assert.deepEqual([move.message.kind, hosts.message.kind], ['move', 'move']);
    assert.equal(move.headers.topic, keys.headers.topic);
    assert.notEqual(move.headers.topic, hosts.headers.topic);
  },

  async 'if the last mover does not release, everyone who can is woken, and reminded'(
    server, service) {
    const { red, blue } = await seatAll(server, service, { options: { deadline: '10 minutes' } });
    await red.order(PLOT);
    await sendAndLeave(blue);
    await server.clock.advance(29 * SECOND);
    assert.deepEqual([red.device.kinds, blue.device.kinds], [[], []]);
    await server.clock.advance(SECOND);
    assert.deepEqual([red.device.kinds, blue.device.kinds], [['keys'], ['keys']]);
    await server.clock.advance(10 * MINUTE);
    assert.deepEqual(red.device.kinds, ['keys', 'keys']);
    assert.match(red.device.taken[1].message.text, /^A reminder .* Deadline: /);
  },

  async 'keys that the last mover lacks are called for at once'(server, service) {
    const { invites } = await createGame(server, { scenario: farPicket() });
    const red = await seat(server, service, invites.red);
    await red.order(PLOT);
    const blue = await seat(server, service, invites.blue);
    await blue.order(PLOT);
    assert.equal((await red.device.next()).message.kind, 'keys');
  },

  async 'a seat that keeps its own keys is woken for them'(server, service) {
    const { game, invites } = await createGame(server, { scenario: farPicket() });
    const red = await joinWith(invites.red, 'self');
    const device = service.newDevice();
    await subscribe(sessionOf(server, game, red), device);
    const blue = await seat(server, service, invites.blue, 'referee');
    await order(red, QUIET);
    await blue.order(PLOT);
    assert.equal((await device.next()).message.kind, 'keys');
  },

  async 'a player is told of a keyholder who is silent'(server, service) {
    const { links, red } = await keyholderGame(server);
    const device = service.newDevice();
    await subscribe(sessionOf(server, links.game, red), device);
    const blue = await seat(server, service, links.invites.blue, 'referee');
    await order(red, QUIET);
    await blue.order(PLOT);
    await server.clock.advance(5 * MINUTE);
    assert.deepEqual(device.kinds, ['news']);
    assert.match(device.taken[0].message.text, /your keyholder has not answered/);
  },

  async 'only those who owe orders are reminded, and a deadline calls for keys'(server, service) {
    const { red, blue } = await seatAll(server, service, { options: { deadline: '4 minutes' } });
    await red.order(PLOT);
    await blue.order(PLOT, { ready: false });
    await red.order(PLOT, { ready: false });
    await red.order(PLOT);
    await server.clock.advance(3 * MINUTE + SECOND);
    assert.deepEqual([red.device.kinds, blue.device.kinds], [[], ['move']]);
    await server.clock.advanceTo((await red.read('')).deadline);
    assert.deepEqual([red.device.kinds, blue.device.kinds], [['keys'], ['move', 'keys']]);
  },

  async 'rulings and the end are news, chat is not, and then the devices go'(server, service) {
    const { game, red, blue } = await seatAll(server, service);
    accepted(await red.post('/chat', await red.ask('say', { to: [], text: 'Surrender!' })));
    await ruling(server, game, { ruling: 'pause' });
    const paused = await blue.device.next();
    assert.equal(paused.message.text, 'In turn 1 the game was paused.');
    assert.equal(paused.headers.urgency, 'normal');
    await ruling(server, game, { ruling: 'end' });
    assert.match((await blue.device.next()).message.text, /^The game is over/);
    await server.clock.catchUp();
    assert.deepEqual(blue.device.kinds, ['news', 'news']);
    assert.equal(await metric(server, 'push_devices'), 0);
    assert.equal(await subscribe(red, red.device), 0);
  },

  async 'a rollback asks for consent'(server, service) {
    const { game, red } = await seatAll(server, service);
    await ruling(server, game, { ruling: 'rollback', turn: 1 });
    await server.clock.catchUp();
    assert.deepEqual(red.device.kinds, ['move']);
    assert.match((await red.device.next()).message.text, /only if you agree/);
  },

  async 'once all have agreed to go back, a key that is still wanted is called for'(
    server, service) {
    const { game, red, blue } = await seatAll(server, service);
    await ruling(server, game, { ruling: 'rollback', turn: 1 });
    await server.clock.catchUp();
    for (const player of [red, blue]) {
      accepted(await player.post('/requests', await player.ask('consent')));
    }
    await server.clock.advance(30 * SECOND);
    assert.deepEqual(red.device.kinds, ['move', 'keys']);
    await blue.guardian.visit();
    await server.clock.catchUp();
    assert.deepEqual(red.device.kinds, ['move', 'keys', 'move']);
  },

  async 'a replaced player hears that and no more, and the rest are asked to admit'(
    server, service) {
    const { game, red, blue } = await seatAll(server, service, { scenario: threeSeats() });
    const { invites } = await ruling(server, game, { ruling: 'replace', seat: 'blue' });
    const newcomer = await seat(server, service, invites.blue);
    await server.clock.catchUp();
    assert.match(red.device.taken.at(-1).message.text, /taken over blue.*admit/);
    await ruling(server, game, { ruling: 'pause' });
    await server.clock.catchUp();
    assert.deepEqual(red.device.kinds, ['news', 'news', 'news']);
    assert.deepEqual(newcomer.device.kinds, ['news']);
    assert.deepEqual(blue.device.taken.map(({ message }) => message.text),
      ['In turn 1 the game master gave the seat blue to a new player.']);
    assert.equal(await metric(server, 'push_devices'), 3);
  },

  'webhooks name everyone who could open the turn': (server, service) => withService(
    async (channel) => {
      await channel.approveAt(server);
      const { game, red, blue, green }
        = await seatAll(server, service, { scenario: threeSeats(), ...HOST_PLAYS });
      await host(server, ['webhook', game, channel.url('/game')]);
      accepted(await blue.post('/notify', { url: channel.url('/blue') }));
      for (const player of [blue, green, red]) await player.order(PLOT);
      await server.clock.advance(5 * MINUTE);
      assert.match(channel.notices('/game', 'turn').at(-1).text, /the keys of blue or green\.$/);
      assert.match(channel.notices('/blue', 'turn').at(-1).text, /your device.*open the game/);
    }),
}, withPush);

serverTests('how a push is delivered', {
  async 'it is tried again, even after a kill'(server, service) {
    const { game, red: { device } } = await seatAll(server, service);
    device.answer = () => [429, { 'Retry-After': 10 }];
    await ruling(server, game, { ruling: 'pause' });
    await server.clock.advance(9 * SECOND);
    assert.equal(device.tries.length, 1);
    assert.equal(await metric(server, 'push_devices_failing'), 1);
    assert.match(await doctorSays(server), /failing for 1 of 2 subscriptions.*HTTP status 429/);
    assert.match(server.log, /a push to 127\S+ is failing: HTTP status 429/);
    assert.ok(!server.log.includes(new URL(device.subscription.endpoint).pathname));
    device.answer = () => undefined;
    server.clock.jump(SECOND);
    await until(() => device.tries.length, (tries) => tries === 2);
    await server.kill();
    device.answer = () => [201];
    await server.start();
    await server.clock.catchUp();
    assert.deepEqual(device.kinds, ['news']);
    assert.equal(await metric(server, 'push_devices_failing'), 0);
    assert.match(await doctorSays(server), /none is failing/);
  },

  async 'a dead subscription is dropped, and a redirect is not followed'(server, service) {
    const { game, red, blue } = await seatAll(server, service);
    const [lost, moved] = [service.newDevice(), service.newDevice()];
    for (const device of [lost, moved]) await subscribe(red, device);
    red.device.answer = () => [410];
    lost.answer = () => [404];
    moved.answer = () => [307, { Location: blue.device.subscription.endpoint }];
    for (const kind of ['pause', 'resume']) {
      await ruling(server, game, { ruling: kind });
      await server.clock.advance(MINUTE);
    }
    assert.deepEqual([red.device, lost, moved, blue.device].map(({ tries }) => tries.length),
      [1, 1, 2, 2]);
    assert.equal(await metric(server, 'push_devices'), 2);
  },

  async 'a seat has five devices, each once, and can stop one'(server, service) {
    const { game, red } = await seatAll(server, service);
    const others = Array.from({ length: 5 }, service.newDevice);
    const counts = [];
    for (const device of [red.device, ...others]) counts.push(await subscribe(red, device));
    assert.deepEqual(counts, [1, 2, 3, 4, 5, 5]);
    const { endpoint } = others[0].subscription;
    assert.equal(await subscribe(red, { subscription: { endpoint } }), 4);
    assert.equal((await red.read('/notify')).webhook, null);
    accepted(await red.post('/notify', {}));
    await ruling(server, game, { ruling: 'pause' });
    await server.clock.catchUp();
    assert.deepEqual([red.device, ...others].map(({ taken }) => taken.length), [0, 0, 1, 1, 1, 1]);
    assert.deepEqual(JSON.parse((await host(server, ['webhook', '--json'])).stdout).webhooks, []);
  },

  async 'a bad subscription is refused, and revoking a service ends its own'(server, service) {
    const { red } = await seatAll(server, service);
    const { endpoint, keys } = service.newDevice().subscription;
    for (const [change, message] of [
      [{ endpoint: endpoint.replace('//', '//user@') }, /endpoint.*not the web address/],
      [{ endpoint: endpoint.replace('http', 'ftp') }, /endpoint.*not the web address/],
      [{ endpoint: endpoint + 'x'.repeat(2000) }, /endpoint/],
      [{ keys: { ...keys, auth: 'AAAA' } }, /auth/],
      [{ keys: { ...keys, p256dh: `B${'A'.repeat(86)}` } }, /p256dh.*P-256/],
      [{ keys: { auth: keys.auth } }, /p256dh/],
      [{ colour: 'red' }, /colour/],
    ]) {
      const reply = await red.post('/push', { endpoint, keys, ...change });
      assertRefusal(reply, 'bad-input');
      assert.match(reply.json.message, message);
    }
    assertRefusal(await red.request('POST', '/push', { token: null, body: { endpoint, keys } }),
      'unauthorised');
    assert.equal(await metric(server, 'push_devices'), 2);
    await host(server, ['webhook', 'revoke', service.name]);
    assert.equal(await metric(server, 'push_devices'), 0);
    assert.match((await red.post('/push', { endpoint, keys })).json.message,
      /Google, Mozilla, Apple or Microsoft.*sealed webhook approve 127/);
  },

  async 'the key and subscriptions outlast a new secret and a restore'(server, service) {
    const { game, red: { device } } = await seatAll(server, service);
    const backup = join(newFolder(), 'backup');
    await server.meanwhile(() => host(server, ['rekey']));
    await ruling(server, game, { ruling: 'pause' });
    assert.match((await device.next()).message.text, /paused/);
    await host(server, ['backup', backup]);
    assert.ok(!readFileSync(backup).includes(new URL(device.subscription.endpoint).pathname));
    await server.meanwhile(() => host(server, ['restore', backup]));
    await server.clock.catchUp();
    assert.match(device.taken.at(-1).message.text, /restored from a backup/);
    assert.equal((await server.request('GET', '/api/v1/push-key')).json.key, service.key);
  },
}, withPush);
