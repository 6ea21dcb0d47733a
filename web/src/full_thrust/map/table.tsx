// Draws every piece on the table: ships, fighter groups, markers, sites and mines.
import { useContext } from 'preact/hooks';
import { type Box, distance, type Point } from '../../map/geometry';
import { Pin, Scale, type Side, sideOf } from '../../map/pieces';
import type { Marker } from '../advice';
import type { Group, Place, Ship, Site } from '../view';
import { degrees, onMap } from './coordinates';
import { Counter, LoadIcon, loadText } from './counter';
import { GroupPiece, groupText, type PieceProps, spreadOut } from './groups';
import { isSternDown, nameOf, pieceBox, placeNames, textBox, widthOf } from './names';
import { isCrowded, placeOf, type Scene } from './scene';
import { Line, Ring } from './shapes';

// On a crowded table, names are drawn only from this zoom, at which they can be read.
const CLOSE_SCALE = 14;

export function Hull({ ship, side, facing }: { ship: Ship; side: Side; facing: number }) {
  const size = Math.min(1.35, 0.62 + Math.sqrt(ship.design.mass) / 24);
  const transform = `rotate(${degrees(facing)}) scale(${size})`;
  return <path class="ft-hull" d={side.outline} transform={transform} />;
}

function ShipPiece({ ship, side, chosen, nameAt, onPick }: PieceProps & {
  ship: Ship;
  nameAt?: Point;
}) {
  const left = ship.hull / ship.design.hull;
  const label = `${nameOf(ship)}, ${ship.seat}, facing ${ship.facing}, speed ${ship.speed}, `
    + `hull ${ship.hull} of ${ship.design.hull}`;
  const gauge = `M-11 ${isSternDown(ship) ? 17 : -17}h`;
  return (
    <Pin at={onMap(ship)} class={side.className} onPick={onPick} label={label}>
      {chosen && <circle class="ft-chosen" r={18} />}
      {ship.ftl_warming_up && <circle class="ft-warming" r={15} />}
      <Hull ship={ship} side={side} facing={ship.facing} />
      {left < 1 && <path class="ft-gauge" d={gauge + 22} />}
      {left < 1 && <path class="ft-gauge ft-left" d={gauge + 22 * left} />}
      {nameAt && <text {...nameAt}>{nameOf(ship)}</text>}
    </Pin>
  );
}

const markerText = (marker: Marker) =>
  marker.load && marker.radius > 0 ? `${marker.id}: ${loadText(marker)}` : marker.id;

/** Puts a marker's text on the side away from the nearest ship, so as not to cover it. */
function markerTextAt(marker: Marker, { ships }: Scene): Point {
  const [nearest] = ships.filter(({ status }) => status === 'active')
    .sort((a, b) => distance(a, marker) - distance(b, marker));
  return { x: 0, y: (nearest?.y ?? 0) > marker.y ? 26 : -17 };
}

function MarkerPiece({ marker, scene, turned }: { marker: Marker; scene: Scene; turned?: number }) {
  const text = (turned ?? 1) >= 0.5 ? markerText(marker) : marker.id;
  return (
    <g class={`ft-marker ${sideOf(scene.seats, marker.seat).className}`}>
      <Ring class="ft-burst" at={marker} radius={marker.radius} />
      <Line class="ft-aim" through={[marker, placeOf(scene, marker.target)]} />
      <Pin at={onMap(marker)}>
        {marker.counter
          ? <Counter load={marker.load} turned={turned} />
          : <LoadIcon load={marker.load ?? ''} />}
        <text {...markerTextAt(marker, scene)}>{text}</text>
      </Pin>
    </g>
  );
}

function SitePiece({ site, side }: { site: Site; side: Side }) {
  return (
    <Pin at={onMap(site)} class={side.className}>
      <path class={site.dry ? 'ft-sign' : 'ft-wet'} d="M-6 5V-1L0-6 6-1V5Z" />
      <text class="ft-small" y={18}>{site.name}{site.garrison > 0 && ` · ${site.garrison}`}</text>
    </Pin>
  );
}

