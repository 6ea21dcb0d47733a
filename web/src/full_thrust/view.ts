// A Full Thrust view, as schema/openapi.yaml describes it. Places are in mu, with y running up.
import type { CommonView } from '../board';

export interface Place {
  x: number;
  y: number;
}

export type Arc = 'F' | 'FS' | 'AS' | 'A' | 'AP' | 'FP';

export interface System {
  id: string;
  type: string;
  status: 'working' | 'damaged' | 'knocked-out' | 'spent';
  arcs?: Arc[];
  class?: number;
  level?: number;
  mines?: number;
  aboard?: number;
  mass?: number;
  salvos?: number;
  extended?: number;
}

export interface Ship extends Place {
  name: string;
  seat: string;
  status: string;
  course_degrees: number;
  facing: number;
  speed: number;
  hull: number;
  armour: number;
  thrust: number;
  screen: number;
  crew: number;
  factors: number;
  cargo: number;
  inverted: boolean;
  ftl_warming_up: boolean;
  captor: string | null;
  design: { name: string; mass: number; hull: number; armour: number; points: number };
  systems: System[];
}

export interface Group extends Place {
  name: string;
  seat: string;
  type: string;
  fighters: number;
  endurance: number;
  mission: string;
  target: string | null;
}

export interface Site extends Place {
  name: string;
  seat: string | null;
  dry: boolean;
  garrison: number;
  cargo: number;
}

export interface GameEvent extends Partial<Place> {
  type: string;
  seat?: string;
  ship?: string;
  group?: string;
  marker?: string;
  site?: string;
  party?: string;
  target?: string;
  target_group?: string;
  target_marker?: string;
  load?: string;
  count?: number;
  damage?: number;
  armour?: number;
  hull?: number;
  course?: number;
  speed?: number;
  port?: number;
  starboard?: number;
}

export interface View extends CommonView {
  seats: {
    name: string;
    team: string;
    standing: Record<string, 'ask' | 'auto'>;
    zone?: Place[];
  }[];
  table: [number, number] | null;
  ships: Ship[];
  groups: Group[];
  mines: (Place & { seat: string; live: boolean })[];
  planets: (Place & { name: string; radius: number })[];
  sites: Site[];
  adrift: (Place & { name: string; seat: string; factors: number })[];
  events: GameEvent[];
}
