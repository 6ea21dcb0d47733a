// A live game's orders: kept in this browser at each keystroke, and sent as a draft soon after.
import { useEffect, useRef, useState } from 'preact/hooks';
import { UNREACHABLE } from '../../core/api';
import { isRefusal } from '../../core/engine';
import { keyFor, loadStored, saveStored } from '../../core/storage';
import { momentText } from '../../core/standing';
import type { GameSnapshot, Table } from '../../core/table';
import { messageOf } from '../../ui/controls';
import { useStored } from '../../ui/hooks';
import { joinOrders, orderLines } from './draft';

/** The orders for one window, as they are stored in the browser. */
interface StoredDraft {
  opened: string;
  epoch: number;
  step: number;
  moment: string;
  text: string;
  /** What the server last acknowledged, and as which revision. */
  sent: string;
  revision: number;
  isReady: boolean;
  /** The tab that last wrote the draft, which is the one to send it. */
  tab: string;
}

/** Unsent orders that the game has overtaken. They are kept until the player dismisses them. */
export interface Leftover {
  why: string;
  text: string;
}

export interface Saving {
  text: string;
  setText: (text: string) => void;
  /** Whether the server holds this very text, and whether as ready. */
  state: 'empty' | 'unsent' | 'draft' | 'ready' | 'changed';
  isSending: boolean;
  isFromOtherTab: boolean;
  fault?: string;
  send: (isReady: boolean) => void;
  /** Goes back to the text that was last sent. */
  revert: () => void;
  leftovers: Leftover[];
  setAside: (leftover: Leftover) => void;
  dismiss: (leftover: Leftover) => void;
}

const THIS_TAB = String(Math.random());
const PAUSE_BEFORE_SAVING = 2000;

function isUnsent({ text, sent }: StoredDraft): boolean {
  return text !== sent && text.trim() !== '';
}

/**
 * Brings the stored draft into line with the game. Text that this overwrites becomes a leftover.
 */
function reconcile(kept: StoredDraft | undefined, scene: GameSnapshot, isDue: boolean) {
  const { standing, stored, position } = scene;
  const isSameWindow = kept?.opened === standing.opened && isDue;
  if (isSameWindow && (stored?.revision ?? 0) <= kept.revision) return { draft: kept };
  const text = stored
    ? joinOrders(orderLines(position.check(stored.orders).orders), stored.notes)
    : '';
  const draft: StoredDraft = {
    opened: isDue ? standing.opened : '',
    epoch: standing.epoch,
    step: standing.step,
    moment: momentText(standing),
    text,
    sent: text,
    revision: stored?.revision ?? 0,
    isReady: stored?.ready ?? false,
    tab: THIS_TAB,
  };
  // These very orders reached the server, though its reply was lost.
  const isSame = isSameWindow && position.check(kept.text).orders === position.check(text).orders;
  if (isSame) return { draft: { ...draft, text: kept.text, sent: kept.text } };
  if (kept?.text.trim() && kept.epoch !== standing.epoch) {
    return {
      draft,
      leftover: {
        why: `The game was set back. These were your orders for: ${kept.moment}.`,
        text: kept.text,
      },
    };
  }
  if (!kept || !isUnsent(kept)) return { draft };
  const counted = kept.revision ? ' Your last saved orders counted.' : '';
  const why = isSameWindow
    ? 'Newer orders came from another device, and have replaced these.'
    : `${kept.moment} closed before the server had confirmed these.${counted}`;
  return { draft, leftover: { why, text: kept.text } };
}

