// The command line believes nothing that the ledger does not vouch for.
import assert from 'node:assert/strict';
import { Player } from '../stranger/client.mjs';
import { joinLines, splitLines } from '../stranger/ledger.mjs';
import { alterLedger, lastOfType, randomHash } from '../support/forgery.mjs';
import { createGame, picket, playOn, startGame } from '../support/games.mjs';
import { newPerson } from '../support/program.mjs';
import { withProxy } from '../support/proxy.mjs';
import { serverTest } from '../support/server.mjs';

/** Red is a person behind a proxy, and blue speaks to the server itself. */
function liarTest(name, body) {
  serverTest(name, (server) => withProxy(server, async (proxy) => {
    const { invites } = await createGame(server, { scenario: picket(3) });
    const blue = await new Player(server, invites.blue).join();
    const red = newPerson();
    await red.run(['join', proxy.link(invites.red)]);
    const honest = proxy.rewrite;

    /** The command must fail while `lie` rewrites replies from `route`. */
    async function assertCaught(words, route, lie, message) {
      proxy.rewrite = (method, path, text) =>
        route.test(`${method} ${path}`) ? lie(text, path) : text;
      const { stdout, stderr } = await red.run(words, { status: 1 });
      assert.equal(stdout, '');
      assert.match(stderr, message);
      proxy.rewrite = honest;
    }
    await body({ server, red, blue, assertCaught });
  }));
}

/** With nobody firing, one round of orders is one turn. */
async function passTurn(red, blue) {
  await red.run(['order', '-'], { input: 'standing fire auto' });
  await blue.order({ open: 'standing fire auto' });
}

liarTest("facts that are false, stale or someone else's are refused", async (table) => {
  const { server, red, blue, assertCaught } = table;
  const otherGame = await startGame(server);
  let stale;
  await assertCaught(['report'], /facts/, (text) => {
    stale = text;
    return JSON.stringify({ ...JSON.parse(text), salt: randomHash() });
  }, /facts/);
  await passTurn(red, blue);
  const lies = [stale, (await blue.get('/facts')).text, (await otherGame.red.get('/facts')).text];
  for (const lie of lies) await assertCaught(['report'], /facts/, () => lie, /facts/);
  await assertCaught(['report', '--turn', '1'], /facts/, () => stale, /facts/);
  await red.run(['report']);
});

liarTest('a ledger that forks from the one already seen is refused', async (table) => {
  const { server, red, blue, assertCaught } = table;
  await passTurn(red, blue);
  await red.run(['report']);
  const fork = alterLedger(server.refereeKeys, await blue.read('/ledger'), (entries) => {
    const opened = lastOfType(entries, 'opened');
    opened.time = '2001-01-01T00:00:00Z';
    entries.push({ type: 'closed', epoch: 0, time: opened.time, turn: opened.turn,
      rank: opened.rank, headers: [] });
  });
  const fromFork = (text, path) => joinLines(splitLines(fork).slice(path.split('from=')[1]));
  await assertCaught(['report'], /ledger/, fromFork, /cannot be trusted.*before/);
  await red.run(['report']);
});

liarTest('a receipt for other orders is refused, and not kept', async (table) => {
  const { red, blue, assertCaught } = table;
  const receipt = JSON.stringify(await blue.order({}, { ready: false }));
  await assertCaught(['order', '-'], /POST .*orders/, () => receipt, /receipt/);
  assert.equal((await red.run(['export', '--receipts'])).stdout, '');
});

serverTest("a newcomer is not taken in by another game's ledger", async (server) => {
  const { invites } = await createGame(server);
  const other = await startGame(server);
  await playOn(other);
  const ledger = await other.red.read('/ledger');
  await withProxy(server, async (proxy) => {
    proxy.rewrite = (method, path, text) => path.includes('/ledger') ? ledger : text;
    const { stderr } = await newPerson().run(['join', proxy.link(invites.red)], { status: 1 });
    assert.match(stderr, /another game/);
  });
});
