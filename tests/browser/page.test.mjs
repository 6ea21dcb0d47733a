// Getting in, hosting, and everything around the orders.
import assert from 'node:assert/strict';
import { Player } from '../system/stranger/client.mjs';
import { createGame } from '../system/support/games.mjs';
import { newFile, newPerson, sealedJson } from '../system/support/program.mjs';
import { serverTest } from '../system/support/server.mjs';
import { farPicket, QUIET, seatPeople, threeSeats } from '../system/support/table.mjs';
import { withService } from '../system/support/webhooks.mjs';
import {
  browserTest,
  button,
  holdOwnKeys,
  inspect,
  onLan,
  orderText,
  reaches,
  ready,
  sayWhetherPlaying,
  showTab,
  takeSeat,
  verifyExport,
} from './support/browser.mjs';

const MARKUP = '<img src=x onerror=alert(1)>';

const linkAfter = (page, text) =>
  page.getByText(text).locator('xpath=following::p[@class="code"][1]').innerText();

serverTest(
  'the page is served packed, under a strict policy, and checked before reuse',
  async (server) => {
    const page = await server.request('GET', '/');
    assert.match(
      page.headers['content-security-policy'],
      /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
    );
    assert.doesNotMatch(page.text, /https?:/);
    const plain = await server.request('GET', '/page/main.css');
    const packed = await server.request('GET', '/page/main.css', {
      headers: { 'Accept-Encoding': 'gzip' },
    });
    assert.ok(plain.text.includes('.tabletop') && packed.headers['content-encoding'] === 'gzip');
    assert.equal((await server.request('GET', '/page/main.css', { tag: plain.tag })).status, 304);
    assert.equal((await server.request('GET', '/page/secret')).status, 404);
    for (const path of ['overview', 'scenarios']) {
      assert.equal((await server.request('GET', `/api/v1/${path}`)).status, 401);
    }
  },
);

browserTest('the host starts a game, plays in it, and makes rulings', async ({ server, open }) => {
  const host = await open((await sealedJson(['host-link', '--data', server.data])).link);
  await button(host, 'Start').waitFor();
  assert.equal(new URL(host.url()).hash, '#/host');
  await host
    .getByLabel('scenario file')
    .setInputFiles(newFile('{"rules": "full-thrust", "seats": 3}'));
  await host.getByText(/File: seats: /).waitFor();
  await host
    .getByLabel('scenario file')
    .setInputFiles(newFile(`\uFEFF${JSON.stringify({ ...threeSeats(), title: MARKUP })}`));
  await host.getByLabel(/^green/).selectOption('bot');
  await sayWhetherPlaying(host, 'Yes, as blue');
  await host.getByLabel('Deadline for each').fill('soon');
  await button(host, 'Start').click();
  await host.getByText(/option deadline/i).waitFor();
  await host.getByLabel('Deadline for each').fill('2 days');
  await button(host, 'Start').click();
  const link = await linkAfter(host, 'For red alone');
  await inspect(host, 'host');

  const red = await open(link, { phone: true, dark: true });
  await red.getByText('The host, who runs this server, plays blue.').waitFor();
  await inspect(red, 'invitation');
  await takeSeat(red);
  assert.equal(await red.evaluate(() => isSecureContext), false);
  assert.doesNotMatch(red.url(), new RegExp(link.split('#')[1]));
  await holdOwnKeys(red);
  await host.getByRole('link', { name: 'Take my seat' }).click();
  await takeSeat(host);
  for (const page of [red, host]) {
    await orderText(page).fill(QUIET);
    await ready(page);
  }
  await reaches(red, 'Turn 2, plot · Your move');
  assert.match(await red.title(), /^● Your move/);

  await host.goto(onLan(`${server.address}/#/host`));
  await host.getByText(MARKUP).last().click();
  await host.getByText('Rulings').click();
  await host.getByLabel('Reason').fill(MARKUP);
  await host.getByLabel('Play again from').fill('1');
  await inspect(host, 'rulings');
  await button(host, 'Roll back').click();
  await button(host, 'Yes, roll back').click();
  await red.getByText(`rolled the game back: "${MARKUP}"`).waitFor();
  await button(red, 'I agree').click();
  await red.getByText('The game is paused').waitFor({ state: 'hidden' });
  await button(host, 'End the game').click();
  await button(host, 'Yes, end the game').click();
  await red.getByText('every result holds').waitFor();
  await inspect(red, 'over');
  const audit = await verifyExport(red);
  assert.deepEqual([audit.complete, audit.custody.red, audit.epoch], [true, 'self', 1]);
  await showTab(red, 'Orders');
  await button(red, 'Rematch').click();
  await reaches(red, 'Turn 1, plot · Your move');
  await red.getByRole('link', { name: 'My games' }).click();
  await red.locator('.games').getByText('Your move').waitFor();
  assert.match(await red.locator('.games').innerText(), /Your move.*no winner/s);
  await inspect(red, 'my-games');
  assert.equal(await red.locator('img[src="x"]').count(), 0);
});

