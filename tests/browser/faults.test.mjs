// Typed orders are never lost, and the page believes nothing that it cannot check.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Player } from '../system/stranger/client.mjs';
import { joinLines, readEntries, splitLines } from '../system/stranger/ledger.mjs';
import { SECOND } from '../system/support/clock.mjs';
import { alterLedger, lastOfType } from '../system/support/forgery.mjs';
import { createGame, shipIn } from '../system/support/games.mjs';
import { heard } from '../system/support/mail.mjs';
import { newFolder } from '../system/support/program.mjs';
import {
  farPicket, gm, host, passDeadline, QUIET, rule, spectate, until,
} from '../system/support/table.mjs';
import {
  browserTest,
  button,
  downloadFrom,
  holdOwnKeys,
  inspect,
  onLan,
  orderText,
  reaches,
  ready,
  showTab,
  takeSeat,
} from './support/browser.mjs';

const isOrders = (request) => request.method() === 'POST' && request.url().endsWith('/orders');

async function seatRed({ server, open }, options) {
  const { game, invites } = await createGame(server, { scenario: farPicket(), options });
  const blue = await new Player(server, invites.blue).join();
  return { game, blue, red: await takeSeat(await open(invites.red, { phone: true })) };
}

browserTest('a reload, a second tab and a lost connection lose nothing', async (rig) => {
  const { red, blue } = await seatRed(rig);
  await orderText(red).fill('Valiant: +2 # faster\nValiant: dance');
  await red.getByText(/Line 2: /).waitFor();
  assert.ok(await button(red, 'Ready').isDisabled());
  await red.reload();
  assert.equal(await orderText(red).inputValue(), 'Valiant: +2 # faster\nValiant: dance');
  await red.getByText('Draft saved').waitFor();
  assert.equal((await blue.read('')).seats[0].ready, false);

  const second = await red.context().newPage();
  await second.goto(red.url());
  await orderText(second).fill('ＶＡＬＩＡＮＴ： −1');
  await red.getByText('Edited in another tab').waitFor();
  assert.equal(await orderText(red).inputValue(), 'ＶＡＬＩＡＮＴ： −1');
  await second.close();

  await rig.server.meanwhile(async () => {
    await red.getByText('The server cannot be reached. Trying again').waitFor();
    await orderText(red).fill(`ＶＡＬＩＡＮＴ： −1\n${QUIET}`);
    await ready(red);
    await red.getByText(/Not sent.*kept on this device/).waitFor();
    await inspect(red, 'offline');
  });
  await red.getByText('Trying again').waitFor({ state: 'hidden' });
  await ready(red);
  await blue.signIn();
  await blue.order({ open: QUIET });
  await reaches(red, 'Turn 2, plot');
  assert.equal(shipIn(await blue.read('/view'), 'Valiant').speed, 3);
  assert.equal(await orderText(red).inputValue(), '');
});

browserTest('orders that a window closed on are kept, and do not land in the next', async (rig) => {
  const { red, blue } = await seatRed(rig);
  await orderText(red).fill(QUIET);
  await ready(red);
  await red.getByText('Sealed and ready').waitFor();
  await orderText(red).fill('Valiant: S1');
  await button(red, 'Send changes').waitFor();
  await blue.order({ open: QUIET });
  await red.getByText('Turn 1, plot closed before the server had confirmed these').waitFor();
  await red.reload();
  assert.equal(await orderText(red).inputValue(), '');
  await inspect(red, 'overtaken');
  await button(red, 'Add them to my orders').click();
  assert.equal(await orderText(red).inputValue(), 'Valiant: S1');
});

browserTest(
  'on a slow link Ready stays ready, and a draft goes as the player leaves',
  async (rig) => {
    // This also puts the page's timers in the test's hands.
    rig.server.clock.stop();
    const { red, blue } = await seatRed(rig);
    await orderText(red).fill('Valiant: +1');
    await Promise.all([
      red.waitForResponse((reply) => isOrders(reply.request())),
      red.getByRole('link', { name: 'My games' }).click(),
    ]);
    await red.goBack();

    // Each post is held for long enough that an autosave falls due behind it.
    const posts = [];
    await red.route(/orders$/,
      (route) => isOrders(route.request()) ? posts.push(route) : route.continue());
    const passAutosave = () => red.clock.runFor(3 * SECOND);
    const posted = (count) => until(() => posts.length, (length) => length >= count);
    await orderText(red).fill('Valiant: +2');
    await posted(1);
    await orderText(red).fill('Valiant: +3');
    await ready(red);
    for (const count of [1, 2]) {
      await posted(count);
      await passAutosave();
      await posts[count - 1].continue();
    }
    await red.getByText('Sealed and ready').waitFor();
    await passAutosave();
    // The page sends one thing at a time, so a third post would come before this message.
    await showTab(red, /Chat/);
    await red.getByLabel('Message').fill('Done');
    await button(red, 'Send').click();
    await until(() => heard(blue), (all) => all.length > 0 || posts.length > 2);
    assert.deepEqual([posts.length, (await blue.read('')).seats[0].ready], [2, true]);
  },
);

