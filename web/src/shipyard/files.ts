// Importing and exporting ship and fleet files.
import { call } from '../core/engine';
import { counted, listText } from '../core/words';
import { download } from '../ui/browser';
import { type Design, freeName, marksOf, unmarked } from './design';
import { type Fleet, type Library, newId } from './library';

const LARGEST_FILE = 1024 * 1024;

interface Imported {
  groups: { fleet: string | null; ships: Design[] }[];
  warnings: string[];
}

function importShips(file: unknown): Imported {
  return call('import_ships', { file });
}

async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error('it is past the limit of 1 MiB for a ship file');
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text; save it with the encoding UTF-8');
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (fault) {
    const cause = (fault as SyntaxError).message.replace(/ is not valid JSON$/, '');
    throw new Error(`it is not valid JSON: ${cause}`);
  }
}

/** A string that is equal for two designs that differ only in how they were written. */
function fingerprint(design: Design): string | undefined {
  try {
    return JSON.stringify(importShips(design).groups[0]?.ships[0]);
  } catch {
    return undefined; // It is unsound, and so like nothing that can be imported.
  }
}

/**
 * Reads what a file adds to the library. It replaces nothing: a design that is already there is
 * shared, and another of the same name becomes "Mk 2". Throws if any part of the file is at fault.
 */
export async function readShipFile(file: File, library: Library) {
  const { groups, warnings } = importShips(parsed(await textOf(file)));
  const added: Library = { designs: {}, fleets: {} };
  const ids = new Map<string | undefined, string>();
  for (const [id, design] of Object.entries(library.designs)) {
    // An earlier import of this very file may have added "Mk 2" to the name.
    const original = fingerprint({ ...design, name: unmarked(design.name) });
    ids.set(original, ids.get(original) ?? id).set(fingerprint(design), id);
  }
  const fleets = Object.values(library.fleets).map((fleet) => JSON.stringify(fleet));
  const names = Object.values(library.designs).map(({ name }) => name);
  const idFor = (design: Design) => {
    const known = ids.get(JSON.stringify(design));
    if (known) return known;
    const id = newId();
    const name = freeName(names, marksOf(design.name));
    ids.set(JSON.stringify(design), id);
    names.push(name);
    added.designs[id] = { ...design, name };
    return id;
  };
  for (const group of groups) {
    const ships: Fleet['ships'] = {};
    for (const id of group.ships.map(idFor)) ships[id] = (ships[id] ?? 0) + 1;
    if (group.fleet === null) continue;
    const fleet = { name: group.fleet || 'Unnamed fleet', ships };
    if (!fleets.includes(JSON.stringify(fleet))) added.fleets[newId()] = fleet;
  }
  return { added, warnings };
}

export function additionsText({ designs, fleets }: Library): string {
  const named = (items: { name: string }[], noun: string) =>
    (items.length > 3 ? [counted(items.length, noun)] : items.map(({ name }) => name));
  const names = [
    ...named(Object.values(fleets), 'fleet'),
    ...named(Object.values(designs), 'design'),
  ];
  if (names.length === 0) return 'you have this already';
  return `added ${listText(names)}`;
}

export function exportFile(content: Design | { name: string; ships: Design[] }): void {
  const stem = content.name.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'ships';
  download(`${stem}.json`, `${JSON.stringify(content, null, 2)}\n`);
}
