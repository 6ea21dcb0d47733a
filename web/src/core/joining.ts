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

// A recovery code that has lost its end is still most of a seed, and must not be sent.
function checkWhole({ secret }: Link): void {
  if (secret.length !== SECRET_LENGTH) {
    throw new Error('this link is cut short or damaged; copy it whole');
  }
}

/** What an invitation is to, without spending it. */
export async function readInvitation(link: Link): Promise<Schemas['Invitation']> {
  checkWhole(link);
  return requestJson(`/games/${link.game}/invitation`, { body: { secret: link.secret } });
}

/**
 * The host's token, if this browser has one that the server accepts. Such a browser declares its
 * seat as the host's, so that the seat gets no share of the players' key.
 */
export async function provenHostToken(game: string): Promise<string | undefined> {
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

/** With no `custody`, the seat has its game's default. */
export async function acceptLink(
  link: Link,
  custody?: string,
  chosenSeed?: string,
): Promise<Membership> {
  const { game, seat, secret } = link;
  const recovers = seat !== null && isRecoveryCode(link);
  if (!recovers) checkWhole(link);
  const seed = recovers ? secret : (chosenSeed ?? (await ownSeed()));
  const membership: Membership
    = seat === null ? { game, seat, seed, secret } : { game, seat, seed };
  if (seat !== null && !recovers) {
    const { watch } = call<{ watch: object }>('begin_watch', { now: Date.now() });
    await changeRecords(game, ({ lines }) => (lines.length > 0 ? {} : { watch }));
    const { format } = await readInvitation(link);
    const token = await provenHostToken(game);
    // The host's own seat has no choice of custody.
    const choice = token ? { is_host: true } : { custody };
    const claim = call<object>('claim', { game, format, seat, seed, change: 0, ...choice });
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
