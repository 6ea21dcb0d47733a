// This browser's push subscription, which all of its seats share. The page and the service worker
// both keep it up.
import { requestJson, Session, UNREACHABLE } from '../core/api';
import { isRefusal } from '../core/engine';
import { fromBase64 } from '../core/sodium';
import {
  exclusively,
  keepPushRecord,
  keyFor,
  type Membership,
  memberships,
  pushRecord,
} from '../core/storage';
import type { Schemas } from '../schema';

const LOCK = 'push';

async function ownSeats(): Promise<Membership[]> {
  return (await memberships()).filter(({ seat }) => seat !== null);
}

/** The subscription, made afresh if the browser has lost it or the server has another key. */
async function subscribe({ pushManager }: ServiceWorkerRegistration): Promise<PushSubscription> {
  const served = await requestJson<Schemas['PushKey']>('/push-key');
  const key = new Uint8Array(fromBase64(served.key));
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old && oldKey.join() === key.join()) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/**
 * Gives the subscription to each seat's game that lacks it. The game that is `open` is always
 * told, in case a restore has lost it, and only that game's refusal is thrown.
 */
async function tellGames(subscription: PushSubscription, open?: Session): Promise<void> {
  const { endpoint } = subscription;
  const told = { ...(await pushRecord()).told };
  if (open) {
    await open.json('/push', subscription.toJSON());
    told[keyFor(open.membership, 'push')] = endpoint;
  }
  for (const membership of await ownSeats()) {
    const seat = keyFor(membership, 'push');
    if (told[seat] === endpoint) continue;
    const mayPass = await new Session(membership).json('/push', subscription.toJSON()).then(
      () => false,
      (fault: unknown) => isRefusal(fault, UNREACHABLE, 'too-fast', 'restoring', 'internal'),
    );
    if (!mayPass) told[seat] = endpoint;
  }
  await keepPushRecord({ isWanted: true, told });
}

export function startPushes(registration: ServiceWorkerRegistration, open: Session): Promise<void> {
  return exclusively(LOCK, async () => tellGames(await subscribe(registration), open));
}

/** Does nothing unless the player has asked for notices, and the browser still allows them. */
export function renewSubscription(
  registration: ServiceWorkerRegistration,
  open?: Session,
): Promise<void> {
  return exclusively(LOCK, async () => {
    if (!(await pushRecord()).isWanted || Notification.permission !== 'granted') return;
    await tellGames(await subscribe(registration), open);
  });
}

export function stopPushes({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  return exclusively(LOCK, async () => {
    await keepPushRecord({ isWanted: false, told: {} });
    const subscription = await pushManager.getSubscription();
    if (!subscription) return;
    const { endpoint } = subscription;
    await subscription.unsubscribe();
    // A game that misses this finds out from the push service that the subscription is dead.
    await Promise.allSettled(
      (await ownSeats()).map((membership) => new Session(membership).json('/push', { endpoint })),
    );
  });
}
