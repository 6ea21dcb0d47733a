// "Verifying" in docs/protocol.md, for games in which no part is void, nobody leaves, and
// neither the epoch nor the referee's key changes.
import assert from 'node:assert/strict';
import { diceSeed, shareCommitment, throwDie } from './dice.mjs';
import { decryptPart, receiptHash } from './envelope.mjs';
import { gameId, readLine, splitLines } from './ledger.mjs';
import { decode, encode, FORMAT, hash, isSigned } from './primitives.mjs';

const BETWEEN_STEPS = ['closed', 'opened', 'called', 'ended'];

const comparePlaces = (a, b) => a.turn - b.turn || a.rank - b.rank;
const partNames = (parts) => parts.map(({ seat, name }) => ({ seat, name }));

class Audit {
  complete = false;
  /** From step 0: the `seed`, the count of `dice` so far, `facts` hashes and the `parts` opened. */
  steps = [];
  /** Each disclosed part's `seat`, `name`, `turn` and `text`. */
  orders = [];

  #height = 0;
  #head;
  #expected = ['created'];
  #created;
  #custodians = new Map(); // Each one's standing commitment, in the order of their first seating.
  #custodianOf = new Map();
  #signers = new Map();
  #window;
  #paused = false;
  #lastClosed = { turn: 0, rank: -1 };
  #counted = new Map(); // The headers that closed each window, by the hash of its `opened`.
  #sealedParts = [];
  #step = { parts: [], awaited: new Map() };

