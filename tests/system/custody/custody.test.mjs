// Seats whose keys are held by their own player, or by a friend.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Player } from '../stranger/client.mjs';
import {
  box, decode, encode, hash, keysFromSeed, randomSecret, sign, statement,
} from '../stranger/primitives.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import {
  answer, clientFor, joinWith, keyholderGame, order, PLOT, statusOf, takeOn, unattended,
} from '../support/custody.mjs';
import { createGame, picket } from '../support/games.mjs';
import { newFile, newPerson, sealed, sealedJson } from '../support/program.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { Server, serverTest } from '../support/server.mjs';

const QUIET = 'standing all auto';
const keysOf = (person) => keysFromSeed(decode(readFileSync(join(person.home, 'seed'), 'utf8')));

/** Three turns with the fleets out of range, so that no throw of the dice ends the game early. */
function standOff() {
  const scenario = picket(3);
  for (const ship of scenario.seats[1].ships) ship.at[1] += 100;
  return scenario;
}

async function audit(person, flags = []) {
  const { stdout: ledger } = await person.run(['export']);
  return (await person.run(['verify', '-', ...flags], { input: ledger })).stdout;
}

for (const custody of ['table', 'self', 'keyholder']) {
  test(`under ${custody} custody every step of a demo is safe, as a stranger agrees`, async () => {
    for (const scenario of ['first-watch', 'hot-iron']) {
      const file = newFile('');
      const result = await sealedJson(['demo', scenario, '--custody', custody, '--export', file]);
      assert.deepEqual(result.custody, { red: custody, blue: custody });
      assert.ok(result.complete && result.steps > 0 && result.safe_steps === result.steps);
      assert.ok(verifyLedger(readFileSync(file, 'utf8')).complete);
    }
  });
}

