// Plotting by finger while the hexes are too small for one: a tap near the path closes in on it.
import { useContext } from 'preact/hooks';
import { type Box, boxAround, type Point, pointList } from '../../map/geometry';
import { Pin, Scale } from '../../map/pieces';
import type { Offer } from '../advice';
import { centreOf, type Place, toward } from '../../map/hexes';

const PIXELS_FOR_A_THUMB = 30;
/** In hexes. */
const CLOSE_UP = 2.1;

/** The middle of the hexes that could come next. */
export const aheadOf = (place: Place) => toward(centreOf(place), 60 * place.facing, 1);

export const closeUpOf = (place: Place): Box => boxAround([aheadOf(place)], CLOSE_UP);

interface Props {
  tip: Place;
  offers: Offer[];
  onTake: (line: string) => void;
  lookAt: (box: Box) => void;
}

const useIsCramped = ({ offers }: Props) =>
  useContext(Scale) < PIXELS_FOR_A_THUMB && offers.length > 0;

/** Goes under the ships. A tap plots straight on to the nearest hex. */
export function ThumbLane(props: Props) {
  const { tip, offers, onTake, lookAt } = props;
  const ahead = offers.filter(({ move }) => move === 'FD');
  const tap = (event: MouseEvent) => {
    event.stopPropagation();
    const toChart = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toChart);
    const distance = (at: Point) => Math.hypot(at.x - x, at.y - y);
    const [nearest] = [...ahead].sort((one, other) =>
      distance(centreOf(one)) - distance(centreOf(other)));
    if (nearest) onTake(nearest.line);
    lookAt(closeUpOf(nearest ?? tip));
  };
  if (!useIsCramped(props)) return null;
  return <polyline class="sf-thumb" points={pointList(ahead.map(centreOf))} onClick={tap} />;
}

/** Goes over the ships. Five offers crowd the end of the path, so a tap there only closes in. */
export function ThumbTip(props: Props) {
  const tap = (event: Event) => {
    event.stopPropagation();
    props.lookAt(closeUpOf(props.tip));
  };
  if (!useIsCramped(props)) return null;
  return (
    <g class="sf-thumb-tip" aria-hidden="true" onClick={tap}>
      <Pin at={centreOf(props.tip)}><circle r={24} /></Pin>
    </g>
  );
}
