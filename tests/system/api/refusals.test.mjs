// Forged, replayed, stale and malformed requests get a stable code, and change nothing.
import assert from 'node:assert/strict';
import { accepted, Player } from '../stranger/client.mjs';
import { envelopeBytes, readHeader } from '../stranger/header.mjs';
import { decode, encode, keysFromSeed } from '../stranger/primitives.mjs';
import { alterHeader, randomHash } from '../support/forgery.mjs';
import { createGame, picket, playOn, startGame, transmission } from '../support/games.mjs';
import { sealedJson } from '../support/program.mjs';
import { assertRefusal, assertRefused, restart, snapshot } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';

const altered = (alter) => async ({ red }) => alterHeader(red.keys, await red.seal(), alter);

const withLoadSize = (size) => async ({ red }) => {
  const window = await red.window();
  window.parts.find(({ name }) => name === 'load').size = size;
  return red.seal({}, { window });
};

// Each is sent by red, whose revision 2 is stored.
const BAD_ENVELOPES = {
  'bad-signature': {
    'signed by a stranger': ({ red }) => red.seal({}, { keys: keysFromSeed() }),
    'signed by the opponent': ({ red, blue }) => red.seal({}, { keys: blue.keys }),
    'altered after signing': async ({ red }) => {
      const draft = await red.seal({}, { ready: false });
      const ready = alterHeader(red.keys, draft, (header) => header.ready = true);
      const pieces = [decode(ready.header).subarray(0, -64), decode(draft.header).subarray(-64)];
      return { ...draft, header: encode(Buffer.concat(pieces)) };
    },
    'attested by the referee for a person': async ({ red }) =>
      alterHeader(red.server.refereeKeys, await red.seal(), (header) => header.attested = true),
  },
  'forbidden': {
    'that the opponent sealed': ({ blue }) => blue.seal(),
  },
  'wrong-game': {
    'for another game': ({ red }) => red.seal({}, { game: 'a'.repeat(40) }),
  },
  'stale-window': {
    'for a window that never opened': altered((header) => header.opened = randomHash()),
  },
  'stale-revision': {
    'at the stored revision': ({ red }) => red.seal({}, { revision: 2 }),
    'at an older revision': ({ red }) => red.seal({}, { revision: 1 }),
  },
  'bad-envelope': {
    'for another custodian': ({ red }) => red.seal({}, { custodian: keysFromSeed().public }),
    'wrapped to the wrong key': ({ red }) =>
      red.seal({}, { custodian: { ...red.referee, box: red.keys.public.box } }),
    'wrapped for another revision': altered((header) => header.revision++),
    "with another envelope's wrapped secret": async (game) => {
      const { for_custodian: stolen } = readHeader((await game.blue.seal()).header);
      return altered((header) => header.for_custodian = stolen)(game);
    },
    'with a false commitment': altered(({ parts }) => parts[1].commitment = randomHash()),
    'with a false hash of a ciphertext': altered(({ parts }) => parts[0].ciphertext = randomHash()),
    'with a part in the wrong place': altered(({ parts }) => parts[1].turn++),
    'split, though the referee is its custodian': ({ red }) =>
      red.seal({}, { referee: { ...red.referee, signing: randomHash() } }),
    'with a load padded too little': withLoadSize(64),
    'with a load padded too much': withLoadSize(8192),
    'without its load': async ({ red }) => {
      const window = await red.window();
      window.parts = window.parts.filter(({ name }) => name !== 'load');
      return red.seal({}, { window });
    },
  },
  'bad-input': {
    'with bytes left over': async ({ red }) => {
      const envelope = await red.seal();
      return { ...envelope, ciphertexts: [...envelope.ciphertexts, randomHash()] };
    },
    'in a newer format': altered((header) => header.format = 3),
    'at revision 0': altered((header) => header.revision = 0),
    'for a seat that does not exist': altered((header) => header.seat = 2),
    'short of a ciphertext': async ({ red }) => {
      const envelope = await red.seal();
      envelope.ciphertexts.pop();
      return envelope;
    },
    'with nothing in it': () => ({ header: '', ciphertexts: [] }),
  },
  'too-large': {
    'with too much text': ({ red }) => red.seal({ open: 'x'.repeat(70_000) }),
  },
};

serverTest('a bad envelope changes nothing', async (server, context) => {
  const game = await startGame(server);
  await game.red.order(transmission(), { revision: 2 });
  const before = await snapshot(game);
  for (const [code, cases] of Object.entries(BAD_ENVELOPES)) {
    for (const [name, make] of Object.entries(cases)) {
      await context.test(`one ${name} gets ${code}`, () =>
        assertRefused(game, code, async () => game.red.postEnvelope(await make(game))));
    }
  }
  await restart(server, game);
  assert.deepEqual(await snapshot(game), before);
  await game.red.order();
});

// The same under table custody, where the referee can check only its own half of each key.
const BAD_SPLIT_ENVELOPES = {
  "with the referee's half wrapped to the wrong key": ({ red }) =>
    red.seal({}, { referee: { ...red.referee, box: red.keys.public.box } }),
  "with a false commitment to the referee's half":
    altered(({ parts }) => parts[1].referee_commitment = randomHash()),
  'that is not split': ({ red }) => red.seal({}, { referee: red.guardian.custodian }),
  'for a key that its seat does not hold': ({ red }) =>
    red.seal({}, { custodian: keysFromSeed().public }),
};

