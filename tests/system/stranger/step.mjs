// What one step awaits from each custodian, and what it has had: "Custodians" and "Dice" in
// docs/protocol.md.
import assert from 'node:assert/strict';
import { shareCommitment } from './dice.mjs';

export const partNames = (parts) => parts.map(({ seat, name }) => ({ seat, name }));

/** What a step awaits from one custodian. */
class Duty {
  /** The parts that its releases have listed. */
  released = new Set();
  /** Who has sent a release: the custodian itself, or for a table key some of its holders. */
  senders = new Set();
  gaveShare = false;
  /** True once all the players who named the custodian have left. */
  isDismissed = false;

  #table;

  /** The commitment is fixed here, as the step begins. A custodian with none gives no share. */
  constructor(custodian, parts, needsShare, table) {
    this.custodian = custodian;
    this.parts = parts.filter((part) => part.custodian === custodian);
    this.commitment = needsShare ? custodian.commitment : undefined;
    this.anchor = custodian.anchor;
    this.#table = table;
  }

  get lacksShare() {
    return Boolean(this.commitment) && !this.gaveShare;
  }

  /** Those from whom the step still waits for a release. */
  get awaited() {
    if (!this.custodian.isTableKey) return this.senders.size > 0 ? [] : [this.custodian];
    if (!this.lacksShare && this.released.size === this.parts.length) return [];
    return this.#table.holdersOf(this.custodian).filter((holder) => !this.senders.has(holder));
  }

  /** Takes a release's statement. */
  take(release, sender) {
    const parts = this.parts.filter((part) =>
      release.parts.some(({ seat, name }) => seat === part.seat && name === part.name));
    assert.deepEqual(release.parts, partNames(this.custodian.isReferee ? this.parts : parts),
      'the wrong parts are released');
    this.senders.add(sender);
    for (const part of parts) this.released.add(part);
    if (!this.lacksShare || (this.custodian.isTableKey && !release.next)) return;
    assert.ok(release.next, 'a release has no next commitment');
    this.gaveShare = true;
    Object.assign(this.custodian, { commitment: release.next, anchor: release.head });
  }
}

export class Step {
  /** `head` is the entry that begins it. With no arguments, it is a step that sets the table. */
  constructor({ head, deadline, parts = [], custodians = [], needsShare, table } = {}) {
    Object.assign(this, { head, deadline, parts });
    this.duties = custodians.map((each) => new Duty(each, parts, needsShare(each), table))
      .filter((duty) => duty.commitment || duty.parts.length > 0);
  }

  /** The custodian's duty, if the step still waits for `sender` to release for it. */
  awaited(custodian, sender = custodian) {
    return this.duties
      .find((duty) => duty.custodian === custodian && duty.awaited.includes(sender));
  }

  /** Checks a `resolved` entry. Returns the `parts` opened, and the custodians `missing`. */
  resolve(shares, time) {
    const isLate = Boolean(this.deadline) && time >= this.deadline;
    for (const duty of this.duties.filter(({ awaited }) => awaited.length > 0)) {
      assert.ok(!duty.custodian.isReferee && (duty.isDismissed || isLate), 'a release is missing');
    }
    assert.deepEqual(shares.map(shareCommitment),
      this.duties.filter(({ gaveShare }) => gaveShare).map(({ commitment }) => commitment),
      'a share does not fit its commitment');
    const opened = this.duties.flatMap(({ released }) => [...released]);
    return {
      parts: this.parts.filter((part) => opened.includes(part)),
      missing: this.duties.filter((duty) => duty.senders.size === 0 || duty.lacksShare)
        .map(({ custodian }) => custodian),
    };
  }
}
