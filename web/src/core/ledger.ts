// This browser's copy of a game's ledger. It believes nothing that the engine has not checked.
import type { Session } from './api';
import { call, Refusal } from './engine';
import { changeRecords, recordsOf, receiptLines } from './storage';
import type { Facts } from './rules';

export interface SeatStanding {
  name: string;
  player: 'none' | 'person' | 'bot';
  allies: string[];
  custody: string;
  custodian_awaited: boolean;
  is_host: boolean;
  holds_table_key: boolean;
  awaits_admission: boolean;
  due: boolean;
  delegated: boolean;
  stand_in: boolean;
  resigned: boolean;
  offers_draw: boolean;
  away_until: string | null;
  changes: number;
  counter: number;
}

/** Where the game stands, by its signed ledger. */
export interface Standing {
  game: string;
  title: string;
  rules: string;
  revision: number;
  epoch: number;
  step: number;
  turns_played: number;
  turn: number;
  time: string;
  /** The same in words, such as "week 3, battle turn 1"; and what a turn is called. */
  when: string;
  turn_word: string;
  is_fogged: boolean;
  has_sandbox: boolean;
  window: string | null;
  opened: string;
  result: string | null;
  is_whole: boolean;
  is_own_seat: boolean;
  has_deadlines: boolean;
  has_spectators: boolean;
  /** Of the ledger. Table custody came with 2. */
  format: number;
  /** One sentence on whether the host plays. */
  hosting: string;
  newcomers_to_admit: string[];
  paused: boolean;
  deadline: string | null;
  missed: string[];
  consents_awaited: string[];
  news: string[];
  seats: SeatStanding[];
}

/** Facts from some moment of a turn. */
export type Frame = Facts & { turn: number };

export interface Audit {
  /** What it proved, in one sentence. */
  verdict: string;
  steps: number;
  dice: number;
  /** The steps that were lost in a restore, and so cannot be played again. */
  lost: number;
  /** The steps whose dice the host could have foreseen. */
  open_dice: number;
  /** The steps that were given up while their keys were being released. */
  cut_off: number;
  void_parts: number;
  /** The seats, but for the host's, some of whose orders the host could have read early. */
  exposed: string[];
  /** The other seats whose new player came by the players' key with nobody's word for them. */
  unvouched: string[];
}

export const UNTRUSTED = 'untrusted';

const LINES_IN_A_REQUEST = 40;
const FORKED = 'the referee has signed two histories of this game';

function distrust(why: string): Refusal {
  return new Refusal(UNTRUSTED, `the server's ledger cannot be trusted: ${why}`);
}

/** A HistoryJudgement, of common/seal/audit/history.h. */
interface Judgement {
  verdict: 'agrees' | 'behind' | 'restored' | 'forked' | 'refused';
  shared: number;
  forks_at_restore: boolean;
  reason: string | null;
}

function judge(ours: string[], theirs: string[], abandoned: string[]): Judgement {
  return call('judge_history', { ours, theirs, abandoned: abandoned.join('\n') });
}

export class Ledger {
  lines: string[] = [];
  standing!: Standing;
  #address = 0;
  #pinned?: string;

  constructor(readonly session: Session) {}

