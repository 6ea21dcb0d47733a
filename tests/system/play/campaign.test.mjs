// A campaign through a real server: its fog, its pace and its gazette.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { accepted, Player } from '../stranger/client.mjs';
import { readHeader } from '../stranger/header.mjs';
import { verifyLedger } from '../stranger/verifier.mjs';
import { meetNewKey, playToWeek, RAID, saltMarch } from '../support/campaigns.mjs';
import { assertHidden } from '../support/canary.mjs';
import { joinWith, order, statusOf } from '../support/custody.mjs';
import { alterLedger } from '../support/forgery.mjs';
import { createGame, startGame } from '../support/games.mjs';
import { newFile, newFolder, sealed, sealedJson } from '../support/program.mjs';
import { assertRefusal } from '../support/refusals.mjs';
import { serverTests } from '../support/server.mjs';
import { auditOf, gm, host, passDeadlinesUntil, rule, says } from '../support/table.mjs';
import { withService } from '../support/webhooks.mjs';

const HIDDEN = ['Spearhead', 'Aurochs', 'Garrison', 'Barnacle'];
const ROUTES = ['', '/view', '/report', '/facts', '/ledger', '/gazette', '/view?turn=0',
  '/report?turn=0', '/facts?turn=0', '/view?turn=1', '/report?turn=1', '/facts?turn=1'];

const verify = (input) => sealedJson(['verify', '-'], { input });

/** Red and blue are over HTTP, and have come to blows. Green is at a terminal. */
async function startBattle(server, greensCustody) {
  const { game, invites } = await createGame(server, { scenario: saltMarch() });
  const red = await new Player(server, invites.red).join();
  const blue = await new Player(server, invites.blue).join();
  const green = await joinWith(invites.green, greensCustody);
  await red.order({ open: RAID });
  await blue.order();
  await order(green, '');
  return { game, red, blue, green };
}

