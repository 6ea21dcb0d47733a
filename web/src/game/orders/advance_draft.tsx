// Orders for a window that has yet to open. They stay on this device until it does.
import { useEffect } from 'preact/hooks';
import { keyFor } from '../../core/storage';
import type { GameSnapshot, Table } from '../../core/table';
import { useStored } from '../../ui/hooks';
import type { Saving } from './saving';

interface StoredDraft {
  turn: number;
  time: string;
  when: string;
  text: string;
}

export interface AdvanceDraft extends StoredDraft {
  setText: (text: string) => void;
}

/**
 * The draft for a later window, if the player may write one. It becomes their orders when that
 * window opens.
 */
export function useAdvanceDraft(
  table: Table,
  { standing, position }: GameSnapshot,
  saving: Saving,
  isDue: boolean,
): AdvanceDraft | undefined {
  const key = keyFor(table.membership, 'ahead');
  const [kept, setKept] = useStored<StoredDraft | undefined>(key, undefined);
  const isOpen = kept?.time === standing.time && isDue;
  const isMissed = kept && kept.turn <= standing.turn && kept.time !== standing.time;
  useEffect(() => {
    if (!kept || !(isOpen || isMissed)) return;
    const { when, text } = kept;
    setKept(undefined);
    if (!text.trim() || text === saving.text) return;
    if (isOpen && saving.state === 'empty') return saving.setText(text);
    const fate = isOpen ? 'has other orders by now' : 'closed before this device could send them';
    saving.setAside({ why: `You drafted these for ${when}, which ${fate}.`, text });
  }, [isOpen, isMissed]);

  const own = standing.seats.find(({ name }) => name === table.membership.seat);
  const { ahead } = position;
  if (!ahead || !own || own.resigned || own.stand_in || isDue || standing.result) return undefined;
  return {
    ...ahead,
    text: kept?.time === ahead.time ? kept.text : '',
    setText: (text) => setKept({ ...ahead, text }),
  };
}

export function AdvanceDraftBar({ when }: AdvanceDraft) {
  return (
    <div class="send">
      <p role="status">
        <b>A draft for {when}</b>, kept on this device. Come back when {when} opens, or it will
        not be sent.
      </p>
    </div>
  );
}
