// What a player signs and sends, and reads back. Each acts on the ledger as it was last followed.

import { call, isRefusal, Refusal } from './engine';
import {
  changeRecords,
  keepMembership,
  type Membership,
  recordsOf,
  type Receipt,
  receiptLines,
} from './storage';
import { type Ledger, type SeatStanding, UNTRUSTED } from './ledger';
import type { Facts } from './rules';
import { fromBase64 } from './sodium';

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

interface Letter {
  facts: Facts;
  orders: string;
  ready: boolean;
  /** The revision that the player was editing, and the one that the server now has. */
  base: number;
  stored?: StoredOrders;
}

interface Sealed {
  /** In base64. */
  envelope: string;
  header: string;
  commitments: string[];
}

const PAST_EVERY_MESSAGE = 2 ** 30;

export class Seat {
  readonly #membership: Membership;

  constructor(readonly ledger: Ledger) {
    this.#membership = ledger.session.membership;
  }

  get standing(): SeatStanding {
    const seat = this.ledger.standing.seats.find(({ name }) => name === this.#membership.seat);
    if (!seat) throw new Refusal('forbidden', 'only a player can do that');
    return seat;
  }

  async storedOrders(): Promise<StoredOrders | undefined> {
    if (this.#membership.seat === null || !this.standing.due) return undefined;
    const { envelope } = await this.ledger.session.json<{ envelope: unknown }>('/orders');
    try {
      return envelope ? this.ledger.call<StoredOrders>('open_own', { envelope }) : undefined;
    } catch (fault) {
      if (isRefusal(fault, 'stale-window', 'not-due')) return undefined;
      throw fault;
    }
  }

  /** Returns the revision that the server has receipted. */
  async send({ facts, orders, ready, base, stored }: Letter): Promise<number> {
    const { game, custody } = this.#membership;
    const { name: seat, custody: recorded } = this.standing;
    const { opened } = this.ledger.standing;
    if (recorded !== custody) throw new Refusal('forbidden', 'say who holds your keys first');
    const { revision: receipted } = this.ledger.call<{ revision: number }>('last_receipt', {
      receipts: receiptLines(await recordsOf(game)),
    });
    if ((stored?.revision ?? 0) > Math.max(base, receipted)) {
      throw new Refusal('stale-revision', 'newer orders have come from another device');
    }
    // Above its own receipts too, or a server could have these numbered below older orders.
    const number = 1 + Math.max(stored?.revision ?? 0, receipted);
    const { envelope, header, commitments } = this.ledger.call<Sealed>('seal', {
      ...facts,
      orders,
      number,
      ready,
      custody,
    });
    if (custody === 'self') {
      await changeRecords(game, ({ sealed }) => ({ sealed: [...sealed, ...commitments] }));
    }
    const receipt = await this.ledger.session.json<Receipt>('/orders', fromBase64(envelope));
    if (!this.#isReceipt(receipt, { opened, seat, revision: number, header })) {
      throw new Refusal(UNTRUSTED, 'The server gave a false receipt for your orders.');
    }
    // A later receipt proves all that an earlier one for its window does.
    await changeRecords(game, ({ receipts }) => ({
      receipts: [
        ...receipts.filter((each) => each.opened !== opened || each.seat !== seat),
        receipt,
      ],
    }));
    return number;
  }

  /** Changes custody now, or if orders are already sealed to the old custodian, next window. */
  async chooseCustody(custody: string): Promise<void> {
    const { game, seat, seed } = this.#membership;
    const { changes, custody: recorded } = this.standing;
    const { format } = this.ledger.standing;
    const claim = call<object>('claim', { game, format, seat, seed, custody, change: changes + 1 });
    if (custody !== recorded && (await this.storedOrders())) return this.#keep({ wished: custody });
    if (custody !== recorded) await this.ledger.session.json('/custody', claim);
    await this.#keep({ custody, wished: undefined });
  }

  /** Learns the choice on a new device, and makes one that has waited, unless it is refused. */
  async settleCustody(): Promise<void> {
    const { seat, custody, wished } = this.#membership;
    // A claim in the ledger is signed by this player's key, so they chose its custody.
    if (seat !== null && !custody) await this.#keep({ custody: this.standing.custody });
    if (!wished || this.ledger.standing.result || (await this.storedOrders())) return;
    await this.chooseCustody(wished).catch(async (fault: unknown) => {
      if (isRefusal(fault, 'forbidden', 'bad-input')) await this.#keep({ wished: undefined });
      throw fault;
    });
    await this.ledger.follow();
  }

  ask(kind: string, fields: object): Promise<unknown> {
    return this.#request('/requests', kind, this.standing.counter + 1, fields);
  }

  askRematch(): Promise<{ invite: string }> {
    return this.#request('/rematch', 'rematch', 1, {});
  }

  async say(text: string, to: string[]): Promise<void> {
    const { counter } = await this.ledger.session.json<{ counter: number }>(
      `/chat?from=${PAST_EVERY_MESSAGE}`,
    );
    await this.#request('/chat', 'say', counter + 1, { text, to });
  }

  /** The messages after the first so many, each checked against its writer's key. */
  async hear(heard: number): Promise<Message[]> {
    const { messages } = await this.ledger.session.json<{ messages: { time: string }[] }>(
      `/chat?from=${heard}`,
    );
    return messages.map((each) => {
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
    });
  }

  #keep(changes: Partial<Membership>): Promise<void> {
    return keepMembership(Object.assign(this.#membership, changes));
  }

  #isReceipt(receipt: Receipt, expected: Receipt): boolean {
    try {
      this.ledger.call('check_receipt', { receipt });
    } catch {
      return false;
    }
    return Object.entries(expected).every(
      ([key, value]) => receipt[key as keyof Receipt] === value,
    );
  }

  #request<Reply>(path: string, kind: string, counter: number, fields: object): Promise<Reply> {
    return this.ledger.session.json(path, this.ledger.call('ask', { kind, counter, fields }));
  }
}
