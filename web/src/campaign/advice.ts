// The questions that a campaign's `advise` answers, and the shape of each answer.
// The answers come from common/rules/campaign/advice/.
import type { Sheet } from '../full_thrust/advice';
import { type Adviser as AnyAdviser, useAnswer } from '../game/orders/advice';
import type { Affairs, Ship, View } from './view';

export interface Order {
  kind: 'design' | 'detach' | 'join' | 'build' | 'cancel' | 'scuttle' | 'give' | 'truce' | 'route'
    | 'stance' | 'auto' | 'repair';
  /** The force, ship, system, design or seat that the order is for. */
  subject: string;
  line: string;
  /** What the order costs, or where it leads. */
  comment: string | null;
}

export interface Answers {
  /** The seat's affairs once the draft is carried out, but before anything moves. */
  plan: Affairs & { week: number; orders: Order[] };
  /** For each system, the week that the force would arrive if that were its next stop. */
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
