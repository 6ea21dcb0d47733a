// deploy/nginx.example.conf, in a real nginx.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get as getSecurely } from 'node:https';
import { test } from 'node:test';
import { verifyLedger } from '../stranger/verifier.mjs';
import { LOOPBACK } from '../support/daemons.mjs';
import { createGame, playOn, startGame } from '../support/games.mjs';
import { startWaiting } from '../support/http.mjs';
import { withNginx } from '../support/nginx.mjs';
import { newPerson } from '../support/program.mjs';
import { host } from '../support/table.mjs';

test('behind nginx', (context) => withNginx(async (site, server) => {
  await context.test('a game is played out, and a waiting client hears of each move', async () => {
    const game = await startGame(site);
    // This is real time, since nginx must be seen to hold a quiet connection open.
    const { tag } = await game.blue.get('');
    assert.equal((await game.blue.get('?wait=1', { tag })).status, 304);
    const { answer } = await startWaiting(game.blue, '');
    await game.red.order();
    const { status, json } = await answer;
    assert.equal(status, 200);
    assert.ok(json.seats.find(({ name }) => name === 'red').ready);
    assert.ok((await playOn(game)).result);
    assert.equal(verifyLedger(await game.red.read('/ledger')).game, game.id);
  });

  await context.test('the command line joins by the public address, and the doctor finds it',
    async () => {
      const { invites } = await createGame(site);
      assert.ok(invites.red.startsWith(`${site.address}/join/`));
      const ann = newPerson();
      await ann.run(['join', invites.red]);
      assert.equal((await ann.json(['report'])).seat, 'red');
      assert.match((await host(server, ['doctor'])).stdout, /^ok +address .* leads to this/m);
    });

  await context.test('the page comes over TLS, and plain HTTP is sent there', async () => {
    const ca = readFileSync(site.yard.path('fullchain.pem'));
    const [page] = await once(getSecurely({ host: LOOPBACK, port: site.ports.secure, ca }),
      'response');
    assert.match(page.resume().headers['content-security-policy'], /default-src/);
    const plain = await fetch(`http://${LOOPBACK}:${site.ports.redirect}/join/x`,
      { redirect: 'manual' });
    assert.equal(plain.headers.get('location'), 'https://games.example.org/join/x');
  });

  await context.test('the largest body that the server takes gets through, and no more',
    async () => {
      const { red } = await startGame(site);
      const send = (size) => fetch(`${site.address}/api/v1/games/${red.game}/ledger`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${red.token}` },
        body: ' '.repeat(size),
      });
      const largest = 4 * 1024 * 1024;
      assert.equal((await (await send(largest)).json()).error, 'bad-input');
      const refused = await send(largest + 1);
      assert.equal(refused.status, 413);
      assert.match(await refused.text(), /nginx/);
    });

  await context.test('a flood is stopped at the proxy, and no path is logged', async () => {
    const ask = async () => (await fetch(`${site.address}/healthz`, { method: 'HEAD' })).status;
    const statuses = new Set();
    for (let round = 0; round < 40 && !statuses.has(429); round++) {
      for (const status of await Promise.all(Array.from({ length: 50 }, ask))) statuses.add(status);
    }
    assert.deepEqual([...statuses].sort(), [200, 429]);
    assert.equal(readFileSync(site.yard.path('access.log'), 'utf8'), '');
  });
}));
