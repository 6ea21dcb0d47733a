// The player's own designs and fleets, kept in this browser.
import { get, update } from 'idb-keyval';
import { useEffect, useState } from 'preact/hooks';
import { checkDesign, type Design } from './design';
import { STARTERS } from './starters';

export interface Fleet {
  name: string;
  /** How many of each design, by its id. One that has been deleted is passed over. */
  ships: Record<string, number>;
}

/** Each by an id that outlasts its name. */
export interface Library {
  designs: Record<string, Design>;
  fleets: Record<string, Fleet>;
}

export type LibrarySection = keyof Library;

/** What to put in the yard. An id with nothing is deleted. */
export type Changes = {
  [Each in LibrarySection]?: Record<string, Library[Each][string] | undefined>;
};

const KEY = 'shipyard';

export function newId(): string {
  // Not randomUUID, which a page on plain http lacks.
  return `y${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
}

function merged<Item>(items: Record<string, Item>, changes: Record<string, Item | undefined> = {}) {
  const entries = Object.entries({ ...items, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, Item] => !!entry[1]));
}

export function withChanges(library: Library, { designs, fleets }: Changes): Library {
  return { designs: merged(library.designs, designs), fleets: merged(library.fleets, fleets) };
}

/** `yard` is absent until it has been read. Changes show at once, here and in other tabs. */
export function useLibrary() {
  const [library, setLibrary] = useState<Library>();
  const [unsaved, setUnsaved] = useState(false);
  const [tabs] = useState(() => new BroadcastChannel(KEY));

  useEffect(() => {
    const load = async () => {
      try {
        setLibrary(await get<Library>(KEY) ?? STARTERS);
      } catch {
        setLibrary((shown) => shown ?? STARTERS);
        setUnsaved(true);
      }
    };
    tabs.onmessage = load;
    void load();
    // It stays open for a save that is still under way.
    return () => void (tabs.onmessage = null);
  }, []);

  const change = async (changes: Changes) => {
    setLibrary((shown) => shown && withChanges(shown, changes));
    try {
      await update<Library>(KEY, (kept = STARTERS) => withChanges(kept, changes));
      tabs.postMessage('changed');
    } catch {
      setUnsaved(true);
    }
  };
  return { library, change, unsaved };
}

/** A design for each of its ships. */
export function shipsOf(library: Library, fleet: Fleet): Design[] {
  return Object.entries(fleet.ships).flatMap(([id, count]) => {
    const design = library.designs[id];
    return design ? Array<Design>(count).fill(design) : [];
  });
}

export function costOf(ships: Design[]): number {
  return ships.reduce((sum, design) => sum + checkDesign(design).cost, 0);
}
