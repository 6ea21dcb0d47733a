// Saying whether the host plays, and a duel against a host who does.
import assert from 'node:assert/strict';
import { joinWith, order, statusOf } from '../support/custody.mjs';
import { createGame } from '../support/games.mjs';
import { newFile, newPerson, PROGRAM, Run } from '../support/program.mjs';
import { withProxy } from '../support/proxy.mjs';
import { serverTest } from '../support/server.mjs';
import { auditOf, farPicket, gm, QUIET, says, threeSeats } from '../support/table.mjs';

const QUESTION = /Do you play in this game\?/;
const HOST_PLAYS_RED = /The host, who runs this server, plays red\./;
const HOST_STAYS_OUT = /The host, who runs this server, does not play/;

/** Runs `sealed new` on a terminal, where `input` is typed. Returns what the terminal showed. */
async function newAtTerminal(server, scenario, input, { flags = '', status = 0 } = {}) {
  const env = { PROGRAM, SEALED_DATA: server.data, SCENARIO: newFile(JSON.stringify(scenario)) };
  const words = ['--quiet', '--return', '--command', `"$PROGRAM" new "$SCENARIO" ${flags}`];
  return (await new Run('script', [...words, '/dev/null'], { input, env }).exits(status)).stdout;
}

const linkIn = (shown, seat) => shown.match(`'(http\\S+/${seat}#\\S+)'`)[1];
const welcomeTo = (shown, seat) => says(newPerson(), ['join', linkIn(shown, seat)]);

async function joinAsHost(server, link) {
  const person = newPerson();
  await person.run(['join', link], { env: { SEALED_DATA: server.data } });
  return person;
}

serverTest('at a terminal, new asks until it knows whether the host plays', async (server) => {
  const plays = await newAtTerminal(server, threeSeats(), 'yes\n\ngreen\n RED \n',
    { flags: '--bot Green' });
  assert.match(plays, /Type your seat \(red or blue\).*You play red/s);
  assert.equal(plays.match(/Which seat is yours/g).length, 3);
  assert.match(await welcomeTo(plays, 'blue'), HOST_PLAYS_RED);

  const staysOut = await newAtTerminal(server, farPicket(), 'No\n');
  assert.match(staysOut, /told that you, the host, do not play/);
  assert.match(await welcomeTo(staysOut, 'blue'), HOST_STAYS_OUT);

  const unanswered = await newAtTerminal(server, farPicket(), '\x04', { status: 1 });
  assert.match(unanswered, QUESTION);
  assert.match(unanswered, /no game has been started/);
});

serverTest('new asks nothing that it knows, or that does not matter', async (server) => {
  for (const flags of ['--option host-seat=red', '--bot blue', '--json']) {
    assert.doesNotMatch(await newAtTerminal(server, farPicket(), '', { flags }), QUESTION);
  }
});

serverTest('a player hears, once, of a host who takes a seat after them', async (server) => {
  const { invites } = await createGame(server);
  const blue = await joinWith(invites.blue);
  assert.match(blue.joined.stdout, HOST_STAYS_OUT);
  assert.doesNotMatch(await says(blue, ['report']), /The host/);
  await joinAsHost(server, invites.red);
  assert.match(await says(blue, ['status']), HOST_PLAYS_RED);
  assert.match(await says(blue, ['report']), HOST_PLAYS_RED);
  assert.doesNotMatch(await says(blue, ['report']), /The host/);
});

serverTest('a duel against the host opens when the guest moves or looks in', async (server) => {
  const { invites } = await createGame(server, { scenario: farPicket(2) });
  const red = await joinAsHost(server, invites.red);
  const blue = await joinWith(invites.blue);
  const quiet = (person) => says(person, ['order', '-'], { input: QUIET });
  await quiet(red);
  assert.match(await quiet(blue), /Turn 2, plot: your orders are wanted/);
  assert.match(await quiet(blue), /waiting for red.*when you next look in/);
  assert.match(await quiet(red), /waiting for keys from blue's device/);
  assert.ok((await statusOf(blue)).result);
  assert.match((await auditOf(blue)).words,
    /^Nobody could read your orders early or fix the dice\. The audit passes.*, the host blue /);

  // The host's token is not at hand this time.
  assert.match(await says(blue, ['rematch']), HOST_PLAYS_RED);
  assert.match(await says(red, ['rematch']), /You play red, the host's own seat/);
});

serverTest('an order does not wait for a paused game, or for keys', async (server) => {
  await withProxy(server, async (proxy) => {
    const { game, invites } = await createGame(server, { scenario: farPicket() });
    const red = await joinAsHost(server, proxy.link(invites.red));
    const blue = await joinWith(invites.blue);
    await gm(server, [game, 'pause']);
    await order(blue, QUIET);
    proxy.seen = [];
    assert.match((await order(red, QUIET)).stdout, /paused/);
    await gm(server, [game, 'resume']);
    assert.equal((await statusOf(blue)).turn, 2);
    await order(blue, QUIET);
    assert.match((await order(red, QUIET)).stdout, /waiting for keys/);
    assert.deepEqual(proxy.seen.filter((line) => line.includes('wait=')), []);
  });
});