browserTest('a second device, a spectator, chat and time', async ({ server, open }) => {
  const { invites } = await createGame(server, {
    scenario: farPicket(),
    options: { deadline: '1 day' },
  });
  const blue = await new Player(server, invites.blue).join();
  const red = await takeSeat(await open(invites.red));
  await holdOwnKeys(red);
  await showTab(red, 'Game');
  await red.getByText('More time').click();
  await button(red, '+ 2 days').click();
  await red.getByText('You have 5 d 0 h').waitFor();
  await red.getByText('Invite spectators').click();
  await button(red, 'Make a link').click();
  const spectator = await open(await linkAfter(red, 'Invite spectators'), { phone: true });
  await red.getByText('Play on another device').click();
  await button(red, 'Show my recovery code').click();
  const code = await linkAfter(red, 'Play on another device');
  await inspect(red, 'game-tab');

  await blue.post('/chat', await blue.ask('say', { to: ['red'], text: MARKUP }));
  await red.getByRole('tab', { name: /Chat\s*1/ }).click();
  await red.getByText(MARKUP).waitFor();
  await red.getByLabel('Message').fill('Good hunting');
  await button(red, 'Send').click();
  await red.getByLabel('Private notes').fill('He always turns to port');
  await inspect(red, 'chat');
  await showTab(spectator, 'Chat');
  await spectator.getByText('Good hunting').waitFor();
  assert.equal(await spectator.locator('.messages li').count(), 1);

  await showTab(red, 'Orders');
  await orderText(red).fill(`Valiant: +2\n${QUIET}`);
  await ready(red);
  await red.getByText('Sealed and ready').waitFor();
  await red.close();
  const stranger = await open(invites.red, { phone: true });
  await button(stranger, 'Take my seat').click();
  await stranger.getByText('This invitation has been used').waitFor();
  await stranger.goto(onLan(code));
  await button(stranger, 'Play here').click();
  assert.match(await orderText(stranger).inputValue(), /^Valiant: \+2$/m);
  await blue.order({ open: QUIET });
  await button(stranger, /Those were my last/).click();
  await reaches(stranger, 'Turn 2, plot');
  await reaches(spectator, 'Turn 2, plot · Waiting for red and blue');
  await showTab(stranger, 'Game');
  await inspect(stranger, 'game-tab-phone');
  await stranger.getByText('Draw or resign').click();
  await button(stranger, 'Resign').click();
  await button(stranger, 'Yes, resign').click();
  assert.match((await blue.waitUntil(({ result }) => result)).result, /blue, by resignation/);
});

