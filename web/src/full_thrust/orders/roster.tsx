// The row of units that want orders, and a one-line summary of a unit.
import { useEffect, useRef } from 'preact/hooks';
import { Emblem, sideOf } from '../../map/pieces';
import { Chip } from '../../ui/controls';
import type { Unit } from '../advice';
import type { View } from '../view';
import type { DraftEditor } from './draft_editor';

export function UnitSummary({ view, name }: { view: View; name: string }) {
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
  editor: DraftEditor;
  units: Unit[];
  selected?: Unit;
  onPick: (unit: Unit) => void;
}

export function Roster({ editor, units, selected, onPick }: RosterProps) {
  const ordered = new Set(editor.orders.map(({ unit }) => unit));
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    strip.current?.querySelector('[aria-pressed="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [selected?.name]);
  return (
    <div ref={strip} class="ft-roster" role="group" aria-label="Your units">
      {units.map((unit) => (
        <Chip
          key={unit.name}
          class={ordered.has(unit.name) ? 'ft-given' : ''}
          pressed={unit === selected}
          onClick={() => onPick(unit)}
        >
          {unit.name}
        </Chip>
      ))}
    </div>
  );
}
