// Notices on a device: the offer, the subscription, what a push does, and the way for an iPhone.
import assert from 'node:assert/strict';
import { createGame } from '../system/support/games.mjs';
import { joinWith, order } from '../system/support/custody.mjs';
import { withPushService } from '../system/support/push.mjs';
import { farPicket, gm, QUIET, spectate, until } from '../system/support/table.mjs';
import { appTest, openTab, workerIsReady } from './support/app.mjs';
import {
  button,
  inspect,
  orderText,
  reaches,
  ready,
  showTab,
  takeSeat,
} from './support/browser.mjs';

const OFFER = 'Get a notice when it is your move?';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15';

const pushTest = (name, body) =>
  appTest(name, (given) => withPushService(given.server, (service) => body({ ...given, service })));

/** Red in a tab of the phone, against the host at the command line. */
async function duelWithHost(server, phone) {
  const options = { 'host-seat': 'blue' };
  const { game, invites, watch } = await createGame(server, { scenario: farPicket(), options });
  const host = await joinWith(invites.blue);
  return { game, host, watch, page: await takeSeat(await openTab(phone, invites.red)) };
}

async function placeOf(viewer) {
  const { turn, window } = await viewer.read('');
  return [turn, window];
}

async function sendReady(page) {
  await orderText(page).fill(QUIET);
  await ready(page);
  await page.getByText('Sealed and ready').waitFor();
}

async function showSwitch(page, state) {
  await showTab(page, 'Game');
  await page.getByText('Tell me when it is my move').click();
  await page.getByText(`Notices on this device are ${state}`).waitFor();
}

async function acceptOffer(page) {
  await button(page, 'Notify me').click();
  await page.getByText(OFFER).waitFor({ state: 'hidden' });
}

/** A tab that runs none of the page, from which to deliver pushes and read the notices. */
async function lockScreen(server, phone) {
  const tab = await openTab(phone, `${server.address}/page/icon.svg`);
  const tools = await phone.newCDPSession(tab);
  const registered = new Promise((resolve) =>
    tools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) =>
      registrations.forEach(({ registrationId }) => resolve(registrationId))));
  await tools.send('ServiceWorker.enable');
  const registrationId = await registered;
  const notices = () =>
    tab.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications())
        .map(({ title, body, tag, silent }) => ({ title, body, tag, silent })));
  return {
    stopWorker: () => tools.send('ServiceWorker.stopAllWorkers'),
    deliver: ({ text }) => tools.send('ServiceWorker.deliverPushMessage',
      { origin: server.address, registrationId, data: text }),
    shows: (pattern) => until(notices, (all) => all.some(({ body }) => pattern.test(body))),
  };
}

/** DevTools cannot tap a notice. Returns what the worker does with the browser's windows. */
const tapNotice = (phone) =>
  phone.serviceWorkers().at(-1).evaluate(async () => {
    const done = [];
    self.clients.openWindow = async (url) => done.push(`open ${url}`);
    self.WindowClient.prototype.focus = async function () {
      done.push(`focus ${this.url}`);
    };
    const [notification] = await self.registration.getNotifications();
    await new Promise((waitUntil) => self.dispatchEvent(Object.assign(
      new self.NotificationEvent('notificationclick', { notification }), { waitUntil })));
    return done;
  });

pushTest('with the tab closed, a push releases a step', async ({ server, newPhone, service }) => {
  const device = service.newDevice();
  const phone = await newPhone({ subscriptions: [device.subscription] });
  const { game, host, page, watch } = await duelWithHost(server, phone);
  const spectator = await spectate(server, { watch });
  await sendReady(page);
  await inspect(page, 'push-offer');
  await acceptOffer(page);
  await page.close();
  const screen = await lockScreen(server, phone);
  await screen.stopWorker();

  await order(host, QUIET);
  const push = await device.next('keys');
  assert.deepEqual(await placeOf(spectator), [1, null]);
  await screen.deliver(push);
  const notice = { title: push.message.title, body: 'Your move. Turn 2, plot.', tag: game };
  assert.deepEqual(await screen.shows(/Your move/), [{ ...notice, silent: false }]);
  assert.deepEqual(await placeOf(spectator), [2, 'plot']);

  // The server's own word of the new turn takes that notice's place, and makes no second sound.
  await screen.deliver(await device.next('move'));
  const again = await until(() => screen.shows(/Your move/), ([{ silent }]) => silent);
  assert.deepEqual(again, [{ ...notice, silent: true }]);
});

