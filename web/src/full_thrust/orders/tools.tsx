// What the unit in hand may be told, and where a tap on the chart goes.
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Chip } from '../../ui/controls';
import type { Answers, Unit } from '../advice';
import { Arcs, Prospects } from '../map/forecast';
import type { Scene } from '../map/scene';
import { ZoneShape } from '../map/shapes';
import type { Place, Ship } from '../view';
import { Defences } from './defences';
import type { Desk } from './desk';
import { aimAllAt, Guns } from './guns';
import { Helm, MoveFan, steerToward } from './helm';
import { type Slot, slotOf, Slots } from './slot';

export interface Tool {
  controls: ComponentChildren;
  /** Drawn under the pieces. */
  layer?: ComponentChildren;
  hint: string;
  onTap?: (place: Place) => void;
  /** Whether taps on pieces are taps on the chart too. */
  isAiming?: boolean;
  /** For a tap on another piece. True if the tool made use of it. */
  onPick?: (name: string) => boolean;
}

interface Bench {
  desk: Desk;
  scene: Scene;
  /** Those in which the unit has an offer or an order. */
  slotNames: string[];
  slot: (name: string) => Slot;
}

const startingWith = ({ slotNames, slot }: Bench, ...starts: string[]) =>
  slotNames.filter((name) => starts.some((start) => name.startsWith(start))).map(slot);

function aiming({ aimed, take }: Slot): Partial<Tool> {
  if (!aimed?.zone) return {};
  return {
    layer: (
      <>
        {aimed.source && <ZoneShape class="ft-zone ft-source" zone={aimed.source} />}
        <ZoneShape class="ft-zone" zone={aimed.zone} />
      </>
    ),
    onTap: (point) => take(aimed, { point }),
    isAiming: true,
  };
}

/** A tap on a piece names it, where an offer of the slot could. */
function naming(...slots: Slot[]) {
  return (name: string) => slots.some(({ offers, take }) => {
    const offer = offers.find(({ list }) => list?.choices.includes(name));
    if (offer) take(offer, { list: [name] });
    return offer;
  });
}

function helmTool({ desk }: Bench, ship: Ship): Tool {
  return {
    controls: <Helm desk={desk} ship={ship} />,
    layer: <><Prospects asker={desk} ship={ship} /><MoveFan desk={desk} ship={ship} /></>,
    hint: 'Tap a dot to move there.',
    onTap: (place) => steerToward({ desk, ship }, place),
  };
}

function mountTool(bench: Bench, ship: Ship, id: string): Tool {
  const slot = bench.slot(`use ${id}`);
  // A stray tap should not undo a use that has no point, such as landing troops.
  const aimed = slot.order && !slot.taken?.point ? {} : aiming(slot);
  return {
    ...aimed,
    controls: (
      <>
        <Slots slots={[slot]} />
        {aimed.isAiming && !slot.order && <p class="faint">Tap inside the marked reach.</p>}
        {slot.order?.hidden && <p class="faint">Others see only a face-down counter.</p>}
        <Slots slots={[bench.slot(`aim ${id}`)]} />
      </>
    ),
    layer: <>{aimed.layer}<Prospects asker={bench.desk} ship={ship} /></>,
    hint: aimed.isAiming
      ? 'Tap where the enemy will be. Its dots are all that it can reach.'
      : `Choose what ${id} does.`,
  };
}

function rareTool(bench: Bench): Tool {
  return {
    controls: (
      <>
        <Slots slots={startingWith(bench, 'board', 'ram', 'sweep', 'ftl', 'surrender')} />
        <Slots heading="Early: fire" slots={startingWith(bench, 'fire', 'repair', 'abandon')} />
        <Slots heading="Early: defend" slots={startingWith(bench, 'defend')} />
        <p class="faint">Early orders count only if you do not answer that window.</p>
      </>
    ),
    hint: 'These orders are seldom needed.',
  };
}

const VERBS: Record<string, string> = { transmitter: 'Transmit', minelayer: 'Lay' };

