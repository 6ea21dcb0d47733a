// How each type of system looks. A type in the schema that has no row here fails `tsc`.
import type { SystemType } from './view';

/** The verb on the tab of a system that is used in the plot window. Bays share one tab. */
type PlotTab = 'Launch' | 'Lay' | 'Transmit' | 'Fighters';

interface Look {
  /** The symbol's outline: an SVG path within about 12 units of 0,0. */
  outline: string;
  /** A path that is inked inside the outline. With none, the system's class or stock is written. */
  detail?: string;
  /** Whether the system's plot tab is shown even while it has no use on offer. */
  keepsTab?: boolean;
  /** A warning that is shown while the system could be assigned to point defence. */
  defenceNote?: string;
}

/**
 * `row` is the system's row of the record sheet, where a weapon's symbol is ringed by its arcs.
 * A weapon must state its `tab`, which is null for a gun: guns are aimed in the fire window.
 */
export type SystemStyle = Look & (
  | { row: 'weapons'; tab: PlotTab | null }
  | { row: 'equipment' | 'drives'; tab?: PlotTab }
);

const DISC = 'M0-9A9 9 0 1 0 .01-9Z';
const SQUARE = 'M-9-9H9V9H-9Z';
const WIDE_BOX = 'M-12-9H12V9H-12Z';
const TALL_BOX = 'M-7-10H7V10H-7Z';
const TUBE = 'M-6-9H6V9H-6Z';
const MISSILE = 'M0-7 4 5 0 2-4 5Z';

export const SYSTEMS: Record<SystemType, SystemStyle> = {
  'beam': {
    row: 'weapons',
    outline: DISC,
    tab: null,
    defenceNote: 'A beam that defends cannot fire this turn, and is wasted on plasma.',
  },
  'pulse-torpedo': { row: 'weapons', outline: TUBE, detail: 'M0-7 3 0V7H-3V0Z', tab: null },
  'needle': { row: 'weapons', outline: 'M0-10 5 9H-5Z', detail: 'M-1-2H1V9H-1Z', tab: null },
  'submunition': { row: 'weapons', outline: 'M0-9 9 7H-9Z', detail: 'M0-3 4 5H-4Z', tab: null },
  'salvo-launcher': { row: 'weapons', outline: DISC, detail: MISSILE, tab: 'Launch' },
  'salvo-rack': { row: 'weapons', outline: TUBE, detail: MISSILE, tab: 'Launch' },
  'plasma-launcher': { row: 'weapons', outline: 'M0-10 10 0 0 10-10 0Z', tab: 'Launch' },
  'transmitter': {
    row: 'weapons',
    outline: 'M0-10 9-5V5L0 10-9 5V-5Z',
    tab: 'Transmit',
    keepsTab: true, // A SMITE has no use until fighters are out.
  },

  'fire-control': { row: 'equipment', outline: TALL_BOX, detail: 'M0-4A4 4 0 1 0 .01-4Z' },
  'adfc': { row: 'equipment', outline: TALL_BOX, detail: 'M-5-5 5 5V-5L-5 5Z' },
  'pds': {
    row: 'equipment',
    outline: DISC,
    detail: 'M-6-6.5 6 6.5A9 9 0 0 0 6-6.5L-6 6.5A9 9 0 0 1-6-6.5Z',
  },
  'plasma-generator': { row: 'equipment', outline: 'M0-12 12 0 0 12-12 0Z' },
  'screen': { row: 'equipment', outline: 'M-12 8A12 15 0 0 1 12 8Z' },
  'fighter-bay': { row: 'equipment', outline: 'M0-13 12 10H-12Z', tab: 'Fighters' },
  'minelayer': { row: 'equipment', outline: 'M-6-11H6L11-6V6L6 11H-6L-11 6V-6Z', tab: 'Lay' },
  'minesweeper': { row: 'equipment', outline: WIDE_BOX },
  'salvo-magazine': { row: 'equipment', outline: WIDE_BOX },
  'short-range-magazine': { row: 'equipment', outline: WIDE_BOX },
  'hold': { row: 'equipment', outline: WIDE_BOX },
  'hangar': { row: 'equipment', outline: WIDE_BOX },

  'drive': { row: 'drives', outline: 'M0-13 12-4V11H-12V-4Z' },
  'ftl': { row: 'drives', outline: SQUARE, detail: 'M-7 1-3-6 3 3 7-3V0L3 6-3-3-7 4Z' },
  'bridge': { row: 'drives', outline: SQUARE, detail: 'M-5 4 0-5 5 4Z' },
  'life-support': { row: 'drives', outline: SQUARE, detail: 'M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z' },
  'power-core': { row: 'drives', outline: SQUARE, detail: 'M2-7-4 1H0L-2 7 4-1H0Z' },
};
