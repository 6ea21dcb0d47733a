// docs/protocol.md is enough to write a client and a verifier.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { diceSeed, diceShown, shareCommitment, throwDie } from '../stranger/dice.mjs';
import {
  encryptPart, halfKey, heldSecret, keptSecret, openEnvelope, receiptHash, wholeKey,
} from '../stranger/envelope.mjs';
import { readHeader, signHeader } from '../stranger/header.mjs';
import { gameId } from '../stranger/ledger.mjs';
import { decode, encode, hash, keysFromSeed, sign, unbox } from '../stranger/primitives.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { picket, playOn, playToDefence, startGame, transmission } from '../support/games.mjs';
import { newFile, readSource, sealedJson } from '../support/program.mjs';
import { serverTest } from '../support/server.mjs';

const [VECTORS, ENVELOPE_VECTORS] = Array.from(
  readSource('docs/protocol.md').matchAll(/```json\n(.*?)```/gs), ([, text]) => JSON.parse(text));

test('the test vectors follow from their inputs', () => {
  const { seed, entry_text } = VECTORS;
  const keys = keysFromSeed(decode(seed));
  const entry = hash('entry', entry_text);
  const game = gameId(encode(entry));
  const share = hash('share', decode(seed), entry);
  const dice = diceSeed(game, 3, [share]);
  assert.deepEqual(VECTORS, {
    seed,
    entry_text,
    signing_key: keys.public.signing,
    box_key: keys.public.box,
    entry_hash: encode(entry),
    entry_signature: sign(keys, entry),
    game,
    sign_in_signature: sign(keys, hash('sign-in', game, 'red', 'abc')),
    share: encode(share),
    share_commitment: shareCommitment(share),
    dice_seed: encode(dice),
    dice_11_to_22: Array.from({ length: 12 }, (_, index) => throwDie(dice, 11 + index, 6)).join(''),
  });
});

test('the test vectors of an envelope follow from their inputs', () => {
  const { S, open_text, header } = ENVELOPE_VECTORS;
  const keys = keysFromSeed(decode(VECTORS.seed));
  const fields = { game: VECTORS.game, opened: VECTORS.entry_hash, seat: 'red', revision: 2 };
  const [open, notes] = ['open', 'notes'].map((name) => ({ name, turn: 1, rank: 0 }));
  const half = (secret, part) => halfKey(secret, fields, keys.public.signing, part);
  const [held, kept] = [heldSecret(decode(S)), keptSecret(decode(S))];
  const [heldHalf, keptHalf] = [half(held, open), half(kept, open)];
  const notesKey = half(decode(S), notes);
  const key = wholeKey(heldHalf, keptHalf);
  const ciphertextHash = (...what) => encode(hash('ciphertext', encryptPart(...what, 0)));

  // No two boxes are alike, so these are taken from the vector, and opened.
  const { for_author, for_custodian, for_referee, hash: headerHash } = readHeader(header.join(''));
  assert.deepEqual([for_author, for_custodian, for_referee].map((box) => encode(unbox(keys, box))),
    [S, encode(held), encode(kept)]);
  const signed = signHeader(keys, {
    ...fields,
    seat: 0,
    ready: true,
    attested: false,
    custodian: keys.public.signing,
    for_author,
    for_custodian,
    for_referee,
    parts: [
      { ...open, commitment: encode(hash('part', heldHalf)),
        referee_commitment: encode(hash('part', keptHalf)),
        ciphertext: ciphertextHash(key, open_text) },
      { ...notes, commitment: encode(hash('part', notesKey)),
        ciphertext: ciphertextHash(notesKey, '') },
    ],
  });
  assert.deepEqual({ ...ENVELOPE_VECTORS, header: header.join('') }, {
    S,
    open_text,
    held: encode(held),
    kept: encode(kept),
    open_held_half: encode(heldHalf),
    open_kept_half: encode(keptHalf),
    open_key: encode(key),
    open_ciphertext_hash: ciphertextHash(key, open_text),
    notes_key: encode(notesKey),
    header: signed,
    header_hash: encode(headerHash),
    receipt_signature: sign(keys, receiptHash({ ...fields, header: encode(headerHash) })),
  });
});

serverTest('a stranger reads back the orders that it sent', async (server) => {
  const { red } = await startGame(server);
  const texts = { ...transmission(), notes: '# Möwe' };
  await red.order(texts);
  assert.deepEqual(openEnvelope(red, await red.storedEnvelope()), texts);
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
