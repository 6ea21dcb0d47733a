// A tool is one way of giving the unit in hand its orders. The bench is what each works from.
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
  /** Whether taps on pieces are taps on the chart too. */
  isAiming?: boolean;
  /** For a tap on another piece. True if the tool made use of it. */
  onPick?: (name: string) => boolean;
}

export interface ToolContext {
  editor: DraftEditor;
  scene: Scene;
  /** Those in which the unit has an offer or an order. */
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

/** Shows how far a slot reaches, and makes a tap on the chart its point. */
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
