// One game, kept up to date: the ledger, this viewer's facts, the chat, and what the player sends.
import type { CommonView, Position } from '../board';
import { Session, type Status, UNREACHABLE } from './api';
import { answerAsCustodian, droppedSteps, lastReceipt } from './custodian';
import { call, isRefusal, Refusal } from './engine';
import { changePapers, keepMembership, type Membership, papersOf, type Receipt } from './keeping';
import { type Audit, Ledger, type Standing, UNTRUSTED } from './ledger';
import { type Facts, positionOf } from './rules';

export interface StoredOrders {
  orders: string;
  notes: string;
  revision: number;
  ready: boolean;
}

export interface Message {
  time: string;
  from: string;
  to: string[];
  text: string;
}

/** All from one moment of the game. */
export interface Scene {
  standing: Standing;
  status: Status;
  facts: Facts;
  position: Position<CommonView>;
  stored?: StoredOrders;
  /** Once the game is over and has been played again. */
  audit?: Audit;
}

const LONGEST_WAIT = 25;
const LONGEST_REST = 15_000;
const BETWEEN_CHATS = 3000;

export class Table {
  scene?: Scene;
  messages: Message[] = [];
  /** Why the scene may be out of date. */
  trouble?: Refusal;
  /** Why this device has not answered as a custodian. */
  withheld?: Refusal;
  /** Something that the server has done, and that an honest one would not. Play can go on. */
  doubt?: string;

  readonly session: Session;
  readonly ledger: Ledger;
  #queue: Promise<unknown> = Promise.resolve();
  #leaving = new AbortController();
  #turns = new Map<string, Position<CommonView>>();
  #wake = () => {};

