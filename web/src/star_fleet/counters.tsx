// Ships, torpedoes and weasels on the map.
import { useContext } from 'preact/hooks';
import { pointList } from '../chart/geometry';
import { Pin, Scale, type Side, sideOf } from '../chart/pieces';
import { ORIGIN, toward } from './hexes';
import {
  type Counter, countersOf, type Scene, type ShipCounter, type TorpedoCounter,
} from './scene';
import type { View } from './view';

const SHIELD_REACH = 17;

/** Counters grow with their hexes, but stay legible when those are tiny. */
export const useCounterSize = () => Math.min(1.7, Math.max(0.85, useContext(Scale) / 38));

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
  isChosen: boolean;
  onPick?: () => void;
}

function ShipMark({ ship, side, isChosen, onPick }: ShipProps) {
  const size = useCounterSize();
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

interface LabelProps {
  ship: ShipCounter;
  isChosen: boolean;
  hasFigures: boolean;
}

function ShipLabel({ ship, isChosen, hasFigures }: LabelProps) {
  const reach = SHIELD_REACH * useCounterSize() + 10;
  // The name of the ship in hand goes astern, off the hexes that it is offered.
  const way = isChosen && toward(ORIGIN, ship.angle, 1).y < 0 ? 1 : -1;
  const note = ship.status === 'active' ? ship.isCloaked && 'cloaked' : ship.status;
  return (
    <Pin at={ship.at}>
      {hasFigures && ship.shields.map((left, index) => {
        const { x, y } = toward(ORIGIN, ship.angle + 60 * index, reach);
        return <text class="sf-figure" x={x} y={y + 3}>{left}</text>;
      })}
      <text class="sf-name" y={4 + way * (reach + (hasFigures ? 13 : 1))}>
        {note ? `${ship.name} (${note})` : ship.name}
      </text>
    </Pin>
  );
}

function TorpedoMark({ torpedo, side }: { torpedo: TorpedoCounter; side: Side }) {
  const size = useCounterSize();
  return (
    <Pin at={torpedo.at} class={`sf-torpedo ${side.className} ${torpedo.isPseudo ? 'pseudo' : ''}`}>
      <g transform={`rotate(${torpedo.angle}) scale(${size})`}>
        <path d="M-5.5 0A5.5 5.5 0 0 1 5.5 0Q4 7 0 14-4 7-5.5 0Z" />
        <circle r={2.4} />
      </g>
      <text y={13 * size + 11}>
        {torpedo.name} · {torpedo.strength}{torpedo.isPseudo && ' pseudo'}
      </text>
    </Pin>
  );
}

function WeaselMark({ weasel, side }: { weasel: Counter; side: Side }) {
  return (
    <Pin at={weasel.at} class={`sf-weasel ${side.className}`}>
      <circle r={11} />
      <text y={4}>W</text>
    </Pin>
  );
}

interface CountersProps {
  view: View;
  scene: Scene;
  chosen?: string;
  /** The ship whose shields are given in figures. */
  read?: string;
  onPick?: (ship: string) => void;
}

export function Counters({ view, scene, chosen, read, onPick }: CountersProps) {
  const side = ({ seat }: Counter) => sideOf(view.seats, seat);
  const ships = scene.ships.filter(({ status }) => status !== 'disengaged');
  const torpedoes = scene.torpedoes.filter(({ strength }) => strength > 0);
  return (
    <>
      {countersOf({ ...scene, ships, torpedoes }).map((counter) => (
        <polyline
          class={`sf-trail ${side(counter).className}`}
          points={pointList([...counter.trail, counter.at])}
        />
      ))}
      <g>{scene.weasels.map((weasel) => <WeaselMark weasel={weasel} side={side(weasel)} />)}</g>
      <g>
        {ships.map((ship) => (
          <ShipMark
            key={ship.name}
            ship={ship}
            side={side(ship)}
            isChosen={ship.name === chosen}
            onPick={onPick && (() => onPick(ship.name))}
          />
        ))}
      </g>
      <g>
        {ships.map((ship) => (
          <ShipLabel ship={ship} isChosen={ship.name === chosen} hasFigures={ship.name === read} />
        ))}
      </g>
      {torpedoes.map((torpedo) => <TorpedoMark torpedo={torpedo} side={side(torpedo)} />)}
    </>
  );
}
