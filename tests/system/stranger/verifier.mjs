// "Verifying" in docs/protocol.md, for ledgers of both formats.
import assert from 'node:assert/strict';
import { diceSeed, throwDie } from './dice.mjs';
import { decryptPart, receiptHash, wholeKey } from './envelope.mjs';
import { readHeader } from './header.mjs';
import { gameId, readLine, splitLines } from './ledger.mjs';
import { decode, encode, FORMAT, hash, isSigned } from './primitives.mjs';
import { Seats } from './seats.mjs';
import { partNames, Step } from './step.mjs';
import { proofHash, TableKeys } from './table-keys.mjs';

const BETWEEN_STEPS = ['closed', 'opened', 'called', 'ended'];

const ANY_TIME = ['seated', 'committed', 'table', 'ruling', 'status', 'restored', 'rekeyed'];

const comparePlaces = (a, b) => a.turn - b.turn || a.rank - b.rank;

/** The bytes of a disclosed half, once it fits its commitment. An unsplit key has no second. */
function disclosedHalf(half, commitment) {
  assert.equal(half && encode(hash('part', decode(half))), commitment, 'a disclosed key is wrong');
  return half && decode(half);
}

export class Audit {
  complete = false;
  height = 0;
  /** From step 0: the `seed`, the count of `dice` so far, `facts` hashes and the `parts` opened. */
  steps = [];
  /** Each disclosed part's `seat`, `name`, `turn` and `text`. */
  orders = [];
  /** The step under way, or else one that awaits nothing. */
  step = new Step();
  /** The referee, as a custodian. Each has `keys`, and a standing `commitment` or none. */
  referee;
  // Also `game`, `format`, `head`, `seats` and `table`; and once known, `scenario` and `winners`.

  #expected = ['created'];
  #created;
  #epoch = 0;
  #refereeKeys = []; // Every signing key that the referee has had.
  #custodians = []; // In the order in which they first appear.
  #checkpoints = new Map(); // By the step after which a window opened.
  #awaitsAgreement = false;
  #setAside = new Set();
  #lost = new Set();
  #mayEnd = false;
  #window;
  #paused = false;
  #lastClosed = { turn: 0, rank: -1 };
  #counted = new Map(); // The headers that closed each window, by the hash of its `opened`.
  #heldParts = [];

  add(line) {
    const { entry, hash: entryHash, signature } = readLine(line);
    const { signing } = this.referee?.keys ?? entry.referee;
    assert.ok(isSigned(signing, decode(entryHash), signature), 'the signature is wrong');
    assert.equal(entry.height, this.height++, 'the height is wrong');
    assert.equal(entry.previous, this.head, 'the chain is broken');
    const maySit = ANY_TIME.includes(entry.type) && this.game && !this.winners;
    const mayEnd = entry.type === 'ended' && this.#mayEnd;
    assert.ok(maySit || mayEnd || this.#expected.includes(entry.type),
      `${entry.type} is out of order`);
    this.head = entryHash;
    this.#mayEnd = ['end', 'draw', 'resign'].includes(entry.ruling ?? entry.status);
    this.#expected = this.#takers[entry.type](entry) ?? this.#expected;
    assert.equal(entry.epoch, this.#epoch, 'the epoch is wrong');
    if (this.steps.length > 0) this.seats.review();
    this.table.review();
    this.#awaitsAgreement &&= !this.#isAgreed();
  }

  checkReceipt(receipt) {
    assert.equal(receipt.game, this.game, 'a receipt is for another game');
    const isSigner = (key) => isSigned(key, receiptHash(receipt), receipt.signature);
    assert.ok(this.#refereeKeys.some(isSigner), 'forged receipt');
    const headers = this.#counted.get(receipt.opened);
    if (!headers || this.#setAside.has(receipt.opened + receipt.seat)) return;
    const counted = headers.find(({ seat }) => seat === receipt.seat);
    assert.ok(counted?.hash === receipt.header || counted?.revision > receipt.revision,
      'a receipt is not honoured');
  }

  die(number, sides) {
    return throwDie(this.steps.find(({ dice }) => dice >= number).seed, number, sides);
  }

  #custodianWith(signing) {
    return this.#refereeKeys.includes(signing)
      ? this.referee
      : this.#custodians.find(({ keys }) => keys.signing === signing);
  }

  #askForCommitment(custodian) {
    return Object.assign(custodian, { commitment: undefined, asked: this.head });
  }

  #isNamed(custodian) {
    return custodian.isReferee
      || this.seats.people.some((each) => each.custodian === custodian.keys.signing);
  }

