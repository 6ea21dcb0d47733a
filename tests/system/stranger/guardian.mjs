// What a player's device does under "Table custody" in docs/protocol.md. It checks the ledger, but
// keeps nothing on disk and has no clock, so it leaves a custodian's other checks out.
import { shareCommitment } from './dice.mjs';
import { halfKey } from './envelope.mjs';
import { splitLines } from './ledger.mjs';
import {
  box, decode, encode, hash, keysFromSeed, randomSecret, sign, statement, unbox,
} from './primitives.mjs';
import { partNames } from './step.mjs';
import { MOST_KEYS_IN_A_WINDOW, proofHash } from './table-keys.mjs';
import { Audit } from './verifier.mjs';

const shareAt = (seed, anchor) => hash('share', seed, decode(anchor));

/** What is in a box, or undefined if it does not open. */
function tryUnbox(keys, sealed) {
  try {
    return unbox(keys, sealed);
  } catch {
    return undefined;
  }
}

export class Guardian {
  /** The ledger, as far as the last `catchUp`. */
  audit = new Audit();

  #player;

  constructor(player) {
    this.#player = player;
  }

  async catchUp() {
    const from = this.audit.height;
    const lines = splitLines(await this.#player.read(`/ledger?from=${from}`));
    for (const line of lines.slice(this.audit.height - from)) this.audit.add(line);
  }

  /** The seed of a table key, if this seat's copy opens to it. */
  seedOf(key = this.#keyToSealTo) {
    const copy = this.audit.table.copyOf(key, this.#occupant);
    const seed = copy && tryUnbox(this.#player.keys, copy.box);
    const isRight = seed && JSON.stringify(keysFromSeed(seed).public) === JSON.stringify(key.keys);
    return isRight ? seed : undefined;
  }

  /** The public keys of the seat's custodian: a table key, or the referee if it is no member. */
  get custodian() {
    const { table, referee } = this.audit;
    if (!this.#isMember) return referee.keys;
    const own = table.keysHeldBy(this.#occupant).findLast((key) =>
      key.maker === this.#occupant && key.commitment && table.isFresh(key, this.#occupant));
    return keysFromSeed(this.seedOf() ?? this.seedOf(own)).public;
  }

  get needsKey() {
    if (!this.#isMember || this.audit.winners) return false;
    if (this.#occupant.keysMade === MOST_KEYS_IN_A_WINDOW) return false;
    const key = this.#keyToSealTo;
    const seed = this.seedOf(key);
    return !seed || !this.audit.table.isFresh(key, this.#occupant)
      || shareCommitment(shareAt(seed, key.anchor)) !== key.commitment
      || this.#copiesToPassOn().length > 0;
  }

  /** The body of `POST …/table`. A test of a dishonest guardian changes the fields in `alter`. */
  newKey(alter) {
    const { game, head, table } = this.audit;
    const seed = randomSecret();
    const keys = keysFromSeed(seed);
    const place = { game, seat: this.#player.seat, head };
    const fields = {
      ...place,
      keys: keys.public,
      proof: sign(keys, proofHash(place)),
      commitment: shareCommitment(shareAt(seed, head)),
      copies: this.#copies(seed, table.recipientsFrom(this.#occupant))
        .concat(this.#copiesToPassOn()),
    };
    alter?.(fields);
    return { key: statement(this.#player.keys, 'table-key', fields) };
  }

  /**
   * The body of `POST …/releases` for each table key that awaits this seat. A test of a
   * dishonest guardian changes `{ share, next, parts }` in `alter`; each part has its `half`.
   */
  releases(alter) {
    return this.audit.step.duties
      .filter(({ awaited }) => awaited.includes(this.#occupant))
      .map((duty) => {
        const contents = this.#contentsFor(duty);
        alter?.(contents);
        return this.#signRelease(duty.custodian, contents);
      });
  }

  /** Makes keys and sends releases until nothing more waits for this seat. */
  async visit() {
    for (;;) {
      await this.catchUp();
      const [release] = this.releases();
      if (!release && !this.needsKey) return;
      const reply = await (release
        ? this.#player.post('/releases', release)
        : this.#player.post('/table', this.newKey()));
      // Another device may have got there first.
      if (reply.status !== 200 && reply.json?.error !== 'stale-window') throw new Error(reply.text);
    }
  }

  get #occupant() {
    return this.audit.seats.at(this.#player.seat);
  }

  get #isMember() {
    return this.audit.seats.members.includes(this.#occupant);
  }

  get #keyToSealTo() {
    return this.audit.table.keyFor(this.#occupant);
  }

  #copies(seed, occupants) {
    const key = keysFromSeed(seed).public.signing;
    return occupants.map(({ seat, keys }) => ({ key, seat, box: box(keys.box, seed) }));
  }

  #copiesToPassOn() {
    const { table, seats } = this.audit;
    return table.keysHeldBy(this.#occupant).flatMap((key) => {
      const lacking = seats.guardians.filter((each) => !table.copyOf(key, each));
      const seed = lacking.length > 0 && this.seedOf(key);
      return seed ? this.#copies(seed, lacking) : [];
    });
  }

  #contentsFor(duty) {
    const seed = this.seedOf(duty.custodian);
    if (!seed) return { parts: [] };
    const keys = keysFromSeed(seed);
    const parts = duty.parts.flatMap((part) => {
      const { seat, name, header, author, commitment } = part;
      const secret = tryUnbox(keys, header.for_custodian);
      const half = secret && halfKey(secret, header, author.keys.signing, part);
      return half && encode(hash('part', half)) === commitment ? [{ seat, name, half }] : [];
    });
    const share = duty.commitment && shareAt(seed, duty.anchor);
    return share && shareCommitment(share) === duty.commitment
      ? { parts, share, next: shareCommitment(shareAt(seed, this.audit.step.head)) }
      : { parts };
  }

  #signRelease(key, { share, next, parts }) {
    const { game, step, referee } = this.audit;
    const halves = parts.map(({ half }) => half);
    const secrets = box(referee.keys.box, ...share ? [share, ...halves] : halves);
    const release = statement(this.#player.keys, 'release', {
      game,
      custodian: key.keys.signing,
      seat: this.#player.seat,
      head: step.head,
      parts: partNames(parts),
      next: share && next,
      secrets: encode(hash('secrets', decode(secrets))),
    });
    return { release, secrets };
  }
}
