// The questions that Full Thrust's `advise` answers, and the shape of each answer.
// The answers come from common/rules/full_thrust/advice/.
import { type Adviser as AnyAdviser, useAnswer } from '../game/orders/advice';
import type { Place, View } from './view';

export interface Course extends Place {
  path: Place[];
  facing: number;
  speed: number;
}

/** An area around a point, such as where a weapon bears. */
export interface Zone extends Place {
  reach: number;
  /** Each sector's first and last bearing, in degrees clockwise from course 12. */
  sectors: [number, number][];
  bands?: number[];
}

export interface Shot {
  mount: string;
  target: string;
  system?: string;
}

export interface Unit extends Place {
  name: string;
  kind: 'ship' | 'group' | 'counter';
  /** Whether this window holds a choice for the unit. */
  asked: boolean;
  course?: Course;
  flight?: Place;
  shots?: Shot[];
}

export interface Order {
  /** The unit's name, which is empty for a standing order. */
  unit: string;
  /** What the order uses, such as the unit's move or a mount. A new order for it replaces this. */
  slot: string;
  line: string;
  at?: Place;
  load?: string;
  hidden?: boolean;
  radius?: number;
  catches?: { ship: string; caught: number; moves: number }[];
}

/** A legal order that the player could give. */
export interface Offer {
  slot: string;
  label: string;
  /** The order's text, with blanks to fill: {amount}, {point} and {list}. */
  order: string;
  amount?: { least: number; most: number };
  list?: { choices: string[]; between: string; most: number };
  zone?: Zone;
  point?: Place;
  /** Where a SMITE gathers what it moves. */
  source?: Zone;
}

export interface Move extends Course {
  order: string;
  turn: number;
  face: number;
}

export interface Gun {
  id: string;
  one_shot: boolean;
  dice?: number;
  needs?: number;
  systems?: string[];
}

export interface Target {
  name: string;
  range: number;
  guns: Gun[];
  odds: { damage: number; hull: number; kill: number };
}

export interface Threat {
  name: string;
  mounts: string[];
  missiles?: number;
  plasma?: number;
}

/** A view's marker or counter. Its `load` is absent while it is face down. */
export type Marker = View['markers'][number] & { counter: boolean; radius: number };

export interface Trail {
  ship: string;
  path: Place[];
}

export interface Sheet {
  /** Hull boxes, each true if it holds a crew factor. */
  rows: boolean[][];
  systems: string[];
}

export interface Answers {
  plan: { orders: Order[]; units: Unit[] };
  offers: { offers: Offer[] };
  early: { offers: Offer[] };
  moves: {
    vector: boolean;
    order: string;
    turn: number;
    roll: boolean;
    spent: number;
    moves: Move[];
    steps: (Move & { step: string })[];
  };
  prospects: { prospects: { ship: string; straight: Course; ends: Place[] }[] };
  arcs: { zones: Zone[] };
  guns: { controls: number; targets: Target[] };
  defences: { threats: Threat[] };
  sheets: { sheets: Sheet[] };
  /** `sources` has, for each line of the story, the index of the first event that it narrates. */
  replay: { markers: Marker[]; trails: Trail[]; sources: number[]; mine_reach: number };
}

export type Adviser = AnyAdviser<View>;

/** The answer to one of the questions in `Answers`. */
export function useAdvice<Ask extends keyof Answers>(adviser: Adviser, ask: Ask, unit?: string) {
  return useAnswer<Answers[Ask]>(adviser, { ask, unit });
}
