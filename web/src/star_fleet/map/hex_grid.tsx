// The map's background: hexes, their numbers, and terrain.
import { useContext, useMemo } from 'preact/hooks';
import { pointList } from '../../map/geometry';
import {
  centreOf, type Hex, hexNumbered, hexPath, hexRectangle, numberOf, toward,
} from '../../map/hexes';
import { Scale } from '../../map/pieces';
import { numbersTo } from '../../ui/lists';
import type { View } from '../view';

const SHEET = { column: 42, row: 30 };
const FLOATING_MARGIN = 8;
const LARGEST_FLOATING = 90;
const PIXELS_FOR_NUMBERS = 34;
// Browsers set type badly at a fraction of a unit, so numbers are drawn large and scaled down.
const TYPE_SCALE = 100;

// A floating map has no edge, so it is drawn a little beyond the ships.
function hexesOf({ map, ships }: View): Hex[] {
  return hexRectangle((axis) => {
    if (map === 'fixed') return numbersTo(SHEET[axis]);
    const farthest = Math.max(SHEET[axis], ...ships.map(({ hex }) => hexNumbered(hex)[axis]));
    return numbersTo(Math.min(farthest, LARGEST_FLOATING) + FLOATING_MARGIN, 1 - FLOATING_MARGIN);
  });
}

function Numbers({ hexes, drift }: { hexes: Hex[]; drift: Hex }) {
  return (
    <g class="sf-numbers" transform={`scale(${1 / TYPE_SCALE})`}>
      {hexes.map((hex) => {
        const { x, y } = centreOf(hex);
        const number = numberOf({ column: hex.column - drift.column, row: hex.row - drift.row });
        return number && <text x={x * TYPE_SCALE} y={(y - 0.27) * TYPE_SCALE}>{number}</text>;
      })}
    </g>
  );
}

// Each hex has its own scatter of rocks, and always the same one.
function Asteroids({ hex }: { hex: Hex }) {
  const spin = hex.column * 47 + hex.row * 83;
  return (
    <g class="sf-asteroids">
      <path d={hexPath(hex)} />
      {[0.15, 0.1, 0.07].map((size, rock) => {
        const centre = toward(centreOf(hex), spin + rock * 125, 0.2);
        const corners = [0, 80, 130, 215, 290].map((angle) => toward(centre, spin + angle, size));
        return <polygon points={pointList(corners)} />;
      })}
    </g>
  );
}

/** In a replay, `drift` is how far the map has yet to float, which changes only its numbers. */
export function HexGrid({ view, drift = { column: 0, row: 0 } }: { view: View; drift?: Hex }) {
  const scale = useContext(Scale);
  const isNumbered = scale >= PIXELS_FOR_NUMBERS;
  const sheet = useMemo(() => {
    const hexes = hexesOf(view);
    return (
      <>
        <path class={`sf-grid ${view.nebula ? 'nebula' : ''}`} d={hexes.map(hexPath).join('')} />
        {view.asteroids.map((number) => <Asteroids hex={hexNumbered(number)} />)}
        {isNumbered && <Numbers hexes={hexes} drift={drift} />}
      </>
    );
  }, [view, isNumbered, drift.column, drift.row]);
  return <g aria-hidden="true" font-size={scale < 55 ? 22 : scale < 90 ? 16 : 12}>{sheet}</g>;
}
