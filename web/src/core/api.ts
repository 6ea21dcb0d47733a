// Calls to the server that served this page.
import type { Schemas } from '../schema';
import { call, isRefusal, Refusal } from './engine';
import type { Membership } from './storage';

export interface Options {
  /** Makes it a POST: of the bytes, or of any other object as JSON. */
  body?: Uint8Array<ArrayBuffer> | object;
  token?: string;
  tag?: string;
  signal?: AbortSignal;
  /** Seconds before the request is given up. */
  patience?: number;
}

export interface Answer {
  text: string;
  tag: string | undefined;
  isUnchanged: boolean;
}

/** Where a game stands, by the server's word. Nothing in it is signed. */
export type Status = Schemas['Status'];

export const UNREACHABLE = 'unavailable';

export function unreachableText(): string {
  return navigator.onLine ? 'The server cannot be reached.' : 'You are offline.';
}

export async function request(
  path: string,
  { body, token, tag, signal, patience = 20 }: Options = {},
): Promise<Answer> {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (tag) headers.set('If-None-Match', tag);
  // A phone that changes networks can leave a request hanging for ever.
  const giving = new AbortController();
  const giveUp = () => giving.abort();
  const timer = setTimeout(giveUp, patience * 1000);
  signal?.addEventListener('abort', giveUp);
  let response, text;
  try {
    const method = body ? 'POST' : 'GET';
    response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      signal: giving.signal,
      body: body instanceof Uint8Array ? body as BodyInit : body && JSON.stringify(body),
      cache: 'no-store',
    });
    text = await response.text();
  } catch {
    throw new Refusal(UNREACHABLE, 'the server cannot be reached');
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }
  const isUnchanged = response.status === 304;
  if (response.ok || isUnchanged) {
    return { text, tag: response.headers.get('ETag') ?? undefined, isUnchanged };
  }
  // A proxy in front of a server that is down answers in a form of its own.
  if (response.headers.get('Content-Type') !== 'application/json') {
    throw new Refusal(UNREACHABLE, `the server answers with HTTP status ${response.status}`);
  }
  const { error, message } = JSON.parse(text) as Schemas['Refusal'];
  throw new Refusal(error, message);
}

export async function requestJson<Reply>(path: string, options?: Options): Promise<Reply> {
  return JSON.parse((await request(path, options)).text) as Reply;
}

/** One game's routes, signed in whenever that is needed. */
export class Session {
  #token?: Promise<string>;

  constructor(readonly membership: Membership) {}

  async request(path: string, options?: Options): Promise<Answer> {
    const send = async () => {
      const token = await (this.#token ??= this.#signIn()).catch((fault: unknown) => {
        this.#token = undefined;
        throw fault;
      });
      return request(`/games/${this.membership.game}${path}`, { ...options, token });
    };
    const wasSignedIn = this.#token !== undefined;
    return send().catch((fault: unknown) => {
      if (!wasSignedIn || !isRefusal(fault, 'unauthorised')) throw fault;
      this.#token = undefined;
      return send();
    });
  }

  async json<Reply>(path: string, body?: object): Promise<Reply> {
    return JSON.parse((await this.request(path, { body })).text) as Reply;
  }

  async #signIn(): Promise<string> {
    const { game, seat, seed, secret } = this.membership;
    const body
      = seat === null
        ? { secret }
        : call<object>('sign_in', {
            game,
            seat,
            seed,
            ...(await requestJson<object>('/challenges', { body: {} })),
          });
    return (await requestJson<Schemas['Session']>(`/games/${game}/sessions`, { body })).token;
  }
}
