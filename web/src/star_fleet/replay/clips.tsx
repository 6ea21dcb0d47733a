// A turn's replay, with one clip for each impulse.
import type { Clip, Position } from '../../board';
import type { Passage } from '../../core/rules';
import { askShields } from '../advice';
import { Counters } from '../map/counters';
import { HexGrid } from '../map/hex_grid';
import {
  type Counter,
  driftOf,
  glide,
  isMovement,
  type PlacedEvent,
  placeEvents,
  type Scene,
  sceneAfter,
  sceneOf,
} from '../map/scene';
import { isInPlay, type View } from '../view';
import { Effects, hasEffect } from './effects';

const MILLISECONDS = { quiet: 160, narrated: 600, fought: 1500 };
const MOVEMENT_SHARE = 0.2;

// A line with no time of its own goes with the one before it.
function linesByImpulse(story: Passage[]): Map<number, string[]> {
  const narrated = new Map<number, string[]>();
  let impulse = 0;
  for (const line of story.flatMap(({ lines }) => lines)) {
    impulse = Number(/^\d+\.(\d+) /.exec(line)?.[1] ?? impulse);
    narrated.set(impulse, [...narrated.get(impulse) ?? [], line]);
  }
  return narrated;
}

// Between attacks the map keeps one ship in sight, the viewer's own if it can.
function followedIn({ ships }: Scene, viewer: string | null): Counter | undefined {
  const afloat = ships.filter(isInPlay);
  return afloat.find(({ seat }) => seat === viewer) ?? afloat[0];
}

function eventsSince(before: View, after: Position<View>): PlacedEvent[] {
  // A sandbox may begin at a break, with some of the turn already played.
  const known = before.window === 'break' ? before.events.length : 0;
  const placed = placeEvents(after.view.events);
  const worn = new Set(placed.map(({ type, ship }) => ['volley', 'repair'].includes(type) && ship));
  for (const { name, shields } of before.ships.filter((ship) => worn.has(ship.name))) {
    for (const change of askShields(after, name, shields, known)) {
      const event = placed[change.event];
      if (event) event.shieldsLeft = change.shields;
    }
  }
  return placed.slice(known);
}

export function clips(before: Position<View>, after: Position<View>, story: Passage[]): Clip[] {
  const { view } = after;
  const narrated = linesByImpulse(story);
  const placed = eventsSince(before.view, after);
  const impulses = new Set([...narrated.keys(), ...placed.map(({ impulse }) => impulse)]);
  let scene = sceneOf(before.view, driftOf(placed));
  return [...impulses].sort((one, other) => one - other).map((impulse) => {
    const events = placed.filter((event) => event.impulse === impulse);
    const effects = events.filter(hasEffect);
    const lines = narrated.get(impulse) ?? [];
    const drift = driftOf(placed.filter((event) => event.impulse > impulse));
    const start = scene;
    const end = scene = sceneAfter(start, events);
    const moved = sceneAfter(start, events.filter(isMovement));
    const moving = effects.length > 0 ? MOVEMENT_SHARE : 1;
    const pace = effects.length > 0 ? 'fought' : lines.length > 0 ? 'narrated' : 'quiet';
    return {
      heading: impulse === 0 ? 'Energy' : `Impulse ${impulse}`,
      lines,
      focus: (effects.at(-1) ?? followedIn(end, view.seat))?.at,
      duration: MILLISECONDS[pace],
      draw: (progress) => (
        <>
          <HexGrid view={view} drift={drift} />
          <Counters
            view={view}
            scene={progress < moving ? glide(start, moved, progress / moving) : end}
          />
          {progress > moving && (
            <Effects events={effects} scene={end} share={(progress - moving) / (1 - moving)} />
          )}
        </>
      ),
    };
  });
}
