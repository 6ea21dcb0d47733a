// Draws the deployment zones, and a fleet as it is being mustered.
import type { Point } from '../../map/geometry';
import { Pin, type Side, sideOf } from '../../map/pieces';
import { degrees, onMap } from '../map/coordinates';
import type { MusteredShip } from './fleet';

interface ZonesProps {
  seats: { name: string; zone?: Point[] }[];
  viewer: string | null;
}

export function Zones({ seats, viewer }: ZonesProps) {
  return seats.map(({ name, zone: [low, high] = [] }) => low && high && (
    <g key={name} class={`mustering ${sideOf(seats, name).className}`}>
      <rect class="zone" x={low.x} y={-high.y} width={high.x - low.x} height={high.y - low.y} />
      <Pin at={onMap({ x: (low.x + high.x) / 2, y: high.y })}>
        <text y={-6}>{name === viewer ? 'Your zone' : name}</text>
      </Pin>
    </g>
  ));
}

interface MusteredShipsProps {
  ships: MusteredShip[];
  side: Side;
  picked?: MusteredShip;
  onPick: (index: number) => void;
}

export function MusteredShips({ ships, side, picked, onPick }: MusteredShipsProps) {
  return (
    <g class={`mustering ${side.className}`}>
      {ships.map((ship, index) => {
        const at = onMap(ship);
        // The selected ship lets taps through, so that it can be moved a short way.
        const pick = ship === picked ? undefined : () => onPick(index);
        return (
          <g key={index}>
            <line
              class="way"
              y2={-ship.speed}
              transform={`translate(${at.x} ${at.y}) rotate(${degrees(ship.course)})`}
            />
            <Pin at={at} label={`${ship.name} at ${ship.x},${ship.y}`} onPick={pick}>
              {ship === picked && <circle class="ring" r={16} />}
              <path class="hull" d={side.outline} transform={`rotate(${degrees(ship.facing)})`} />
              {ship === picked && <text y={30}>{ship.name}</text>}
            </Pin>
          </g>
        );
      })}
    </g>
  );
}
