// Making up a fleet from the player's designs.
import { surveyOf } from './design';
import { NumberField, TextField } from './fields';
import { costOf, counted, type Fleet, shipsOf, type Yard } from './yard';

const MOST_OF_A_DESIGN = 250;

interface FleetProps {
  fleet: Fleet;
  yard: Yard;
  onChange: (fleet: Fleet) => void;
}

export function FleetEditor({ fleet, yard, onChange }: FleetProps) {
  const ships = shipsOf(yard, fleet);
  return (
    <>
      <TextField
        label="Name"
        value={fleet.name}
        onChange={(name) => onChange({ ...fleet, name })}
      />
      <h2>Ships</h2>
      <ul class="yard-list">
        {Object.entries(yard.designs).map(([id, design]) => (
          <li key={id} class="row fleet-line">
            <span>
              <b>{design.name}</b><br />
              <span class="faint">{surveyOf(design).cost} points each</span>
              {surveyOf(design).faults.length > 0 && <span class="fault"> Unsound</span>}
            </span>
            <NumberField
              label={design.name}
              value={fleet.ships[id] ?? 0}
              least={0}
              most={MOST_OF_A_DESIGN}
              onChange={(count) => onChange({ ...fleet, ships: { ...fleet.ships, [id]: count } })}
            />
          </li>
        ))}
      </ul>
      <div class="yard-totals" role="status" aria-label="Totals">
        <div class="row"><b>{counted(ships.length, 'ship')}</b><b>{costOf(ships)} points</b></div>
      </div>
    </>
  );
}
