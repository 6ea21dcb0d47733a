// Keeping the map's labels off one another.
import type { Point } from '../../map/geometry';

/** In pixels: a label's middle, and how wide it is. */
export interface Room extends Point {
  width: number;
}

export const LABEL_HEIGHT = 16;
const LETTER_WIDTH = 7.5;

/** For words that stand so many pixels from a point on the chart. */
export function roomFor(words: string, at: Point, scale: number, offset: Point): Room {
  const width = LETTER_WIDTH * words.length;
  return { x: at.x * scale + offset.x, y: at.y * scale + offset.y, width };
}

/** Leaves out each that would cover an earlier one. Zooming in brings it back. */
export function uncrowded<Label extends { room: Room }>(labels: Label[]): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    const { x, y, width } = label.room;
    const isCovered = kept.some(({ room }) =>
      Math.abs(room.x - x) < (room.width + width) / 2 && Math.abs(room.y - y) < LABEL_HEIGHT);
    if (!isCovered) kept.push(label);
  }
  return kept;
}
