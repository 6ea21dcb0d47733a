// Everything that is on the star map at one moment.
import { between, type Box, boxAround, distance, type Point } from '../../map/geometry';
import { centreOf, hexNumbered } from '../../map/hexes';
import { type Affairs, type Force, powersOf, type System, type View, weekMoved } from '../view';

/** A task force, at its place on the star map. */
export interface Piece {
  seat: string;
  force: Force;
  at: Point;
  /** 1 while the force is at a system, 0 while it travels, and in between during an animation. */
  atSystem: number;
}

export interface Scene {
  view: View;
  systems: System[];
  pieces: Piece[];
  /** The systems where there is a battle. */
  battles: string[];
}

// A travelling force is drawn at least this share of the leg from each end, to show that it is at
// neither.
const LEAST_SHARE = 0.3;

export const pointOf = ({ at }: System): Point => centreOf(hexNumbered(at));

export function pointNamed({ systems }: Pick<View, 'systems'>, name?: string | null): Point {
  return pointOf(systems.find((system) => system.name === name) as System);
}

export function pieceOf(view: View, seat: string, force: Force): Piece {
  if (force.at) return { seat, force, at: pointNamed(view, force.at), atSystem: 1 };
  const weeksLeft = (force.route[0]?.week ?? 0) - weekMoved(view);
  const share = 1 - weeksLeft / (force.leg_weeks ?? 1);
  const at = between(
    pointNamed(view, force.from),
    pointNamed(view, force.to),
    Math.min(1 - LEAST_SHARE, Math.max(LEAST_SHARE, share)),
  );
  return { seat, force, at, atSystem: 0 };
}

/** What the star map shows. `own` replaces the viewer's affairs, to preview a draft. */
export function sceneOf(view: View, own?: Affairs): Scene {
  return {
    view,
    // With the fog lifted, every force is drawn as a piece, so contacts would show it twice.
    systems: view.systems.map((system) => (view.disclosed ? { ...system, contacts: [] } : system)),
    pieces: powersOf(view, own)
      .flatMap(({ name, forces }) => forces.map((force) => pieceOf(view, name, force))),
    battles: view.battles.map(({ system }) => system),
  };
}

// A cache, which is safe because a view is never modified.
const spacings = new WeakMap<View, number>();

/** The median distance from a system to its nearest neighbour. */
export function spacingOf(view: View): number {
  if (!spacings.has(view)) {
    const points = view.systems.map(pointOf);
    const gaps = points.map((point) =>
      Math.min(...points.map((other) => (other === point ? Infinity : distance(point, other)))));
    spacings.set(view, gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? Infinity);
  }
  return spacings.get(view) as number;
}

/** The gap between neighbouring systems, in pixels, below which their names are left out. */
export const ROOM_FOR_NAMES = 34;

/** The whole map; or on a screen too small for it, the viewer's own part and a week's travel. */
export function bounds(view: View): Box {
  const { systems, seat, forces, economy, disclosed } = view;
  const { left, right, top, bottom } = boxAround(systems.map(pointOf), 0);
  // Leave room for names and forces beside a system, and for the map's buttons on the right.
  const margin = Math.min(2, Math.max(1, (right - left) / 10));
  const own = [
    ...systems.filter(({ owner }) => owner === seat).map(pointOf),
    ...forces.map((force) => pieceOf(view, seat ?? '', force).at),
  ];
  return {
    left: left - margin,
    right: right + 1.6 * margin,
    top: top - margin / 2,
    bottom: bottom + margin,
    closeUp: seat && !disclosed && own.length > 0
      ? { ...boxAround(own, economy.speed), pixels: ROOM_FOR_NAMES / spacingOf(view) }
      : undefined,
  };
}
