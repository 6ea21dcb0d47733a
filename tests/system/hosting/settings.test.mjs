// What `sealed serve` takes from settings.ini.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readSource, sealed } from '../support/program.mjs';
import { Server } from '../support/server.mjs';

function serverWith(settings, flags) {
  const server = new Server(flags);
  mkdirSync(server.data);
  writeFileSync(join(server.data, 'settings.ini'), settings);
  return server;
}

const newGame = (server, options) => sealed(['new', 'first-watch', '--data', server.data], options);

test('the server follows the file, unless a flag overrides it', async () => {
  const settings = '[server]\nurl = https://file.test/\n[limits]\nseats = 1\n';
  await serverWith(settings).during(async (server) => {
    assert.match((await newGame(server, { status: 1 })).stderr, /"seats"/);
  });
  await serverWith(settings, ['--limit', 'seats=2']).during(async (server) => {
    assert.match((await newGame(server)).stdout, /https:\/\/file.test\/[^/]/);
  });
  await serverWith(settings, ['--limit', 'seats=2', '--url', 'https://flag.test']).during(
    async (server) => assert.match((await newGame(server)).stdout, /https:\/\/flag.test\//));
});

test('it does not start on a fault in the file', async () => {
  const { stderr } = await sealed(serverWith('[server]\nlisten = 8420\n').words, { status: 1 });
  assert.match(stderr, /settings.ini: line 2: listen: expected HOST:PORT/);
});

test('the example is sound, as it stands and with its settings turned on', async () => {
  const example = readSource('deploy/settings.example.ini');
  // Less those that would reach beyond this test.
  const turnedOn = example.replace(/^#(?!smtp|sendmail|imap|certificate)(?=\w)/gm, '');
  for (const text of [example, turnedOn]) {
    await sealed(['mail', 'check', '--data', serverWith(text).data]);
  }
});
