// Rulings, restores and comings and goings in a seeded random order. Whatever has happened, an
// honest server is never taken for a cheat, play can go on, and everyone's audit passes.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { joinWith, statusOf, takeOn } from '../support/custody.mjs';
import { createGame } from '../support/games.mjs';
import { newFolder, newPerson, PROGRAM, Run } from '../support/program.mjs';
import { serverTest } from '../support/server.mjs';
import { auditOf, host, rule, threeSeats, until } from '../support/table.mjs';

const FIRST = Number(process.env.FIRST_MISHAPS ?? 0);
const GAMES = Number(process.env.MISHAP_GAMES ?? 1);
const MISHAPS = 50;
const ALARMS
  = /be trusted|two histories|other facts|does not show|(not|nothing is) rel|do not call for/;

class Club {
  people = new Map();
  /** The seats and links of those who have yet to join. */
  latecomers = [];
  friend = newPerson();
  diary = [];

  /** With `isMixed` the players choose among all custodies, and otherwise keep the default. */
  constructor(server, seed, { isMixed, hostSeat }) {
    Object.assign(this, { server, seed, isMixed, hostSeat });
  }

  pick(choices) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return choices[(this.seed >>> 16) % choices.length];
  }

  /** It may well be refused, but must not crash or cry foul. */
  async attempt({ home }, words, input) {
    const run = new Run(PROGRAM, words, { home, input });
    const status = await run.ended;
    this.diary.push(`${home.slice(-3)} ${words.join(' ')}: ${status} ${run.stderr.trim()}`);
    assert.ok(status === 0 || status === 1);
    assert.doesNotMatch((run.stdout + run.stderr).replace(/\s+/g, ' '), ALARMS);
    return run.stdout;
  }

  pickCustody() {
    return this.isMixed ? this.pick(['table', 'table', 'referee', 'self', this.key]) : 'table';
  }

  async seat(seat, link) {
    if (this.isMixed) this.key = await takeOn(this.friend, link);
    const custody = seat === this.hostSeat ? 'table' : this.pickCustody();
    this.people.set(seat, await joinWith(link, custody));
    this.diary.push(`${this.people.get(seat).home.slice(-3)} joins as ${seat}, with ${custody}`);
  }

  async seatLatecomer() {
    await this.seat(...this.latecomers.shift());
    await this.backUp();
  }

  async admit(seat) {
    for (const person of this.people.values()) await this.attempt(person, ['admit', seat]);
  }

  /** The game's last step may have been waiting only for the keys of the seat that is replaced. */
  async comeTooLate(seat, fault) {
    assert.match(fault.message, /the game is over/);
    this.people.delete(seat);
    const [other] = this.people.values();
    const { result } = await statusOf(other);
    assert.ok(result);
    this.diary.push(`too late: ${JSON.stringify(result)}`);
  }

  async rule(body) {
    const { json } = await rule(this.server, this.game, body);
    this.diary.push(`${JSON.stringify(body)}: ${json.message ?? 'done'}`);
    assert.notEqual(json.error, 'internal');
    return json;
  }

  async play(person, flags = []) {
    const orders = await this.attempt(person, ['orders', '--template']);
    if (orders) await this.attempt(person, ['order', '-', ...flags], orders);
  }

  async backUp() {
    this.backup = join(newFolder(), 'backup');
    this.diary.push('backup');
    await host(this.server, ['backup', this.backup]);
  }

  async upkeep(words) {
    this.diary.push(words[0]);
    assert.doesNotMatch(this.server.log, /cannot go on|damaged|lost its/);
    await this.server.meanwhile(() => host(this.server, words));
  }

  async mishap() {
    if (this.latecomers.length > 0 && this.pick([true, false, false])) await this.seatLatecomer();
    const [seat, person] = this.pick([...this.people]);
    const play = async () => {
      for (const each of this.people.values()) await this.play(each);
      await this.attempt(this.friend, ['keyholder', '--once']);
    };
    const asks
      = (...words) =>
        () =>
          this.attempt(person, words);
    await this.pick([
      play,
      play,
      play,
      () => this.play(person),
      () => this.play(person, ['--draft']),
      asks('report'),
      asks('report', '--turn', '1'),
      asks('agree'),
      asks('agree'),
      asks('draw'),
      asks('extend', '1h'),
      asks('away', '1h'),
      asks('say', 'hello'),
      asks('custody', this.pickCustody()),
      asks('admit', this.pick([...this.people.keys()])),
      () => this.people.size > 2 && this.attempt(this.people.get('green'), ['resign']),
      () => this.rule({ ruling: 'pause' }),
      () => this.rule({ ruling: 'resume' }),
      () => this.rule({ ruling: 'rollback', turn: this.pick([0, 1, 2]) }),
      () => this.heal(),
      () => this.backUp(),
      async () => {
        const { invites } = await this.rule({ ruling: 'replace', seat });
        if (!invites) return;
        await this.seat(seat, invites[seat]).catch((fault) => this.comeTooLate(seat, fault));
        if (this.pick([true, false])) await this.admit(seat);
        // Or a restore could leave nobody who is able to hand the newcomer's claim back.
        if (this.people.size < 3 || this.pick([true, false])) await this.backUp();
        else await this.lookIn();
      },
      async () => {
        await this.upkeep(['rekey']);
        await this.backUp();
      },
      async () => {
        const { result } = await statusOf(person);
        await this.upkeep(['restore', this.backup]);
        const isTold = this.pick([true, false]) || this.people.size > 2 || result;
        if (isTold) await this.lookIn();
        await this.rule({ ruling: 'resume' });
        await this.backUp();
      },
    ])();
  }

  async lookIn() {
    for (const person of this.people.values()) await this.attempt(person, ['status']);
    await this.attempt(this.friend, ['keyholder', '--once']);
  }

  async heal() {
    await this.rule({ ruling: 'resume' });
    for (const person of this.people.values()) await this.attempt(person, ['agree']);
    await this.lookIn();
  }

  async checkPlayGoesOn() {
    const [person] = this.people.values();
    const { turn } = await statusOf(person);
    let rounds = 0;
    await until(
      async () => {
        assert.ok(rounds++ < 25, 'play is stuck');
        await this.heal();
        for (const each of this.people.values()) {
          await this.play(each);
          // A restore has lost their choice, and they are asked for it again.
          const isAsked = this.diary.at(-1).includes('sealed custody CHOICE');
          if (isAsked) await this.attempt(each, ['custody', this.pickCustody()]);
        }
        return statusOf(person);
      },
      (status) => status.result || status.turn > turn,
    );
  }
}

