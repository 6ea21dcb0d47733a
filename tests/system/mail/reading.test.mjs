// `sealed mail read`, on replies in each mail program's style.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newFile, readSource, sealed, sealedJson } from '../support/program.mjs';

const ourLine = (name) => readSource('server/mail/reading/incoming.h').match(`${name} "(.*)"`)[1];
const FIRST = ourLine('OUR_FIRST_LINE');
const LAST = ourLine('OUR_LAST_LINE');

const ORDERS = 'Valiant: P2+4\nT1: attack Brigand';
const STALE = 'Turn 3 is open.\n\n[3 plot red]\nValiant: +0';
const REPORT = `${FIRST}\n${STALE}\n${LAST}`;
const ADDRESS = 'referee+k7@example.org';
const US = `Sealed Orders <${ADDRESS}>`;
const WROTE = `On Fri, 25 Dec 2026 at 21:00, ${US} wrote:`;
const HEADERS = `From: ${US}\nSent: 25 December 2026 21:00\nTo: Ann\nSubject: Turn 3`;

const quoted = (text) => text.replace(/^/gm, '> ');
const escaped = (text) => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const breaks = (text) => escaped(text).replaceAll('\n', '<br>');
const each = (text, wrap) => escaped(text).split('\n').map(wrap).join('\n');
const divs = (text) => each(text, (line) => `<div>${line || '<br>'}</div>`);
const word = (text) => each(text, (line) => `<p class=MsoNormal>${line}<o:p>&nbsp;</o:p></p>`);

const part = (type, body, headers = '') => `Content-Type: ${type}\n${headers}\n${body}`;
const plain = (body, more = '') => part(`text/plain; charset=utf-8${more}`, body);
const flowed = (body, more = '') => plain(body, `; format=flowed${more}`);
const html = (body) => part('text/html; charset=utf-8', body);
const encoded = (type, bytes, headers = '') =>
  part(type, bytes.toString('base64'), `Content-Transfer-Encoding: base64\n${headers}`);
const printable = (type, body) => part(type, body, 'Content-Transfer-Encoding: quoted-printable\n');
const attached = (type, name, bytes) =>
  encoded(type, Buffer.from(bytes), `Content-Disposition: attachment; filename="${name}"\n`);
const multipart = (kind, ...parts) => part(`multipart/${kind}; boundary=${kind}`,
  `${parts.map((one) => `--${kind}\n${one}\n`).join('')}--${kind}--\n`);
const PICTURE = encoded('image/png', Buffer.from('picture'));

const mail = (body, headers = 'From: Ann <ann@example.com>\nSubject: Re: Turn 3') =>
  `${headers}\nMIME-Version: 1.0\n${body}`.replaceAll('\n', '\r\n');
const read = (input) => sealedJson(['mail', 'read', '-'], { input });

/** Each case is a body, and the text expected of it if that is not ORDERS. */
function reads(title, cases) {
  test(title, async () => {
    const found = {};
    const expected = {};
    for (const [name, given] of Object.entries(cases)) {
      const [body, text = ORDERS] = [given].flat();
      found[name] = await read(mail(body));
      expected[name] = { text, automatic: false, trouble: null };
    }
    assert.deepEqual(found, expected);
  });
}

