// The bar under the orders: whether they have been saved, and the Ready button.
import { useMemo } from 'preact/hooks';
import type { Checked } from '../../core/rules';
import type { GameSnapshot } from '../../core/table';
import { counted, timeText } from '../../core/words';
import { ignoreSecondTap, messageOf } from '../../ui/controls';
import type { Saving } from './saving';

const SAVING_TEXTS: Record<Saving['state'], string> = {
  empty: 'No orders yet.',
  unsent: 'Kept on this device.',
  draft: 'Draft saved.',
  ready: 'Sealed and ready.',
  changed: 'Changed since you sent them.',
};

function verdict({ faults, warnings }: Checked): string {
  const [first] = faults;
  if (first?.line) return `${counted(faults.length, 'line')} to mend.`;
  if (first) return messageOf(first.message);
  return warnings.length > 0 ? `${counted(warnings.length, 'warning')}.` : '';
}

export function SendBar({
  saving,
  scene: { position, standing },
}: {
  saving: Saving;
  scene: GameSnapshot;
}) {
  const { state, fault, send } = saving;
  const checked = useMemo(() => position.check(saving.text), [position, saving.text]);
  const faults = checked.faults.length;
  const isBlank = saving.text.trim() === '' && faults === 0;
  const remarks = state === 'ready' || isBlank ? '' : verdict(checked);
  const showRemarks = () => document.querySelector('.remarks')?.scrollIntoView({ block: 'center' });
  const deadline = standing.deadline && timeText(standing.deadline);
  const notes = [
    saving.isFromOtherTab && 'Edited in another tab.',
    saving.isSending ? 'Sending…' : SAVING_TEXTS[state],
    deadline && `${state === 'draft' ? 'It counts at' : 'Deadline:'} ${deadline}.`,
  ];
  return (
    <div class="send" onClickCapture={ignoreSecondTap}>
      <p class={fault || faults ? 'fault' : ''} role="status">
        {remarks && !fault && (
          <button type="button" class="link" onClick={showRemarks}>
            {remarks}
          </button>
        )}
        {fault ?? notes.filter(Boolean).join(' ')}
      </p>
      {state === 'changed' && (
        <button type="button" onClick={saving.revert}>
          Undo
        </button>
      )}
      {state === 'ready' ? (
        <button type="button" onClick={() => send(false)}>
          Not ready
        </button>
      ) : (
        <button type="button" class="primary" disabled={faults > 0} onClick={() => send(true)}>
          {state === 'changed' ? 'Send changes' : 'Ready'}
        </button>
      )}
    </div>
  );
}
