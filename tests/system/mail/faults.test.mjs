// What goes wrong with mail, against real SMTP and IMAP servers.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { accepted } from '../stranger/client.mjs';
import { MINUTE, SECOND } from '../support/clock.mjs';
import { countEntries, createGame, isAwaited } from '../support/games.mjs';
import {
  HOST,
  heard,
  Mailer,
  standing,
  mailTests,
  passage,
  replyTo,
  seatOf,
  startByMail,
} from '../support/mail.mjs';
import { farPicket, host, passDeadlinesUntil, QUIET, rule, until } from '../support/table.mjs';
import { withService } from '../support/webhooks.mjs';

const stored = async (red) => passage(await red.ask('orders'), 'Your stored orders');
const bytes = (text) => Buffer.from(text, 'latin1');
const typed = (type, body, headers) => ({ headers: { 'Content-Type': type, ...headers }, body });
function parts(kind, list, end = '--b--\r\n') {
  const part = ([type, text]) => `--b\r\nContent-Type: ${type}; charset=utf-8\r\n\r\n${text}\r\n`;
  return typed(`multipart/${kind}; boundary=b`, list.map(part).join('') + end);
}

const NO_TOKEN = { 'To': 'games@game.test', 'In-Reply-To': undefined, 'References': undefined };

function withShip(name) {
  const scenario = farPicket();
  scenario.seats[0].ships[0].name = name;
  return scenario;
}

