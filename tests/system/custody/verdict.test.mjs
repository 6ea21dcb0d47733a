// The audit's first sentence claims no more than the ledger proves.
import assert from 'node:assert/strict';
import { Player } from '../stranger/client.mjs';
import { joinWith } from '../support/custody.mjs';
import { createGame } from '../support/games.mjs';
import { newPerson } from '../support/program.mjs';
import { serverTests } from '../support/server.mjs';
import {
  auditOf, farPicket, playTurn, QUIET, rule, says, seatPeople, threeSeats,
} from '../support/table.mjs';

const SAFE = 'Nobody could read your orders early or fix the dice.';
const DICE_ONLY = 'Nobody could fix the dice.';
const PLAIN = 'Every die and result matches the signed record.';

/** Ends the game, and returns what each person's audit says first. */
async function verdictsOf(server, game, ...people) {
  await rule(server, game, { ruling: 'end' });
  return Promise.all(people.map(async (person) => (await auditOf(person)).verdict));
}

async function emptySeat(server, game, seat) {
  return (await rule(server, game, { ruling: 'replace', seat })).json.invites[seat];
}

serverTests("the audit's first sentence", {
  async 'is printed first, and says so far while the game goes on'(server) {
    const { game, red, blue } = await seatPeople(server);
    await playTurn(red, blue);
    assert.match((await auditOf(red)).words, /^So far, nobody could read your orders early or fix/);
    await rule(server, game, { ruling: 'end' });
    const { words, ledger: input } = await auditOf(red);
    assert.ok(words.startsWith(SAFE));
    assert.match(await says(newPerson(), ['verify', '-'], { input }),
      /^Nobody could read anyone's/);
  },

  async "does not call the orders of the host's seat safe, whoever sits there"(server) {
    const { game, red, blue } = await seatPeople(server, { options: { 'host-seat': 'blue' } });
    assert.match(blue.joined.stdout, /the host's own seat, whose orders the host can read/);
    await playTurn(blue, red);
    assert.deepEqual(await verdictsOf(server, game, red, blue), [SAFE, DICE_ONLY]);
  },

  async 'does not call orders safe that were sealed to the referee'(server) {
    const { game, invites } = await createGame(server, { scenario: farPicket() });
    const blue = await new Player(server, invites.blue).join({ custody: 'table' });
    const red = await joinWith(invites.red);
    await blue.order({ open: QUIET }, { custodian: blue.referee });
    await playTurn(red);
    assert.deepEqual(await verdictsOf(server, game, red), [SAFE]);
    const audit = await newPerson().json(['verify', '-'], { input: await blue.read('/ledger') });
    assert.deepEqual([audit.verdict, audit.exposed_seats], [DICE_ONLY, ['blue']]);
  },

  async 'stands after a new player whom the others admitted'(server) {
    const { game, red, blue } = await seatPeople(server, { scenario: threeSeats() });
    const green = await joinWith(await emptySeat(server, game, 'green'));
    for (const person of [red, blue]) await person.run(['admit', 'green']);
    await playTurn(red, blue, green);
    assert.deepEqual(await verdictsOf(server, game, red, green), [SAFE, SAFE]);
  },

  async 'claims nothing once the host has emptied every seat, and may have taken one'(server) {
    const { game, red } = await seatPeople(server);
    const links = [await emptySeat(server, game, 'red'), await emptySeat(server, game, 'blue')];
    const puppet = await joinWith(links[1]);
    await red.run(['join', links[0]]);
    await puppet.run(['admit', 'red']);
    await playTurn(red, puppet);
    assert.deepEqual(await verdictsOf(server, game, red), [PLAIN]);
    const { unvouched_seats, words } = await auditOf(red);
    assert.ok(unvouched_seats.includes('blue'));
    assert.match(words, /with no earlier player left to admit them. If that was the host/);
    assert.doesNotMatch(words, /red was safe from the host in every step/);
  },

  async 'claims nothing after a rollback'(server) {
    const { game, red, blue } = await seatPeople(server);
    await playTurn(red, blue);
    await rule(server, game, { ruling: 'rollback', turn: 1 });
    for (const person of [red, blue]) await person.run(['agree']);
    await playTurn(red, blue);
    assert.deepEqual(await verdictsOf(server, game, red), [PLAIN]);
    assert.match((await auditOf(red)).words, /The game was set back, which abandoned step 1/);
  },
});
