// One game, kept up to date: its ledger, this viewer's facts, and the chat.
import type { CommonView, Position } from '../board';
import { Session, type Status, UNREACHABLE } from './api';
import { answerAsCustodian } from './custodian';
import { isRefusal, Refusal } from './engine';
import {
  HAS_SENT_READY,
  keepLastSeen,
  lastSeen,
  type Membership,
  recordsOf,
  saveStored,
} from './storage';
import { type Audit, Ledger, type Standing, UNTRUSTED } from './ledger';
import { type Facts, positionOf } from './rules';
import { type Message, Seat, type StoredOrders } from './seat';
import { capitalised } from './words';

/** Everything that the game screen shows, all from one moment of the game. */
export interface GameSnapshot {
  standing: Standing;
  status: Status;
  facts: Facts;
  position: Position<CommonView>;
  stored?: StoredOrders;
  /** Present once the game is over and has been replayed. */
  audit?: Audit;
}

const LONGEST_WAIT = 25;
const LONGEST_REST = 15_000;
const BETWEEN_CHATS = 3000;
const MOST_CATCH_UPS = 4;

const RESTORING = 'the server has been restored from a backup, and waits for the host to resume';

export class Table {
  scene?: GameSnapshot;
  messages: Message[] = [];
  /** Why the scene may be out of date. */
  trouble?: Refusal;
  /** Why this device has not answered as a custodian. */
  withheld?: Refusal;
  /** Something that the server has done, and that an honest one would not. Play can go on. */
  doubt?: string;

  readonly session: Session;
  readonly ledger: Ledger;
  readonly seat: Seat;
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
    this.seat = new Seat(this.ledger);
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

  /** The position as a turn ended. */
  async positionAt(turn: number): Promise<Position<CommonView>> {
    const { standing, position } = this.#scene;
    if (turn >= standing.turns_played) return position;
    const key = `${standing.epoch}/${turn}`;
    const known = this.#turns.get(key) ?? positionOf(await this.#inTurn(() => this.#facts(turn)));
    this.#turns.set(key, known);
    return known;
  }

  /**
   * Sends orders for the window `opened` and no other, in place of revision `base` and no later
   * one. Returns the revision that the server has receipted.
   */
  send(opened: string, base: number, orders: string, ready: boolean): Promise<number> {
    return this.#act(async () => {
      await this.#refresh();
      const { standing, facts, stored } = this.#scene;
      if (standing.opened !== opened || !standing.window) {
        throw new Refusal('stale-window', 'that window has closed');
      }
      const letter = { facts, orders, ready, base, stored };
      const revision = await this.seat.send(letter).catch((fault: unknown) => {
        if (isRefusal(fault, UNTRUSTED)) this.doubt = (fault as Error).message;
        throw fault;
      });
      if (ready) saveStored(HAS_SENT_READY, true);
      return revision;
    });
  }

  /** A request that goes into the ledger, such as a resignation. */
  ask(kind: string, fields: object = {}): Promise<unknown> {
    return this.#act(() => this.seat.ask(kind, fields));
  }

  askRematch(): Promise<{ invite: string }> {
    return this.#act(() => this.seat.askRematch());
  }

  async say(text: string, to: string[]): Promise<void> {
    await this.#inTurn(() => this.seat.say(text, to));
    await this.#hearChat();
  }

  changeCustody(custody: string): Promise<void> {
    return this.#act(() => this.seat.chooseCustody(custody));
  }

  approveRelease(): Promise<void> {
    return this.#act(() => answerAsCustodian(this.ledger, true));
  }

  get #scene(): GameSnapshot {
    if (!this.scene) throw new Refusal(UNREACHABLE, 'the game has yet to load');
    return this.scene;
  }

  // Runs work on the ledger after any that is under way, since each piece may change it.
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  // Runs an action, then refreshes at once, without waiting for the server to announce the change.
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

  async #seeToCustody(): Promise<void> {
    const { ledger, seat } = this;
    await seat.settleCustody().catch((fault: unknown) => {
      if (!isRefusal(fault, 'forbidden', 'bad-input')) throw fault;
      this.doubt = `Your change of custody was refused: ${(fault as Error).message}.`;
    });
    this.withheld = undefined;
    await answerAsCustodian(ledger).catch((fault: unknown) => {
      if (isRefusal(fault, UNREACHABLE, UNTRUSTED) || !(fault instanceof Refusal)) throw fault;
      this.withheld = fault;
    });
    const { doubt } = await recordsOf(this.membership.game);
    if (doubt) this.doubt = `${capitalised(doubt)}.`;
  }

  // Follows the ledger and answers it. An answer moves the game on, so the status is then read
  // again, or the screen would say for a moment that the game waits for this very device.
  async #catchUp(): Promise<{ status: Status; tag?: string }> {
    for (let tries = 1; ; tries++) {
      const { text, tag } = await this.session.request('');
      const status = JSON.parse(text) as Status;
      await this.ledger.follow(status.restoring);
      if (status.restoring) throw new Refusal('restoring', RESTORING);
      await this.#seeToCustody();
      if (status.height >= this.ledger.lines.length || tries === MOST_CATCH_UPS) {
        return { status, tag };
      }
    }
  }

  /** Returns the status's tag, from before anything else was read. */
  async #refresh(): Promise<string | undefined> {
    const { ledger, scene: last } = this;
    const { status, tag } = await this.#catchUp();
    const isSameEpoch = last?.standing.epoch === ledger.standing.epoch;
    const isSameStep = isSameEpoch && last.standing.step === ledger.standing.step;
    // A restore may have lost some.
    if (!isSameEpoch) this.messages = [];
    const facts = isSameStep ? last.facts : await this.#facts();
    const position = isSameStep ? last.position : positionOf(facts);
    const { standing } = ledger;
    const audit = standing.is_whole ? (last?.audit ?? (await ledger.audit())) : undefined;
    const stored = await this.seat.storedOrders();
    await keepLastSeen(this.membership, { line: ledger.lines.at(-1) ?? '', status, facts, stored });
    this.scene = { standing, status, facts, position, audit, stored };
    this.trouble = undefined;
    this.onChange();
    return tag;
  }

  /** Shows the game as this viewer last saw it, unless that history has since been put in doubt. */
  async #recallScene(): Promise<void> {
    const { ledger, membership } = this;
    const seen = await lastSeen(membership);
    const { lines, fork, doubt } = await recordsOf(membership.game);
    if (!seen || fork || !lines.includes(seen.line)) return;
    ledger.close();
    await ledger.recall(lines.indexOf(seen.line) + 1);
    const { standing } = ledger;
    const { status, facts, stored } = seen;
    const audit = standing.is_whole ? await ledger.audit() : undefined;
    if (doubt) this.doubt = `${capitalised(doubt)}.`;
    this.scene = { standing, status, facts, position: positionOf(facts), audit, stored };
  }

  #hearChat(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.scene || this.trouble) return;
      const fresh = await this.seat.hear(this.messages.length);
      if (fresh.length === 0) return;
      this.messages = [...this.messages, ...fresh];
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
          = fault instanceof Refusal ? fault : new Refusal('internal', (fault as Error).message);
        // If that fails too, the trouble is shown alone.
        if (!this.scene && isRefusal(fault, UNREACHABLE)) {
          await this.#inTurn(() => this.#recallScene()).catch(() => {});
        }
        this.onChange();
        await new Promise<void>((resolve) => setTimeout((this.#wake = resolve), rest));
        rest = Math.min(2 * rest, LONGEST_REST);
      }
    }
  }
}
