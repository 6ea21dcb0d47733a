// What each event changes on the table, so that a turn can be shown part of the way through.
import type { Answers } from '../advice';
import { placeOf, type Scene } from '../map/scene';
import type { GameEvent, Place, Ship, View } from '../view';

/** The end of the turn, which has the details of pieces that events only name. */
export interface Outcome extends Pick<Answers['replay'], 'markers' | 'trails'> {
  view: View;
}

export function placeIn({ x, y }: GameEvent): Place | undefined {
  return x === undefined || y === undefined ? undefined : { x, y };
}

function changed<Piece extends { name: string }>(
  pieces: Piece[],
  name: string | undefined,
  change: Partial<Piece>,
): Piece[] {
  return pieces.map((piece) => piece.name === name ? { ...piece, ...change } : piece);
}

/** The events in which a counter is turned over. */
export const REVEAL_EVENTS = ['reveal', 'broken-declaration'];

/** The status that a ship is left with, by the event that takes it out of play. */
export const FATES: Partial<Record<GameEvent['type'], Ship['status']>> = {
  'destroyed': 'destroyed',
  'withdraw': 'withdrawn',
  'ftl-exit': 'jumped',
  'surrender': 'surrendered',
  'hulk': 'abandoned',
};

function shipChange(event: GameEvent, ship: Ship): Partial<Ship> | undefined {
  switch (event.type) {
    case 'move':
    case 'muster':
      return { ...placeIn(event), status: 'active', facing: event.course, speed: event.speed };
    case 'ftl-entry': return { ...placeIn(event), status: 'active' };
    case 'ftl-warm-up': return { ftl_warming_up: true };
    case 'ftl-cancelled': return { ftl_warming_up: false };
    case 'damage': return { hull: event.count, armour: ship.armour - (event.armour ?? 0) };
    case 'prize': return { seat: event.seat, captor: null };
    default: return event.type in FATES ? { status: FATES[event.type] } : undefined;
  }
}

function shipsAfter(scene: Scene, event: GameEvent): Ship[] {
  const { type, load, target } = event;
  if (type === 'capture') return changed(scene.ships, target, { captor: event.seat });
  if (type === 'receive' && load === 'craft') {
    return changed(scene.ships, target, { status: 'docked' });
  }
  if (type === 'smite' || (type === 'send' && load === 'craft')) {
    return changed(scene.ships, target, { ...placeIn(event), status: 'active' });
  }
  const ship = scene.ships.find(({ name }) => name === event.ship);
  const change = ship && shipChange(event, ship);
  return change ? changed(scene.ships, ship.name, change) : scene.ships;
}

function groupsAfter(scene: Scene, event: GameEvent): Scene['groups'] {
  const { groups } = scene;
  const { group: name, count = 0 } = event;
  const flying = groups.find((group) => group.name === name);
  const carrier = scene.ships.find((ship) => ship.name === event.ship);
  if (!name) return groups;
  const left = (fighters: number) =>
    changed(groups, name, { fighters }).filter((group) => group.fighters > 0);
  switch (event.type) {
    case 'launch-fighters':
    case 'send':
    case 'reveal': {
      const { x = 0, y = 0 } = placeIn(event) ?? placeOf(scene, event.marker) ?? carrier ?? {};
      // The event gives no type or endurance, and the map draws neither.
      const fresh = { type: 'standard', endurance: 0, mission: 'hold', target: null } as const;
      const seat = carrier?.seat ?? '';
      return [...groups, { ...fresh, id: name, name, seat, fighters: count, x, y }];
    }
    case 'group-move':
    case 'smite': return changed(groups, name, { ...placeIn(event) });
    case 'target': return changed(groups, name, { target: event.target ?? null });
    case 'losses': return left(count);
    case 'land':
    case 'receive': return left((flying?.fighters ?? 0) - count);
    default: return groups;
  }
}

function markersAfter({ markers }: Scene, event: GameEvent, outcome: Outcome): Scene['markers'] {
  const marker = outcome.markers.find(({ id }) => id === event.marker);
  // Gunfire comes after every marker has struck.
  if (!marker) return event.type === 'fire' ? [] : markers;
  const altered = (change: object) =>
    markers.map((each) => each.id === marker.id ? { ...each, ...change } : each);
  switch (event.type) {
    case 'launch': return [...markers, { ...marker, target: null }];
    case 'transmit': return [...markers, { ...marker, target: null, load: undefined }];
    case 'target': return altered({ target: marker.target });
    case 'reveal':
    case 'broken-declaration': return altered({ load: marker.load });
    default: return markers;
  }
}

function minesAfter({ mines, ships }: Scene, event: GameEvent): Scene['mines'] {
  const at = placeIn(event);
  if (!at) return mines;
  if (event.type === 'lay' || (event.type === 'send' && event.load === 'mines')) {
    const seat = ships.find(({ name }) => name === event.ship)?.seat ?? '';
    return [...mines, { ...at, seat, live: false }];
  }
  if (event.type !== 'mine') return mines;
  const spent = mines.findIndex(({ x, y }) => x === at.x && y === at.y);
  return mines.filter((_, index) => index !== spent);
}

export function sceneAfter(scene: Scene, event: GameEvent, outcome: Outcome): Scene {
  const only = <Piece>(type: string, pieces: Piece[], fits: (piece: Piece) => boolean) =>
    event.type === type ? pieces.filter(fits) : [];
  return {
    ...scene,
    ships: shipsAfter(scene, event),
    groups: groupsAfter(scene, event),
    markers: markersAfter(scene, event, outcome),
    mines: minesAfter(scene, event),
    sites: event.type === 'capture'
      ? changed(scene.sites, event.site, { seat: event.seat, garrison: event.count })
      : scene.sites,
    adrift: [
      ...scene.adrift.filter(({ name }) => name !== event.party || event.type !== 'receive'),
      ...only('adrift', outcome.view.adrift, ({ name }) => name === event.party),
    ],
    trails: [...scene.trails, ...only('move', outcome.trails, ({ ship }) => ship === event.ship)],
  };
}
