// `make bench`: cached views against bare libmicrohttpd, and what the idle server takes.
import { startGame } from '../system/support/games.mjs';
import { report, reportMemory } from './figures.mjs';
import { reportAgainstFloor, runLoad, withFloor, withServer } from './load.mjs';

const LEAST_SHARE_OF_FLOOR = 0.7;
const MOST_IDLE_MEGABYTES = 25;
const ROUNDS = 9;

await withServer(async (server) => {
  reportMemory('Idle, when new', server, MOST_IDLE_MEGABYTES);
  const { red } = await startGame(server, { scenario: 'first-watch' });
  const bytes = Buffer.byteLength((await red.get('/view')).text);
  const load = ({ address }) => runLoad(
    '--header', `Authorization: Bearer ${red.token}`, `${address}/api/v1/games/${red.game}/view`);
  // Both get the same request, in turns, so that whatever else the machine does slows both.
  const rounds = [];
  await withFloor('views', [String(bytes)], async (floor) => {
    while (rounds.length < ROUNDS) {
      rounds.push({ floor: await load(floor), ours: await load(server) });
    }
  });
  report('Size of the view', `${bytes} bytes`);
  reportAgainstFloor('Signed-in views', rounds, LEAST_SHARE_OF_FLOOR);
  reportMemory('Idle, after the load', server, MOST_IDLE_MEGABYTES);
});
