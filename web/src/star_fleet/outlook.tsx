// The odds along a path, in figures.
import { Chip } from '../ui/controls';
import type { Chance, PlotAdvice } from './advice';
import { percent, type Stretch, stretchesOf } from './direct_odds';
import type { View } from './view';

const span = (first: number, last: number) => (first === last ? `${first}` : `${first}–${last}`);

export function Strikes({ view, advice }: { view: View; advice: PlotAdvice }) {
  const isOwn = (target: string) =>
    view.ships.some(({ name, seat }) => name === target && seat === view.seat);
  return advice.strikes.map(({ torpedo, target, shield, impulse, strength }) => (
    <p class={isOwn(target) ? 'warning' : 'faint'}>
      On these courses {torpedo} reaches {target}{shield && `’s #${shield}`} on impulse {impulse},
      at strength {strength}.
    </p>
  ));
}

interface DirectProps {
  advice: PlotAdvice;
  onPick: (stretch: Stretch) => void;
}

export function DirectOdds({ advice, onPick }: DirectProps) {
  const stretches = stretchesOf(advice.chances);
  if (stretches.length === 0) return null;
  return (
    <table class="sf-table">
      <caption>
        Firing plasma directly <span class="faint">if {advice.target} holds its course</span>
      </caption>
      <thead>
        <tr><th>Impulse</th><th>Range</th><th>Hits</th><th>For</th><th>Tubes</th></tr>
      </thead>
      <tbody>
        {stretches.map((stretch) => (
          <tr>
            <td>{span(stretch.first.impulse, stretch.last.impulse)}</td>
            <td>{span(stretch.first.range, stretch.last.range)}</td>
            <td>{percent(stretch.shot.chance)}</td>
            <td>{stretch.shot.most}</td>
            <td><Chip onClick={() => onPick(stretch)}>Fire {stretch.tubes.join(' ')}</Chip></td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Bearings({ advice: { chances, target } }: { advice: PlotAdvice }) {
  const cells = ({ range, shield, shots }: Chance) => [
    range,
    `#${shield}`,
    shots.map(({ weapon }) => weapon).join(' ') || 'none',
    shots.reduce((sum, { mean }) => sum + mean, 0).toFixed(1),
  ];
  const changes = chances.filter((chance, index) => {
    const before = chances[index - 1];
    return !before || cells(before).join() !== cells(chance).join();
  });
  return changes.length === 0 ? null : (
    <details>
      <summary>What bears on {target}, by impulse</summary>
      <table class="sf-table">
        <thead>
          <tr><th>From</th><th>Range</th><th>Shield</th><th>Weapons</th><th>Average</th></tr>
        </thead>
        <tbody>
          {changes.map((chance) => (
            <tr><td>{chance.impulse}</td>{cells(chance).map((cell) => <td>{cell}</td>)}</tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
