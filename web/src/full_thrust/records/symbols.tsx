// A system's symbol, ringed by the arcs that it covers.
import { SYSTEMS } from '../systems';
import type { Arc, System } from '../view';

const ARCS: Arc[] = ['F', 'FS', 'AS', 'A', 'AP', 'FP'];

const STROKE = 'M-13 13 13-13';

function figureOf(system: System, thrust: number): number | undefined {
  if (system.type === 'drive') return thrust;
  if (system.salvos !== undefined) return system.salvos + (system.extended ?? 0);
  return system.class ?? system.level ?? system.mines ?? system.aboard ?? system.mass;
}

export function SystemSymbol({ system, thrust, title }: {
  system: System;
  thrust: number;
  title: string;
}) {
  const { outline, detail, row } = SYSTEMS[system.type];
  const { arcs, status } = system;
  return (
    <li class={`ft-system ft-${status}`} title={title}>
      <svg viewBox="-18 -18 36 36" role="img" aria-label={title}>
        {arcs && row === 'weapons' && ARCS.map((arc, index) => (
          <path
            key={arc}
            class={arcs.includes(arc) ? 'ft-covered' : 'ft-blind'}
            d="M-6.3-13.1A14.5 14.5 0 0 1 6.3-13.1"
            transform={`rotate(${60 * index})`}
          />
        ))}
        <path class="ft-outline" d={outline} />
        {detail ? <path d={detail} /> : <text y={4.5}>{figureOf(system, thrust)}</text>}
        {status === 'knocked-out' && <path class="ft-struck" d={STROKE} transform="rotate(90)" />}
        {status !== 'working' && <path class="ft-struck" d={STROKE} />}
      </svg>
      {system.id}
    </li>
  );
}
