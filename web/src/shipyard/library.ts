// The player's own designs and fleets, kept in this browser.
import { get, update } from 'idb-keyval';
import { useEffect, useState } from 'preact/hooks';
import { type Design, surveyOf } from './design';
import { STARTERS } from './starters';

export interface Fleet {
  name: string;
  /** How many of each design, by its id. One that has been deleted is passed over. */
  ships: Record<string, number>;
}

/** Each by an id that outlasts its name. */
export interface Yard {
  designs: Record<string, Design>;
  fleets: Record<string, Fleet>;
}

export type Shelf = keyof Yard;

/** What to put in the yard. An id with nothing is deleted. */
export type Changes = { [Each in Shelf]?: Record<string, Yard[Each][string] | undefined> };

const KEY = 'shipyard';

export function newId(): string {
  // Not randomUUID, which a page on plain http lacks.
  return `y${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
}

function merged<Item>(items: Record<string, Item>, changes: Record<string, Item | undefined> = {}) {
  const entries = Object.entries({ ...items, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, Item] => !!entry[1]));
}

export function withChanges(yard: Yard, { designs, fleets }: Changes): Yard {
  return { designs: merged(yard.designs, designs), fleets: merged(yard.fleets, fleets) };
}

/** `yard` is absent until it has been read. Changes show at once, here and in other tabs. */
export function useYard() {
  const [yard, setYard] = useState<Yard>();
  const [unsaved, setUnsaved] = useState(false);
  const [tabs] = useState(() => new BroadcastChannel(KEY));

  useEffect(() => {
    const load = async () => {
      try {
        setYard(await get<Yard>(KEY) ?? STARTERS);
      } catch {
        setYard((shown) => shown ?? STARTERS);
        setUnsaved(true);
      }
    };
    tabs.onmessage = load;
    void load();
    // It stays open for a save that is still under way.
    return () => void (tabs.onmessage = null);
  }, []);

  const change = async (changes: Changes) => {
    setYard((shown) => shown && withChanges(shown, changes));
    try {
      await update<Yard>(KEY, (kept = STARTERS) => withChanges(kept, changes));
      tabs.postMessage('changed');
    } catch {
      setUnsaved(true);
    }
  };
  return { yard, change, unsaved };
}

/** A design for each of its ships. */
export function shipsOf(yard: Yard, fleet: Fleet): Design[] {
  return Object.entries(fleet.ships).flatMap(([id, count]) => {
    const design = yard.designs[id];
    return design ? Array<Design>(count).fill(design) : [];
  });
}

export function costOf(ships: Design[]): number {
  return ships.reduce((sum, design) => sum + surveyOf(design).cost, 0);
}