serverTest('a step waits for a player who holds their own keys', async (server) => {
  const { invites } = await createGame(server);
  const red = await joinWith(invites.red, 'self');
  const blue = await joinWith(invites.blue, 'referee');
  await order(red, QUIET);
  assert.match((await order(blue, QUIET)).stdout, /waiting for keys from red's device/);
  assert.doesNotMatch((await blue.run(['report'])).stdout, /Your orders\n/);
  assert.match((await order(blue, QUIET, { status: 1 })).stderr, /waits for keys/);
  assert.ok((await statusOf(red)).result);
  const words = (await audit(blue)).replaceAll('\n', ' ');
  assert.match(words, /red was safe from the host in every step/);
  assert.match(words, /blue left keys with the referee/);
});

serverTest('a host who plays is declared, and can be shut out', async (server) => {
  const options = { 'host-seat': 'Blue' };
  const { invites } = await createGame(server, { scenario: standOff(), options });
  const refused = await newPerson().run(['join', invites.blue, '--custody', 'self'], { status: 1 });
  assert.match(refused.stderr, /the host's own seat/);
  const [red, blue] = [await joinWith(invites.red, 'referee'), await joinWith(invites.blue)];
  assert.match(red.joined.stdout, /who runs this server, plays blue.*sealed custody table/s);

  const { signing, box: boxKey } = (await clientFor(server, blue)).keys.public;
  const pair = Buffer.concat([decode(signing), decode(boxKey)]);
  const check = hash('keyholder-key', pair).subarray(0, 4);
  const hostsKey = `key-${encode(Buffer.concat([pair, check]))}`;
  assert.match((await red.run(['custody', hostsKey], { status: 1 })).stderr, /host cannot be/);

  await order(red, QUIET);
  assert.match((await red.run(['custody', 'self'], { status: 1 })).stderr, /once it has closed/);
  await order(blue, QUIET);
  await red.run(['custody', 'self']);
  await order(blue, QUIET);
  assert.match((await order(red, QUIET)).stdout, /received for turn 2, plot.*Turn 3, plot/s);
  await red.run(['custody', 'referee']);
  await order(red, QUIET);
  // Red is no longer waited for.
  assert.match((await order(blue, QUIET)).stdout, /The game is over/);
  const result = JSON.parse(await audit(blue, ['--json']));
  assert.ok(result.complete && result.host_seat === 'blue' && result.safe_steps < result.steps);
  assert.equal(result.safe_steps_by_seat.red.length, result.safe_steps);
  assert.match(await audit(blue), /red was safe from the host in steps? \d/);
  assert.ok(verifyLedger((await blue.run(['export'])).stdout).complete);
  assertRefusal(await server.create({ scenario: picket(), options: { 'host-seat': 'green' } }),
    'bad-input');
});

serverTest('a keyholder who is mistyped or absent gets a clear message', async (server) => {
  const { invites } = await createGame(server);
  const friend = newPerson();
  const key = (await friend.run(['keyholder', 'key'])).stdout.trim();
  const slip = key.slice(0, 20) + (key[20] === 'A' ? 'B' : 'A') + key.slice(21);
  for (const wrong of [slip, key.slice(0, -4), 'keyholder']) {
    const words = ['join', invites.red, '--custody', wrong];
    const { stderr } = await newPerson().run(words, { status: 1 });
    assert.match(stderr, /copy it again|a custody is/);
  }
  const red = await joinWith(invites.red, key);
  assert.match((await order(red, PLOT, { status: 1 })).stderr, /keyholder has not answered/);
  const [, link] = red.joined.stdout.match(/sealed keyholder add '(.*)'/);
  assert.ok(!link.includes('#'));
  await friend.run(['keyholder', 'add', link]);
  await order(red, PLOT);
});

serverTest('a keyholder reads only the ledger, and must release truly', async (server) => {
  const { links, friend, red } = await keyholderGame(server);
  const blue = await new Player(server, links.invites.blue).join();
  const path = `/api/v1/games/${links.game}`;
  async function signIn(keys) {
    const { challenge } = (await server.request('POST', '/api/v1/challenges', { body: {} })).json;
    const signature = sign(keys, hash('keyholder-sign-in', links.game, challenge));
    return server.request('POST', `${path}/sessions`,
      { body: { keyholder: keys.public.signing, challenge, signature } });
  }
  assertRefusal(await signIn(keysFromSeed()), 'unauthorised');
  const keys = keysOf(friend);
  const { token } = (await signIn(keys)).json;
  assert.equal((await server.request('GET', `${path}/ledger`, { token })).status, 200);
  for (const route of ['view', 'report', 'facts', 'orders']) {
    assertRefusal(await server.request('GET', `${path}/${route}`, { token }), 'forbidden');
  }

  await order(red, QUIET);
  await blue.order();
  const head = (await blue.entries()).findLast(({ type }) => type === 'closed').hash;
  function release(signer, fields) {
    const secrets = box(server.refereeKeys.public.box, randomSecret());
    const text = { game: links.game, custodian: signer.public.signing, head, next: head, parts: [],
      secrets: encode(hash('secrets', decode(secrets))), ...fields };
    return server.request('POST', `${path}/releases`,
      { token, body: { release: statement(signer, 'release', text), secrets } });
  }
  assertRefusal(await release(keysFromSeed()), 'forbidden');
  assertRefusal(await release(keys, { head: encode(randomSecret()) }), 'stale-window');
  // A share other than the one committed to.
  assertRefusal(await release(keys), 'bad-input');
  await answer(friend);
  assert.ok((await blue.read('')).seats.every((each) => !each.custodian_awaited));
});

serverTest('one keyholder serves two servers, through an outage and a restart', async (steady) => {
  const friend = newPerson();
  const sit = async (server) => {
    const { invites } = await createGame(server, { scenario: standOff() });
    const red = await joinWith(invites.red, await takeOn(friend, invites.red));
    await answer(friend);
    return Object.assign(red, { enemy: await new Player(server, invites.blue).join() });
  };
  async function plot(red) {
    await (await red.enemy.signIn()).order({ open: QUIET });
    await order(red, QUIET);
  }
  async function playTurn(red) {
    const before = await statusOf(red);
    await plot(red);
    await red.run(['report', '--wait']);
    assert.ok((await statusOf(red)).turn > before.turn);
  }
  await new Server().during(async (shaky) => {
    const [near, far] = [await sit(steady), await sit(shaky)];
    await unattended(friend, async (run) => {
      await shaky.kill();
      await run.printed('stderr', new RegExp(`on ${shaky.address}: `));
      await playTurn(near);
      await shaky.start(shaky.address);
      await playTurn(far);
      // A game that is taken on meanwhile needs no restart.
      await playTurn(await sit(steady));
    });
    await plot(far);
    const { stdout } = await unattended(friend, () => far.run(['report', '--wait']));
    assert.equal((await statusOf(far)).turn, 3, stdout);
  });
});

serverTest('a recovery code restores a seat, which asks before releasing', async (server) => {
  const { invites } = await createGame(server, { scenario: picket(2) });
  const red = await joinWith(invites.red, 'self');
  const blue = await new Player(server, invites.blue).join();
  await order(red, QUIET);
  const { code } = await red.json(['recovery']);
  const wrong = code.replace(/#.*/, `#${encode(randomSecret())}`);
  const phone = newPerson();
  await phone.run(['recovery', wrong], { status: 1 });
  assert.match((await phone.run(['join', invites.red], { status: 1 })).stderr, /sealed recovery/);
  await phone.run(['keyholder', 'add', code], { status: 1 });
  assert.match((await phone.run(['join', code], { status: 1 })).stderr, /is a recovery code/);
  await phone.run(['recovery', '-'], { input: code });
  assert.equal((await phone.json(['custody'])).custody, 'self');
  assert.match((await phone.run(['orders'])).stdout, /standing fire auto/);

  await blue.order({ open: QUIET });
  await phone.run(['custody', 'referee']);
  assert.match((await phone.run(['report'])).stdout, /waits for this device, but/);
  assert.match((await answer(phone, { status: 1 })).stderr, /sealed on another device/);
  await phone.run(['keyholder', '--once', '--approve']);
  assert.equal((await blue.read('')).turn, 2);
  // A seat has its own seed, so a home that is in other games can take it in too.
  const other = await joinWith((await createGame(server)).invites.red);
  await other.run(['recovery', code]);
  assert.equal((await other.json(['status'])).filter(({ error }) => !error).length, 2);
  await sealed(['keyholder', '--approve'], { status: 2 });
});
