// Firing arcs and range rings, around one ship.
import { type Point, pointList } from '../../map/geometry';
import { toward } from '../../map/hexes';
import { Pin } from '../../map/pieces';
import type { Arcs } from '../advice';

const RINGS = [5, 10, 15];
const REACH = 15;

// All the hexes at one range lie on a hexagon, so a wedge is cut from that and not from a circle.
function onRing(centre: Point, degrees: number, range: number): Point {
  const offSide = ((degrees % 60) - 30) * Math.PI / 180;
  return toward(centre, degrees, range * Math.cos(Math.PI / 6) / Math.cos(offSide));
}

function rim(centre: Point, from: number, to: number, range: number): Point[] {
  const count = Math.round((to - from) / 15) + 1;
  return Array.from({ length: count }, (_, step) => onRing(centre, from + 15 * step, range));
}

interface Props {
  at: Point;
  angle: number;
  arcs: Arcs;
  weapons: string[];
}

export function FiringArcs({ at, angle, arcs, weapons }: Props) {
  const wedges = new Map<string, { from: number; to: number; names: string[] }>();
  for (const weapon of weapons) {
    for (const { from, to } of arcs[weapon] ?? []) {
      const names = [...wedges.get(`${from} ${to}`)?.names ?? [], weapon];
      wedges.set(`${from} ${to}`, { from: from + angle, to: to + angle, names });
    }
  }
  return (
    <g class="sf-arcs" aria-hidden="true">
      {[...wedges.values()].map(({ from, to, names }, index) => (
        <g>
          <polygon
            class="wedge"
            points={pointList([...to - from < 360 ? [at] : [], ...rim(at, from, to, REACH)])}
          />
          <Pin at={toward(at, (from + to) / 2, 6 + (index % 3) * 1.2)}>
            <text>{names.join(' ')}</text>
          </Pin>
        </g>
      ))}
      {RINGS.map((range) => (
        <g>
          <polygon class="ring" points={pointList(rim(at, 0, 360, range))} />
          <Pin at={onRing(at, angle + 30, range)}><text class="sf-figure">{range}</text></Pin>
        </g>
      ))}
    </g>
  );
}
