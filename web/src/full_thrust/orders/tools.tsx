// Picks the tool for the selected unit, by its kind and by the window.
import { useMemo, useState } from 'preact/hooks';
import type { Answers, Unit } from '../advice';
import { Arcs } from '../map/forecast';
import type { Scene } from '../map/scene';
import type { Ship } from '../view';
import { Defences } from './defences';
import type { DraftEditor } from './draft_editor';
import { aimAllAt, Guns } from './guns';
import { plotTool } from './plot_tools';
import { type Slot, Slots } from './slot';
import {
  aiming, slotsStartingWith, type Tool, type ToolContext, toolContextOf,
} from './tool_context';

/** Makes a handler for a tap on a piece, which takes the first offer that can target that piece. */
function naming(...slots: Slot[]) {
  return (name: string) => slots.some(({ offers, take }) => {
    const offer = offers.find(({ list }) => list?.choices.includes(name));
    if (offer) take(offer, { list: [name] });
    return offer;
  });
}

function fireTool(context: ToolContext, ship: Ship): Tool {
  const { editor } = context;
  return {
    controls: (
      <>
        <Guns editor={editor} ship={ship} />
        <Slots
          heading="Repairs, if not left to the crew"
          slots={slotsStartingWith(context, 'repair', 'abandon')}
        />
      </>
    ),
    layer: <Arcs adviser={editor} ship={ship} />,
    hint: editor.orderIn(ship.name, 'fire')
      ? 'Highlighted guns will fire. Tap Ready.'
      : 'Tap an enemy to aim your guns at it.',
    onPick: (name) => aimAllAt({ editor, ship }, name),
  };
}

function defendTool({ editor, scene }: ToolContext, ship: Ship): Tool {
  return {
    controls: <Defences editor={editor} scene={scene} ship={ship} />,
    hint: 'Highlighted mounts will shoot at it. Tap any to change that, or tap Ready.',
  };
}

function groupTool(context: ToolContext): Tool {
  const flight = context.slot('flight');
  const later = [context.slot('attack'), context.slot('defend')];
  const plotting = context.scene.window === 'plot';
  return {
    ...aiming(flight),
    isAiming: false,
    controls: (
      <>
        <Slots slots={plotting ? [flight] : [...later, flight]} />
        {context.scene.window === 'allocate' && !context.slot('attack').order && (
          <p class="faint">Unless told, it follows its mission or takes the nearest in reach.</p>
        )}
        {plotting && <details><summary>Early orders</summary><Slots slots={later} /></details>}
      </>
    ),
    hint: plotting
      ? 'Tap a point to fly to, or an enemy to go after.'
      : 'Choose what the group takes on.',
    onPick: (name) => context.editor.units.every((unit) => unit.name !== name)
      && (plotting ? naming(flight) : naming(...later))(name),
  };
}

function counterTool(context: ToolContext): Tool {
  const attack = context.slot('attack');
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

export function useTool(editor: DraftEditor, scene: Scene, unit?: Unit): Tool | undefined {
  const [chosen, setChosen] = useState({ unit: '', tool: '' });
  const { offers } = useMemo(
    (): Answers['offers'] =>
      unit ? editor.advise({ ask: 'offers', unit: unit.name }, editor.text) : { offers: [] },
    [editor.view, editor.text, unit?.name],
  );
  if (!unit) return undefined;
  const context = toolContextOf(editor, scene, unit.name, offers);
  const ship = scene.ships.find(({ name }) => name === unit.name);
  if (!ship) return unit.kind === 'group' ? groupTool(context) : counterTool(context);
  if (scene.window === 'fire') return fireTool(context, ship);
  if (scene.window === 'defend') return defendTool(context, ship);
  return plotTool(
    context,
    ship,
    chosen.unit === unit.name ? chosen.tool : undefined,
    (tool) => setChosen({ unit: unit.name, tool }),
  );
}
