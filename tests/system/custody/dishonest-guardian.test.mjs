// A player who cheats with the table key. Blue is that player, and red uses the command line.
import assert from 'node:assert/strict';
import { accepted, Player } from '../stranger/client.mjs';
import { shareCommitment } from '../stranger/dice.mjs';
import { encryptPart, halfKey, heldSecret, openEnvelope, wholeKey } from '../stranger/envelope.mjs';
import { Guardian } from '../stranger/guardian.mjs';
import { readHeader } from '../stranger/header.mjs';
import { box, encode, hash, keysFromSeed, randomSecret, unbox } from '../stranger/primitives.mjs';
import { clientFor, joinWith, order, PLOT, statusOf } from '../support/custody.mjs';
import { alterHeader } from '../support/forgery.mjs';
import { createGame, picket } from '../support/games.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { timedTest } from '../support/server.mjs';
import { auditOf, farPicket, passDeadline, QUIET, rule, says } from '../support/table.mjs';

const MOST_KEYS = 20;
const KEY_DEADLINE = { options: { 'key-deadline': '10 minutes' } };

function guardianTest(name, body, settings) {
  timedTest(name, async (server) => {
    const { game, invites } = await createGame(server, { scenario: farPicket(), ...settings });
    const red = await joinWith(invites.red);
    const blue = await new Player(server, invites.blue).join({ custody: 'table' });
    await body({ server, game, red, blue });
  });
}

/** Blue's orders, sealed but not sent. Sending them later makes no visit. */
const sealQuiet = (blue) => blue.seal({ open: QUIET });

async function release(blue, alter) {
  await blue.guardian.catchUp();
  for (const body of blue.guardian.releases(alter)) accepted(await blue.post('/releases', body));
}

async function makeKey(blue, alter) {
  await blue.guardian.catchUp();
  accepted(await blue.post('/table', blue.guardian.newKey(alter)));
}

function leaveOutRed(contents) {
  contents.parts = contents.parts.filter(({ seat }) => seat !== 'red');
}

function spoilRedsCopy({ copies }) {
  copies.find(({ seat }) => seat === 'red').box = box(keysFromSeed().public.box, randomSecret());
}

/** The envelope with a box for its custodian that holds the wrong secret. */
const miswrap = (blue, envelope) => alterHeader(blue.keys, envelope, (fields) =>
  fields.for_custodian = box(blue.guardian.custodian.box, randomSecret()));

async function assertAllCounted(red) {
  assert.equal((await statusOf(red)).turn, 2);
  const audit = await auditOf(red);
  assert.deepEqual([audit.void_parts, audit.short_steps, audit.safe_steps], [0, [], audit.steps]);
}

guardianTest('it cannot test a guess at a hidden load', async ({ server, red, blue }) => {
  await order(red, PLOT);
  const author = await clientFor(server, red);
  const envelope = await author.storedEnvelope();
  const header = { ...readHeader(envelope.header), seat: 'red' };
  const part = header.parts.find(({ name }) => name === 'load');
  const { size } = (await blue.window()).parts.find(({ name }) => name === 'load');
  const halfFor = (keys, sealed) =>
    halfKey(unbox(keys, sealed), header, author.keys.public.signing, part);
  const { load } = openEnvelope(author, envelope);
  assert.match(load, /salvo 2/);
  const confirms = (key) =>
    encode(hash('ciphertext', encryptPart(key, load, size))) === part.ciphertext;

  await blue.guardian.catchUp();
  const held = halfFor(keysFromSeed(blue.guardian.seedOf()), header.for_custodian);
  assert.equal(encode(hash('part', held)), part.commitment);
  assert.ok(!confirms(held));
  assert.ok(confirms(wholeKey(held, halfFor(server.refereeKeys, header.for_referee))));
}, { scenario: picket(2) });

guardianTest("it cannot void red's orders by leaving them out", async ({ red, blue }) => {
  await order(red, QUIET);
  await blue.send(await sealQuiet(blue));
  await release(blue, leaveOutRed);
  const { seats } = await blue.read('');
  assert.deepEqual(seats.map((seat) => seat.custodian_awaited), [true, false]);
  await assertAllCounted(red);
});