for (let seed = FIRST; seed < FIRST + GAMES; seed++) {
  serverTest(`a game outlives the mishaps of seed ${seed}`, async (server) => {
    const hostSeat = seed % 3 === 2 ? 'blue' : undefined;
    const club = new Club(server, seed * 7919, { isMixed: seed % 5 > 2, hostSeat });
    const scenario = [threeSeats('allies', 9), 'hot-iron', 'first-watch', 'open-lists'][seed % 4];
    const { game, invites } = await createGame(server, {
      scenario,
      options: { 'deadline': '1 day', 'host-seat': hostSeat },
    });
    club.game = game;
    club.latecomers = Object.entries(invites);
    try {
      await club.seatLatecomer();
      for (let count = 0; count < MISHAPS; count++) await club.mishap();
      while (club.latecomers.length > 0) await club.seatLatecomer();
      await club.checkPlayGoesOn();
      await club.rule({ ruling: 'end' });
      for (const person of club.people.values()) {
        const { complete, news } = await auditOf(person);
        assert.ok(complete);
        // Every device is honest, so none is ever said to have kept a key back.
        assert.deepEqual(news.filter(({ kind }) => kind === 'left-out'), []);
      }
      assert.doesNotMatch(server.log, /cannot go on|damaged|lost its/);
    } catch (fault) {
      throw new Error(`${fault.message}\nafter:\n${club.diary.join('\n')}`, { cause: fault });
    }
  });
}
