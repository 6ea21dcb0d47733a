// "Table custody" in docs/protocol.md is enough to write a player's device, and to verify its game.
import assert from 'node:assert/strict';
import { accepted, Player } from '../stranger/client.mjs';
import { readHeader } from '../stranger/header.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { alterLedger, randomHash } from '../support/forgery.mjs';
import { countEntries, createGame, picket, playOn, transmission } from '../support/games.mjs';
import { sealed, sealedJson } from '../support/program.mjs';
import { serverTest } from '../support/server.mjs';
import { rule } from '../support/table.mjs';

const join = (server, link) => new Player(server, link).join({ custody: 'table' });

async function startDuel(server) {
  const { game: id, invites } = await createGame(server, { scenario: picket(2) });
  const [red, blue] = [await join(server, invites.red), await join(server, invites.blue)];
  return { id, red, blue, players: [red, blue] };
}

/** Plays to the end, and has both verifiers pass the ledger. Returns the stranger's audit. */
async function finish(game) {
  await playOn(game);
  const input = await game.players[0].read('/ledger');
  assert.ok((await sealedJson(['verify', '-'], { input })).complete);
  const audit = verifyLedger(input, game.players.flatMap(({ receipts }) => receipts));
  assert.ok(audit.complete);
  return audit;
}

const hasLoad = ({ orders }) => orders.some(({ text }) => text === transmission().load);

/** Closes the first window, and leaves its step waiting for the table key. */
async function closeWindow({ red, blue }) {
  await red.order(transmission());
  await blue.send(await blue.seal());
  await blue.guardian.catchUp();
}

serverTest('strangers play a whole game under table custody', async (server) => {
  const game = await startDuel(server);
  await game.red.order(transmission());
  const header = readHeader((await game.red.storedEnvelope()).header);
  assert.ok(header.for_referee);
  await game.blue.guardian.visit();
  assert.equal(header.custodian, game.blue.guardian.custodian.signing);
  assert.ok(hasLoad(await finish(game)));
  const resolved = (await game.red.entries()).filter(({ type }) => type === 'resolved');
  assert.deepEqual([...new Set(resolved.slice(1).map(({ shares }) => shares.length))], [2]);
});

const PARTIAL_RELEASES = {
  'a part': ({ parts }) => parts.shift(),
  'the share': (contents) => delete contents.share,
};

for (const [missing, alter] of Object.entries(PARTIAL_RELEASES)) {
  serverTest(`a release without ${missing} waits for another holder's`, async (server) => {
    const game = await startDuel(server);
    await closeWindow(game);
    accepted(await game.blue.post('/releases', game.blue.guardian.releases(alter)[0]));
    assert.equal(await countEntries(game.red, 'resolved'), 1);
    await game.red.guardian.visit();
    assert.equal(await countEntries(game.red, 'resolved'), 2);
    assert.ok(hasLoad(await finish(game)));
  });
}

const FALSE_KEYS = {
  copy: ({ copies }) => copies.find(({ seat }) => seat === 'red').box = copies[0].box,
  commitment: (fields) => fields.commitment = randomHash(),
};

for (const [lie, alter] of Object.entries(FALSE_KEYS)) {
  serverTest(`a table key with a false ${lie} is replaced at the next visit`, async (server) => {
    const game = await startDuel(server);
    accepted(await game.blue.post('/table', game.blue.guardian.newKey(alter)));
    const before = await countEntries(game.red, 'table');
    await game.red.order(transmission());
    assert.equal(await countEntries(game.red, 'table'), before + 1);
    assert.ok(hasLoad(await finish(game)));
  });
}

serverTest('a newcomer seals to a key of its own until it is admitted', async (server) => {
  const { id, red } = await startDuel(server);
  const { invites } = accepted(await rule(server, id, { ruling: 'replace', seat: 'blue' }));
  const blue = await join(server, invites.blue);
  await red.order(transmission());
  assert.notDeepEqual(blue.guardian.custodian, red.guardian.custodian);
  await blue.order();
  await red.guardian.visit();
  accepted(await red.post('/requests',
    await red.ask('admit', { newcomer: 'blue', key: blue.keys.public.signing })));
  await red.guardian.visit();
  await blue.guardian.visit();
  assert.deepEqual(blue.guardian.custodian, red.guardian.custodian);
  assert.ok(hasLoad(await finish({ players: [red, blue] })));
});

const indexOfStep1 = (entries) =>
  entries.findIndex(({ type, step }) => type === 'resolved' && step === 1);

// What a referee might write, and the fault that the stranger must find. Each ends the ledger,
// since later statements name the hashes of the true entries.
const FORGERIES = {
  'a release is missing': (entries) => {
    const [, resolved] = entries.splice(indexOfStep1(entries) - 1);
    entries.push({ ...resolved, shares: resolved.shares.slice(0, 1) });
  },
  'a share does not fit its commitment': (entries) => {
    entries.length = indexOfStep1(entries) + 1;
    entries.at(-1).shares[1] = randomHash();
  },
  'a table key was made for another moment': (entries) => {
    entries.length = entries.findIndex(({ type }) => type === 'closed');
    entries.push(entries.find(({ type }) => type === 'table'));
  },
  'a disclosed key is wrong': (entries) => {
    entries.length = entries.findIndex(({ secrets }) => secrets?.parts?.length > 0) + 1;
    entries.at(-1).secrets.parts[0].referee_key = randomHash();
  },
};

serverTest('both verifiers refuse a forged game under table custody', async (server) => {
  const game = await startDuel(server);
  await playOn(game);
  const ledger = await game.red.read('/ledger');
  for (const [fault, alter] of Object.entries(FORGERIES)) {
    const input = alterLedger(server.refereeKeys, ledger, alter);
    assert.throws(() => verifyLedger(input), new RegExp(fault));
    assert.match((await sealed(['verify', '-'], { input, status: 1 })).stderr, /fails its audit/);
  }
});
