// docs/protocol.md is enough to write a client and a verifier.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { diceSeed, diceShown, shareCommitment, throwDie } from '../stranger/dice.mjs';
import {
  heldSecret, partKey, encryptPart, openEnvelope, receiptHash,
} from '../stranger/envelope.mjs';
import { gameId } from '../stranger/ledger.mjs';
import { decode, encode, hash, keysFromSeed, sign } from '../stranger/primitives.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { picket, playOn, playToDefence, startGame, transmission } from '../support/games.mjs';
import { newFile, readSource, sealedJson } from '../support/program.mjs';
import { serverTest } from '../support/server.mjs';

test('the test vectors follow from their inputs', () => {
  const vectors = JSON.parse(readSource('docs/protocol.md').match(/```json\n(.*?)```/s)[1]);
  const { seed, entry_text, part_key, part_text } = vectors;
  const keys = keysFromSeed(decode(seed));
  const entry = hash('entry', entry_text);
  const game = gameId(encode(entry));
  const header = { game, opened: encode(entry), seat: 'red', revision: 2 };
  const ciphertext = encode(hash('ciphertext', encryptPart(decode(part_key), part_text, 1024)));
  const share = hash('share', decode(seed), entry);
  const dice = diceSeed(game, 3, [share]);
  assert.deepEqual(vectors, {
    seed,
    entry_text,
    part_key,
    part_text,
    signing_key: keys.public.signing,
    box_key: keys.public.box,
    entry_hash: encode(entry),
    entry_signature: sign(keys, entry),
    game,
    sign_in_signature: sign(keys, hash('sign-in', game, 'red', 'abc')),
    part_commitment: encode(hash('part', decode(part_key))),
    ciphertext_hash: ciphertext,
    drawn_key: encode(partKey(heldSecret(decode(part_key)), header, keys.public.signing,
      { name: 'load', turn: 1, rank: 2 })),
    receipt_signature: sign(keys, receiptHash({ ...header, header: ciphertext })),
    share: encode(share),
    share_commitment: shareCommitment(share),
    dice_seed: encode(dice),
    dice_11_to_22: Array.from({ length: 12 }, (_, index) => throwDie(dice, 11 + index, 6)).join(''),
  });
});

serverTest('a stranger reads back the orders that it sent', async (server) => {
  const { red } = await startGame(server);
  const texts = { ...transmission(), notes: '# Möwe' };
  await red.order(texts);
  assert.deepEqual(openEnvelope(red.keys, (await red.read('/orders')).envelope), texts);
});

serverTest('a stranger plays a whole game, and checks its orders and facts', async (server) => {
  const game = await startGame(server, { scenario: picket(2) });
  const { red, blue, spectator } = game;
  await playToDefence(game);
  await playOn(game);

  const ledger = await spectator.read('/ledger');
  const audit = verifyLedger(ledger, [...red.receipts, ...blue.receipts]);
  assert.ok(audit.complete);
  assert.deepEqual(audit.winners, (await red.read('/view')).result.winners);
  assert.deepEqual(audit.orders.filter(({ name }) => name === 'load'),
    [{ seat: 'red', name: 'load', turn: 1, text: transmission().load }]);
  for (const [index, viewer] of [spectator, red, blue].entries()) {
    const { step, salt, facts } = await viewer.read('/facts');
    assert.equal(encode(hash('facts', decode(salt), decode(facts))),
      audit.steps[step].facts[index]);
  }
  assert.ok((await sealedJson(['verify', '-'], { input: ledger })).complete);
});

serverTest('a stranger recomputes every die of a game between bots', async (server) => {
  const { spectator } = await startGame(server, { scenario: 'toll-gate', bots: ['red', 'blue'] });
  const { turn: lastTurn } = await spectator.waitUntil(({ result }) => result);
  const audit = verifyLedger(await spectator.read('/ledger'));
  const shown = [];
  for (let turn = 1; turn <= lastTurn; turn++) {
    const { events } = await spectator.read(`/view?turn=${turn}`);
    shown.push(...diceShown(events.filter((event) => event.turn === turn)));
  }
  assert.ok(shown.length > 0);
  assert.equal(shown.length, audit.steps.at(-1).dice);
  assert.deepEqual(shown, shown.map(({ sides }, index) => (
    { number: index + 1, sides, face: audit.die(index + 1, sides) })));
});

test('a stranger agrees with the audit of a demo', async () => {
  const file = newFile('');
  const told = await sealedJson(['demo', 'first-watch', '--export', file]);
  const audit = verifyLedger(readFileSync(file, 'utf8'));
  assert.deepEqual(
    [audit.game, audit.complete, audit.steps.length - 1, audit.steps.at(-1).dice, audit.winners],
    [told.game, true, told.steps, told.dice, told.winners]);
  assert.ok(audit.orders.some(({ text }) => text.includes('Vigil')));
});
