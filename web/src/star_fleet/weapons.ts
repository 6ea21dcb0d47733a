// How each type of weapon looks. A type in the schema that has no row here fails `tsc`.
import type { WeaponType } from './view';

/** How a shot is drawn in the replay. */
interface ShotStyle {
  /** A beam joins the ship to its target. The others are short lines that fly to it. */
  kind: 'beam' | 'bolt' | 'plasma';
  /** The name of a colour in style.css. */
  colour: string;
  /** In pixels. */
  width: number;
}

interface WeaponStyle {
  /** As players write it. */
  title: string;
  /** What fits under the weapon's box on a ship display. */
  symbol: string;
  shot: ShotStyle;
}

const PHASER: ShotStyle = { kind: 'beam', colour: 'gold', width: 1.5 };
const PLASMA: ShotStyle = { kind: 'plasma', colour: 'green', width: 5 };
const bolt = (colour: string): ShotStyle => ({ kind: 'bolt', colour, width: 3 });

export const WEAPONS: Record<WeaponType, WeaponStyle> = {
  'ph-1': { title: 'ph-1', symbol: 'ph-1', shot: PHASER },
  'ph-2': { title: 'ph-2', symbol: 'ph-2', shot: PHASER },
  'ph-3': { title: 'ph-3', symbol: 'ph-3', shot: PHASER },
  'plasma-r': { title: 'type R', symbol: 'type R', shot: PLASMA },
  'plasma-s': { title: 'type S', symbol: 'type S', shot: PLASMA },
  'plasma-g': { title: 'type G', symbol: 'type G', shot: PLASMA },
  'plasma-f': { title: 'type F', symbol: 'type F', shot: PLASMA },
  'photon': { title: 'photon', symbol: 'photon', shot: bolt('orange') },
  'disruptor': { title: 'disruptor', symbol: 'disr', shot: bolt('teal') },
};
