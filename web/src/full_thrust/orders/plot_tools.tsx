// What a ship may be told in the plot, a tab for each kind of order.
import { Chip } from '../../ui/controls';
import { Prospects } from '../map/forecast';
import type { Ship, System } from '../view';
import { aiming, type Bench, startingWith, type Tool } from './bench';
import { Helm, MoveFan, steerToward } from './helm';
import { type Slot, Slots } from './slot';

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
        {slot.offers.length === 0 && (
          <p class="faint">It has nothing to move, or no fire control free, as the orders stand.</p>
        )}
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

const RARE = ['board', 'ram', 'sweep', 'ftl', 'surrender'];
const EARLY = ['fire', 'repair', 'abandon', 'defend'];

function rareTool(bench: Bench): Tool {
  return {
    controls: (
      <>
        <Slots slots={startingWith(bench, ...RARE)} />
        <Slots heading="Early: fire" slots={startingWith(bench, 'fire', 'repair', 'abandon')} />
        <Slots heading="Early: defend" slots={startingWith(bench, 'defend')} />
        <p class="faint">Early orders count only if you do not answer that window.</p>
      </>
    ),
    hint: 'These orders are seldom needed.',
  };
}

function baysTool(slots: Slot[]): Tool {
  return {
    controls: (
      <>
        <Slots slots={slots} />
        <p class="faint">A ship that launches holds its course. Give each group its own orders.</p>
      </>
    ),
    hint: 'Choose the bays to launch.',
  };
}

interface Tab {
  name: string;
  slots: Slot[];
  tool: () => Tool;
}

const VERBS: Record<string, string> = { transmitter: 'Transmit', minelayer: 'Lay' };

function tabsOf(bench: Bench, ship: Ship): [Tab, ...Tab[]] {
  const slotFor = ({ id }: System) => bench.slot(`use ${id}`);
  const isBay = ({ type }: System) => type === 'fighter-bay';
  // A transmitter is always shown, since a SMITE has no use until fighters are out.
  const usable = ship.systems.filter(({ id, type, status }) =>
    bench.slotNames.includes(`use ${id}`) || (type === 'transmitter' && status === 'working'));
  const bays = usable.filter(isBay).map(slotFor);
  return [
    { name: 'Move', slots: [bench.slot('move')], tool: () => helmTool(bench, ship) },
    ...usable.filter((system) => !isBay(system)).map((mount) => ({
      name: `${VERBS[mount.type] ?? 'Launch'} ${mount.id}`,
      slots: [slotFor(mount)],
      tool: () => mountTool(bench, ship, mount.id),
    })),
    ...bays.length > 0 ? [{ name: 'Fighters', slots: bays, tool: () => baysTool(bays) }] : [],
    { name: 'More', slots: startingWith(bench, ...RARE, ...EARLY), tool: () => rareTool(bench) },
  ];
}

export function plotTool(
  bench: Bench,
  ship: Ship,
  chosen: string | undefined,
  choose: (tab: string) => void,
): Tool {
  const tabs = tabsOf(bench, ship);
  const current = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  const tool = current.tool();
  return {
    ...tool,
    controls: (
      <>
        <div class="ft-tabs" role="group" aria-label="Kind of order">
          {tabs.map(({ name, slots }) => (
            <Chip
              key={name}
              class={slots.some(({ order }) => order) ? 'ft-given' : ''}
              pressed={name === current.name}
              onClick={() => choose(name)}
            >
              {name}
            </Chip>
          ))}
        </div>
        {tool.controls}
      </>
    ),
  };
}
