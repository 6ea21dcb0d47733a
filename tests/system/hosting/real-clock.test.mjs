// The released program's clock cannot be moved, and its threads need no test to wake them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DAY } from '../support/clock.mjs';
import { joinWith } from '../support/custody.mjs';
import { createGame, startGame } from '../support/games.mjs';
import { pipeTo, startByMail } from '../support/mail.mjs';
import { PROGRAM, RELEASE } from '../support/program.mjs';
import { Server } from '../support/server.mjs';
import { host, hoursAway } from '../support/table.mjs';
import { withService } from '../support/webhooks.mjs';

test('only the test build knows of the test clock', () => {
  for (const variable of ['TEST_CLOCK_LINK', 'TEST_CATCH_UP']) {
    assert.ok(readFileSync(PROGRAM).includes(variable));
    assert.ok(!readFileSync(RELEASE).includes(variable));
  }
  return new Server([], RELEASE).during(async (server) => {
    server.clock.jump(DAY);
    const { red } = await startGame(server, { options: { deadline: '3 days' } });
    assert.equal(hoursAway(await red.read('')), 48);
  });
});

test('mail and notices come and go unprompted', () =>
  new Server([], RELEASE).during((server) => withService(async (service) => {
    const { id } = await startByMail(server, pipeTo(server));
    await host(server, ['webhook', id, service.url('/game')]);
    await service.hears('/game', /will come here/);
  })));

test("a command keeps its test's time", () => new Server().during(async (server) => {
  server.clock.jump(10 * DAY);
  const { invites } = await createGame(server, { options: { deadline: '1 day' } });
  const { seats } = await (await joinWith(invites.red)).json(['away', '2', 'days']);
  assert.equal(Date.parse(seats[0].away_until), server.clock.now() + 2 * DAY);
}));
