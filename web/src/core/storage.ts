// What this browser keeps. IndexedDB holds what must be whole, and the same in every tab and in
// the service worker. Text that is being typed goes to localStorage, which is written before the
// page can be closed, and which the service worker cannot reach.
import { del, get, set, update } from 'idb-keyval';
import type { Status } from './api';
import type { Facts } from './rules';
import type { StoredOrders } from './seat';
import { newSeed } from './sodium';

/** A seat in a game, or a spectator's place at one. */
export interface Membership {
  game: string;
  seat: string | null;
  seed: string;
  /** The secret of a spectator's link. */
  secret?: string;
  /**
   * As the player chose it: table, referee, self, or a keyholder's key. Unknown after a recovery.
   */
  custody?: string;
  /** A choice that waits for the next window, since orders were already sealed to the old one. */
  wished?: string;
  title?: string;
}

export interface Receipt {
  opened: string;
  seat: string;
  revision: number;
  header: string;
}

/**
 * What this browser knows of a game. There is one for each game, so that no seat or tab can be
 * shown a history that another was not.
 */
export interface GameRecords {
  lines: string[];
  /** The ledger lines that a restore left out. */
  abandoned: string[];
  receipts: Receipt[];
  /** The commitments of the parts that this browser sealed to its own key. */
  sealed: string[];
  /** When it last saw a ledger without the present window, in the engine's own form. */
  watch?: object;
  /** An answer as a custodian that has been sent, but not yet found in the ledger. */
  unchecked?: object;
  /** Something that the server has done, and that an honest one would not. */
  doubt?: string;
  /** Two entries at one height, if the referee has signed two histories. */
  fork?: string[];
}

/** A game as one seat or spectator last saw it, to show when the server cannot be reached. */
export interface LastSeen {
  /** The ledger's last entry at that moment. */
  line: string;
  status: Status;
  facts: Facts;
  stored?: StoredOrders;
}

export interface PushRecord {
  /** Whether the player wants notices on this device. Undefined until they have said. */
  isWanted?: boolean;
  /** For each seat, the endpoint that its game was last given. */
  told: Record<string, string>;
}

const LONGEST_WAIT_FOR_LOCK = 8000;

const NO_RECORDS: GameRecords = { lines: [], abandoned: [], receipts: [], sealed: [] };

export async function ownSeed(): Promise<string> {
  let seed = '';
  await update<string>('seed', (kept) => (seed = kept ?? newSeed()));
  // Or a browser that is short of room may throw the key away. Plain http has no such call.
  void navigator.storage?.persist?.();
  return seed;
}

export async function memberships(): Promise<Membership[]> {
  return (await get<Membership[]>('memberships')) ?? [];
}

export function isSameMembership(
  one: Pick<Membership, 'game' | 'seat'>,
  other: Membership,
): boolean {
  return one.game === other.game && one.seat === other.seat;
}

export async function forgetMembership(membership: Membership): Promise<void> {
  await update<Membership[]>('memberships', (all = []) =>
    all.filter((other) => !isSameMembership(membership, other)),
  );
  await del(keyFor(membership, 'last-seen'));
}

export async function keepMembership(membership: Membership): Promise<void> {
  await update<Membership[]>('memberships', (all = []) => [
    membership,
    ...all.filter((other) => !isSameMembership(membership, other)),
  ]);
}

export async function recordsOf(game: string): Promise<GameRecords> {
  return (await get<GameRecords>(`papers/${game}`)) ?? NO_RECORDS;
}

/** Changes them in one transaction, which is given up if `change` throws. */
export async function changeRecords(
  game: string,
  change: (records: GameRecords) => Partial<GameRecords>,
): Promise<void> {
  await update<GameRecords>(`papers/${game}`, (records = NO_RECORDS) => ({
    ...records,
    ...change(records),
  }));
}

export function lastSeen(membership: Membership): Promise<LastSeen | undefined> {
  return get<LastSeen>(keyFor(membership, 'last-seen'));
}

export function keepLastSeen(membership: Membership, seen: LastSeen): Promise<void> {
  return set(keyFor(membership, 'last-seen'), seen);
}

export async function pushRecord(): Promise<PushRecord> {
  return (await get<PushRecord>('push')) ?? { told: {} };
}

export function keepPushRecord(record: PushRecord): Promise<void> {
  return set('push', record);
}

/**
 * Runs `work` once no other tab, nor the service worker, is at work under that name. The work must
 * still be safe without the lock: plain http has none, and a phone may put its holder to sleep.
 */
export async function exclusively(name: string, work: () => Promise<void>): Promise<void> {
  if (!navigator.locks) return work();
  const signal = AbortSignal.timeout(LONGEST_WAIT_FOR_LOCK);
  await navigator.locks.request(name, { signal }, work).catch((fault: unknown) => {
    if (fault !== signal.reason) throw fault;
    return work();
  });
}

/** As the engine takes them. */
export function receiptLines({ receipts }: GameRecords): string[] {
  return receipts.map((receipt) => JSON.stringify(receipt));
}

/** Where the host's own browser keeps the host's token. */
export const HOST_TOKEN = 'host-token';

/** Set by a player's first Ready, after which they are offered notices. */
export const HAS_SENT_READY = 'has-sent-ready';

export function loadStored<Kept>(key: string): Kept | undefined {
  const text = localStorage.getItem(key);
  return text === null ? undefined : (JSON.parse(text) as Kept);
}

export function saveStored(key: string, kept: unknown): void {
  if (kept === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(kept));
}

export function keyFor({ game, seat }: Membership, what: string): string {
  return `${what}/${game}/${seat ?? ''}`;
}
