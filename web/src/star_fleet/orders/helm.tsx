// Steering from the panel: the same offers as the map's, at a size for thumbs and keyboards.
import { capitalised } from '../../core/words';
import { numberOf } from '../../map/hexes';
import { Chip } from '../../ui/controls';
import type { PathStep, PlotAdvice } from '../advice';
import { Menu } from './menu';

const MOVES: { move: PathStep['move']; name: string; arrow: string }[] = [
  { move: 'TL', name: 'Turn left', arrow: 'M15 21V13L5 7M5 13V7H11' },
  { move: 'SL', name: 'Slip left', arrow: 'M16 21V17L9 12V3M5 7 9 3 13 7' },
  { move: 'FD', name: 'Ahead', arrow: 'M12 21V3M8 7 12 3 16 7' },
  { move: 'SR', name: 'Slip right', arrow: 'M8 21V17L15 12V3M11 7 15 3 19 7' },
  { move: 'TR', name: 'Turn right', arrow: 'M9 21V13L19 7M19 13V7H13' },
];

interface Props {
  ship: string;
  advice: PlotAdvice;
  enemies: string[];
  setCourse: (line: string) => void;
  onTarget: (name: string) => void;
  onZoom: () => void;
}

function progressOf({ path, plotted }: PlotAdvice): string {
  const pathEnd = path[plotted - 1];
  if (!pathEnd) return path.length > 0 ? `Moves left: ${path.length}.` : 'At rest.';
  return `${plotted} of ${path.length} plotted: ${numberOf(pathEnd)}/${'ABCDEF'[pathEnd.facing]} `
    + `on impulse ${pathEnd.impulse}.`;
}

export function Helm({ ship, advice, enemies, setCourse, onTarget, onZoom }: Props) {
  const { offers, back, target, orders } = advice;
  const chases = target ? ['pursue', 'evade'] : [];
  const chip = (verb: string, course = verb) => (
    <Chip
      pressed={orders.some(({ line }) => line === `${ship}: ${course}`)}
      onClick={() => setCourse(`${ship}: ${course}`)}
    >
      {capitalised(verb)}
    </Chip>
  );
  return (
    <>
      <div class="sf-helm" role="group" aria-label="Helm">
        {MOVES.map(({ move, name, arrow }) => {
          const offer = offers.find((each) => each.move === move);
          return (
            <button type="button" disabled={!offer} onClick={() => offer && setCourse(offer.line)}>
              <svg viewBox="0 0 24 24" aria-hidden="true"><path d={arrow} /></svg>
              {name}
            </button>
          );
        })}
      </div>
      <div class="row sf-progress">
        <span class="faint" role="status">{progressOf(advice)}</span>
        <Chip disabled={!back} onClick={() => back && setCourse(back)}>Undo</Chip>
        <Chip onClick={onZoom}>Close up</Chip>
      </div>
      <div class="chips">
        {chip('straight')}
        {chases.map((verb) => chip(verb, `${verb} ${target}`))}
        {target && enemies.length > 1 ? (
          <span class="sf-enemy">
            <Menu isBare label="Enemy" value={target} items={enemies} onChange={onTarget} />
          </span>
        ) : <span class="faint">{target}</span>}
      </div>
    </>
  );
}
