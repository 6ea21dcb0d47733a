// Chat, webhooks and reminders.
import assert from 'node:assert/strict';
import { MINUTE, SECOND } from '../support/clock.mjs';
import { joinWith, order, PLOT, statusOf } from '../support/custody.mjs';
import { createGame, startGame } from '../support/games.mjs';
import { withProxy } from '../support/proxy.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { serverTest, serverTests } from '../support/server.mjs';
import {
  farPicket, gm, host, passDeadlinesUntil, playTurn, QUIET, rule, says, seatPeople, spectate,
  threeSeats, until,
} from '../support/table.mjs';
import { withService } from '../support/webhooks.mjs';

const heard = async (person) => (await person.json(['chat'])).map(({ text }) => text);

serverTest('chat goes to all, to a team or to one seat', async (server) => {
  const { links, red, blue, green } = await seatPeople(server, { scenario: threeSeats('allies') });
  await red.run(['say', 'Good', 'luck,', '100%s Zoë']);
  await blue.run(['say', 'Flank\nleft', '--to', 'team']);
  await green.run(['say', 'A deal?', '--to', 'RED']);
  assert.equal((await statusOf(red)).unread, 1);
  assert.match(await says(red, ['report']), /green to red: A deal\?/);
  assert.doesNotMatch(await says(red, ['report']), /A deal/);
  const all = 'Good luck, 100%s Zoë';
  assert.deepEqual(await Promise.all([red, blue, green, await joinWith(links.watch)].map(heard)),
    [[all, 'A deal?'], [all, 'Flank left'], [all, 'Flank left', 'A deal?'], [all]]);
  for (const [words, message] of [
    [['hi', '--to', 'team'], /nobody else is on your team/],
    [['hi', '--to', 'bleu'], /no seat "bleu".*blue/],
    [[' '], /is empty/],
    [['\x1b[2J'], /control character/],
    [['x'.repeat(1001)], /at most 1000 bytes/],
  ]) assert.match(await says(red, ['say', ...words], { status: 1 }), message);
  await red.run(['say', '"'.repeat(1000)]);
});

serverTest('a private message goes no further', ['--limit', 'messages=2'], async (server) => {
  const settings = { scenario: threeSeats(), options: { spectators: 'public' } };
  const games = [await startGame(server, settings), await startGame(server, settings)];
  const bystander = () => Promise.all(['', '/chat',
    '/ledger'].map(async (path) => (await games[0].green.get(path)).tag));
  const before = await bystander();
  for (const { id, red } of games) {
    const message = await red.ask('say', { to: ['blue'], text: id });
    assert.equal((await red.post('/chat', message)).status, 200);
    assertRefusal(await red.post('/chat', message), 'stale-revision');
  }
  for (const { id, blue } of games) {
    assert.deepEqual((await blue.read('/chat')).messages.map(({ request }) =>
      JSON.parse(request.text).text), [id]);
    assert.deepEqual((await server.request('GET', `/api/v1/games/${id}/chat`)).json.messages, []);
  }
  assert.deepEqual(await bystander(), before);
  const { red } = games[0];
  await red.post('/chat', await red.ask('say', { to: [], text: 'two' }));
  assert.match((await red.post('/chat',
    await red.ask('say', { to: [], text: 'three' }))).json.message, /limit "messages"/);
});

serverTest('the host cannot forge chat', (server) => withProxy(server, async (proxy) => {
  const { invites } = await createGame(server);
  await (await joinWith(invites.blue)).run(['say', 'I fight on']);
  const red = await joinWith(proxy.link(invites.red));
  proxy.rewrite = (method, path, text) => text.replace('I fight on', 'I give up');
  assert.match(await says(red, ['chat'], { status: 1 }), /a message that blue did not sign/);
  assert.doesNotMatch(await says(red, ['report']), /I give up/);
}));

const withWebhooks = (body) => (server) => withService(async (service) => {
  server.clock.stop();
  await service.approveAt(server);
  await body(server, service);
});

