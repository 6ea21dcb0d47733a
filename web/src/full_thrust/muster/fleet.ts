// A muster as the rules describe it, and the order text for changes to it.
import { distance, type Point } from '../../map/geometry';
import { checkDesign, type Design, freeName, marksOf, unmarked } from '../../shipyard/design';

export interface Offer {
  name: string;
  /** True for the player's own design, which the orders bring, and not one of the scenario's. */
  own: boolean;
  cost: number;
  fastest: number;
  order: string | null;
  lines: string[];
}

/** A ship that has been bought, at its place on the table, where y runs toward course 12. */
export interface MusteredShip extends Point {
  name: string;
  design: string;
  course: number;
  facing: number;
  speed: number;
}

export interface Muster {
  budget: number;
  spent: number;
  vector: boolean;
  /** The low corner and the high corner of the seat's deployment zone. */
  zone: [Point, Point];
  inward_course: number;
  designs: Offer[];
  ships: MusteredShip[];
}

const SPACING = 4;
const OPENING_SPEED = 4;
const FARTHEST_RANK = 12;

export function ordersFor({ designs, ships }: Muster): string {
  const brought = designs.filter(({ own }) => own);
  const placed = ships.map(({ name, design, x, y, course, speed, facing }) =>
    `${name}: ${design} at ${x},${y} course ${course} speed ${speed}`
    + (facing === course ? '' : ` facing ${facing}`));
  return [...brought.map(({ order }) => order), ...placed].join('\n');
}

/** The clear place nearest the middle of the zone, filling its longer side first. */
function freePosition({ zone: [low, high], ships }: Muster): Point {
  const middle = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
  const along = (axis: 'x' | 'y') => Array
    .from({ length: 2 * FARTHEST_RANK + 1 }, (_, i) => Math.ceil(i / 2) * (i % 2 ? 1 : -1))
    .map((rank) => Math.round(middle[axis]) + rank * SPACING)
    .filter((place) => place >= low[axis] && place <= high[axis]);
  const [xs, ys] = [along('x'), along('y')];
  const positions = xs.length > ys.length
    ? ys.flatMap((y) => xs.map((x) => ({ x, y })))
    : xs.flatMap((x) => ys.map((y) => ({ x, y })));
  const isClear = (at: Point) => ships.every((ship) => distance(ship, at) > SPACING / 2);
  return positions.find(isClear) ?? low;
}

export function withShip(muster: Muster, offer: Offer): Muster {
  const taken = muster.ships.map(({ name }) => name);
  const gap = /\d$/.test(offer.name) ? '-' : ' ';
  const ship = {
    name: freeName(taken, (number) => `${offer.name}${gap}${number}`),
    design: offer.name,
    ...freePosition(muster),
    course: muster.inward_course,
    facing: muster.inward_course,
    speed: Math.min(OPENING_SPEED, offer.fastest),
  };
  return { ...muster, ships: [...muster.ships, ship] };
}

/** Removes a ship. A design of the player's own goes with the last ship that is built to it. */
export function withoutShip(muster: Muster, ship: MusteredShip): Muster {
  const ships = muster.ships.filter((other) => other !== ship);
  const isNeeded = ships.some(({ design }) => design === ship.design);
  const designs = muster.designs.filter(({ name }) => isNeeded || name !== ship.design);
  return { ...muster, designs, ships };
}

/**
 * Adds a ship of the player's own design, and the design itself unless it is there already. If a
 * different design has that name, this one becomes "Mk 2".
 */
export function withOwnShip(muster: Muster, design: Design): Muster {
  const { designs } = muster;
  const orderAs = (name: string) => checkDesign({ ...design, name }).order;
  const same = designs.find(({ name, order }) =>
    unmarked(name) === unmarked(design.name) && order === orderAs(name));
  if (same) return withShip(muster, same);
  const name = freeName(designs.map((offer) => offer.name), marksOf(design.name));
  const { cost, fastest } = checkDesign(design);
  const offer = { name, own: true, cost, fastest, order: orderAs(name), lines: [] };
  return withShip({ ...muster, designs: [...designs, offer] }, offer);
}
