// Where hexes lie on the map. The map's unit is the distance from one hex to the next.
import { distance, type Point } from './geometry';

export interface Hex {
  column: number;
  row: number;
}

export interface Place extends Hex {
  /** From 0, which is direction A, clockwise to 5. */
  facing: number;
}

export const COLUMN_WIDTH = Math.sqrt(3) / 2;
export const CORNER_REACH = 1 / Math.sqrt(3);
export const ORIGIN: Point = { x: 0, y: 0 };

/** Even columns lie half a hex lower than odd ones. */
const sag = (column: number) => (column % 2 === 0 ? 0.5 : 0);

export function centreOf({ column, row }: Hex): Point {
  return { x: column * COLUMN_WIDTH, y: row + sag(column) };
}

export function hexAt(point: Point): Hex {
  const { x, y } = point;
  const nearestIn = (column: number) => ({ column, row: Math.round(y - sag(column)) });
  const left = nearestIn(Math.floor(x / COLUMN_WIDTH));
  const right = nearestIn(left.column + 1);
  return distance(centreOf(left), point) <= distance(centreOf(right), point) ? left : right;
}

/** Reads a hex number, such as 0412: the column, then the row in as many digits. */
export function hexNumbered(number: string): Hex {
  const half = number.length / 2;
  return { column: Number(number.slice(0, half)), row: Number(number.slice(half)) };
}

/** A hex's number, or an empty string if it is off the top or the left of the map. */
export function numberOf({ column, row }: Hex): string {
  if (column < 1 || row < 1) return '';
  const digits = Math.max(2, String(Math.max(column, row)).length);
  return [column, row].map((part) => String(part).padStart(digits, '0')).join('');
}

export const angleOf = (facing: string) => 60 * 'ABCDEF'.indexOf(facing);

/** The point at a bearing and distance from another. Degrees run clockwise from the map's top. */
export function toward(from: Point, degrees: number, distance: number): Point {
  const radians = degrees * Math.PI / 180;
  return { x: from.x + distance * Math.sin(radians), y: from.y - distance * Math.cos(radians) };
}

/** A hex's corners, clockwise from the one just to the right of `facing`. */
export function cornersOf(centre: Point, facing = 0, reach = CORNER_REACH): Point[] {
  return [0, 1, 2, 3, 4, 5].map((side) => toward(centre, 30 + 60 * (facing + side), reach));
}

/** A hex's outline, as an SVG path. */
export function hexPath(hex: Hex): string {
  const corners = cornersOf(centreOf(hex)).map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`);
  return `M${corners.join(' ')}Z`;
}

/** Every hex of a rectangle, given the numbers of its columns and of its rows. */
export function hexRectangle(numbersOf: (axis: keyof Hex) => number[]): Hex[] {
  const rows = numbersOf('row');
  return numbersOf('column').flatMap((column) => rows.map((row) => ({ column, row })));
}

export const hexesText = (count: number) => `${count} ${count === 1 ? 'hex' : 'hexes'}`;
