// What the marks on the star map mean.
import type { ComponentChildren } from 'preact';
import { sideOf } from '../../map/pieces';
import { LazyDetails } from '../../ui/components';
import type { View } from '../view';
import { BattleMark, FleetMark, StarMark } from './marks';

export function MapKey({ view: { seats, seat } }: { view: View }) {
  const own = sideOf(seats, seat ?? seats[0]?.name ?? null);
  const other = sideOf(seats, seats.find(({ name }) => name !== seat)?.name ?? null);
  const entries: [ComponentChildren, string][] = [
    [<StarMark income={40} />, 'A system with no owner, and its income'],
    [<StarMark income={100} side={own} isBase />, 'A base, which builds and repairs'],
    [<StarMark income={60} side={other} isStale />, 'Out of sight: its owner may have changed'],
    [<FleetMark side={own} ships={3} />, 'A force of three ships'],
    [<FleetMark side={other} ships={2} isContact />, 'Another seat’s ships, in sight'],
    [<FleetMark side={other} ships={2} isContact isStale week={1} />, 'An old sighting'],
    [<BattleMark />, 'A battle'],
  ];
  return (
    <LazyDetails summary="Key to the map">
      {entries.map(([mark, meaning]) => (
        <p key={meaning} class="war-key">
          <svg class="world" viewBox="-22 -23 44 44" aria-hidden="true">{mark}</svg> {meaning}
        </p>
      ))}
    </LazyDetails>
  );
}
