// A ship's orders for the later windows of the turn, given in its plot.
import { useAdvice } from '../advice';
import type { Ship } from '../view';
import { type Bench, benchOf, startingWith } from './tool_context';
import { Slots } from './slot';

const KINDS = [
  { heading: 'Fire', menu: 'Gun by gun', starts: ['fire', 'needle'] },
  { heading: 'Defend', menu: 'Against a threat', starts: ['defend'] },
  { heading: 'Repair', menu: 'If it is damaged', starts: ['repair', 'abandon'] },
];

export const EARLY = KINDS.flatMap(({ starts }) => starts);

export function EarlyOrders({ bench: { desk, scene }, ship }: { bench: Bench; ship: Ship }) {
  const bench = benchOf(desk, scene, ship.name, useAdvice(desk, 'early', ship.name).offers);
  return (
    <>
      <p class="faint">These count only if you do not answer that window, as when it is on auto.</p>
      {KINDS.map(({ starts, ...words }) => (
        <Slots key={words.heading} {...words} slots={startingWith(bench, ...starts)} />
      ))}
    </>
  );
}
