// A live game's orders: kept in this browser at each keystroke, and sent as a draft soon after.
import { useEffect, useRef, useState } from 'preact/hooks';
import { UNREACHABLE } from '../core/api';
import { isRefusal } from '../core/engine';
import { keyFor, recall, remember } from '../core/keeping';
import { momentText } from '../core/standing';
import type { Scene, Table } from '../core/table';
import { messageOf } from '../ui/controls';
import { useKept } from '../ui/hooks';
import { joinOrders, orderLines } from './draft';

interface Page {
  opened: string;
  moment: string;
  text: string;
  /** What the server last acknowledged, and as which revision. */
  sent: string;
  revision: number;
  isReady: boolean;
  /** The tab that last wrote it, which is the one to send it. */
  tab: string;
}

/** Typed orders that were overtaken, kept until the player has seen them. */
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
  leftovers: Leftover[];
  dismiss: (leftover: Leftover) => void;
}

const THIS_TAB = String(Math.random());
const PAUSE_BEFORE_SAVING = 2000;

/** Brings the kept page into line with the game, setting aside whatever that would overwrite. */
function reconcile(kept: Page | undefined, { standing, stored, position }: Scene, isDue: boolean) {
  const isSameWindow = kept?.opened === standing.opened && isDue;
  const isUnsent = kept !== undefined && kept.text !== kept.sent && kept.text.trim() !== '';
  if (isSameWindow && (stored?.revision ?? 0) <= kept.revision) return { page: kept };
  const text = stored
    ? joinOrders(orderLines(position.check(stored.orders).orders), stored.notes)
    : '';
  const page: Page = {
    opened: isDue ? standing.opened : '',
    moment: momentText(standing),
    text,
    sent: text,
    revision: stored?.revision ?? 0,
    isReady: stored?.ready ?? false,
    tab: THIS_TAB,
  };
    // These very orders arrived, though the reply did not.
  const isSame = isSameWindow && position.check(kept.text).orders === position.check(text).orders;
  if (isSame) return { page: { ...page, text: kept.text, sent: kept.text } };
  if (!isUnsent) return { page };
  const counted = kept.revision ? ' Your last saved orders counted.' : '';
  const why = isSameWindow
    ? 'Newer orders came from another device, and have replaced these.'
    : `${kept.moment} closed before these were sent.${counted}`;
  return { page, leftover: { why, text: kept.text } };
}

export function useSaving(table: Table, scene: Scene, isDue: boolean, maySave: boolean): Saving {
  const [key, leftoversKey] = [
    keyFor(table.membership, 'orders'),
    keyFor(table.membership, 'leftovers'),
  ];
  const [kept, setKept] = useKept<Page | undefined>(key, undefined);
  const [isSending, setSending] = useState(false);
  const [fault, setFault] = useState<{ opened: string; text: string; mayPass: boolean }>();
  const hasSeenWindow = useRef('');
  const [firstWriter] = useState(kept?.tab);

  // Another tab may be ahead of this one, and its page is then not this tab's to set aside.
  const isBehind
        = kept !== undefined
          && kept.tab !== THIS_TAB
          && hasSeenWindow.current === scene.standing.opened
          && kept.opened !== scene.standing.opened;
  const { page, leftover }
        = isSending && kept
          ? { page: kept, leftover: undefined }
          : reconcile(isBehind ? undefined : kept, scene, isDue);
  hasSeenWindow.current = scene.standing.opened;
  if (leftover) remember(leftoversKey, [...(recall<Leftover[]>(leftoversKey) ?? []), leftover]);
  if (page !== kept && !isBehind && (isDue || kept?.opened)) remember(key, page);
  const [leftovers, setLeftovers] = useKept<Leftover[]>(leftoversKey, []);

  const send = (isReady: boolean) => {
    const { opened, text } = page;
    setSending(true);
    table
      .send(opened, text, isReady)
      .then(
        (revision) => {
          const now = recall<Page>(key);
          if (now?.opened === opened) setKept({ ...now, sent: text, revision, isReady });
          setFault(undefined);
        },
        (refusal: unknown) => {
          const mayPass = isRefusal(refusal, UNREACHABLE, 'too-fast', 'stale-revision');
          setFault({
            opened,
            text: `Not sent. ${messageOf(refusal)} Your orders are kept on this device.`,
            mayPass,
          });
        },
      )
      .finally(() => setSending(false));
  };

  const isUnsent = page.text !== page.sent;
  const ownFault = fault?.opened === page.opened ? fault : undefined;
  const wouldSave
        = isDue
          && maySave
          && isUnsent
          && !page.isReady
          && !isSending
          && ownFault?.mayPass !== false
          && !table.trouble;
  useEffect(() => {
    if (!wouldSave) return;
    // The tab that wrote it goes first. It may have been closed, so another follows.
    const timer = setTimeout(
      () => send(false),
      PAUSE_BEFORE_SAVING * (page.tab === THIS_TAB ? 1 : 3),
    );
    return () => clearTimeout(timer);
  }, [wouldSave, page.text, page.opened]);

  const unchanged = page.isReady ? 'ready' : page.revision ? 'draft' : 'empty';
  return {
    text: page.text,
    setText: (text) => setKept({ ...page, text, tab: THIS_TAB }),
    state: !isUnsent ? unchanged : page.isReady ? 'changed' : 'unsent',
    isSending,
    isFromOtherTab: page.tab !== THIS_TAB && page.tab !== firstWriter,
    fault: ownFault?.text,
    send,
    leftovers,
    dismiss: (gone) => setLeftovers(leftovers.filter(({ text }) => text !== gone.text)),
  };
}
