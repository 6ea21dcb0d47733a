// A ship's tools in the plot window, with a tab for each kind of order.
import { Chip } from '../../ui/controls';
import { PossibleMoves } from '../map/forecast';
import { SYSTEMS } from '../systems';
import type { Ship, System } from '../view';
import { EARLY, EarlyOrders } from './early';
import { Helm, MoveFan, steerToward } from './helm';
import { type Slot, Slots } from './slot';
import { aiming, slotsStartingWith, type Tool, type ToolContext } from './tool_context';

function helmTool({ editor }: ToolContext, ship: Ship): Tool {
  return {
    controls: <Helm editor={editor} ship={ship} />,
    layer: (
      <>
        <PossibleMoves adviser={editor} ship={ship} />
        <MoveFan editor={editor} ship={ship} />
      </>
    ),
    hint: editor.orderIn(ship.name, 'move')
      ? 'The outline is where it will end. Try its other tabs, or tap Ready.'
      : 'Tap one of its dots to move there. P turns it left (port), and S right.',
    onTap: (place) => steerToward({ editor, ship }, place),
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

function mountTool(context: ToolContext, ship: Ship, id: string): Tool {
  const slot = context.slot(`use ${id}`);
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
        <Slots slots={[context.slot(`aim ${id}`)]} />
      </>
    ),
    layer: <>{aimed.layer}<PossibleMoves adviser={context.editor} ship={ship} /></>,
    hint: mountHint(slot, aimed.isAiming, id),
  };
}

const RARE = ['board', 'ram', 'sweep', 'ftl', 'surrender'];

function rareTool(slots: Slot[]): Tool {
  return { controls: <Slots slots={slots} />, hint: 'These orders are seldom needed.' };
}

function earlyTool(context: ToolContext, ship: Ship): Tool {
  return {
    controls: <EarlyOrders context={context} ship={ship} />,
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

function tabsOf(context: ToolContext, ship: Ship): [Tab, ...Tab[]] {
  const slotFor = ({ id }: System) => context.slot(`use ${id}`);
  const isBay = ({ type }: System) => SYSTEMS[type].tab === 'Fighters';
  const usable = ship.systems.filter(({ id, type, status }) =>
    context.slotNames.includes(`use ${id}`) || (SYSTEMS[type].keepsTab && status === 'working'));
  const bays = usable.filter(isBay).map(slotFor);
  const early = slotsStartingWith(context, ...EARLY);
  const rare = slotsStartingWith(context, ...RARE);
  return [
    { name: 'Move', slots: [context.slot('move')], tool: () => helmTool(context, ship) },
    ...usable.filter((system) => !isBay(system)).map((mount) => ({
      name: `${SYSTEMS[mount.type].tab} ${mount.id}`,
      slots: [slotFor(mount)],
      tool: () => mountTool(context, ship, mount.id),
    })),
    ...bays.length > 0 ? [{ name: 'Fighters', slots: bays, tool: () => baysTool(bays) }] : [],
    { name: 'Early', slots: early, tool: () => earlyTool(context, ship) },
    { name: 'More', slots: rare, tool: () => rareTool(rare) },
  ];
}

export function plotTool(
  context: ToolContext,
  ship: Ship,
  chosen: string | undefined,
  choose: (tab: string) => void,
): Tool {
  const tabs = tabsOf(context, ship);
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
