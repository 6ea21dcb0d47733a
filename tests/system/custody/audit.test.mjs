// Any altered ledger fails `sealed verify`, even one that the referee has signed again.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Spectator } from '../stranger/client.mjs';
import { joinLines, readEntries, splitLines } from '../stranger/ledger.mjs';
import { keysFromSeed, statement } from '../stranger/primitives.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { alterLedger, lastOfType, randomHash } from '../support/forgery.mjs';
import { createGame, playOn, playToDefence, startGame } from '../support/games.mjs';
import { newFile, sealed, sealedJson } from '../support/program.mjs';
import { Server, serverTest } from '../support/server.mjs';
import { rule } from '../support/table.mjs';

// One finished game, in whose first window red sent a draft and two ready revisions.
const played = await new Server().during(async (server) => {
  const game = await startGame(server);
  const { red } = game;
  const draft = await red.seal({}, { revision: 1, ready: false });
  const superseded = await red.seal({}, { revision: 2 });
  await red.send(draft);
  await red.send(superseded);
  await playToDefence(game);
  await playOn(game);
  const ledger = await red.read('/ledger');
  return { ledger, draft, superseded, receipts: red.receipts, keys: server.refereeKeys };
});
const lines = splitLines(played.ledger);

function verifyWords(receipts) {
  const file = newFile(joinLines(receipts.map((receipt) => JSON.stringify(receipt))));
  return ['verify', '-', '--receipts', file];
}

async function assertSound(input, complete, receipts = []) {
  assert.equal((await sealedJson(verifyWords(receipts), { input })).complete, complete);
  assert.equal(verifyLedger(input, receipts).complete, complete);
}

async function assertUnsound(input, receipts = []) {
  await sealed(verifyWords(receipts), { input, status: 1 });
  assert.throws(() => verifyLedger(input, receipts));
}

/** A forgery so good that only a verifier with the rules can see it. */
async function assertFailsReplay(input) {
  assert.ok(verifyLedger(input).complete);
  assert.match((await sealed(['verify', '-'], { input, status: 1 })).stderr, /replaying/);
}

const forge = (alter) => alterLedger(played.keys, played.ledger, alter);

test('the whole ledger is complete, and each beginning of it is unfinished', async () => {
  await assertSound(played.ledger, true, played.receipts);
  for (let count = 1; count < lines.length; count++) {
    await assertSound(joinLines(lines.slice(0, count)), false);
  }
});

const LINE_EDITS = {
  altered: (copy, at) => copy[at] = copy[at].replace('"time":"2', '"time":"1'),
  dropped: (copy, at) => copy.splice(Math.min(at, copy.length - 2), 1),
  moved: (copy, at) => copy.splice(at === 0 ? 1 : at - 1, 0, ...copy.splice(at, 1)),
  doubled: (copy, at) => copy.splice(at, 0, copy[at]),
};

for (const [name, edit] of Object.entries(LINE_EDITS)) {
  test(`a ledger fails whichever line is ${name}`, async () => {
    await Promise.all(lines.map((_, at) => {
      const copy = [...lines];
      edit(copy, at);
      return assertUnsound(joinLines(copy));
    }));
  });
}

test('a ledger fails if it is cut within a line, or respaced', async () => {
  await assertUnsound(played.ledger.slice(0, -20));
  await assertUnsound(played.ledger.replace('{"entry":', '{"entry": '));
});

// Each forgery comes after the last signed header, so that no player's signature gives it away.
const lastStep = (entries) => lastOfType(entries, 'resolved');
const lastSecrets = (entries) => lastOfType(entries, 'disclosed').secrets;
const loadSecrets = (entries) =>
  entries.flatMap(({ secrets }) => secrets?.parts ?? []).find(({ name }) => name === 'load');

test('signing again is not itself what fails a forgery', async () => {
  const harmless = forge((entries) => lastStep(entries).time = '2001-01-01T00:00:00Z');
  assert.notEqual(harmless, played.ledger);
  await assertSound(harmless, true, played.receipts);
});

