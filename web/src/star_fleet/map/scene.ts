// What stands on the map at one moment, and how events change it.
import { between, type Point } from '../../map/geometry';
import { angleOf, centreOf, type Hex, hexNumbered } from '../../map/hexes';
import { designOf, type GameEvent, type Ship, type View } from '../view';

export interface Counter {
  name: string;
  seat: string;
  at: Point;
  angle: number;
  trail: Point[];
}

export interface ShipCounter extends Counter {
  status: Ship['status'];
  isCloaked: boolean;
  shields: number[];
  fullShields: number[];
}

export interface TorpedoCounter extends Counter {
  strength: number;
  isPseudo: boolean;
}

export interface Scene {
  ships: ShipCounter[];
  torpedoes: TorpedoCounter[];
  weasels: Counter[];
}

/** An event with its point on the map, allowing for how far the map floats in later events. */
export interface PlacedEvent extends GameEvent {
  at?: Point;
  shieldsLeft?: number[];
}

const weaselName = (ship = '') => `${ship}'s weasel`;

/** How far those events slide a floating map. */
export function driftOf(events: GameEvent[]): Hex {
  const total = (key: 'columns' | 'rows') =>
    events.reduce((sum, event) => sum + (event[key] ?? 0), 0);
  return { column: total('columns'), row: total('rows') };
}

function pointOf(number: string, drift: Hex): Point {
  const { column, row } = hexNumbered(number);
  return centreOf({ column: column + drift.column, row: row + drift.row });
}

export function placeEvents(events: GameEvent[]): PlacedEvent[] {
  let drift = driftOf(events);
  return events.map((event, index) => {
    if (event.type === 'map-shift') drift = driftOf(events.slice(index + 1));
    return { ...event, at: event.hex ? pointOf(event.hex, drift) : undefined };
  });
}

/** The counters as a view has them, with no trails. */
export function sceneOf(view: View, drift: Hex = { column: 0, row: 0 }): Scene {
  const counter = (name: string, seat: string, hex: string, facing = 'A'): Counter =>
    ({ name, seat, at: pointOf(hex, drift), angle: angleOf(facing), trail: [] });
  return {
    ships: view.ships.map((ship) => ({
      ...counter(ship.name, ship.seat, ship.hex, ship.facing),
      status: ship.status,
      isCloaked: ship.cloak === 'on' || ship.cloak === 'fading-out',
      shields: ship.shields,
      fullShields: designOf(view, ship)?.shields ?? ship.shields,
    })),
    torpedoes: view.torpedoes.map(({ id, seat, hex, facing, strength, load }) =>
      ({ ...counter(id, seat, hex, facing), strength, isPseudo: load === 'pseudo' })),
    weasels: view.ships.flatMap(({ name, seat, weasel }) =>
      weasel ? [counter(weaselName(name), seat, weasel.hex)] : []),
  };
}

export const countersOf = (scene: Scene): Counter[] =>
  [...scene.ships, ...scene.torpedoes, ...scene.weasels];

export function sceneWithTrails(view: View): Scene {
  const scene = sceneOf(view);
  const named = new Map(countersOf(scene).map((counter) => [counter.name, counter]));
  for (const { type, ship = '', torpedo, at } of placeEvents(view.events)) {
    const isStep = ['move', 'launch', 'flight'].includes(type);
    if (at && isStep) named.get(torpedo ?? ship)?.trail.push(at);
  }
  return scene;
}

export function isMovement({ type }: GameEvent): boolean {
  return ['move', 'tactical-turn', 'flight', 'spent'].includes(type);
}

function move(counter: Counter | undefined, { at, facing = 'A' }: PlacedEvent): void {
  if (!counter || !at) return;
  Object.assign(counter, { at, angle: angleOf(facing), trail: [...counter.trail, counter.at] });
}

function applyToShip(ship: ShipCounter, event: PlacedEvent): void {
  const { type } = event;
  if (isMovement(event)) move(ship, event);
  else if (event.shieldsLeft) ship.shields = event.shieldsLeft;
  else if (type === 'cloak') ship.isCloaked = event.on ?? false;
  else if (type === 'disengage') ship.status = 'disengaged';
  else if (type === 'crippled' || type === 'destroyed') ship.status = type;
}

function applyToTorpedo(torpedo: TorpedoCounter, event: PlacedEvent): void {
  const ends = ['spent', 'strike', 'pseudo'].includes(event.type);
  if (isMovement(event)) move(torpedo, event);
  torpedo.strength = ends ? 0 : event.strength ?? torpedo.strength;
}

function apply(scene: Scene, event: PlacedEvent): void {
  const { type, seat = '', at, facing = 'A', strength = 0 } = event;
  const ship = scene.ships.find(({ name }) => name === event.ship);
  const torpedo = scene.torpedoes.find(({ name }) => name === event.torpedo);
  const fresh = at && { seat, at, angle: angleOf(facing), trail: [] };
  if (type === 'launch' && fresh) {
    scene.torpedoes.push({ ...fresh, name: event.torpedo ?? '', strength, isPseudo: false });
  } else if (type === 'weasel' && fresh) {
    scene.weasels.push({ ...fresh, name: weaselName(event.ship) });
  } else if (type === 'weasel-ends') {
    scene.weasels = scene.weasels.filter(({ name }) => name !== weaselName(event.ship));
  } else if (torpedo) {
    applyToTorpedo(torpedo, event);
  } else if (ship && !event.torpedo) {
    applyToShip(ship, event);
  }
}

/**
 * The scene after some events. A spent torpedo stays, with no strength, so its end can be drawn.
 */
export function sceneAfter(scene: Scene, events: PlacedEvent[]): Scene {
  const next = {
    ships: scene.ships.map((ship) => ({ ...ship })),
    torpedoes: scene.torpedoes.map((torpedo) => ({ ...torpedo })),
    weasels: [...scene.weasels],
  };
  for (const event of events) apply(next, event);
  return next;
}

/** Part of the way from one scene to a later one. */
export function glide(from: Scene, to: Scene, share: number): Scene {
  const slide = <Kind extends Counter>(start: Kind, end: Kind = start): Kind => ({
    ...start,
    at: between(start.at, end.at, share),
    angle: start.angle + ((end.angle - start.angle + 540) % 360 - 180) * share,
    trail: end.trail,
  });
  return {
    ships: from.ships.map((ship, index) => slide(ship, to.ships[index])),
    torpedoes: from.torpedoes.map((torpedo, index) => slide(torpedo, to.torpedoes[index])),
    weasels: from.weasels,
  };
}
