// deploy/first-game.sh, which is what `make run` calls.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newFolder, newPerson, PROGRAM, Run } from '../support/program.mjs';

const startScript = (data) => new Run('deploy/first-game.sh', [PROGRAM, data, '127.0.0.1:0']);
const readLog = (data) => readFileSync(join(data, 'log'), 'utf8');

async function withFirstGame(data, signal, work) {
  const script = startScript(data);
  try {
    await work((await script.printed('stdout', /sealed join '(.+)'/))[1]);
  } finally {
    script.child.kill(signal);
    await script.exits(0);
  }
  assert.match(readLog(data), /stopped\n$/);
}

test('each run prints a link to a game against a bot, and stops cleanly', async () => {
  const data = join(newFolder(), 'data');
  for (const signal of ['SIGINT', 'SIGTERM']) {
    await withFirstGame(data, signal, async (link) => {
      const { seats } = await newPerson().json(['join', link]);
      assert.deepEqual(seats.map(({ player }) => player), ['person', 'bot']);
    });
  }
  assert.equal(statSync(data).mode & 0o077, 0, 'other users can look into the data folder');
});

test('a second run says why it cannot start, and leaves the first one alone', async () => {
  const data = join(newFolder(), 'data');
  await withFirstGame(data, 'SIGTERM', async (link) => {
    assert.match((await startScript(data).exits(1)).stderr, /already running/);
    assert.match(readLog(data), /listening on/);
    await newPerson().run(['join', link]);
  });
});
