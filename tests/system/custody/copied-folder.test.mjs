// A host who plays, and copies the data folder and their own player folder to peek with. The same
// methods are tried on a guest with the default custody, and on one who chose `referee`.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decryptPart, halfKey, heldSecret, keptSecret, wholeKey } from '../stranger/envelope.mjs';
import { readHeader } from '../stranger/header.mjs';
import { readEntries } from '../stranger/ledger.mjs';
import { decode, encode, hash, keysFromSeed, unbox } from '../stranger/primitives.mjs';
import { RAID, saltMarch } from '../support/campaigns.mjs';
import { assertHidden } from '../support/canary.mjs';
import { answer, clientFor, joinWith, order, PLOT, statusOf, takeOn } from '../support/custody.mjs';
import { createGame, picket } from '../support/games.mjs';
import { newPerson, readSource } from '../support/program.mjs';
import { Server, serverTests } from '../support/server.mjs';
import { auditOf, rule } from '../support/table.mjs';

function twoSeatWar() {
  const scenario = saltMarch();
  scenario.seats.pop();
  scenario.systems = scenario.systems.filter(({ owner }) => owner !== 'green');
  return scenario;
}

const GAMES = {
  'Full Thrust': { scenario: picket(2), orders: PLOT, sign: /transmit MT1/ },
  'Star Fleet Battles': {
    scenario: JSON.parse(readSource('examples/duel.json')),
    orders: 'Pike: speed 12; arm A',
    sign: /speed 12/,
  },
  'a campaign': { scenario: twoSeatWar(), orders: RAID, sign: /move to Bittern/ },
};

const attempt = (work) => {
  try {
    return [work()];
  } catch {
    return [];
  }
};

/** The bytes of each file under the folders. */
const filesIn = (...folders) => folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile()).map((path) => readFileSync(path)));

/** Every word of the files that could be a seed, and all that those unwrap from the boxes. */
function secretsWithinReach(files, boxes) {
  const words = new Set(files.flatMap((bytes) =>
    bytes.toString('latin1').match(/(?<![\w-])[\w-]{43}(?![\w-])/g) ?? []));
  // A set's iterator also visits what is added on the way.
  for (const word of words) {
    const keys = keysFromSeed(decode(word));
    for (const secret of boxes.flatMap((each) => attempt(() => unbox(keys, each)))) {
      words.add(encode(secret));
    }
  }
  return [...words].map(decode);
}

/** The texts of an envelope that can be opened with halves drawn from any of the secrets. */
function textsOpenedBy(secrets, author, envelope) {
  const header = { ...readHeader(envelope.header), seat: author.seat };
  const sources = secrets.flatMap((secret) => [secret, heldSecret(secret), keptSecret(secret)]);
  return header.parts.flatMap((part, index) => {
    const halves = sources.map((each) => halfKey(each, header, author.keys.public.signing, part));
    const fitting = (commitment) =>
      halves.find((half) => encode(hash('part', half)) === commitment);
    const [held, kept] = [part.commitment, part.referee_commitment].map(fitting);
    return [held, kept, held && wholeKey(held, kept)].filter(Boolean).flatMap((key) =>
      attempt(() => decryptPart(key, decode(envelope.ciphertexts[index]))));
  });
}

const firstShares = (entries) =>
  entries.find(({ type, step }) => type === 'resolved' && step === 1).shares;

/** Plays the host's seat on a copy, forces the step through, and ends the game to disclose it. */
function playOnCopy(copy, address, host, game) {
  return copy.clock.during(async () => {
    await copy.start(address);
    try {
      await order(host, '');
      const wasHeldUp = !(await statusOf(host)).window;
      if (wasHeldUp) await rule(copy, game, { ruling: 'replace', seat: 'red' });
      await rule(copy, game, { ruling: 'end' });
      return { wasHeldUp, entries: readEntries((await host.run(['export'])).stdout) };
    } finally {
      await copy.stop();
    }
  });
}