pushTest('a notice is true when shown, and a tap opens its game', async (given) => {
  const { server, newPhone, service } = given;
  const device = service.newDevice();
  const phone = await newPhone({ subscriptions: [device.subscription] });
  const { host, page } = await duelWithHost(server, phone);
  await sendReady(page);
  await acceptOffer(page);
  const address = page.url();
  await page.goto('about:blank');
  await order(host, QUIET);
  const push = await device.next('keys');
  await page.goto(address);
  await reaches(page, 'Turn 2, plot · Your move');
  await sendReady(page);

  const screen = await lockScreen(server, phone);
  await screen.deliver(push);
  assert.equal((await screen.shows(/^Waiting for blue/))[0].silent, true);
  assert.deepEqual(await tapNotice(phone), [`focus ${address}`]);
  await page.close();

  // With no answer from the server, all that is known is what the push said.
  await server.meanwhile(async () => {
    await screen.deliver(push);
    assert.deepEqual((await screen.shows(/./)).map(({ body }) => body), [push.message.text]);
  });
  assert.deepEqual(await tapNotice(phone), [`open ${address}`]);
});

pushTest('a device that distrusts the ledger keeps its keys, and says so', async (given) => {
  const { server, newPhone, service } = given;
  const device = service.newDevice();
  const phone = await newPhone({ subscriptions: [device.subscription] });
  const { game, host, page, watch } = await duelWithHost(server, phone);
  await sendReady(page);
  await acceptOffer(page);
  await page.goto(`${server.address}/page/icon.svg`);
  // What a tab stores once it has been shown two histories.
  await page.evaluate(async (key) => {
    const done = (request) => new Promise((resolve) => request.onsuccess = resolve)
      .then(() => request.result);
    const database = await done(indexedDB.open('keyval-store'));
    const store = database.transaction('keyval', 'readwrite').objectStore('keyval');
    await done(store.put({ ...await done(store.get(key)), fork: ['one', 'other'] }, key));
  }, `papers/${game}`);
  await order(host, QUIET);
  const screen = await lockScreen(server, phone);
  await screen.deliver(await device.next('keys'));
  await screen.shows(/^Open the game\. The server's ledger cannot be trusted/);
  assert.deepEqual(await placeOf(await spectate(server, { watch })), [1, null]);
});

pushTest('notices are offered after the first Ready, and a no is kept', async (given) => {
  const { server, newPhone, service } = given;
  const device = service.newDevice();
  const phone = await newPhone({ subscriptions: [device.subscription] });
  const { page } = await duelWithHost(server, phone);
  await orderText(page).fill(QUIET);
  await page.getByText('Draft saved').waitFor();
  assert.equal(await page.getByText(OFFER).count(), 0);
  await ready(page);
  await button(page, 'No thanks').click();
  await page.getByText(OFFER).waitFor({ state: 'hidden' });
  await page.reload();
  await showSwitch(page, 'off');
  assert.equal(await page.getByText(OFFER).count(), 0);

  const countDevices = async (name) => {
    const reply = page.waitForResponse(/\/push$/);
    await button(page, name).click();
    return (await (await reply).json()).devices;
  };
  assert.equal(await countDevices('Turn on'), 1);
  await button(page, 'Turn off').waitFor();
  await inspect(page, 'push-switch');
  // The switch renews the subscription as it turns on, and that reply must not be counted.
  await page.evaluate(() => navigator.locks.request('push', () => {}));
  assert.equal(await countDevices('Turn off'), 0);

  // The push service has no more subscriptions to give.
  await button(page, 'Turn on').click();
  await page.getByText('This browser could not set notices up').waitFor();
  await page.getByText('Notices on this device are off').waitFor();
});

pushTest('every seat is subscribed, and again after any change', async (given) => {
  const { server, newPhone, service } = given;
  const devices = [service.newDevice(), service.newDevice(), service.newDevice()];
  const phone = await newPhone({ subscriptions: devices.map(({ subscription }) => subscription) });
  const duels = [await duelWithHost(server, phone), await duelWithHost(server, phone)];
  for (const { page } of duels) await sendReady(page);
  await duels[0].page.close();
  const { page } = duels[1];
  await acceptOffer(page);
  await order(duels[0].host, QUIET);
  assert.equal((await devices[0].next('keys')).message.game, duels[0].game);

  await page.goto(`${server.address}/page/icon.svg`);
  await page.evaluate(() =>
    localStorage.setItem('test-push', JSON.stringify({ count: 1, key: [4, 0, 4] })));
  const told = duels.map(({ game }) => page.waitForResponse(`**/${game}/push`));
  await page.goto(server.address);
  await Promise.all(told);
  await page.close();
  await order(duels[1].host, QUIET);
  await until(() => devices[1].taken.some((push) => push.message.game === duels[1].game), Boolean);

  // The browser replaces the subscription while no tab is open.
  await phone.serviceWorkers().at(-1).evaluate(async (subscription) => {
    self.PushManager.prototype.getSubscription = async () => null;
    self.PushManager.prototype.subscribe = async () =>
      ({ endpoint: subscription.endpoint, toJSON: () => subscription });
    await new Promise((waitUntil) =>
      self.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil })));
  }, devices[2].subscription);
  await gm(server, [duels[0].game, 'pause', '--reason', 'Tea']);
  assert.equal((await devices[2].next('news')).message.game, duels[0].game);
});

