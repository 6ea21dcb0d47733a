// A tool is one way of giving orders to the selected unit, such as steering it or aiming its guns.
// This is what every tool is given, and what it returns.
import type { ComponentChildren } from 'preact';
import type { Offer } from '../advice';
import type { Scene } from '../map/scene';
import { ZoneShape } from '../map/shapes';
import type { Place } from '../view';
import type { DraftEditor } from './draft_editor';
import { type Slot, slotOf } from './slot';

export interface Tool {
  controls: ComponentChildren;
  /** Drawn under the pieces. */
  layer?: ComponentChildren;
  hint: string;
  onTap?: (place: Place) => void;
  /** True if a tap on a piece should count as a tap on the map beneath it. */
  isAiming?: boolean;
  /** Handles a tap on another piece. Returns true if the tool made use of it. */
  onPick?: (name: string) => boolean;
}

export interface ToolContext {
  editor: DraftEditor;
  scene: Scene;
  /** The names of the slots in which the unit has an offer or an order. */
  slotNames: string[];
  slot: (name: string) => Slot;
}

export function toolContextOf(
  editor: DraftEditor,
  scene: Scene,
  unit: string,
  offers: Offer[],
): ToolContext {
  const given = editor.orders.filter((order) => order.unit === unit);
  return {
    editor,
    scene,
    slotNames: [...new Set([...offers, ...given].map(({ slot }) => slot))],
    slot: (name) => slotOf(editor, unit, name, offers),
  };
}

export const slotsStartingWith = ({ slotNames, slot }: ToolContext, ...starts: string[]) =>
  slotNames.filter((name) => starts.some((start) => name.startsWith(start))).map(slot);

/** The parts of a tool that show how far a slot's offer reaches, and aim it at a tap on the map. */
export function aiming({ aimed, take }: Slot): Partial<Tool> {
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
