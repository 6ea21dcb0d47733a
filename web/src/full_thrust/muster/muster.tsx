// The window `muster`: buying a fleet, and placing it in one's zone.
import { useMemo, useState } from 'preact/hooks';
import type { CommonView, Play, PlayProps } from '../../board';
import { boxAround, type Point } from '../../map/geometry';
import { sideOf } from '../../map/pieces';
import { Gauge } from '../../shipyard/fields';
import { Chip, messageOf } from '../../ui/controls';
import { onMap, onTable } from '../map/coordinates';
import { type Muster, type MusteredShip, ordersFor, withoutShip } from './fleet';
import { MusteredShipCard } from './mustered_ship';
import { Offers } from './offers';
import { MusteredShips, Zones } from './zone';
import './muster.css';

const ZONE_MARGIN = 2;

export function useMuster({ view, draft, advise, check, lookAt }: PlayProps<CommonView>): Play {
  const [step, setStep] = useState<'pick' | 'place'>('pick');
  // The selected ship's index in the fleet, which survives a change of name.
  const [picked, setPicked] = useState(0);
  const [complaint, setComplaint] = useState('');
  const muster = useMemo(
    () => draft && advise<Muster>({ ask: 'muster' }, draft.text),
    [draft?.text],
  );
  const zones = <Zones seats={view.seats} viewer={view.seat} />;
  if (!draft || !muster) return { layer: zones, controls: null };

  const pick = (index: number) => {
    setPicked(index);
    setComplaint('');
  };
  // A change that the rules refuse is not written, or the ship would vanish from the map.
  const propose = (proposed: Muster): boolean => {
    const orders = ordersFor(proposed);
    const fault = check(orders).faults.find(({ line }) => line);
    setComplaint(fault ? messageOf(fault.message) : '');
    // Every line is written afresh, since a design must come before the ships that are built to it.
    if (!fault) draft.write(orders, (line) => line.includes(':'));
    return !fault;
  };
  const ship = muster.ships[picked] ?? muster.ships.at(-1);
  const isPlacing = step === 'place' && ship !== undefined;
  const turnTo = (next: typeof step) => {
    setStep(next);
    setComplaint('');
  };
  const startPlacing = () => {
    turnTo('place');
    lookAt(boxAround(muster.zone.map(onMap), ZONE_MARGIN));
  };
  const buy = (larger: Muster) => {
    setStep('pick');
    if (propose(larger)) pick(larger.ships.length - 1);
  };
  const select = (index: number) => {
    pick(index);
    setStep('place');
  };
  const alter = (changes: Partial<MusteredShip>) => propose({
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
      <div class="muster-steps">
        <button type="button" aria-pressed={!isPlacing} onClick={() => turnTo('pick')}>
          Pick ships
        </button>
        <button type="button" aria-pressed={isPlacing} disabled={!ship} onClick={startPlacing}>
          Place them ({ships.length})
        </button>
      </div>
      <div class="muster-budget" role="status">
        <div class="row">
          <b>{spent} of {budget} points</b>
          <span class="faint">{budget - spent} left</span>
        </div>
        <Gauge used={spent} whole={budget} />
        {complaint && <p class="fault">{complaint}</p>}
      </div>
      {!isPlacing && <Offers muster={muster} onBuy={buy} />}
      {isPlacing && (
        <div class="chips" role="group" aria-label="Your fleet">
          {ships.map((each, index) => (
            <Chip key={index} pressed={each === ship} onClick={() => pick(index)}>{each.name}</Chip>
          ))}
        </div>
      )}
      {isPlacing && (
        <MusteredShipCard
          key={ships.indexOf(ship)}
          muster={muster}
          ship={ship}
          onChange={alter}
          onRemove={() => propose(withoutShip(muster, ship))}
        />
      )}
    </div>
  );
  const side = sideOf(view.seats, view.seat);
  return {
    layer: <>{zones}<MusteredShips ships={ships} side={side} picked={ship} onPick={select} /></>,
    controls,
    onTap: place,
    hint: isPlacing
      ? 'Tap in your zone to move the ringed ship.'
      : 'Pick a fleet, then place it. Nobody sees it until all are ready.',
  };
}
