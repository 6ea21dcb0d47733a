// Each mail command, through `sealed mail deliver` and the Maildir.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyLedger } from '../stranger/verifier.mjs';
import { accepted } from '../stranger/client.mjs';
import { isAwaited } from '../support/games.mjs';
import {
  heard,
  Mailer,
  standing,
  passage,
  pipeTests,
  replyTo,
  seatOf,
  startByMail,
} from '../support/mail.mjs';
import { newFolder, sealed } from '../support/program.mjs';
import {
  farPicket, gm, host, hoursAway, passDeadlinesUntil, QUIET, threeSeats,
} from '../support/table.mjs';

pipeTests('mail commands', {
  'a later mail mends an earlier one': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    let mail = await red.ask(
      'Valiant: +2\nValiant: transmit MT9 salvo 1 to 0,15\nValaint P1\nhold fire\nGood luck :)',
      /3 faults, so you are not ready/,
    );
    assert.match(
      mail.words,
      /Line 2, "Valiant: transmit MT9.*Line 3, "Valaint P1".*Line 4, "hold fire"/,
    );
    assert.match(passage(mail, 'Ignored'), /Good luck/);
    mail = await red.ask(
      'Here are my orders:\nValiant: transmit MT1 salvo 1 to 0,15\nTel: +44 20 7946 0000',
      /your orders are in/,
    );
    assert.match(standing(mail), /transmit MT1 salvo 1[^]*\+2/);
    await blue.waitUntil((status) => !isAwaited(status, 'red'));

    mail = await red.ask('check\nValiant: -1\nsay not yet', /checked, with no faults/);
    assert.match(standing(mail), /-1|: 3/);
    assert.match((await red.ask('Orders, please')).words, /You are ready.*\+2/);
    assert.deepEqual(await heard(blue), []);
    await red.ask('chekc\nValiant: -1', /1 fault/);
    assert.match(
      standing(await red.ask('draft\nValiant: S1\nend\nValiant: P2\nresign', /draft/)),
      /S1[^]*transmit/,
    );
    assert.match(standing(await red.ask('clear', /draft/)), /No orders/);
    assert.equal((await seatOf(blue, 'red')).ready, false);
    await red.ask('Thanks!', /no orders were found/);
    assert.match(
      (await red.ask('[2 plot red]\nValiant: +1', /not taken/)).words,
      /headed \[2 plot red\]/,
    );
    await red.ask('"ready"', /your orders are in/);
    await blue.waitUntil((status) => !isAwaited(status, 'red'));
  },

  'questions': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    assert.match((await red.ask('HELP?')).text, /tell SEAT TEXT/);
    assert.match((await red.ask('status')).words, /waiting for red and blue.*no orders stored/);
    assert.match((await red.ask('ship bri')).text, /Brigand \(blue\), Shrike class/);
    assert.match((await red.ask('ship Brigadn')).words, /Line 1.*did you mean "Brigand"/);
    assert.match((await red.ask('report 9')).words, /there is no turn 9/);
    await blue.order({ open: QUIET });
    await red.ask(`Valiant: +1\n${QUIET}`, /are in/);
    await blue.guardian.visit();
    await red.next(/turn 2, plot/);
    assert.match((await red.ask('report')).text, /\[2 plot red\]/);
    assert.match((await red.ask('report 1')).words, /As things stood then/);
  },

  'chat, and choosing what to get': async (server, post) => {
    const scenario = threeSeats();
    scenario.seats[0].ships[0].name = 'Say When';
    const { id, red, blue } = await startByMail(server, post, { scenario, bots: ['green'] });
    await red.ask(
      'say Viel Glück, <b>100%s</b>\ntell Blue: a deal?\ntell green no\n'
      + 'Say When: +1\ntell mauve hello',
      /1 fault/,
    );
    assert.deepEqual(await heard(blue), ['Viel Glück, <b>100%s</b>', 'a deal?']);
    const say = async (text) =>
      accepted(await blue.post('/chat', await blue.ask('say', { to: [], text })));
    await say('<i>resign</i>');
    const chat = await red.next(/a message/);
    assert.ok(
      chat.words.includes('blue to all: <i>resign</i>') && chat.html.includes('&lt;i&gt;resign'),
    );
    assert.match((await red.ask('stop chat and reminders')).words, /You get reports and rulings\./);
    await say('unheard');
    await gm(server, [id, 'pause', '--reason', 'Tea']);
    assert.match((await red.next(/news/)).words, /paused: "Tea"/);
    await red.ask('STOP');
    await gm(server, [id, 'resume']);
    assert.match((await red.ask('start')).words, /You get reports, reminders, chat and rulings/);

    const [, subject] = red.last.header('list-unsubscribe').match(/subject=([^>]+)/);
    await post.send(
      '',
      '',
      `From: provider@else.test\nSubject: ${decodeURIComponent(subject)}\n\nbye\n`,
    );
    assert.match((await red.ask('start chat')).words, /You get chat\./);
  },

  'taking time, and resigning': async (server, post) => {
    const { red, blue } = await startByMail(server, post, { options: { deadline: '1 day' } });
    assert.match(
      (await red.ask('zone Asia/Tokyo\nExtend 2 days.')).words,
      /moved the deadline to .* JST.*5 days left/,
    );
    assert.equal(hoursAway(await blue.read('')), 72);
    assert.match(
      (await red.ask('extend 3 weeks')).words,
      /Line 1.*5 days left of the host's allowance/,
    );
    const day = new Date(Date.now() + 3 * 86400000).toISOString().slice(0, 10);
    assert.match((await red.ask(`away until ${day}`)).words, /away until .* 00:00 JST/);
    assert.match(
      (await red.ask('back\ndraw\nno draw')).words,
      /came back.*offered a draw.*withdrew/,
    );
    const earlier = red.last;
    await red.ask('resign', /do you mean to resign/);
    await red.ask('resign', /do you mean to resign/, { to: earlier });
    assert.equal((await blue.read('')).result, null);
    assert.match((await red.ask('Yes')).words, /red resigned/);
    await red.next(/the game is over/);
    assert.ok(verifyLedger((await blue.get('/ledger')).text).complete);

    accepted(await blue.post('/rematch', await blue.ask('rematch')));
    await red.next(/an invitation to play red/);
    assert.match((await red.ask('yes', /welcome/)).text, /\[1 plot red\]/);
  },

  'orders take the seat back from a bot': async (server, post) => {
    server.clock.stop();
    const { id, red, blue } = await startByMail(server, post, {
      scenario: farPicket(30),
      options: { deadline: '20 seconds' },
    });
    await passDeadlinesUntil(server, blue, ({ seats }) => seats[0].stand_in);
    await blue.guardian.visit();
    await gm(server, [id, 'pause']);
    await red.find(/: news$/, /the game was paused/);
    assert.match(
      (await red.send('report').then(() => red.find(/: your mail/))).words,
      /A bot is standing in for you. Send orders, or reply "back"/,
    );
    assert.match(standing(await red.ask('Valiant: hold', /your orders are in/)), /Valiant/);
    assert.equal((await seatOf(blue, 'red')).stand_in, false);
  },

  'a rollback, a new key and a new player': async (server, post) => {
    const { id, red, blue } = await startByMail(server, post);
    const before = red.last;
    await gm(server, [id, 'rollback', '1']);
    assert.match((await red.next(/turn 1, plot: your move/)).words, /rolled the game back/);
    accepted(await blue.post('/requests', await blue.ask('consent')));
    await red.next(/news/);
    await blue.guardian.visit();
    await red.next(/turn 1, plot: your move/);
    await red.ask('Valiant: +3', /not taken/, { to: before });
    await red.ask(`say before\nValiant: +1\n${QUIET}`, /are in/);
    await blue.waitUntil((status) => !isAwaited(status, 'red'));
    await server.meanwhile(() => host(server, ['rekey']));
    await red.next(/news/);
    blue.referee = server.refereeKeys.public;
    await blue.signIn();
    await blue.order({ open: QUIET });
    assert.match((await red.next(/turn 2, plot/)).words, /Valiant speeds up/);

    await gm(server, [id, 'replace', 'red', '--mail', 'cy@home.test']);
    const report = red.last;
    await red.next(/given away/);
    assert.doesNotMatch((await red.ask('report', /your mail/, { to: report })).words, /Valiant/);
    const cy = new Mailer(post, 'cy@home.test');
    await cy.next(/invitation/);
    await cy.ask('yes', /turn 2, plot: welcome/);
    await gm(server, [id, 'end']);
    await sealed(['verify', '-'], { input: (await blue.get('/ledger')).text });
  },

  'the pipe keeps mail for a server that is down, and exits as a mail server expects': async (
    server,
    post,
  ) => {
    const { red } = await startByMail(server, post);
    const input = replyTo(red.last, red.address, 'Valiant: +2 # CANARY');
    await server.meanwhile(async () => {
      await post.send('', '', input);
      const [name] = readdirSync(join(server.data, 'spool'));
      assert.ok(!readFileSync(join(server.data, 'spool', name)).includes('CANARY'));
    });
    await red.next(/your orders are in/);
    await sealed(['mail', 'deliver', '--data', join(newFolder(), 'none')], { input, status: 75 });
    await host(server, ['mail', 'deliver', '--loud'], { input, status: 64 });
    await host(server, ['mail', 'deliver'], { status: 65 });
    writeFileSync(join(server.data, 'settings.ini'), '[limits]\nmail = 1000\n');
    assert.match(
      (await host(server, ['mail', 'deliver'], { input, status: 65 })).stderr,
      /limit "mail" of 1000/,
    );
  },
});