mailTests('what comes in', {
  'however it is encoded': async (server, post) => {
    const { red } = await startByMail(server, post, { scenario: withShip('Möwe') });
    const base64 = Buffer.from('Möwe: P1\r\nEND\r\n').toString('base64');
    for (const [mail, order] of [
      [
        parts('mixed', [
          ['text/plain', 'see attached'],
          ['text/plain', '\uFEFFMöwe: +1\nEND'],
        ]),
        '+1',
      ],
      [{ body: 'Möwe:\u00A0+2\u00A0' }, '+2'],
      [
        typed('text/plain; charset=iso-8859-1', 'M=F6we:=A0+3', {
          'Content-Transfer-Encoding': 'quoted-printable',
        }),
        '+3',
      ],
      [{ body: 'Möwe\u200B: +4\nEND' }, '+4'],
      [
        typed(
          'text/html; charset=utf-8',
          '<div>M&ouml;we:&nbsp;S1<br></div><blockquote>Möwe: S2</blockquote>',
        ),
        'S1',
      ],
      [{ body: base64, headers: { 'Content-Transfer-Encoding': 'base64' } }, 'P1'],
    ]) {
      assert.ok(
        standing(await red.ask('', /your orders are in/, mail)).startsWith(`Möwe: ${order}`),
      );
    }
    const mail = await red.ask('', /1 fault/, { body: bytes('Hello\nM\xF6we: +1') });
    assert.match(mail.words, /Line 2, "M\uFFFDwe: \+1": some letters could not be read/);
    assert.match(standing(mail), /^Möwe: P1/);
  },

  'only what was newly written': async (server, post) => {
    const { id, red, blue } = await startByMail(server, post, { scenario: withShip('Iron Duke') });
    const report = red.last;
    const said = `say good luck ${report.replyTo[0].address}`;
    await red.ask(
      '',
      /your mail/,
      parts('alternative', [
        ['text/plain', said],
        ['text/html', `<p>${said}</p>`],
      ]),
    );
    assert.deepEqual(await heard(blue), ['good luck games+...@game.test']);
    for (const end of [
      '-- \nresign',
      '--\nresign',
      'Sent from my phone\nResign yourself to fate',
    ]) {
      await red.ask(`Iron Duke: +1\n${end}`, /your orders are in/);
    }
    const cut = await red.ask(
      '',
      /could not be read/,
      parts('mixed', [['text/plain', 'Iron Duke: P']], ''),
    );
    assert.match(cut.words, /incomplete.*earlier orders stand/);
    assert.match(await stored(red), /\+1/);
    const folded = await red.ask('“Iron Duke”: P1–2', /^Re: Picket/, {
      headers: { Subject: `AW: RE: Re[2]:\r\n ${id.slice(0, 8)} turn 1` },
    });
    assert.match(standing(folded), /^Iron Duke: P1-2/);
    const unmarked = `Iron Duke: P2\n\nFrom: Ref\nSent: Monday\nSubject: g1\n\n${report.text}`;
    assert.match(standing(await red.ask('', /are in/, { body: unmarked })), /^Iron Duke: P2/);
    await red.ask('', /no orders were found/, { body: report.text });
    const flowed = typed(
      'text/plain; format=flowed',
      '> old text \r\nIron Duke: transmit MT1 salvo 1 \r\nto 0,15\r\n',
    );
    assert.match(standing(await red.ask('', /are in/, flowed)), /transmit MT1 salvo 1 to 0,15/);
  },

  'forged, forwarded and late mail': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    const report = red.last;
    await red.ask(`draft\nValiant: +1\n${QUIET}`, /draft/);
    const wrong = { ...NO_TOKEN, To: `games+${'0'.repeat(24)}@game.test` };
    for (const headers of [NO_TOKEN, wrong]) {
      assert.match(
        (await red.ask('Valiant: +4\nsay forged', /not taken/, { headers })).words,
        /no reply to any of this game's/,
      );
    }
    const forwarded = await red.ask('Valiant: +4\nstop', /not taken/, {
      to: report,
      from: 'eve@else.test',
      headers: { 'Reply-To': 'eve@else.test' },
    });
    assert.match(forwarded.words, /came from eve@else\.test/);
    await red.send('help', { from: 'stranger@else.test', headers: NO_TOKEN });
    assert.match(await stored(red), /\+1/);
    assert.deepEqual(
      [post.inbox('eve@else.test'), post.inbox('stranger@else.test'), await heard(blue)],
      [[], [], []],
    );

    // Either header alone carries the token.
    await red.ask('draft', /draft/, { headers: { To: 'games@game.test' } });
    await blue.order({ open: QUIET });
    await red.ask('ready', /are in/, {
      headers: { 'In-Reply-To': undefined, 'References': undefined },
    });
    await blue.guardian.visit();
    await red.next(/turn 2, plot/);
    const late = await red.ask(
      'Valiant: +4\ndraw\nsay sorry',
      /turn 2, plot: your orders were not taken/,
      { to: report },
    );
    assert.match(late.words, /a window that has closed.*\[2 plot red\]/);
    assert.deepEqual(
      [(await seatOf(blue, 'red')).offers_draw, await heard(blue)],
      [false, ['sorry']],
    );
    assert.match((await red.status()).words, /no orders stored/);
  },

  'repeated and overtaken mail': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    const at = (minutes) => ({
      headers: { Date: new Date(server.clock.now() + minutes * MINUTE).toUTCString() },
    });
    const id = { 'Message-ID': '<first@phone.test>' };
    await red.send('', { from: 'stranger@else.test', headers: { ...NO_TOKEN, ...id } });
    const to = red.last.replyTo[0].address;
    const first = await red.send('Valiant: +1\nsay once', {
      headers: { ...at(-30).headers, ...id },
    });
    await red.next(/are in/);
    await red.ask('Valiant: +2', /are in/, at(-10));
    await post.send(
      red.address,
      to,
      Buffer.concat([Buffer.from('Received: by relay.test\r\n'), first]),
    );
    await red.next(/came twice/);
    assert.match(standing(await red.ask('Valiant: +3', /a later mail stands/, at(-15))), /\+2/);
    assert.deepEqual(await heard(blue), ['once']);
    await red.ask('Valiant: S1', /are in/, {
      headers: { Date: 'Thu, 01 Jan 2099 00:00:00 +0000' },
    });
    await red.ask('Valiant: S2', /are in/, { headers: { Date: undefined } });
    assert.match(standing(await red.ask('Valiant: P1', /are in/, at(-5))), /P1/);
  },
});