function Scenery({ scene }: { scene: Scene }) {
  const side = (seat: string | null) => sideOf(scene.seats, seat);
  return (
    <>
      {scene.sites.map((site) => <SitePiece key={site.name} site={site} side={side(site.seat)} />)}
      {scene.mines.map((mine, index) => (
        <g key={index} class={side(mine.seat).className} opacity={mine.live ? 1 : 0.5}>
          <Ring class="ft-burst" at={mine} radius={scene.mineReach} />
          <Pin at={onMap(mine)}><LoadIcon load="mines" /></Pin>
        </g>
      ))}
      {scene.adrift.map((party) => (
        <Pin key={party.name} at={onMap(party)} class={side(party.seat).className}>
          <LoadIcon load="boarders" />
          <text class="ft-small" y={-11}>{party.name} ×{party.factors}</text>
        </Pin>
      ))}
    </>
  );
}

function Absent({ ship, side }: { ship: Ship; side: Side }) {
  const awaited = ship.status === 'awaited';
  return (
    <Pin at={onMap(ship)} class={`ft-absent ${side.className}`}>
      {awaited ? <circle class="ft-warming" r={9} /> : <path d="M-5-5 5 5M-5 5 5-5" />}
      {awaited && <text class="ft-small" y={22}>{ship.name}, inbound</text>}
    </Pin>
  );
}

// The statuses of ships that are out of play but still marked on the table.
const MARKED = ['awaited', 'destroyed', 'abandoned', 'surrendered'];

/** The boxes that ships' names must not cover. */
function obstacles(scene: Scene, groups: [Group, Place][], scale: number): Box[] {
  const { markers, sites } = scene;
  return [
    ...[...markers, ...sites, ...groups.map(([, at]) => at)].map((at) => pieceBox(at, scale)),
    ...markers.map((each) => textBox(markerText(each), each, scale, markerTextAt(each, scene))),
    ...sites.map((site) => textBox(site.name, site, scale, { x: 0, y: 18 })),
    ...groups.map(([group, at]) =>
      textBox(groupText(group), at, scale, { x: 13 + widthOf(groupText(group)) / 2, y: 4 })),
  ];
}

interface TableProps {
  scene: Scene;
  chosen?: string;
  /** Handles a tap on a piece. Without it, taps go through the pieces to the map. */
  onPick?: (name: string) => void;
  /** A counter that is being turned over, and how far it has turned. */
  turning?: { id: string; turned: number };
}

export function Table({ scene, chosen, onPick, turning }: TableProps) {
  const ships = scene.ships.filter(({ status }) => status === 'active');
  const scale = useContext(Scale);
  const named = scale >= CLOSE_SCALE || !isCrowded(scene);
  const side = (seat: string) => sideOf(scene.seats, seat);
  const trails = new Map(scene.trails.map(({ ship, path }) => [ship, path]));
  const groups = spreadOut(scene.groups, ships, scale);
  const names = named
    ? placeNames(ships, obstacles(scene, groups, scale), scale, chosen)
    : placeNames(ships.filter(({ name }) => name === chosen), [], scale, chosen);
  const piece = ({ name, seat }: Ship | Group): PieceProps => ({
    side: side(seat),
    chosen: name === chosen,
    // The chosen piece lets taps through, to the moves around it.
    onPick: onPick && name !== chosen ? () => onPick(name) : undefined,
  });
  const markers = scene.markers.map((marker) => (
    <MarkerPiece
      key={marker.id}
      marker={marker}
      scene={scene}
      turned={marker.id === turning?.id ? turning.turned : undefined}
    />
  ));
  // Once counters have struck, they are drawn under the ships.
  const isSpent = scene.markers.every(({ radius }) => radius === 0);
  return (
    <g class="ft-table">
      <Scenery scene={scene} />
      {scene.ships.filter(({ status }) => MARKED.includes(status))
        .map((ship) => <Absent key={ship.name} ship={ship} side={side(ship.seat)} />)}
      {named && ships.map(({ name, seat }) => (
        <Line
          key={name}
          class={`ft-trail ${side(seat).className}`}
          through={trails.get(name) ?? []}
        />
      ))}
      {scene.groups.map((group) => (
        <Line
          key={group.name}
          class={`ft-aim ${side(group.seat).className}`}
          through={[group, placeOf(scene, group.target)]}
        />
      ))}
      {isSpent && markers}
      {ships.map((ship) => (
        <ShipPiece key={ship.name} ship={ship} nameAt={names.get(ship.name)} {...piece(ship)} />
      ))}
      {groups.map(([group, at]) => (
        <GroupPiece key={group.name} group={group} at={at} named={named} {...piece(group)} />
      ))}
      {!isSpent && markers}
    </g>
  );
}
