// What one step awaits from each custodian, and what it has had: "Custodians" and "Dice" in
// docs/protocol.md.
import assert from 'node:assert/strict';
import { shareCommitment } from './dice.mjs';

export const partNames = (parts) => parts.map(({ seat, name }) => ({ seat, name }));

/** What a step awaits from one custodian. */
class Duty {
  /** The parts in its fullest release, once it has sent one. */
  released;
  gaveShare = false;
  /** True once all the players whom the custodian served have left. */
  isDismissed = false;

  /** The commitment is fixed here, as the step begins. A custodian with none gives no share. */
  constructor(custodian, parts, needsShare) {
    this.custodian = custodian;
    this.parts = parts.filter((part) => part.custodian === custodian);
    const { commitment, anchor, committer } = needsShare ? custodian : {};
    Object.assign(this, { commitment, anchor, committer });
  }

  get lacksShare() {
    return Boolean(this.commitment) && !this.gaveShare;
  }

  /** True while the step waits for a release, or for one that is fuller than a partial one. */
  get isOutstanding() {
    if (!this.released || !this.custodian.isTableKey) return !this.released;
    return (this.lacksShare && !this.committer.hasLeft)
      || this.parts.some((part) => !this.released.includes(part) && !part.author.hasLeft);
  }

  /** Takes a release's statement. `sender` is the occupant who signed for a table key. */
  take(release, sender) {
    const isListed = (part) =>
      release.parts.some(({ seat, name }) => seat === part.seat && name === part.name);
    const parts = this.parts.filter(isListed);
    assert.deepEqual(release.parts, partNames(this.custodian.isReferee ? this.parts : parts),
      'the wrong parts are released');
    const hasShare = Boolean(this.commitment && (release.next || !this.custodian.isTableKey));
    const addsShare = hasShare && !this.gaveShare;
    if (this.released) {
      assert.ok(this.released.every(isListed) && (hasShare || !this.gaveShare)
        && (addsShare || parts.length > this.released.length), 'a second release is no fuller');
    }
    this.released = parts;
    this.gaveShare = hasShare;
    if (!addsShare) return;
    assert.ok(release.next, 'a release has no next commitment');
    Object.assign(this.custodian,
      { commitment: release.next, anchor: release.head, committer: sender });
  }
}

export class Step {
  /** `head` is the entry that begins it. With no arguments, it is a step that sets the table. */
  constructor({ head, deadline, parts = [], custodians = [], needsShare } = {}) {
    Object.assign(this, { head, deadline, parts });
    this.duties = custodians.map((each) => new Duty(each, parts, needsShare(each)))
      .filter((duty) => duty.commitment || duty.parts.length > 0);
  }

  /** The custodian's duty, if the step still waits for it. */
  awaited(custodian) {
    return this.duties.find((duty) => duty.custodian === custodian && duty.isOutstanding);
  }

  /** Checks a `resolved` entry. Returns the `parts` opened, and the custodians `missing`. */
  resolve(shares, time) {
    const isLate = Boolean(this.deadline) && time >= this.deadline;
    for (const duty of this.duties.filter(({ isOutstanding }) => isOutstanding)) {
      assert.ok(!duty.custodian.isReferee && (duty.isDismissed || isLate), 'a release is missing');
    }
    assert.deepEqual(shares.map(shareCommitment),
      this.duties.filter(({ gaveShare }) => gaveShare).map(({ commitment }) => commitment),
      'a share does not fit its commitment');
    const opened = this.duties.flatMap(({ released }) => released ?? []);
    return {
      parts: this.parts.filter((part) => opened.includes(part)),
      missing: this.duties.filter((duty) => !duty.released || duty.lacksShare)
        .map(({ custodian }) => custodian),
    };
  }
}
