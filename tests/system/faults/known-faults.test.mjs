// Kinds of fault that other turn servers have had, each ruled out here.
import assert from 'node:assert/strict';
import { Player, Viewer } from '../stranger/client.mjs';
import { diceSeed, diceShown, throwDie } from '../stranger/dice.mjs';
import { partKeys } from '../stranger/envelope.mjs';
import { decode, keysFromSeed } from '../stranger/primitives.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { assertHidden } from '../support/canary.mjs';
import {
  countEntries, createGame, eventsOf, picket, playOn, playToDefence, shipIn, startGame,
  transmission,
} from '../support/games.mjs';
import { newPerson } from '../support/program.mjs';
import { assertRefusal, assertRefused, restart } from '../support/refusals.mjs';
import { serverTest } from '../support/server.mjs';

const ROUTES = ['', '/view', '/report', '/facts', '/ledger'];

async function readEverything(viewer) {
  const replies = await Promise.all([...ROUTES, '/orders'].flatMap((path) =>
    ['', '?turn=0', '?turn=1'].map((query) => viewer.get(path + query))));
  return replies.map(({ text }) => text).join('\n');
}

/** Red has a client of its own making, and blue the command line. */
async function startMixedGame(server) {
  const { invites } = await createGame(server);
  const blue = newPerson();
  await blue.run(['join', invites.blue]);
  return { red: await new Player(server, invites.red).join(), blue };
}

serverTest('legal orders with a wrong key are refused at once, not at the turn', async (server) => {
  const game = await startGame(server);
  const { red, blue } = game;
  await red.order({ open: 'Valiant: +1' });
  const forged = await red.seal({ open: 'Valiant: +3' }, { keys: keysFromSeed() });
  await assertRefused(game, 'bad-signature', () => red.postEnvelope(forged));
  await blue.order();
  assert.equal(shipIn(await red.read('/view'), 'Valiant').speed, 5);
});

serverTest('racing requests and a reboot do not run a window twice', async (server) => {
  const game = await startGame(server);
  const { red, blue } = game;
  const envelopes = [[red, await red.seal(transmission())], [blue, await blue.seal()]];
  const race = () => Promise.all([...envelopes, ...envelopes, ...envelopes]
    .map(([player, envelope]) => player.send(envelope)));
  await race();
  const ledger = await red.read('/ledger');
  await server.kill();
  await restart(server, game);
  await race();
  assert.equal(await red.read('/ledger'), ledger);
  assert.equal(await countEntries(red, 'released'), 1);
});

serverTest('a retry of the last ready gets its receipt, and runs no turn', async (server) => {
  const { red, blue } = await startGame(server);
  await red.order();
  const last = await blue.seal();
  const receipt = await blue.send(last);
  const ledger = await blue.read('/ledger');
  assert.deepEqual(await blue.send(last), receipt);
  assert.equal(await blue.read('/ledger'), ledger);
});

serverTest('late orders do not land on the next turn', async (server) => {
  const game = await startGame(server, { scenario: picket(2) });
  const late = await game.red.seal({ open: 'Valiant: +4' }, { revision: 9 });
  assert.equal((await playOn(game, ({ turn }) => turn === 2)).window, 'plot');
  await assertRefused(game, 'stale-window', () => game.red.postEnvelope(late));
});

serverTest('a game that is half seated is not "all ready"', async (server) => {
  const { invites } = await createGame(server);
  const red = await new Player(server, invites.red).join();
  await red.order();
  await restart(server, { players: [red] });
  assert.equal(await countEntries(red, 'closed'), 0);
  await (await new Player(server, invites.blue).join()).order();
  assert.equal(await countEntries(red, 'released'), 1);
});

serverTest('a game that fails to start leaves nothing behind', async (server) => {
  assertRefusal(await server.create({ scenario: picket(), bots: ['red', 'mauve'] }), 'bad-input');
  const { game } = await createGame(server);
  await server.stop();
  assert.deepEqual(server.log.match(/game [0-9a-f]{8}/g), [`game ${game.slice(0, 8)}`]);
});

serverTest('no route gives out a hidden part, nor ever a draft or a note', async (server) => {
  const game = await startGame(server);
  const { red, blue, spectator } = game;
  const draft = await red.seal({ open: '# CANARY draft' }, { ready: false });
  await red.send(draft);
  const plot = await red.seal({ ...transmission(), notes: '# CANARY note' });
  await red.send(plot);
  const keys = partKeys(red, plot);
  const never = ['CANARY draft', 'CANARY note', keys.notes, decode(plot.ciphertexts.at(-1)),
    ...draft.ciphertexts.map(decode), ...Object.values(partKeys(red, draft))];
  const notYet = [transmission().load, keys.load, ...plot.ciphertexts.map(decode)];
  const readAsOthers = async () => await readEverything(blue) + await readEverything(spectator);

  assertHidden([...never, ...notYet], await readAsOthers());
  await blue.order();
  assertHidden([...never, ...notYet], await readAsOthers());
  await playOn(game);
  const afterwards = await readAsOthers();
  assertHidden(never, afterwards);
  assert.throws(() => assertHidden([keys.load], afterwards));
});

serverTest('neither history nor signing out shows more than a seat sees', async (server) => {
  const game = await startGame(server, { options: { spectators: 'public' } });
  await playToDefence(game);
  const passerBy = new Viewer(server, game.id);
  for (const query of ['', '?turn=0', '?turn=1']) {
    const open = await passerBy.read(`/view${query}`);
    const own = await game.blue.read(`/view${query}`);
    assert.deepEqual([open.counters, open.events], [own.counters, own.events]);
    assert.ok(own.counters.every(({ load }) => !load));
    assert.equal(shipIn(own, 'Valiant').systems.find(({ id }) => id === 'SRM1').salvos, 4);
  }
  assert.equal((await passerBy.read('/view')).counters.length, 1);
});

