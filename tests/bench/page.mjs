// `make bench`: what the web client weighs, and how panning grows with the size of a battle.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { launch, takeSeat } from '../browser/support/browser.mjs';
import { createGame, picket } from '../system/support/games.mjs';
import { ROOT } from '../system/support/program.mjs';
import { Server } from '../system/support/server.mjs';
import { median, report } from './figures.mjs';

const MOST_KILOBYTES = 600;
const MOST_SLOWDOWN = 2;
const ROUNDS = 7;
const FRAMES = 120;

function battleOf(count) {
  const scenario = picket(9);
  scenario.seats.forEach((seat, side) => {
    const [model] = seat.ships;
    seat.ships = Array.from({ length: count / 2 }, (_, index) => ({
      ...model,
      name: `${model.name} ${index + 1}`,
      at: [(index % 20) * 6, side * 60 + Math.floor(index / 20) * 6],
    }));
  });
  return scenario;
}

async function openBattle(server, browser, count) {
  const { invites } = await createGame(server, { scenario: battleOf(count) });
  const page = await (
    await browser.newContext({ viewport: { width: 1280, height: 800 } })
  ).newPage();
  await page.goto(invites.red);
  return takeSeat(page);
}

/** Drags the map to and fro, a little in each frame. */
async function frameTime(page) {
  await page.bringToFront();
  const { time, places } = await page.evaluate(async (frames) => {
    const chart = document.querySelector('.chart > svg');
    const mouse = (type, x) =>
      chart.dispatchEvent(
        new MouseEvent(type, { bubbles: true, view: window, clientX: 400 + x, clientY: 400 }),
      );
    const seen = new Set();
    mouse('mousedown', 0);
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      mouse('mousemove', 60 * Math.sin((2 * Math.PI * frame) / frames));
      await new Promise(requestAnimationFrame);
      seen.add(chart.firstElementChild.getAttribute('transform'));
    }
    mouse('mouseup', 0);
    return { time: (performance.now() - start) / frames, places: seen.size };
  }, FRAMES);
  assert.ok(places > FRAMES / 4, 'the map did not move');
  return time;
}

await new Server([], join(ROOT, 'build/sealed')).during(async (server) => {
  // Or every frame would take a sixtieth of a second, whatever it cost.
  const browser = await launch(['--disable-frame-rate-limit', '--disable-gpu-vsync']);
  try {
    const pages = [await openBattle(server, browser, 10), await openBattle(server, browser, 200)];
    const kilobytes = await pages[0].evaluate(() =>
      performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize / 1000, 0),
    );
    report(
      'First load, to a game',
      `${Math.round(kilobytes)} kB`,
      `under ${MOST_KILOBYTES}`,
      kilobytes < MOST_KILOBYTES,
    );
    const rounds = [];
    while (rounds.length < ROUNDS) {
      rounds.push([await frameTime(pages[0]), await frameTime(pages[1])]);
    }
    const slowdown = median(rounds.map(([few, many]) => many / few));
    report('A frame of panning, 10 ships', ` ${median(rounds.map(([few]) => few)).toFixed(1)} ms`);
    report(
      'With 200',
      `${slowdown.toFixed(2)} times that`,
      `${MOST_SLOWDOWN} or less`,
      slowdown <= MOST_SLOWDOWN,
    );
  } finally {
    await browser.close();
  }
});