  /** Runs an engine command that needs the ledger, or the player's key. */
  call<Reply>(name: string, request: object = {}): Reply {
    if (!this.#address) throw distrust('nothing is signed until it has passed its check');
    return call(name, { ledger: this.#address, ...request });
  }

  close(): void {
    if (this.#address) this.call('close_ledger');
    this.#address = 0;
    this.lines = [];
  }

  /** Takes up what is stored, which another tab or the service worker may have added to. */
  async recall(count = Infinity): Promise<void> {
    const { lines } = await recordsOf(this.session.membership.game);
    const known = this.lines.length;
    const added = lines.slice(known, count);
    if (added.length > 0 && lines[known - 1] === this.lines.at(-1)) this.#take(added);
  }

  /** Fetches, checks and keeps whatever has been added. */
  async follow(isRestoring = false): Promise<Standing> {
    await this.recall();
    const known = this.lines.length;
    if (known > 0 && this.standing.is_whole && !isRestoring) return this.standing;
    // The last entry already seen is asked for again, to show that the server still has it.
    const askedAt = Date.now();
    const served = await this.#fetch(Math.max(0, known - 1));
    if (known === 0) this.#take(served);
    else if (served[0] === this.lines.at(-1)) this.#take(served.slice(1));
    else await this.#reconcile(isRestoring);
    if (!this.standing.is_own_seat) throw distrust('it gives your seat to another key');
    if (this.#pinned !== this.lines.at(-1)) await this.#pin();
    await this.#noteLook(askedAt);
    return this.standing;
  }

  /** The facts at the end of a turn, or as they stand. Undefined if play has just moved on. */
  async facts(turn?: number): Promise<Facts | undefined> {
    const served = await this.session.json<{ facts: string }>(
      turn === undefined ? '/facts' : `/facts?turn=${turn}`,
    );
    const { rules, revision } = this.standing;
    return this.call<{ is_sound: boolean }>('vouch', { ...served, turn }).is_sound
      ? { rules, revision, facts: served.facts }
      : undefined;
  }

  async audit(): Promise<Audit> {
    const receipts = receiptLines(await recordsOf(this.session.membership.game));
    try {
      return this.call('audit', { lines: this.lines, receipts });
    } catch (fault) {
      throw distrust(`it fails its audit: ${(fault as Error).message}`);
    }
  }

  /** Once all is disclosed: the whole truth at the start, and as each moment of each turn ended. */
  hindsight(): Frame[] {
    const { rules, revision } = this.standing;
    return this.call<{ frames: { turn: number; facts: string }[] }>('hindsight', {
      lines: this.lines,
    }).frames.map((frame) => ({ ...frame, rules, revision }));
  }

  async #fetch(from: number): Promise<string[]> {
    return (
      await this.session.request(`/ledger?from=${from}`, { patience: from === 0 ? 300 : 40 })
    ).text
      .split('\n')
      .filter(Boolean);
  }

  #take(lines: string[]): void {
    const { game, seat, seed } = this.session.membership;
    this.#address ||= call<{ ledger: number }>('open_ledger', { seat, seed }).ledger;
    try {
      const standing = this.call<Standing>('follow', { lines });
      if (standing.game !== game) throw new Error('it is the ledger of another game');
      // The same object while nothing has changed, so that nothing is drawn again.
      if (lines.length > 0) this.standing = standing;
      this.lines = [...this.lines, ...lines];
    } catch (fault) {
      this.close();
      throw distrust((fault as Error).message);
    }
  }

  // Called when the server does not have the last entry that this browser saw.
  async #reconcile(isRestoring: boolean): Promise<void> {
    const [ours, theirs] = [this.lines, await this.#fetch(0)];
    const { abandoned } = await recordsOf(this.session.membership.game);
    const { verdict, shared, forks_at_restore, reason } = judge(ours, theirs, abandoned);
    if (isRestoring && verdict === 'behind') {
      for (let next = shared; next < ours.length; next += LINES_IN_A_REQUEST) {
        await this.session.json('/ledger', { lines: ours.slice(next, next + LINES_IN_A_REQUEST) });
      }
      return;
    }
    if (isRestoring && forks_at_restore) return;
    if (reason && verdict !== 'forked') throw distrust(reason);
    // Pinning it then switches to the restored history, or keeps the proof of the fork.
    this.close();
    this.#take(theirs);
  }

  // Stores this history before anything is done on the strength of it, unless another is stored.
  async #pin(): Promise<void> {
    let refusal = null as string | null;
    await changeRecords(this.session.membership.game, ({ lines, abandoned, fork }) => {
      refusal = fork ? FORKED : null;
      const both = Math.min(lines.length, this.lines.length);
      // Each entry hashes the one before it, so the last that both have speaks for the rest.
      if (fork || lines[both - 1] === this.lines[both - 1]) {
        return fork || lines.length > both ? {} : { lines: this.lines };
      }
      const { verdict, shared, reason } = judge(lines, this.lines, abandoned);
      refusal = reason;
      if (verdict === 'restored') {
        return { lines: this.lines, abandoned: [...abandoned, ...lines.slice(shared)] };
      }
      return verdict === 'forked' ? { fork: [lines[shared] ?? '', this.lines[shared] ?? ''] } : {};
    });
    this.#pinned = refusal ? undefined : this.lines.at(-1);
    if (!refusal) return;
    this.close();
    throw distrust(refusal);
  }

  async #noteLook(askedAt: number): Promise<void> {
    const { game } = this.session.membership;
    const known = (await recordsOf(game)).watch;
    const request = { watch: known, asked_at: askedAt };
    const { watch } = this.call<{ watch?: object }>('note_look', request);
    if (watch) await changeRecords(game, () => ({ watch }));
  }
}