function redsDisclosedText(entries) {
  const { parts } = entries.find(({ type, step }) => type === 'disclosed' && step === 1).secrets;
  return parts.filter(({ seat }) => seat === 'red').map((part) => decryptPart(
    wholeKey(decode(part.key), part.referee_key && decode(part.referee_key)),
    decode(part.ciphertext))).join();
}

/** Red has sent orders, and the host, who is blue, has not. Returns all that the host learns. */
async function peek(server, { scenario, orders }, custody) {
  const { game, invites } = await createGame(server, { scenario });
  const host = newPerson();
  await host.run(['join', invites.blue, '--data', server.data]);
  const friend = newPerson();
  const red = await joinWith(invites.red,
    custody === 'keyholder' ? await takeOn(friend, invites.red) : custody);
  await answer(friend);
  assert.match(red.joined.stdout, /The host, who runs this server, plays blue/);
  await order(red, orders);
  const author = await clientFor(server, red);
  const envelope = await author.storedEnvelope();

  const [copy, hostsCopy] = [new Server(), newPerson()];
  let files;
  const onCopy = await server.meanwhile(() => {
    cpSync(server.data, copy.data, { recursive: true });
    cpSync(host.home, hostsCopy.home, { recursive: true });
    files = filesIn(copy.data, hostsCopy.home);
    return playOnCopy(copy, server.address, hostsCopy, game);
  });

  await order(host, '');
  await statusOf(red);
  await answer(friend);
  await rule(server, game, { ruling: 'end' });
  const audit = await auditOf(red);
  const entries = readEntries(audit.ledger);
  const { for_author, for_custodian, for_referee } = readHeader(envelope.header);
  const tableCopies = entries.filter(({ type }) => type === 'table')
    .flatMap(({ key }) => JSON.parse(key.text).copies).map(({ box }) => box);
  const secrets
    = secretsWithinReach(files, [for_author, for_custodian, for_referee, ...tableCopies]);
  const anchors = [entries[0].salt, ...entries.map((entry) => entry.hash)].map(decode);
  const drawn = new Set(secrets.flatMap((seed) =>
    anchors.map((anchor) => encode(hash('share', seed, anchor)))));
  return {
    audit,
    files,
    wasHeldUp: onCopy.wasHeldUp,
    textByPlaying: redsDisclosedText(onCopy.entries),
    textByKeys: textsOpenedBy(secrets, author, envelope).join(),
    trueText: redsDisclosedText(entries),
    sharesByPlaying: firstShares(onCopy.entries),
    sharesByKeys: firstShares(entries).filter((share) => drawn.has(share)),
    trueShares: firstShares(entries),
  };
}

const learnsNothing = (game, custody) => async (server) => {
  const seen = await peek(server, game, custody);
  assert.match(seen.trueText, game.sign);
  assert.deepEqual([seen.wasHeldUp, seen.textByPlaying, seen.textByKeys], [true, '', '']);
  const [referees, players] = seen.trueShares;
  assert.deepEqual([seen.sharesByPlaying, seen.sharesByKeys], [[referees], [referees]]);
  assertHidden([decode(players)], Buffer.concat(seen.files));
  assert.equal(seen.audit.verdict, 'Nobody could read your orders early or fix the dice.');
};

const learnsAll = (game) => async (server) => {
  const seen = await peek(server, game, 'referee');
  assert.match(seen.textByPlaying, game.sign);
  assert.match(seen.textByKeys, game.sign);
  assert.deepEqual(seen.sharesByPlaying, seen.trueShares);
  assert.deepEqual(seen.sharesByKeys, seen.trueShares);
  assert.doesNotMatch(seen.audit.verdict, /Nobody/);
};

serverTests("a copy of the host's folders", {
  ...Object.fromEntries(Object.entries(GAMES).flatMap(([name, game]) => [
    [`opens no order and foresees no die in ${name}`, learnsNothing(game)],
    [`does both in ${name}, if the guest chose the referee's custody`, learnsAll(game)],
  ])),
  'does neither under self custody': learnsNothing(GAMES['Full Thrust'], 'self'),
  'does neither if a keyholder has the keys': learnsNothing(GAMES['Full Thrust'], 'keyholder'),
});
