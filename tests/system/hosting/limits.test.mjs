// Past each --limit there is a quick refusal that names it. For "connections", see crowding.
import assert from 'node:assert/strict';
import { SECOND } from '../support/clock.mjs';
import { createGame, picket, startGame } from '../support/games.mjs';
import { assertRefusal, assertRefused } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';

function limitTest(name, value, body) {
  serverTest(`the limit "${name}" holds`, ['--limit', `${name}=${value}`], async (server) => {
    assert.match(await body(server), new RegExp(`"${name}".* ${value}\\b`));
  });
}

async function refusalToCreate(server, code, scenario) {
  const reply = await server.create({ scenario });
  assertRefusal(reply, code);
  return reply.json.message;
}

limitTest('orders', 2048, async (server) => {
  const game = await startGame(server);
  const { red } = game;
  await red.order({ open: '#'.repeat(2048) });
  return assertRefused(game, 'too-large', async () =>
    red.postEnvelope(await red.seal({ open: '#'.repeat(4096) })));
});

limitTest('scenario', 2000, async (server) => {
  await createGame(server);
  return refusalToCreate(server, 'too-large', { ...picket(), description: 'Long. '.repeat(300) });
});

limitTest('seats', 2, async (server) => {
  await createGame(server);
  return refusalToCreate(server, 'bad-input', 'four-corners');
});

limitTest('ships', 3, async (server) => {
  await createGame(server);
  return refusalToCreate(server, 'bad-input', 'toll-gate');
});

limitTest('revisions', 2, async (server) => {
  const game = await startGame(server);
  const { red } = game;
  const refuse = (ready) => assertRefused(game, 'too-many-revisions', async () =>
    red.postEnvelope(await red.seal({}, { ready })));
  await red.order({}, { ready: false });
  await red.order({}, { ready: false });
  await refuse(false);
  // A seat that has used up its drafts can still become ready, once.
  await red.order();
  return refuse(true);
});

limitTest('rate', 1, async (server) => {
  const { red, blue } = await startGame(server);
  server.clock.stop();
  const flood = (send) => Promise.all(Array.from({ length: 60 }, send));
  const envelope = await red.seal();
  const refusals = [
    await flood(() => red.postEnvelope(envelope)),
    await flood(() => server.request('POST', '/api/v1/challenges')),
  ].map((replies) => replies.find(({ status }) => status !== 200));
  for (const refusal of refusals) assertRefusal(refusal, 'too-fast');
  // Cached views are never limited, and one seat's haste costs another nothing.
  await flood(() => red.read('/view'));
  await blue.order();
  assertRefusal(await red.postEnvelope(envelope), 'too-fast');
  await server.clock.advance(SECOND);
  await red.send(envelope);
  return refusals[0].json.message;
});
