// Every other test holds its replies against schema/openapi.yaml. These see that it is whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkExchange, OPENAPI } from '../support/contract.mjs';
import { startGame } from '../support/games.mjs';
import { readSource } from '../support/program.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';

test('the server and its description list the same routes', () => {
  const source = readSource('server/http/routes.c');
  const [, gamePath] = source.match(/#define GAME "(.*)"/);
  const served = [...source.matchAll(/\{"([A-Z]+)",\s*([^,]+),/g)].map(([, method, path]) =>
    `${method} ${path.replace('GAME', gamePath).replace(/["\s]/g, '')}`);
  const described = Object.entries(OPENAPI.paths).flatMap(([path, item]) => {
    const pattern = path.startsWith('/api/')
      ? path.replace('{game}', '@')
      : path.replace(/\{.*/, '*');
    return Object.keys(item).filter((key) => key !== 'parameters')
      .map((method) => `${method.toUpperCase()} ${pattern}`);
  });
  assert.deepEqual(described.sort(), served.sort());
});

test('the program, its description and the protocol list the same error codes', () => {
  const known = [...readSource('common/base/error.c').matchAll(/\[ERROR_(?!NONE)\w+\] = "(.+)"/g)]
    .map(([, code]) => code);
  const described = Object.values(OPENAPI.components.responses)
    .flatMap(({ content }) =>
      content?.['application/json'].schema.properties.error?.enum ?? []);
  assert.deepEqual(described.sort(), known.sort());
  const protocol = readSource('docs/protocol.md');
  assert.deepEqual(known.filter((code) => !protocol.includes(`\`${code}\``)), []);
});

serverTest('a reply that strays from the description is noticed', async (server) => {
  const { id, red } = await startGame(server);
  const check = (path, reply) => () =>
    checkExchange({ method: 'GET', path: `/api/v1/games/${id}${path}` }, reply);
  const status = await red.get('');
  assert.throws(check('', { ...status, status: 418 }), /not described/);
  assert.throws(check('', { ...status, json: { ...status.json, turn: 'one' } }), /turn/);
  const ledger = await red.get('/ledger');
  for (const field of ['secret_dice', 'custody']) {
    assert.throws(check('/ledger', { ...ledger, text: ledger.text.replace(field, 'other') }));
  }
});

serverTest('the pages outside the API answer anyone', async (server) => {
  const { links } = await startGame(server);
  assert.equal((await server.request('GET', '/healthz')).status, 200);
  for (const link of [links.invites.red, links.watch]) {
    assert.match((await server.request('GET', new URL(link).pathname)).text, /sealed join/);
  }
  assertRefusal(await server.request('GET', '/api/v1/nothing'), 'not-found');
  assertRefusal(await server.request('DELETE', '/api/v1/games'), 'wrong-method');
});
