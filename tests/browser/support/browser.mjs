// Debian's Chromium against a real server. Set SCREENSHOTS to a folder to keep pictures of the way.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { sealedJson } from '../../system/support/program.mjs';
import { Server } from '../../system/support/server.mjs';

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
const DESKTOP = { viewport: { width: 1280, height: 800 } };

// The headless shell has the same engine, and starts each window far more cheaply.
const FIND_FULL = 'command -v chromium';
const FIND_CHEAPEST = `command -v chromium-headless-shell || ${FIND_FULL}`;

/** With `isFull`, it is never the headless shell, which denies notifications. */
export function launch(flags = [], { isFull } = {}) {
  const find = isFull ? FIND_FULL : FIND_CHEAPEST;
  const executablePath = process.env.CHROMIUM
    ?? execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim();
  return chromium.launch({
    executablePath,
    args: [
      ...flags,
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** The same server by a name that the browser takes for plain http on a LAN, and so as insecure. */
export const onLan = (link) => link.replace('127.0.0.1', 'lan.test');

/**
 * `body` is given the `server`, and `open(link, { phone, dark, moving })`, which gives a page in a
 * browser of its own. Replays start by themselves only if it is `moving`. Any uncaught fault or
 * breach of the content security policy fails the test. If the server's clock is stopped, each
 * page keeps its time.
 */
export function browserTest(name, body) {
  test(name, () =>
    new Server().during(async (server) => {
      const browser = await launch();
      const faults = [];
      const open = async (link, { phone, dark, moving } = {}) => {
        const context = await browser.newContext({
          ...(phone ? PHONE : DESKTOP),
          colorScheme: dark ? 'dark' : 'light',
          reducedMotion: moving ? 'no-preference' : 'reduce',
          locale: 'en-GB',
        });
        context.setDefaultTimeout(45_000);
        context.on('weberror', (event) => faults.push(event.error().stack));
        context.on(
          'console',
          (message) => /Content Security/.test(message.text()) && faults.push(message.text()),
        );
        await server.clock.addFollower((time) => context.clock.setFixedTime(time));
        const page = await context.newPage();
        await page.goto(onLan(link));
        return page;
      };
      try {
        await body({ server, open });
      } finally {
        await browser.close();
        assert.deepEqual(faults, []);
      }
    }),
  );
}

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const showTab = (page, name) => page.getByRole('tab', { name }).click();
export const orderText = (page) => page.getByRole('textbox', { name: 'Your orders' });
export const ready = (page) => button(page, 'Ready').click();

/** Waits until the heading says so, such as "Turn 1, defend · Your move". */
export const reaches = (page, text) =>
  page.locator('.heading p').filter({ hasText: text }).waitFor();

/** From an invitation's page to the game. */
export async function takeSeat(page) {
  await button(page, 'Take my seat').click();
  await reaches(page, '·');
  return page;
}

/** Answers the question on the host's form for a new game. */
export const sayWhetherPlaying = (page, label) =>
  page.getByLabel('Are you playing?').selectOption({ label });

export async function holdOwnKeys(page) {
  await showTab(page, 'Game');
  await page.getByText('Who holds my keys').click();
  await button(page, 'I do').click();
  await page.getByRole('button', { name: 'I do', pressed: true }).waitFor();
  await showTab(page, 'Orders');
}

/** Taps a point given in the chart's own units. */
export async function tapAt(page, point) {
  const { x, y } = await page
    .locator('.world')
    .evaluate(
      (world, at) => new DOMPoint(at.x, at.y).matrixTransform(world.getScreenCTM()).toJSON(),
      point,
    );
  await page.mouse.click(x, y);
}

/** The text of the file that a click downloads. */
export async function downloadFrom(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** What `sealed verify --json` says of the ledger that the page exports. */
export async function verifyExport(page) {
  await showTab(page, 'Game');
  return sealedJson(['verify', '-'], {
    input: await downloadFrom(page, button(page, 'Export the ledger')),
  });
}

/** Fails on any serious fault of accessibility, or if the page is wider than its screen. */
export async function inspect(page, name, { fullPage } = {}) {
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage });
  }
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html}`)),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${name} is too wide`,
  );
}

/** The same for a mail, on a page that was opened as a phone. */
export async function showMail(page, mail, name) {
  const [map] = mail.attachments;
  const picture = map && `data:image/png;base64,${Buffer.from(map.content).toString('base64')}`;
  await page.goto('about:blank');
  await page.setContent(mail.html.replace(/cid:[^"]+/, picture));
  await inspect(page, name, { fullPage: true });
  assert.equal(await page.evaluate(() => innerWidth), 360);
}
