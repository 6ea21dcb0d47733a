// One mustered ship: its name, place, course and speed.
import { useState } from 'preact/hooks';
import { nameFault } from '../../shipyard/design';
import { NumberField } from '../../shipyard/fields';
import { ErrorMessage } from '../../ui/components';
import { Row } from '../../ui/controls';
import type { Muster, MusteredShip } from './fleet';

/** A stepper for a clock direction, which wraps from 12 to 1. */
function ClockField(props: { label: string; value: number; onChange: (value: number) => void }) {
  const { label, value, onChange } = props;
  const turn = (by: number, sign: string, way: string) => (
    <button
      type="button"
      aria-label={`${label} to ${way}`}
      onClick={() => onChange((value + by + 11) % 12 + 1)}
    >
      {sign}
    </button>
  );
  return (
    <Row label={label}>
      <span class="stepper typed" role="group" aria-label={label}>
        {turn(-1, '↺', 'port')}<output>{value}</output>{turn(1, '↻', 'starboard')}
      </span>
    </Row>
  );
}

interface Props {
  muster: Muster;
  ship: MusteredShip;
  onChange: (changes: Partial<MusteredShip>) => void;
  onRemove: () => void;
}

export function MusteredShipCard({ muster, ship, onChange, onRemove }: Props) {
  const { zone: [low, high], vector, designs } = muster;
  // A name is passed on only when it is finished: half of one may well be illegal.
  const [typed, setTyped] = useState<string>();
  const fault = typed?.trim() && nameFault(typed.trim());
  const offer = designs.find(({ name }) => name === ship.design);
  const number = (label: string, key: 'x' | 'y' | 'speed', least: number, most: number) => (
    <Row label={label}>
      <NumberField
        {...{ label, least, most }}
        fractional={key !== 'speed'}
        value={ship[key]}
        onChange={(value) => onChange({ [key]: value })}
      />
    </Row>
  );
  return (
    <div class="card" role="group" aria-label={ship.name}>
      <label class="row">
        Name
        <input
          value={typed ?? ship.name}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          onBlur={() => {
            if (fault) return;
            if (typed?.trim()) onChange({ name: typed.trim() });
            setTyped(undefined);
          }}
        />
      </label>
      <ErrorMessage text={fault} />
      <ClockField
        label="Course"
        value={ship.course}
        onChange={(course) =>
          onChange({ course, facing: ship.facing === ship.course ? course : ship.facing })}
      />
      {vector && (
        <ClockField
          label="Facing"
          value={ship.facing}
          onChange={(facing) => onChange({ facing })}
        />
      )}
      {number('Speed', 'speed', 0, offer?.fastest ?? 0)}
      <details>
        <summary>{ship.design} class, at {ship.x},{ship.y}</summary>
        {number('X', 'x', low.x, high.x)}
        {number('Y', 'y', low.y, high.y)}
      </details>
      <button type="button" onClick={onRemove}>Remove {ship.name}</button>
    </div>
  );
}
