// Playing by mail, against a real SMTP server and Dovecot.
import assert from 'node:assert/strict';
import { verifyLedger } from '../stranger/verifier.mjs';
import { MINUTE } from '../support/clock.mjs';
import { createGame, eventsOf, isAwaited, picket } from '../support/games.mjs';
import {
  Mailer, mailTests, parse, passage, seatOf, startByMail, template,
} from '../support/mail.mjs';
import { readSource, sealedJson } from '../support/program.mjs';
import { host, until } from '../support/table.mjs';

/** Blue takes the defaults until red is wanted, or the game is over. */
async function blueMoves(blue) {
  for (;;) {
    await blue.guardian.visit();
    const status = await blue.read('');
    if (!isAwaited(status, 'blue')) return status;
    await blue.order();
  }
}

mailTests('by mail', {
  'a whole Full Thrust battle with a hidden load, audited': async (server, post) => {
    const { red, blue } = await startByMail(server, post, { scenario: picket(2) });
    assert.equal((await seatOf(blue, 'red')).by_mail, true);
    await blue.order();
    const receipt = await red.ask(
      'Hi!\nValiant: +2\nValiant: transmit MT1 salvo 2 to 0,21\n\nThanks,\nAnn',
      /turn 1, plot: your orders are in/,
    );
    assert.match(
      passage(receipt, 'Your orders as they stand'),
      /\+2 .*0,6[^]*transmit MT1 salvo 2 to 0,21/,
    );
    assert.deepEqual(passage(receipt, 'Ignored').split(/\s+/).filter(Boolean), [
      'Hi!',
      'Thanks,',
      'Ann',
    ]);
    await blue.guardian.visit();
    await red.next(/turn 1, allocate: your move/);
    await red.ask('T1: attack Brigand', /your orders are in/);
    await blue.guardian.visit();
    assert.equal((await blue.read('')).window, 'defend');
    for (const path of ['/view', '/report', '/ledger']) {
      assert.doesNotMatch((await blue.get(path)).text, /salvo 2|2 salvos!/);
    }
    await blue.order({ open: 'Brigand: defend T1 with PDS1 PDS2' });
    assert.equal((await eventsOf(blue, 'reveal')).length, 1);

    // From here on red sends back the orders that each report ends with.
    for (;;) {
      await blueMoves(blue);
      const mail = await red.next(/your move|report|the game is over/);
      if (/the game is over/.test(mail.subject)) break;
      if (/your move/.test(mail.subject)) await red.ask(template(mail), /your orders are in/);
      await until(
        () => blueMoves(blue),
        () => red.unread > 0,
      );
    }
    const { text: ledger } = await blue.get('/ledger');
    assert.equal((await sealedJson(['verify', '-'], { input: ledger })).complete, true);
    assert.match(
      verifyLedger(ledger).orders.find(({ name, seat }) => name === 'load' && seat === 'red').text,
      /salvo 2/,
    );

    const all = await Promise.all(post.inbox(red.address).map(parse));
    for (const mail of all.slice(1)) {
      assert.equal(mail.references.split(/\s+/)[0], all[0].messageId);
    }
    assert.equal(new Set(all.map(({ messageId }) => messageId)).size, all.length);
    const tokens = all.map(({ messageId }) => messageId.slice(1, 25));
    for (const mail of all) {
      assert.equal(mail.replyTo[0].address, `games+${mail.messageId.slice(1, 25)}@game.test`);
      assert.match(mail.header('auto-submitted'), /^auto-(generated|replied)$/);
      assert.match(
        mail.header('list-unsubscribe'),
        /^<mailto:games@game\.test\?subject=unsubscribe/,
      );
      assert.ok(tokens.every((token) => !(mail.subject + mail.text + mail.html).includes(token)));
      assert.ok(mail.raw.every((byte) => byte < 128) && !/.{999}/.test(mail.raw));
    }
    assert.ok(tokens.every((token) => !server.log.includes(token)));
    assert.doesNotMatch(server.log, /transmit|home\.test/);
  },

  'a duel turn': async (server, post) => {
    const scenario = JSON.parse(readSource('examples/duel.json'));
    const { red, blue } = await startByMail(server, post, {
      scenario,
      options: { deadline: '3 days' },
    });
    assert.match(red.last.words, /Deadline: .* That is in 3 days\./);
    const [map] = red.last.attachments;
    assert.equal(Buffer.from(map.content).subarray(1, 4).toString(), 'PNG');
    assert.ok(red.last.html.includes(`cid:${map.contentId.slice(1, -1)}`));
    assert.match(red.last.text, /Pike \(red\), Halberd class[^]*Shields: #1 28/);
    await blue.order({ open: 'Marten: speed 16; arm A B; ecm 4' });
    await red.ask('Pike:\nspeed 12\narm A\necm 2\nCheers', /energy: your orders are in/);
    await blue.guardian.visit();
    await red.next(/turn 1, plot: your move/);
    await blue.order();
    // As a mail program wraps it. Its first half alone would be an order too.
    const receipt = await red.ask(
      'Pike: fire tube A directly at Marten when range <= 15 and effective <= 30\nand range >= 1',
      /your orders are in/,
    );
    assert.match(receipt.words, /range >= 1/);
    for (;;) {
      await until(
        () => blueMoves(blue),
        () => red.unread > 0,
      );
      if (/turn 2, energy/.test((await red.next(/your move/)).subject)) break;
      await red.ask('continue', /your orders are in/);
    }
    assert.match(red.last.words, /Pike fires .*directly/);
  },

  'nothing is sent until the invitation is answered': async (server, post) => {
    const { stdout } = await host(server, [
      'new',
      'first-watch',
      '--bot',
      'blue',
      '--mail',
      'RED=Ann <Ann@Home.test>',
      '--json',
    ]);
    const { game, invites, mail } = JSON.parse(stdout);
    assert.deepEqual([invites, mail], [{}, { red: 'ann@home.test' }]);
    const ann = new Mailer(post, 'ann@home.test');
    const invitation = await ann.next(/invitation/);
    await host(server, ['gm', game, 'pause']);
    await ann.send('yes', { from: 'ann@work.test' });
    const told = await new Mailer(post, 'host@club.test').next(/trouble with the mail for red/);
    assert.match(told.words, /answered from ann@work\.test/);
    assert.deepEqual([ann.unread, post.inbox('ann@work.test').length], [0, 0]);
    await ann.ask('No thanks.', /your mail/);
    assert.match(
      (await host(server, ['mail'])).stdout,
      /red, at ann@home\.test: its invitation was declined/,
    );
    assert.match((await ann.ask('yes', /welcome/)).words, /game is paused/);
    assert.match(
      (await ann.ask('all: +1', /your mail/, { to: invitation })).words,
      /already accepted/,
    );

    for (const [words, message] of [
      [['--mail', 'red=nobody'], /not a mail address/],
      [['--mail', 'red=a@b.test\nBcc: c@d.test'], /not a mail address/],
      [['--mail', 'red=-oQ@b.test'], /not a mail address/],
      [['--mail', 'rde=a@b.test'], /no seat "rde"/],
      [['--mail', 'red=a@b.test', '--bot', 'red'], /red is given twice/],
      [['--option', 'mail-grace=soon'], /option mail-grace/],
    ]) {
      assert.match(
        (await host(server, ['new', 'first-watch', ...words], { status: 1 })).stderr,
        message,
      );
    }
  },

  'a ready counts only once the grace after its receipt is over': async (server, post) => {
    const { red, blue } = await startByMail(server, post, {
      options: { 'mail-grace': '3 minutes' },
    });
    const report = red.last;
    await post.stopRelay();
    await red.send('Valiant: +1');
    assert.match(server.log, /mail cannot be sent/);
    await server.clock.advance(4 * MINUTE);
    assert.equal((await seatOf(blue, 'red')).ready, false);
    await post.startRelay();
    // The relay is tried at least every five minutes.
    for (let tries = 0; tries < 30 && !red.unread; tries++) await server.clock.advance(MINUTE / 6);
    assert.match((await red.next(/your orders are in/)).words, /ready 3 minutes after/);
    await server.clock.advance(3 * MINUTE - 1);
    assert.ok(isAwaited(await blue.read(''), 'red'));
    await server.clock.advance(1);
    assert.ok(!isAwaited(await blue.read(''), 'red'));
    await red.ask('draft\nValiant: +2', /draft/, { to: report });
    assert.equal((await seatOf(blue, 'red')).ready, false);
  },

  'two seats by mail alone': async (server, post) => {
    await createGame(server, { mail: { red: 'ann@home.test', blue: 'bo@home.test' } });
    const [ann, bo] = ['ann', 'bo'].map((name) => new Mailer(post, `${name}@home.test`));
    await Promise.all(
      [ann, bo].map(async (each) => {
        await each.next();
        await each.ask('ok', /welcome/);
      }),
    );
    await ann.ask('draw');
    assert.match((await bo.next(/news/)).words, /red offered a draw/);
    await bo.ask('Draw.');
    for (const each of [ann, bo]) {
      assert.match((await each.next(/the game is over/)).words, /by agreement/);
    }
  },
});