serverTests('webhooks', {
  async 'each carries only what its reader may see'(server, service) {
    const { game, red, blue, green } = await seatPeople(server, { scenario: threeSeats() });
    await host(server, ['webhook', game, service.url('/game')]);
    await blue.run(['notify', service.url('/blue')]);
    await green.run(['notify', service.url('/green')]);
    await red.run(['say', 'for blue', '--to', 'blue']);
    await red.run(['say', 'for all']);
    await red.run(['draw']);
    await order(red, `${PLOT}${QUIET}`);
    await playTurn(blue, green);
    await service.hears('/game', /Turn 2, plot: waiting for red, blue and green/);
    await service.hears('/green', /Turn 2, plot: your orders for green are wanted/);
    await gm(server, [game, 'replace', 'green']);
    await red.run(['say', 'for the newcomer', '--to', 'green']);
    await gm(server, [game, 'end']);
    await Promise.all(['/game', '/blue'].map((path) => service.hears(path, /game is over/)));
    await service.hears('/green', /gave the seat green to a new player/);
    const chat = (path) => service.notices(path, 'chat').map(({ text }) => text.split(': ').at(-1));
    assert.deepEqual(['/game', '/blue', '/green'].map(chat),
      [['for all'], ['for blue', 'for all'], ['for all']]);
    assert.equal(service.notices('/green', 'over').length, 0);
    assert.match(service.bodies('/game').join(), /red offered a draw/);
    assert.doesNotMatch(service.taken.map(({ body }) => body).join(), /salvo|Valiant/);
    await red.run(['rematch']);
    await service.hears('/blue', /red has started a rematch/);
  },

  async "each service has its form, and no player's text pings"(server, service) {
    const { game, red, blue, green } = await seatPeople(server,
      { scenario: { ...threeSeats(), title: '@here' }, options: { deadline: 'daily 20:00 UTC' } });
    await host(server, ['webhook', game, service.url('/discord'), '--form', 'discord']);
    await blue.run(['notify', service.url('/slack'), '--form', 'slack']);
    await green.run(['notify', service.url('/ntfy'), '--form', 'ntfy'],
      { env: { TZ: 'Asia/Tokyo' } });
    const text = '@everyone <!channel> <@123> *loud* & [a](b)';
    await red.run(['say', text]);
    const discord = JSON.parse(await service.hears('/discord', /loud/));
    assert.deepEqual(discord.allowed_mentions, { parse: [] });
    assert.doesNotMatch(discord.content, /@\w|[^\\][<*[]/);
    const slack = JSON.parse(await service.hears('/slack', /loud/));
    assert.doesNotMatch(slack.text, /@\w|[<>]|& /);
    assert.ok((await service.hears('/ntfy', /loud/)).endsWith(`red to all: ${text}`));
    await red.run(['say', 'my_map: https://maps.test/a_b#c *']);
    assert.ok(JSON.parse(await service.hears('/discord', /maps/)).content
      .endsWith('my\\_map: https://maps.test/a_b#c \\*'));
    await playTurn(red, blue, green);
    await service.hears('/discord', /Deadline: <t:\d{10}:F>/);
    await service.hears('/slack', /Deadline: <!date\^\d{10}\^/);
    await service.hears('/ntfy', /Deadline: .* 05:00 JST/);
    const types = Object.fromEntries(service.taken.map(({ path, headers }) =>
      [path, headers['content-type']]));
    assert.deepEqual(types, { '/discord': 'application/json', '/slack': 'application/json',
      '/ntfy': 'text/plain; charset=utf-8' });
  },

  async 'nothing is sent until the host approves, or after that is revoked'(server, service) {
    await host(server, ['webhook', 'revoke', service.name]);
    const { game, red, blue } = await seatPeople(server);
    await host(server, ['webhook', game, service.url('/game')]);
    const command = `sealed webhook approve ${service.name}`;
    assert.ok((await says(red, ['notify', service.url('/CANARY')])).includes(command));
    assert.ok((await host(server, ['webhook'])).stdout.includes(command));
    await blue.run(['say', 'one']);
    await service.hears('/game', /one/);
    await service.approveAt(server);
    await service.hears('/CANARY', /notices will come here/);
    await host(server, ['webhook', 'revoke', service.name]);
    await blue.run(['say', 'two']);
    await service.hears('/game', /two/);
    await server.clock.catchUp();
    assert.deepEqual(service.notices('/CANARY').map(({ kind }) => kind), ['hello']);
    assert.doesNotMatch(server.log + (await host(server, ['webhook', '--json'])).stdout, /CANARY/);
    assert.deepEqual(await red.json(['notify', 'off']), { webhook: null });
    for (const url of ['file:///tmp/x', 'ntfy.sh/a', 'http://a b/', 'http://$(x)/']) {
      assert.match(await says(red, ['notify', url], { status: 1 }), /url: is not a web address/);
    }
    // What comes before an @ is a login, and not where it goes.
    const { webhook } = await red.json(['notify', `http://ntfy.sh@${service.name}/`]);
    assert.deepEqual([webhook.destination, webhook.approved], [service.name, false]);
  },

  async 'a failure is tried ever later, in order, and its owner is told'(server, service) {
    const { red, blue } = await seatPeople(server);
    service.answer = () => [503];
    await red.run(['notify', service.url('/red')]);
    await blue.run(['say', 'after']);
    await server.clock.advance(2 * SECOND - 1);
    assert.equal(service.tries.length, 1);
    await server.clock.advance(1);
    assert.equal(service.tries.length, 2);
    assert.match(await says(red, ['status']), /did not take its last notice: HTTP status 503/);
    service.answer = () => [200];
    await server.clock.advance(4 * SECOND - 1);
    assert.equal(service.tries.length, 2);
    await server.clock.advance(1);
    assert.match(service.bodies('/red').at(-1), /after/);
    assert.deepEqual(service.notices('/red').map(({ kind }) => kind), ['hello', 'chat']);
    assert.match(server.log, /a webhook to 127\S+ is failing: HTTP status 503/);
    assert.doesNotMatch(await says(red, ['status']), /webhook/);
  },

  async "Retry-After is heeded, in each service's unit"(server, service) {
    const { red, blue } = await seatPeople(server);
    const waits = { '/discord': 4000, '/slack': 4 };
    const triesAt = (where) => service.tries.filter(({ path }) => path === where);
    service.answer = (path) => triesAt(path).length ? [204] : [429, { 'Retry-After': waits[path] }];
    await red.run(['notify', service.url('/discord'), '--form', 'discord']);
    await blue.run(['notify', service.url('/slack'), '--form', 'slack']);
    await server.clock.advance(4 * SECOND - 1);
    assert.deepEqual([service.tries.length, service.taken.length], [2, 0]);
    await server.clock.advance(1);
    for (const path of Object.keys(waits)) assert.match(service.bodies(path)[0], /will come here/);
  },

  async 'a redirect is not followed, and a dead webhook delays no other'(server, service) {
    const { game, red, blue } = await seatPeople(server);
    service.answer = (path) =>
      ({ '/moved': [307, { Location: service.url('/there') }], '/game': [204] })[path];
    await red.run(['notify', service.url('/moved')]);
    await blue.run(['notify', service.url('/hangs')]);
    await until(() => says(red, ['notify']),
      (words) => /a redirect, which is not followed/.test(words));
    await until(() => service.tries.length, (count) => count >= 2);
    await host(server, ['webhook', game, service.url('/game')]);
    await service.hears('/game', /will come here/);
    assert.deepEqual(service.tries.map(({ path }) => path), ['/moved', '/hangs', '/game']);
  },

  async 'a player who must agree to a rollback is told how'(server, service) {
    const { game, red } = await seatPeople(server, { custody: { red: 'self' } });
    await red.run(['notify', service.url('/red')]);
    await gm(server, [game, 'rollback', '1']);
    await service.hears('/red', /only if you run .*sealed agree/);
    assert.match(service.notices('/red', 'news')[0].text, /rolled the game back/);
  },

  async 'a reminder goes only to whoever is still awaited'(server, service) {
    const { game, links, red, blue } = await seatPeople(server,
      { options: { deadline: '4 minutes' }, custody: { red: 'referee', blue: 'referee' } });
    await host(server, ['webhook', game, service.url('/game')]);
    await red.run(['notify', service.url('/red')]);
    await blue.run(['notify', service.url('/blue')]);
    await order(blue, QUIET);
    await server.clock.advance(3 * MINUTE - 1);
    assert.deepEqual(service.notices('/red', 'reminder'), []);
    await server.clock.advance(1);
    await service.hears('/red',
      /A reminder of turn 1, plot: your orders for red are wanted. Deadline/);
    await service.hears('/game', /A reminder of turn 1, plot: waiting for red\./);
    await passDeadlinesUntil(server, await spectate(server, links), ({ turn }) => turn === 2);
    await service.hears('/blue', /Turn 2, plot/);
    const counts = ['/red', '/blue',
      '/game'].map((path) => service.notices(path, 'reminder').length);
    assert.deepEqual(counts, [1, 0, 1]);
  },

  async 'a kill loses and repeats nothing, and stale calls are dropped'(server, service) {
    const game = await startGame(server, { scenario: farPicket() });
    service.answer = () => [503];
    for (const player of game.players) await player.post('/notify',
      { url: service.url(`/${player.seat}`) });
    for (let turn = 1; turn <= 2; turn++) {
      await game.red.order({ open: QUIET });
      const last = await game.blue.seal({ open: QUIET });
      await Promise.all([game.blue.send(last), game.blue.send(last)]);
    }
    await server.kill();
    service.answer = () => [204];
    await server.start();
    await game.red.signIn();
    await rule(server, game.id, { ruling: 'pause' });
    await server.clock.advance(MINUTE);
    for (const path of ['/red', '/blue']) {
      await service.hears(path, /paused/);
      assert.deepEqual(service.notices(path, 'turn').map(({ turn }) => turn), [3]);
    }
    const steps = (await game.red.entries()).filter(({ type }) => type === 'resolved');
    assert.deepEqual(steps.map(({ step }) => step), [0, 1, 2]);
  },
}, withWebhooks);
