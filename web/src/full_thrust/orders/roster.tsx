// The units that want orders, and a line about any one of them.
import { useEffect, useRef } from 'preact/hooks';
import { Emblem, sideOf } from '../../map/pieces';
import { Chip } from '../../ui/controls';
import type { Unit } from '../advice';
import type { View } from '../view';
import type { Desk } from './draft_editor';

export function Particulars({ view, name }: { view: View; name: string }) {
  const ship = view.ships.find((each) => each.name === name);
  const group = view.groups.find((each) => each.name === name);
  return (
    <span>
      <Emblem side={sideOf(view.seats, (ship ?? group ?? view).seat)} />{' '}
      <b class="ft-name">{name}</b>{' '}
      <span class="faint">
        {ship && `hull ${ship.hull}/${ship.design.hull}`}
        {ship && ship.seat !== view.seat
        && `, armour ${ship.armour}, speed ${ship.speed}, thrust ${ship.thrust}`}
        {group && `${group.fighters} ${group.type}, endurance ${group.endurance}`}
        {group && group.mission !== 'hold' && `, told to ${group.mission}`}
      </span>
    </span>
  );
}

interface RosterProps {
  desk: Desk;
  units: Unit[];
  inHand?: Unit;
  onPick: (unit: Unit) => void;
}

export function Roster({ desk, units, inHand, onPick }: RosterProps) {
  const ordered = new Set(desk.orders.map(({ unit }) => unit));
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    strip.current?.querySelector('[aria-pressed="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [inHand?.name]);
  return (
    <div ref={strip} class="ft-roster" role="group" aria-label="Your units">
      {units.map((unit) => (
        <Chip
          key={unit.name}
          class={ordered.has(unit.name) ? 'ft-given' : ''}
          pressed={unit === inHand}
          onClick={() => onPick(unit)}
        >
          {unit.name}
        </Chip>
      ))}
    </div>
  );
}
