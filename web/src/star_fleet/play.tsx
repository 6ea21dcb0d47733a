// One window of a battle: which ship is selected, and what the map and the panel show for it.
import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Play, PlayProps } from '../board';
import { angleOf, centreOf, hexNumbered } from '../map/hexes';
import { sideOf } from '../map/pieces';
import { Chip } from '../ui/controls';
import { askArcs, askEnergy, askPlot, askRange, type FormLine } from './advice';
import { FiringArcs } from './map/arcs';
import { Counters } from './map/counters';
import { CourseLayer } from './map/course_layer';
import { HexGrid } from './map/hex_grid';
import { type Scene, sceneWithTrails } from './map/scene';
import { PathEndTapTarget, PathTapTarget } from './map/tap_targets';
import { Breaks } from './orders/breaks';
import { EnergyForm } from './orders/energy_form';
import { PlotPanel } from './orders/plot_panel';
import { plotWriter } from './orders/plot_writer';
import { ShipPicker } from './orders/ship_picker';
import type { PendingOrder } from './orders/templates';
import { ShipSummary } from './records/ship_summary';
import { isInPlay, type Ship, type View } from './view';

const HINTS: Record<string, string> = {
  energy: 'Set a speed and arm your tubes. The basics are paid for you.',
  plot: 'Tap the lit hexes to plot a path, then say when to fire.',
  break: 'Change what you like. The rest of your plot stands.',
};

const centreOfShip = ({ hex }: Ship) => centreOf(hexNumbered(hex));

interface Orders extends Partial<Play> {
  /** The weapons whose arcs are drawn, to help with the order that is being built. */
  weapons?: string[];
  /** Drawn over the counters. */
  topLayer?: ComponentChildren;
}

function useEnergyOrders(props: PlayProps<View>, ship?: Ship): Orders | undefined {
  const { view, draft } = props;
  const form = useMemo(
    () => draft && ship && view.window === 'energy' && askEnergy(props, ship.name, draft.text),
    [view, ship, draft?.text],
  );
  if (!form || !draft || !ship) return undefined;
  const write = (line: FormLine) =>
    line && draft.write(line, (old) => old.startsWith(`${ship.name}:`));
  return { controls: <EnergyForm form={form} write={write} /> };
}

interface Aim {
  target?: string;
  onTarget: (name: string) => void;
}

function usePlotOrders(props: PlayProps<View>, scene: Scene, aim: Aim, ship?: Ship) {
  const { target, onTarget } = aim;
  const { view, draft, lookAt } = props;
  const [pendingOrders, setPendingOrders] = useState(new Map<string, PendingOrder | undefined>());
  const isPlotting = view.window !== 'energy';
  const advice = useMemo(
    () => draft && ship && isPlotting && askPlot(props, ship.name, draft.text, target),
    [view, ship, target, draft?.text],
  );
  if (!advice || !draft || !ship) return undefined;
  const writer = plotWriter(draft, advice, ship.name, view.window === 'break');
  const pending = pendingOrders.get(ship.name);
  const pathEnd = advice.path[advice.plotted - 1]
    ?? { ...hexNumbered(ship.hex), facing: angleOf(ship.facing) / 60 };
  const tapProps = { pathEnd, offers: advice.offers, onTake: writer.setCourse, lookAt };
  const orders: Orders = {
    weapons: pending?.template.link === 'at' ? pending.weapons : undefined,
    layer: (
      <>
        <CourseLayer {...{ view, scene, ship, advice }} onTake={writer.setCourse} />
        <PathTapTarget {...tapProps} />
      </>
    ),
    topLayer: <PathEndTapTarget {...tapProps} />,
    controls: (
      <PlotPanel
        position={props}
        ship={ship}
        advice={advice}
        pathEnd={pathEnd}
        writer={writer}
        pending={pending}
        onTarget={onTarget}
        onPending={(next) => setPendingOrders(new Map(pendingOrders).set(ship.name, next))}
      />
    ),
  };
  return orders;
}

