// "Dice" in docs/protocol.md.
import { encode, hash } from './primitives.mjs';

export const shareCommitment = (share) => encode(hash('share-commitment', share));

export const diceSeed = (game, step, shares) =>
  hash('dice-seed', game, step, Buffer.concat(shares));

export function throwDie(seed, number, sides) {
  const limit = 2 ** 32 - (2 ** 32 % sides);
  for (let attempt = 0; ; attempt++) {
    const drawn = hash('die', seed, number, attempt).readUInt32BE();
    if (drawn < limit) return (drawn % sides) + 1;
  }
}

/** Every die that a view's events show. */
export function diceShown(events) {
  return events.flatMap((event) => (event.dice ?? []).map((face, index) => (
    { number: event.first_die + index, sides: event.type === 'lot' ? event.count : 6, face })));
}
