// Fighter groups, which tend to pile up on each other and on their targets.
import { distance } from '../../map/geometry';
import { Pin, type Side } from '../../map/pieces';
import type { Group, Place } from '../view';
import { onMap } from './coordinates';
import { LoadIcon } from './counter';
import { Line } from './shapes';

// In pixels.
const LEAST_GAP = 17;

export interface PieceProps {
  side: Side;
  chosen: boolean;
  onPick?: () => void;
}

/** Where to draw each group: beside whatever it would hide, and below any already there. */
export function spreadOut(groups: Group[], ships: Place[], scale: number): [Group, Place][] {
  const room = LEAST_GAP / scale;
  const taken = [...ships];
  return groups.map((group) => {
    const at = { x: group.x, y: group.y };
    const isTaken = () => taken.some((other) => distance(other, at) < room);
    if (isTaken()) at.x += 1.3 * room;
    while (isTaken()) at.y -= room / 2;
    taken.push(at);
    return [group, at];
  });
}

export const groupText = ({ name, fighters }: Group) => `${name} ×${fighters}`;

export function GroupPiece({ group, at, side, chosen, named, onPick }: PieceProps & {
  group: Group;
  at: Place;
  named: boolean;
}) {
  const label = `${groupText(group)}, ${group.seat}, fighters`;
  return (
    <g class={side.className}>
      <Line class="ft-tether" through={[group, at]} />
      <Pin at={onMap(at)} onPick={onPick} label={label}>
        {chosen && <circle class="ft-chosen" r={12} />}
        <LoadIcon load="fighters" />
        {(named || chosen) && (
          <text class="ft-small ft-beside" x={13} y={4}>{groupText(group)}</text>
        )}
      </Pin>
    </g>
  );
}
