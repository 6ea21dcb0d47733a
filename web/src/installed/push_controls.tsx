// Asking a player whether they want notices on this device: once after their first Ready, and
// for ever after in a game's settings.
import { useEffect, useState } from 'preact/hooks';
import { UNREACHABLE, type Session } from '../core/api';
import { isRefusal } from '../core/engine';
import { HAS_SENT_READY, keepPushRecord, loadStored, pushRecord } from '../core/storage';
import { ErrorMessage, Notice } from '../ui/components';
import { useAsyncAction, useAsyncValue } from '../ui/hooks';
import { canPush, needsHomeScreen } from './device';
import { showHomeScreenGuide } from './home_screen';
import { renewSubscription, startPushes, stopPushes } from './subscription';

const CHOICE_MADE = 'push-choice-made';
const BLOCKED = 'This browser blocks notices from this site. Allow them in its settings.';

const isBlocked = () => canPush() && Notification.permission === 'denied';

async function turnOn(session: Session): Promise<void> {
  // Safari asks the player only if this comes straight from their tap.
  if ((await Notification.requestPermission()) !== 'granted') return decline();
  await startPushes(await navigator.serviceWorker.ready, session).catch((fault: unknown) => {
    if (!(fault instanceof DOMException)) throw fault;
    throw new Error(`this browser could not set notices up (${fault.message})`);
  });
}

const renew = async (open: Session) => renewSubscription(await navigator.serviceWorker.ready, open);
const turnOff = async () => stopPushes(await navigator.serviceWorker.ready);
const decline = () => keepPushRecord({ isWanted: false, told: {} });

/** The player's choice, which the offer and the switch may show at the same time. */
function usePushChoice() {
  const action = useAsyncAction();
  const [changes, setChanges] = useState({});
  useEffect(() => {
    const hear = () => setChanges({});
    addEventListener(CHOICE_MADE, hear);
    return () => removeEventListener(CHOICE_MADE, hear);
  }, []);
  const announce = () => dispatchEvent(new Event(CHOICE_MADE));
  const button = (label: string, choose: () => Promise<void>, isPrimary = false) => (
    <button
      type="button"
      class={isPrimary ? 'primary' : ''}
      disabled={action.isBusy}
      onClick={() => action.run(() => choose().finally(announce))}
    >
      {label}
    </button>
  );
  return { record: useAsyncValue(pushRecord, [changes]).value, fault: action.fault, button };
}

async function closeNotice(game: string): Promise<void> {
  const notices = await (await navigator.serviceWorker.ready).getNotifications({ tag: game });
  for (const notice of notices) notice.close();
}

/** Renews a game's subscription as it opens, and takes its notice away when it comes into sight. */
function usePushUpkeep(session: Session): void {
  useEffect(() => {
    if (!canPush()) return;
    // A failure shows beside the switch, which tries again.
    renew(session).catch(() => {});
    const close = () => void (document.hidden || closeNotice(session.membership.game));
    close();
    document.addEventListener('visibilitychange', close);
    return () => document.removeEventListener('visibilitychange', close);
  }, [session]);
}

/** For the screen of a game in which this browser plays. */
export function PushOffer({ session }: { session: Session }) {
  const { record, fault, button } = usePushChoice();
  usePushUpkeep(session);
  const isUndecided = record && record.isWanted === undefined && !isBlocked();
  if (!isUndecided || !loadStored(HAS_SENT_READY) || !(canPush() || needsHomeScreen())) return null;
  return (
    <Notice>
      <div class="push-offer">
        <p>Get a notice when it is your move? Turns can then open while you are away.</p>
        <div class="chips">
          {needsHomeScreen()
            ? button('Show me how', () => showHomeScreenGuide(session.membership), true)
            : button('Notify me', () => turnOn(session), true)}
          {button('No thanks', decline)}
        </div>
      </div>
      <ErrorMessage text={fault} />
    </Notice>
  );
}

export function PushSwitch({ session }: { session: Session }) {
  const { record, fault, button } = usePushChoice();
  const isOn = canPush() && record?.isWanted === true && Notification.permission === 'granted';
  const { fault: trouble } = useAsyncValue(async () => {
    if (!isOn) return;
    await renew(session).catch((refusal: unknown) => {
      if (!isRefusal(refusal, UNREACHABLE)) throw refusal;
    });
  }, [isOn]);
  if (needsHomeScreen()) {
    return (
      <div class="row push-switch">
        <span>Notices on this device need the app on your Home Screen.</span>
        {button('Show me how', () => showHomeScreenGuide(session.membership))}
      </div>
    );
  }
  if (!canPush() || !record) return null;
  if (isBlocked()) return <p class="faint">{BLOCKED}</p>;
  return (
    <>
      <div class="row push-switch">
        <span>Notices on this device are {isOn ? 'on, for all your games here' : 'off'}.</span>
        {isOn ? button('Turn off', turnOff) : button('Turn on', () => turnOn(session))}
      </div>
      <ErrorMessage text={fault ?? (trouble && `Notices may not arrive. ${trouble}`)} />
    </>
  );
}