// These quote a report without our own first and last lines, so that each style must be known.
reads('replies in HTML', {
  'Gmail': html(`<div dir="ltr">${divs(ORDERS)}<span class="gmail_signature_prefix">-- </span><br>
    <div class="gmail_signature">Ann<br>Phone: 555</div></div><br><div class="gmail_quote">
    <div class="gmail_attr">${escaped(WROTE)}<br></div>
    <blockquote class="gmail_quote">${divs(STALE)}</blockquote></div>`),
  'Gmail, between quotes': [html(`<div class="gmail_quote"><div class="gmail_attr">Earlier</div>
    <blockquote>${divs(FIRST)}</blockquote><div>Valiant: P2+4</div>
    <blockquote>${divs(`${STALE}\n${LAST}`)}</blockquote><div>ready</div></div>`),
  'Valiant: P2+4\n\nready'],
  'Gmail on a phone': html(`<div dir="auto">Valiant: P2+4<div dir="auto">T1: attack Brigand</div>
    </div><div class="gmail_quote">${breaks(STALE)}</div>`),
  'Gmail, indented': html(`<blockquote style="margin:0 0 0 40px;border:none;padding:0px">
    ${divs(ORDERS)}</blockquote>`),
  'Apple Mail': html(`<body>${breaks(ORDERS)}<br><div><br><blockquote type="cite">
    <div>${escaped(WROTE)}</div>${divs(STALE)}</blockquote></div></body>`),
  'iPhone': html(`${divs(ORDERS)}<div id="AppleMailSignature">Ann, on the move</div>
    <div><br>${escaped(WROTE)}<br><br></div>
    <blockquote type="cite">\uFEFF${divs(STALE)}</blockquote>`),
  'Outlook': html(`<html><head><title>Re</title><meta charset="windows-1252">
    <style>p { margin: 0 }</style><!--[if gte mso 9]><xml>1</xml><![endif]--></head><body>
    ${word(`${ORDERS}\n`)}<div style="border:none;border-top:solid #E1E1E1 1.0pt">
    <p class=MsoNormal>
    ${breaks(HEADERS).replace(/(\w+:) /g, '<b>$1</b> ')}</p></div>${word(STALE)}</body></html>`),
  'Outlook on the web': html(`${divs(ORDERS)}<div id="Signature">Ann</div><hr>
    <div id="divRplyFwdMsg"><b>Nadawca:</b> Referee</div>${divs(STALE)}`),
  'Outlook on a phone': html(`${divs(ORDERS)}<div id="ms-outlook-mobile-signature">Get
    <a href="https://example.com">Outlook for iOS</a></div><hr>
    <div id="divRplyFwdMsg">${breaks(HEADERS)}</div>${divs(STALE)}`),
  'Thunderbird': html(`<div class="moz-cite-prefix">Valiant: P2+4</div>
    <div class="moz-cite-prefix">T1: attack Brigand</div>
    <div class="moz-cite-prefix">Am 25.12.26 um 21:00 schrieb Sealed\n Orders:<br></div>
    <blockquote type="cite"><pre>${STALE}</pre></blockquote><pre class="moz-signature">Ann</pre>`),
  'Yahoo': html(`${divs(ORDERS)}<div class="ydp1yahoo_quoted">${divs(`${WROTE}\n${STALE}`)}</div>`),
  'AOL': html(`${divs(ORDERS)}<br><div>-----Original Message-----<br>${breaks(HEADERS)}<br><br>
    ${divs(STALE)}</div>`),
  'Proton': html(`${divs(ORDERS)}<div class="protonmail_signature_block">Ann</div>
    <div class="protonmail_quote">${escaped(WROTE)}<blockquote>${divs(STALE)}</blockquote></div>`),
  'Samsung': html(`${divs(ORDERS)}<div id="composer_signature">Sent from my Galaxy</div>
    ${divs(`-------- Original message --------\n${HEADERS}\n\n${STALE}`)}`),
  'fault 5': html('<div>Valiant:&nbsp;P2+4</div><div>T1: attack Brigand<br></div>'
    + '<blockquote>Valiant: S2</blockquote>'),
  'a table': html('<table><tr><td>Valiant:</td><td>P2+4</td><tr><td>T1:<td>attack Brigand</table>'),
  'pre': html(`<pre>\n${ORDERS}\n</pre><script>ready</script><p style="display:none">resign</p>`),
  'kept spaces': html(`<span style="white-space: pre-wrap">${ORDERS}</span>`),
  'paragraphs': [html('<p><b>Möwe:</b> <i>fire</i>\nwhen range &lt;= 2<p>say 1 < 2 &amp; so on'),
    'Möwe: fire when range <= 2\n\nsay 1 < 2 & so on'],
  'deep nesting': html(`${'<div>'.repeat(5000)}${breaks(ORDERS)}`),
});