serverTest('error text does not reveal what exists', async (server) => {
  const { red, blue } = await startMixedGame(server);
  const input = 'Brigand: defend T1 with PDS1\nBrigand: fire B1 at T1';
  const check = async () => (await blue.run(['check', '-'], { input, status: 1 })).stderr;
  const beforePlot = await check();
  await red.order(transmission());
  assert.equal(await check(), beforePlot);

  const guesses = [
    ['/seats', { ...red.claim(), secret: 'guess' }],
    ['/seats', {}],
    ['/sessions', { secret: 'guess' }],
    ['/sessions', { ...await red.answerChallenge(), seat: 'mauve' }],
    ['/sessions', { ...await red.answerChallenge(), seat: 'blue' }],
    ['/sessions', []],
    ['/orders', {}],
  ];
  const answers = new Set();
  for (const id of [red.game, '0'.repeat(40)]) {
    for (const guess of guesses) answers.add((await new Viewer(server, id).post(...guess)).text);
  }
  assert.deepEqual([...answers].map((text) => JSON.parse(text).error), ['unauthorised']);
});

serverTest('credentials stay out of the log, well formed or not', ['--verbose'], async (server) => {
  const { red } = await startGame(server);
  const canary = 'CANARYKEY123';
  await red.order({ open: `# ${canary}` });
  await red.get(`/view?turn=${canary}`);
  await red.get('/view', { token: canary });
  await red.post('/seats', { secret: canary });
  await red.post('/requests', { [canary]: canary });
  await red.request('POST', '/orders', { raw: canary });
  await red.request('POST', '/requests', { raw: `{"request": ${canary}` });
  await server.request('GET', `/join/${red.game}/red%23${canary}`);
  await server.request('GET', `/${canary}`);
  await new Viewer(server, canary).get('/view');
  await server.stop();
  assert.match(server.log, /bad-input/);
  assertHidden([canary, red.token, red.secret, server.readFile('host-token')], server.log);
});

serverTest("a revision changes its author's ETag, and nobody else's", async (server) => {
  const { red, blue } = await startGame(server);
  await red.order({ open: 'Valiant: +1' });
  const reads = [[red, '/orders'], ...[...ROUTES, '/orders'].map((path) => [blue, path])];
  const before = await Promise.all(reads.map(([player, path]) => player.get(path)));
  await red.order({ open: 'Valiant: +2' });
  const [own, ...others] = await Promise.all(reads.map(async ([player, path], index) =>
    (await player.get(path, { tag: before[index].tag })).status));
  assert.deepEqual([own, ...new Set(others)], [200, 304]);
});

serverTest("an ETag does not answer for someone else's content", async (server) => {
  const { id, red, blue, spectator } = await startGame(server);
  await red.order(transmission());
  for (const [path, snoopers] of [
    ['/orders', [blue, spectator, new Viewer(server, id)]],
    ['/view', [blue, new Viewer(server, id)]],
  ]) {
    const { tag } = await red.get(path);
    for (const snooper of snoopers) {
      const [right, wrong] = [await snooper.get(path, { tag }),
        await snooper.get(path, { tag: '"guess"' })];
      assert.deepEqual([right.status, right.text], [wrong.status, wrong.text]);
    }
  }
});

serverTest('previews and reloads throw no dice, and change none', async (server) => {
  const { red, blue } = await startMixedGame(server);
  const ledger = await red.read('/ledger');
  for (let round = 0; round < 5; round++) {
    await blue.run(['check', '-'], { input: 'Corsair: S1' });
    await blue.run(['order', '-', '--draft'], { input: 'Corsair: S1' });
  }
  assert.equal(await red.read('/ledger'), ledger);
  await red.order();
  await blue.run(['order', '-']);
  const initiative = await eventsOf(red, 'initiative');
  assert.equal(initiative[0].first_die, 1);
  await server.kill();
  await restart(server, { players: [red] });
  assert.deepEqual(await eventsOf(red, 'initiative'), initiative);
});

serverTest('the published commitment does not foretell the dice', async (server) => {
  const { id, spectator } = await startGame(server,
    { scenario: 'toll-gate', bots: ['red', 'blue'] });
  const { turn: lastTurn } = await spectator.waitUntil(({ result }) => result);
  const { steps } = verifyLedger(await spectator.read('/ledger'));
  const [created, ...entries] = await spectator.entries();
  const commitments = [created.commitment,
    ...entries.flatMap(({ release }) => release ? JSON.parse(release.text).next : [])].map(decode);

  const dice = new Map();
  for (let turn = 1; turn <= lastTurn; turn++) {
    const { events } = await spectator.read(`/view?turn=${turn}`);
    for (const die of diceShown(events)) dice.set(die.number, die);
  }
  for (const seedFrom of [(step, known) => known, (step, known) => diceSeed(id, step, [known])]) {
    const foretold = [...dice.values()].filter(({ number, sides, face }) => {
      const step = steps.findIndex((each) => each.dice >= number);
      return throwDie(seedFrom(step, commitments[step - 1]), number, sides) === face;
    });
    // Chance gets one in six. Over 40 dice, it gets two in three less than once in a billion games.
    assert.ok(dice.size >= 40 && foretold.length < (dice.size * 2) / 3);
  }
});
