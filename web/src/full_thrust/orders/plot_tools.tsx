// What a ship may be told in the plot, a tab for each kind of order.
import { Chip } from '../../ui/controls';
import { Prospects } from '../map/forecast';
import type { Ship, System } from '../view';
import { aiming, type Bench, startingWith, type Tool } from './tool_context';
import { EARLY, EarlyOrders } from './early';
import { Helm, MoveFan, steerToward } from './helm';
import { type Slot, Slots } from './slot';

function helmTool({ desk }: Bench, ship: Ship): Tool {
  return {
    controls: <Helm desk={desk} ship={ship} />,
    layer: <><Prospects asker={desk} ship={ship} /><MoveFan desk={desk} ship={ship} /></>,
    hint: desk.orderIn(ship.name, 'move')
      ? 'The outline is where it will end. Try its other tabs, or tap Ready.'
      : 'Tap one of its dots to move there. P turns it left (port), and S right.',
    onTap: (place) => steerToward({ desk, ship }, place),
  };
}

const LOADS: Record<string, string> = {
  salvo: 'Missiles attack one enemy in the ring.',
  plasma: 'Plasma hits all in the ring, you too.',
  boarders: 'Boarders try to take one enemy in the ring.',
};

function mountHint(slot: Slot, isAiming: boolean | undefined, id: string): string {
  if (!isAiming) return `Choose what ${id} does.`;
  return slot.order
    ? `${LOADS[slot.order.load ?? ''] ?? ''} Tap again to move it, or tap Ready.`.trim()
    : 'Tap where the enemy will be. Its dots are all that it can reach.';
}

function mountTool(bench: Bench, ship: Ship, id: string): Tool {
  const slot = bench.slot(`use ${id}`);
  // A stray tap should not undo a use that has no point, such as landing troops.
  const aimed = slot.order && !slot.taken?.point ? {} : aiming(slot);
  return {
    ...aimed,
    controls: (
      <>
        <Slots slots={[slot]} menu="Other uses" />
        {slot.offers.length === 0 && (
          <p class="faint">It has nothing to move, or no fire control free, as the orders stand.</p>
        )}
        {aimed.isAiming && !slot.order && <p class="faint">Tap inside the marked reach.</p>}
        {slot.order?.hidden && <p class="faint">Others see only a face-down counter.</p>}
        <Slots slots={[bench.slot(`aim ${id}`)]} />
      </>
    ),
    layer: <>{aimed.layer}<Prospects asker={bench.desk} ship={ship} /></>,
    hint: mountHint(slot, aimed.isAiming, id),
  };
}

const RARE = ['board', 'ram', 'sweep', 'ftl', 'surrender'];

function rareTool(slots: Slot[]): Tool {
  return { controls: <Slots slots={slots} />, hint: 'These orders are seldom needed.' };
}

function earlyTool(bench: Bench, ship: Ship): Tool {
  return {
    controls: <EarlyOrders bench={bench} ship={ship} />,
    hint: 'You can skip these: you will be asked in time.',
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
  const rare = startingWith(bench, ...RARE);
  return [
    { name: 'Move', slots: [bench.slot('move')], tool: () => helmTool(bench, ship) },
    ...usable.filter((system) => !isBay(system)).map((mount) => ({
      name: `${VERBS[mount.type] ?? 'Launch'} ${mount.id}`,
      slots: [slotFor(mount)],
      tool: () => mountTool(bench, ship, mount.id),
    })),
    ...bays.length > 0 ? [{ name: 'Fighters', slots: bays, tool: () => baysTool(bays) }] : [],
    { name: 'Early', slots: startingWith(bench, ...EARLY), tool: () => earlyTool(bench, ship) },
    { name: 'More', slots: rare, tool: () => rareTool(rare) },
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
