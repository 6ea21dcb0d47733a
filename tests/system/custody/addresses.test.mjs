// What one server, or whoever writes a link, can get of a player's standing on another.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Player } from '../stranger/client.mjs';
import { decode, keysFromSeed } from '../stranger/primitives.mjs';
import { clientFor, joinWith, order, statusOf, takeOn } from '../support/custody.mjs';
import { createGame } from '../support/games.mjs';
import { newPerson } from '../support/program.mjs';
import { withProxy } from '../support/proxy.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { Server, serverTest } from '../support/server.mjs';
import { wake, withStoredServer } from '../support/stored-games.mjs';
import { QUIET, says } from '../support/table.mjs';

/** No command follows a link that puts the person's game behind the proxy, or sends it anything. */
async function assertStaysPut(server, proxy, person) {
  const { link } = await person.json(['custody']);
  const { game } = await statusOf(person);
  const elsewhere = proxy.link(link);
  const otherSeat = elsewhere.replace(/\w+$/, 'green');
  for (const words of [
    ['join', `${elsewhere}#anything`],
    ['join', `${otherSeat}#anything`],
    ['join', proxy.link(`${server.address}/watch/${game}#anything`)],
    ['keyholder', 'add', elsewhere],
    ['recovery', `${elsewhere}#${'A'.repeat(43)}`],
  ]) {
    assert.match(await says(person, words, { status: 1 }), /you know this game at .* add --move/);
  }
  assert.equal((await statusOf(person)).server, server.address);
  assert.deepEqual(proxy.seen, []);
  return elsewhere;
}

serverTest('a link moves a known game only on the word of its player', (server) =>
  withProxy(server, async (proxy) => {
    const red = await joinWith((await createGame(server)).invites.red);
    const elsewhere = await assertStaysPut(server, proxy, red);
    await red.run(['join', elsewhere, '--move']);
    await order(red, QUIET);
    assert.ok(proxy.seen.some((line) => /^POST .*orders$/.test(line)));
  }));

test('nor does a link move a seat that was taken with release 1.0', () =>
  withStoredServer('running', (server) => withProxy(server, (proxy) =>
    assertStaysPut(server, proxy, wake(server, 'running/full-thrust-red')))));

serverTest("no link moves a keyholder's game", (server) => withProxy(server, async (proxy) => {
  const { invites } = await createGame(server);
  const friend = newPerson();
  await takeOn(friend, invites.red);
  for (const words of [['keyholder', 'add'], ['join']]) {
    assert.match(await says(friend, [...words, proxy.link(invites.red)], { status: 1 }), /--move/);
  }
  assert.deepEqual(proxy.seen, []);
}));

serverTest('a recovery code is good for one server, and for no keys held for friends', (near) =>
  new Server().during(async (far) => {
    const [here, there] = [await createGame(near), await createGame(far)];
    const person = await joinWith(there.invites.red);
    await person.run(['join', here.invites.red]);
    const { keys } = await clientFor(near, person);

    const thief = new Player(far, there.invites.red, keys);
    assertRefusal(await thief.post('/sessions', await thief.answerChallenge()), 'unauthorised');
    await takeOn(person, there.invites.blue);
    const keyholders = keysFromSeed(decode(readFileSync(join(person.home, 'seed'), 'utf8')));
    assert.notDeepEqual(keys.public, keyholders.public);
  }));

test('a code for a seat of release 1.0 is no link, and says all that it opens', () =>
  withStoredServer('running', async (server) => {
    const red = wake(server, 'running/full-thrust-red');
    assert.match(await says(red, ['recovery']), /every game that you joined with release 1\.0/);
    const { code } = await red.json(['recovery']);
    assert.match(code, /^home-code-[\w-]+$/);
    const phone = newPerson();
    assert.match(await says(phone, ['join', code], { status: 1 }), /is a recovery code/);
    await phone.run(['recovery', code]);
    assert.equal((await statusOf(phone)).seat, 'red');
  }));
