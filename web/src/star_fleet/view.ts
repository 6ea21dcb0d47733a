// As much of schema/star-fleet-view.schema.json as the board reads.
import type { CommonView } from '../board';

export type Track = 'sensor' | 'scanner' | 'damcon';

export interface Weapon {
  id: string;
  type: string;
  arcs: string;
  destroyed: boolean;
  used: string | null;
}

export interface Tube {
  id: string;
  type: string | null;
  load: string;
  armed: number;
  ready: boolean;
  pseudo: boolean;
}

export interface Ship {
  name: string;
  seat: string;
  design: string;
  status: 'active' | 'crippled' | 'disengaged' | 'destroyed';
  hex: string;
  facing: string;
  speed: number;
  turn_mode: number;
  erratic: boolean;
  ecm: number;
  eccm: number;
  lock_on: boolean;
  cloak: 'off' | 'on' | 'fading-out' | 'fading-in';
  weasel: { hex: string; destroyed: boolean } | null;
  shields: number[];
  armour: number;
  boxes: Record<string, number>;
  track_boxes: Record<Track, number>;
  weapons: Weapon[];
  /** These two are for the ship's own seat alone. */
  energy?: { batteries: number; capacitor: number; general: number; reinforcement: number[] };
  tubes?: Tube[];
}

export interface Design extends Record<Track, number[]> {
  name: string;
  bpv: number;
  move_cost: number;
  turn: string;
  shields: number[];
  armour: number;
  boxes: Record<string, number>;
}

export interface Torpedo {
  id: string;
  seat: string;
  hex: string;
  facing: string;
  strength: number;
  load?: string;
}

export interface GameEvent {
  type: string;
  impulse: number;
  seat?: string;
  ship?: string;
  torpedo?: string;
  hex?: string;
  facing?: string;
  target?: string;
  shield?: number;
  strength?: number;
  damage?: number;
  hit?: boolean;
  on?: boolean;
  weapon_type?: string;
  columns?: number;
  rows?: number;
}

export interface View extends CommonView {
  impulse: number;
  map: 'fixed' | 'floating';
  nebula: boolean;
  asteroids: string[];
  seats: { name: string; team: string; standing: { break: string }; breaks_left?: number }[];
  ships: Ship[];
  torpedoes: Torpedo[];
  designs: Design[];
  events: GameEvent[];
}

export const isInPlay = ({ status }: Pick<Ship, 'status'>) =>
  status === 'active' || status === 'crippled';

export const designOf = (view: View, ship: Ship) =>
  view.designs.find(({ name }) => name === ship.design);

/** "plasma-s" as players write it. */
export const weaponTitle = (type: string) =>
  type.replace(/^plasma-(.)$/, (_, size: string) => `type ${size.toUpperCase()}`);
