// Income and fleet strength, week by week.
import { pointList } from '../../map/geometry';
import { Emblem, sideOf } from '../../map/pieces';
import { LazyDetails } from '../../ui/components';
import { type Power, powersOf, type View, type WeekSample } from '../view';

const WIDTH = 320;
const HEIGHT = 150;
const PLOT = { left: 42, right: WIDTH - 12, top: 10, bottom: HEIGHT - 22 };

/** Round numbers from 0 that reach `most` in about so many steps. */
function ticksTo(most: number, steps: number): number[] {
  const rough = Math.max(1, most / steps);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, n) => n * step);
}

interface GraphProps {
  view: View;
  powers: Power[];
  title: string;
  measure: keyof WeekSample;
  /** The figure that wins the war. */
  goal?: number | null;
}

function Graph({ view, powers, title, measure, goal }: GraphProps) {
  const samples = powers.flatMap(({ history }) => history);
  const weeks = [...new Set(samples.map(({ week }) => week))].sort((a, b) => a - b);
  const [first = 0, last = 1] = [weeks[0], weeks.at(-1)];
  const levels = ticksTo(Math.max(goal ?? 0, ...samples.map((sample) => sample[measure])), 4);
  const across = (week: number) =>
    PLOT.left + (PLOT.right - PLOT.left) * (week - first) / (last - first);
  const up = (level: number) =>
    PLOT.bottom - (PLOT.bottom - PLOT.top) * level / (levels.at(-1) ?? 1);
  const rule = (level: number) => `M${PLOT.left} ${up(level)}H${PLOT.right}`;
  const latest = powers.map(({ name, history }) => `${name} ${history.at(-1)?.[measure]}`);
  const label = `${title}: ${latest.join(', ')}`;
  return (
    <figure class="war-graph">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        <path class="war-levels" d={levels.map(rule).join('')} />
        {levels.map((level) => (
          <text key={level} x={PLOT.left - 8} y={up(level) + 4} text-anchor="end">{level}</text>
        ))}
        <text y={HEIGHT - 4}>Week</text>
        {ticksTo(last, 6).filter((week) => week >= first && week <= last).map((week) => (
          <text key={week} x={across(week)} y={HEIGHT - 4} text-anchor="middle">{week}</text>
        ))}
        {goal && <path class="war-goal" d={rule(goal)} />}
        {goal && <text x={PLOT.left + 4} y={up(goal) + 12} class="war-goal-name">{goal} wins</text>}
        {powers.map(({ name, history }) => {
          const points = history.map((each) => ({ x: across(each.week), y: up(each[measure]) }));
          const { className, outline } = sideOf(view.seats, name);
          const { x, y } = points.at(-1) ?? {};
          return (
            <g key={name} class={className}>
              <polyline points={pointList(points)} />
              <path class="war-end" d={outline} transform={`translate(${x} ${y}) scale(.6)`} />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

function Figures({ power: { name, history } }: { power: Power }) {
  return (
    <table class="war-table">
      <caption>{name}</caption>
      <thead>
        <tr><th>Week</th><th>Income</th><th>Fleet</th><th>Treasury</th><th>Systems</th></tr>
      </thead>
      <tbody>
        {history.map(({ week, income, points, treasury, systems }) => (
          <tr key={week}>
            <td>{week}</td><td>{income}</td><td>{points}</td><td>{treasury}</td><td>{systems}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Charts({ view }: { view: View }) {
  const powers = powersOf(view).filter(({ history }) => history.length > 1);
  if (powers.length === 0) return <p class="faint">The charts begin when the first week ends.</p>;
  const shared = { view, powers };
  return (
    <>
      {view.disclosed ? (
        <p class="chips">
          {powers.map(({ name }) => (
            <span key={name}><Emblem side={sideOf(view.seats, name)} /> {name}&ensp;</span>
          ))}
        </p>
      ) : <p class="faint">The other seats join these when the war ends.</p>}
      <Graph {...shared} title="Income" measure="income" goal={view.winning_income} />
      <Graph {...shared} title="Fleet strength, in points" measure="points" />
      <LazyDetails summary="The figures">
        {powers.map((power) => <Figures key={power.name} power={power} />)}
      </LazyDetails>
    </>
  );
}
