// Many games, many seats, teams, spectators, and waiting for a change.
import assert from 'node:assert/strict';
import { Spectator, Viewer } from '../stranger/client.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { HOUR, MINUTE } from '../support/clock.mjs';
import { picket, playOn, shipIn, startGame, transmission } from '../support/games.mjs';
import { startWaiting } from '../support/http.mjs';
import { sealedJson } from '../support/program.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { serverTest, timedTest } from '../support/server.mjs';
import { rule } from '../support/table.mjs';

const READING_ROUTES = ['', '/view', '/report', '/facts', '/ledger'];

/** One ship for each seat, in a line and out of each other's range. */
function review(seatCount) {
  const seats = Array.from({ length: seatCount }, (_, number) => ({
    name: `flotte ö${number + 1}`,
    ships: [
      { name: `Hull ${number + 1}`, design: 'Shrike', at: [50 * number, 0], course: 12, speed: 4 },
    ],
  }));
  return { ...picket(), seats };
}

serverTest('twelve games run at once, and none is mixed with another', async (server) => {
  const games = await Promise.all(Array.from({ length: 12 }, () => startGame(server)));
  await Promise.all(games.map(async (game, number) => {
    const open = `Valiant: +${1 + (number % 4)}\n# Game ${number}`;
    await game.red.order({ open });
    await playOn(game);
    const audit = verifyLedger(await game.blue.read('/ledger'), game.red.receipts);
    assert.deepEqual([audit.game, audit.complete, audit.orders[0].text], [game.id, true, open]);
    assert.equal(shipIn(await game.blue.read('/view'), 'Valiant').speed, 5 + (number % 4));
  }));
});

serverTest('sixteen seats play, and a seventeenth is refused', async (server) => {
  const game = await startGame(server, { scenario: review(16) });
  await Promise.all(game.players.map((player, number) =>
    player.order({ open: `Hull ${number + 1}: +1` })));
  await playOn(game);
  const { ships } = await game.spectator.read('/view');
  assert.deepEqual(ships.map(({ speed }) => speed), Array(16).fill(5));
  const audit = await sealedJson(['verify', '-'], { input: await game.spectator.read('/ledger') });
  assert.deepEqual([audit.complete, Object.keys(audit.custody).length], [true, 16]);
  assertRefusal(await server.create({ scenario: review(17) }), 'bad-input');
});

serverTest('a team wins together, though one seat did nothing', async (server) => {
  const scenario = { ...review(3), table: [220, 40] };
  scenario.seats[0].team = scenario.seats[1].team = 'allies';
  scenario.seats[2].ships[0].speed = 30;
  const game = await startGame(server, { scenario });
  await playOn(game);
  assert.deepEqual(verifyLedger(await game.spectator.read('/ledger')).winners,
    [scenario.seats[0].name, scenario.seats[1].name]);
});

serverTest('by default only an invited spectator may watch', async (server) => {
  const { id, red, spectator } = await startGame(server);
  const noGame = await new Viewer(server, '0'.repeat(40)).get('');
  assertRefusal(noGame, 'unauthorised');
  for (const path of READING_ROUTES) {
    await spectator.read(path);
    assert.equal((await new Viewer(server, id).get(path)).text, noGame.text);
  }
  assertRefusal(await spectator.get('/orders'), 'forbidden');
  assertRefusal(await spectator.postEnvelope(await red.seal()), 'forbidden');
  assertRefusal(await spectator.post('/sessions', { secret: 'guess' }), 'unauthorised');
});

serverTest('anyone may watch a public game, but not read orders', async (server) => {
  const { id, spectator } = await startGame(server, { options: { spectators: 'public' } });
  const passerBy = new Viewer(server, id);
  for (const path of READING_ROUTES) {
    assert.deepEqual(await passerBy.read(path), await spectator.read(path));
  }
  assertRefusal(await passerBy.get('/orders'), 'unauthorised');
});

serverTest('nobody may watch a game with no spectators', async (server) => {
  const { id, links, red } = await startGame(server, { options: { spectators: 'none' } });
  assert.equal(links.watch, null);
  const hopeful = new Spectator(server, `/watch/${id}#${red.secret}`);
  assertRefusal(await hopeful.post('/sessions', { secret: hopeful.secret }), 'unauthorised');
  assertRefusal(await hopeful.get('/view'), 'unauthorised');
});

serverTest('a waiting client is answered by the first change to its own bytes', async (server) => {
  const { red, blue, spectator } = await startGame(server);
  const status = await startWaiting(blue, '');
  const view = await startWaiting(spectator, '/view');
  await red.order(transmission());
  assert.deepEqual((await status.answer).json.seats.map(({ ready }) => ready), [true, false]);
  await blue.order();
  assert.equal((await view.answer).json.window, 'allocate');
});

timedTest('a wait in which nothing changes ends in 304', async (server) => {
  const { red } = await startGame(server);
  const { tag } = await red.get('/view');
  const { answer } = await startWaiting(red, '/view');
  await server.clock.advance(MINUTE);
  const reply = await answer;
  assert.deepEqual([reply.status, reply.tag], [304, tag]);
});

timedTest('a session lasts an hour', async (server) => {
  const { red } = await startGame(server);
  server.clock.jump(HOUR - 1);
  await red.read('/view');
  server.clock.jump(1);
  assertRefusal(await red.get('/view'), 'unauthorised');
});

serverTest("a player's link for spectators lasts as long as their seat", async (server) => {
  const { id, red, spectator } = await startGame(server);
  const guest = await new Spectator(server, (await red.post('/spectators')).json.watch).signIn();
  assert.deepEqual(await guest.read('/view'), await spectator.read('/view'));
  assertRefusal(await guest.post('/spectators'), 'forbidden');
  await rule(server, id, { ruling: 'replace', seat: 'red' });
  assertRefusal(await guest.post('/sessions', { secret: guest.secret }), 'unauthorised');
  await spectator.signIn();
  const closed = await startGame(server, { options: { spectators: 'none' } });
  assertRefusal(await closed.red.post('/spectators'), 'forbidden');
});
