// Changing one ship's plot in the draft.
import type { Draft } from '../../board';
import type { GivenOrder, PlotAdvice } from '../advice';

export interface PlotWriter {
  add: (line: string) => void;
  remove: (order: GivenOrder) => void;
  setCourse: (line: string) => void;
}

// The plot is always written whole. Given alone, a second order for a weapon would replace the
// first, where a player means both.
export function plotWriter(draft: Draft, advice: PlotAdvice, ship: string, isBreak: boolean) {
  const isNamed = advice.orders.some((order) => order.ship === ship);
  // Naming a ship ends its default orders, so they are put in writing where they can be seen.
  const defaults = isBreak || isNamed ? [] : advice.in_force.map((text) => `${ship}: ${text}`);
  const write = (lines: string[]) => draft.write([...new Set(lines)].join('\n'), () => true);
  const less = (isGone: (order: GivenOrder) => boolean) =>
    advice.orders.filter((order) => !isGone(order)).map(({ line }) => line);
  const writer: PlotWriter = {
    add: (added) => write([...advice.orders.map(({ line }) => line), ...defaults, added]),
    remove: (gone) => write(less((order) => order === gone)),
    setCourse: (line) =>
      write([line, ...less((order) => order.ship === ship && order.is_course), ...defaults]),
  };
  return writer;
}
