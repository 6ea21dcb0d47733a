// Converts between the table, where y runs toward course 12, and the map, where it runs down.
import { between, type Box, boxAround, distance, type Point, pointList } from '../../map/geometry';
import type { Place, View } from '../view';

export const onMap = ({ x, y }: Place): Point => ({ x, y: -y });

const toTenths = (length: number) => Math.round(length * 10) / 10 + 0;

/** A map point on the table, to a tenth of a mu: finer than a finger, and short enough to read. */
export const onTable = ({ x, y }: Point): Place => ({ x: toTenths(x), y: toTenths(-y) });

export const degrees = (course: number) => course * 30;

export const pathOf = (places: Place[]) => pointList(places.map(onMap));

/** The place that is `share` of the way along a path whose legs each take the same time. */
export function along(path: Place[], share: number): Place | undefined {
  const legs = path.length - 1;
  const leg = Math.min(legs - 1, Math.floor(share * legs));
  const [from, to] = path.slice(leg);
  return from && to && between(from, to, share * legs - leg);
}

export function toward(from: Place, bearing: number, length: number): Place {
  const radians = bearing * Math.PI / 180;
  return { x: from.x + Math.sin(radians) * length, y: from.y + Math.cos(radians) * length };
}

export function bounds(view: View): Box {
  const ships = view.ships.filter(({ status }) => status === 'active');
  const places = [
    ...ships,
    ...ships.map((ship) => toward(ship, ship.course_degrees, ship.speed)),
    ...view.groups,
    ...view.sites,
    ...view.seats.flatMap(({ zone }) => zone ?? []),
  ];
  return boxAround(places.map(onMap), 9);
}

export function measure(from: Point, to: Point): string {
  const hours = Math.atan2(to.x - from.x, from.y - to.y) * 6 / Math.PI;
  return `${distance(from, to).toFixed(1)} mu, ${(Math.round(hours) + 11) % 12 + 1} o’clock`;
}