/** Sends soon after the last keystroke, or at once if the player goes elsewhere. */
function useAutosave(isWanted: boolean, draft: StoredDraft, save: () => void): void {
  const latest = useRef({ isWanted, save });
  latest.current = { isWanted, save };
  const saveIfWanted = () => latest.current.isWanted && latest.current.save();
  useEffect(() => {
    // The tab that wrote the draft sends first. Others follow later, in case it has been closed.
    const timer = setTimeout(saveIfWanted, PAUSE_BEFORE_SAVING * (draft.tab === THIS_TAB ? 1 : 3));
    return () => clearTimeout(timer);
  }, [isWanted, draft.text, draft.opened]);
  useEffect(() => {
    const onHiding = () => document.hidden && saveIfWanted();
    document.addEventListener('visibilitychange', onHiding);
    return () => {
      document.removeEventListener('visibilitychange', onHiding);
      saveIfWanted();
    };
  }, []);
}

export function useSaving(
  table: Table,
  scene: GameSnapshot,
  isDue: boolean,
  maySave: boolean,
): Saving {
  const key = keyFor(table.membership, 'orders');
  const leftoversKey = keyFor(table.membership, 'leftovers');
  const setAside = (leftover: Leftover) =>
    saveStored(leftoversKey, [...(loadStored<Leftover[]>(leftoversKey) ?? []), leftover]);
  const [kept, setKept] = useStored<StoredDraft | undefined>(key, undefined);
  const [firstWriter] = useState(kept?.tab);
  const [sending, setSending] = useState(0);
  const [fault, setFault] = useState<{ opened: string; text: string; mayPass: boolean }>();
  useEffect(
    () => (table.trouble ? undefined : setFault((last) => last && { ...last, mayPass: true })),
    [table.trouble],
  );

  // Another tab may be at a later step, and this tab must then leave the stored draft alone.
  const isBehind
    = kept !== undefined
      && kept.tab !== THIS_TAB
      && (kept.epoch - scene.standing.epoch || kept.step - scene.standing.step) > 0;
  const { draft, leftover }
    = sending > 0 && kept
      ? { draft: kept, leftover: undefined }
      : reconcile(isBehind ? undefined : kept, scene, isDue);
  if (leftover) setAside(leftover);
  if (draft !== kept && !isBehind && (isDue || kept?.opened)) saveStored(key, draft);
  const [leftovers, setLeftovers] = useStored<Leftover[]>(leftoversKey, []);

  const setText = (text: string) => {
    if (isBehind && isUnsent(kept)) {
      setAside({ why: `Another tab wrote these for: ${kept.moment}.`, text: kept.text });
    }
    setKept({ ...draft, text, tab: THIS_TAB });
    setFault(undefined);
  };
  const send = async (isReady: boolean) => {
    const { opened, text } = draft;
    setSending((count) => count + 1);
    try {
      const revision = await table.send(opened, draft.revision, text, isReady);
      const now = loadStored<StoredDraft>(key);
      if (now?.opened === opened) setKept({ ...now, sent: text, revision, isReady });
      setFault(undefined);
    } catch (refusal) {
      const mayPass = isRefusal(refusal, UNREACHABLE, 'too-fast', 'stale-revision');
      setFault({
        opened,
        text: `Not sent. ${messageOf(refusal)} Your orders are kept on this device.`,
        mayPass,
      });
    } finally {
      setSending((count) => count - 1);
    }
  };

  const isChanged = draft.text !== draft.sent;
  const ownFault = fault?.opened === draft.opened ? fault : undefined;
  const isFree = sending === 0 && ownFault?.mayPass !== false && !table.trouble;
  useAutosave(
    isDue && maySave && isChanged && !draft.isReady && isFree,
    draft,
    () => void send(false),
  );

  const unchanged = draft.isReady ? 'ready' : draft.revision ? 'draft' : 'empty';
  return {
    text: draft.text,
    setText,
    state: !isChanged ? unchanged : draft.isReady ? 'changed' : 'unsent',
    isSending: sending > 0,
    isFromOtherTab: draft.tab !== THIS_TAB && draft.tab !== firstWriter,
    fault: ownFault?.text,
    send: (isReady) => void send(isReady),
    revert: () => setText(draft.sent),
    leftovers,
    setAside: (another) => setLeftovers([...leftovers, another]),
    dismiss: (gone) => setLeftovers(leftovers.filter(({ text }) => text !== gone.text)),
  };
}