  add(line) {
    const { entry, hash: entryHash, signature } = readLine(line);
    this.#created ??= entry;
    assert.ok(isSigned(this.#referee, decode(entryHash), signature), 'the signature is wrong');
    assert.equal(entry.height, this.#height++, 'the height is wrong');
    assert.equal(entry.previous, this.#head, 'the chain is broken');
    const maySit = ['seated', 'committed', 'ruling'].includes(entry.type)
      && this.game && !this.winners;
    assert.ok(maySit || this.#expected.includes(entry.type), `${entry.type} is out of order`);
    this.#head = entryHash;
    this.#expected = this[entry.type](entry);
  }

  checkReceipt(receipt) {
    assert.equal(receipt.game, this.game, 'a receipt is for another game');
    assert.ok(isSigned(this.#referee, receiptHash(receipt), receipt.signature), 'forged receipt');
    const headers = this.#counted.get(receipt.opened);
    if (!headers) return;
    const counted = headers.find(({ seat }) => seat === receipt.seat);
    assert.ok(counted?.hash === receipt.header || counted?.revision > receipt.revision,
      'a receipt is not honoured');
  }

  die(number, sides) {
    return throwDie(this.steps.find(({ dice }) => dice >= number).seed, number, sides);
  }

  get #referee() {
    return this.#created.referee.signing;
  }

  #read(purpose, { text, signature }, signerOf) {
    const fields = JSON.parse(text);
    const digest = hash(purpose, text);
    assert.ok(isSigned(signerOf(fields), digest, signature), `a ${purpose} is forged`);
    assert.deepEqual([fields.format, fields.game], [FORMAT, this.game]);
    return { ...fields, hash: encode(digest) };
  }

  #beginStep(wanted) {
    const parts = wanted.map(({ seat, name }) => {
      const index = this.#sealedParts.findIndex((part) =>
        part.seat === seat && part.name === name && comparePlaces(part, this.#lastClosed) === 0);
      assert.ok(index >= 0, `${seat} has no ${name} part to open here`);
      return this.#sealedParts.splice(index, 1)[0];
    });
    const serving = [this.#referee, ...this.#custodianOf.values(),
      ...[...parts, ...this.#sealedParts].map(({ custodian }) => custodian)];
    const awaited = [...this.#custodians].filter(([key, next]) => next && serving.includes(key));
    this.#step = { head: this.#head, parts, awaited: new Map(awaited), released: new Set() };
    return ['released'];
  }

  // One method for each type of entry, which returns the types that may follow it.

  created(entry) {
    assert.equal(entry.format, FORMAT);
    this.game = gameId(this.#head);
    this.#custodians.set(this.#referee, entry.commitment);
    return ['resolved'];
  }

  seated({ seat, player, claim }) {
    assert.ok(this.#created.seats.includes(seat), 'no such seat');
    const person = player === 'person' && this.#read('claim', claim, ({ keys }) => keys.signing);
    if (person) assert.equal(person.seat, seat, 'the claim is for another seat');
    const signer = person ? person.keys.signing : this.#referee;
    const earlier = this.#signers.get(seat);
    assert.ok(person?.change ? earlier === signer : !earlier, 'no such free seat');
    this.#signers.set(seat, signer);
    const chosen = { self: signer, keyholder: person?.keyholder?.signing };
    const custodian = chosen[person?.custody] ?? this.#referee;
    this.#custodianOf.set(seat, custodian);
    if (!this.#custodians.has(custodian)) this.#custodians.set(custodian, undefined);
    return this.#expected;
  }

  committed(entry) {
    const { custodian, commitment }
      = this.#read('commitment', entry.commitment, (fields) => fields.custodian);
    assert.ok(this.#custodians.has(custodian) && !this.#custodians.get(custodian), 'not awaited');
    this.#custodians.set(custodian, commitment);
    return this.#expected;
  }

  ruling({ ruling, deadline }) {
    assert.equal(this.#paused, ruling === 'resume', 'a ruling is out of turn');
    if (ruling === 'extend') assert.ok(deadline > this.#window.deadline, 'a deadline was cut');
    this.#paused = ruling === 'pause';
    if (this.#window) this.#window.deadline = deadline;
    return this.#expected;
  }

  opened(entry) {
    this.#window = { ...entry, hash: this.#head };
    return ['closed'];
  }

  closed(entry) {
    const window = this.#window;
    assert.ok(comparePlaces(entry, this.#lastClosed) > 0, 'the places do not rise');
    this.#lastClosed = entry;
    this.#sealedParts = this.#sealedParts.filter((part) => comparePlaces(part, entry) >= 0);
    this.#window = undefined;
    const headers = entry.headers
      .map((header) => this.#read('header', header, ({ seat }) => this.#signers.get(seat)));
    const sent = headers.map(({ seat }) => seat);
    const late = Boolean(window?.deadline) && entry.time >= window.deadline;
    assert.deepEqual(sent, window?.due.filter((seat) => !late || sent.includes(seat)) ?? [],
      'wrong seats answered');
    if (!window) return BETWEEN_STEPS;

    assert.ok(!this.#paused, 'the game is paused');

    assert.equal(comparePlaces(entry, window), 0, 'another window was open');
    for (const { opened, ready, attested, seat, custodian, parts } of headers) {
      assert.equal(opened, window.hash, 'a header is for another window');
      assert.ok(ready || late, 'a header is a draft');
      assert.equal(attested, this.#signers.get(seat) === this.#referee, 'wrongly attested');
      assert.equal(custodian, this.#custodianOf.get(seat), 'sealed to another custodian');
      this.#sealedParts.push(...parts.slice(0, -1).map((part) => ({ ...part, seat, custodian })));
    }
    this.#counted.set(window.hash, headers);
    return this.#beginStep(sent.map((seat) => ({ seat, name: 'open' })));
  }

  called({ parts }) {
    return this.#beginStep(parts);
  }

  released(entry) {
    const { parts, awaited, released, head } = this.#step;
    const release = this.#read('release', entry.release, ({ custodian }) => custodian);
    assert.ok(awaited.has(release.custodian) && !released.has(release.custodian), 'not awaited');
    assert.equal(release.head, head, 'the release is for another step');
    const held = parts.filter(({ custodian }) => custodian === release.custodian);
    assert.deepEqual(release.parts, partNames(held), 'the wrong parts are released');
    released.add(release.custodian);
    this.#custodians.set(release.custodian, release.next);
    return released.size === awaited.size ? ['resolved'] : ['released'];
  }

  resolved({ step, shares: encoded, dice, facts }) {
    const shares = encoded.map(decode);
    assert.equal(step, this.steps.length, 'the step is wrongly numbered');
    assert.deepEqual(shares.map(shareCommitment), [...this.#step.awaited.values()],
      'a share does not fit its commitment');
    assert.ok(dice >= (this.steps.at(-1)?.dice ?? 0), 'the count of dice has fallen');
    const seed = diceSeed(this.game, step, shares);
    this.steps.push({ seed, dice, facts, parts: this.#step.parts });
    return BETWEEN_STEPS;
  }

  ended({ winners }) {
    this.winners = winners;
    return ['disclosed'];
  }

  disclosed({ step, secrets }) {
    assert.equal(step, this.steps.findIndex(({ shown }) => !shown), 'a step is passed over');
    const { parts } = Object.assign(this.steps[step], { shown: true });
    if (step === 0) {
      assert.equal(encode(hash('secret-dice-commitment', decode(secrets.secret_dice_key))),
        this.#created.secret_dice, 'the key of the secret dice is wrong');
    }
    assert.deepEqual(partNames(secrets.parts), partNames(parts), 'the wrong parts are disclosed');
    parts.forEach(({ seat, name, turn, ...sealed }, index) => {
      const key = decode(secrets.parts[index].key);
      const ciphertext = decode(secrets.parts[index].ciphertext);
      assert.equal(encode(hash('part', key)), sealed.commitment, 'a disclosed key is wrong');
      assert.equal(encode(hash('ciphertext', ciphertext)), sealed.ciphertext, 'wrong ciphertext');
      this.orders.push({ seat, name, turn, text: decryptPart(key, ciphertext) });
    });
    this.complete = step === this.steps.length - 1;
    return this.complete ? [] : ['disclosed'];
  }
}

/** Throws at the first fault. */
export function verifyLedger(text, receipts = []) {
  const audit = new Audit();
  for (const line of splitLines(text)) audit.add(line);
  assert.ok(audit.game, 'the ledger is empty');
  for (const receipt of receipts) audit.checkReceipt(receipt);
  return audit;
}
