// The week's draft as the rules understand it. Every control changes the draft through this.
import type { PlayProps } from '../../board';
import { useLineWriter } from '../../game/orders/line_writer';
import { type Adviser, type Answers, type Order, useAdvice } from '../advice';
import type { View } from '../view';

export interface DraftEditor extends Adviser {
  /** Whether the week's orders can be written now. */
  isOpen: boolean;
  /** The seat's affairs without the draft, and with it. */
  before: Answers['plan'];
  plan: Answers['plan'];
  orders: Order[];
  /** Why the last change was not made. */
  refusal?: string;
  /** Adds an order. Returns whether the rules accepted it. */
  add: (line: string) => boolean;
  /** Like `add`, for an order that lasts until changed. One that changes nothing is left out. */
  set: (kind: Order['kind'], subject: string, line: string) => boolean;
  remove: (order: Order) => void;
}

export function useDraftEditor(props: PlayProps<View>): DraftEditor {
  const { view, advise, check, draft: given } = props;
  const draft = view.window === 'orders' || view.drafting ? given : undefined;
  const adviser = { view, advise, text: draft?.text };
  const before = useAdvice({ view, advise }, 'plan');
  const plan = useAdvice(adviser, 'plan');
  const orders = plan.orders.filter(({ line }) => draft?.lines.includes(line));
  const { refusal, setRefusal, rewrite } = useLineWriter(check, draft);
  const linesOf = (some: Order[]) => some.map(({ line }) => line);

  const append = (lines: string[], line: string, isNeeded = true) => {
    const fault = check([...lines, line].join('\n')).faults
      .find((each) => each.line === lines.length + 1);
    setRefusal(fault);
    if (!fault) rewrite(isNeeded ? [...lines, line] : lines);
    return !fault;
  };
  const outcome = (lines: string[]) =>
    JSON.stringify({ ...advise<Answers['plan']>({ ask: 'plan' }, lines.join('\n')), orders: [] });

  return {
    ...adviser,
    isOpen: draft !== undefined,
    before,
    plan,
    orders,
    refusal,
    add: (line) => append(linesOf(orders), line),
    set(kind, subject, line) {
      const others = linesOf(orders.filter((old) => old.kind !== kind || old.subject !== subject));
      return append(others, line, outcome(others) !== outcome([...others, line]));
    },
    remove: (order) => rewrite(linesOf(orders.filter((other) => other !== order))),
  };
}
