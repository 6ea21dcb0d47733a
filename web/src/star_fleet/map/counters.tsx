// Ships, torpedoes and weasels on the map.
import { useContext } from 'preact/hooks';
import { pointList } from '../../map/geometry';
import { ORIGIN, toward } from '../../map/hexes';
import { Pin, Scale, type Side, sideOf } from '../../map/pieces';
import type { View } from '../view';
import { CounterLabels } from './counter_labels';
import {
  type Counter, countersOf, type Scene, type ShipCounter, type TorpedoCounter,
} from './scene';

const SHIELD_REACH = 17;
const CROWD = 8;

/** The counters' scale. They grow with their hexes, but stay legible unless the map is crowded. */
export function useCounterSize({ ships }: Scene): number {
  const smallest = ships.length > CROWD ? 0.45 : 0.85;
  return Math.min(1.7, Math.max(smallest, useContext(Scale) / 38));
}

/** One side of the ring of shields, counted from 0 at the bow. */
export function shieldPath(index: number, reach = SHIELD_REACH): string {
  const [from, to] = [-25, 25].map((edge) => toward(ORIGIN, 60 * index + edge, reach));
  return `M${from?.x} ${from?.y}A${reach} ${reach} 0 0 1 ${to?.x} ${to?.y}`;
}

function Shields({ ship }: { ship: ShipCounter }) {
  return ship.shields.map((left, index) => {
    const share = left / Math.max(1, ship.fullShields[index] ?? 0);
    const wear = left === 0 ? 'down' : share < 0.5 ? 'worn' : '';
    const width = 1 + 2.5 * share;
    return <path class={`sf-shield ${wear}`} d={shieldPath(index)} stroke-width={width} />;
  });
}

interface ShipProps {
  ship: ShipCounter;
  side: Side;
  size: number;
  isChosen: boolean;
  onPick?: () => void;
}

function ShipMark({ ship, side, size, isChosen, onPick }: ShipProps) {
  const isWreck = ship.status === 'destroyed';
  return (
    <Pin
      at={ship.at}
      turned={ship.angle}
      class={`sf-ship ${side.className} ${ship.status} ${ship.isCloaked ? 'cloaked' : ''}`}
      label={`${ship.name}, of ${ship.seat}`}
      onPick={isWreck ? undefined : onPick}
    >
      <g transform={`scale(${size})`}>
        {isChosen && <circle class="sf-halo" r={SHIELD_REACH} />}
        {!isWreck && <Shields ship={ship} />}
        <path class="sf-hull" d={side.outline} />
      </g>
    </Pin>
  );
}

type MarkProps = Pick<ShipProps, 'side' | 'size'>;

function TorpedoMark({ torpedo, side, size }: MarkProps & { torpedo: TorpedoCounter }) {
  return (
    <Pin at={torpedo.at} class={`sf-torpedo ${side.className} ${torpedo.isPseudo ? 'pseudo' : ''}`}>
      <g transform={`rotate(${torpedo.angle}) scale(${size})`}>
        <path d="M-5.5 0A5.5 5.5 0 0 1 5.5 0Q4 7 0 14-4 7-5.5 0Z" />
        <circle r={2.4} />
      </g>
    </Pin>
  );
}

// A weasel is drawn off the middle of its hex, where its ship often still is.
function WeaselMark({ weasel, side, size }: MarkProps & { weasel: Counter }) {
  return (
    <Pin at={weasel.at} class={`sf-weasel ${side.className}`}>
      <g transform={`scale(${0.8 * size}) translate(15 13)`}>
        <circle r={11} />
        <path d="M-6-4-3 5 0-2 3 5 6-4" />
      </g>
    </Pin>
  );
}

interface CountersProps {
  view: View;
  scene: Scene;
  chosen?: string;
  /** The ship whose shields are given in figures. */
  shieldsOf?: string;
  onPick?: (ship: string) => void;
}

export function Counters({ view, scene, chosen, shieldsOf, onPick }: CountersProps) {
  const size = useCounterSize(scene);
  const side = ({ seat }: Counter) => sideOf(view.seats, seat);
  // The selected ship goes on top of any that share its hex.
  const ships = scene.ships.filter(({ status }) => status !== 'disengaged')
    .sort((one, other) => Number(one.name === chosen) - Number(other.name === chosen));
  const torpedoes = scene.torpedoes.filter(({ strength }) => strength > 0);
  return (
    <>
      {countersOf({ ...scene, ships, torpedoes }).map((counter) => (
        <polyline
          class={`sf-trail ${side(counter).className}`}
          points={pointList([...counter.trail, counter.at])}
        />
      ))}
      <g>
        {ships.map((ship) => (
          <ShipMark
            key={ship.name}
            ship={ship}
            side={side(ship)}
            size={size}
            isChosen={ship.name === chosen}
            onPick={onPick && (() => onPick(ship.name))}
          />
        ))}
      </g>
      <g>
        {torpedoes.map((torpedo) =>
          <TorpedoMark torpedo={torpedo} side={side(torpedo)} size={size} />)}
      </g>
      <g>
        {scene.weasels.map((weasel) =>
          <WeaselMark weasel={weasel} side={side(weasel)} size={size} />)}
      </g>
      <CounterLabels
        scene={{ ...scene, ships, torpedoes }}
        reach={SHIELD_REACH * size + 10}
        chosen={chosen}
        shieldsOf={shieldsOf}
      />
    </>
  );
}
