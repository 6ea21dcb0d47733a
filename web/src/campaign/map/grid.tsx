// The hexes behind the stars.
import { useContext, useMemo } from 'preact/hooks';
import { centreOf, cornersOf, type Hex, hexNumbered } from '../../map/hexes';
import { Scale } from '../../map/pieces';
import type { System } from '../view';

const MARGIN = 2;
const FEWEST_PIXELS = 9;

function outlines(systems: System[]): string {
  const hexes = systems.map(({ at }) => hexNumbered(at));
  const run = (way: keyof Hex) => {
    const numbers = hexes.map((hex) => hex[way]);
    const first = Math.min(...numbers) - MARGIN;
    return Array.from({ length: Math.max(...numbers) + MARGIN + 1 - first }, (_, n) => first + n);
  };
  const outline = (hex: Hex) =>
    `M${cornersOf(centreOf(hex)).map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(' ')}Z`;
  const rows = run('row');
  return run('column').flatMap((column) => rows.map((row) => outline({ column, row }))).join('');
}

export function Grid({ systems }: { systems: System[] }) {
  // Systems never move.
  const path = useMemo(() => outlines(systems), []);
  return useContext(Scale) >= FEWEST_PIXELS ? <path class="war-grid" d={path} /> : null;
}
