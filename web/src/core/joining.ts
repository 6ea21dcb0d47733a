// Links: invitations, spectators' links and recovery codes.
import type { Schemas } from '../schema';
import { requestJson, Session } from './api';
import { call, isRefusal } from './engine';
import {
  changeRecords,
  HOST_TOKEN,
  loadStored,
  keepMembership,
  type Membership,
  ownSeed,
} from './storage';

export interface Link {
  game: string;
  seat: string | null;
  secret: string;
}

const SECRET_LENGTH = 24;
const SEED_LENGTH = 43;

const LINK = /\/(?:join\/([\da-f]{40})\/([^\s/#?]+)|watch\/([\da-f]{40}))[^\s#]*(?:#([\w-]+))?/;

export function readLink(text: string): Link | undefined {
  const match = LINK.exec(text);
  if (!match) return undefined;
  const [, played, seat, watched, secret = ''] = match;
  try {
    return { game: played ?? watched ?? '', seat: seat ? decodeURIComponent(seat) : null, secret };
  } catch {
    return undefined;
  }
}

/**
 * A recovery code holds the player's seed where an invitation has its secret, and must never be
 * sent.
 */
export function isRecoveryCode({ secret }: Link): boolean {
  return secret.length === SEED_LENGTH;
}

export function seatLink({ game, seat }: Membership): string {
  return `${location.origin}/join/${game}/${encodeURIComponent(seat ?? '')}`;
}

export function routeTo({ game, seat }: Pick<Membership, 'game' | 'seat'>): string {
  return seat === null ? `#/watch/${game}` : `#/play/${game}/${encodeURIComponent(seat)}`;
}

/** What an invitation is to, without spending it. */
export function readInvitation({ game, secret }: Link): Promise<Schemas['Invitation']> {
  return requestJson(`/games/${game}/invitation`, { body: { secret } });
}

// The host's own browser declares its seat, so that the seat gets no share of the players' key.
async function provenHostToken(game: string): Promise<string | undefined> {
  const token = loadStored<string>(HOST_TOKEN);
  if (!token) return undefined;
  return requestJson(`/games?id=${game}`, { token }).then(
    () => token,
    (fault: unknown) => {
      if (isRefusal(fault, 'unauthorised')) return undefined;
      throw fault;
    },
  );
}

export async function acceptLink(
  link: Link,
  custody?: string,
  chosenSeed?: string,
): Promise<Membership> {
  const { game, seat, secret } = link;
  const recovers = seat !== null && isRecoveryCode(link);
  // A recovery code that has lost its end is still most of a seed.
  if (!recovers && secret.length !== SECRET_LENGTH) {
    throw new Error('this link is cut short or damaged; copy it whole');
  }
  const seed = recovers ? secret : (chosenSeed ?? (await ownSeed()));
  const membership: Membership
    = seat === null ? { game, seat, seed, secret } : { game, seat, seed };
  if (seat !== null && !recovers) {
    const { watch } = call<{ watch: object }>('begin_watch', { now: Date.now() });
    await changeRecords(game, ({ lines }) => (lines.length > 0 ? {} : { watch }));
    const { format } = await readInvitation(link);
    const token = await provenHostToken(game);
    const wanted = { game, format, seat, seed, custody, change: 0, is_host: token !== undefined };
    const claim = call<object>('claim', wanted);
    await requestJson(`/games/${game}/seats`, { body: { secret, ...claim }, token });
  }
  // Kept only once the server has shown that it is good.
  const { title } = await new Session(membership).json<{ title: string }>('');
  await keepMembership({ ...membership, title });
  return membership;
}

/** A server that was told no address gives links to itself, which are no use on another device. */
export function reachable(link: string): string {
  const { hostname, pathname, hash } = new URL(link);
  return /^(127\.|localhost$|\[::1?\]$|0\.0\.0\.0$)/.test(hostname)
    ? location.origin + pathname + hash
    : link;
}
