// `sealed doctor`. Every address that it is given here is on loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import {
  chmodSync, chownSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { OWNER } from '../support/daemons.mjs';
import { createGame } from '../support/games.mjs';
import { newFolder, sealed, sealedJson } from '../support/program.mjs';
import { Server, serverTest } from '../support/server.mjs';

/** What it says of each step that is not well. */
async function examine(data, status) {
  const { ok, steps } = await sealedJson(['doctor', '--data', data], { status });
  assert.equal(ok, !status);
  const textsOf = (list) => Object.fromEntries(list.map(({ step, text }) => [step, text]));
  return {
    faults: textsOf(steps.filter((step) => !step.ok)),
    notes: textsOf(steps.filter(({ warning }) => warning)),
  };
}

async function assertFaults({ data }, expected) {
  const { faults } = await examine(data, 1);
  assert.deepEqual(Object.keys(faults), Object.keys(expected), JSON.stringify(faults));
  for (const step of Object.keys(expected)) assert.match(faults[step], expected[step]);
}

function serverWith(settings) {
  const server = new Server();
  mkdirSync(server.data, { mode: 0o700 });
  writeFileSync(join(server.data, 'settings.ini'), settings);
  return server;
}

serverTest('a new server is well, and its host is told what is left to do', async (server) => {
  const { notes } = await examine(server.data, 0);
  assert.match(notes.address, /only this machine.*"url"/);
  assert.match(notes.mail, /not set up/);
  const { stdout } = await sealed(['doctor'], { env: { SEALED_DATA: server.data } });
  for (const step of ['folder', 'key', 'database', 'settings', 'server']) {
    assert.match(stdout, new RegExp(`^ok +${step} `, 'm'));
  }
  assert.match(stdout, /^(ok|note) +clock /m);
  for (const name of ['secret', 'host-token']) assert.ok(!stdout.includes(server.readFile(name)));
});

test('a folder that no server has used is named, and nothing is made there', async () => {
  const data = newFolder();
  await assertFaults({ data: join(data, 'absent') }, { folder: /No such file.*--data/ });
  await assertFaults({ data }, { key: /missing; start the server/ });
  assert.deepEqual(readdirSync(data), []);
});

serverTest('each fault of the folder, clock and key comes with its remedy', async (server) => {
  const path = (name) => join(server.data, name);
  const secret = server.readFile('secret');
  const tomorrow = new Date(Date.now() + 86_400_000);
  chmodSync(server.data, 0o777);
  chmodSync(path('secret'), 0o644);
  utimesSync(path('sealed.db'), tomorrow, tomorrow);
  writeFileSync(path('settings.ini'), '[mail]\npassword = hunter2\n', { mode: 0o644 });
  await assertFaults(server,
    { folder: /chmod 700/, clock: /set the clock/, key: /chmod 600/, password: /chmod o-r/ });
  chmodSync(server.data, 0o700);
  chmodSync(path('secret'), 0o600);
  utimesSync(path('sealed.db'), new Date(), new Date());

  writeFileSync(path('secret'), 'A'.repeat(secret.length));
  await assertFaults(server, { database: /another secret/, server: /another key/ });
  writeFileSync(path('secret'), 'torn');
  writeFileSync(path('settings.ini'), '[server]\nulr = x\n');
  await assertFaults(server, { key: /damaged/, settings: /line 2.*url/ });
  rmSync(path('settings.ini'));
  rmSync(path('secret'));
  await assertFaults(server, { key: /put your copy back/ });
  writeFileSync(path('secret'), secret, { mode: 0o600 });

  if (process.getuid() === 0) {
    chownSync(path('secret'), OWNER.uid, OWNER.gid);
    await assertFaults(server, { folder: /secret is closed to the folder's owner.*chown/ });
  }
});

serverTest('a stopped server, and a damaged, newer or lost database, are named', async (server) => {
  await createGame(server);
  await server.stop();
  const path = join(server.data, 'sealed.db');
  const sound = join(newFolder(), 'sound.db');
  copyFileSync(path, sound);
  const stopped = { server: /no server is running/ };
  await assertFaults(server, stopped);
  const USER_VERSION = 60;
  for (const [damage, database] of [
    [(bytes) => bytes.fill(7, 4096, 3 * 4096), /damaged.*restore/],
    [(bytes) => bytes.fill(7, USER_VERSION, USER_VERSION + 4), /newer release/],
  ]) {
    const damaged = damage(readFileSync(sound));
    writeFileSync(path, damaged);
    await assertFaults(server, { database, ...stopped });
    assert.ok(readFileSync(path).equals(damaged));
  }
  rmSync(path);
  await assertFaults(server, { database: /missing/, ...stopped });
});

test('a public address that leads elsewhere is named, and is sent no token', async (context) => {
  const heard = [];
  let status = 502;
  const stranger = createServer(({ headers }, reply) => {
    heard.push(headers.authorization);
    reply.writeHead(status, { Connection: 'close' }).end('{"referee": {"signing": "other"}}');
  });
  await once(stranger.listen(0, '127.0.0.1'), 'listening');
  context.after(() => stranger.close());
  const url = `http://127.0.0.1:${stranger.address().port}`;
  await serverWith(`[server]\nurl = ${url}\n`).during(async (server) => {
    await assertFaults(server, { address: /status 502.*proxy leads to http/ });
    status = 200;
    writeFileSync(join(server.data, 'settings.ini'), `[server]\nurl = ${url}/new\n`);
    const { faults, notes } = await examine(server.data, 1);
    assert.match(faults.address, /another server/);
    assert.match(notes.server, /restart it/);
  });
  assert.deepEqual(heard, [undefined, undefined]);
});

test('mail that cannot leave is a fault, and what the server holds is counted', () =>
  serverWith('[mail]\naddress = we@game.test\nsendmail = /bin/false\n').during(async (server) => {
    await createGame(server, { mail: { red: 'ann@player.test' } });
    const { faults, notes } = await examine(server.data, 1);
    assert.match(faults.send, /false failed/);
    assert.match(notes.outbox, /holds 1 mail.*smtp = 127/);
  }));