mailTests(
  'loops and limits',
  {
    'no loop can run': async (server, post) => {
      const { red, blue } = await startByMail(server, post);
      const report = red.last;
      await post.send('games@game.test', report.replyTo[0].address, report.raw);
      await red.send('Valiant: +4', { headers: { 'Auto-Submitted': 'auto-replied' } });
      assert.match((await red.status()).words, /no orders stored/);
      for (let i = 0; i < 50; i++) {
        await red.send('I am out of the office.', { from: `ann${i}@home.test` });
      }

      for (let i = 0; i < 15; i++) await red.send('I am out of the office.');
      await red.send('Valiant: +1');
      const subjects = [];
      while (!/are in/.test((await red.next()).subject)) {
        subjects.push(red.last.subject.split(': ').at(-1));
      }

      assert.deepEqual(subjects, [
        ...Array(5).fill('a mail was not taken'),
        ...Array(9).fill('no orders were found'),
      ]);
      assert.deepEqual(post.inbox('ann7@home.test'), []);
      await blue.waitUntil((status) => !isAwaited(status, 'red'));
    },

    'a message past the limit': async (server, post) => {
      const { red } = await startByMail(server, post);
      const filler = (size) => `Valiant: +1\n${`# ${'x'.repeat(70)}\n`.repeat(size / 73)}`;
      assert.match(
        (await red.ask('', /could not be read/, { body: filler(250_000) })).words,
        /limit "mail" of 200000/,
      );
      assert.match(
        (await red.ask('', /your mail/, { body: filler(70_000) })).words,
        /limit "orders" of 65536/,
      );
      assert.match((await red.status()).words, /no orders stored/);
    },
  },
  ['--limit', 'mail=200000'],
);

