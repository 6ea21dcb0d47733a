// Making up a fleet from the player's designs.
import { useMemo } from 'preact/hooks';
import { counted } from '../core/words';
import { checkDesign, readCatalogue } from './design';
import { NumberField, TextField } from './fields';
import { costOf, type Fleet, type Library, shipsOf } from './library';

interface FleetProps {
  fleet: Fleet;
  library: Library;
  fault?: string;
  onChange: (fleet: Fleet) => void;
}

export function FleetEditor({ fleet, library, fault, onChange }: FleetProps) {
  const ships = shipsOf(library, fleet);
  const room = useMemo(readCatalogue, []).largest_fleet - ships.length;
  return (
    <>
      <TextField
        label="Name"
        value={fleet.name}
        onChange={(name) => onChange({ ...fleet, name })}
      />
      <h2>Ships</h2>
      <ul class="yard-list">
        {Object.entries(library.designs).map(([id, design]) => (
          <li key={id} class="row fleet-line">
            <span>
              <b>{design.name}</b><br />
              <span class="faint">{checkDesign(design).cost} points each</span>
              {checkDesign(design).faults.length > 0 && <span class="fault"> Unsound</span>}
            </span>
            <NumberField
              label={design.name}
              value={fleet.ships[id] ?? 0}
              least={0}
              most={(fleet.ships[id] ?? 0) + room}
              onChange={(count) => onChange({ ...fleet, ships: { ...fleet.ships, [id]: count } })}
            />
          </li>
        ))}
      </ul>
      <div class="yard-totals" role="status" aria-label="Totals">
        {fault && <p class="warning">{fault}</p>}
        <div class="row"><b>{counted(ships.length, 'ship')}</b><b>{costOf(ships)} points</b></div>
      </div>
    </>
  );
}
