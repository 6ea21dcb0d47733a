/** In the chart's own units, with y running down the screen. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The part to show instead, where the whole would get fewer `pixels` to a unit than this. */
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

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Smooths an animation's progress from 0 to 1, so that it starts and ends gently. */
export const eased = (share: number) => share * share * (3 - 2 * share);

/** For a polyline's or a polygon's `points`. */
export function pointList(points: Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}
