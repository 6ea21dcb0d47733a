// A plot on the map: its path, the hexes that it could go on to, and what it would meet.
import { useContext } from 'preact/hooks';
import { between, type Point, pointList } from '../../map/geometry';
import { centreOf, cornersOf, ORIGIN, toward } from '../../map/hexes';
import { Pin, Scale, sideOf } from '../../map/pieces';
import type { Offer, PlotAdvice, Strike } from '../advice';
import { percent, stretchesOf } from '../orders/direct_odds';
import type { Ship, View } from '../view';
import { useCounterSize } from './counters';
import { LABEL_HEIGHT, labelBoxFor, withoutOverlaps } from './labels';
import { countersOf, type Scene } from './scene';

const PIXELS_FOR_DETAIL = 26;
const LABEL = { width: 70, height: LABEL_HEIGHT };

// A turn and a sideslip enter the same hex. They share it, each taking the half that it points to.
function patchOf(offer: Offer, offers: Offer[]): Point[] {
  const isShared = offers.some((other) =>
    other !== offer && other.column === offer.column && other.row === offer.row);
  const corners = cornersOf(centreOf(offer), offer.facing, 0.54);
  if (!isShared) return corners;
  const first = ['TR', 'SL'].includes(offer.move) ? 5 : 3;
  return [0, 1, 2, 3].flatMap((step) => corners[(first + step) % 6] ?? []);
}

// The hexes that can be tapped to extend the path. The helm's buttons do the same for a keyboard.
function Offers({ offers, onTake }: { offers: Offer[]; onTake: (line: string) => void }) {
  const hasRoom = useContext(Scale) >= PIXELS_FOR_DETAIL;
  return offers.map((offer) => {
    const patch = patchOf(offer, offers);
    const [one = centreOf(offer), other = one] = patch.slice(1, 3);
    const middle = between(centreOf(offer), between(one, other, 0.5), patch.length < 6 ? 0.5 : 0);
    const take = (event: Event) => {
      event.stopPropagation();
      onTake(offer.line);
    };
    return (
      <g class={`sf-offer ${offer.move}`} onClick={take}>
        <polygon points={pointList(patch)} />
        {hasRoom && (
          <Pin at={middle}>
            <text class="sf-figure" y={3.5}>
              {offer.move === 'FD' ? offer.impulse : offer.move}
            </text>
          </Pin>
        )}
      </g>
    );
  });
}

// Each label stands square to the path, clear of the hexes on offer. One that would cover another
// gives way to the better shot.
function OddsAlong({ advice }: { advice: PlotAdvice }) {
  const scale = useContext(Scale);
  const best = stretchesOf(advice.chances).sort((one, other) =>
    one.shot.reserve - other.shot.reserve || other.shot.mean - one.shot.mean);
  const labels = best.map(({ first, shot }) => {
    const at = centreOf(first);
    const end = toward(ORIGIN, (90 + 60 * first.facing) % 180, Math.max(24, 1.5 * scale));
    const box = { x: at.x * scale + end.x, y: at.y * scale + end.y, width: LABEL.width };
    return { at, end, shot, box };
  });
  return withoutOverlaps(labels).map(({ at, end, shot }) => {
    return (
      <Pin at={at} class={`sf-odds ${shot.reserve ? 'unfinished' : ''}`}>
        <path d={`M${end.x / 5} ${end.y / 5} ${end.x} ${end.y}`} />
        <g transform={`translate(${end.x - 4} ${end.y - LABEL.height / 2})`}>
          <rect {...LABEL} rx={LABEL.height / 2} />
          <text x={LABEL.width / 2} y={11.5}>{percent(shot.chance)} for {shot.most}</text>
        </g>
      </Pin>
    );
  });
}

// Strikes on the selected ship come first, so that their labels are the ones kept.
function StrikeMarks({ strikes, ship }: { strikes: Strike[]; ship: string }) {
  const scale = useContext(Scale);
  const marks = [...strikes]
    .sort((one, other) => Number(other.target === ship) - Number(one.target === ship))
    .map((strike) => {
      const [at, words] = [centreOf(strike), `${strike.torpedo} on ${strike.impulse}`];
      return { at, words, box: labelBoxFor(words, at, scale, ORIGIN) };
    });
  const labelled = withoutOverlaps(marks);
  return marks.map((mark) => (
    <Pin at={mark.at} class="sf-strike">
      <path d="M-6-6 6 6M6-6-6 6" />
      {labelled.includes(mark) && <text x={-12} y={4}>{mark.words}</text>}
    </Pin>
  ));
}

interface Props {
  view: View;
  scene: Scene;
  ship: Ship;
  advice: PlotAdvice;
  onTake: (line: string) => void;
}

export function CourseLayer({ view, scene, ship, advice, onTake }: Props) {
  const size = useCounterSize(scene);
  const side = sideOf(view.seats, ship.seat);
  const start = scene.ships.filter(({ name }) => name === ship.name).map(({ at }) => at);
  const plotted = advice.path.slice(0, advice.plotted);
  const pathEnd = plotted.at(-1);
  const matters = (name: string) => name === ship.name || name === advice.target
    || advice.strikes.some(({ torpedo, target }) => torpedo === name && target === ship.name);
  const trackOf = (name: string) => advice.tracks.filter(({ unit }) => unit === name).map(centreOf);
  return (
    <g aria-hidden="true">
      {countersOf(scene).map(({ name, seat, at }) => (
        <polyline
          class={`sf-forecast ${sideOf(view.seats, seat).className}`}
          opacity={matters(name) ? 0.85 : 0.3}
          points={pointList([at, ...trackOf(name)])}
        />
      ))}
      <g><Offers offers={advice.offers} onTake={onTake} /></g>
      <g class={`sf-plot ${side.className}`}>
        <polyline points={pointList([...start, ...plotted.map(centreOf)])} />
        {plotted.map((step) => <Pin at={centreOf(step)}><circle r={2.5} /></Pin>)}
        {pathEnd && (
          <Pin at={centreOf(pathEnd)} turned={60 * pathEnd.facing}>
            <path d={side.outline} transform={`scale(${0.8 * size})`} />
          </Pin>
        )}
      </g>
      <g><OddsAlong advice={advice} /></g>
      <g><StrikeMarks strikes={advice.strikes} ship={ship.name} /></g>
    </g>
  );
}
