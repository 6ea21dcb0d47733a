// The page as an app: installing it, opening it with no network, and taking a new release.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { joinWith, order } from '../system/support/custody.mjs';
import { createGame } from '../system/support/games.mjs';
import { newFolder } from '../system/support/program.mjs';
import { farPicket, QUIET } from '../system/support/table.mjs';
import { appTest, openTab, workerIsReady } from './support/app.mjs';
import {
  button,
  inspect,
  onLan,
  orderText,
  reaches,
  ready,
  showTab,
  takeSeat,
} from './support/browser.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DRAFT = `Valiant: +2\n${QUIET}`;

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname).sort();
  });

appTest('the browser finds the page fit to install', async ({ server, newPhone }) => {
  const page = await openTab(await newPhone(), server.address);
  await workerIsReady(page);
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, into which nothing is installed.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: '180x180' }]) {
    const size = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(size, sizes, src);
  }
});

appTest('offline, it shows the last position and keeps a draft', async ({ server, newPhone }) => {
  const { invites, watch } = await createGame(server, { scenario: farPicket() });
  const blue = await joinWith(invites.blue);
  const phone = await newPhone();
  const first = await takeSeat(await openTab(phone, invites.red));
  await order(blue, QUIET);
  await orderText(first).fill(QUIET);
  await ready(first);
  await reaches(first, 'Turn 2, plot · Your move');
  await orderText(first).fill('Valiant: +1 # a secret');
  await first.getByText('Draft saved').waitFor();
  await first.goto(watch);
  await reaches(first, 'Turn 2, plot · Waiting');
  await workerIsReady(first);
  assert.deepEqual((await cachedPaths(first)).filter((path) => !path.startsWith('/page/')), []);
  await first.close();

  const page = await server.meanwhile(async () => {
    const failed = [];
    phone.on('requestfailed', (each) => failed.push(each.url()));
    await phone.setOffline(true);
    const tab = await openTab(phone, server.address);
    await tab.getByText('You are offline. These are your games').waitFor();
    await inspect(tab, 'offline-games');
    await tab.getByRole('link', { name: /Watching · Turn 2/ }).click();
    await reaches(tab, 'Turn 2, plot · Waiting for red and blue');
    assert.equal(await orderText(tab).count(), 0);
    assert.doesNotMatch(await tab.content(), /a secret/);

    await tab.getByRole('link', { name: 'My games' }).click();
    await tab.getByRole('link', { name: /As red · Turn 2.*Your move/ }).click();
    await tab.getByText('You are offline').waitFor();
    await tab.locator('.world').getByText('Valiant').first().waitFor();
    assert.equal(await orderText(tab).inputValue(), 'Valiant: +1 # a secret');
    for (const name of ['Log', 'Records', 'Chat', 'Game', 'Orders']) await showTab(tab, name);
    await orderText(tab).fill(DRAFT);
    await tab.reload();
    assert.equal(await orderText(tab).inputValue(), DRAFT);
    await inspect(tab, 'offline-game');
    assert.deepEqual(failed.filter((url) => !/\/api\/|worker\.js$/.test(url)), []);
    return tab;
  });
  await phone.setOffline(false);
  await page.getByText('Draft saved').waitFor();
  await ready(page);
  await page.getByText('Sealed and ready').waitFor();
});

/** The page's files as another release would have them: a section is added to its engine. */
function bundleRelease(letter) {
  const folder = newFolder();
  cpSync(join(ROOT, 'build/page'), folder, { recursive: true });
  appendFileSync(join(folder, 'engine.wasm'), `\0\x02\x01${letter}`);
  const kept = readdirSync(folder).filter((name) => !/\.gz$|^worker/.test(name));
  execFileSync(process.execPath, ['web/bundle.mjs', folder, ...kept], { cwd: ROOT });
  return Object.fromEntries(
    [...kept, 'worker.js'].map((name) => [name, readFileSync(join(folder, name))]),
  );
}

/** Runs `work(front)`, where `front.files` are served in place of the server's own. */
async function withFront(server, work) {
  const front = { files: {} };
  const listener = createServer((incoming, outgoing) => {
    const { method, url } = incoming;
    const file = front.files[url.replace('/page/', '')];
    const headers = { ...incoming.headers };
    if (url.startsWith('/page/')) delete headers['if-none-match'];
    delete headers['accept-encoding'];
    incoming.pipe(request(server.address + url, { method, headers }, (reply) => {
      const length = file && { 'content-length': file.length };
      outgoing.writeHead(reply.statusCode, { ...reply.headers, ...length });
      if (!file) return reply.pipe(outgoing);
      reply.resume();
      outgoing.end(file);
    }).on('error', () => outgoing.destroy()));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  front.address = `http://127.0.0.1:${listener.address().port}`;
  try {
    await work(front);
  } finally {
    listener.close();
    listener.closeAllConnections();
  }
}

const engineHash = (page) => page.locator('link[rel=preload]').getAttribute('integrity');

appTest('a new release replaces the page whole, or not at all', ({ server, newPhone }) =>
  withFront(server, async (front) => {
    const { invites } = await createGame(server, { scenario: farPicket() });
    const phone = await newPhone();
    const link = invites.red.replace(server.address, front.address);
    const page = await takeSeat(await openTab(phone, link));
    await workerIsReady(page);
    const [oldHash, paths] = [await engineHash(page), await cachedPaths(page)];

    const release = bundleRelease('b');
    front.files = { ...release, 'engine.wasm': undefined };
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });
    assert.equal(outcome, 'redundant');
    await page.reload();
    await orderText(page).fill(DRAFT);
    assert.equal(await engineHash(page), oldHash);

    // The tab in use is asked first. One that has only just been opened moves on by itself.
    front.files = release;
    const fresh = await openTab(phone, front.address);
    await fresh
      .locator(`link[rel=preload]:not([integrity="${oldHash}"])`)
      .waitFor({ state: 'attached' });
    await fresh.getByRole('link', { name: /As red/ }).waitFor();
    await page.getByText('A new version is ready').waitFor();
    assert.equal(await engineHash(page), oldHash);
    await inspect(page, 'new-release');
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    assert.equal(await orderText(page).inputValue(), DRAFT);
    assert.ok(String(release['index.html']).includes(await engineHash(page)));
    assert.deepEqual(await cachedPaths(page), paths);
  }));

appTest('over plain http it plays, and offers no notices', async ({ server, newPhone }) => {
  const { invites } = await createGame(server, { scenario: farPicket() });
  const blue = await joinWith(invites.blue);
  const phone = await newPhone({ userAgent: 'Mozilla/5.0 (iPhone)' });
  const engines = [];
  phone.on('request', (each) => each.url().endsWith('.wasm') && engines.push(each));
  const page = await takeSeat(await openTab(phone, onLan(invites.red)));
  assert.equal(await page.evaluate(() => 'serviceWorker' in navigator), false);
  assert.equal(engines.length, 1);
  await order(blue, QUIET);
  await orderText(page).fill(QUIET);
  await ready(page);
  await reaches(page, 'Turn 2, plot · Your move');
  await showTab(page, 'Game');
  await page.getByText('Tell me when it is my move').click();
  await page.getByLabel('Your mail address').waitFor();
  assert.doesNotMatch(await page.locator('main').innerText(), /Get a notice|Notices on this/);
});
