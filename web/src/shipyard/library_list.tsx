// The shipyard's front screen, which lists the player's designs and fleets.
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../core/words';
import { checkDesign, type Design, freeName } from './design';
import { type Changes, costOf, type Library, type LibrarySection, newId, shipsOf } from './library';
import { BARE_HULL } from './starters';

export const SHIPYARD_ROUTE = '#/shipyard';

interface TileProps {
  id: string;
  name: string;
  ships: Design[];
  children: ComponentChildren;
}

function Tile({ id, name, ships, children }: TileProps) {
  return (
    <li>
      <a class="card yard-tile" href={`${SHIPYARD_ROUTE}/${id}`}>
        <span class="row"><b>{name || 'Unnamed'}</b> <span>{costOf(ships)} points</span></span>
        {ships.some((design) => checkDesign(design).faults.length > 0) && (
          <span class="fault">Unsound. </span>
        )}
        <span class="faint">{children}</span>
      </a>
    </li>
  );
}

function tally(ships: Design[]): string {
  const countOf = (design: Design) => ships.filter((ship) => ship === design).length;
  return [...new Set(ships)].map((design) => `${countOf(design)} ${design.name}`).join(', ');
}

interface LibraryListProps {
  library: Library;
  change: (changes: Changes) => void;
  onFiles: (files: File[]) => void;
  /** Messages about what was last done. */
  children: ComponentChildren;
}

export function LibraryList({ library, change, onFiles, children }: LibraryListProps) {
  const picker = useRef<HTMLInputElement>(null);
  const start = (section: LibrarySection, stem: string, blank: object) => {
    const id = newId();
    const names = Object.values<{ name: string }>(library[section]).map((item) => item.name);
    const name = freeName(names, (number) => `${stem} ${number}`);
    change({ [section]: { [id]: { ...blank, name } } });
    location.hash = `${SHIPYARD_ROUTE}/${id}`;
  };
  return (
    <>
      <div class="yard-heading">
        <h1>Shipyard</h1>
        <div class="chips">
          <button
            type="button"
            class="primary"
            onClick={() => start('designs', 'Design', BARE_HULL)}
          >
            New design
          </button>
          <button type="button" onClick={() => start('fleets', 'Fleet', { ships: {} })}>
            New fleet
          </button>
          <button type="button" onClick={() => picker.current?.click()}>Import</button>
          <input
            ref={picker}
            type="file"
            hidden
            multiple
            onChange={({ currentTarget: input }) => {
              onFiles([...input.files ?? []]);
              input.value = ''; // So that the same file can be picked again once it is mended.
            }}
          />
        </div>
      </div>
      <p class="faint">
        Full Thrust ships for any game with a muster. They are kept in this browser alone, so export
        those that you would miss. Import reads ship and fleet files, and those of ftShipBuilder.
      </p>
      {children}
      <h2>Designs</h2>
      {Object.keys(library.designs).length === 0 && <p class="faint">You have no designs yet.</p>}
      <ul class="yard-tiles">
        {Object.entries(library.designs).map(([id, design]) => (
          <Tile key={id} id={id} name={design.name} ships={[design]}>
            MASS {design.mass}, hull {design.hull}, thrust {design.thrust}. {design.description}
          </Tile>
        ))}
      </ul>
      <h2>Fleets</h2>
      {Object.keys(library.fleets).length === 0 && <p class="faint">You have no fleets yet.</p>}
      <ul class="yard-tiles">
        {Object.entries(library.fleets).map(([id, fleet]) => {
          const ships = shipsOf(library, fleet);
          return (
            <Tile key={id} id={id} name={fleet.name} ships={ships}>
              {counted(ships.length, 'ship')}{ships.length > 0 && `: ${tally(ships)}`}
            </Tile>
          );
        })}
      </ul>
    </>
  );
}
