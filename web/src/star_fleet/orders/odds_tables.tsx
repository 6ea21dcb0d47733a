// Tables of what a plotted path leads to: torpedo strikes, direct-fire odds, and what bears.
import { Chip } from '../../ui/controls';
import type { FiringChance, PlotAdvice, Shot, Strike } from '../advice';
import { percent, type Stretch, stretchesOf } from './direct_odds';

const MOST_UNFOLDED = 2;

const span = (first: number, last: number) => (first === last ? `${first}` : `${first}–${last}`);

export function Strikes({ ship, advice: { strikes } }: { ship: string; advice: PlotAdvice }) {
  const describe = ({ torpedo, target, shield, impulse, strength }: Strike) => (
    <p class={target === ship ? 'warning' : 'faint'}>
      On these courses {torpedo} reaches {target}{shield && `’s #${shield}`} on impulse {impulse},
      at strength {strength}.
    </p>
  );
  const others = strikes.filter(({ target }) => target !== ship);
  return (
    <>
      {strikes.filter(({ target }) => target === ship).map(describe)}
      {others.length <= MOST_UNFOLDED ? others.map(describe) : (
        <details>
          <summary>{others.length} torpedoes would strike elsewhere</summary>
          {others.map(describe)}
        </details>
      )}
    </>
  );
}

const offerOf = ({ shot, tubes }: Stretch) =>
  shot.reserve ? `Finish ${shot.weapon}` : `Fire ${tubes.join(' ')}`;

interface DirectProps {
  advice: PlotAdvice;
  onPick: (stretch: Stretch) => void;
}

export function DirectOdds({ advice, onPick }: DirectProps) {
  const stretches = stretchesOf(advice.chances);
  if (stretches.length === 0) return null;
  const needs = new Set(stretches.flatMap(({ shot: { weapon, reserve } }) =>
    reserve ? `${weapon} must first be finished, with ${reserve} reserve power.` : []));
  return (
    <table class="sf-table">
      <caption>
        Firing plasma directly <span class="faint">if {advice.target} holds its course</span>
        {[...needs].map((need) => <span class="faint">{need}</span>)}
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
            <td><Chip onClick={() => onPick(stretch)}>{offerOf(stretch)}</Chip></td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Bearings({ advice: { chances, target } }: { advice: PlotAdvice }) {
  const ready = (shots: Shot[]) => shots.filter(({ reserve }) => reserve === 0);
  const cells = ({ range, shield, shots }: FiringChance) => [
    range,
    `#${shield}`,
    ready(shots).map(({ weapon }) => weapon).join(' ') || 'none',
    ready(shots).reduce((sum, { mean }) => sum + mean, 0).toFixed(1),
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
