// The symbols on the star map and in its key. Each is drawn in pixels around its own centre.
import type { Side } from '../../map/pieces';

const COMPACT = new Intl.NumberFormat('en-GB', { notation: 'compact' });

interface StarProps {
  income: number;
  isBase?: boolean;
  isStale?: boolean;
  /** The owner's colour and shape. Absent if the system has no owner. */
  side?: Side;
}

export function StarMark({ income, isBase, isStale, side }: StarProps) {
  const shape = { x: -13, y: -13, width: 26, height: 26, rx: isBase ? 3 : 13 };
  return (
    <g class={`war-star ${side?.className ?? 'war-unowned'} ${isStale ? 'war-stale' : ''}`}>
      <rect class="war-backing" {...shape} />
      <rect {...shape} />
      <text y={3.5}>{COMPACT.format(income)}</text>
      {side && <path d={side.outline} transform="translate(-14 10) scale(.5)" />}
    </g>
  );
}

interface FleetProps {
  side: Side;
  ships: number;
  /** True for another seat's ships, of which only the number is known. */
  isContact?: boolean;
  isChosen?: boolean;
  isStale?: boolean;
  /** The week of the sighting, which is written above the symbol. */
  week?: number;
}

export function FleetMark({ side, ships, isContact, isChosen, isStale, week }: FleetProps) {
  const kind = `${isContact ? 'war-contact' : ''} ${isStale ? 'war-stale' : ''}`;
  return (
    <g class={`war-fleet ${side.className} ${kind}`}>
      {isChosen && <rect class="war-chosen" x={-19} y={-13} width={38} height={26} rx={13} />}
      <rect x={-16} y={-10} width={32} height={20} rx={10} />
      <path d={side.outline} transform="translate(-7 1) scale(.52)" />
      <text x={6} y={4}>{ships}</text>
      {week !== undefined && <text class="war-date" y={-13}>week {week}</text>}
    </g>
  );
}

export function BattleMark() {
  return <circle class="war-battle" r={19} />;
}
