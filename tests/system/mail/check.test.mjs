// `sealed mail check`, and through it the ways that mail leaves and comes in.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import PostalMime from 'postal-mime';
import { withMailServers } from '../support/mail-servers.mjs';
import { newFile, newFolder, newScript, sealed, sealedJson } from '../support/program.mjs';

const TAGGED = 'games+check@game.test';

function folderWith(settings) {
  const folder = newFolder();
  writeFileSync(join(folder, 'settings.ini'), settings);
  return folder;
}

async function check(settings, status, ...flags) {
  const words = ['mail', 'check', '--data', folderWith(settings), ...flags];
  const { stdout, stderr } = await sealed(words, { status });
  assert.equal(stderr, '');
  assert.doesNotMatch(stdout, /ses#ame|hunter2/);
  return stdout;
}

const passes = (settings) => check(settings, 0);

async function fails(settings, patterns, ...flags) {
  const faults = (await check(settings, 1, ...flags)).match(/^FAULT.*/gm);
  assert.equal(faults.length, patterns.length, faults.join('\n'));
  patterns.forEach((pattern, i) => assert.match(faults[i], pattern));
}

const sendmailSettings = (script) =>
  `[mail]\naddress = games@game.test\nsendmail = ${newScript(script)}\n`;

test('against real mail servers', (context) => withMailServers(async (post) => {
  const at = (name) => `127.0.0.1:${post.ports[name]}`;

  await context.test('a message goes round by STARTTLS, with a login', async () => {
    await post.send('ann@player.test', post.address, 'Subject: earlier\n\nHello\n');
    const data = folderWith(post.settings({ name: 'Schiedsrichter Müller' }));
    const { ok, steps } = await sealedJson(['mail', 'check', '--data', data]);
    assert.ok(ok);
    assert.deepEqual(steps.map(({ step }) => step),
      ['settings', 'mailbox', 'send', 'arrival', 'removal']);
    const { from, headers } = await PostalMime.parse(post.inbox(TAGGED)[0]);
    assert.deepEqual(from, { name: 'Schiedsrichter Müller', address: post.address });
    assert.equal(headers.find(({ key }) => key === 'auto-submitted').value, 'auto-generated');
    assert.deepEqual(post.folder('INBOX').map(({ text, flags }) => [/earlier/.test(text), flags]),
      [[true, '']]);
  });

  await context.test('and by TLS from the start, or with none on this machine', async () => {
    const secure = post.settings({ smtp: `smtps://${at('smtps')}`, imap: at('imaps') });
    assert.match(await passes(secure), /^ok +arrival/m);
    const plain = post.settings({ smtp: at('plain'), imap: at('imap'), tls: 'off' });
    assert.match(await passes(plain), /^ok +arrival/m);
  });

  await context.test('a file saved by Windows and typed loosely reads the same', () => passes([
    '\uFEFF; Ours', ' [ Mail ] ; below', `\tADDRESS="Games <${post.address}>"`,
    `Smtp   =  ${at('smtp')}  # out`, `imap='imap://${at('imap')}/INBOX' ; in`,
    `password = ${post.password} `, `certificate = ${post.certificate}`, 'sendmail =',
  ].join('\r\n')));

  for (const [name, overrides, ...patterns] of [
    ['a wrong password', { password: 'hunter2' },
      /imap:.* refused the login.*"password"/, /smtp:.* refused the login \(535.*"password"/],
    ['no password', { password: undefined, imap: undefined }, /wants a login.*"password"/],
    ['an untrusted certificate', { certificate: undefined },
      /imap:.* not trusted.*"certificate"/, /smtp:.* not trusted.*"certificate"/],
    ['no STARTTLS', { smtp: at('plain') }, /does not offer STARTTLS.*tls = off/],
    ['TLS turned off where it is wanted', { tls: 'off' }, /wants TLS.*remove "tls = off"/],
    ['TLS on a port for STARTTLS', { smtp: `smtps://${at('smtp')}`, imap: at('imap') },
      /start "imap" with imap:/, /start "smtp" with smtp:/],
    ['a missing folder', { imap: `imap://${at('imap')}/Old games` }, /cannot open that folder/],
    ['a sender that is not ours', { address: 'other@game.test', user: post.address },
      /refused our address as the sender.*"address"/],
    ['a mailbox with no way to send', { smtp: undefined }, /no mail leaves this machine/],
  ]) {
    await context.test(`${name} is named`, () => fails(post.settings(overrides), patterns));
  }

  await context.test('only a refusal for good is blamed on the tag', async () => {
    post.answer(TAGGED, '550 5.1.1 No such user', '451 4.3.0 Try later', '421 4.3.2 Closing',
      '554 5.7.1 Relay access denied');
    await fails(post.settings(), [/refused the address.*No such user/, /set separator = none/]);
    await fails(post.settings(), [/put off mail.*Try later/]);
    await fails(post.settings(), [/takes no mail just now/]);
    await fails(post.settings(), [/wants a login/]);
    assert.match(await passes(post.settings({ separator: 'none' })), /arrival.* games@game.test/);
  });

  await context.test('a message that never arrives is not taken for an earlier one', async () => {
    post.answer(TAGGED, '250 OK', '250 OK');
    await fails(post.settings(), [/arrival.*set separator = none/], '--wait', '2');
    post.answer(post.address, '250 OK');
    await fails(post.settings(), [/no test message came in 1 second/], '--wait', '1');
  });

  await context.test('with nothing listening both are named, until they are back', async () => {
    await Promise.all([post.stopRelay(), post.stopMailbox()]);
    await fails(post.settings(), [/cannot be reached.*"imap"/, /cannot be reached.*"smtp"/]);
    await Promise.all([post.startRelay(), post.startMailbox()]);
    await passes(post.settings());
  });
}));

test('sendmail gets the envelope as arguments, and local line ends', async () => {
  const record = newFile('');
  await passes(sendmailSettings(`{ echo "$*"; cat; } >${record}`));
  const recorded = readFileSync(record, 'utf8');
  assert.equal(recorded.split('\n')[0], `-i -f games@game.test -- ${TAGGED}`);
  assert.match(recorded, /^Message-Id: <.*@game.test>$/mi);
  assert.doesNotMatch(recorded, /\r/);
});

test("sendmail's exit status says what is wrong", async () => {
  await fails(sendmailSettings('case $5 in *+*) exit 67; esac'), [/refused/, /separator = none/]);
  await fails(sendmailSettings('exit 75'), [/put off mail/]);
  await fails(sendmailSettings('echo no main.cf >&2; exit 78'), [/78 \(no main.cf\).*"sendmail"/]);
  await fails(sendmailSettings('').replace(/\n$/, ' -t\n'), [/a program's path, with no flags/]);
});

test('with no settings, mail is kept in a private Maildir', async () => {
  const data = newFolder();
  const { stdout } = await sealed(['mail', 'check', '--data', data]);
  const maildir = join(data, 'Maildir');
  assert.ok(stdout.includes(`kept in ${maildir}`), stdout);
  assert.deepEqual(['tmp', 'cur'].flatMap((name) => readdirSync(join(maildir, name))), []);
  const message = join(maildir, 'new', readdirSync(join(maildir, 'new'))[0]);
  assert.match(readFileSync(message, 'utf8'), /^From: Sealed Orders <referee@localhost>$/m);
  for (const path of [maildir, message]) assert.equal(statSync(path).mode & 0o077, 0);
});

test('a fault in the settings is named with its line', async () => {
  for (const [settings, pattern] of [
    ['[mial]', /line 1: .*did you mean "mail"/],
    ['[mail]\n\npasword = hunter2', /line 3: .*did you mean "password"/],
    ['[mail]\npassword hunter2', /line 2: expected "key = value"/],
    ['[mail]\npassword =\nhunter2==', /line 3: .*on the line of its key/],
    ['[mail]\npassword = hunter2 ; mine', /line 2: put the password in quotes/],
    ['[mail]\npoll = 1s\nPoll = 2s', /line 3: poll is already set on line 2/],
    ['[mail]\npoll = often', /line 2: poll: "often" is not a length/],
    ['[server]\nsmtp = localhost', /line 2: "smtp" belongs under the heading \[mail\]/],
    ['[limits]\nshps = 5', /line 2: .*did you mean "ships"/],
    ['[mail]\naddress = games', /line 2: address: .*not a mail address/],
    ['[mail]\nsmtp = localhost', /line 2: smtp: this needs "address"/],
    ['[mail]\nimap = imaps://ann:hunter2@localhost', /line 2: imap: give the server alone/],
    ['[mail]\nsmtp = imap://localhost', /line 2: smtp: expected HOST/],
    // With no address, nothing would be sent even if this were let through.
    ['[mail]\ntls = off\npassword = hunter2\nsmtp = game.test', /line 4: smtp: "tls = off" is ref/],
  ]) await fails(settings, [new RegExp(`settings.ini: ${pattern.source}`)]);
});
