// The systems' names and, while a force is selected, the week in which it would reach each.
import { useContext } from 'preact/hooks';
import type { Point } from '../../map/geometry';
import { Pin, Scale } from '../../map/pieces';
import type { Force } from '../view';
import { pointOf, ROOM_FOR_NAMES, type Scene, spacingOf } from './scene';

// In pixels: the gap between systems that weeks need, then the sizes that place a name.
const ROOM_FOR_WEEKS = 50;
const CLEARANCE = { x: 34, y: 50 };
const EDGE = 14;
const LETTER = { x: 7, y: 14 };

interface Label {
  name: string;
  at: Point;
  /** 1 if the label is below its system, and -1 if above. */
  way: number;
  week?: string | number | false;
  isStop: boolean;
}

interface Props {
  scene: Scene;
  /** The scale of the map's symbols, which is 1 unless they have shrunk. */
  size: number;
  /** Systems that are named however crowded the map is. */
  marked: string[];
  force?: Force;
  /** For each system, the week that the force would arrive if that were its next stop. */
  weeks?: number[];
}

export function Names({ scene: { view, systems }, size, marked, force, weeks }: Props) {
  const scale = useContext(Scale);
  const room = scale * spacingOf(view);
  const points = systems.map(pointOf);
  const isCrowded = (at: Point, way: number) => points.some(({ x, y }) => {
    const [across, along] = [Math.abs(x - at.x) * scale, (y - at.y) * way * scale];
    return across < CLEARANCE.x && along > 0 && along < CLEARANCE.y;
  });
  const textSize = Math.max(0.85, size);
  const labels = systems.flatMap(({ name }, index): Label[] => {
    const stops = force?.route.flatMap((stop) => (stop.system === name ? stop.week : [])) ?? [];
    if (room < ROOM_FOR_NAMES && stops.length === 0 && !marked.includes(name)) return [];
    const at = points[index] as Point;
    const isHere = name === force?.at && force.route.length === 0;
    const week = stops.join(', ') || (room >= ROOM_FOR_WEEKS && !isHere && weeks?.[index]);
    const way = isCrowded(at, 1) && !isCrowded(at, -1) ? -1 : 1;
    return [{ name, at, way, week, isStop: stops.length > 0 }];
  });
  const drop = EDGE * size + LETTER.y * textSize / 2;
  const touches = ({ name, at, way }: Label) => labels.some((other) =>
    other.name !== name
    && Math.abs(other.at.x - at.x) * scale
    < `${name} ${other.name}`.length * LETTER.x * textSize / 2
    && Math.abs((other.at.y - at.y) * scale + (other.way - way) * drop) < LETTER.y * textSize);
  // Flip the last labels first: homes tend to be listed first, and have forces above them.
  for (const label of [...labels].reverse()) {
    const way = -label.way;
    if (touches(label) && !touches({ ...label, way }) && !isCrowded(label.at, way)) label.way = way;
  }
  return labels.map(({ name, at, way, week, isStop }) => {
    const [edge, first, second] = way < 0 ? [-EDGE, -4, -16] : [EDGE, 13, 25];
    return (
      <Pin key={name} at={at}>
        <g transform={`translate(0 ${edge * size}) scale(${textSize})`}>
          <text class="war-name" y={first}>{name}</text>
          {week && <text class={isStop ? 'war-stop' : 'war-arrival'} y={second}>week {week}</text>}
        </g>
      </Pin>
    );
  });
}
