// Who has a copy of which table key: "Table custody" in docs/protocol.md.
import assert from 'node:assert/strict';
import { decode, hash } from './primitives.mjs';

export const MOST_KEYS_IN_A_WINDOW = 20;

/** What a new table key signs, to show that its maker has its seed. */
export const proofHash = ({ game, head, seat }) =>
  hash('table-key-proof', game, decode(head), seat);

export class TableKeys {
  /** The key that guardians seal to, if there is one. Each key is a custodian of the verifier's. */
  current;
  /** Each has its `key`, the `occupant` that it is for, and its `box`. */
  copies = [];

  #seats;

  constructor(seats) {
    this.#seats = seats;
  }

  copyOf(key, occupant) {
    return this.copies
      .find((copy) => copy.key === key && copy.occupant === occupant && !occupant.hasLeft);
  }

  holdersOf(key) {
    return this.#seats.all.filter((occupant) => this.copyOf(key, occupant));
  }

  keysHeldBy(occupant) {
    return this.copies.filter((copy) => copy === this.copyOf(copy.key, occupant))
      .map(({ key }) => key);
  }

  /** The key that a member is to seal to, if it has one. */
  keyFor(member) {
    const held = this.keysHeldBy(member);
    return member.isNewcomer
      ? held.findLast(({ commitment }) => commitment)
      : held.find((key) => key === this.current);
  }

  /** Those to whom a new key of this member's is copied. */
  recipientsFrom(maker) {
    return [...new Set([maker, ...this.#seats.guardians])];
  }

  /** True if a key's copies are for just those that a new key's would be. */
  isFresh(key, maker) {
    const recipients = this.recipientsFrom(maker);
    return this.copies.filter((copy) => copy.key === key).length === recipients.length
      && recipients.every((occupant) => this.copyOf(key, occupant));
  }

  add(key, copies) {
    const { maker } = key;
    assert.ok(this.#seats.members.includes(maker), 'a table key is not a member\'s');
    assert.ok(++maker.keysMade <= MOST_KEYS_IN_A_WINDOW, 'too many table keys');
    for (const copy of copies) {
      assert.ok(copy.key === key || this.copyOf(copy.key, maker), 'a copy is of no key held');
      assert.ok(this.recipientsFrom(maker).includes(copy.occupant)
        && !this.copyOf(copy.key, copy.occupant), 'a copy is for the wrong seat');
      this.copies = [...this.copies, copy];
    }
    assert.ok(this.isFresh(key, maker), 'a guardian has no copy of a new key');
    if (!maker.isNewcomer) this.current = key;
  }

  /** Draws the conclusions from an entry. */
  review() {
    const isHeld = this.#seats.guardians.some((each) => this.copyOf(this.current, each));
    if (!isHeld || !this.current.commitment) this.current = undefined;
  }

  /** At each `opened`. `heldParts` are those that may yet be called. */
  forgetIdleKeys(heldParts) {
    const inUse = [this.current, ...this.#seats.newcomers.map((each) => this.keyFor(each)),
      ...heldParts.map(({ custodian }) => custodian)];
    this.copies = this.copies.filter(({ key }) => inUse.includes(key));
    for (const occupant of this.#seats.all) occupant.keysMade = 0;
  }
}