guardianTest('nor by adding a share that only it knows', async ({ red, blue }) => {
  const share = randomSecret();
  // Red's last look is for its aim. The load is called two steps later, in the same table key.
  await order(red, PLOT);
  await blue.order();
  await order(red, 'T1: attack Brigand');
  await blue.send(await blue.seal());
  await release(blue, (contents) => contents.next = shareCommitment(share));
  await release(blue, (contents) =>
    Object.assign(contents, { share, next: encode(share), parts: [] }));
  assert.equal((await blue.read('')).window, null);
  assert.match(await says(red, ['report']), /T1 is turned over: 2 salvos/);
  assert.equal((await auditOf(red)).void_parts, 0);
}, { scenario: picket(2) });

guardianTest('nor by adding a key that only it knows', async ({ red, blue }) => {
  await order(red, QUIET);
  const envelope = await sealQuiet(blue);
  const header = { ...readHeader(envelope.header), seat: 'blue' };
  const half = halfKey(heldSecret(unbox(blue.keys, header.for_author)), header,
    blue.keys.public.signing, header.parts[0]);
  await blue.send(miswrap(blue, envelope));
  await release(blue, (contents) => contents.parts = [{ seat: 'blue', name: 'open', half }]);
  await assertAllCounted(red);
});

guardianTest('if red never looks in, the report names who left its orders out',
  async ({ server, red, blue }) => {
    await order(red, QUIET);
    await blue.send(await sealQuiet(blue));
    await release(blue, leaveOutRed);
    await passDeadline(server, blue);
    assert.match(await says(red, ['report']),
      /red's orders were void, since blue's device kept their key back/);
    const audit = await auditOf(red);
    assert.equal(audit.void_parts, 1);
    assert.doesNotMatch(audit.verdict, /nobody/i);
  }, KEY_DEADLINE);

guardianTest('a false key or share is refused, and stalls nothing', async ({ red, blue }) => {
  await order(red, QUIET);
  await blue.send(await sealQuiet(blue));
  await blue.guardian.catchUp();
  for (const lie of [
    (contents) => contents.share = randomSecret(),
    (contents) => contents.parts[0].half = randomSecret(),
  ]) assertRefusal(await blue.post('/releases', blue.guardian.releases(lie)[0]), 'bad-input');
  await assertAllCounted(red);
});

guardianTest('orders that it locks wrongly are void by its own fault', async ({ red, blue }) => {
  await blue.send(miswrap(blue, await sealQuiet(blue)));
  assert.match((await order(red, QUIET)).stdout, /waiting for keys from blue's device,/);
  await release(blue);
  assert.match(await says(red, ['report']), /blue's orders were void, since blue's device kept/);
  assert.ok((await statusOf(red)).window);
});

guardianTest('a false commitment to the dice is laid at its door', async ({ red, blue }) => {
  await order(red, QUIET);
  const envelope = await sealQuiet(blue);
  await makeKey(blue, (fields) => fields.commitment = shareCommitment(randomSecret()));
  await blue.send(envelope);
  await release(blue);
  const { turn, news } = await statusOf(red);
  assert.equal(turn, 2);
  assert.deepEqual(news.map(({ kind, seats }) => [kind, seats]), [['short', ['blue']]]);
  assert.equal((await auditOf(red)).void_parts, 0);
});

guardianTest('a key that red cannot open holds up play only until its maker is replaced',
  async ({ server, game, red, blue }) => {
    await order(red, QUIET);
    const envelope = await sealQuiet(blue);
    await makeKey(blue, spoilRedsCopy);
    await blue.send(envelope);
    assert.match(await says(red, ['status']), /waiting for keys from blue's device,/);
    await rule(server, game, { ruling: 'replace', seat: 'blue' });
    assert.equal((await statusOf(red)).turn, 2);
    assert.equal((await auditOf(red)).void_parts, 0);
  });

guardianTest('no run of such keys keeps red from sending orders', async ({ server, red, blue }) => {
  // Each has made one key as it joined. Red's others come from a quicker client than its own.
  const hand = await clientFor(server, red);
  hand.guardian = new Guardian(hand);
  for (let made = 1; made < MOST_KEYS; made++) {
    await makeKey(hand);
    await makeKey(blue, spoilRedsCopy);
  }
  assert.match((await order(red, QUIET)).stdout, /Sealed and received/);
});

guardianTest("it cannot enter red's own key as the table's", async ({ server, red, blue }) => {
  const { keys } = await clientFor(server, red);
  await blue.guardian.catchUp();
  const reply = await blue.post('/table', blue.guardian.newKey((fields) => {
    fields.keys = keys.public;
    for (const copy of fields.copies) copy.key = keys.public.signing;
  }));
  assertRefusal(reply, 'bad-input');
  assert.match(reply.json.message, /the new key has not signed this/);
  await red.run(['custody', 'self']);
});
