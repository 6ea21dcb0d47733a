// The campaign's board. Its main map is the star map, and each battle has a map of its own.
import type { Board, Position } from '../board';
import { counted } from '../core/words';
import { fullThrust } from '../full_thrust/board';
import { measure as measureTable } from '../full_thrust/map/coordinates';
import type { Point } from '../map/geometry';
import { hexAt, hexesText } from '../map/hexes';
import type { Answers } from './advice';
import { initialMap } from './battles/map_tabs';
import { useBattlePlay } from './battles/play';
import { bounds } from './map/scene';
import { Records } from './records/records';
import { clips } from './replay/clips';
import { hindsightClips } from './replay/hindsight';
import type { View } from './view';
import { useWeek } from './week';
import './campaign.css';
import './map/map.css';

function measureLeg({ advise }: Position<View>, from: Point, to: Point): string {
  const { hexes, weeks } = advise<Answers['leg']>({ ask: 'leg', from: hexAt(from), to: hexAt(to) });
  return `${hexesText(hexes)}, ${counted(weeks, 'week')}`;
}

export const campaign: Board<View> = {
  usePlay: (props) => (props.mapId ? useBattlePlay : useWeek)(props),
  bounds(view, mapId) {
    const battle = [...view.battles, ...view.fought].find(({ system }) => system === mapId);
    return battle ? fullThrust.bounds(battle) : bounds(view);
  },
  initialMap,
  measure: (position, from, to, mapId) =>
    mapId ? measureTable(from, to) : measureLeg(position, from, to),
  clips,
  hindsightClips,
  Records,
};
