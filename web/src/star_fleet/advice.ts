// The questions that Star Fleet's `advise` answers, and the shape of each answer.
// The answers come from common/rules/star_fleet/advice/.
import type { Position } from '../board';
import type { Hex, Place } from '../map/hexes';
import type { View } from './view';

/** A ship's whole energy order with one change made, or null if it would not then add up. */
export type FormLine = string | null;

/** A number on the energy form, and the orders that would lower and raise it by one. */
export interface NumberSetting {
  value: number;
  less: FormLine;
  more: FormLine;
}

export interface Choice {
  name: string;
  chosen: boolean;
  line: FormLine;
}

export interface TubeChoices {
  name: string;
  choices: (Choice & { power: number; drops: boolean })[];
}

export interface EnergyAdvice {
  power: number;
  unspent: number;
  uses: Record<string, number>;
  turn_mode: number;
  /** Whether the ship moves, on each impulse. */
  moves: boolean[];
  speed: NumberSetting;
  /** The order that would set each speed, indexed by speed. */
  speeds: FormLine[];
  changes: { impulse: NumberSetting; speed: NumberSetting }[];
  another_change: FormLine;
  one_change_fewer: FormLine;
  tactical: NumberSetting;
  ecm: NumberSetting;
  eccm: NumberSetting;
  general: NumberSetting;
  batteries: NumberSetting;
  phasers: NumberSetting;
  reinforce: NumberSetting[];
  repair: NumberSetting[];
  switches: Choice[];
  tubes: TubeChoices[];
  arm_the_rest: FormLine;
}

export interface PathStep extends Place {
  impulse: number;
  move: 'FD' | 'TL' | 'TR' | 'SL' | 'SR';
}

/** A hex that the path could go on to, and the order that would take it there. */
export interface Offer extends PathStep {
  line: string;
}

export interface Shot {
  weapon: string;
  is_plasma: boolean;
  /** The reserve power that must be ordered first to finish arming the weapon, or 0. */
  reserve: number;
  /** The chance of doing any damage. */
  chance: number;
  mean: number;
  most: number;
}

/** What could be fired at the target after one impulse's movement, if it holds its course. */
export interface FiringChance extends Place {
  impulse: number;
  target: Place;
  range: number;
  shield: number;
  shots: Shot[];
}

/** Where and when a torpedo would hit, if every ship holds its course. */
export interface Strike extends Place {
  torpedo: string;
  target: string;
  impulse: number;
  strength: number;
  shield?: number;
}

export interface Attack {
  verb: string;
  manner: string;
  weapons: string[];
  targets: string[];
}

export interface Test {
  name: string;
  reads: 'number' | 'shield' | null;
}

export interface GivenOrder {
  ship: string | null;
  text: string;
  line: string;
  is_course: boolean;
}

export interface PlotAdvice {
  /** The draft's orders for all the seat's ships. */
  orders: GivenOrder[];
  /** What this ship does by default, or has still to do from before a break. */
  in_force: string[];
  path: PathStep[];
  /** How many steps of the path are spelt out by orders. */
  plotted: number;
  offers: Offer[];
  /** The order that would undo the last step of the path. */
  back: string | null;
  targets: string[];
  attacks: Attack[];
  actions: string[];
  reserves: { to: string; amounts: number[] }[];
  tests: Test[];
  target: string | null;
  chances: FiringChance[];
  strikes: Strike[];
  tracks: (Place & { unit: string })[];
}

/** Each weapon's firing arcs, in degrees clockwise from the bow. */
export type Arcs = Record<string, { from: number; to: number }[]>;

/** A ship's shields as they stood just after the view's event of that index. */
export interface ShieldChange {
  event: number;
  shields: number[];
}

type Adviser = Pick<Position<View>, 'advise'>;

export const askRange = ({ advise }: Adviser, from: Hex, to: Hex) =>
  advise<{ range: number }>({ ask: 'range', from, to }).range;

export const askArcs = ({ advise }: Adviser, ship: string) => advise<Arcs>({ ask: 'arcs', ship });

export const askShields = (
  { advise }: Adviser,
  ship: string,
  before: number[],
  firstEvent: number,
) =>
  advise<{ changes: ShieldChange[] }>({ ask: 'shields', ship, before, first_event: firstEvent })
    .changes;

export const askEnergy = ({ advise }: Adviser, ship: string, orders: string) =>
  advise<EnergyAdvice>({ ask: 'energy', ship }, orders);

export const askPlot = ({ advise }: Adviser, ship: string, orders: string, target?: string) =>
  advise<PlotAdvice>({ ask: 'plot', ship, target }, orders);
