// What a push does: this device looks in on the game as the page would, and shows one notice.
import { Session, type Status, UNREACHABLE } from '../../core/api';
import { Refusal } from '../../core/engine';
import { routeTo } from '../../core/joining';
import { momentText, standingText } from '../../core/standing';
import { isSameMembership, memberships } from '../../core/storage';
import { visit } from '../../core/visit';
import { capitalised, timeText } from '../../core/words';
import type { Schemas } from '../../schema';

declare const self: ServiceWorkerGlobalScope;

type PushMessage = Schemas['PushMessage'];

interface Notice {
  text: string;
  /** True if there is nothing for the player to do or to learn, so that it makes no sound. */
  isQuiet?: boolean;
}

// WebKit ends a worker after about 30 seconds, and drops a subscription whose pushes show nothing.
const LONGEST_LOOK = 20_000;

/** Checks the ledger and gives up whatever keys are due. Returns how the game then stands. */
async function lookIn(message: PushMessage): Promise<Status | undefined> {
  const membership = (await memberships()).find((each) => isSameMembership(message, each));
  return membership && visit(new Session(membership));
}

// What the server wrote may be out of date, above all if this device has just opened the turn.
function noticeOf({ kind, text }: PushMessage, status?: Status): Notice {
  if (!status) return { text };
  // News takes the place of the game's last notice, which may have called for a move.
  if (kind === 'news') return { text: status.waits_for_you ? `${text} Your move.` : text };
  if (status.result) return { text: status.result };
  const isMine = status.waits_for_you;
  const until = isMine && status.deadline ? `, until ${timeText(status.deadline)}` : '';
  return { text: `${standingText(status)}${until}. ${momentText(status)}.`, isQuiet: !isMine };
}

function noticeOfFault({ text }: PushMessage, fault: unknown): Notice {
  return fault instanceof Refusal && fault.code !== UNREACHABLE
    ? { text: `Open the game. ${capitalised(fault.message)}` }
    : { text };
}

async function show(message: PushMessage, { text, isQuiet }: Notice): Promise<void> {
  const [shown] = await self.registration.getNotifications({ tag: message.game });
  const isSilent = isQuiet || shown?.body === text;
  // TypeScript does not know `renotify`, without which a notice replaces another in silence.
  const options: NotificationOptions & { renotify: boolean } = {
    body: text,
    tag: message.game,
    renotify: !isSilent,
    silent: isSilent || null,
    icon: '/page/icon-192.png',
    badge: '/page/badge.png',
    data: `/${routeTo(message)}`,
  };
  await self.registration.showNotification(message.title, options);
}

export async function answerPush(event: PushEvent, engineStarted: Promise<void>): Promise<void> {
  const message = event.data?.json() as PushMessage;
  const looking = engineStarted.then(() => lookIn(message)).then(
    (status) => noticeOf(message, status),
    (fault: unknown) => noticeOfFault(message, fault),
  );
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_LOOK));
  const notice = await Promise.race([looking, tooLate]);
  if (!notice) await show(message, { text: message.text });
  await show(message, notice ?? (await looking));
}

export async function openNoticedGame({ notification }: NotificationEvent): Promise<void> {
  notification.close();
  const { href } = new URL(notification.data as string, self.location.origin);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (tabs.find(({ url }) => url === href)?.focus() ?? self.clients.openWindow(href));
}
