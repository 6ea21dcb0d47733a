// The controls for waiving breaks, which apply to the whole seat.
import type { Draft } from '../../board';
import { Chip } from '../../ui/controls';
import type { View } from '../view';

export function Breaks({ view, draft }: { view: View; draft: Draft }) {
  const seat = view.seats.find(({ name }) => name === view.seat);
  const wasWaived = seat?.standing.break === 'auto';
  const standing = `standing break ${wasWaived ? 'ask' : 'auto'}`;
  const isWritten = (order: string) => draft.lines.includes(order);
  const toggle = (order: string) =>
    draft.write(isWritten(order) ? '' : order, (line) => line === order);
  return (
    <details>
      <summary>Breaks: {seat?.breaks_left} left this turn</summary>
      <p class="faint">A break stops play for new orders. An enemy launch takes one of yours.</p>
      <div class="chips">
        {view.window !== 'energy' && (
          <Chip pressed={isWritten('no breaks')} onClick={() => toggle('no breaks')}>
            No breaks this turn
          </Chip>
        )}
        <Chip pressed={wasWaived !== isWritten(standing)} onClick={() => toggle(standing)}>
          Waive every break
        </Chip>
      </div>
    </details>
  );
}
