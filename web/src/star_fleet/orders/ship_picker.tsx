// Selecting one of the seat's ships, and seeing which have orders.
import { Chip } from '../../ui/controls';
import type { Ship } from '../view';
import { Menu } from './menu';

/** More buttons than this would push the ship's own controls off a phone's screen. */
const MOST_CHIPS = 3;

interface Props {
  fleet: Ship[];
  selected: Ship;
  /** The draft's lines, if there is a draft. */
  lines?: string[];
  onPick: (ship: Ship) => void;
}

export function ShipPicker({ fleet, selected, lines = [], onPick }: Props) {
  const titleOf = ({ name }: Ship) =>
    lines.some((line) => line.startsWith(`${name}:`)) ? `${name} ✓` : name;
  const step = (label: string, sign: string, by: number) => {
    const ship = fleet.at((fleet.indexOf(selected) + by) % fleet.length) ?? selected;
    return <button type="button" aria-label={label} onClick={() => onPick(ship)}>{sign}</button>;
  };
  if (fleet.length < 2) return null;
  return fleet.length <= MOST_CHIPS ? (
    <div class="chips" role="group" aria-label="Your ships">
      {fleet.map((ship) =>
        <Chip pressed={ship === selected} onClick={() => onPick(ship)}>{titleOf(ship)}</Chip>)}
    </div>
  ) : (
    <div class="sf-fleet">
      {step('Previous ship', '‹', -1)}
      <Menu
        isBare
        label="Your ships"
        value={selected}
        items={fleet}
        titleOf={(ship) => `${titleOf(ship)} · ${fleet.indexOf(ship) + 1} of ${fleet.length}`}
        onChange={onPick}
      />
      {step('Next ship', '›', 1)}
    </div>
  );
}
