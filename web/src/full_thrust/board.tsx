// Full Thrust's board.
import type { Board, Play, PlayProps } from '../board';
import { bounds, measure } from './map/coordinates';
import { useMuster } from './muster/muster';
import { Standing } from './orders/standing';
import { useBattle } from './play';
import { Records } from './records/records';
import { clips } from './replay/clips';
import type { View } from './view';
import './map/map.css';
import './orders/orders.css';
import './records/records.css';

/** The muster window: the table as a spectator sees it, with the muster's controls over it. */
function useMusterTable(props: PlayProps<View>): Play {
  const table = useBattle({ ...props, draft: undefined });
  const muster = useMuster(props);
  const standing = props.draft && <Standing view={props.view} draft={props.draft} />;
  return {
    ...muster,
    layer: <>{table.layer}{muster.layer}</>,
    controls: <>{muster.controls}{standing}</>,
  };
}

export const fullThrust: Board<View> = {
  usePlay: (props) => (props.view.window === 'muster' ? useMusterTable : useBattle)(props),
  bounds,
  measure: (_, from, to) => measure(from, to),
  clips,
  Records,
};
