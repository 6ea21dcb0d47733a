// Who sits where, and the terms in the table under "Table custody" in docs/protocol.md.
import assert from 'node:assert/strict';

/** One player's time in a seat. A `replace` starts another. */
class Occupant {
  /** `person` or `bot`, once the seat is taken. */
  player;
  /** A person's public keys, unless they play by mail. */
  keys;
  custody = 'referee';
  /** The signing key that the claim names, under `self` or `keyholder` custody. */
  custodian;
  isHost = false;
  isNewcomer = false;
  admittedBy = new Set();
  hasResigned = false;
  isReplaced = false;
  hasStandIn = false;
  hasConsented = false;
  misses = 0;
  keysMade = 0;

  constructor(fields) {
    Object.assign(this, fields);
  }

  get hasLeft() {
    return this.hasResigned || this.isReplaced;
  }
}

export class Seats {
  #hasCompany = false;
  #hostSeat;

  constructor({ seats, options }) {
    this.#hostSeat = options['host-seat'];
    this.all = seats.map((seat) => new Occupant({ seat, counter: 0 }));
  }

  at(seat) {
    return this.all.find((each) => each.seat === seat) ?? assert.fail('no such seat');
  }

  get people() {
    return this.all.filter(({ player, hasLeft }) => player === 'person' && !hasLeft);
  }

  get members() {
    return this.people
      .filter((each) => this.#hasCompany && each.custody === 'table' && !this.#isHosts(each));
  }

  get guardians() {
    return this.members.filter(({ isNewcomer }) => !isNewcomer);
  }

  get newcomers() {
    return this.members.filter(({ isNewcomer }) => isNewcomer);
  }

  /** Those who must yet agree, after the game has gone back. */
  get consentsAwaited() {
    const isExcused = (member) =>
      member.hasStandIn && this.guardians.some(({ hasConsented }) => hasConsented);
    return this.people.filter((each) => !each.hasConsented
      && (each.custodian || (this.members.includes(each) && !isExcused(each))));
  }

  /** `claim` is undefined for a bot or a seat by mail. */
  take(seat, player, claim) {
    const occupant = this.at(seat);
    assert.ok(claim?.change ? occupant.keys?.signing === claim.keys.signing : !occupant.player,
      'no such free seat');
    occupant.player = player;
    if (!claim) return occupant;
    assert.equal(claim.seat, seat, 'the claim is for another seat');
    occupant.keys = claim.keys;
    occupant.custody = claim.custody;
    occupant.custodian = { self: claim.keys, keyholder: claim.keyholder }[claim.custody]?.signing;
    occupant.isHost ||= Boolean(claim.host);
    for (const host of this.all.filter((each) => this.#isHosts(each) && each.keys)) {
      assert.ok(!host.custodian && !this.all.some((each) => each.custodian === host.keys.signing),
        'the host holds keys');
    }
    return occupant;
  }

  replace(seat) {
    const former = this.at(seat);
    former.isReplaced = true;
    this.all[this.all.indexOf(former)] = new Occupant(
      { seat, counter: former.counter, isNewcomer: former.isNewcomer || Boolean(former.player) });
  }

  admit(guardian, { newcomer: seat, key }) {
    const newcomer = this.at(seat);
    assert.ok(this.guardians.includes(guardian) && this.newcomers.includes(newcomer)
      && newcomer.keys.signing === key && !newcomer.admittedBy.has(guardian), 'nobody to admit');
    newcomer.admittedBy.add(guardian);
  }

  /** Draws the conclusions from an entry, from step 0's `resolved` on. */
  review() {
    for (const newcomer of this.newcomers) {
      const { guardians } = this;
      const agrees = (guardian) => newcomer.admittedBy.has(guardian);
      newcomer.isNewcomer = guardians.length > 0
        && !(guardians.some(agrees) && guardians.every((each) => agrees(each) || each.hasStandIn));
    }
    this.#hasCompany ||= this.all.filter(({ player }) => player !== 'bot').length > 1;
  }

  #isHosts({ seat, isHost }) {
    return isHost || seat === this.#hostSeat;
  }
}