const SEEN_BY_ANY_VERIFIER = {
  'a dice share': (entries) => lastStep(entries).shares[0] = randomHash(),
  'the count of shares': (entries) => lastStep(entries).shares = [],
  'a disclosed key': (entries) => loadSecrets(entries).key = randomHash(),
  'a disclosed ciphertext': (entries) =>
    loadSecrets(entries).ciphertext = lastSecrets(entries).parts[0].ciphertext,
  'the list of disclosed parts': (entries) => lastSecrets(entries).parts.pop(),
  'the key of the secret dice': (entries) =>
    entries.find(({ type }) => type === 'disclosed').secrets.secret_dice_key = randomHash(),
  "the referee's release, to void a part": (entries) => {
    const entry = lastOfType(entries, 'released');
    entry.release
      = statement(played.keys, 'release', { ...JSON.parse(entry.release.text), parts: [] });
    entries.length = entries.indexOf(entry) + 1;
  },
};

const SEEN_BY_REPLAY = {
  'the hash of a state': (entries) => lastStep(entries).state = randomHash(),
  "the hash of a seat's facts": (entries) => lastStep(entries).facts[2] = randomHash(),
  'the count of dice': (entries) => lastStep(entries).dice++,
  'a disclosed salt': (entries) => lastSecrets(entries).state_salt = randomHash(),
  'the winners': (entries) => {
    const ended = lastOfType(entries, 'ended');
    ended.winners = ended.winners.includes('red') ? ['blue'] : ['red'];
  },
};

for (const [forgeries, assertFails] of [
  [SEEN_BY_ANY_VERIFIER, assertUnsound],
  [SEEN_BY_REPLAY, assertFailsReplay],
]) {
  for (const [name, alter] of Object.entries(forgeries)) {
    test(`the referee cannot change ${name}`, () => assertFails(forge(alter)));
  }
}

test("the audit tells the result in the rules' words, not the referee's", async () => {
  const input = forge((entries) => lastOfType(entries, 'ended').result = 'Victory to mauve.');
  assert.equal((await sealedJson(['verify', '-'], { input })).result,
    lastOfType(readEntries(played.ledger), 'ended').result);
});

test('the referee cannot end a game early', () => assertFailsReplay(forge((entries) => {
  const opened = entries.indexOf(lastOfType(entries, 'opened'));
  const steps = entries.slice(0, opened).filter(({ type }) => type === 'resolved').length;
  const ended = entries.indexOf(lastOfType(entries, 'ended'));
  entries.length = ended + 1 + steps;
  entries.splice(opened, ended - opened);
})));

test('nobody else can sign a ledger', () =>
  assertUnsound(alterLedger(keysFromSeed(), played.ledger, () => {})));

/** The ledger as far as its first window, closed with this envelope as red's. */
const closedOn = ({ header }) => forge((entries) => {
  entries.length = entries.findIndex(({ type }) => type === 'closed') + 1;
  entries.at(-1).headers[0] = header;
});

test('the referee cannot close a window on a draft', () => assertUnsound(closedOn(played.draft)));

test('a receipt shows that a window was closed on an older revision', async () => {
  await assertSound(closedOn(played.superseded), false, played.receipts.slice(0, 2));
  await assertUnsound(closedOn(played.superseded), played.receipts.slice(0, 3));
});

test('a forged receipt is refused', () =>
  assertUnsound(played.ledger, [{ ...played.receipts[0], revision: 2 }]));

serverTest('a game is never replayed by another revision of its rules', async (server) => {
  const { game, watch } = await createGame(server);
  await rule(server, game, { ruling: 'end' });
  const ledger = await (await new Spectator(server, watch).signIn()).read('/ledger');
  await sealed(['verify', '-'], { input: ledger });
  const input = alterLedger(server.refereeKeys, ledger, ([created]) => created.revision++);
  assert.match((await sealed(['verify', '-'], { input, status: 1 })).stderr,
    /played by revision 2 of the full-thrust rules/);
});
