// The window `muster`: buying a fleet, and placing it in one's zone.
import { useMemo, useState } from 'preact/hooks';
import type { CommonView, Play, PlayProps } from '../board';
import type { Point } from '../chart/geometry';
import { sideOf } from '../chart/pieces';
import { onTable } from '../full_thrust/map/space';
import { messageOf } from '../ui/controls';
import { Berth } from './berth';
import { Gauge } from './fields';
import { Offers } from './offers';
import { type Muster, ordersFor, type Placing } from './placing';
import { Placings, Zones } from './zone';
import './muster.css';

export function useMuster({ view, draft, advise, check }: PlayProps<CommonView>): Play {
  // By its place in the fleet, which outlasts a change of name.
  const [picked, setPicked] = useState<number>();
  const [complaint, setComplaint] = useState('');
  const muster = useMemo(
    () => draft && advise<Muster>({ ask: 'muster' }, draft.text),
    [draft?.text],
  );
  const zones = <Zones seats={view.seats} viewer={view.seat} />;
  if (!draft || !muster) return { layer: zones, controls: null };

  const pick = (index?: number) => {
    setPicked(index);
    setComplaint('');
  };
  // A change that the rules refuse is not written, or the ship would drop off the chart.
  const propose = (proposed: Muster): boolean => {
    const orders = ordersFor(proposed);
    const fault = check(orders).faults.find(({ line }) => line);
    setComplaint(fault ? messageOf(fault.message) : '');
    // All are written afresh, since a design must come before the ships that are built to it.
    if (!fault) draft.write(orders, (line) => line.includes(':'));
    return !fault;
  };
  const ship = picked === undefined ? undefined : muster.ships[picked];
  const alter = (changes: Partial<Placing>) => propose({
    ...muster,
    ships: muster.ships.map((each) => (each === ship ? { ...each, ...changes } : each)),
  });
  const place = (point: Point) => {
    const { x, y } = onTable(point);
    if (ship) alter({ x: Math.round(x), y: Math.round(y) });
  };

  const { budget, spent, ships } = muster;
  const controls = (
    <div class="muster">
      <div class="muster-budget" role="status">
        <div class="row">
          <b>{spent} of {budget} points</b>
          <span class="faint">{budget - spent} left</span>
        </div>
        <Gauge used={spent} whole={budget} />
        {complaint && <p class="fault">{complaint}</p>}
      </div>
      <Offers muster={muster} onBuy={(more) => propose(more) && pick(more.ships.length - 1)} />
      <h3>Your fleet</h3>
      {ships.length === 0 && <p class="faint">No ships yet.</p>}
      <div class="chips" role="group" aria-label="Your fleet">
        {ships.map((each, index) => (
          <button
            key={index}
            type="button"
            class="chip"
            aria-pressed={each === ship}
            onClick={() => pick(each === ship ? undefined : index)}
          >
            {each.name}
          </button>
        ))}
      </div>
      {ship && (
        <Berth
          key={picked}
          muster={muster}
          ship={ship}
          onChange={alter}
          onRemove={() =>
            propose({ ...muster, ships: ships.filter((each) => each !== ship) }) && pick()}
        />
      )}
    </div>
  );
  const side = sideOf(view.seats, view.seat);
  return {
    layer: <>{zones}<Placings ships={ships} side={side} picked={ship} onPick={pick} /></>,
    controls,
    onTap: place,
    hint: ship
      ? `Tap in your zone to move ${ship.name} there. Nobody sees your fleet until all are ready.`
      : 'Add ships from the list, then tap one to place it and set its course.',
  };
}
