// What the server removes from the host's IMAP mailbox, and what it leaves alone.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { MINUTE, SECOND } from '../support/clock.mjs';
import { LOOPBACK } from '../support/daemons.mjs';
import { createGame } from '../support/games.mjs';
import { heard, Mailer, replyTo, startByMail, withPostOffice } from '../support/mail.mjs';
import { Run } from '../support/program.mjs';
import { host, until } from '../support/table.mjs';

const ORDINARY = { hasFolders: true };
const WITH_A_BIN = { ...ORDINARY, keepsDeletedIn: 'Bin' };
const WITH_ALL_MAIL = { ...ORDINARY, keepsDeletedIn: 'Everything', uses: { Everything: '\\All' } };
const LIKE_GMAIL = {
  ...ORDINARY, keepsDeletedIn: 'Everything', capabilities: 'IMAP4rev1 UIDPLUS MOVE X-GM-EXT-1',
};
const WITHOUT_UIDPLUS = { ...ORDINARY, capabilities: 'IMAP4rev1' };

const FOLDERS = ['INBOX', 'Gone out', 'Bin', 'Everything', 'Sent'];
const NO_TOKEN = { 'To': 'games@game.test', 'In-Reply-To': undefined, 'References': undefined };

const runSql = (server, sql) => new Run('python3', ['-c',
  'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])',
  join(server.data, 'sealed.db'), sql]).exits(0);

const letter = (subject, from = 'mum@family.test', more = '') =>
  `From: ${from}\nTo: someone@family.test\n${more}Subject: ${subject}\n\nHello\n`;

/** Every message, as "FOLDER: subject [flags]". The server must be idle. */
const contents = (post) => FOLDERS.flatMap((name) => post.folder(name).map(({ text, flags }) =>
  `${name}: ${text.match(/^Subject: (.*)/m)[1]} [${flags}]`)).sort();

/** Lets the server send what is waiting, and then poll. */
async function afterPolls(server, post, polls = 1) {
  for (let i = 0; i < polls; i++) await server.clock.advance(SECOND);
  return contents(post);
}

/** The host's own mail, in every folder. Returns the contents that must never change. */
function fileHostsMail(post) {
  for (const folder of FOLDERS) {
    for (const flags of ['', 'FS', 'T']) post.file(folder, letter('private'), flags);
  }
  return contents(post);
}

/** An IMAP relay with no TLS. `interrupt(pattern, deed)` cuts it at the next such command. */
async function withCuttableLine(server, post, work) {
  let trap;
  const relay = createServer((client) => {
    const dovecot = connect(post.ports.imap, LOOPBACK);
    const cut = () => [client, dovecot].forEach((socket) => socket.destroy());
    for (const socket of [client, dovecot]) socket.on('error', cut).on('close', cut);
    dovecot.pipe(client);
    client.on('data', (command) => {
      if (!trap?.pattern.test(command)) return void dovecot.write(command);
      const { deed, resolve } = trap;
      trap = undefined;
      resolve(Promise.resolve(deed()).finally(cut));
    });
  }).listen(0, LOOPBACK);
  await once(relay, 'listening');
  const settings = post.settings({
    tls: 'off',
    smtp: `${LOOPBACK}:${post.ports.plain}`,
    imap: `${LOOPBACK}:${relay.address().port}`,
  });
  await server.meanwhile(() => writeFileSync(join(server.data, 'settings.ini'), settings));
  try {
    await work((pattern, deed) => new Promise((resolve) => trap = { pattern, deed, resolve }));
  } finally {
    relay.close();
  }
}

/** Kills the server as it sends each of these commands in turn, with a player's mail in hand. */
const killedAt = (...commands) => (server, post) =>
  withCuttableLine(server, post, async (interrupt) => {
    const hostsMail = fileHostsMail(post);
    const { red, blue } = await startByMail(server, post);
    await afterPolls(server, post);
    const lines = commands.map((_, i) => `number ${i}`);
    for (const [i, command] of commands.entries()) {
      await server.clock.catchUp();
      const killed = interrupt(command, () => server.kill());
      await red.send(`say ${lines[i]}`);
      await killed;
      await server.start(server.address);
      assert.deepEqual(await afterPolls(server, post), hostsMail, `killed at ${command}`);
    }
    await blue.signIn();
    assert.deepEqual(await heard(blue), lines);
    assert.ok(post.inbox(red.address).every((raw) => !raw.includes('came twice')));
  });

