// The two clips of a week on the star map: forces move, and then systems change hands.
import type { Clip } from '../../board';
import type { Passage } from '../../core/rules';
import { between, eased } from '../../map/geometry';
import { bounds, type Piece, pointNamed, type Scene, sceneOf } from '../map/scene';
import { StarMap } from '../map/star_map';
import { powersOf, type View } from '../view';

type Words = Pick<Passage, 'heading' | 'lines'>;

/** How long a clip lasts, in milliseconds: enough to read the start of its caption. */
const readingTime = ({ lines }: Words) => 1200 + 400 * Math.min(4, lines.length);

function sharesShip(one: Piece, other: Piece): boolean {
  return one.seat === other.seat
    && one.force.ships.some((ship) => other.force.ships.some(({ name }) => name === ship.name));
}

/** Pairs each force before and after its move. In `after`, some may have been lost or have fled. */
function forceMoves(before: Scene, after: Scene): [Piece, Piece][] {
  const powers = powersOf(after.view);
  const moved = (start: Piece, end: Piece): [Piece, Piece] => {
    const arrival = powers.find(({ name }) => name === end.seat)?.events
      .find(({ type, name }) => type === 'arrive' && name === end.force.name)?.system;
    const hasFled = end.force.withdrawing && !start.force.withdrawing;
    const system = arrival ?? (hasFled ? end.force.from : null);
    const force = hasFled || start === end ? { ...end.force, from: null, route: [] } : end.force;
    const atArrival = system ? { at: pointNamed(after, system), atSystem: 1 } : {};
    return [start, { ...end, force, ...atArrival }];
  };
  const survivors = after.pieces.flatMap((end) => {
    const start = before.pieces.find((piece) => sharesShip(piece, end));
    return start ? [moved(start, end)] : [];
  });
  const lost = before.pieces.filter((start) => !after.pieces.some((end) => sharesShip(start, end)));
  return [...survivors, ...lost.map((piece) => moved(piece, piece))];
}

/** The systems that a caption's lines are about. */
const systemsIn = ({ lines }: Words, { events }: View) =>
  events.flatMap(({ text, system }) => (lines.includes(text) && system) || []);

export function movesClip(words: Words, before: View, after: View): Clip {
  const [from, to] = [sceneOf(before), sceneOf(after)];
  const pairs = forceMoves(from, to);
  const battles = [...after.battles, ...after.fought].map(({ system }) => system);
  const arrived = to.systems.map((system, index) =>
    ({ ...system, owner: from.systems[index]?.owner ?? null }));
  return {
    ...words,
    viewport: { bounds: bounds(after) },
    duration: 600 + readingTime(words),
    draw(progress) {
      const share = eased(Math.min(1, progress / 0.7));
      const pieces = pairs.map(([start, end]) => ({
        ...end,
        at: between(start.at, end.at, share),
        atSystem: start.atSystem + (end.atSystem - start.atSystem) * share,
      }));
      const scene = share < 1 ? { ...from, pieces } : { ...to, systems: arrived, pieces, battles };
      return <StarMap scene={scene} noted={systemsIn(words, after)} />;
    },
  };
}

export function weekEndClip(words: Words, before: View, after: View): Clip {
  const scene = sceneOf(after);
  const noted = after.systems
    .filter(({ owner }, index) => owner !== before.systems[index]?.owner)
    .map(({ name }) => name)
    .concat(systemsIn(words, after));
  return {
    ...words,
    viewport: { bounds: bounds(after) },
    duration: readingTime(words),
    draw: () => <StarMap scene={scene} noted={noted} />,
  };
}
