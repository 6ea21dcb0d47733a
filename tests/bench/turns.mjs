// `make bench`: whole turns over HTTP, in 32 games at once, and where the server's time goes.
import { percent, processorSeconds, report, secondsByThread } from './figures.mjs';
import { BROADSIDES, facingLines, playWindow, startTableGame, withServer } from './load.mjs';

const GAMES = 32;
const SHIPS = 10;
const TURNS = 5;

async function playTurns({ players }) {
  let windows = 0;
  for (let turn = 1; turn <= TURNS; windows++) {
    const window = await playWindow(players, BROADSIDES);
    if (!window) throw new Error(`a game ended before turn ${TURNS}`);
    turn += window.window === 'fire';
  }
  return windows;
}

await withServer(async (server) => {
  const games = await Promise.all(Array.from({ length: GAMES },
    () => startTableGame(server, { scenario: facingLines(SHIPS) })));
  const [before, spentBefore, start]
    = [secondsByThread(server), processorSeconds(server), performance.now()];
  const windows = await Promise.all(games.map(playTurns));
  const turns = GAMES * TURNS;
  const spent = processorSeconds(server) - spentBefore;
  report('Whole turns', `${Math.round((1000 * turns) / (performance.now() - start))} a second, of `
  + `${windows.reduce((sum, each) => sum + each) / turns} windows each`);
  report('  The server\'s part', `${((1000 * spent) / turns).toFixed(1)} ms a turn`);
  for (const [thread, seconds] of secondsByThread(server)) {
    const share = (seconds - before.get(thread)) / spent;
    if (share >= 0.01) report(`    ${thread}`, percent(share));
  }
});
