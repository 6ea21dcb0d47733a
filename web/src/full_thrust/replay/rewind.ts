// The table as a turn began, worked back from its events, for when no earlier view is kept.
import type { Trail } from '../advice';
import type { GameEvent, Ship, View } from '../view';
import { FATES } from './changes';

function shipBefore(ship: Ship, event: GameEvent, trails: Trail[]): Ship {
  const { type, course = 0, port = 0, starboard = 0, hull = 0, armour = 0 } = event;
  if (type === 'damage') return { ...ship, hull: ship.hull + hull, armour: ship.armour + armour };
  if (type !== 'move') return type in FATES ? { ...ship, status: 'active' } : ship;
  const start = trails.find((trail) => trail.ship === ship.name)?.path[0];
  return { ...ship, ...start, status: 'active', facing: course - starboard + port };
}

const LAUNCHES = ['launch-fighters', 'send', 'reveal'];

export function rewound(view: View, trails: Trail[]): View {
  const { events } = view;
  const isLaid = ({ x, y }: View['mines'][number]) =>
    events.some((event) => ['lay', 'send'].includes(event.type) && event.x === x && event.y === y);
  return {
    ...view,
    ships: view.ships.map((ship) => events.filter((event) => event.ship === ship.name)
      .reduceRight((later, event) => shipBefore(later, event, trails), ship)),
    groups: view.groups.filter(({ name }) =>
      !events.some(({ type, group }) => group === name && LAUNCHES.includes(type))),
    mines: view.mines.filter((mine) => !isLaid(mine)),
    adrift: view.adrift.filter(({ name }) =>
      !events.some(({ type, party }) => party === name && type === 'adrift')),
  };
}
