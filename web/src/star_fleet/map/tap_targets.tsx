// Large tap targets for plotting while hexes are too small for a finger. A tap on one zooms in.
import { useContext } from 'preact/hooks';
import { type Box, boxAround, distance, pointList } from '../../map/geometry';
import { centreOf, type Place, toward } from '../../map/hexes';
import { Pin, Scale } from '../../map/pieces';
import type { Offer } from '../advice';

const LEAST_TAP_PIXELS = 30;
/** How far a close-up reaches from its centre, in hexes. */
const CLOSE_UP = 2.1;

/** The middle of the hexes that could come next. */
export const aheadOf = (place: Place) => toward(centreOf(place), 60 * place.facing, 1);

export const closeUpOf = (place: Place): Box => boxAround([aheadOf(place)], CLOSE_UP);

interface Props {
  pathEnd: Place;
  offers: Offer[];
  onTake: (line: string) => void;
  lookAt: (box: Box) => void;
}

const useIsTooSmall = ({ offers }: Props) =>
  useContext(Scale) < LEAST_TAP_PIXELS && offers.length > 0;

/**
 * A wide strip along the path ahead, under the ships. A tap plots straight on to the nearest hex.
 */
export function PathTapTarget(props: Props) {
  const { pathEnd, offers, onTake, lookAt } = props;
  const ahead = offers.filter(({ move }) => move === 'FD');
  const tap = (event: MouseEvent) => {
    event.stopPropagation();
    const toMap = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
    const tapped = new DOMPoint(event.clientX, event.clientY).matrixTransform(toMap);
    const [nearest] = [...ahead].sort((one, other) =>
      distance(centreOf(one), tapped) - distance(centreOf(other), tapped));
    if (nearest) onTake(nearest.line);
    lookAt(closeUpOf(nearest ?? pathEnd));
  };
  if (!useIsTooSmall(props)) return null;
  return <polyline class="sf-thumb" points={pointList(ahead.map(centreOf))} onClick={tap} />;
}

/** A disc on the path's end, over the ships. Five offers crowd it, so a tap there only zooms in. */
export function PathEndTapTarget(props: Props) {
  const tap = (event: Event) => {
    event.stopPropagation();
    props.lookAt(closeUpOf(props.pathEnd));
  };
  if (!useIsTooSmall(props)) return null;
  return (
    <g class="sf-thumb-tip" aria-hidden="true" onClick={tap}>
      <Pin at={centreOf(props.pathEnd)}><circle r={24} /></Pin>
    </g>
  );
}
