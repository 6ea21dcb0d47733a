// Ending a game before the rules do, and playing another.
import assert from 'node:assert/strict';
import { joinWith, order, statusOf } from '../support/custody.mjs';
import { createGame, startGame } from '../support/games.mjs';
import { assertRefusal, assertRefused } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';
import {
  auditOf, farPicket, gm, playTurn, QUIET, says, seatPeople, threeSeats, until,
} from '../support/table.mjs';

serverTest('a resignation ends the game in every report, and passes the audit', async (server) => {
  for (const scenario of [farPicket(), 'hot-iron']) {
    const { red, blue } = await seatPeople(server, { scenario });
    await order(blue, '');
    assert.match(await says(red, ['resign']), /Victory goes to blue, by resignation/);
    const view = await blue.json(['report']);
    assert.deepEqual([view.window, view.result.winners], [null, ['blue']]);
    const report = await says(blue, ['report']);
    assert.match(report, /red resigned.*The game is over/);
    assert.doesNotMatch(report, /To answer/);
    const audit = await auditOf(blue);
    assert.deepEqual([audit.complete, audit.winners], [true, ['blue']]);
    assert.match(await says(blue, ['resign'], { status: 1 }), /the game is over/);
  }
});

serverTest('a game can end while a step waits for keys, which stay sealed', async (server) => {
  const { game, red, blue } = await seatPeople(server,
    { custody: { red: 'self', blue: 'referee' } });
  await playTurn(blue, red);
  await playTurn(red, blue);
  await gm(server, [game, 'end', '--reason', 'Club night is over']);
  const { complete, steps, winners, words } = await auditOf(red);
  assert.deepEqual([complete, steps, winners], [true, 1, []]);
  assert.match(words, /no winner, by the game master's ruling.*"Club night is over"/);
});

serverTest('where others fight on, a bot flies for the seat that resigned', async (server) => {
  const { red, blue, green } = await seatPeople(server,
    { scenario: threeSeats('allies'), custody: { green: 'self' } });
  await green.run(['order', '-', '--draft'], { input: QUIET });
  await green.run(['resign']);
  await playTurn(red, blue);
  await until(() => statusOf(red), ({ turn }) => turn === 2);
  assert.match((await order(green, QUIET, { status: 1 })).stderr, /you have resigned/);
  assert.match(await says(green, ['back'], { status: 1 }), /you have resigned/);
  await blue.run(['resign']);
  const audit = await auditOf(green);
  assert.deepEqual([audit.complete, audit.winners, audit.short_steps], [true, ['red'], []]);
});

serverTest('a draw needs everyone, within one turn', async (server) => {
  const { red, blue, green } = await seatPeople(server, { scenario: threeSeats() });
  await red.run(['draw']);
  assert.match(await says(blue, ['report']), /red's offer of a draw stands.*sealed draw/);
  await blue.run(['draw']);
  await playTurn(red, blue, green);
  assert.equal((await green.json(['draw'])).result, null);
  await red.run(['draw']);
  await green.run(['draw', '--withdraw']);
  assert.equal((await blue.json(['draw'])).result, null);
  assert.match(await says(green, ['draw']), /no winner, by agreement/);
  assert.ok((await auditOf(red)).complete);
});

serverTest('nobody draws with a bot, or with a seat that is empty', async (server) => {
  const { red } = await seatPeople(server, { bots: ['blue'] });
  assert.match(await says(red, ['draw'], { status: 1 }), /a bot does not agree to draws/);
  const { invites, watch } = await createGame(server);
  assert.equal((await (await joinWith(invites.red)).json(['draw'])).result, null);
  assert.match(await says(await joinWith(watch), ['resign'], { status: 1 }), /only its players/);
});

serverTest('a request counts once, for its own seat and window', async (server) => {
  const game = await startGame(server, { scenario: farPicket() });
  const { red, blue, spectator } = game;
  const refused = (code, sender, body) =>
    assertRefused(game, code, () => sender.post('/requests', body));
  const offer = await red.ask('draw');
  await refused('bad-signature', blue, offer);
  await refused('forbidden', red, await red.ask('resign', { seat: 'blue' }));
  await refused('forbidden', spectator, offer);
  await refused('bad-input', red, await red.ask('stand-in'));
  await refused('bad-input', red, await red.ask('consent'));
  await refused('stale-window', red, await red.ask('resign', { epoch: 1 }));
  assert.equal((await red.post('/requests', offer)).status, 200);
  await refused('stale-revision', red, offer);
  const late = await blue.ask('draw');
  await red.order({ open: QUIET });
  await blue.order({ open: QUIET });
  await refused('stale-window', blue, late);
  for (let count = 0; count < 20; count++) {
    await red.post('/requests', await red.ask(count % 2 ? 'no-draw' : 'draw'));
  }
  assertRefusal(await red.post('/requests', await red.ask('draw')), 'forbidden');
  assert.equal((await red.post('/requests', await red.ask('resign'))).status, 200);
});

serverTest('a rematch keeps the seats and settings', ['--limit', 'rematches=1'], async (server) => {
  const { game, red, blue } = await seatPeople(server,
    { scenario: threeSeats(), bots: ['green'], options: { deadline: '2 days' },
      custody: { red: 'self' } });
  assert.match(await says(red, ['rematch'], { status: 1 }), /wait until this game is over/);
  await gm(server, [game, 'end']);
  const first = await red.json(['rematch']);
  assert.match(await says(blue, ['status']), /There is a rematch/);
  const second = await blue.json(['rematch']);
  assert.ok(first.game !== game && first.game === second.game && second.deadline);
  assert.deepEqual(second.seats.map(({ player, custody }) => `${player} ${custody}`),
    ['person self', 'person table', 'bot referee']);
  assert.equal((await red.json(['rematch', '--game', game])).game, first.game);
  await playTurn(blue, red);
  await until(() => Promise.all([red, blue].map(statusOf)), ([{ turn }]) => turn === 2);
  await gm(server, [first.game, 'end']);
  assert.match(await says(red, ['rematch'], { status: 1 }), /limit "rematches" of 1/);
});