  #isAgreed() {
    return this.seats.consentsAwaited.length === 0
      && this.#custodians.every((each) => each.commitment || !this.#isNamed(each))
      && (this.table.current || this.seats.guardians.length === 0);
  }

  #read(purpose, { text, signature }, signerOf) {
    const fields = JSON.parse(text);
    const digest = hash(purpose, text);
    assert.ok(isSigned(signerOf(fields), digest, signature), `a ${purpose} is forged`);
    assert.deepEqual([fields.format, fields.game], [this.format, this.game]);
    return { ...fields, hash: encode(digest) };
  }

  #signerOf(seat) {
    return (this.seats.at(seat).keys ?? this.referee.keys).signing;
  }

  #isAttested(seat) {
    const { keys, hasStandIn } = this.seats.at(seat);
    return !keys || hasStandIn || Boolean(this.#window?.delegated?.includes(seat));
  }

  #readHeader(signed) {
    const signerOf = ({ seat }) =>
      this.#isAttested(seat) ? this.referee.keys.signing : this.#signerOf(seat);
    if (this.format === 1) return this.#read('header', signed, signerOf);
    const fields = readHeader(signed);
    const header = { ...fields, seat: this.#created.seats[fields.seat], hash: encode(fields.hash) };
    assert.ok(isSigned(signerOf(header), fields.hash, header.signature), 'a header is forged');
    assert.deepEqual([header.format, header.game], [this.format, this.game]);
    return header;
  }

  #holdParts(header) {
    const author = this.seats.at(header.seat);
    const custodian = this.#custodianWith(header.custodian);
    const chosen = header.attested ? undefined : author.custodian;
    const isOwnTableKey = !header.attested && author.custody === 'table'
      && this.table.copyOf(custodian, author);
    assert.equal(header.attested, this.#isAttested(header.seat), 'wrongly attested');
    assert.ok(isOwnTableKey || custodian === (this.#custodianWith(chosen) ?? this.referee),
      'sealed to another custodian');
    assert.equal(Boolean(header.for_referee), this.format > 1 && !custodian.isReferee,
      'a key is wrongly split');
    const { seat } = header;
    const mailKey = author.player === 'person' && !author.keys && this.referee.keys;
    this.#heldParts.push(...header.parts.slice(0, -1)
      .map((part) => ({ ...part, seat, header, author, custodian, mailKey })));
  }

  #beginStep(wanted, deadline) {
    const parts = wanted.map(({ seat, name }) => {
      const index = this.#heldParts.findIndex((part) =>
        part.seat === seat && part.name === name && comparePlaces(part, this.#lastClosed) === 0);
      assert.ok(index >= 0, `${seat} has no ${name} part to open here`);
      return this.#heldParts.splice(index, 1)[0];
    }).filter((part) => !this.#isVoid(part));
    const holders = [...parts, ...this.#partsToCome].map(({ custodian }) => custodian);
    const needsShare = (custodian) => custodian.isTableKey
      ? custodian === this.table.current
      : this.#isNamed(custodian) || holders.includes(custodian);
    assert.ok(this.referee.commitment, 'the referee has not committed');
    const { head, table } = this;
    this.step
      = new Step({ head, deadline, parts, custodians: this.#custodians, needsShare, table });
    return ['released'];
  }

  #isVoid({ author, custodian, isVoid }) {
    return isVoid || author.isReplaced || (author.hasResigned && !custodian.isReferee);
  }

  get #partsToCome() {
    return this.#heldParts.filter((part) => !this.#isVoid(part));
  }

  #noteLeaving(seat) {
    this.#setAside.add(this.#window?.hash + seat);
    for (const duty of this.step.duties.filter(({ custodian }) => !custodian.isTableKey)) {
      duty.isDismissed
        ||= !this.#isNamed(duty.custodian) && duty.parts.every(({ author }) => author.hasLeft);
    }
  }

  #goBack({ step }) {
    assert.ok(this.#checkpoints.has(step), 'no window opened after that step');
    const { closed, parts, copies } = this.#checkpoints.get(step);
    this.#epoch++;
    this.#awaitsAgreement = true;
    this.#window = undefined;
    this.#lastClosed = closed;
    this.#heldParts = parts
      .map((part) => ({ ...part, isVoid: part.mailKey && part.mailKey !== this.referee.keys }));
    this.table.copies = copies;
    this.step = new Step();
    for (const custodian of this.#custodians) this.#askForCommitment(custodian);
    for (const each of this.seats.all) Object.assign(each, { misses: 0, hasConsented: false });
    return ['resolved'];
  }

  #moveDeadline(deadline, mustRise) {
    const timed = this.#window ?? this.step;
    if (mustRise) assert.ok(deadline > timed.deadline, 'a deadline was cut');
    timed.deadline = deadline;
  }

  // One for each type of entry. It returns the types that may follow, if that changes.
  #takers = {
    created: (entry) => {
      assert.ok([1, FORMAT].includes(entry.format), 'the format is unknown');
      this.#created = entry;
      this.format = entry.format;
      this.game = gameId(this.head);
      this.scenario = entry.scenario;
      this.seats = new Seats(entry);
      this.table = new TableKeys(this.seats);
      this.referee = { keys: entry.referee, commitment: entry.commitment, isReferee: true };
      this.#custodians.push(this.referee);
      this.#refereeKeys.push(entry.referee.signing);
      return ['resolved'];
    },

    seated: ({ seat, player, claim: signed, by_mail: byMail }) => {
      const claim = player === 'person' && !byMail
        ? this.#read('claim', signed, ({ keys }) => keys.signing)
        : undefined;
      assert.ok(this.format > 1 || claim?.custody !== 'table', 'format 1 has no table custody');
      const { custodian: signing } = this.seats.take(seat, player, claim);
      const known = this.#custodianWith(signing);
      assert.ok(!known?.isTableKey, 'a table key is named as a keyholder');
      if (signing && !known) this.#custodians.push(this.#askForCommitment({ keys: { signing } }));
    },

    committed: (entry) => {
      const statement = this.#read('commitment', entry.commitment, (fields) => fields.custodian);
      const custodian = this.#custodianWith(statement.custodian);
      assert.ok(custodian && !custodian.commitment && !custodian.isTableKey, 'not awaited');
      assert.equal(statement.answers, custodian.asked, 'an old commitment is back');
      Object.assign(custodian, { commitment: statement.commitment, anchor: statement.head });
      // Only in format 1 can the referee come to this before its release, by a change of key.
      const duty = custodian.isReferee && this.step.awaited(custodian);
      if (duty) duty.commitment = statement.commitment;
    },

    table: (entry) => {
      const made = this.#read('table-key', entry.key, (fields) => this.#signerOf(fields.seat));
      const { seat, head, keys, proof, commitment, copies } = made;
      assert.ok(isSigned(keys.signing, proofHash(made), proof), 'a table key has not signed');
      assert.equal(head, entry.previous, 'a table key was made for another moment');
      assert.ok(!this.#custodianWith(keys.signing), 'a table key is not new');
      const key = { keys, commitment, anchor: head, maker: this.seats.at(seat), isTableKey: true };
      this.#custodians.push(key);
      this.table.add(key, copies.map((copy) =>
        ({ ...copy, key: this.#custodianWith(copy.key), occupant: this.seats.at(copy.seat) })));
    },

    ruling: (entry) => {
      const { ruling, deadline, seat } = entry;
      if (ruling === 'rollback') return this.#goBack(entry);
      if (ruling === 'replace') {
        this.seats.replace(seat);
        this.#noteLeaving(seat);
      } else if (ruling !== 'end') {
        assert.equal(this.#paused, ruling === 'resume', 'a ruling is out of turn');
        this.#paused = ruling === 'pause';
        this.#moveDeadline(deadline, ruling === 'extend');
      }
    },

    status: ({ seat, status, request, deadline }) => {
      const occupant = this.seats.at(seat);
      if (status === 'stand-in') {
        assert.ok(occupant.misses >= 2, 'a bot stands in too soon');
        occupant.hasStandIn = true;
        return;
      }
      const asked = this.#read('request', request, () => this.#signerOf(seat));
      assert.deepEqual([asked.seat, asked.request, asked.epoch], [seat, status, this.#epoch]);
      assert.ok(asked.counter > occupant.counter, 'a request is repeated');
      occupant.counter = asked.counter;
      if (status === 'resign') {
        Object.assign(occupant, { hasResigned: true, hasStandIn: true });
        this.#noteLeaving(seat);
      }
      if (status === 'back') Object.assign(occupant, { hasStandIn: false, misses: 0 });
      if (status === 'consent') occupant.hasConsented = true;
      if (status === 'admit') this.seats.admit(occupant, asked);
      if (deadline) this.#moveDeadline(deadline, true);
    },

    restored: (entry) => {
      this.#lost = new Set(this.steps[entry.step].lost);
      for (let step = entry.step + 1; step < this.steps.length; step++) this.#lost.add(step);
      return this.#goBack(entry);
    },

    rekeyed: ({ referee, acceptance, previous }) => {
      const keys = Buffer.concat([decode(referee.signing), decode(referee.box)]);
      const statement = hash('rekey', this.game, decode(previous), keys);
      assert.ok(isSigned(referee.signing, statement, acceptance), 'the new key has not signed');
      assert.ok(this.format === 1 || !this.step.awaited(this.referee),
        'the referee changes its key before its release');
      this.#refereeKeys.push(referee.signing);
      this.#askForCommitment(this.referee).keys = referee;
    },

    opened: (entry) => {
      this.#window = { ...entry, hash: this.head };
      assert.ok((entry.delegated ?? []).every((seat) => entry.due.includes(seat)),
        'delegated, yet not due');
      this.table.forgetIdleKeys(this.#partsToCome);
      const { closed } = this.steps.at(-1);
      this.#checkpoints.set(this.steps.length - 1,
        { closed, parts: [...this.#heldParts], copies: this.table.copies });
      return ['closed'];
    },

    closed: (entry) => {
      const window = this.#window;
      assert.ok(comparePlaces(entry, this.#lastClosed) > 0, 'the places do not rise');
      this.#lastClosed = entry;
      this.#heldParts = this.#heldParts.filter((part) => comparePlaces(part, entry) >= 0);
      const headers = entry.headers.map((header) => this.#readHeader(header));
      const sent = headers.map(({ seat }) => seat);
      const isLate = Boolean(window?.deadline) && entry.time >= window.deadline;
      assert.deepEqual(sent, window?.due.filter((seat) => !isLate || sent.includes(seat)) ?? [],
        'wrong seats answered');
      if (!window) return BETWEEN_STEPS;

      assert.ok(!this.#paused && !this.#awaitsAgreement, 'the game is paused');
      assert.equal(comparePlaces(entry, window), 0, 'another window was open');
      for (const seat of window.due.filter((each) => !window.delegated?.includes(each))) {
        const occupant = this.seats.at(seat);
        occupant.misses = sent.includes(seat) ? 0 : occupant.misses + 1;
      }
      for (const header of headers) {
        assert.equal(header.opened, window.hash, 'a header is for another window');
        assert.ok(header.ready || isLate, 'a header is a draft');
        this.#holdParts(header);
      }
      this.#counted.set(window.hash, headers);
      this.#window = undefined;
      return this.#beginStep(sent.map((seat) => ({ seat, name: 'open' })), entry.deadline);
    },

    called: ({ parts, deadline }) => this.#beginStep(parts, deadline),

    released: (entry) => {
      const { custodian: key, seat } = JSON.parse(entry.release.text);
      const custodian = this.#custodianWith(key);
      const sender = custodian?.isTableKey ? this.seats.at(seat) : custodian;
      const duty = this.step.awaited(custodian, sender);
      assert.ok(duty, 'not awaited');
      const release = this.#read('release', entry.release, () => sender.keys.signing);
      assert.equal(release.head, this.step.head, 'the release is for another step');
      duty.take(release, sender);
      return ['released', 'resolved'];
    },

    resolved: ({ step, shares: encoded, dice, facts, time }) => {
      const shares = encoded.map(decode);
      assert.equal(step, this.steps.length, 'the step is wrongly numbered');
      const { parts, missing } = this.step.resolve(shares, time);
      for (const custodian of missing) this.#askForCommitment(custodian);
      assert.ok(dice >= (this.steps.at(-1)?.dice ?? 0), 'the count of dice has fallen');
      const seed = diceSeed(this.game, step, shares);
      this.steps.push({ seed, dice, facts, parts, closed: this.#lastClosed, lost: this.#lost });
      this.step = new Step();
      return BETWEEN_STEPS;
    },

    ended: ({ winners }) => {
      this.winners = winners;
      this.step = new Step();
      return ['disclosed'];
    },

    disclosed: ({ step, secrets }) => {
      assert.equal(step, this.steps.findIndex(({ shown }) => !shown), 'a step is passed over');
      const { parts: opened } = Object.assign(this.steps[step], { shown: true });
      if (step === 0) this.#checkSetting(secrets);
      this.#readOrders(this.#lost.has(step) ? [] : opened, secrets.parts ?? []);
      this.complete = step === this.steps.length - 1;
      return this.complete ? [] : ['disclosed'];
    },
  };

  #checkSetting(secrets) {
    assert.equal(encode(hash('secret-dice-commitment', decode(secrets.secret_dice_key))),
      this.#created.secret_dice, 'the key of the secret dice is wrong');
    if (!this.#created.scenario_hash) return;
    assert.equal(encode(hash('scenario', decode(secrets.scenario_salt), secrets.scenario)),
      this.#created.scenario_hash, 'the scenario is wrong');
    this.scenario = JSON.parse(secrets.scenario);
  }

  #readOrders(parts, disclosed) {
    assert.deepEqual(partNames(disclosed), partNames(parts), 'the wrong parts are disclosed');
    parts.forEach(({ seat, name, turn, ...sealed }, index) => {
      const shown = disclosed[index];
      const key = wholeKey(disclosedHalf(shown.key, sealed.commitment),
        disclosedHalf(shown.referee_key, sealed.referee_commitment));
      const ciphertext = decode(shown.ciphertext);
      assert.equal(encode(hash('ciphertext', ciphertext)), sealed.ciphertext, 'wrong ciphertext');
      this.orders.push({ seat, name, turn, text: decryptPart(key, ciphertext) });
    });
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
