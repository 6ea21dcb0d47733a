// A player's folder and recovery codes from release 1.0, as tests/golden/make-player.mjs left them.
// Ann plays red in two games, and holds red's keys in a third. In each, red has ordered +2, and Ben
// has yet to move.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { answer, takeOn } from '../support/custody.mjs';
import { createGame, picket, shipIn } from '../support/games.mjs';
import { newPerson, readSource, ROOT } from '../support/program.mjs';
import { Server } from '../support/server.mjs';
import { QUIET, says } from '../support/table.mjs';

const STORED = join(ROOT, 'tests/golden/player');
const GAMES = JSON.parse(readSource('tests/golden/player/games.json'));
const SEED = readSource('tests/golden/player/ann/seed').trim();
const START_SPEED = picket().seats[0].ships[0].speed;

/** The stored server listened on whichever port was free. */
const at = (server, text) => text.replace(/http:\/\/127\.0\.0\.1:\d+/, server.address);

function wake(server, name) {
  const person = newPerson();
  cpSync(join(STORED, name), person.home, { recursive: true });
  for (const file of readdirSync(person.home, { recursive: true })) {
    const path = join(person.home, file);
    if (path.endsWith('seat.json')) writeFileSync(path, at(server, readFileSync(path, 'utf8')));
  }
  return person;
}

function storedTest(name, body) {
  test(name, () => {
    const server = new Server();
    cpSync(join(STORED, 'server'), server.data, { recursive: true });
    return server.during(() => body(server, wake(server, 'ben')));
  });
}

const orderIn = (person, { game }) => person.run(['order', '-', '--game', game], { input: QUIET });

async function assertRedsOrdersOpened(ben, { game }) {
  const view = await ben.json(['report', '--game', game]);
  assert.deepEqual([view.turn, shipIn(view, 'Valiant').speed], [2, START_SPEED + 2]);
}

storedTest('its seats play on, and it still holds keys for a friend', async (server, ben) => {
  const ann = wake(server, 'ann');
  assert.deepEqual((await ann.json(['keyholder', 'list'])).map(({ game }) => game),
    [GAMES.keyholder.game]);
  for (const game of Object.values(GAMES)) await orderIn(ben, game);
  await answer(ann);
  for (const game of Object.values(GAMES)) await assertRedsOrdersOpened(ben, game);
  for (const game of [GAMES.referee, GAMES.self]) {
    await orderIn(ben, game);
    await orderIn(ann, game);
    const { stdout: input } = await ann.run(['export', '--game', game.game]);
    const { complete, receipts } = await ann.json(['verify', '-'], { input });
    assert.deepEqual([complete, receipts], [true, 2]);
  }
});

storedTest('its key goes into no link, and takes no new seat', async (server) => {
  const ann = wake(server, 'ann');
  assert.match(await says(ann, ['recovery']), /every game that you joined with release 1\.0/);
  const { code } = await ann.json(['recovery']);
  assert.match(code, /^home-code-[\w-]+$/);
  const laptop = newPerson();
  assert.equal((await laptop.json(['recovery', code])).game, GAMES.self.game);
  assert.deepEqual(await laptop.json(['keyholder', 'key']), await ann.json(['keyholder', 'key']));

  await ann.run(['join', (await createGame(server)).invites.red]);
  const [link, seed] = (await ann.json(['recovery'])).code.split('#');
  assert.ok(link.startsWith(server.address) && seed.length === SEED.length && seed !== SEED);
});

storedTest('one of its recovery codes brings back each seat and duty', async (server, ben) => {
  const laptop = newPerson();
  await laptop.run(['recovery', at(server, GAMES.self.code)]);
  await laptop.run(['join', at(server, GAMES.referee.link)]);
  assert.match((await laptop.json(['orders'])).orders, /Valiant: \+2/);
  await laptop.run(['recovery', at(server, GAMES.self.code), '--keyholder']);
  await takeOn(laptop, at(server, GAMES.keyholder.link));
  for (const game of Object.values(GAMES)) await orderIn(ben, game);
  await laptop.run(['keyholder', '--once', '--approve']);
  for (const game of Object.values(GAMES)) await assertRedsOrdersOpened(ben, game);
});

storedTest('a rematch of its game is sealed from the host', async (server, ben) => {
  const ann = wake(server, 'ann');
  const chosen = ['--game', GAMES.referee.game];
  await ann.run(['resign', ...chosen]);
  await ben.run(['rematch', ...chosen, '--data', server.data]);
  assert.match(await says(ann, ['rematch', ...chosen]),
    /The host, who runs this server, plays blue/);
  assert.equal((await ann.json(['custody'])).custody, 'table');
});
