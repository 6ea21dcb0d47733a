// The parts of the map that never move: the grid, the table's edge and the planets.
import { Pin } from '../../map/pieces';
import type { View } from '../view';
import { onMap, toward } from './coordinates';
import { Ring } from './shapes';

// A grid square's side, in mu, which is one band of a beam's range.
const SQUARE = 12;
const SQUARES_OUT = 30;
const GRID = Array.from({ length: 2 * SQUARES_OUT + 1 }, (_, index) => {
  const [at, edge] = [(index - SQUARES_OUT) * SQUARE, SQUARES_OUT * SQUARE];
  return `M${at} ${-edge}V${edge}M${-edge} ${at}H${edge}`;
}).join('');

export function Background({ view }: { view: View }) {
  const [width = 0, height = 0] = view.table ?? [];
  return (
    <g class="ft-forecast">
      <path class="ft-grid" d={GRID} />
      {view.table && (
        <rect class="ft-edge" x={-width / 2} y={-height / 2} width={width} height={height} />
      )}
      {view.planets.map((planet) => (
        <g key={planet.name}>
          <Ring class="ft-planet" at={planet} radius={planet.radius} />
          <Pin at={onMap(toward(planet, 0, planet.radius))}>
            <text y={-6}>{planet.name}</text>
          </Pin>
        </g>
      ))}
    </g>
  );
}
