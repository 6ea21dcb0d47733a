// A program that knows only ledger format 1 is told to upgrade, and changes nothing in a new game.
import assert from 'node:assert/strict';
import { Player } from '../stranger/client.mjs';
import { readHeader } from '../stranger/header.mjs';
import { statement } from '../stranger/primitives.mjs';
import { createGame } from '../support/games.mjs';
import { assertRefused } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';

async function envelopeInFormat1(player) {
  const { header, ciphertexts } = await player.seal();
  const { game, opened, revision, custodian, for_author, for_custodian, parts }
    = readHeader(header);
  const fields = { format: 1, game, opened, seat: player.seat, revision, ready: true,
    attested: false, custodian, for_author, for_custodian, parts };
  return { header: statement(player.keys, 'header', fields), ciphertexts };
}

const ATTEMPTS = {
  'a claim': ({ blue }) => blue.post('/seats', blue.claim({ format: 1 })),
  'an envelope': async ({ red }) => red.post('/orders', await envelopeInFormat1(red)),
  'a request': async ({ red }) => red.post('/requests', await red.ask('draw', { format: 1 })),
};

serverTest('a new game refuses what is made in format 1', async (server, context) => {
  const { invites } = await createGame(server);
  const red = await new Player(server, invites.red).join({ custody: 'referee' });
  const blue = new Player(server, invites.blue);
  for (const [name, attempt] of Object.entries(ATTEMPTS)) {
    await context.test(`${name} is told to upgrade`, async () => assert.match(
      await assertRefused({ players: [red] }, 'bad-input', () => attempt({ red, blue })),
      /too old.*Upgrade sealed/));
  }
  await blue.join();
  await red.order();
});
