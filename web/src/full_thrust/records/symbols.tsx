// A system's symbol, ringed by the arcs that it covers.
import type { Arc, System } from '../view';

const ARCS: Arc[] = ['F', 'FS', 'AS', 'A', 'AP', 'FP'];

const DISC = 'M0-9A9 9 0 1 0 .01-9Z';
const STROKE = 'M-13 13 13-13';
const BOX = 'M-9-9H9V9H-9Z';

// Each type's outline, and the detail that is inked inside it.
const SYMBOLS: Record<string, [string, string?]> = {
  'fire-control': ['M-7-10H7V10H-7Z', 'M0-4A4 4 0 1 0 .01-4Z'],
  'adfc': ['M-7-10H7V10H-7Z', 'M-5-5 5 5V-5L-5 5Z'],
  'pds': [DISC, 'M-6-6.5 6 6.5A9 9 0 0 0 6-6.5L-6 6.5A9 9 0 0 1-6-6.5Z'],
  'beam': [DISC],
  'pulse-torpedo': ['M-6-9H6V9H-6Z', 'M0-7 3 0V7H-3V0Z'],
  'needle': ['M0-10 5 9H-5Z', 'M-1-2H1V9H-1Z'],
  'submunition': ['M0-9 9 7H-9Z', 'M0-3 4 5H-4Z'],
  'salvo-launcher': [DISC, 'M0-7 4 5 0 2-4 5Z'],
  'salvo-rack': ['M-6-9H6V9H-6Z', 'M0-7 4 5 0 2-4 5Z'],
  'plasma-launcher': ['M0-10 10 0 0 10-10 0Z'],
  'plasma-generator': ['M0-12 12 0 0 12-12 0Z'],
  'transmitter': ['M0-10 9-5V5L0 10-9 5V-5Z'],
  'screen': ['M-12 8A12 15 0 0 1 12 8Z'],
  'fighter-bay': ['M0-13 12 10H-12Z'],
  'minelayer': ['M-6-11H6L11-6V6L6 11H-6L-11 6V-6Z'],
  'drive': ['M0-13 12-4V11H-12V-4Z'],
  'ftl': [BOX, 'M-7 1-3-6 3 3 7-3V0L3 6-3-3-7 4Z'],
  'bridge': [BOX, 'M-5 4 0-5 5 4Z'],
  'life-support': [BOX, 'M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z'],
  'power-core': [BOX, 'M2-7-4 1H0L-2 7 4-1H0Z'],
};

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
  const [outline, detail] = SYMBOLS[system.type] ?? ['M-12-9H12V9H-12Z'];
  const { arcs, status } = system;
  return (
    <li class={`ft-system ft-${status}`} title={title}>
      <svg viewBox="-18 -18 36 36" role="img" aria-label={title}>
        {arcs && system.type !== 'pds' && ARCS.map((arc, index) => (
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
