// Shots, bursts and the like, which are drawn only while their clip plays.
import { between } from '../../map/geometry';
import { Pin, sideOf } from '../../map/pieces';
import { onMap } from '../map/coordinates';
import { placeOf, type Scene } from '../map/scene';
import { Line, Ring } from '../map/shapes';
import type { GameEvent, Place } from '../view';
import { placeIn } from './changes';

const SHOTS = ['fire', 'defend', 'dogfight', 'strike', 'lock-on', 'mine', 'ram', 'board'];
const LINKS = ['assign', 'launch', 'transmit', 'send', 'receive', 'smite'];
const FLASHES = ['destroyed', 'ftl-exit', 'ftl-entry', 'capture', 'assault', 'threshold'];

/** The places of an event's actor and of its target. Either may be missing. */
export function endsOf(scene: Scene, event: GameEvent): (Place | undefined)[] {
  const { ship, group, marker, target, site, party } = event;
  const [first, second] = [ship, group, marker, target, event.target_group, site, party]
    .map((name) => placeOf(scene, name)).filter(Boolean);
  if (event.type === 'mine') return [placeIn(event), first];
  return [first, placeIn(event) ?? second];
}

interface EffectProps {
  scene: Scene;
  event: GameEvent;
  progress: number;
}

function Effect({ scene, event, progress }: EffectProps) {
  const [from, to] = endsOf(scene, event);
  const { type } = event;
  if (!from) return null;
  if (to && (SHOTS.includes(type) || LINKS.includes(type))) {
    const tip = between(from, to, Math.min(1, progress * 2.5));
    return <Line class={SHOTS.includes(type) ? 'ft-shot' : 'ft-beamed'} through={[from, tip]} />;
  }
  if (type === 'burst' && event.count) {
    const radius = scene.markers.find(({ id }) => id === event.marker)?.radius ?? 0;
    return <Ring class="ft-blaze" at={from} radius={radius * Math.min(1, progress * 2)} />;
  }
  if (type === 'damage' && progress > 0.4) {
    const lost = (event.armour ?? 0) + (event.hull ?? 0);
    return (
      <Pin at={onMap(from)}>
        <circle class="ft-blaze" r={10 + 14 * progress} opacity={1.2 - progress} />
        <text class="ft-loss" x={22} y={-14 * progress}>−{lost}</text>
      </Pin>
    );
  }
  if (!FLASHES.includes(type)) return null;
  return (
    <Pin at={onMap(from)}>
      <circle class="ft-blaze" r={36 * progress} opacity={1.2 - progress} />
    </Pin>
  );
}

export function Effects({ events, ...rest }: Omit<EffectProps, 'event'> & { events: GameEvent[] }) {
  const { ships, groups, markers, seats } = rest.scene;
  const seatOf = ({ ship, group, marker, seat }: GameEvent) => seat
    ?? ships.find(({ name }) => name === ship)?.seat
    ?? groups.find(({ name }) => name === group)?.seat
    ?? markers.find(({ id }) => id === marker)?.seat ?? null;
  return (
    <g class="ft-forecast">
      {events.map((event, index) => (
        <g key={index} class={sideOf(seats, seatOf(event)).className}>
          <Effect event={event} {...rest} />
        </g>
      ))}
    </g>
  );
}
