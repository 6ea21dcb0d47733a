// The chances to fire plasma directly, gathered into stretches of the path with the same odds.
import type { FiringChance, Shot } from '../advice';

export interface Stretch {
  first: FiringChance;
  last: FiringChance;
  /** The longest range in the stretch. */
  range: number;
  shot: Shot;
  tubes: string[];
}

export const percent = (chance: number) => `${Math.round(100 * chance)}%`;

const isAlike = (one: Shot, other: Shot) =>
  one.mean === other.mean && one.most === other.most && one.reserve === other.reserve;

function gather(chances: FiringChance[], isWanted: (shot: Shot) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  for (const chance of chances) {
    const shots = chance.shots.filter((each) => each.is_plasma && each.mean > 0 && isWanted(each));
    const [shot] = shots.sort((one, other) => other.mean - one.mean);
    if (!shot) continue;
    const tubes = shots.filter((other) => isAlike(other, shot)).map(({ weapon }) => weapon);
    const open = stretches.at(-1);
    if (open?.last.impulse === chance.impulse - 1 && isAlike(open.shot, shot)
      && open.tubes.join() === tubes.join()) {
      Object.assign(open, { last: chance, range: Math.max(open.range, chance.range) });
    } else {
      stretches.push({ first: chance, last: chance, range: chance.range, shot, tubes });
    }
  }
  return stretches;
}

/** Tubes that are ready come first, so that one that needs reserve power hides none of them. */
export const stretchesOf = (chances: FiringChance[]): Stretch[] => [
  ...gather(chances, ({ reserve }) => reserve === 0),
  ...gather(chances, ({ reserve }) => reserve > 0),
];
