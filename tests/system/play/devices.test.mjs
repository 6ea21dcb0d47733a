// A seat that goes to another device, another address or another player.
import assert from 'node:assert/strict';
import { answer, joinWith, order, statusOf, unattended } from '../support/custody.mjs';
import { createGame } from '../support/games.mjs';
import { newPerson } from '../support/program.mjs';
import { withProxy } from '../support/proxy.mjs';
import { serverTest } from '../support/server.mjs';
import {
  auditOf, farPicket, gm, playTurn, QUIET, says, seatPeople, spectate, threeSeats,
} from '../support/table.mjs';

serverTest('a recovery code opens turns, and brings back other seats there', async (server) => {
  const { red, blue } = await seatPeople(server);
  const { code } = await red.json(['recovery']);
  await order(red, QUIET);
  const other = await createGame(server);
  await red.run(['join', other.invites.blue]);

  const laptop = newPerson();
  await laptop.run(['join', other.invites.blue], { status: 1 });
  await laptop.run(['recovery', code]);
  await playTurn(blue, blue, laptop);
  assert.equal((await statusOf(blue)).turn, 3);
  assert.match(await says(laptop, ['join', other.invites.blue]), /You are blue/);
  await order(laptop, QUIET);
});

serverTest('a game moves only on request, and only to an address that works', async (server) => {
  const { links, red, blue } = await seatPeople(server);
  await withProxy(server, async (proxy) => {
    const link = proxy.link(links.invites.red).split('#')[0];
    assert.match(await says(red, ['join', link], { status: 1 }), /add --move/);
    assert.deepEqual(proxy.seen, []);
    await red.run(['join', link.replace('/join/', '/slip/join/'), '--move'], { status: 1 });
    assert.equal((await statusOf(red)).server, server.address);

    proxy.seen = [];
    await red.run(['join', link, '--move']);
    // The token from the old address is not sent to the new, so the first call is to sign in.
    assert.match(proxy.seen[0], /challenges/);
    assert.equal((await statusOf(red)).server, new URL(link).origin);
    await playTurn(blue, red);
    assert.equal((await statusOf(blue)).turn, 2);
  });
});

serverTest('a keyholder that is running leaves the address that its game has left', (server) =>
  withProxy(server, async (proxy) => {
    const links = await createGame(server,
      { scenario: farPicket(), options: { 'host-seat': 'blue' } });
    const red = await joinWith(proxy.link(links.invites.red));
    const blue = await joinWith(links.invites.blue);
    const viewer = await spectate(server, links);
    await unattended(red, async () => {
      await proxy.sees(/wait=/);
      await red.run(['join', links.invites.red, '--move']);
      proxy.seen = [];
      for (const turn of [2, 3]) {
        await playTurn(red, blue);
        await viewer.waitUntil((status) => status.turn === turn);
      }
    });
    assert.deepEqual(proxy.seen, []);
  }));

serverTest('a new player opens turns once all the others have admitted them', async (server) => {
  const { game, red, blue } = await seatPeople(server, { scenario: threeSeats('allies') });
  const { stdout } = await gm(server, [game, 'replace', 'green', '--json']);
  const green = await joinWith(JSON.parse(stdout).invites.green);
  assert.match(green.joined.stdout, /Until the other players admit\s+you/);
  assert.match(await says(red, ['status']), /green has a new player.*sealed admit 'green'/);
  assert.match(await says(red, ['admit', 'gren'], { status: 1 }), /did you mean "green"/);
  assert.match(await says(red, ['admit', 'Green']), /red admitted the new player of green/);
  assert.match(await says(red, ['admit', 'green'], { status: 1 }), /no new player for you/);
  await playTurn(red, blue, green);
  assert.match(await says(green, ['status']), /waiting for keys from red's device or blue's/);

  await answer(blue);
  await blue.run(['admit', 'green']);
  await playTurn(red, blue, green);
  assert.equal((await statusOf(green)).turn, 3);
});

serverTest('the audit names a new player whom nobody was left to admit', async (server) => {
  const { game, red, blue } = await seatPeople(server, { options: { 'host-seat': 'red' } });
  await playTurn(red, blue);
  const { stdout } = await gm(server, [game, 'replace', 'blue', '--json']);
  const newcomer = await joinWith(JSON.parse(stdout).invites.blue);
  await playTurn(red, newcomer);
  const audit = await auditOf(newcomer);
  assert.deepEqual(audit.unvouched_seats, ['blue']);
  assert.match(audit.words, /seat of blue went to a new player, with no earlier player left/);
});
