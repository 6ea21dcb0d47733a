// What an impulse's attacks look like, `share` of the way through them.
import { between } from '../../map/geometry';
import { toward } from '../../map/hexes';
import { Pin } from '../../map/pieces';
import { shieldPath, useCounterSize } from '../map/counters';
import { countersOf, type PlacedEvent, type Scene } from '../map/scene';
import { WEAPONS } from '../weapons';

const BURSTS: Record<string, number> = { launch: 22, pseudo: 18, strike: 36, destroyed: 70 };
const ALL_SHIELDS = [0, 1, 2, 3, 4, 5];

export const hasEffect = ({ type }: PlacedEvent) =>
  type in BURSTS || ['fire', 'volley'].includes(type);

interface Moment {
  scene: Scene;
  share: number;
}

type Props = Moment & { event: PlacedEvent };

// Each shot goes a little aside, so that a volley can be counted, and a miss goes wide.
function Shot({ event, scene, share, order }: Props & { order: number }) {
  const target = countersOf(scene).find(({ name }) => name === event.target);
  if (!event.at || !event.weapon_type || !target) return null;
  const end = toward(target.at, 137 * order, event.hit ? 0.18 : 1.1);
  const { kind, colour, width } = WEAPONS[event.weapon_type].shot;
  const flown = Math.min(1, share * 2.5);
  const head = between(event.at, end, flown);
  const tail = between(event.at, end, kind === 'beam' ? 0 : Math.max(0, flown - 0.6));
  return (
    <line
      class={`sf-shot ${kind} ${event.hit ? '' : 'miss'}`}
      style={{ stroke: `var(--${colour})`, strokeWidth: width }}
      x1={tail.x}
      y1={tail.y}
      x2={head.x}
      y2={head.y}
    />
  );
}

function ShieldFlash({ event, scene, share }: Props) {
  const size = useCounterSize(scene);
  const ship = scene.ships.find(({ name }) => name === event.ship);
  if (!ship || share < 0.4) return null;
  return (
    <Pin at={ship.at} class="sf-flash">
      <g transform={`rotate(${ship.angle}) scale(${size})`} opacity={1.5 - share}>
        {(event.shield ? [event.shield - 1] : ALL_SHIELDS).map((index) =>
          <path d={shieldPath(index, 17 + 4 * share)} />)}
      </g>
      <text x={22 * size + 14} y={10 - 14 * share}>−{event.damage}</text>
    </Pin>
  );
}

export function Effects({ events, scene, share }: Moment & { events: PlacedEvent[] }) {
  return (
    <g aria-hidden="true">
      {events.map((event, order) => {
        const props = { event, scene, share };
        if (event.type === 'fire') return <Shot {...props} order={order} />;
        if (event.type === 'volley') return <ShieldFlash {...props} />;
        return event.at && (
          <Pin at={event.at} class="sf-burst">
            <circle r={(BURSTS[event.type] ?? 0) * Math.sqrt(share)} opacity={1 - 0.8 * share} />
          </Pin>
        );
      })}
    </g>
  );
}
