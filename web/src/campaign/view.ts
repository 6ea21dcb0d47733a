// Names for the parts of a campaign's view, which schema/campaign-view.schema.json describes, and
// what follows from them. A turn is a week.
import type { Schemas } from '../schema';

export type View = Schemas['CampaignView'];
export type Seat = View['seats'][number];
export type System = View['systems'][number];
export type Strength = Omit<System['contacts'][number], 'seat'>;

/** One seat's treasury, forces, yards and history. */
export type Affairs = Schemas['affairs'];
export type Force = Affairs['forces'][number];
export type Condition = Force['conditions'][number];
export type Ship = Force['ships'][number];
export type Tour = Ship['service'][number];
export type CombatTotals = Schemas['combatTotals'];
export type Design = Affairs['designs'][number];
export type WeekSample = Affairs['history'][number];
export type GameEvent = Affairs['events'][number];

/** A seat whose affairs the viewer knows. */
export type Power = Affairs & { name: string };

/** The seats whose affairs the viewer knows, their own first. `own` may preview a draft. */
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
