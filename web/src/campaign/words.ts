// Forces and sightings, in a few words.
import { counted, listText } from '../core/words';
import type { Force, Strength, System, View } from './view';
import { isStale } from './view';

export const shipCount = ({ escorts, cruisers, capitals }: Strength) =>
  escorts + cruisers + capitals;

export function strengthText({ escorts, cruisers, capitals }: Strength): string {
  const kinds = Object.entries({ escort: escorts, cruiser: cruisers, capital: capitals });
  return listText(kinds.flatMap(([noun, count]) => (count ? counted(count, noun) : [])));
}

export function sightingText(view: View, system: System): string {
  const { seen } = system;
  if (seen === null) return 'Never seen: this is how the war began';
  if (!isStale(view, system)) return 'In sight';
  return seen === 0 ? 'Last seen as the war began' : `Last seen in week ${seen}`;
}

export function placeText({ at, from, to, withdrawing }: Force): string {
  return at ? `at ${at}` : `${withdrawing ? 'withdrawing' : 'on its way'} from ${from} to ${to}`;
}

export function routeText({ route }: Force): string {
  return route.map(({ system, week }) => `${system} in week ${week}`).join(', then ');
}

/** A force's stance and its conditions, as they are written in an order. */
export function stanceText({ stance, conditions }: Pick<Force, 'stance' | 'conditions'>): string {
  const clauses = conditions.map(({ stance: instead, test, comparison = '>=', number = 1 }) =>
    `${instead} if ${test}${test === 'outnumbered' ? '' : ` ${comparison} ${number}`}`);
  return [stance, ...clauses].join(', ');
}
