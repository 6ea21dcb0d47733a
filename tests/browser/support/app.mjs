// The page as an installed app: on 127.0.0.1, which a browser takes for a secure address, and in
// the full Chromium, since the headless shell shows no notices.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Server } from '../../system/support/server.mjs';
import { launch, PHONE } from './browser.mjs';

/**
 * Runs in each page, so that the browser never calls on a real push service. It hands out the
 * `subscriptions` in turn, and keeps the present one in localStorage.
 */
function replacePushService(subscriptions) {
  const load = () => JSON.parse(localStorage.getItem('test-push')) ?? { count: 0 };
  const save = (state) => localStorage.setItem('test-push', JSON.stringify(state));
  PushManager.prototype.getSubscription = async () => {
    const { count, key } = load();
    if (!key) return null;
    return {
      endpoint: subscriptions[count - 1].endpoint,
      options: { applicationServerKey: new Uint8Array(key).buffer },
      toJSON: () => subscriptions[count - 1],
      unsubscribe: async () => save({ count }),
    };
  };
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    const { count } = load();
    if (!subscriptions[count]) throw new DOMException('push service error', 'AbortError');
    save({ count: count + 1, key: [...applicationServerKey] });
    return this.getSubscription();
  };
}

/**
 * Runs `work(newPhone)`. `newPhone({ subscriptions, ...options })` gives a browser's profile with
 * no tab open; the other options are Playwright's. Any uncaught fault or breach of the content
 * security policy fails the test.
 */
export async function withPhones(work) {
  const browser = await launch([], { isFull: true });
  const faults = [];
  const newPhone = async ({ subscriptions = [], ...options } = {}) => {
    const phone = await browser.newContext({
      ...PHONE,
      reducedMotion: 'reduce',
      locale: 'en-GB',
      permissions: ['notifications'],
      ...options,
    });
    phone.setDefaultTimeout(45_000);
    phone.on('weberror', (event) => faults.push(event.error().stack));
    phone.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    await phone.addInitScript(`if (self.PushManager) {
      (${replacePushService})(${JSON.stringify(subscriptions)});
    }`);
    return phone;
  };
  try {
    await work(newPhone);
  } finally {
    await browser.close();
    assert.deepEqual(faults, []);
  }
}

export function appTest(name, body) {
  test(name, () =>
    new Server().during((server) => withPhones((newPhone) => body({ server, newPhone }))));
}

export async function openTab(phone, link) {
  const page = await phone.newPage();
  await page.goto(link);
  return page;
}

/** Waits until the service worker has stored the page's files, and has taken the tab over. */
export const workerIsReady = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