pushTest('an iPhone is guided to its Home Screen with its keys', async (given) => {
  const { server, newPhone, service } = given;
  const device = service.newDevice();
  const sent = [];
  const newIphone = async (isInstalled) => {
    const phone = await newPhone({
      userAgent: IPHONE,
      subscriptions: isInstalled ? [device.subscription] : [],
      permissions: ['notifications', 'clipboard-read', 'clipboard-write'],
    });
    await phone.addInitScript(`navigator.standalone = ${isInstalled}`);
    phone.on('request', (each) => sent.push(each.url(), each.postData(), each.headers().referer));
    return phone;
  };
  const safari = await newIphone(false);
  const other = await duelWithHost(server, safari);
  await other.page.close();
  const { host, page } = await duelWithHost(server, safari);
  await sendReady(page);
  await button(page, 'Show me how').click();
  await button(page, 'Copy my code').click();
  await button(page, 'Copied').waitFor();
  await inspect(page, 'iphone-guide');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const { manifest } = await (await safari.newCDPSession(page)).send('Page.getAppManifest');
  assert.equal(manifest.startUrl, code);
  await button(page, 'Back to my game').click();
  await reaches(page, 'Turn 1, plot');
  await page.close();

  const app = await openTab(await newIphone(true), manifest.startUrl);
  await app.getByText('your place in 2 games').waitFor();
  await inspect(app, 'iphone-arrival');
  await button(app, 'Bring my games here').click();
  await app.getByText('Sealed and ready').waitFor();
  await workerIsReady(app);
  await acceptOffer(app);
  await app.goto('about:blank');
  await order(host, QUIET);
  await device.next('keys');
  await app.goto(manifest.startUrl);
  await app.getByRole('link', { name: /As red · Turn 2, plot/ }).waitFor();
  assert.equal(await app.getByRole('link', { name: /As red/ }).count(), 2);

  const pasted = await openTab(await newIphone(true), server.address);
  const paste = async (text) => {
    await pasted.getByLabel('recovery code').fill(text);
    await button(pasted, 'Open').click();
  };
  await paste(code.slice(0, -23));
  await pasted.getByText('That code is not whole').waitFor();
  await pasted.getByRole('link', { name: 'My games' }).click();
  await paste(code);
  await button(pasted, 'Bring my games here').click();
  await reaches(pasted, 'Turn 2, plot · Your move');

  const [, startOfSeed] = /red:([\w-]{20})/.exec(code);
  assert.deepEqual(sent.filter((text) => text?.includes(startOfSeed)), []);
});
