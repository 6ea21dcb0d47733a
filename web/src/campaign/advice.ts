// What the rules answer to each question. See common/rules/campaign/advise.c.
import type { Sheet } from '../full_thrust/advice';
import { type Adviser as AnyAdviser, useAnswer } from '../game/orders/advice';
import type { Affairs, Ship, View } from './view';

export interface Order {
  kind: 'design' | 'detach' | 'join' | 'build' | 'cancel' | 'scuttle' | 'give' | 'truce' | 'route'
    | 'stance' | 'auto' | 'repair';
  /** The force, ship, system, design or seat that it is for. */
  subject: string;
  line: string;
  /** What it costs, or where it leads. */
  comment: string | null;
}

export interface Answers {
  /** Once the orders are carried out, but before anything moves. */
  plan: Affairs & { week: number; orders: Order[] };
  /** For each system, were it the force's next stop. */
  arrivals: { weeks: number[] };
  leg: { hexes: number; weeks: number };
  sheets: { sheets: (Sheet & { seat: string; ship: string })[] };
  design: { ship: Ship; sheet: Sheet };
  battles: { battles: { system: string; due: boolean; auto: boolean; orders: string }[] };
}

export type Adviser = AnyAdviser<View>;

/** The answer to one of the questions in `Answers`. */
export function useAdvice<Ask extends keyof Answers>(adviser: Adviser, ask: Ask, about = {}) {
  return useAnswer<Answers[Ask]>(adviser, { ask, ...about });
}