  constructor(
    readonly membership: Membership,
    readonly onChange: () => void,
  ) {
    this.session = new Session(membership);
    this.ledger = new Ledger(this.session);
    const { signal } = this.#leaving;
    addEventListener('online', () => this.#wake(), { signal });
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    const timer = setInterval(
      () => document.hidden || this.#hearChat().catch(() => {}),
      BETWEEN_CHATS,
    );
    signal.addEventListener('abort', () => clearInterval(timer));
    void this.#watch();
  }

  leave(): void {
    this.#leaving.abort();
    // After any draft that is sent on the way out.
    setTimeout(() => void this.#inTurn(async () => this.ledger.close()));
  }

  /** As the turn ended. */
  async positionAt(turn: number): Promise<Position<CommonView>> {
    const { standing, position } = this.#scene;
    if (turn >= standing.turns_played) return position;
    const key = `${standing.epoch}/${turn}`;
    const known
            = this.#turns.get(key) ?? positionOf(await this.#inTurn(() => this.#facts(turn)));
    this.#turns.set(key, known);
    return known;
  }

  /**
     * For the window `opened` and no other, in place of revision `base` and no later one. Returns
     * the revision that the server has receipted.
     */
  send(opened: string, base: number, orders: string, ready: boolean): Promise<number> {
    return this.#act(async () => {
      const { game, seat, custody } = this.membership;
      await this.#refresh();
      const { standing, facts, stored } = this.#scene;
      if (standing.opened !== opened || !standing.window)
        throw new Refusal('stale-window', 'that window has closed');
      if (this.#ownSeat.custody !== custody)
        throw new Refusal('forbidden', 'say who holds your keys first');
      const receipted = lastReceipt(await papersOf(game), opened, seat ?? '');
      if ((stored?.revision ?? 0) > Math.max(base, receipted))
        throw new Refusal('stale-revision', 'newer orders have come from another device');
      // Above its own receipts too, or a server could have these numbered below older orders.
      const number = 1 + Math.max(stored?.revision ?? 0, receipted);
      const { envelope, header, commitments } = this.ledger.call<{
        envelope: object;
        header: string;
        commitments: string[];
      }>('seal', { ...facts, orders, number, ready, custody });
      if (custody === 'self')
        await changePapers(game, ({ sealed }) => ({ sealed: [...sealed, ...commitments] }));
      const receipt = await this.session.json<Receipt>('/orders', envelope);
      this.#checkReceipt(receipt, { opened, seat: seat ?? '', revision: number, header });
      // A later receipt proves all that an earlier one for its window does.
      await changePapers(game, ({ receipts }) => ({
        receipts: [
          ...receipts.filter((each) => each.opened !== opened || each.seat !== seat),
          receipt,
        ],
      }));
      return number;
    });
  }

  /** A request that goes into the ledger, such as a resignation. */
  ask(kind: string, fields: object = {}): Promise<unknown> {
    return this.#act(() => this.#signed('/requests', kind, this.#ownSeat.counter + 1, fields));
  }

  askRematch(): Promise<{ invite: string }> {
    return this.#act(() => this.#signed('/rematch', 'rematch', 1, {}));
  }

  async say(text: string, to: string[]): Promise<void> {
    await this.#inTurn(async () => {
      const { counter } = await this.session.json<{ counter: number }>(
        `/chat?from=${this.messages.length}`,
      );
      await this.#signed('/chat', 'say', counter + 1, { text, to });
    });
    await this.#hearChat();
  }

  changeCustody(custody: string): Promise<void> {
    return this.#act(() => this.#claim(custody));
  }

  approveRelease(): Promise<void> {
    return this.#act(() => answerAsCustodian(this.ledger, true));
  }

  get #scene(): Scene {
    if (!this.scene) throw new Refusal(UNREACHABLE, 'the game has yet to load');
    return this.scene;
  }

  get #ownSeat() {
    const seat = this.ledger.standing.seats.find(({ name }) => name === this.membership.seat);
    if (!seat) throw new Refusal('forbidden', 'only a player can do that');
    return seat;
  }

  #signed<Reply>(path: string, kind: string, counter: number, fields: object): Promise<Reply> {
    if (this.ledger.lines.length === 0)
      throw this.trouble ?? new Refusal(UNREACHABLE, 'the game has yet to load');
    return this.session.json(path, this.ledger.call('ask', { kind, counter, fields }));
  }

  #checkReceipt(receipt: Receipt, expected: Receipt): void {
    try {
      this.ledger.call('check_receipt', { receipt });
      if (
        Object.entries(expected).every(
          ([key, value]) => receipt[key as keyof Receipt] === value,
        )
      )
        return;
    } catch {
      // Told below.
    }
    this.doubt = 'The server gave a false receipt for your orders.';
    throw new Refusal(UNTRUSTED, this.doubt);
  }

  async #claim(custody: string): Promise<void> {
    const { game, seat, seed } = this.membership;
    const { changes, custody: recorded } = this.#ownSeat;
    const claim = call<object>('claim', { game, seat, seed, custody, change: changes + 1 });
    const mustWait = custody !== recorded && (await this.#storedOrders()) !== undefined;
    if (!mustWait && custody !== recorded) await this.session.json('/custody', claim);
    await keepMembership(
      Object.assign(
        this.membership,
        mustWait ? { wished: custody } : { custody, wished: undefined },
      ),
    );
  }

  async #grantWish(): Promise<void> {
    const { wished } = this.membership;
    if (!wished || this.ledger.standing.result || (await this.#storedOrders())) return;
    await this.#claim(wished).catch((fault: unknown) => {
      if (!isRefusal(fault, 'forbidden', 'bad-input', 'game-over')) throw fault;
      this.doubt = `Your change of custody was refused: ${(fault as Error).message}.`;
      return keepMembership(Object.assign(this.membership, { wished: undefined }));
    });
    await this.ledger.follow();
  }

  // One thing at a time has the ledger.
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  // What comes of it is shown without waiting to be told.
  async #act<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = await this.#inTurn(work);
    void this.#inTurn(() => this.#refresh()).catch(() => {});
    return result;
  }

  async #facts(turn?: number): Promise<Facts> {
    // Play may move on between fetching the ledger and the facts, but not for ever.
    for (let tries = 0; tries < 10; tries++) {
      const facts = await this.ledger.facts(turn);
      if (facts) return facts;
      const before = this.ledger.standing;
      if ((await this.ledger.follow()) === before) break;
    }
    throw new Refusal(
      UNTRUSTED,
      this.ledger.standing.is_whole
        ? 'your signed ledger shows that this game is over, but the server has gone back'
        : 'the server sent other facts than its own ledger vouches for',
    );
  }

  async #answer(): Promise<void> {
    this.withheld = undefined;
    await answerAsCustodian(this.ledger).catch((fault: unknown) => {
      if (isRefusal(fault, UNREACHABLE, UNTRUSTED) || !(fault instanceof Refusal))
        throw fault;
      this.withheld = fault;
    });
  }

  async #storedOrders(): Promise<StoredOrders | undefined> {
    if (this.membership.seat === null || !this.#ownSeat.due) return undefined;
    const { envelope } = await this.session.json<{ envelope: object | null }>('/orders');
    try {
      return envelope ? this.ledger.call<StoredOrders>('open_own', { envelope }) : undefined;
    } catch (fault) {
      if (isRefusal(fault, 'stale-window', 'not-due')) return undefined;
      throw fault;
    }
  }

  /** Returns the status's tag, from before anything else was read. */
  async #refresh(): Promise<string | undefined> {
    const { ledger, membership, scene: last } = this;
    const { text, tag } = await this.session.request('');
    const status = JSON.parse(text) as Status;
    await ledger.follow(status.restoring);
    if (status.restoring) {
      throw new Refusal(
        'restoring',
        'the server has been restored from a backup, and this game waits for the host to resume it',
      );
    }
    // A claim in the ledger is signed by this player's key, so they chose its custody.
    if (membership.seat !== null && !membership.custody) {
      await keepMembership(
        Object.assign(membership, {
          custody: this.#ownSeat.custody,
          title: ledger.standing.title,
        }),
      );
    }
    await this.#grantWish();
    await this.#answer();
    const [dropped] = await droppedSteps(ledger.standing);
    if (dropped)
      this.doubt
                = `Step ${dropped} went on without your keys, though the server had them. `
                  + 'The host may have seen the result.';
    const isSameStep
            = last?.standing.step === ledger.standing.step
              && last.standing.epoch === ledger.standing.epoch;
    const facts = isSameStep ? last.facts : await this.#facts();
    const { standing } = ledger;
    const audit = standing.is_whole
      ? (last?.audit
        ?? (await ledger.audit().catch((fault: unknown) => {
          throw new Refusal(
            UNTRUSTED,
            `this game fails its audit: ${(fault as Error).message}`,
          );
        })))
      : undefined;
    const position = isSameStep ? last.position : positionOf(facts);
    this.scene = {
      standing,
      status,
      facts,
      position,
      audit,
      stored: await this.#storedOrders(),
    };
    this.trouble = undefined;
    this.onChange();
    return tag;
  }

  #hearChat(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.scene || this.trouble) return;
      const { messages } = await this.session.json<{ messages: { time: string }[] }>(
        `/chat?from=${this.messages.length}`,
      );
      if (messages.length === 0) return;
      const read = (each: { time: string }): Message => {
        try {
          return { ...this.ledger.call<Message>('read_message', each), time: each.time };
        } catch (fault) {
          return {
            time: each.time,
            from: '',
            to: [],
            text: `Not shown: ${(fault as Error).message}.`,
          };
        }
      };
      this.messages = [...this.messages, ...messages.map(read)];
      this.onChange();
    });
  }

  async #watch(): Promise<void> {
    const { signal } = this.#leaving;
    for (let rest = 500; !signal.aborted;) {
      try {
        const tag = await this.#inTurn(() => this.#refresh());
        await this.#hearChat();
        rest = 500;
        await this.session.request(`?wait=${LONGEST_WAIT}`, {
          tag,
          signal,
          patience: LONGEST_WAIT + 10,
        });
      } catch (fault) {
        if (signal.aborted) return;
        this.trouble
                    = fault instanceof Refusal
            ? fault
            : new Refusal('internal', (fault as Error).message);
        this.onChange();
        await new Promise<void>((resolve) => setTimeout((this.#wake = resolve), rest));
        rest = Math.min(2 * rest, LONGEST_REST);
      }
    }
  }
}
