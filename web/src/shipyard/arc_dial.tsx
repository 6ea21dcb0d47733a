// Picking fire arcs around a ship.
import { toggled } from '../ui/lists';
import { nearestSet } from './design';

/** The arcs' titles, clockwise from the bow. */
const ARCS = {
  F: 'Fore', FS: 'Fore starboard', AS: 'Aft starboard', A: 'Aft', AP: 'Aft port', FP: 'Fore port',
};

const SECTOR = 'M-12-20.8-35-60.6A70 70 0 0 1 35-60.6L12-20.8A24 24 0 0 0-12-20.8Z';

/** The arcs after a tap. A mount of fixed width swings to face it; any other gains or loses it. */
function afterTap(sets: string[][], arcs: string[], arc: string): string[] {
  if (sets.every((set) => set.length === arcs.length)) {
    return sets.find((set) => set[Math.floor(set.length / 2)] === arc) ?? arcs;
  }
  const gains = !arcs.includes(arc);
  const wanted = toggled(arcs, arc);
  if (wanted.length === 0) return arcs;
  return nearestSet(sets.filter((set) => set.includes(arc) === gains), wanted);
}

interface DialProps {
  /** Every legal choice, each from port round to starboard. */
  sets: string[][];
  arcs: string[];
  onChange: (arcs: string[]) => void;
}

export function ArcDial({ sets, arcs, onChange }: DialProps) {
  return (
    <svg class="arc-dial" viewBox="-74 -74 148 148" role="group" aria-label="Arcs">
      {Object.entries(ARCS).map(([arc, title], index) => {
        const tap = (event: Event) => {
          event.preventDefault();
          onChange(afterTap(sets, arcs, arc));
        };
        const angle = index * Math.PI / 3;
        return (
          <g
            key={arc}
            role="checkbox"
            tabindex={0}
            aria-checked={arcs.includes(arc)}
            aria-label={`${title} (${arc})`}
            onClick={tap}
            onKeyDown={(event) => ['Enter', ' '].includes(event.key) && tap(event)}
          >
            <path d={SECTOR} transform={`rotate(${index * 60})`} />
            <text x={48 * Math.sin(angle)} y={-48 * Math.cos(angle)}>{arc}</text>
          </g>
        );
      })}
      <path class="bow" d="M0-14 9 10 0 5-9 10Z" />
    </svg>
  );
}
