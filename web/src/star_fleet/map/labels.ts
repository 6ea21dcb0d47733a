// Keeping the map's labels off one another.
import type { Point } from '../../map/geometry';

/** In pixels: a label's middle, and how wide it is. */
export interface LabelBox extends Point {
  width: number;
}

export const LABEL_HEIGHT = 16;
const LETTER_WIDTH = 7.5;

/** The box for a label that is `offset` pixels from a point on the map. */
export function labelBoxFor(words: string, at: Point, scale: number, offset: Point): LabelBox {
  const width = LETTER_WIDTH * words.length;
  return { x: at.x * scale + offset.x, y: at.y * scale + offset.y, width };
}

/** Leaves out each label that would cover an earlier one. Zooming in brings it back. */
export function withoutOverlaps<Label extends { box: LabelBox }>(labels: Label[]): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    const { x, y, width } = label.box;
    const isCovered = kept.some(({ box }) =>
      Math.abs(box.x - x) < (box.width + width) / 2 && Math.abs(box.y - y) < LABEL_HEIGHT);
    if (!isCovered) kept.push(label);
  }
  return kept;
}