reads('attributions, in any language and however wrapped', Object.fromEntries([
  WROTE,
  `On Fri, Dec 25, 2026 at 9:00\u202FPM Sealed Orders <\n${ADDRESS}> wrote:`,
  `On Fri, Dec 25, 2026 at 9:00 PM Sealed Orders\n<${ADDRESS}>\nwrote:`,
  `On Fri, Dec 25, 2026 at 9:00 PM Sealed Orders <${ADDRESS}\n> wrote:`,
  `Le ven. 25 déc. 2026 à 21:00, ${US} a\nécrit\u00A0:`,
  `${US} ezt írta (időpont: 2026. dec.\n25., P, 21:00):`,
  `пт, 25 дек. 2026 г. в 21:00, ${US}:`,
  `2026年12月25日(金) 21:00 ${US}:`,
  `${US} 于2026年12月25日周五 21:00写道：`,
  'Ar 25/12/26 am 21:00, ysgrifennodd y dyfarnwr:',
  `* ${US} [2026-12-25 21:00]:`,
  'Referee wrote:',
  `------- Original Message -------\n${WROTE}`,
].map((line) => [line, [plain(`${ORDERS}\n${line}\n\n${quoted(STALE)}\n\nready`),
  `${ORDERS}\n\nready`]])));

reads('quotes with no marks', Object.fromEntries([
  'From: Referee\nSent: Monday\nSubject: g1',
  `________________________________\n${HEADERS}`,
  `*From:* ${US}\n*Sent:* Friday\n*Subject:* Turn 3`,
  '-----Ursprüngliche Nachricht-----\nVon: Referee',
  `-----Neges wreiddiol-----\nOddi wrth: ${US}\nAnfonwyd: 25 Rhagfyr 2026\nPwnc: Turn 3`,
  `De : ${US}\nEnvoyé : vendredi\nObjet : Turn 3`,
  `发件人：${US}\n发送时间：2026年12月25日\n主题：Turn 3`,
  `---------- Forwarded message ---------\n${HEADERS}`,
  `    ${WROTE}`,
].map((heading) => [heading, plain(`${ORDERS}\n${heading}\n\n${STALE}`)])));

reads('our own mail is never new text', {
  'bare': plain(`${ORDERS}\n${REPORT}`),
  'alone': [plain(REPORT), ''],
  'with text below': plain(`${HEADERS}\n\n${REPORT}\n${ORDERS}`),
  'under an attribution': plain(`${WROTE}\n\n${REPORT}\n\n${ORDERS}`),
  'with no last line': plain(`${ORDERS}\n\n${FIRST}\n${STALE}`),
  'rewrapped': plain(`${REPORT.replaceAll(' ', '\n')}\n${ORDERS}`),
  'on one line': plain(`${ORDERS} ${REPORT.replaceAll('\n', ' ')}`),
  'with other marks': plain(`${REPORT.replace(/^/gm, '| ')}\n${ORDERS}`),
  'with marks lost in wrapping': plain(`> ${FIRST.replace(' this', '\nthis')}\n`
    + `> # ${'word '.repeat(13)}or\nresign\n> ${LAST}\n${ORDERS}`),
  'in HTML': html(`${divs(REPORT)}${divs(ORDERS)}`),
  'around a picture': multipart('mixed', plain(`${ORDERS}\n${FIRST}`), PICTURE,
    plain(`${STALE}\n${LAST}`)),
  'saved as a file': multipart('mixed', plain(ORDERS), attached('text/plain', 'a.txt', REPORT)),
});