async function leavesOnlyTheHostsMail(server, post) {
  const hostsMail = fileHostsMail(post);
  const { red } = await startByMail(server, post);
  await red.ask('Valiant: +2', /your orders are in/);
  assert.deepEqual(await afterPolls(server, post), hostsMail);
  assert.match((await red.ask('orders')).words, /Valiant: \+2/);
  assert.doesNotMatch(server.log, /cannot be/);
}

const deliveryReport = (action, returned) => [
  'From: MAILER-DAEMON@home.test', 'To: games@game.test', `Subject: ${action}`,
  'Content-Type: multipart/report; report-type=delivery-status; boundary=b', '',
  '--b', 'Content-Type: message/delivery-status', '', `Action: ${action}`, '',
  '--b', 'Content-Type: message/rfc822', '', returned, '--b--', ''].join('\r\n');

const TESTS = [
  ['orders and sent copies go, and the host\'s mail stays', ORDINARY, leavesOnlyTheHostsMail],
  ['so too where deleting moves mail to Trash', WITH_A_BIN, leavesOnlyTheHostsMail],
  ['and where it only archives', WITH_ALL_MAIL, leavesOnlyTheHostsMail],
  ['even if the archive is not marked, as Gmail allows', LIKE_GMAIL, leavesOnlyTheHostsMail],

  ['a kill loses nothing, and leaves nothing', ORDINARY, killedAt(
    /UID FETCH/, / LIST /,
    /SealedOrdersRemoved\)/, /\\Deleted/, /UID EXPUNGE/, /UID SEARCH UID \d+\r/)],
  ['nor on the way through Trash', LIKE_GMAIL, killedAt(/UID MOVE/, /SELECT Bin/, /UID EXPUNGE/)],

  ['a dropped connection marks no mail as seen', ORDINARY, (server, post) =>
    withCuttableLine(server, post, async (interrupt) => {
      await server.clock.catchUp();
      const dropped = interrupt(/UID FETCH/, () => {});
      await post.send('mum@family.test', post.address, letter('private'));
      await dropped;
      const { red } = await startByMail(server, post);
      await red.status();
      assert.deepEqual(await afterPolls(server, post), ['INBOX: private []']);
    })],

  ['whatever answers the game goes, even if it is refused', ORDINARY, async (server, post) => {
    const { red } = await startByMail(server, post);
    const report = red.last;
    await red.ask('Valiant: +4', /not taken/, { from: 'eve@else.test' });
    await red.ask('', /could not be read/, {
      headers: { 'Content-Type': 'multipart/mixed; boundary=b' }, body: '--b\r\n\r\nValiant: P',
    });
    await red.send('I am away', { headers: { 'Auto-Submitted': 'auto-replied' } });
    for (const action of ['delayed', 'failed']) {
      await post.send('', post.address, deliveryReport(action, report.raw));
    }
    const [, subject] = report.header('list-unsubscribe').match(/subject=(.*?)>/);
    await post.send(red.address, post.address, letter(decodeURIComponent(subject), red.address));
    assert.deepEqual(await afterPolls(server, post), []);
  }],

  ['what only looks like the game\'s stays', ORDINARY, async (server, post) => {
    const { red } = await startByMail(server, post);
    const report = red.last;
    const headers = { ...NO_TOKEN, Subject: 'dinner' };
    await red.ask('Shall we meet?', /not taken/, { headers });
    await post.send('', post.address, deliveryReport('failed', letter('to an aunt')));
    const mark = report.header('x-sealed-orders-mark');
    post.file('Gone out', letter('by hand', report.header('from'),
      `Message-ID: <${'0'.repeat(24)}@game.test>\nX-Sealed-Orders-Mark: x${mark.slice(1)}\n`));
    const reply = (Subject) => replyTo(report, red.address, 'help', { headers: { Subject } });
    post.file('Gone out', reply('the host answers'));
    post.file('Bin', reply('never stored'));
    assert.deepEqual(await afterPolls(server, post), [
      'Bin: never stored []', 'Gone out: by hand []', 'Gone out: the host answers []',
      'INBOX: dinner []', 'INBOX: failed []',
    ]);
  }],

  ['so does mail to the mailbox itself', ORDINARY, async (server, post) => {
    await createGame(server, { mail: { red: 'games+red@game.test' } });
    await new Mailer(post, 'games+red@game.test').next(/an invitation/);
    const folders = (await afterPolls(server, post, 2)).map((line) => line.split(':')[0]);
    assert.deepEqual(folders, ['Gone out', 'INBOX']);
  }],

  ['and a reply that could not be stored', ORDINARY, async (server, post) => {
    const { red } = await startByMail(server, post);
    await server.meanwhile(() => runSql(server, "UPDATE games SET chain = x'00'"));
    await red.send('Valiant: +2', { headers: { Subject: 'my orders' } });
    assert.deepEqual(await afterPolls(server, post), ['INBOX: my orders []']);
  }],

  ['a late copy is known by its mark, or else by its id', ORDINARY, async (server, post) => {
    const { red } = await startByMail(server, post);
    assert.deepEqual(await afterPolls(server, post), []);
    const copy = red.last.raw.toString();
    const without = (text, name) =>
      text.replace(new RegExp(`^${name}:.*\\r\\n(\\s.*\\r\\n)?`, 'mi'), '');
    post.file('Gone out', without(copy, 'Message-ID'));
    post.file('Gone out', without(copy, 'X-Sealed-Orders-Mark'));
    assert.deepEqual(await afterPolls(server, post), []);
    post.file('Gone out', without(without(copy, 'Message-ID'), 'X-Sealed-Orders-Mark'));
    assert.equal((await afterPolls(server, post)).length, 1);
  }],

  ['mail that was read before there was a sweep goes too', ORDINARY, async (server, post) => {
    const { red } = await startByMail(server, post);
    await server.meanwhile(() => {
      for (let i = 0; i < 110; i++) post.file('INBOX', replyTo(red.last, red.address, 'say old'));
      post.file('INBOX', letter('private'));
      // The bookmarks as release 1.0 would have left them.
      return runSql(server, `DELETE FROM bookmarks WHERE mailbox LIKE '% swept %';
        UPDATE bookmarks SET uid = uid + 111`);
    });
    assert.deepEqual(await afterPolls(server, post, 2), ['INBOX: private []']);
    assert.equal(red.unread, 0);
  }],

  ['a read-only mailbox is named, and play goes on', ORDINARY, async (server, post) => {
    chmodSync(join(post.maildir, 'cur'), 0o500);
    try {
      const { red } = await startByMail(server, post);
      await red.ask('Valiant: +2', /your orders are in/);
      assert.equal(post.folder('INBOX').length, 2);
      assert.equal(server.log.match(/play goes on, but .* INBOX: it is read-only/g).length, 1);
      const { stdout } = await host(server, ['mail', 'check']);
      assert.match(stdout, /removal +play will go on, but .* in INBOX: it is read-only/);
    } finally {
      chmodSync(join(post.maildir, 'cur'), 0o700);
    }
    server.clock.jump(10 * MINUTE);
    await until(() => server.log, (log) => /being removed from the mailbox again/.test(log));
    assert.ok((await afterPolls(server, post)).every((line) => /A test of the mail/.test(line)));
  }],

  ['nothing is purged where one message cannot be', WITHOUT_UIDPLUS, async (server, post) => {
    const hostsMail = fileHostsMail(post);
    await startByMail(server, post);
    const left = await afterPolls(server, post);
    assert.deepEqual(left.filter((line) => /private/.test(line)), hostsMail);
    assert.match(server.log, /cannot delete one message without purging others/);
  }],
];

describe("the host's mailbox", { concurrency: 4 }, () => {
  for (const [name, provider, body] of TESTS) {
    it(name, () => withPostOffice(body, undefined, provider));
  }
});