browserTest(
  'the replay starts from the last look, and the sandbox leaves the game alone',
  async ({ server, open }) => {
    const { invites } = await createGame(server, { scenario: farPicket() });
    const blue = await new Player(server, invites.blue).join();
    const red = await takeSeat(await open(invites.red, { moving: true, dark: true }));
    for (const turn of [1, 2]) {
      await orderText(red).fill(`Valiant: +${turn}\n${QUIET}`);
      await ready(red);
      await blue.order({ open: QUIET });
      await red
        .locator('.caption')
        .filter({ hasText: `Turn ${turn}` })
        .waitFor();
      await button(red, 'Now').click();
    }
    await red.getByLabel('Moment of the game').fill('0.5');
    await showTab(red, 'Log');
    await red.getByRole('button', { name: /Valiant speeds up: at 0,5/ }).click();
    await red.locator('.caption').filter({ hasText: 'Turn 1, movement' }).waitFor();
    await inspect(red, 'log');
    await button(red, 'Now').click();
    await button(red, 'Ruler').click();
    for (const x of [100, 300]) await red.mouse.click(x, 300);
    await red.locator('.chart-note').filter({ hasText: /\d mu/ }).waitFor();

    const { height } = await blue.read('');
    const requests = [];
    red.on('request', (request) => request.method() === 'POST' && requests.push(request.url()));
    await showTab(red, 'Game');
    await button(red, /sandbox/).click();
    await orderText(red).fill('Valiant: S2');
    await button(red, /^blue/).click();
    await button(red, 'Ask the bot').click();
    assert.match(await orderText(red).inputValue(), /Brigand/);
    await inspect(red, 'sandbox');
    await button(red, 'Resolve').click();
    await reaches(red, 'Turn 4, plot · Practice dice');
    await button(red, 'Undo').click();
    await reaches(red, 'Turn 3, plot');
    assert.deepEqual([requests, (await blue.read('')).height], [[], height]);
    await button(red, 'Use my orders').click();
    assert.equal(await orderText(red).inputValue(), 'Valiant: S2');
  },
);

browserTest(
  'the map answers to a pinch, and a move can be plotted by keyboard',
  async ({ server, open }) => {
    const { invites } = await createGame(server, { scenario: 'first-watch', bots: ['blue'] });
    const red = await takeSeat(await open(invites.red, { phone: true }));
    const camera = () =>
      red.locator('.world').evaluate((world) => {
        const { a: scale, e: left } = world.getCTM();
        return { scale, left };
      });
    const before = await camera();
    const screen = await red.context().newCDPSession(red);
    for (const [type, spread] of [
      ['touchStart', 20],
      ['touchMove', 40],
      ['touchMove', 60],
      ['touchEnd'],
    ]) {
      const touchPoints = spread ? [-1, 1].map((side) => ({ x: 150 + side * spread, y: 150 })) : [];
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    const pinched = await camera();
    assert.equal(Math.round(pinched.scale / before.scale), 3);
    await red.getByRole('application').press('ArrowLeft');
    assert.equal(Math.round((await camera()).left - pinched.left), 40);

    const tabTo = async (name) => {
      for (let presses = 0; presses < 200; presses++) {
        await red.keyboard.press('Tab');
        if (await button(red, name).evaluate((each) => each === document.activeElement)) return;
      }
      assert.fail(`Tab never reaches ${name}`);
    };
    for (const name of [/^More speed/i, 'Ready']) {
      await tabTo(name);
      assert.ok(name !== 'Ready' || /: \+1$/m.test(await orderText(red).inputValue()));
      await red.keyboard.press('Enter');
    }
    await reaches(red, /Turn (1, (?!plot)|2)/);
  },
);

browserTest(
  'a seat from the command line moves to the page, and asks for notices',
  ({ server, open }) =>
    withService(async (service) => {
      const { red } = await seatPeople(server);
      const page = await open((await red.json(['recovery'])).code, { phone: true });
      await button(page, 'Play here').click();
      await showTab(page, 'Game');
      await page.getByText('Tell me when it is my move').click();
      await page.getByLabel(/ntfy webhook/).fill(service.url('/red'));
      await page.keyboard.press('Enter');
      await page.getByText('The host has yet to approve').waitFor();
      const host = await open((await sealedJson(['host-link', '--data', server.data])).link);
      await button(host, 'Approve').click();
      await service.hears('/red', /notices will come here/);

      await page.getByText('Play on another device').click();
      await button(page, 'Show my recovery code').click();
      const code = (await linkAfter(page, 'Play on another device')).replace(
        'lan.test',
        '127.0.0.1',
      );
      assert.equal((await newPerson().json(['recovery', code])).seat, 'red');
    }),
);
