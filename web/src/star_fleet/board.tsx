// The Star Fleet Battles board.
import type { Board } from '../board';
import { boxAround } from '../map/geometry';
import { centreOf, hexAt, hexesText, hexNumbered, numberOf } from '../map/hexes';
import { askRange } from './advice';
import { usePlay } from './play';
import { Records } from './records/records';
import { clips } from './replay/clips';
import { isInPlay, type View } from './view';
import './map/map.css';
import './orders/orders.css';
import './records/records.css';

const MARGIN = 4.5;

export const starFleet: Board<View> = {
  usePlay,
  clips,
  Records,
  bounds({ ships, torpedoes }) {
    const units = [...ships.some(isInPlay) ? ships.filter(isInPlay) : ships, ...torpedoes];
    return boxAround(units.map(({ hex }) => centreOf(hexNumbered(hex))), MARGIN);
  },
  measure(position, from, to) {
    const range = askRange(position, hexAt(from), hexAt(to));
    const number = numberOf(hexAt(to));
    return `${hexesText(range)}${number && `, to ${number}`}`;
  },
};
