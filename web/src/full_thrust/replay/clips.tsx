// A turn's story, cut into animated clips.
import type { Clip, Position } from '../../board';
import type { Passage } from '../../core/rules';
import { between, eased } from '../../map/geometry';
import type { Answers } from '../advice';
import { Background } from '../map/background';
import { along, onMap } from '../map/coordinates';
import type { Scene } from '../map/scene';
import { Table } from '../map/table';
import type { GameEvent, Ship, View } from '../view';
import { REVEAL_EVENTS, sceneAfter } from './changes';
import { Effects, endsOf } from './effects';

// Lines about the events in one group share a clip, as they would happen together on a table.
const TOGETHER = [
  ['move', 'roll'], ['muster'], ['group-move'], ['launch-fighters'], ['assign'], ['target', 'lot'],
  ['defend', 'wasted'], ['repair'], ['score'], ['standing'],
];

interface Moment {
  heading: string;
  lines: string[];
  firstEvent: number;
}

function momentsOf(story: Passage[], events: GameEvent[], sources: number[]): Moment[] {
  const moments: Moment[] = [];
  let count = 0;
  for (const { heading, lines, form } of story) {
    let open: Moment | undefined;
    for (const line of lines) {
      const firstEvent = sources[count++] ?? events.length;
      const type = events[firstEvent]?.type ?? '';
      const lead = (open && events[open.firstEvent]?.type) ?? '';
      const follows = form === 'prose' || line.startsWith(' ') || type === 'damage'
        || TOGETHER.some((types) => types.includes(type) && types.includes(lead));
      if (open && follows) open.lines.push(line);
      else moments.push(open = { heading, lines: [line], firstEvent });
    }
  }
  return moments;
}

// The caption names the load, so the counter goes over at once, and then lies there to be read.
const turnedAt = (progress: number) => eased(Math.min(1, progress * 4));

// How long a clip lasts, in milliseconds, by its first event. `assign` is long for the suspense
// before a counter is turned.
const DURATIONS: Record<string, number> = { move: 1800, roll: 1800, assign: 2100, reveal: 2200 };

/** The table part of the way through a clip. Pieces glide, and damage shows once shots land. */
function sceneBetween(from: Scene, to: Scene, events: GameEvent[], progress: number): Scene {
  if (progress >= 1) return to;
  const share = eased(progress);
  const moves = new Map(
    events.flatMap((event) => event.type === 'move' ? [[event.ship, event]] : []),
  );
  const glide = (ship: Ship, index: number): Ship => {
    const { port = 0, starboard = 0 } = moves.get(ship.name) ?? {};
    const start = from.ships[index];
    const path = to.trails.find((trail) => trail.ship === ship.name)?.path;
    if (!moves.has(ship.name) || !start || !path) return ship;
    const at = along([start, ...path.slice(1)], share);
    return { ...ship, ...at, facing: start.facing + (starboard - port) * share };
  };
  const scene = progress < 0.4 && moves.size === 0 ? from : to;
  return {
    ...scene,
    trails: from.trails,
    ships: scene.ships.map(glide),
    groups: scene.groups.map((group) => {
      const named = ({ name }: { name: string }) => name === group.name;
      const [start = group, end = group] = [from, to].map(({ groups }) => groups.find(named));
      return { ...group, ...between(start, end, share) };
    }),
  };
}

function clipOf({ heading, lines }: Moment, from: Scene, to: Scene, events: GameEvent[]): Clip {
  const [lead] = events;
  const turning = events.find(({ type }) => REVEAL_EVENTS.includes(type))?.marker;
  const moving = lead?.type === 'move' || lead?.type === 'roll';
  const [actor, object] = lead && !moving ? endsOf(to, lead) : [];
  const focus = object ?? actor;
  return {
    heading,
    lines,
    focus: focus && onMap(focus),
    duration: DURATIONS[lead?.type ?? ''],
    draw: (progress) => (
      <>
        <Background view={to} />
        <Table
          scene={turning ? to : sceneBetween(from, to, events, progress)}
          turning={turning ? { id: turning, turned: turnedAt(progress) } : undefined}
        />
        <Effects scene={to} events={events} progress={progress} />
      </>
    ),
  };
}

export function clips(before: Position<View>, after: Position<View>, story: Passage[]): Clip[] {
  const { view } = after;
  const { sources, ...replay } = after.advise<Answers['replay']>({ ask: 'replay' });
  const moments = momentsOf(story, view.events, sources);
  let scene: Scene = {
    ...before.view,
    ships: view.ships.map((ship, index) =>
      before.view.ships[index] ?? { ...ship, status: 'docked' }),
    markers: [],
    trails: [],
    mineReach: replay.mine_reach,
  };
  return moments.map((moment, index) => {
    const events = view.events.slice(moment.firstEvent, moments[index + 1]?.firstEvent);
    const from = scene;
    for (const event of events) scene = sceneAfter(scene, event, { view, ...replay });
    return clipOf(moment, from, scene, events);
  });
}
