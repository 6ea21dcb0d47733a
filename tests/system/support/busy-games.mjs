// Games that are played flat out by players who remember all that the server has told them.
import assert from 'node:assert/strict';
import { sealEnvelope } from '../stranger/envelope.mjs';
import { readHeader } from '../stranger/header.mjs';
import { readEntries } from '../stranger/ledger.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { picket, startGame } from './games.mjs';
import { Run } from './program.mjs';
import { threeSeats } from './table.mjs';

const SETTINGS = [
  { scenario: picket(2) },
  { scenario: picket(2), bots: ['blue'] },
  { scenario: threeSeats(undefined, 2), bots: ['green'] },
].flatMap((settings) => ['table', 'referee'].map((custody) => ({ ...settings, custody })));

const revisionOf = (envelope) => envelope ? readHeader(envelope.header).revision : 0;

class BusyGame {
  #ledger = '';
  #entries = [];
  #sent = new Map(); // Each player's last envelope, its window, and whether it has had its receipt.

  constructor(players, random, onReceipt) {
    Object.assign(this, { players, random, onReceipt });
  }

  get isOver() {
    return this.#entries.some(({ type }) => type === 'ended');
  }

  /** The open window. The audit checks the receipts for one that has closed. */
  get #window() {
    const last = this.#entries.findLast(({ type }) => ['opened', 'closed', 'ended'].includes(type));
    return last.type === 'opened' ? last : undefined;
  }

  async #catchUp() {
    const news = await this.players[0].read(`/ledger?from=${this.#entries.length}`);
    this.#ledger += news;
    this.#entries.push(...readEntries(news));
  }

  /** An envelope that got no answer is sent again as it was. */
  async #send(player, window) {
    let sent = this.#sent.get(player);
    if (!sent || sent.hasReceipt) {
      const isSameWindow = sent?.window === window;
      if (!window?.due.includes(player.seat) || (isSameWindow && sent.ready)) return false;
      const { keys, referee, game, seats, seat } = player;
      const revision = isSameWindow ? revisionOf(sent.envelope) + 1 : 1;
      const ready = this.random(2) === 0;
      const custodian = player.guardian?.custodian ?? referee;
      const envelope = sealEnvelope(
        { keys, custodian, referee, game, window, seats, seat, revision, ready, texts: {} });
      this.#sent.set(player, sent = { envelope, window, ready });
    }
    await player.send(sent.envelope);
    sent.hasReceipt = true;
    this.onReceipt();
    return true;
  }

  /** Any keys that are awaited, then one envelope from each who has one. With none, a bot moves. */
  async move() {
    for (const { guardian } of this.players) await guardian?.visit();
    const sends = await Promise.allSettled(
      this.players.map((player) => this.#send(player, this.#window)));
    const failure = sends.find(({ reason }) => reason);
    if (failure) throw failure.reason;
    if (!sends.some(({ value }) => value)) {
      await this.players[0].waitUntil(({ height }) => height > this.#entries.length);
    }
    await this.#catchUp();
  }

  /** Before play goes on, since a later revision would hide the loss of an earlier one. */
  async checkAfterRestart() {
    await Promise.all(this.players.map((player) => player.signIn()));
    const stored = await Promise.all(this.players.map((player) => player.storedEnvelope()));
    // A step that ran again would have other salts, and so another entry.
    const ledger = await this.players[0].read('/ledger');
    assert.ok(ledger.startsWith(this.#ledger), 'lost: entries that had been shown');
    await this.#catchUp();
    this.players.forEach((player, index) => {
      const receipt = player.receipts.at(-1);
      if (!receipt || receipt.opened !== this.#window?.hash) return;
      assert.ok(revisionOf(stored[index]) >= receipt.revision, 'lost: accepted orders');
    });
  }

  async begin() {
    await this.#catchUp();
    return this;
  }

  /** Both verifiers must pass it: the stranger's with every receipt, and ours with a replay. */
  async audit(program) {
    const receipts = this.players.flatMap((player) => player.receipts);
    const { complete, steps } = verifyLedger(this.#ledger, receipts);
    assert.ok(complete);
    assert.ok(receipts.every(({ opened }) => this.#entries.some(({ hash }) => hash === opened)));
    await new Run(program, ['verify', '-'], { input: this.#ledger }).exits(0);
    return { receipts: receipts.length, steps: steps.length - 1, games: 1 };
  }
}

export class BusyGames {
  #games = [];
  #onReceipt = () => {};

  /** What has been audited is added to `totals`. */
  constructor(server, random, totals) {
    Object.assign(this, { server, random, totals });
  }

  async #audit(game) {
    for (const [name, count] of Object.entries(await game.audit(this.server.program))) {
      this.totals[name] = (this.totals[name] ?? 0) + count;
    }
  }

  /** Starts a game in place of each that is over. */
  async refill() {
    this.#games = await Promise.all(SETTINGS.map(async (settings, index) => {
      const game = this.#games[index];
      if (game && !game.isOver) return game;
      if (game) await this.#audit(game);
      const { players } = await startGame(this.server, settings);
      return new BusyGame(players, this.random, () => this.#onReceipt()).begin();
    }));
  }

  /** Plays, and calls `strike` after so many receipts. Play ends at the errors that `isExcused`. */
  async playUntil(receipts, strike, isExcused) {
    const play = Promise.all(this.#games.map(async (game) => {
      try {
        while (!game.isOver) await game.move();
      } catch (error) {
        if (!isExcused(error)) throw error;
      }
    }));
    await Promise.race([play, new Promise((resolve) => {
      this.#onReceipt = () => --receipts > 0 || resolve();
    })]);
    await Promise.all([play, strike()]);
  }

  checkAfterRestart() {
    return Promise.all(this.#games.map((game) => game.checkAfterRestart()));
  }

  async finish() {
    await Promise.all(this.#games.map(async (game) => {
      while (!game.isOver) await game.move();
      await this.#audit(game);
    }));
  }
}
