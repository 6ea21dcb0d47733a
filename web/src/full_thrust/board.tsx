// Full Thrust, as the page shows it.
import type { Board } from '../board';
import { bounds, measure } from './map/space';
import { useBattle } from './play';
import { Records } from './records/records';
import { beats } from './replay/beats';
import type { View } from './view';
import './map/map.css';
import './orders/orders.css';
import './records/records.css';

export const fullThrust: Board<View> = {
  usePlay: useBattle,
  bounds,
  measure: (_, from, to) => measure(from, to),
  beats,
  Records,
};
