// Changing one ship's plot in the draft.
import type { Draft } from '../board';
import type { GivenOrder, PlotAdvice } from './advice';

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
  const write = (isKept: (order: GivenOrder) => boolean, added: string[]) => {
    const kept = advice.orders.filter(isKept).map(({ line }) => line);
    draft.write([...new Set([...kept, ...added])].join('\n'), () => true);
  };
  const writer: PlotWriter = {
    add: (line) => write(() => true, line.startsWith(`${ship}:`) ? [...defaults, line] : [line]),
    remove: (gone) => write((order) => order !== gone, []),
    setCourse: (line) =>
      write((order) => order.ship !== ship || !order.is_course, [line, ...defaults]),
  };
  return writer;
}
