// A ship design as its file has it, and the rules' check of its MASS, points and faults.
import { call } from '../core/engine';
import type { Sheet } from '../full_thrust/advice';
import type { System } from '../full_thrust/view';
import { messageOf } from '../ui/controls';

export interface Craft {
  name: string;
  design: Design;
}

/** One line of a design's systems. The catalogue says what else it may hold. */
export interface SystemEntry {
  type: string;
  id?: string;
  count?: number;
  arcs?: string[];
  craft?: Craft[];
  [setting: string]: unknown;
}

export interface Design {
  name: string;
  mass: number;
  hull: number;
  armour: number;
  thrust: number;
  description?: string;
  systems: SystemEntry[];
  [setting: string]: unknown;
}

/** One field of the design form, as the catalogue describes it. */
export type Setting = { key: string; label: string } & (
  | { form: 'number'; least: number; most: number }
  | { form: 'choice'; choices: string[] }
  | { form: 'truth' }
  | { form: 'arcs'; sets: string[][] }
  | { form: 'craft' }
);

/** All that a design can be made of, according to the rules. */
export interface Catalogue {
  /** The most ships that one file may hold. */
  largest_fleet: number;
  hull: Setting[];
  extras: Setting[];
  systems: { shelf: string; title: string; entry: SystemEntry }[];
}

export interface Cost {
  item: string;
  mass: number;
  points: number;
}

/** A design's totals, itemised costs and faults. */
export interface DesignCheck {
  mass: number;
  used: number;
  points: number;
  /** The points with fighters and craft, which is what the design takes from a budget. */
  cost: number;
  costs: Cost[];
  /** The cost and any fault of each entry in the design's `systems`. */
  entries: (Cost & { fault: string | null })[];
  faults: string[];
  /** The systems as fitted, for the record sheet. */
  fitted: System[];
  sheet: Sheet;
  /** The order line that brings the design to a muster, or null if none can. */
  order: string | null;
  /** The highest speed at which a ship of this design may be mustered. */
  fastest: number;
}

export function readCatalogue(): Catalogue {
  return call('catalogue', {});
}

export function settingsOf(entry: SystemEntry): Setting[] {
  return call<{ settings: Setting[] }>('system_settings', { entry }).settings;
}

/** Why orders could not hold this name, if they could not. */
export function nameFault(name: string): string | undefined {
  try {
    call('judge_name', { name, orders: '' });
    return undefined;
  } catch (fault) {
    return messageOf(fault);
  }
}

// A cache, so that a long list is checked only once. It is safe because a design is never modified.
const checks = new WeakMap<Design, DesignCheck>();

export function checkDesign(design: Design): DesignCheck {
  const check = checks.get(design) ?? call<DesignCheck>('survey_design', { design });
  checks.set(design, check);
  return check;
}

/** Why no order could bring a design into a game, or undefined if one could. */
export function whyUnusable(design: Design): string | undefined {
  const { faults, order } = checkDesign(design);
  if (faults.length > 0) return `${design.name} is unsound.`;
  if (order) return undefined;
  return design.systems.some(({ craft }) => craft)
    ? `${design.name} carries craft, which only a scenario can offer.`
    : `The name ${design.name} could not be written in an order.`;
}

/** Rewords a fault for the form. The rules write "mass: is 34, but…", which suits a file. */
export function faultText(fault: string): string {
  return messageOf(fault.replace(/^mass:/, 'MASS:').replace(/: (is|has) /, ' $1 '));
}

/** The legal set of arcs that differs least from the wanted one. */
export function nearestSet(sets: string[][], wanted: string[]): string[] {
  const distance = (set: string[]) =>
    set.length + wanted.length - 2 * set.filter((arc) => wanted.includes(arc)).length;
  return sets.reduce((best, set) => (distance(set) < distance(best) ? set : best));
}

/** Changes one setting, and brings the others within whatever limits that leaves them. */
export function withSetting(entry: SystemEntry, key: string, value: unknown): SystemEntry {
  const changed = { ...entry, [key]: value };
  if (key === 'count') delete changed.id; // Several systems cannot share one.
  for (const setting of settingsOf(changed)) {
    const now = changed[setting.key];
    if (setting.form === 'arcs') changed.arcs = nearestSet(setting.sets, changed.arcs ?? []);
    if (setting.form === 'number' && typeof now === 'number') {
      changed[setting.key] = Math.min(setting.most, Math.max(setting.least, now));
    }
  }
  return changed;
}

/** The first of `name(1)`, `name(2)`… that is not taken. */
export function freeName(taken: string[], name: (number: number) => string): string {
  const lowered = new Set(taken.map((other) => other.toLowerCase()));
  let number = 1;
  while (lowered.has(name(number).toLowerCase())) number++;
  return name(number);
}

/** A design's name without any "Mk 2". */
export function unmarked(name: string): string {
  return name.replace(/ Mk \d+$/, '');
}

/** Numbers a name for `freeName`: "Wasp", "Wasp Mk 2" and so on. */
export function marksOf(name: string): (number: number) => string {
  return (number) => (number === 1 ? name : `${unmarked(name)} Mk ${number}`);
}
