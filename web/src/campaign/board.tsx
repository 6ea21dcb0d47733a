// A campaign, as the page shows it. The star map is its main theatre, and each battle another.
import type { Board, Position } from '../board';
import type { Point } from '../map/geometry';
import { hexAt } from '../map/hexes';
import { counted } from '../core/words';
import { fullThrust } from '../full_thrust/board';
import { measure as measureTable } from '../full_thrust/map/coordinates';
import type { Answers } from './advice';
import { useFront } from './battles/play';
import { firstTheatre } from './battles/map_tabs';
import { bounds } from './map/scene';
import { Records } from './records/records';
import { beats } from './replay/clips';
import { retell } from './replay/hindsight';
import type { View } from './view';
import { useWeek } from './week';
import './campaign.css';
import './map/map.css';

function measureLeg({ advise }: Position<View>, from: Point, to: Point): string {
  const { hexes, weeks } = advise<Answers['leg']>({ ask: 'leg', from: hexAt(from), to: hexAt(to) });
  return `${hexes} ${hexes === 1 ? 'hex' : 'hexes'}, ${counted(weeks, 'week')}`;
}

export const campaign: Board<View> = {
  usePlay: (props) => (props.theatre ? useFront : useWeek)(props),
  bounds(view, theatre) {
    const battle = [...view.battles, ...view.fought].find(({ system }) => system === theatre);
    return battle ? fullThrust.bounds(battle) : bounds(view);
  },
  firstTheatre,
  measure: (position, from, to, theatre) =>
    theatre ? measureTable(from, to) : measureLeg(position, from, to),
  beats,
  retell,
  Records,
};
