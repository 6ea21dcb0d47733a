// The hexes behind the stars.
import { useContext, useMemo } from 'preact/hooks';
import { hexNumbered, hexPath, hexRectangle } from '../../map/hexes';
import { Scale } from '../../map/pieces';
import { numbersTo } from '../../ui/lists';
import type { System } from '../view';

const MARGIN = 2;
const FEWEST_PIXELS = 9;

function outlines(systems: System[]): string {
  const hexes = systems.map(({ at }) => hexNumbered(at));
  const grid = hexRectangle((axis) => {
    const numbers = hexes.map((hex) => hex[axis]);
    return numbersTo(Math.max(...numbers) + MARGIN, Math.min(...numbers) - MARGIN);
  });
  return grid.map(hexPath).join('');
}

export function Grid({ systems }: { systems: System[] }) {
  // Systems never move.
  const path = useMemo(() => outlines(systems), []);
  return useContext(Scale) >= FEWEST_PIXELS ? <path class="war-grid" d={path} /> : null;
}
