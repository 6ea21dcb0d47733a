// What mail tells players about the host, and about waiting for each other's devices.
import assert from 'node:assert/strict';
import { Player } from '../stranger/client.mjs';
import { MINUTE } from '../support/clock.mjs';
import { joinWith, order } from '../support/custody.mjs';
import { createGame } from '../support/games.mjs';
import { Mailer, parse, pipeTests, startByMail } from '../support/mail.mjs';
import { farPicket, gm, QUIET, threeSeats } from '../support/table.mjs';

async function expectPlainWords({ post, address }) {
  for (const { subject, words } of await Promise.all(post.inbox(address).map(parse))) {
    assert.doesNotMatch(subject + words, /custod|guardian|table key|keyholder/i);
  }
}

pipeTests('mail under table custody', {
  'an invitation says whether the host plays': async (server, post) => {
    for (const [address, options, sentence] of [
      ['ann@home.test', {}, /The host, who runs this server, does not play in this game\. To take/],
      ['bo@home.test', { 'host-seat': 'blue' },
        /The host, who runs this server, plays blue\. A host can read orders that come by mail/],
    ]) {
      await createGame(server, { mail: { red: address }, options });
      const red = new Mailer(post, address);
      assert.match((await red.next(/an invitation/)).words, sentence);
      assert.match((await red.ask('yes', /welcome/)).words, /The host, who runs this server/);
    }
  },

  'a receipt says what the game waits for': async (server, post) => {
    const { links, red, blue } = await startByMail(server, post, { scenario: threeSeats() });
    const green = await new Player(server, links.invites.green).join({ custody: 'table' });
    assert.match((await red.ask(QUIET, /are in/)).words, /waits for blue and green to move/);
    for (const player of [blue, green]) await player.order({ open: QUIET });
    await red.next(/turn 2, plot/);

    for (const player of [blue, green]) await player.order();
    const locked = /locked until blue or green next opens the game\. You need do nothing more/;
    assert.match((await red.ask('ready', /are in/)).words, locked);
    for (const question of ['status', 'report']) {
      assert.match((await red.ask(question)).words, locked);
    }
    await green.guardian.visit();
    await red.next(/turn 3, plot: your move/);
    await expectPlainWords(red);
  },

  'and names no wait where there is none': async (server, post) => {
    await createGame(server, { mail: { red: 'ann@home.test' }, bots: ['blue'] });
    const red = new Mailer(post, 'ann@home.test');
    await red.next(/an invitation/);
    await red.ask('yes', /welcome/);
    assert.doesNotMatch((await red.ask('ready', /are in/)).words, /waits|locked/);
  },

  'a silent device is called, reminded, and then named': async (server, post) => {
    server.clock.stop();
    const options = { 'deadline': '1 hour', 'key-deadline': '10 minutes', 'mail-grace': 'none' };
    const [red, blue] = ['ann@home.test', 'bo@home.test'].map((to) => new Mailer(post, to));
    const { game, invites } = await createGame(server,
      { scenario: farPicket(), mail: { red: red.address }, options });
    await red.next(/an invitation/);
    await red.ask('yes', /welcome/);
    const device = await joinWith(invites.blue);
    await device.run(['notify', '--mail', blue.address]);
    await blue.next(/confirm this address/);
    await blue.ask('yes', /welcome/);
    await order(device, `Brigand: +1\n${QUIET}`);
    await red.send(QUIET);
    await red.find(/your orders are in/);

    await server.clock.advance(10 * MINUTE);
    for (const subject of [/open the game to let it go on$/, /a reminder$/]) {
      const { words } = await blue.find(subject);
      assert.match(words, /locked until you next open the game\..* will be void\. Deadline/);
      assert.equal(words.match(/sealed status/g).length, 1);
    }
    await server.clock.advance(10 * MINUTE);
    for (const reader of [red, blue]) {
      assert.match((await reader.find(/turn 2, plot: your move/)).words,
        /blue's orders were void, since the server had no answer from blue's device/);
    }
    await gm(server, [game, 'end']);
    for (const reader of [red, blue]) {
      await reader.find(/the game is over/);
      await expectPlainWords(reader);
    }
  },
});
