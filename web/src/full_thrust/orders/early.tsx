// A ship's orders for the later windows of the turn, given in its plot.
import { useAdvice } from '../advice';
import type { Ship } from '../view';
import { Slots } from './slot';
import { slotsStartingWith, type ToolContext, toolContextOf } from './tool_context';

const KINDS = [
  { heading: 'Fire', menu: 'Gun by gun', starts: ['fire', 'needle'] },
  { heading: 'Defend', menu: 'Against a threat', starts: ['defend'] },
  { heading: 'Repair', menu: 'If it is damaged', starts: ['repair', 'abandon'] },
];

export const EARLY = KINDS.flatMap(({ starts }) => starts);

export function EarlyOrders({ context: { editor, scene }, ship }: {
  context: ToolContext;
  ship: Ship;
}) {
  const { offers } = useAdvice(editor, 'early', ship.name);
  const context = toolContextOf(editor, scene, ship.name, offers);
  return (
    <>
      <p class="faint">These count only if you do not answer that window, as when it is on auto.</p>
      {KINDS.map(({ starts, ...words }) => (
        <Slots key={words.heading} {...words} slots={slotsStartingWith(context, ...starts)} />
      ))}
    </>
  );
}