browserTest(
  "one device does not write over another's draft, or leak a damaged code",
  async (rig) => {
    const { red, blue } = await seatRed(rig);
    await showTab(red, 'Game');
    await red.getByText('Play on another device').click();
    await button(red, 'Show my recovery code').click();
    const code = await red.locator('.shareable .code').innerText();
    const laptop = await rig.open(code.slice(0, -1));
    const sent = [];
    laptop.on('request', (request) => sent.push(request.postData() ?? ''));
    await button(laptop, 'Take my seat').click();
    await laptop.getByText('cut short or damaged').waitFor();
    await laptop.goto(onLan(code));
    await button(laptop, 'Play here').click();
    await reaches(laptop, 'Your move');
    assert.ok(!sent.join().includes(code.split('#')[1].slice(0, 20)));

    await showTab(red, 'Orders');
    await orderText(red).fill(QUIET);
    await red.getByText('Draft saved').waitFor();
    await orderText(laptop).fill('Valiant: S1');
    await laptop.getByText('Newer orders came from another device').waitFor();
    await button(laptop, 'Add them to my orders').click();
    assert.match(await orderText(laptop).inputValue(), /fire auto\nValiant: S1$/);

    // Orders are sealed already, so a change of custody waits for the next window.
    await holdOwnKeys(laptop);
    await ready(laptop);
    await blue.order({ open: QUIET });
    await blue.waitUntil(({ turn, seats }) => turn === 2 && seats[0].custody === 'self');
    await button(red, 'Accept').click();
    await button(red, 'Accept').waitFor({ state: 'hidden' });
  },
);

browserTest('the page hands lost entries back to a restored server', async (rig) => {
  const { server } = rig;
  const { game, red, blue } = await seatRed(rig);
  await holdOwnKeys(red);
  const file = join(newFolder(), 'backup');
  await host(server, ['backup', file]);
  await orderText(red).fill(QUIET);
  await ready(red);
  await blue.order({ open: QUIET });
  await reaches(red, 'Turn 2, plot');
  const seen = await blue.read('/ledger');
  await server.meanwhile(() => host(server, ['restore', file]));
  await red.getByText('restored from a backup').waitFor();
  await blue.signIn();
  assert.equal(await blue.read('/ledger'), seen);
  await gm(server, [game, 'resume']);
  await button(red, 'I agree').click();
  await blue.waitUntil(({ paused, turn }) => !paused && turn === 1);
});

browserTest('false facts, an early close and a second history are all refused', async (rig) => {
  const { server } = rig;
  const { game, red, blue } = await seatRed(rig);
  await holdOwnKeys(red);
  await orderText(red).fill('Valiant: +1');
  await red.getByText('Draft saved').waitFor();
  const releases = [];
  red.on('request', (request) => request.url().endsWith('/releases') && releases.push(request));
  const assertAlarm = async (message) => {
    await red.reload();
    await red.getByRole('alert').filter({ hasText: message }).waitFor();
    await red.unrouteAll({ behavior: 'ignoreErrors' });
  };
  const show = async (alter) => {
    const lines = splitLines(alterLedger(server.refereeKeys, await blue.read('/ledger'), alter));
    await red.route(/ledger/, (route) =>
      route.fulfill({ body: joinLines(lines.slice(route.request().url().split('from=')[1])) }),
    );
  };

  const blues = await blue.read('/facts');
  await red.route(/facts$/, (route) => route.fulfill({ json: blues }));
  await assertAlarm('other facts than its own ledger vouches for');
  await show((entries) =>
    entries.push({
      type: 'closed',
      epoch: 0,
      time: entries[0].time,
      turn: 1,
      rank: 0,
      headers: [],
    }),
  );
  await assertAlarm('closed before every seat');

  await rule(server, game, { ruling: 'pause' });
  await red.reload();
  await red.getByText('The game is paused').waitFor();
  await show((entries) => (entries.at(-1).reason = 'another'));
  await assertAlarm('signed two histories');
  await assertAlarm('signed two histories');
  const [one, other] = readEntries(await downloadFrom(red, button(red, /proof of two histories/)));
  assert.ok(one.height === other.height && one.hash !== other.hash);
  assert.deepEqual(releases, []);
});

browserTest('a window that would open a hidden load early gets no orders', async (rig) => {
  const { server } = rig;
  const links = await createGame(server, { scenario: farPicket(), bots: ['blue'] });
  const spectator = await spectate(server, links);
  const red = await rig.open(links.invites.red, { phone: true });
  await red.route(/ledger/, async (route) => {
    const ledger = alterLedger(server.refereeKeys, await spectator.read('/ledger'), (entries) => {
      const { parts } = lastOfType(entries, 'opened');
      parts.find(({ name }) => name === 'load').rank = 1;
    });
    const from = route.request().url().split('from=')[1];
    await route.fulfill({ body: joinLines(splitLines(ledger).slice(from)) });
  });
  const sent = [];
  red.on('request', (request) => isOrders(request) && sent.push(request));
  await takeSeat(red);
  await ready(red);
  await red.getByText(/Not sent.*the rules do not call for/).waitFor();
  await inspect(red, 'false-window');
  assert.deepEqual(sent, []);
});

browserTest('a release that the server takes and drops is flagged for good', async (rig) => {
  rig.server.clock.stop();
  const { game, red, blue } = await seatRed(rig, { 'key-deadline': '1 minute' });
  await holdOwnKeys(red);
  await red.route(/releases$/, async (route) => {
    assert.ok((await passDeadline(rig.server, blue)).window);
    await rule(rig.server, game, { ruling: 'pause' });
    await route.fulfill({ json: { height: 0 } });
  });
  await ready(red);
  await blue.order({ open: QUIET });
  await red.getByText(/keys for step 1 were released, but .* does not show it/).first().waitFor();
  await red.reload();
  await button(red, 'Noted').click();
  await button(red, 'The ledger fails its check').waitFor();
});
