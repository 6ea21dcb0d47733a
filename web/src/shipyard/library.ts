// The library: the player's own designs and fleets, which are stored in this browser.
import { get, update } from 'idb-keyval';
import { useEffect, useState } from 'preact/hooks';
import { checkDesign, type Design } from './design';
import { STARTERS } from './starters';

export interface Fleet {
  name: string;
  /** How many of each design, by its id. One that has been deleted is passed over. */
  ships: Record<string, number>;
}

/** Designs and fleets, each under an id that survives a change of name. */
export interface Library {
  designs: Record<string, Design>;
  fleets: Record<string, Fleet>;
}

export type LibrarySection = keyof Library;

/** Items to put in the library. An id with an undefined item is deleted. */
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

/** `library` is absent until it has been read. Changes show at once, here and in other tabs. */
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
    // The channel is left open, for a save that is still under way.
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

/** A fleet's ships, as a list with one design for each ship. */
export function shipsOf(library: Library, fleet: Fleet): Design[] {
  return Object.entries(fleet.ships).flatMap(([id, count]) => {
    const design = library.designs[id];
    return design ? Array<Design>(count).fill(design) : [];
  });
}

export function costOf(ships: Design[]): number {
  return ships.reduce((sum, design) => sum + checkDesign(design).cost, 0);
}