interface ArcsProps {
  position: PlayProps<View>;
  ship: Ship;
  weapons?: string[];
}

function ShipArcs({ position, ship, weapons }: ArcsProps) {
  const arcs = useMemo(() => askArcs(position, ship.name), [ship]);
  const intact = ship.weapons.filter(({ destroyed }) => !destroyed).map(({ id }) => id);
  return (
    <g class={sideOf(position.view.seats, ship.seat).className}>
      <FiringArcs
        at={centreOfShip(ship)}
        angle={angleOf(ship.facing)}
        arcs={arcs}
        weapons={weapons ?? intact}
      />
    </g>
  );
}

export function usePlay(props: PlayProps<View>): Play {
  const { view, draft, lookAt } = props;
  const afloat = view.ships.filter(isInPlay);
  const fleet = afloat.filter(({ seat }) => seat === view.seat);
  const named = (name?: string) => afloat.find((each) => each.name === name);
  const teamOf = (seat: string | null) => view.seats.find(({ name }) => name === seat)?.team;
  const [selected, setSelected] = useState<string>();
  const [inspected, setInspected] = useState<string>();
  const [target, setTarget] = useState<string>();
  const ship = fleet.find(({ name }) => name === selected) ?? fleet[0];
  const next = ship && fleet[fleet.indexOf(ship) + 1];
  const panel = useRef<HTMLDivElement>(null);
  const other = named(inspected);
  const scene = useMemo(() => sceneWithTrails(view), [view]);
  const energy = useEnergyOrders(props, ship);
  const aim = { target: named(target)?.name, onTarget: setTarget };
  const orders = usePlotOrders(props, scene, aim, ship) ?? energy;

  const pick = (name: string) => {
    const seat = named(name)?.seat ?? null;
    const isNewlySelected = seat === view.seat && name !== ship?.name;
    if (seat === view.seat) setSelected(name);
    else if (teamOf(seat) !== teamOf(view.seat)) setTarget(name);
    setInspected(isNewlySelected || name === inspected ? undefined : name);
  };
  const select = (taken: Ship) => {
    setSelected(taken.name);
    setInspected(undefined);
    lookAt(centreOfShip(taken));
    panel.current?.scrollIntoView({ block: 'start' });
  };
  const rangeTo = ({ hex }: Ship) =>
    ship && `range ${askRange(props, hexNumbered(ship.hex), hexNumbered(hex))}`;
  const arcsOf = orders?.weapons ? ship : other;

  return {
    hint: draft && HINTS[view.window ?? ''],
    onTap: () => setInspected(undefined),
    layer: (
      <>
        <HexGrid view={view} />
        {arcsOf && <ShipArcs position={props} ship={arcsOf} weapons={orders?.weapons} />}
        {orders?.layer}
        <Counters
          view={view}
          scene={scene}
          chosen={ship?.name}
          shieldsOf={(other ?? (orders?.layer ? undefined : ship))?.name}
          onPick={pick}
        />
        {orders?.topLayer}
      </>
    ),
    controls: (
      <div class="sf-controls" ref={panel}>
        {ship && (
          <ShipPicker fleet={fleet} selected={ship} lines={draft?.lines} onPick={select} />
        )}
        {ship && <ShipSummary view={view} ship={ship} />}
        {other && other !== ship && <ShipSummary view={view} ship={other} note={rangeTo(other)} />}
        {!ship && afloat.map((each) => each !== other && <ShipSummary view={view} ship={each} />)}
        {orders?.controls}
        {draft && next && (
          <p><Chip onClick={() => select(next)}>Next ship: {next.name}</Chip></p>
        )}
        {view.nebula && <p class="faint">The whole map lies in a nebula, which gives ECM.</p>}
        {draft && <Breaks view={view} draft={draft} />}
      </div>
    ),
  };
}
