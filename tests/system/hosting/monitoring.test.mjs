// The host's metrics and log.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHidden } from '../support/canary.mjs';
import { createGame, picket, playOn, startGame } from '../support/games.mjs';
import { parse, pipeTo, replyTo } from '../support/mail.mjs';
import { newScript } from '../support/program.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { Server, serverTest } from '../support/server.mjs';
import { host, rule, until } from '../support/table.mjs';

const CANARY = 'CANARYKEY123';
const FORGERY = '2027-01-01T00:00:00Z forged';

async function scrape(server) {
  const token = server.readFile('host-token');
  const { text } = await server.request('GET', '/metrics', { token });
  const samples = text.trimEnd().split('\n').filter((line) => !line.startsWith('#')).map((line) => {
    const [, series, name, value] = line.match(/^(([a-z_]+)(?:\{.*\})?) ([\d.]+)$/);
    assert.ok(text.includes(`# TYPE ${name.replace(/_(bucket|sum|count)$/, '')} `), name);
    return [series, Number(value)];
  });
  assert.equal(new Map(samples).size, samples.length);
  return { text, ...Object.fromEntries(samples) };
}

serverTest('metrics count games, requests and refusals, for the host alone', async (server) => {
  const finished = await startGame(server);
  await playOn(finished);
  await rule(server, (await createGame(server)).game, { ruling: 'pause' });
  const { id, red } = await startGame(server);
  const before = await scrape(server);
  for (const state of ['running', 'halted', 'over']) {
    assert.equal(before[`sealed_games{state="${state}"}`], 1, state);
  }
  for (const name of ['sealed_ledger_entries', 'sealed_database_bytes', 'sealed_disk_free_bytes',
    'process_resident_memory_bytes']) assert.ok(before[name] > 0, name);

  await red.order({ open: `# ${CANARY}` });
  for (const token of [undefined, red.token]) {
    assertRefusal(await server.request('GET', '/metrics', { token }), 'unauthorised');
  }
  await server.request('GET', `/${CANARY}`);
  const after = await scrape(server);
  for (const [series, growth] of Object.entries({
    'sealed_http_requests_total{method="POST",route="/api/v1/games/@/orders",status="2xx"}': 1,
    'sealed_http_requests_total{method="none",route="none",status="4xx"}': 1,
    'sealed_refusals_total{error="unauthorised"}': 2,
    'sealed_task_seconds_count{kind="write"}': 1,
    'sealed_task_seconds_bucket{kind="write",le="+Inf"}': 1,
  })) assert.equal(after[series] - (before[series] ?? 0), growth, series);
  assertHidden([CANARY, id.slice(0, 8), finished.id.slice(0, 8), red.token], after.text);
});

function assertSoundLog(log, secrets) {
  for (const line of log.trimEnd().split('\n')) {
    assert.match(line, /^\d{4}-\d\d-\d\dT[\d:]{8}Z [^\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+$/u);
    assert.ok(!line.startsWith(FORGERY));
  }
  assertHidden(secrets, log);
}

test("neither a path nor another program's answer can forge a line of the log", async () => {
  const sendmail = newScript(`printf 'no\\033[2K\\v\\302\\205\\377${FORGERY}' >&2; exit 1`);
  const server = new Server();
  server.data += `\r\n${FORGERY}\u2028\u202e`;
  mkdirSync(server.data);
  writeFileSync(join(server.data, 'settings.ini'),
    `[mail]\naddress = games@game.test\nsendmail = ${sendmail}\npassword = ${CANARY}\n`);
  await server.during(async () => {
    await createGame(server, { mail: { red: 'ann@player.test' } });
    await server.run.printed('stderr', /mail cannot be sent.*forged/);
    assert.equal((await scrape(server)).sealed_mails_waiting, 1);
  });
  assert.match(server.log, /made .*\\u000d\\u000a2027/);
  assertSoundLog(server.log, [CANARY, server.readFile('secret')]);
});

serverTest('nothing that people write reaches even the verbose log', ['--verbose'],
  async (server) => {
    const written = `${CANARY}\n${FORGERY}`;
    const { id, links, blue } = await startGame(server,
      { scenario: { ...picket(), title: CANARY }, mail: { red: 'ann@player.test' } });
    await blue.order({ open: `# ${written}` });
    await blue.post('/chat', await blue.ask('say', { text: written }));
    await blue.post('/notify', { url: `http://127.0.0.1:1/${CANARY}` });
    await blue.get(`/${encodeURIComponent(written)}`);
    await server.request('GET', `/unsubscribe/${encodeURIComponent(written)}`);
    await host(server, ['gm', id, 'pause', '--reason', CANARY]);

    const post = pipeTo(server);
    const inbox = () => post.inbox('ann@player.test');
    const invitation = await parse((await until(inbox, (mails) => mails.length))[0]);
    const headers = { 'Content-Type': `text/html; charset=${CANARY}`, 'Subject': CANARY };
    const body = Buffer.from(`<p>yes</b><${CANARY} &${CANARY};\xff<p>${written}`, 'latin1');
    await post.send(null, null, replyTo(invitation, 'ann@player.test', '', { headers, body }));
    await until(inbox, (mails) => mails.some((mail) => mail.includes('\nIn-Reply-To: <')
      && mail.includes('@phone.test')));
    await server.stop();

    assert.match(server.log, /POST \/api\/v1\/games\/@\/orders \w{8} 200 ok/);
    assert.match(server.log, /webhook waits for approval/);
    const [, mailToken] = invitation.replyTo[0].address.match(/\+(.+)@/);
    assertSoundLog(server.log, [CANARY, FORGERY, blue.token, blue.secret, links.watch.split('#')[1],
      mailToken, server.readFile('host-token'), server.readFile('secret')]);
  });