reads('nothing that could be an order is lost', Object.fromEntries([
  'Hello,\n\n[3 plot red]\nValiant: P2+4\nVan: S1\nT1: attack Brigand\n# comment\n\nend\nAnn',
  'Valiant:\n  P2+4\n  fire 1 at Brigand\nKestrel:',
  'away until 2027-01-10',
  'say write to ann@example.com by 2027-01-10 21:00, as I wrote:',
  'Valiant: P2 # ask bob@example.com\nKestrel: S1 # by 2027-01-10',
  '--- Escorts ---\nPike: break when range\n>= 12',
  'Valiant:\n8,P2+4:12',
].flatMap((text) => [
  [text, [plain(`${text}\n${quoted(REPORT)}`), text]],
  [`${text} (attributed)`, [plain(`${text}\nOn Friday, ${US} wrote:\n${quoted(REPORT)}`), text]],
])));

reads('plain replies', {
  'mutt, between quotes': [plain(`${WROTE}\n> ${FIRST}\n> Valiant: +0\nValiant: P2+4\n\n`
    + `> T1: hold\n\nT1: attack Brigand\n\n> ${LAST}\n\n-- \nAnn`),
  'Valiant: P2+4\n\nT1: attack Brigand'],
  'under a deleted quote': plain(`${WROTE}\n\n${ORDERS}`),
  'fault 7': plain(`${ORDERS}\n-- \nResign yourself to fate`),
  'fault 7, with no space': plain(`${ORDERS}\n--\nResign yourself to fate`),
  'fault 7, a phone': plain(`${ORDERS}\n\nSent from my phone`),
  'below a footer': plain(`Von meinem iPhone gesendet\n${ORDERS}`),
  'fault 9': [plain(`${ORDERS}\nend`), `${ORDERS}\nend`],
  'fault 13': flowed('Valiant: P2+4\nT1: attack \nBrigand\n'),
  'fault 13, Thunderbird': flowed(`${WROTE}\n> old \n> text \n${ORDERS}\n-- \nAnn`),
  'delsp and stuffing': flowed(' Valiant: P2+4\n T1: attack Bri \ngand', '; delsp=yes'),
  'empty': [plain(''), ''],
});

const latin1 = (text) => Buffer.from(text, 'latin1');

reads('charsets', {
  'fault 2': plain(ORDERS.replaceAll(' ', '\u00A0')),
  'fault 2, Latin-1': printable('text/plain; charset=iso-8859-1', ORDERS.replaceAll(' ', '=A0')),
  'fault 4': [printable('text/plain; charset=us-ascii', 'M=C3=B6we: +1'), 'M\uFFFDwe: +1'],
  'fault 4, UTF-8': [printable('text/plain; charset=utf-8', 'M=F6we: +1=C3'),
    'M\uFFFDwe: +1\uFFFD'],
  'no label': [encoded('text/plain', latin1('M\xC3\xB6we\nM\xF6we')), 'Möwe\nM\uFFFDwe'],
  'an unknown label': [part('text/plain; charset=runes', 'Möwe: +1'), 'Möwe: +1'],
  'fault 8': encoded('text/plain', latin1(`${ORDERS}\n`.replaceAll('\n', '\r\n'))),
  'Windows': [printable('text/html; charset=windows-1252', 'M=F6we: P1=962'), 'Möwe: P1–2'],
  'Cyrillic': [printable('text/plain; charset=koi8-r', '=ED=C9=D2: +1'), 'Мир: +1'],
  'Japanese': [part('text/plain; charset=iso-2022-jp', '\x1B$BBgOB\x1B(B: +1'), '大和: +1'],
  'controls': [encoded('text/plain', latin1('a\0b\x1B[2J\nready')), 'a\uFFFDb\uFFFD[2J\nready'],
});