mailTests('delivery', {
  'a relay that is slow to accept a mail gets it once': async (server, post) => {
    await createGame(server, { mail: { red: 'slow@home.test' } });
    await until(() => post.inbox('slow@home.test').length, Boolean);
    // Longer than any other answer is waited for.
    server.clock.jump(50 * SECOND);
    writeFileSync(join(post.maildir, '../slow-may-answer'), '');
    await createGame(server, { mail: { red: 'ann@home.test' } });
    await new Mailer(post, 'ann@home.test').next(/an invitation/);
    await server.clock.advance(MINUTE);
    assert.equal(post.inbox('slow@home.test').length, 1);
  },

  'no line is too long for SMTP': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    const text = 'x'.repeat(1000);
    await blue.post('/chat', await blue.ask('say', { to: [], text }));
    const mail = await red.next();
    assert.ok(mail.html.includes(text));
    assert.doesNotMatch(mail.raw.toString(), /.{999}/);
  },

  'a refusal and a bounce': (server, post) =>
    withService(async (service) => {
      const { id, red, blue } = await startByMail(server, post);
      const hostsMail = new Mailer(post, HOST);
      await host(server, ['webhook', id, service.url('/club')]);
      post.answer(red.address, '451 4.3.0 Try later');
      await red.send('status');
      assert.equal(red.unread, 0);
      await server.clock.advance(2 * SECOND);
      await red.next(/: your mail$/);
      assert.equal(hostsMail.unread, 0);
      post.answer(red.address, '451 4.3.0 Try later', '550 5.1.1 No such user');
      await red.send('help');
      await server.clock.advance(2 * SECOND);
      assert.match((await hostsMail.next(/trouble/)).words, /ann@home\.test.*550/);
      assert.doesNotMatch(await service.hears('/club', /trouble with the mail for red/), /ann@/);
      assert.match((await host(server, ['mail'])).stdout, /red, at ann@home\.test: .*550/);
      assert.match((await red.status()).words, /You may have missed something/);

      await red.ask('report');
      await post.send(
        '',
        'games@game.test',
        [
          'From: MAILER-DAEMON@home.test',
          'To: games@game.test',
          'Subject: Undelivered Mail',
          'Content-Type: multipart/report; report-type=delivery-status; boundary=b',
          '',
          '--b',
          '',
          'Valiant: +4',
          '--b',
          'Content-Type: message/delivery-status',
          '',
          'Reporting-MTA: dns; home.test',
          '',
          'Final-Recipient: rfc822; ann@home.test',
          'Action: failed',
          'Status: 5.2.2',
          'Diagnostic-Code: smtp; 552 Mailbox full',
          '',
          '--b',
          'Content-Type: message/rfc822',
          '',
          red.last.raw,
          '--b--',
          '',
        ].join('\r\n'),
      );
      const told = await hostsMail.next(/trouble/);
      assert.match(told.words, /bounced: .*Mailbox full/);
      assert.doesNotMatch(told.words, /Valiant/);
      assert.match((await red.status()).words, /no orders stored/);
      assert.deepEqual(await heard(blue), []);
    }),

  'a reminder comes, unless it has gone stale': async (server, post) => {
    const options = { deadline: '2 minutes' };
    const slow = await startByMail(server, post, { options, address: 'ann@home.test' });
    const prompt = await startByMail(server, post, { options, address: 'bo@home.test' });
    await post.stopRelay();
    await server.clock.advanceTo(Date.parse((await slow.blue.read('')).deadline) - 10 * SECOND);
    assert.match(server.log, /mail cannot be sent/);
    await prompt.red.send('say On my way\n\nready');
    assert.deepEqual(await heard(prompt.blue), ['On my way']);
    for (const { id } of [slow, prompt]) {
      accepted(await rule(server, id, { ruling: 'extend', by: '1 minute' }));
    }
    await post.startRelay();
    await server.clock.advance(MINUTE);
    await prompt.red.next(/your orders are in/);
    await slow.red.find(/turn 1, plot: a reminder/);
    assert.match(slow.red.last.text, /\[1 plot red\]/);
    assert.ok(post.inbox('bo@home.test').every((raw) => !raw.includes('a reminder')));
  },

  'mail that waited through an outage counts': async (server, post) => {
    const { red, blue } = await startByMail(server, post, { options: { deadline: '1 minute' } });
    const { deadline } = await blue.read('');
    await server.meanwhile(async () => {
      await red.send('Valiant: +2');
      await server.clock.advanceTo(Date.parse(deadline) + SECOND);
    });
    const subjects = [(await red.next()).subject, (await red.next()).subject].join();
    assert.match(subjects, /turn 1, plot: your orders are in/);
    assert.match(subjects, /news/);
    await blue.signIn();
    const { missed } = await passDeadlinesUntil(server, blue,
      ({ window, turn }) => turn > 1 || window !== 'plot');
    assert.ok(!missed.includes('red'));
  },

  'a window does not close on mail that could not be fetched': async (server, post) => {
    const { red, blue } = await startByMail(server, post, { options: { deadline: '1 minute' } });
    await post.stopMailbox();
    await red.send('Valiant: +2');
    const { deadline } = await blue.order().then(() => blue.read(''));
    await server.clock.advanceTo(Date.parse(deadline) + 2 * SECOND);
    assert.equal(await countEntries(blue, 'closed'), 0);
    assert.match(server.log, /mail cannot be read/);
    await post.startMailbox();
    await server.clock.advance(SECOND);
    await red.find(/turn 1, plot: your orders are in/);
    await blue.guardian.visit();
    assert.deepEqual(
      (await blue.waitUntil(({ window, turn }) => turn > 1 || window !== 'plot')).missed,
      [],
    );
  },

  'a crash neither loses nor repeats a mail': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    const lines = Array.from({ length: 30 }, (_, i) => `number ${i}`);
    await server.meanwhile(async () => {
      for (const line of lines) {
        await post.send(
          red.address,
          red.last.replyTo[0].address,
          replyTo(red.last, red.address, `say ${line}`),
        );
      }
    });
    // These waits only vary where in its work each kill finds the server.
    for (const wait of [50, 150, 250, 350]) {
      await sleep(wait);
      await server.kill();
      await server.start(server.address);
    }
    await blue.signIn();
    await until(
      () => heard(blue),
      (all) => all.includes(lines.at(-1)),
    );
    assert.deepEqual(await heard(blue), lines);
    await red.send('status');
    await red.find(/no orders stored/);
    assert.ok(post.inbox(red.address).every((raw) => !raw.includes('came twice')));
  },
});
