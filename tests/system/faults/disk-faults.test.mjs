// A full or failing disk: a clear refusal, and then recovery with nobody's help.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { accepted } from '../stranger/client.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { MINUTE, SECOND } from '../support/clock.mjs';
import { ServerOnTestDisk } from '../support/disk.mjs';
import { countEntries, playOn, startGame } from '../support/games.mjs';
import { pipeTo, seatOf, startByMail } from '../support/mail.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { farPicket, host, passDeadline, QUIET, until } from '../support/table.mjs';
import { withService } from '../support/webhooks.mjs';

const logs = (server, pattern) => server.run.printed('stderr', pattern);
const timesLogged = (server, text) => server.log.split(text).length - 1;

const refusesOrders = (fault, words) => async (server) => {
  const game = await startGame(server);
  const { red, blue } = game;
  await red.order();
  const envelope = await blue.seal();
  const ledger = await red.read('/ledger');

  server.fail(fault);
  for (let tries = 0; tries < 20; tries++) {
    const reply = await blue.postEnvelope(envelope);
    assertRefusal(reply, 'unavailable');
    assert.match(reply.json.message, new RegExp(words));
  }
  if (fault !== 'read') assert.equal(await blue.read('/ledger?from=0'), ledger);
  server.mend();

  await blue.send(envelope);
  await logs(server, /being written again/);
  assert.equal(timesLogged(server, words), 1);
  await playOn(game);
  await server.cutPower();
  await server.start();
  await red.signIn();
  assert.ok(verifyLedger(await red.read('/ledger'), [...red.receipts, ...blue.receipts]).complete);
};

const TESTS = {
  'a deadline that passes meanwhile is set afresh, and then met': async (server) => {
    server.clock.stop();
    const { red } = await startGame(server,
      { scenario: farPicket(), options: { deadline: '1 minute' } });
    server.fail('full');
    const { deadline, height } = await passDeadline(server, red);
    await logs(server, /disk is full/);
    server.mend();
    await server.clock.advance(SECOND);
    assert.ok((await red.read('')).deadline > deadline);
    assert.equal((await red.entries())[height].ruling, 'extend');
    assert.ok((await passDeadline(server, red)).missed.length > 0);
    assert.equal(timesLogged(server, 'moves to'), 1);
  },

  'a notice that could not be crossed off is not sent again, and the next follows':
    (server) => withService(async (service) => {
      const game = await startGame(server);
      service.answer = () => {
        service.answer = () => [204];
        server.fail('full');
        return [204];
      };
      await host(server, ['webhook', game.id, service.url('/game')]);
      await until(() => service.taken.length, Boolean);
      await server.clock.advance(MINUTE);
      server.mend();
      await playOn(game);
      await until(() => service.notices('/game', 'over').length, Boolean);
      assert.equal(service.notices('/game', 'hello').length, 1);
    }),

  'mailed orders wait, and get one receipt once they are stored': async (server) => {
    const { red, blue } = await startByMail(server, pipeTo(server));
    server.fail('full');
    await red.send(`Valiant: +2\n${QUIET}\nready`);
    await logs(server, /mail cannot be read: .*disk is full/);
    assert.equal(red.unread, 0);
    server.mend();
    assert.match((await red.next()).text, /Valiant: \+2/);
    await until(() => seatOf(blue, 'red'), ({ ready }) => ready);
    await red.status();
  },

  'a bot whose envelope was not stored sends another': async (server) => {
    const { red } = await startGame(server, { scenario: farPicket(), bots: ['blue'] });
    const blueIsReady = ({ seats }) => seats[1].ready;
    await red.waitUntil(blueIsReady);
    const steps = await countEntries(red, 'resolved');
    const envelope = await red.seal({ open: QUIET });
    server.failAfterNextCommit('full');
    accepted(await red.postEnvelope(envelope));
    await logs(server, /disk is full/);
    assert.ok(await countEntries(red, 'resolved') > steps);
    const stuck = await red.read('');
    assert.ok(!blueIsReady(stuck));
    server.mend();
    await red.waitUntil((status) => status.height > stuck.height || blueIsReady(status));
  },

  'a full disk refuses orders': refusesOrders('full', 'disk is full'),
  'a failed write refuses orders': refusesOrders('write', 'disk is failing'),
  'a failed sync refuses orders': refusesOrders('sync', 'disk is failing'),
  'a failed read refuses orders': refusesOrders('read', 'disk is failing'),
};

describe('while the disk fails', { concurrency: 4 }, () => {
  for (const [name, body] of Object.entries(TESTS)) {
    it(name, () => new ServerOnTestDisk().during(body));
  }
});
