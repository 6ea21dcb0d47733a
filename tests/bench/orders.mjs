// `make bench-orders`: accepted, checked, durable orders under table custody, against the least
// that they could cost.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { halfKey, keptSecret } from '../system/stranger/envelope.mjs';
import { envelopeBytes, readHeader, signHeader } from '../system/stranger/header.mjs';
import { encode, hash, unbox } from '../system/stranger/primitives.mjs';
import { picket, transmission } from '../system/support/games.mjs';
import { newFolder } from '../system/support/program.mjs';
import { median, processorSeconds, report } from './figures.mjs';
import {
  CONNECTIONS, many, reportAgainstFloor, runLoad, startTableGame, withFloor, withServer,
} from './load.mjs';

const LEAST_SHARE_OF_FLOOR = 0.6;
// So many that no seat has two revisions in flight at once.
const GAMES = 256;
const ROUNDS = 5;
const BUSY_THREADS = Math.min(4, availableParallelism());

const file = join(newFolder(), 'orders');

/**
 * Returns a function that gives the player's next draft, as replay.lua reads it. Each is a new
 * revision, and so is checked and stored afresh. Sealing one takes far longer than accepting it, so
 * only what the server can check is made anew: the referee's commitments, and the signature.
 */
async function drafter(player, texts) {
  const { header, ciphertexts } = await player.seal(texts, { ready: false });
  const { game, keys, seat, token } = player;
  const fields = readHeader(header);
  const kept = keptSecret(unbox(keys, fields.for_author));
  const body = envelopeBytes({ header: '', ciphertexts });
  return () => {
    fields.revision++;
    for (const part of fields.parts.filter((each) => each.referee_commitment)) {
      const half = halfKey(kept, { ...fields, seat }, keys.public.signing, part);
      part.referee_commitment = encode(hash('part', half));
    }
    const signed = envelopeBytes({ header: signHeader(keys, fields), ciphertexts: [] });
    const size = signed.length + body.length;
    const line = Buffer.from(`/api/v1/games/${game}/orders ${token} ${size}\n`);
    return { size, pieces: [line, signed, body] };
  };
}

/** Drafts that the server has yet to see, from each seat in turn. */
class Backlog {
  orders = [];
  #made = 0;

  constructor(drafters) {
    this.drafters = drafters;
  }

  write(count) {
    while (this.orders.length < count) {
      this.orders.push(this.drafters[this.#made++ % this.drafters.length]());
    }
    writeFileSync(file, Buffer.concat(this.orders.flatMap(({ pieces }) => pieces)));
  }

  /** Forgets those that were answered, and any that were still on their way. */
  drop(answered) {
    this.orders.splice(0, answered + 2 * CONNECTIONS);
  }
}

/** One second of load, with the `microseconds` of processor time that each order took. */
async function round(server, ...how) {
  const before = processorSeconds(server);
  const load = await runLoad('--script', 'tests/bench/replay.lua', server.address, file, ...how);
  return { ...load, microseconds: (1e6 * (processorSeconds(server) - before)) / load.count };
}

const measure = (label, scenario, texts) => withServer(async (server) => {
  const games = await many(GAMES, () => startTableGame(server, { scenario }));
  const backlog = new Backlog(
    await many(2 * GAMES, (each) => drafter(games[each >> 1].players[each % 2], texts)));
  backlog.write(2 * GAMES);
  const [{ size }] = backlog.orders;
  const rounds = [];
  await withFloor('orders', [join(newFolder(), 'floor.db')], async (floor) => {
    // More than the server could take in a round, however idle the machine then is.
    const enough = Math.ceil(1e6 * BUSY_THREADS / (await round(floor)).microseconds);
    while (rounds.length < ROUNDS) {
      backlog.write(enough);
      rounds.push({ floor: await round(floor), ours: await round(server, 'once') });
      backlog.drop(rounds.at(-1).ours.count);
    }
  });
  reportAgainstFloor(`${label}, ${size} bytes`, rounds, LEAST_SHARE_OF_FLOOR);
  const cost = (side) => Math.round(median(rounds.map((each) => each[side].microseconds)));
  report('  Processor time for each', `${cost('ours')} µs; the floor's is ${cost('floor')}`);
});

await measure('Orders', 'hot-iron', { open: 'all: speed 12' });
await measure('Plots with a load', picket(), transmission());
