// A campaign's view, as schema/openapi.yaml describes it. A turn is a week.
import type { CommonView } from '../board';
import type { Ship as Combatant, System as Fitting, View as Battle } from '../full_thrust/view';

export interface Strength {
  escorts: number;
  cruisers: number;
  capitals: number;
}

export interface Contact extends Strength {
  seat: string;
}

export interface System {
  name: string;
  at: string;
  income: number;
  base: boolean;
  /** These are as they were in the week when it was last seen, if it ever was. */
  owner: string | null;
  contacts: Contact[];
  seen: number | null;
}

export interface CombatTotals {
  kills: number;
  damage_dealt: number;
  damage_taken: number;
}

export interface Tour extends CombatTotals {
  owner: string;
  since: number;
  taken_from: string | null;
  battles: number;
  latest: (CombatTotals & { week: number; system: string })[];
}

export interface Ship
  extends Pick<Combatant, 'name' | 'hull' | 'armour' | 'thrust' | 'crew' | 'factors' | 'design'> {
  systems: (Fitting & { repairable?: boolean })[];
  can_jump: boolean;
  armed: boolean;
  repairs: string[];
  craft: { name: string; hull: number }[];
  service: Tour[];
}

export interface Condition {
  stance: string;
  test: string;
  comparison?: string;
  number?: number;
}

export interface Force {
  name: string;
  /** Null while it is on a leg, which then ends at the first stop of its route. */
  at: string | null;
  from: string | null;
  to: string | null;
  leg_weeks?: number;
  withdrawing: boolean;
  route: { system: string; week: number }[];
  stance: string;
  conditions: Condition[];
  auto: boolean;
  ships: Ship[];
}

export interface Design {
  name: string;
  mass: number;
  cost: number;
  weeks: number;
  own: boolean;
}

export interface Loss {
  name: string;
  design: string;
  week: number;
  system: string | null;
  fate: string;
  service: Tour[];
}

export interface WeekSample {
  week: number;
  income: number;
  treasury: number;
  points: number;
  systems: number;
}

export interface GameEvent {
  type: string;
  text: string;
  system?: string;
  seat?: string;
  name?: string;
  detail?: string;
  count?: number;
}

/** One seat's own affairs. */
export interface Affairs {
  treasury: number | null;
  income: number | null;
  truces: string[];
  truce_offers_made: string[];
  truce_offers_received: string[];
  forces: Force[];
  builds: { name: string; design: string; at: string; weeks_left: number; ready: number }[];
  designs: Design[];
  losses: Loss[];
  history: WeekSample[];
  events: GameEvent[];
}

export interface Seat {
  name: string;
  team: string;
  due: boolean;
  in_battle: boolean;
  out: boolean;
}

export interface View extends CommonView, Affairs {
  battle_turn: number;
  drafting: boolean;
  /** If so, each seat comes with its affairs. */
  disclosed: boolean;
  last_turn: number;
  winning_income: number | null;
  economy: { speed: number; upkeep: number };
  seats: Seat[];
  systems: System[];
  battles: (Battle & { system: string })[];
  fought: View['battles'];
}

export type Power = Affairs & { name: string };

/** The seats whose affairs the viewer knows, their own first. `own` may allow for a draft. */
export function powersOf(view: View, own: Affairs = view): Power[] {
  const others = view.disclosed ? view.seats.filter(({ name }) => name !== view.seat) : [];
  return [...(view.seat ? [{ ...own, name: view.seat }] : []), ...(others as (Seat & Power)[])];
}

/** The last week in which forces have moved. */
export const weekMoved = ({ turn, window }: View) => (window === 'orders' ? turn - 1 : turn);

/** Whether what is known of a system is older than the last week that ended. */
export function isStale(view: View, { seen }: System): boolean {
  return !view.disclosed && (seen === null || seen < view.turn - 1);
}