function plotTool(bench: Bench, ship: Ship, chosen: string, choose: (tool: string) => void): Tool {
  const mounts = ship.systems.filter(({ id }) => bench.slotNames.includes(`use ${id}`));
  const mount = mounts.find(({ id }) => `use ${id}` === chosen);
  const current = mount || chosen === 'more' ? chosen : 'move';
  const tool = mount
    ? mountTool(bench, ship, mount.id)
    : current === 'more' ? rareTool(bench) : helmTool(bench, ship);
  const tab = (name: string, label: string) => (
    <Chip
      key={name}
      class={bench.desk.orderIn(ship.name, name) ? 'ft-given' : ''}
      pressed={name === current}
      onClick={() => choose(name)}
    >
      {label}
    </Chip>
  );
  return {
    ...tool,
    controls: (
      <>
        <div class="ft-tabs" role="group" aria-label="Kind of order">
          {tab('move', 'Move')}
          {mounts.map(({ id, type }) => tab(`use ${id}`, `${VERBS[type] ?? 'Launch'} ${id}`))}
          {tab('more', 'More')}
        </div>
        {tool.controls}
      </>
    ),
  };
}

function fireTool(bench: Bench, ship: Ship): Tool {
  const { desk } = bench;
  return {
    controls: (
      <>
        <Guns desk={desk} ship={ship} />
        <Slots heading="Repairs, if not left to the crew" slots={startingWith(bench, 'repair', 'abandon')} />
      </>
    ),
    layer: <Arcs asker={desk} ship={ship} />,
    hint: 'Tap an enemy to fire all that bears.',
    onPick: (name) => aimAllAt({ desk, ship }, name),
  };
}

function defendTool({ desk, scene }: Bench, ship: Ship): Tool {
  return {
    controls: <Defences desk={desk} scene={scene} ship={ship} />,
    hint: 'Defend first; then counters are turned.',
  };
}

function groupTool(bench: Bench): Tool {
  const flight = bench.slot('flight');
  const later = [bench.slot('attack'), bench.slot('defend')];
  const plotting = bench.scene.window === 'plot';
  return {
    ...aiming(flight),
    isAiming: false,
    controls: (
      <>
        <Slots slots={plotting ? [flight] : [...later, flight]} />
        {bench.scene.window === 'allocate' && !bench.slot('attack').order && (
          <p class="faint">Unless told, it follows its mission or takes the nearest in reach.</p>
        )}
        {plotting && <details><summary>Early orders</summary><Slots slots={later} /></details>}
      </>
    ),
    hint: plotting
      ? 'Tap a point to fly to, or an enemy to go after.'
      : 'Choose what the group takes on.',
    onPick: (name) => bench.desk.units.every((unit) => unit.name !== name)
      && (plotting ? naming(flight) : naming(...later))(name),
  };
}

function counterTool(bench: Bench): Tool {
  const attack = bench.slot('attack');
  return {
    controls: (
      <>
        <Slots slots={[attack]} />
        {!attack.order && <p class="faint">Unless told, it attacks the nearest enemy in reach.</p>}
      </>
    ),
    hint: 'Tap the ship that the counter attacks. Its load stays hidden.',
    onPick: naming(attack),
  };
}

export function useTool(desk: Desk, scene: Scene, unit: Unit | undefined): Tool | undefined {
  const [chosen, setChosen] = useState({ unit: '', tool: '' });
  const { offers } = useMemo(
    (): Answers['offers'] =>
      unit ? desk.advise({ ask: 'offers', unit: unit.name }, desk.text) : { offers: [] },
    [desk.view, desk.text, unit?.name],
  );
  if (!unit) return undefined;
  const given = desk.orders.filter((order) => order.unit === unit.name);
  const bench: Bench = {
    desk,
    scene,
    slotNames: [...new Set([...offers, ...given].map(({ slot }) => slot))],
    slot: (name) => slotOf(desk, unit.name, name, offers),
  };
  const ship = scene.ships.find(({ name }) => name === unit.name);
  if (!ship) return unit.kind === 'group' ? groupTool(bench) : counterTool(bench);
  if (scene.window === 'fire') return fireTool(bench, ship);
  if (scene.window === 'defend') return defendTool(bench, ship);
  return plotTool(
    bench,
    ship,
    chosen.unit === unit.name ? chosen.tool : 'move',
    (tool) => setChosen({ unit: unit.name, tool }),
  );
}