serverTests('a campaign', {
  'keeps its fog through a new key, a restore and a rollback': async (server) => {
    const scenario = saltMarch(2);
    const game = await startGame(server, { scenario });
    const { id, players, red, green, spectator } = game;
    const assertFogged = async () => {
      for (const viewer of [green, spectator]) {
        for (const path of ROUTES) assertHidden(HIDDEN, (await viewer.get(path)).text);
      }
      assertHidden(['Pipistrelle'], await spectator.read('/ledger'));
    };
    await red.order({ open: RAID });
    await Promise.all([game.blue.order(), green.order()]);
    assert.equal((await green.read('')).when, 'week 1, battle turn 1');
    assert.match(await red.read('/report'), /Barnacle/);
    await assertFogged();
    await playToWeek(players, 2);
    await assertFogged();

    const backup = join(newFolder(), 'backup');
    await server.meanwhile(async () => {
      await host(server, ['rekey']);
      await host(server, ['backup', backup]);
      await host(server, ['restore', backup]);
    });
    assertHidden(HIDDEN, readFileSync(backup));
    accepted(await rule(server, id, { ruling: 'resume' }));
    accepted(await rule(server, id, { ruling: 'rollback', turn: 1 }));
    await meetNewKey(server, players);
    await spectator.signIn();
    await assertFogged();
    assert.equal((await verify(await spectator.read('/ledger'))).complete, false);

    await red.order({ open: RAID });
    await playToWeek(players, Infinity);
    const ledger = await spectator.read('/ledger');
    assert.deepEqual(verifyLedger(ledger).scenario, scenario);
    assert.equal((await verify(ledger)).complete, true);
    assert.ok(verifyLedger(ledger).steps.every(({ dice }) => dice === 0));

    const { invite } = accepted(await red.post('/rematch', await red.ask('rematch')));
    const again = await new Player(server, invite).join();
    assert.equal((await again.read('/view')).forces[0].name, 'Spearhead');
    assertHidden(HIDDEN, await again.read('/ledger'));
  },

  'has the bot play for a seat that asks it to, and for no other': async (server) => {
    const { players, red, blue, green } = await startGame(server, { scenario: saltMarch(1) });
    await red.order({ open: `${RAID}; auto` });
    await Promise.all([blue.order(), green.order()]);
    const { seats } = await red.read('');
    assert.deepEqual(seats.map(({ due, delegated }) => [due, delegated]),
      [[false, true], [true, false], [false, false]]);
    assertRefusal(await red.postEnvelope(await red.seal({}, { revision: 9 })), 'not-due');
    assert.match(await red.read('/report'), /left this window to the bot/);
    const attested = await blue.seal({}, { keys: server.refereeKeys, attested: true });
    assertRefusal(await blue.postEnvelope(attested), 'bad-signature');

    const { missed } = await playToWeek(players, Infinity);
    assert.deepEqual(missed, []);
    const signers = (await red.entries()).flatMap(({ headers = [] }) => headers)
      .map(readHeader).filter((header) => header.attested);
    assert.deepEqual([...new Set(signers.map(({ seat }) => red.seats[seat]))], ['red']);
    const ledger = await red.read('/ledger');
    assert.ok(verifyLedger(ledger).orders.some(({ text }) => /Bittern\/Aurochs/.test(text)));
    assert.equal((await verify(ledger)).complete, true);

    const swapped = alterLedger(server.refereeKeys, ledger, (entries) => {
      const { secrets } = entries.find(({ type }) => type === 'disclosed');
      secrets.scenario = secrets.scenario.replace('"treasury":100', '"treasury":900');
    });
    assert.throws(() => verifyLedger(swapped), /the scenario is wrong/);
    assert.match((await sealed(['verify', '-'], { input: swapped, status: 1 })).stderr,
      /not the one that the game began with/);
  },

  'counts a window that is left to the bot as neither a miss nor a return': async (server) => {
    server.clock.stop();
    const options = { 'deadline': '1 minute', 'short-deadline': '1 day' };
    const { id: game, red, blue } = await startGame(server, { scenario: saltMarch(), options });
    await red.order({ open: `${RAID}; auto` });
    // Nobody gives any more weekly orders, so the two fight again each week.
    for (const week of [1, 2, 3]) {
      const { missed, seats } = await passDeadlinesUntil(server, blue,
        ({ time }) => time === `${week}.1`);
      assert.deepEqual([missed.includes('red'), seats[0].stand_in], [week > 1, week > 2]);
      if (week < 3) await playToWeek([blue], week + 1);
    }
    assert.equal(verifyLedger(await red.read('/ledger')).game, game);
  },

  'keeps orders that are written ahead on the device, and sends them in time': async (server) => {
    const { red, blue, green } = await startBattle(server);
    assert.match(await says(green, ['report']), /write ahead for week 2.*\[2 orders green\]/);
    assert.match(await says(green, ['check', '-'], { input: 'Wanderers: fight' }), /No faults/);
    const stale = await order(green, '[1 orders green]\nWanderers: hold', { status: 1 });
    assert.match(stale.stderr, /\[2 orders green\] is wanted/);
    const slip = await order(green, 'Wanderers: move to Fne', { status: 1 });
    assert.match(slip.stderr, /line 1: .*Fen/);
    const kept = await green.json(['order', '-'], { input: 'Wanderers: move to Fen' });
    assert.deepEqual([kept.receipt, kept.kept_for_turn], [null, 2]);
    assert.match(await says(green, ['orders']), /Kept on this device.* move to Fen/);
    assert.equal((await green.run(['export', '--receipts'])).stdout.trim().split('\n').length, 1);

    const report = says(green, ['report', '--wait']);
    await playToWeek([red, blue], 2);
    assert.match(await report, /wrote ahead for week 2 have been sent, and you are ready/);
    assert.equal((await statusOf(green)).ready, true);
    await red.order({ open: 'Spearhead: move to Rook' });
    await blue.order();
    assert.equal((await green.json(['report'])).forces[0].at, 'Fen');
  },

  'does not send orders that were written ahead of a rollback': async (server) => {
    const { game, green } = await startBattle(server);
    await order(green, 'Wanderers: move to Fen');
    await gm(server, [game, 'rollback', '1']);
    const [, path] = (await says(green, ['status'])).match(/has been set back\. They are in (\S+)/);
    assert.match(readFileSync(path, 'utf8'), /move to Fen/);
    assert.equal((await green.json(['orders'])).revision, 0);
  },

  'posts one gazette for each week, and prints it': (server) => withService(async (service) => {
    const { game, red, blue, green } = await startBattle(server, 'referee');
    await host(server, ['webhook', game, service.url('/club')]);
    assert.match(await says(green, ['gazette'], { status: 1 }), /at the end of week 1/);
    await playToWeek([red, blue], 2);
    assert.match(await says(green, ['gazette']), /^Week 1.* In battle this week: red and blue/);
    assert.match(await says(green, ['gazette', '--turn', '2'], { status: 1 }), /has not ended/);
    await gm(server, [game, 'rollback', '2']);
    await red.order({ open: 'Spearhead: move to Rook' });
    await blue.order();
    await order(green, '');
    await gm(server, [game, 'end']);
    await service.hears('/club', /game is over/);
    const posted = service.notices('/club', 'gazette').map(({ text }) => text);
    assert.deepEqual(posted.map((text) => text.match(/Week (\d)/)[1]), ['1', '2']);
    assert.ok(posted[1].endsWith((await green.json(['gazette'])).lines.join('\n')));
    assertHidden([...HIDDEN, 'Bittern'], service.bodies('/club').join());
  }),

  'gives a bot\'s seat to a latecomer': async (server) => {
    const game = await startGame(server, { scenario: saltMarch(3), bots: ['green'] });
    await playToWeek(game.players, 2);
    const { invites } = accepted(await rule(server, game.id, { ruling: 'replace', seat: 'green' }));
    const green = await joinWith(invites.green);
    assert.match(await says(green, ['report']), /In week 2 the game master gave.* Pipistrelle/);
    await order(green, 'give red 7');
    await Promise.all([playToWeek(game.players, 3), green.run(['report', '--wait'])]);
    assert.match(await game.red.read('/report'), /7 points from green/);
    await gm(server, [game.id, 'end']);
    assert.equal((await auditOf(green)).complete, true);
  },
});

describe('the demo', () => {
  it('plays a campaign, with keys of its own', async () => {
    const scenario = newFile(JSON.stringify(saltMarch(3)));
    const audit = await sealedJson(['demo', scenario, '--seed', '1', '--custody', 'self']);
    assert.equal(audit.complete, true);
    assert.equal(audit.safe_steps, audit.steps);
  });
});
