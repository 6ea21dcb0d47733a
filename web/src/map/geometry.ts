// Points and boxes on the map, and the arithmetic that every board shares.
/** A point in the map's own units, with y running down the screen. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** A smaller box to show instead, if the whole would get fewer than `pixels` to a unit. */
  closeUp?: Box & { pixels: number };
}

export function boxAround(points: Point[], margin: number): Box {
  const xs = points.length > 0 ? points.map(({ x }) => x) : [0];
  const ys = points.length > 0 ? points.map(({ y }) => y) : [0];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** The point that is `share` of the way, from 0 to 1, between two others. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Smooths an animation's progress from 0 to 1, so that it starts and ends gently. */
export const eased = (share: number) => share * share * (3 - 2 * share);

/** Formats points for the `points` attribute of an SVG polyline or polygon. */
export function pointList(points: Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}
