// `make bench`: what a late week of a campaign costs, beside an early one.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Player } from '../system/stranger/client.mjs';
import { sealEnvelope } from '../system/stranger/envelope.mjs';
import { readEntries } from '../system/stranger/ledger.mjs';
import { decode, keysFromSeed } from '../system/stranger/primitives.mjs';
import { longWatch } from '../system/support/campaigns.mjs';
import { createGame } from '../system/support/games.mjs';
import { newFolder, ROOT } from '../system/support/program.mjs';
import { Server } from '../system/support/server.mjs';
import { median, processorSeconds, report } from './figures.mjs';

const PROGRAM = join(ROOT, 'build/sealed');
const EARLY = 20;
const LATE = 200;
const SPREAD = 5; // The weeks on either side that are measured too.
const MOST_GROWTH = 2;

const run = (words, home, input) =>
  execFileSync(PROGRAM, words, { env: { SEALED_HOME: home }, input, stdio: 'pipe' });

/** Each seat's forces shuttle between its two systems. */
const ordersFor = (week, seat) => `all: move to ${week % 2 ? 'Reach' : 'Port'} ${seat + 1}`;

function playWeek({ server, homes }, week) {
  const before = { clock: performance.now(), server: processorSeconds(server) };
  homes.forEach((home, seat) => run(['order', '-'], home, ordersFor(week, seat)));
  for (const home of homes) run(['report'], home);
  return {
    clock: performance.now() - before.clock,
    server: 1000 * (processorSeconds(server) - before.server),
  };
}

/** A backup is the database without its free pages and its log. */
function storedBytes({ server }) {
  const backup = join(newFolder(), 'backup');
  run(['backup', backup, '--data', server.data]);
  return statSync(backup).size;
}

/**
 * The same orders straight over HTTP, which is quicker, for the weeks that are not measured. One
 * player's command line then gives the players' share of the dice.
 */
async function skipWeek({ homes }, players, week) {
  const { height } = await players[0].read('');
  const [window] = readEntries(await players[0].read(`/ledger?from=${height - 1}`));
  await Promise.all(players.map((player, number) => {
    const { keys, referee, game, seats, seat } = player;
    const texts = { open: ordersFor(week, number) };
    return player.send(sealEnvelope({
      keys, custodian: referee, referee, game, window, seats, seat, revision: 1, ready: true, texts,
    }));
  }));
  run(['status'], homes[0]);
}

/** Plays up to the weeks that are to be measured. */
async function approach(server, week) {
  const { invites } = await createGame(server, { scenario: longWatch(LATE + 2 * SPREAD) });
  const war = { server, homes: [], first: week - SPREAD, weeks: [] };
  const players = [];
  for (const link of Object.values(invites)) {
    const home = newFolder();
    run(['join', link], home);
    const [, seed] = JSON.parse(run(['recovery', '--json'], home)).code.split('#');
    const keys = keysFromSeed(decode(seed));
    war.homes.push(home);
    players.push(await new Player(server, link, keys).join());
  }
  playWeek(war, 1);
  for (let earlier = 2; earlier < war.first - 1; earlier++) {
    await skipWeek(war, players, earlier);
  }
  playWeek(war, war.first - 1);
  return { ...war, bytesBefore: storedBytes(war) };
}

function compare(label, unit, wars, measure) {
  const [early, late] = wars.map(measure);
  report(label,
    `${early.toFixed(1)} ${unit} in week ${EARLY}, ${late.toFixed(1)} in week ${LATE}: `
    + `${(late / early).toFixed(2)} times`,
    `${MOST_GROWTH} or less`, late <= MOST_GROWTH * early);
}

const withServer = (work) => new Server(['--limit', 'rate=100000'], PROGRAM).during(work);

await withServer((first) => withServer(async (second) => {
  const wars = [await approach(first, EARLY), await approach(second, LATE)];
  // In turns, so that whatever else the machine does slows both.
  for (let round = 0; round <= 2 * SPREAD; round++) {
    for (const war of wars) war.weeks.push(playWeek(war, war.first + round));
  }
  const middle = (name) => ({ weeks }) => median(weeks.map((week) => week[name]));
  compare('A campaign\'s week, in all', 'ms', wars, middle('clock'));
  compare('The server\'s work in that', 'ms', wars, middle('server'));
  compare('What the server stores', 'kB', wars,
    (war) => (storedBytes(war) - war.bytesBefore) / war.weeks.length / 1000);
}));
