// The tool for the unit in hand, which depends on its kind and on the window.
import { useMemo, useState } from 'preact/hooks';
import type { Answers, Unit } from '../advice';
import { Arcs } from '../map/forecast';
import type { Scene } from '../map/scene';
import type { Ship } from '../view';
import { aiming, type Bench, benchOf, startingWith, type Tool } from './tool_context';
import { Defences } from './defences';
import type { Desk } from './draft_editor';
import { aimAllAt, Guns } from './guns';
import { plotTool } from './plot_tools';
import { type Slot, Slots } from './slot';

/** A tap on a piece names it, where an offer of the slot could. */
function naming(...slots: Slot[]) {
  return (name: string) => slots.some(({ offers, take }) => {
    const offer = offers.find(({ list }) => list?.choices.includes(name));
    if (offer) take(offer, { list: [name] });
    return offer;
  });
}

function fireTool(bench: Bench, ship: Ship): Tool {
  const { desk } = bench;
  return {
    controls: (
      <>
        <Guns desk={desk} ship={ship} />
        <Slots
          heading="Repairs, if not left to the crew"
          slots={startingWith(bench, 'repair', 'abandon')}
        />
      </>
    ),
    layer: <Arcs asker={desk} ship={ship} />,
    hint: desk.orderIn(ship.name, 'fire')
      ? 'Highlighted guns will fire. Tap Ready.'
      : 'Tap an enemy to aim your guns at it.',
    onPick: (name) => aimAllAt({ desk, ship }, name),
  };
}

function defendTool({ desk, scene }: Bench, ship: Ship): Tool {
  return {
    controls: <Defences desk={desk} scene={scene} ship={ship} />,
    hint: 'Highlighted mounts will shoot at it. Tap any to change that, or tap Ready.',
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
  const bench = benchOf(desk, scene, unit.name, offers);
  const ship = scene.ships.find(({ name }) => name === unit.name);
  if (!ship) return unit.kind === 'group' ? groupTool(bench) : counterTool(bench);
  if (scene.window === 'fire') return fireTool(bench, ship);
  if (scene.window === 'defend') return defendTool(bench, ship);
  return plotTool(
    bench,
    ship,
    chosen.unit === unit.name ? chosen.tool : undefined,
    (tool) => setChosen({ unit: unit.name, tool }),
  );
}