serverTest('a bad envelope to a table key changes nothing', async (server, context) => {
  const { invites } = await createGame(server);
  const red = await new Player(server, invites.red).join({ custody: 'table' });
  for (const [name, make] of Object.entries(BAD_SPLIT_ENVELOPES)) {
    await context.test(`one ${name} gets bad-envelope`, () =>
      assertRefused({ players: [red] }, 'bad-envelope',
        async () => red.postEnvelope(await make({ red }))));
  }
  await red.order();
});

serverTest('a malformed request gets bad-input', async (server) => {
  const game = await startGame(server);
  for (const raw of ['', '{', '[]', 'null', '['.repeat(5000), Buffer.from([0x22, 0xff, 0x22])]) {
    await assertRefused(game, 'bad-input', () => game.red.request('POST', '/orders', { raw }));
  }
  for (const path of ['/view?turn=-1', '/view?wait=soon', '/ledger?from=99999999999']) {
    assertRefusal(await game.red.get(path), 'bad-input');
  }
  for (const body of [{}, { scenario: 'nowhere' }, { scenario: picket(), robots: [] }]) {
    assertRefusal(await server.create(body), 'bad-input');
  }
});

serverTest('an oversized body is refused, by its length before it is sent', async (server) => {
  const game = await startGame(server);
  for (const path of ['/orders', '/seats', '/sessions']) {
    for (const options of [
      { headers: { 'Content-Length': 10 ** 10 } },
      { headers: { 'Transfer-Encoding': 'chunked' }, raw: ' '.repeat(10 ** 6) },
    ]) {
      await assertRefused(game, 'too-large', () => game.red.request('POST', path, options));
    }
  }
});

serverTest('a replayed envelope gets its old receipt, and undoes nothing', async (server) => {
  const game = await startGame(server);
  const first = await game.red.seal({ open: 'Valiant: +1' });
  const receipt = await game.red.send(first);
  await game.red.order({ open: 'Valiant: +2' });
  const before = await snapshot(game);
  assert.deepEqual(await game.red.send(first), receipt);
  assert.deepEqual(await snapshot(game), before);
});

serverTest('orders are refused when the seat is not due, or the game is over', async (server) => {
  const game = await startGame(server);
  const { red, blue } = game;
  await red.order(transmission());
  await blue.order();
  await assertRefused(game, 'not-due', async () => blue.postEnvelope(await blue.seal()));
  await playOn(game);
  await assertRefused(game, 'game-over', async () => red.postEnvelope(await red.seal()));
});

serverTest('a token is good for one game and one purpose', async (server) => {
  const [game, other] = [await startGame(server), await startGame(server)];
  const raw = envelopeBytes(await game.red.seal());
  for (const token of [undefined, randomHash(), other.red.token, server.readFile('host-token')]) {
    await assertRefused(game, 'unauthorised', () =>
      game.red.request('POST', '/orders', { token, raw }));
    assertRefusal(await game.red.get('/view', { token }), 'unauthorised');
  }
  for (const token of [undefined, game.red.token]) {
    assertRefusal(await server.request('POST', '/api/v1/games',
      { token, body: { scenario: 'first-watch' } }), 'unauthorised');
  }
});

serverTest('an invitation seats one key, in its own seat', async (server) => {
  const { invites } = await createGame(server);
  const red = await new Player(server, invites.red).join();
  const blue = new Player(server, invites.blue);
  const claims = [
    ['seat-taken', new Player(server, invites.red).claim()],
    ['unauthorised', { ...blue.claim(), secret: encode(Buffer.alloc(18)) }],
    ['forbidden', { ...blue.claim(), secret: red.secret }],
    ['bad-input', blue.claim({ custody: 'keyholder' })],
    ['bad-input', blue.claim({ change: 1 })],
    ['bad-signature', blue.claim({ keys: red.keys.public })],
    ['wrong-game', blue.claim({ game: 'a'.repeat(40) })],
  ];
  for (const [code, claim] of claims) {
    await assertRefused({ players: [red] }, code, () => blue.post('/seats', claim));
  }
  const before = await red.read('/ledger');
  await red.join();
  assert.equal(await red.read('/ledger'), before);
  await blue.join();
});

serverTest('a challenge signs in once, and only with the key of the seat', async (server) => {
  const { links, red, blue } = await startGame(server);
  const answer = await red.answerChallenge();
  assertRefusal(await blue.post('/sessions', { ...answer, seat: 'blue' }), 'unauthorised');
  accepted(await red.post('/sessions', answer));
  assertRefusal(await red.post('/sessions', answer), 'bad-challenge');
  const impostor = new Player(server, links.invites.red);
  assertRefusal(await impostor.post('/sessions', await impostor.answerChallenge()), 'unauthorised');
});

serverTest('a part that cannot be read or obeyed does not stall the game', async (server) => {
  const game = await startGame(server);
  const noise = Buffer.from([0xff, 0x00, 0xc3, 0x28, 0x0a]);
  await game.red.order({ ...transmission('plasma 99'), allocate: noise, fire: 'Nobody: fire' });
  await game.blue.order({ open: noise, load: noise, defend: noise });
  await playOn(game);
  const input = await game.red.read('/ledger');
  assert.ok((await sealedJson(['verify', '-'], { input })).complete);
});