reads('parts', {
  'fault 1': [multipart('mixed', plain('see attached'), plain(`\uFEFF${ORDERS}`)),
    `see attached\n\n${ORDERS}`],
  'fault 6': multipart('alternative', plain('Valiant: wrapped'), html(divs(ORDERS))),
  'HTML with no text': multipart('alternative', plain(ORDERS), html('<p>&nbsp;<img src=a></p>')),
  'HTML around a picture': [multipart('alternative', plain('twin'),
    multipart('mixed', html('Valiant: +1'), PICTURE, html('ready'))), 'Valiant: +1\n\nready'],
  'a file, after the body': [multipart('mixed',
    attached('application/octet-stream', 'turn.ORDERS', ORDERS), plain('Hello\n-- \nAnn')),
  `Hello\n\n${ORDERS}`],
  'UTF-16': multipart('mixed', plain(''),
    attached('text/plain; charset=utf-16', 'a.txt', Buffer.from(`\uFEFF${ORDERS}`, 'utf16le'))),
  'an attached message': multipart('mixed', plain(ORDERS),
    part('message/rfc822', `From: ${US}\n\n${STALE}`)),
  'signed': multipart('signed', plain(ORDERS), part('application/pgp-signature', 'signature')),
});

test('trouble is named', async () => {
  const cut = mail(multipart('mixed', plain('Heron: P2'))).replace(/2\r\n--mixed--\r\n/, '');
  for (const [message, trouble] of [
    [cut, /cut short/],
    [mail(multipart('mixed', plain(''), attached('application/pdf', 'a.pdf', '%PDF'))), /no text/],
    [mail(multipart('encrypted', part('application/pgp-encrypted', 'Version: 1'))), /encrypted/],
    [mail(multipart('mixed', ...Array(11_000).fill('\n'))), /more parts/],
    [mail(plain(ORDERS), `From: ann@example.com\nTo: ${'a:'.repeat(100_000)}`), /or headers/],
    [mail(html(`${'<b>'.repeat(200_000)}ready`)), /too intricate/],
    [mail(encoded('text/plain; charset=tis-620', Buffer.alloc(4_000_000, 0xa1))), /more text/],
    [mail(html(`<blockquote><pre>${'a\n'.repeat(2_700_000)}`)), /more text/],
  ]) assert.match((await read(message)).trouble, trouble);
  const { stdout, stderr } = await sealed(['mail', 'read', newFile(cut)], { status: 1 });
  assert.equal(stdout, 'Heron: P\n');
  assert.match(stderr, /file: it was cut short on the way, so it is incomplete/);
});

test('automatic mail has no text', async () => {
  for (const header of ['Auto-Submitted: auto-replied', 'Return-Path: <>', 'Precedence: bulk',
    'X-Autoreply: yes', 'X-Apple-Action: VACATION', 'X-MS-Exchange-Inbox-Rules-Loop: a@example.com',
    'From: MAILER-DAEMON@example.com', 'Subject: Automatic reply: Turn 3',
    'Subject: =?utf-8?q?R=C3=A9ponse_automatique=C2=A0:?= Turn 3']) {
    assert.deepEqual(await read(mail(plain(ORDERS), header)),
      { text: '', automatic: true, trouble: null }, header);
  }
  for (const header of ['Auto-Submitted: no', 'X-Auto-Response-Suppress: All',
    'Subject: Out of Office Raiders, turn 3', 'From: postmaster@example.com']) {
    assert.equal((await read(mail(plain(ORDERS), header))).text, ORDERS, header);
  }
});

test('the text is printed, and what is too long or not mail is refused', async () => {
  const run = (input, status) => sealed(['mail', 'read', '-'], { input, status });
  const fromPipe = `From ann@example.com  Fri Dec 25 21:00:00 2026\n${mail(plain(ORDERS))}`;
  assert.equal((await run(fromPipe, 0)).stdout, `${ORDERS}\n`);
  assert.equal((await run('From: ann@example.com\n', 0)).stdout, '');
  for (const input of ['', 'Dear referee', `${ORDERS}\n`]) {
    assert.match((await run(input, 1)).stderr, /not a mail message/);
  }
  assert.match((await run(mail(plain('x'.repeat(10 << 20))), 1)).stderr, /limit "mail"/);
});
