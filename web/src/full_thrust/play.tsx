// One window of a battle: which unit is in hand, and what the chart and the panel show for it.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Play, PlayProps } from '../board';
import { Emblem, sideOf } from '../chart/pieces';
import { Chip } from '../ui/controls';
import { type Unit, useAdvice } from './advice';
import { Arcs, Plan, Prospects } from './map/forecast';
import { Ground } from './map/ground';
import { sceneOf } from './map/scene';
import { bounds, onChart, onTable } from './map/space';
import { Table } from './map/table';
import { type Desk, useDesk } from './orders/desk';
import { Standing } from './orders/standing';
import { useTool } from './orders/tools';
import { justTurned, RevealCard } from './reveal';
import type { View } from './view';

function Particulars({ view, name }: { view: View; name: string }) {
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

function Roster({ desk, units, inHand, onPick }: RosterProps) {
  const ordered = new Set(desk.orders.map(({ unit }) => unit));
  return (
    <div class="ft-roster" role="group" aria-label="Your units">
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

export function useBattle(props: PlayProps<View>): Play {
  const { view, report, draft, lookAt } = props;
  const desk = useDesk(props);
  const replay = useAdvice(props, 'replay');
  const scene = useMemo(() => sceneOf(view, replay), [replay]);
  const [picked, setPicked] = useState<string>();
  const [inspected, setInspected] = useState<string>();
  const [showsArcs, setShowsArcs] = useState(false);

  const units = draft ? desk.units.filter(({ asked }) => asked) : [];
  const unit = units.find(({ name }) => name === picked) ?? units[0];
  const tool = useTool(desk, scene, unit);
  const next = unit && units[units.indexOf(unit) + 1];
  const counters = justTurned(view, replay);
  const shipCalled = (name?: string) => view.ships.find((ship) => ship.name === name);
  const ownShip = view.window === 'plot' ? shipCalled(unit?.name) : undefined;
  const otherShip = shipCalled(inspected);

  // Going from ship to ship in the last window may have left the enemy out of sight.
  useEffect(() => draft && lookAt(bounds(view)), []);

  const takeUp = (taken: Unit) => {
    setPicked(taken.name);
    setInspected(undefined);
    lookAt(onChart(taken));
  };
  const pick = (name: string) => {
    const own = units.find((each) => each.name === name);
    if (own) takeUp(own);
    else if (!tool?.onPick?.(name)) setInspected(name === inspected ? undefined : name);
  };
  const isUnplotted = ownShip && !desk.orderIn(ownShip.name, 'move');
  const carryOn = () => {
    if (isUnplotted) desk.fill(ownShip.name, 'move', 'hold');
    if (next) takeUp(next);
  };
  // The report's own suggestion: each gun at the nearest enemy that it bears on.
  const fireAtWill = () => desk.rewrite([
    ...desk.orders.filter(({ slot }) => slot !== 'fire').map(({ line }) => line),
    ...(report.orders ?? '').split('\n').filter((line) => /^[^#[]/.test(line))
      .map((line) => line.replace(/ +# .*/, '')),
  ]);

  return {
    layer: (
      <>
        <Ground view={view} />
        {otherShip && <Arcs asker={desk} ship={otherShip} />}
        {otherShip && otherShip.seat !== view.seat && <Prospects asker={desk} ship={otherShip} />}
        {ownShip && showsArcs && <Arcs asker={desk} ship={ownShip} />}
        {tool?.layer}
        {draft && <Plan desk={desk} scene={scene} inHand={unit?.name} />}
        <Table scene={scene} chosen={unit?.name} onPick={tool?.isAiming ? undefined : pick} />
      </>
    ),
    controls: (
      <div class="ft-controls">
        {counters.length > 0 && (
          <RevealCard view={view} report={report} replay={replay} counters={counters} />
        )}
        {inspected && (
          <div class="card row">
            <Particulars view={view} name={inspected} />
            <Chip onClick={() => setInspected(undefined)}>Close</Chip>
          </div>
        )}
        {units.length > 1 && <Roster desk={desk} units={units} inHand={unit} onPick={takeUp} />}
        {unit && (
          <section class="card ft-unit" aria-label={`Orders for ${unit.name}`}>
            <div class="row">
              <Particulars view={view} name={unit.name} />
              {(next ?? isUnplotted) && (
                <Chip class="ft-onward" onClick={carryOn}>{isUnplotted ? 'Carry on' : 'Next'}</Chip>
              )}
            </div>
            {desk.refusal && <p class="fault" role="alert">{desk.refusal}</p>}
            {tool?.controls}
          </section>
        )}
        {ownShip && (
          <Chip pressed={showsArcs} onClick={() => setShowsArcs(!showsArcs)}>
            Show its guns’ arcs after the move
          </Chip>
        )}
        {view.window === 'fire' && units.length > 1 && (
          <Chip onClick={fireAtWill}>Every ship fires at the nearest</Chip>
        )}
        {draft && <Standing desk={desk} />}
      </div>
    ),
    onTap(point) {
      setInspected(undefined);
      tool?.onTap?.(onTable(point));
    },
    hint: tool?.hint,
  };
}
