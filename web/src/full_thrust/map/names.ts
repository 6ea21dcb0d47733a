// Where each ship's name goes, so that it covers no other name and no piece. All is in pixels.
import type { Box, Point } from '../../map/geometry';
import type { Place, Ship } from '../view';
import { degrees, onMap } from './coordinates';

// A letter's width is estimated, since measuring text would lay out the page for each name.
const LETTER_WIDTH = 6.8;
const PIECE_RADIUS = 10;

export const nameOf = ({ name, captor }: Ship) => captor ? `${name} (prize)` : name;

/** Whether a ship's stern points down the screen. Text astern hides none of its moves. */
export const isSternDown = ({ facing }: Ship) => Math.cos(degrees(facing) * Math.PI / 180) > -0.1;

function inPixels(place: Place, scale: number, offset: Point = { x: 0, y: 0 }): Point {
  const { x, y } = onMap(place);
  return { x: x * scale + offset.x, y: y * scale + offset.y };
}

export function pieceBox(place: Place, scale: number): Box {
  const { x, y } = inPixels(place, scale);
  const reach = PIECE_RADIUS;
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export const widthOf = (text: string) => text.length * LETTER_WIDTH;

/** The box around text whose baseline has its middle at `offset` from a place. */
export function textBox(text: string, place: Place, scale: number, offset: Point): Box {
  const { x, y } = inPixels(place, scale, offset);
  const half = widthOf(text) / 2;
  return { left: x - half, top: y - 11, right: x + half, bottom: y + 3 };
}

const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function offsetsFor(ship: Ship): [Point, ...Point[]] {
  const [below, above] = [{ x: 0, y: 31 }, { x: 0, y: -23 }];
  const [astern, ahead] = isSternDown(ship) ? [below, above] : [above, below];
  const beside = widthOf(nameOf(ship)) / 2 + 20;
  return [astern, { x: beside, y: 4 }, { x: -beside, y: 4 }, ahead];
}

/**
 * Each name's offset, by ship. A ship with no room is unnamed at this zoom, unless it is chosen.
 */
export function placeNames(ships: Ship[], others: Box[], scale: number, chosen?: string) {
  const taken = [...others, ...ships.map((ship) => pieceBox(ship, scale))];
  const placed = new Map<string, Point>();
  const isChosen = ({ name }: Ship) => Number(name === chosen);
  for (const ship of [...ships].sort((a, b) => isChosen(b) - isChosen(a))) {
    const boxAt = (offset: Point) => textBox(nameOf(ship), ship, scale, offset);
    const offsets = offsetsFor(ship);
    const free = offsets.find((offset) => {
      const box = boxAt(offset);
      return !taken.some((other) => overlap(box, other));
    }) ?? (isChosen(ship) ? offsets[0] : undefined);
    if (!free) continue;
    placed.set(ship.name, free);
    taken.push(boxAt(free));
  }
  return placed;
}
