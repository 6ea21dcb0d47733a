// The draft as the rules understand it. Every control changes the draft through this.
import type { PlayProps } from '../../board';
import { useLineWriter } from '../../game/orders/line_writer';
import { messageOf } from '../../ui/controls';
import { type Adviser, type Order, type Unit, useAdvice } from '../advice';
import type { View } from '../view';

export interface DraftEditor extends Adviser {
  orders: Order[];
  units: Unit[];
  /** Why the last change was not made. */
  refusal?: string;
  orderIn: (unit: string, slot: string) => Order | undefined;
  warningsOf: (order: Order) => string[];
  /** Whether `fill` would accept these orders. */
  allows: (unit: string, slot: string, ...orders: string[]) => boolean;
  /** Replaces the orders in one of a unit's slots. With none, it clears the slot. */
  fill: (unit: string, slot: string, ...orders: string[]) => void;
  /** Replaces every order with these lines, and silently drops any that is faulty. */
  rewrite: (lines: string[]) => void;
}

export function useDraftEditor({ view, advise, check, draft }: PlayProps<View>): DraftEditor {
  const adviser = { view, advise, text: draft?.text };
  const { orders, units } = useAdvice(adviser, 'plan');
  const { refusal, setRefusal, rewrite } = useLineWriter(check, draft);
  const inSlot = (unit: string, slot: string) => (order: Order) =>
    order.unit === unit && order.slot === slot;

  // Keep the slot's position: ships fire in the order of their lines, and an aim must follow its
  // counter.
  const amended = (unit: string, slot: string, given: string[]) => {
    const found = orders.findIndex(inSlot(unit, slot));
    const first = found < 0 ? orders.length : found;
    const lines = orders.filter((order) => !inSlot(unit, slot)(order)).map(({ line }) => line);
    lines.splice(first, 0, ...given.map((order) => unit ? `${unit}: ${order}` : order));
    const fault = check(lines.join('\n')).faults
      .find(({ line = 0 }) => line > first && line <= first + given.length);
    return { lines, fault };
  };

  return {
    ...adviser,
    orders,
    units,
    refusal,
    orderIn: (unit, slot) => orders.find(inSlot(unit, slot)),
    warningsOf({ line }) {
      const number = (draft?.text.split('\n').indexOf(line) ?? -1) + 1;
      return (draft?.checked.warnings ?? [])
        .filter((warning) => number > 0 && warning.line === number)
        .map(({ message }) => messageOf(message));
    },
    allows: (unit, slot, ...given) => !amended(unit, slot, given).fault,
    fill(unit, slot, ...given) {
      const { lines, fault } = amended(unit, slot, given);
      setRefusal(fault);
      if (!fault) rewrite(lines);
    },
    rewrite,
  };
}
