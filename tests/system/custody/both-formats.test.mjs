// Cheats against `self` and keyholder custody, in a new game and in one that release 1.0 began.
// Each game is Picket, where red has put down a counter and blue has yet to defend against it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { accepted } from '../stranger/client.mjs';
import { shareCommitment } from '../stranger/dice.mjs';
import { decryptPart, encryptPart, halfKey } from '../stranger/envelope.mjs';
import { readEntries, splitLines } from '../stranger/ledger.mjs';
import {
  box, decode, encode, hash, keysFromSeed, randomSecret, sign, statement, unbox,
} from '../stranger/primitives.mjs';
import { answer, clientFor, order, PLOT, takeOn } from '../support/custody.mjs';
import { ForgedLedger, lastOfType, randomHash } from '../support/forgery.mjs';
import { picket } from '../support/games.mjs';
import { newPerson } from '../support/program.mjs';
import { Server } from '../support/server.mjs';
import { wake, withStoredServer } from '../support/stored-games.mjs';
import { auditOf, says, seatPeople } from '../support/table.mjs';

const DEFENCE = 'Brigand: defend T1 with PDS1';

const GAMES = {
  1: (work) => withStoredServer('running', (server) => work({
    server,
    red: wake(server, 'running/full-thrust-red'),
    blue: wake(server, 'running/full-thrust-blue'),
  })),
  2: (work) => new Server().during(async (server) => {
    const { red, blue } = await seatPeople(server,
      { scenario: picket(2), custody: { red: 'referee', blue: 'referee' } });
    await order(red, PLOT);
    await order(blue, '');
    await order(red, 'T1: attack Brigand');
    await work({ server, red, blue });
  }),
};

/** Has a friend hold a person's keys, and returns that friend's seed. */
async function hireKeyholder(person) {
  const friend = newPerson();
  await person.run(['custody', await takeOn(friend, (await person.json(['custody'])).link)]);
  await answer(friend);
  return decode(readFileSync(join(friend.home, 'seed'), 'utf8'));
}

test('in format 1, a keyholder cannot test a guess at what is sealed from now on', () =>
  GAMES[1](async ({ server, red, blue }) => {
    /** True if whoever holds a part's key can confirm its text from the ledger's hash of it. */
    function confirms(custodian, author, header, { name, size }, text) {
      const part = header.parts.find((each) => each.name === name);
      const key = halfKey(unbox(custodian, header.for_custodian), header, author, part);
      assert.equal(encode(hash('part', key)), part.commitment);
      return encode(hash('ciphertext', encryptPart(key, text(key), size))) === part.ciphertext;
    }
    const keys = keysFromSeed(await hireKeyholder(blue));
    await blue.run(['order', '-', '--draft'], { input: DEFENCE });
    const client = await clientFor(server, blue);
    const { envelope } = await client.read('/orders');
    const [open] = (await client.window()).parts;
    const trueText = (key) => decryptPart(key, decode(envelope.ciphertexts[0]));
    assert.ok(!confirms(keys, client.keys.public.signing, JSON.parse(envelope.header.text), open,
      trueText));

    // The same method tells that red, with release 1.0, sent no early orders to fire.
    const entries = await client.entries();
    const plot = JSON.parse(entries.find(({ headers }) => headers?.length).headers[0].text);
    const fire = entries.find(({ type }) => type === 'opened').parts.at(-1);
    const author = (await clientFor(server, red)).keys.public.signing;
    assert.ok(confirms(server.refereeKeys, author, plot, fire, () => ''));
  }));

/** The last window's step again, but the referee changes its key and share after blue's release. */
function chooseDice(server, ledger, format, game) {
  const entries = readEntries(ledger);
  const closed = entries.findLastIndex(({ headers }) => headers?.length);
  const [referees, blues, resolved] = entries.slice(closed + 1);
  const forged = new ForgedLedger(server.refereeKeys, splitLines(ledger).slice(0, closed + 1));
  forged.add('released', { release: blues.release });

  const [keys, share] = [keysFromSeed(), randomSecret()];
  const { signing } = keys.public;
  const acceptance = sign(keys, hash('rekey', game, decode(forged.head),
    Buffer.concat([decode(signing), decode(keys.public.box)])));
  forged.add('rekeyed', { referee: keys.public, acceptance });
  forged.keys = keys;
  forged.add('committed', { commitment: statement(keys, 'commitment', { format, game,
    custodian: signing, head: forged.head, answers: forged.head,
    commitment: shareCommitment(share) }) });
  forged.add('released', { release: statement(keys, 'release',
    { ...JSON.parse(referees.release.text), custodian: signing }) });
  const { step, dice, state, facts, shares } = resolved;
  forged.add('resolved', { step, dice, state, facts, shares: [encode(share), shares[1]] });
  return { input: forged.text, step };
}

for (const format of [1, 2]) {
  test(`in format ${format}, dice that the host chose by rekeying are not called safe`, () =>
    GAMES[format](async ({ server, blue }) => {
      await blue.run(['custody', 'self']);
      await order(blue, DEFENCE);
      const honest = await auditOf(blue);
      const { input, step } = chooseDice(server, honest.ledger, format, honest.game);
      assert.ok(honest.safe_steps_by_seat.blue.includes(step));
      if (format === 2) {
        assert.match(await says(blue, ['verify', '-'], { input, status: 1 }),
          /changes its key in a step before it has released its share/);
        return;
      }
      const audit = await blue.json(['verify', '-'], { input });
      assert.deepEqual([audit.safe_steps, audit.safe_steps_by_seat.blue], [0, []]);
      assert.doesNotMatch(audit.verdict, /fix the dice/);
      assert.match(await says(blue, ['verify', '-'], { input }),
        new RegExp(`during step ${step}, so the host may have chosen those dice`));
    }));

  test(`in format ${format}, everyone is told when a keyholder leaves orders out`, () =>
    GAMES[format](async ({ server, red, blue }) => {
      const seed = await hireKeyholder(blue);
      await order(blue, DEFENCE);
      const client = await clientFor(server, blue);
      const entries = await client.entries();
      const anchor = JSON.parse(lastOfType(entries, 'committed').commitment.text).head;
      const secrets = box(server.refereeKeys.public.box, hash('share', seed, decode(anchor)));
      const keys = keysFromSeed(seed);
      accepted(await client.post('/releases', { secrets, release: statement(keys, 'release', {
        format,
        game: client.game,
        custodian: keys.public.signing,
        head: lastOfType(entries, 'closed').hash,
        parts: [],
        next: randomHash(),
        secrets: encode(hash('secrets', decode(secrets))),
      }) }));
      for (const person of [red, blue]) {
        assert.match(await says(person, ['report']),
          /blue's orders were void, since blue's keyholder kept their key back/);
      }
      const audit = await auditOf(red);
      assert.equal(audit.void_parts, 1);
      assert.doesNotMatch(audit.verdict, /nobody/i);
    }));
}
