// The questions that common/rules/star_fleet/advise.c answers.
import type { Position } from '../board';
import type { Hex, Place } from '../map/hexes';
import type { View } from './view';

/** The ship's whole form with one change made, or null if it would not then add up. */
export type FormLine = string | null;

export interface Dial {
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
  speed: Dial;
  /** By speed. */
  speeds: FormLine[];
  changes: { impulse: Dial; speed: Dial }[];
  another_change: FormLine;
  one_change_fewer: FormLine;
  tactical: Dial;
  ecm: Dial;
  eccm: Dial;
  general: Dial;
  batteries: Dial;
  phasers: Dial;
  reinforce: Dial[];
  repair: Dial[];
  switches: Choice[];
  tubes: TubeChoices[];
  arm_the_rest: FormLine;
}

export interface Stride extends Place {
  impulse: number;
  move: 'FD' | 'TL' | 'TR' | 'SL' | 'SR';
}

/** A hex that the path could go on to, and the order that would take it there. */
export interface Offer extends Stride {
  line: string;
}

export interface Shot {
  weapon: string;
  is_plasma: boolean;
  /** The reserve power that would have to be ordered first, to finish it. */
  reserve: number;
  /** Of doing any damage. */
  chance: number;
  mean: number;
  most: number;
}

/** What could be fired at the target after one impulse's movement, if it holds its course. */
export interface Chance extends Place {
  impulse: number;
  target: Place;
  range: number;
  shield: number;
  shots: Shot[];
}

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
  /** The whole seat's. */
  orders: GivenOrder[];
  /** What this ship does by default, or has still to do from before a break. */
  in_force: string[];
  path: Stride[];
  /** How much of the path is spelt out by orders. */
  plotted: number;
  offers: Offer[];
  back: string | null;
  targets: string[];
  attacks: Attack[];
  actions: string[];
  reserves: { to: string; amounts: number[] }[];
  tests: Test[];
  target: string | null;
  chances: Chance[];
  strikes: Strike[];
  tracks: (Place & { unit: string })[];
}

/** By weapon, in degrees clockwise from the bow. */
export type Arcs = Record<string, { from: number; to: number }[]>;

/** A ship's shields as they stood just after the view's event of that index. */
export interface ShieldChange {
  event: number;
  shields: number[];
}

type Asked = Pick<Position<View>, 'advise'>;

export const askRange = ({ advise }: Asked, from: Hex, to: Hex) =>
  advise<{ range: number }>({ ask: 'range', from, to }).range;

export const askArcs = ({ advise }: Asked, ship: string) => advise<Arcs>({ ask: 'arcs', ship });

export const askShields = ({ advise }: Asked, ship: string, before: number[], firstEvent: number) =>
  advise<{ changes: ShieldChange[] }>({ ask: 'shields', ship, before, first_event: firstEvent })
    .changes;

export const askEnergy = ({ advise }: Asked, ship: string, orders: string) =>
  advise<EnergyAdvice>({ ask: 'energy', ship }, orders);

export const askPlot = ({ advise }: Asked, ship: string, orders: string, target?: string) =>
  advise<PlotAdvice>({ ask: 'plot', ship, target }, orders);
