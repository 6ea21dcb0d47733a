// A transmitter's counter, and the icons for the loads that it may hide. All are drawn in pixels.
const LOAD_ICONS: Record<string, string> = {
  salvo: 'M-5 5V-1L-3.5-4-2-1V5ZM-1.5 3V-4L0-7 1.5-4V3ZM2 5V-1L3.5-4 5-1V5Z',
  plasma: 'M0-8 2-3 6-5 4-1 8 2 3 2 3 7 0 4-3 7-3 2-8 2-4-1-6-5-2-3Z',
  boarders: 'M0-7A2.4 2.4 0 1 0 .01-7ZM-4.5-1.5H4.5L3 2.5V6.5H-3V2.5Z',
  fighters: 'M0-7 3-1H-3ZM-4 0-1 6H-7ZM4 0 7 6H1Z',
  mines: 'M-1-6H1V-3.5L3.5-1H6V1H3.5L1 3.5V6H-1V3.5L-3.5 1H-6V-1H-3.5L-1-3.5Z',
  decoy: 'M0-6A6 6 0 1 0 .01-6ZM0-4A4 4 0 1 1-.01-4Z',
  broken: 'M-6-4-4-6 0-2 4-6 6-4 2 0 6 4 4 6 0 2-4 6-6 4-2 0Z',
};

const ANY_OTHER_LOAD = 'M0-6 6 0 0 6-6 0Z';

export function LoadIcon({ load }: { load: string }) {
  return <path class="ft-sign" d={LOAD_ICONS[load] ?? ANY_OTHER_LOAD} />;
}

const Tile = () => <rect x={-11} y={-11} width={22} height={22} rx={4} />;

function Back({ squeeze }: { squeeze?: string }) {
  return <g class="ft-back" transform={squeeze}><Tile /><text y={5}>?</text></g>;
}

function Face({ load, squeeze }: { load: string; squeeze?: string }) {
  return <g class="ft-face" transform={squeeze}><Tile /><LoadIcon load={load} /></g>;
}

/** A counter. `turned` runs from 0, face down, to 1, face up; it lifts as it goes over. */
export function Counter({ load, turned = 1 }: { load?: string; turned?: number }) {
  if (!load) return <Back />;
  const lift = 1 + 1.2 * Math.sin(turned * Math.PI);
  const squeeze = `scale(${lift * Math.abs(Math.cos(turned * Math.PI))} ${lift})`;
  return turned < 0.5 ? <Back squeeze={squeeze} /> : <Face load={load} squeeze={squeeze} />;
}

/** A counter that trembles and then turns over, by a CSS animation. */
export function TurningCounter({ load }: { load: string }) {
  return <g class="ft-turning"><circle r={16} /><Back /><Face load={load} /></g>;
}

export function loadText({ load, amount }: { load?: string; amount?: number }): string {
  switch (load) {
    case undefined: return 'face down';
    case 'plasma': return `plasma, strength ${amount}`;
    case 'decoy': return 'a decoy';
    case 'broken': return 'no legal load';
    default: return `${amount} ${load.replace(/s?$/, amount === 1 ? '' : 's')}`;
  }
}
