// The time as a test build sees it. tests/clock/ is the other end.
import { AsyncLocalStorage } from 'node:async_hooks';
import { renameSync, symlinkSync } from 'node:fs';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// The server takes a gap of a minute for an outage, and drops a mail server after 30 seconds.
const LONGEST_STEP = 20 * SECOND;

const current = new AsyncLocalStorage();

/** The clock of the server whose test is running, if there is one. */
export const currentClock = () => current.getStore();

/** One server's time. It is real until a test stops it, and then only that test moves it. */
export class Clock {
  #link;
  #stoppedAt;
  #moved = 0;
  #followers = [];
  #socket;
  #awaitingAnswer = [];

  /** `link` is a free path, where the time will be kept. */
  constructor(link) {
    this.#link = link;
    this.env = { TEST_CLOCK_LINK: link };
  }

  /** Every command that `work` starts keeps this time. */
  during(work) {
    return current.run(this, work);
  }

  /** `setTime(time)` is awaited now if the clock has stopped, and after each `advance`. */
  async addFollower(setTime) {
    this.#followers.push(setTime);
    if (this.#stoppedAt) await setTime(this.now());
  }

  /** Takes the socket of a server that has just started. */
  connect(socket) {
    const waiting = [];
    this.#socket = socket;
    this.#awaitingAnswer = waiting;
    const answer = (count) => waiting.splice(0, count).forEach((resolve) => resolve());
    // A server that has been killed resets the socket, and has nothing more to do.
    socket.on('error', () => {}).on('close', () => answer(Infinity));
    socket.on('data', (bytes) => answer(bytes.length));
  }

  now() {
    return this.#stoppedAt ? this.#stoppedAt + this.#moved : Date.now();
  }

  /** Stops on a whole second, as deadlines fall on whole seconds. */
  stop() {
    this.#stoppedAt ??= Math.ceil(Date.now() / SECOND) * SECOND;
    this.#publish();
  }

  /** Resolves once the server has done all that is due, or at once if it is not running. */
  async catchUp() {
    if (!this.#socket?.writable) return;
    await new Promise((resolve) => {
      this.#awaitingAnswer.push(resolve);
      this.#socket.write('?');
    });
  }

  /** Has the server catch up now, and not within its usual second, but does not wait for it. */
  hurry() {
    if (this.#awaitingAnswer.length === 0) void this.catchUp();
  }

  /** Lets time pass, and resolves once the server has done all that fell due. */
  async advance(length) {
    this.stop();
    await this.catchUp();
    for (let left = length; left > 0; left -= LONGEST_STEP) {
      this.jump(Math.min(left, LONGEST_STEP));
      await this.catchUp();
    }
    for (const setTime of this.#followers) await setTime(this.now());
  }

  /** The same, up to an instant such as a status's `deadline`. */
  advanceTo(instant) {
    this.stop();
    return this.advance(new Date(instant) - this.now());
  }

  /** Moves the time in one go, and waits for nothing. Past a minute, the server sees an outage. */
  jump(length) {
    this.#moved += length;
    this.stop();
  }

  #publish() {
    symlinkSync(`${this.#stoppedAt}+${this.#moved}`, `${this.#link}.next`);
    renameSync(`${this.#link}.next`, this.#link);
  }
}
