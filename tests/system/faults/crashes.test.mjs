// Kills, power cuts and disk faults at random moments under load. `make crashes` runs many more.
import assert from 'node:assert/strict';
import { createHash, randomInt } from 'node:crypto';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { BusyGames } from '../support/busy-games.mjs';
import { ServerOnTestDisk } from '../support/disk.mjs';
import { startGame } from '../support/games.mjs';
import { RELEASE, Run } from '../support/program.mjs';
import { Server } from '../support/server.mjs';

const FLAGS = ['--limit', 'rate=100000'];
const SEED = process.env.SEED ?? randomInt(1e9);
const KILLS = Number(process.env.KILLS ?? 8);
const POWER_CUTS = Number(process.env.POWER_CUTS ?? 8);
const DISK_FAULTS = Number(process.env.DISK_FAULTS ?? 4);
// Then a new folder, since each start reads the whole database.
const ROUNDS_ON_A_FOLDER = 100;

/** Gives whole numbers below its argument. */
function seeded(purpose) {
  let draws = 0;
  return (below) =>
    createHash('sha256').update(`${SEED} ${purpose} ${draws++}`).digest().readUInt32BE() % below;
}

const isCutOff = ({ code }) => ['ECONNRESET', 'ECONNREFUSED', 'EPIPE'].includes(code);
const isRefused = ({ actual, message }) => actual === 503 || /"unavailable"/.test(message);

/** Kills it again somewhere in its recovery. */
async function killWhileStarting(server, delay) {
  server.run = new Run(server.program, server.words, { env: server.env });
  server.stopped = false;
  await sleep(delay);
  await server.kill();
}

/** Each round is some play, a `strike`, a restart and a check. Returns what was audited. */
async function survive(rounds, newServer, strike, isExcused = isCutOff) {
  const totals = {};
  const random = seeded('strikes');
  for (let done = 0; done < rounds;) {
    await newServer().during(async (server) => {
      const games = new BusyGames(server, seeded(`orders ${done}`), totals);
      do {
        await games.refill();
        const [receipts, delay] = [1 + random(random(10) ? 20 : 100), random(8)];
        let hasStruck = false;
        await games.playUntil(receipts, async () => {
          await sleep(delay);
          hasStruck = true;
          await strike(server, random);
        }, (error) => hasStruck && isExcused(error));
        if (random(8) === 0) await killWhileStarting(server, random(100));
        await server.start();
        await games.checkAfterRestart();
      } while (++done < rounds && done % ROUNDS_ON_A_FOLDER !== 0);
      await games.finish();
    });
  }
  return totals;
}

function survivalTest(name, ...settings) {
  test(`${name} (SEED=${SEED})`, async (context) => {
    const { receipts, steps, games } = await survive(...settings);
    assert.ok(receipts > 0 && steps > 0);
    context.diagnostic(`${receipts} receipts, ${steps} steps, ${games} ledgers`);
  });
}

const onRealDisk = () => new Server(FLAGS, RELEASE);
const onTestDisk = () => new ServerOnTestDisk(FLAGS, RELEASE);

/** All that was unsynced is lost, or any mixture of its sectors, or only a few. */
function cutPower(server, random) {
  return server.cutPower([
    () => 0,
    (writes) => random(writes + 1),
    (writes) => random(50) ? writes : 0,
  ][random(3)]);
}

survivalTest(`${KILLS} kills lose nothing`, KILLS, onRealDisk, (server) => server.kill());

survivalTest(`${POWER_CUTS} power cuts lose nothing`, POWER_CUTS, onTestDisk, cutPower);

survivalTest(`${DISK_FAULTS} disk faults, each followed by a power cut, lose nothing`, DISK_FAULTS,
  onTestDisk, async (server, random) => {
    server.fail(['full', 'write', 'sync', 'read'][random(4)]);
    await sleep(random(30));
    server.mend();
    await sleep(random(30));
    await cutPower(server, random);
  }, (error) => isCutOff(error) || isRefused(error));

survivalTest('clean stops under load lose nothing', Math.ceil(KILLS / 10), onRealDisk,
  (server) => server.stop(), (error) => isCutOff(error) || isRefused(error));

test('with synchronous=OFF, the same power cuts do lose orders', () =>
  assert.rejects(survive(3, onTestDisk, async (server) => {
    await server.cutPower();
    // From the second round, so that there is something on the disk to come back to.
    server.env.TEST_DISK_SYNCHRONOUS = 'OFF';
  }), /lost: |no such game/));

test('orders that a kill left unsynced get no receipt that a power cut could undo', () =>
  onTestDisk().during(async (server) => {
    const { red } = await startGame(server);
    const envelope = await red.seal();
    server.fail('kill');
    await assert.rejects(red.send(envelope), isCutOff);
    await server.kill();
    server.mend();

    await server.start();
    await (await red.signIn()).send(envelope);
    await server.cutPower();
    await server.start();
    assert.deepEqual(await (await red.signIn()).storedEnvelope(), envelope);
  }));
