// What every board draws its pieces with: pins of a fixed size, and each side's colour and shape.
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Point } from './geometry';

/** The zoom: how many pixels there are to one of the map's units. */
export const Scale = createContext(1);

interface PinProps {
  at: Point;
  /** Degrees clockwise. */
  turned?: number;
  class?: string;
  /** Makes the pin a button, whose tap does not reach the map. */
  onPick?: () => void;
  label?: string;
  /** How near a tap must be, in pixels. */
  reach?: number;
  children?: ComponentChildren;
}

/** Draws its children in pixels around a point, so that they keep their size at any zoom. */
export function Pin(props: PinProps) {
  const { at, turned = 0, class: className, onPick, label, reach = 20, children } = props;
  const transform = `translate(${at.x} ${at.y}) scale(${1 / useContext(Scale)}) rotate(${turned})`;
  if (!onPick) {
    return (
      <g class={className} transform={transform}>
        {children}
      </g>
    );
  }
  const pick = (event: Event) => {
    event.stopPropagation();
    onPick();
  };
  return (
    <g
      class={`pickable ${className ?? ''}`}
      transform={transform}
      role="button"
      tabindex={0}
      aria-label={label}
      onClick={pick}
      onKeyDown={(event) => ['Enter', ' '].includes(event.key) && pick(event)}
    >
      <circle class="reach" r={reach} />
      {children}
    </g>
  );
}

const COLOURS = [
  'red', 'blue', 'green', 'gold', 'purple', 'orange', 'teal', 'grey',
  'pink', 'brown', 'lime', 'navy', 'magenta', 'olive', 'maroon', 'ink',
];

// The sides' ship outlines. Each points up, and can be told from the others without colour.
const OUTLINES = [
  'M0-12 8 9 0 4-8 9Z',
  'M0-12 5-4 5 3 9 9-9 9-5 3-5-4Z',
  'M0-12 8 3 0 10-8 3Z',
  'M0-12 6-5 6 9-6 9-6-5Z',
  'M0-12 3-1 10-5 7 9-7 9-10-5-3-1Z',
  'M0-12 6-1A7.5 7.5 0 1 1-6-1Z',
  'M0-12 9 9-9 9Z',
  'M0-12 9-3 3-3 3 9-3 9-3-3-9-3Z',
];

export interface Side {
  /** Sets the CSS variable --side. */
  className: string;
  /** An SVG path, about 20 pixels long. */
  outline: string;
}

/** A seat's colour and outline. One named for a colour gets it, and the others share the rest. */
export function sideOf(seats: { name: string }[], name: string | null): Side {
  const names = seats.map((seat) => seat.name.toLowerCase());
  const index = seats.findIndex((seat) => seat.name === name);
  const own = names[index] ?? 'grey';
  const spare = COLOURS.filter((colour) => !names.includes(colour));
  const place = names.slice(0, index).filter((other) => !COLOURS.includes(other)).length;
  const colour = COLOURS.includes(own) ? own : (spare[place] ?? 'grey');
  const shape = (Math.max(index, 0) + Math.floor(index / OUTLINES.length)) % OUTLINES.length;
  return { className: `side-${colour}`, outline: OUTLINES[shape] ?? '' };
}

/** A side's mark, to stand beside a name in text. */
export function Emblem({ side }: { side: Side }) {
  return (
    <svg class={`emblem ${side.className}`} viewBox="-12 -13 24 24" aria-hidden="true">
      <path d={side.outline} />
    </svg>
  );
}
