// Games under the default custody, in which the players' own browsers keep the host from peeking.
import assert from 'node:assert/strict';
import { verifyLedger } from '../system/stranger/verifier.mjs';
import { joinWith, order, PLOT } from '../system/support/custody.mjs';
import { createGame, picket } from '../system/support/games.mjs';
import { newFile, sealedJson } from '../system/support/program.mjs';
import {
  farPicket, passDeadlinesUntil, QUIET, rule, spectate, threeSeats,
} from '../system/support/table.mjs';
import {
  browserTest, button, inspect, onLan, orderText, reaches, ready, sayWhetherPlaying, showTab,
  takeSeat, verifyExport,
} from './support/browser.mjs';

const ALL_SAFE = 'Nobody could read your orders early or fix the dice.';
const PHONE = { phone: true };

/** Closes a game's page, and returns a function that opens it again for the length of `work`. */
async function putAway(page) {
  const [browser, gameUrl] = [page.context(), page.url()];
  await page.close();
  return async (work, url = gameUrl) => {
    const again = await browser.newPage();
    await again.goto(url);
    await work(again);
    await again.close();
  };
}

/** Sends orders, and returns all that the heading said from then until it says `outcome`. */
async function move(page, orders, outcome) {
  await orderText(page).fill(orders);
  await page.locator('.heading p').evaluate((heading) => {
    window.headings = new Set([heading.textContent]);
    new MutationObserver(() => window.headings.add(heading.textContent))
      .observe(heading, { childList: true, characterData: true, subtree: true });
  });
  await ready(page);
  await reaches(page, outcome);
  return page.evaluate(() => [...window.headings].slice(1));
}

async function describedCustody(page) {
  await showTab(page, 'Game');
  await page.getByText('Who holds my keys').click();
  const section = page.locator('details', { hasText: 'Who holds my keys' });
  await section.scrollIntoViewIfNeeded();
  return section.innerText();
}

const hostLink = async (server) => (await sealedJson(['host-link', '--data', server.data])).link;

browserTest('two guests finish a battle, and are never online together', async (rig) => {
  const { server, open } = rig;
  const links = await createGame(server, { scenario: picket() });
  const invited = await open(links.invites.red, PHONE);
  await invited.getByText('The host, who runs this server, does not play in this game.').waitFor();
  await inspect(invited, 'invitation-no-host');
  await takeSeat(invited);
  assert.match(await describedCustody(invited), /Your orders need two keys/);
  await inspect(invited, 'custody-players');
  const red = await putAway(invited);
  const blue = await putAway(await takeSeat(await open(links.invites.blue, PHONE)));

  const TURN = [
    [red, PLOT, 'plot · Waiting for blue'],
    [blue, 'Brigand: hold', 'allocate · Waiting for red'],
    [red, 'T1: attack Brigand', 'defend · Waiting for blue'],
    [blue, 'Brigand: defend T1 with PDS1', 'fire · Your move'],
    [blue, '', 'fire · Waiting for red'],
    [red, '', 'Over'],
  ];
  for (const [visit, orders, outcome] of TURN) {
    await visit(async (page) => {
      const headings = await move(page, orders, outcome);
      assert.equal(headings.length, 1, `the result is shown at once: ${headings}`);
    });
  }

  for (const visit of [red, blue]) {
    await visit(async (page) => {
      const ending = page.locator('.notice').first();
      assert.equal(await ending.locator('p').first().innerText(), ALL_SAFE);
      await inspect(page, 'audit');
      const audit = await verifyExport(page);
      assert.deepEqual([audit.complete, audit.custody], [true, { red: 'table', blue: 'table' }]);
      assert.equal(audit.safe_steps, audit.steps);
    });
  }
  assert.ok(verifyLedger(await (await spectate(server, links)).read('/ledger')).game);
});

browserTest('a host who plays waits for a guest\'s device, in a rematch too', async (rig) => {
  const { server, open } = rig;
  const host = await open(await hostLink(server), PHONE);
  await host.getByLabel('scenario file').setInputFiles(newFile(JSON.stringify(farPicket(2))));
  await host.getByRole('option', { name: 'Picket', selected: true }).waitFor({ state: 'attached' });
  await button(host, 'Start').click();
  await host.locator('select:invalid:focus').waitFor();
  await sayWhetherPlaying(host, 'Yes, as blue');
  await inspect(host, 'new-game', { fullPage: true });
  await button(host, 'Start').dblclick();
  const link = await host.locator('.code', { hasText: '/red#' }).innerText();
  assert.equal(await host.locator('.hosted').count(), 1);
  await host.getByRole('link', { name: 'Take my seat' }).click();
  await takeSeat(host);
  assert.match(await describedCustody(host), /since this is the host's seat/);
  await host.getByText('You run this server, and play blue.').waitFor();
  await showTab(host, 'Orders');

  const guest = await takeSeat(await open(link, PHONE));
  await move(guest, QUIET, 'Waiting for blue');
  const red = await putAway(guest);
  await move(host, QUIET, 'Waiting for red\'s device');
  await host.getByText('stay locked until the server hears from red').waitFor();
  await inspect(host, 'waiting-for-device');
  // The list of games is visit enough.
  await red((page) => page.getByText('Turn 2, plot').waitFor(), onLan(server.address));
  await reaches(host, 'Turn 2, plot · Your move');
  await move(host, '', 'Waiting for red');
  await red(async (page) => {
    await move(page, '', 'Over');
    await page.getByText(ALL_SAFE).waitFor();
    await button(page, 'Rematch').click();
    await page.getByText('The host, who runs this server, plays blue.').first().waitFor();
    assert.match(await describedCustody(page), /Your orders need two keys/);
  });
  await inspect(host, 'audit-host');
  await button(host, /rematch/i).click();
  await reaches(host, 'Turn 1, plot · Your move');
  assert.match(await describedCustody(host), /since this is the host's seat/);
});

browserTest('the host\'s browser declares its seat, and void orders name who was silent',
  async ({ server, open }) => {
    server.clock.stop();
    const links = await createGame(server,
      { scenario: farPicket(), options: { 'key-deadline': '1 minute' } });
    const guest = await takeSeat(await open(links.invites.red, PHONE));
    const host = await open(await hostLink(server), PHONE);
    await button(host, 'Start').waitFor();
    await host.goto(onLan(links.invites.blue));
    await host.getByText('everyone will be told that the host plays this seat').waitFor();
    await inspect(host, 'invitation-host');
    await takeSeat(host);
    await guest.getByText('The host, who runs this server, plays blue.').waitFor();
    await inspect(guest, 'host-plays');
    await button(guest, 'Got it').click();

    await move(guest, QUIET, 'Waiting for blue');
    const red = await putAway(guest);
    await move(host, QUIET, 'Waiting for red\'s device');
    await passDeadlinesUntil(server, await spectate(server, links), ({ window }) => window);
    const blame = /red's orders were void, since .*no answer from red's device/;
    await host.getByText(blame).waitFor();
    await red(async (page) => {
      await page.getByText(blame).waitFor();
      await inspect(page, 'void-orders');
      await rule(server, links.game, { ruling: 'end' });
      await page.getByText('Every die and result matches the signed record.').waitFor();
      await page.getByText(/foreseen the dice of .* Some orders were void/).waitFor();
      await inspect(page, 'audit-void');
    });
  });

browserTest('a seat\'s new player opens turns only once admitted', async ({ server, open }) => {
  const links = await createGame(server, { scenario: farPicket() });
  await joinWith(links.invites.blue);
  const first = await takeSeat(await open(links.invites.red, PHONE));
  const { invites } = (await rule(server, links.game, { ruling: 'replace', seat: 'blue' })).json;
  const blue = await takeSeat(await open(invites.blue, PHONE));
  await first.getByText('if they are really the host').waitFor();
  await button(first, 'Got it').click();
  await inspect(first, 'admit');
  await button(first, 'Later, under Game').click();
  await move(first, QUIET, 'Waiting for blue');
  assert.equal(await button(first, 'Admit blue').count(), 0);
  const red = await putAway(first);
  await move(blue, QUIET, 'Waiting for red\'s device');
  await blue.getByText('Once the others admit you').waitFor();
  await inspect(blue, 'newcomer-waits');

  await red(async (page) => {
    await reaches(page, 'Turn 2, plot · Your move');
    await showTab(page, 'Game');
    await button(page, 'Admit blue').dblclick();
    await page.getByText('red admitted the new player of blue').last().waitFor();
    await showTab(page, 'Orders');
    await move(page, '', 'Waiting for blue');
  });
  await move(blue, '', 'Turn 3, plot · Your move');
  const { news } = await (await spectate(server, links)).read('');
  assert.equal(news.filter(({ kind }) => kind === 'admit').length, 1);
});

browserTest('double taps and a second tab do no harm', async ({ server, open }) => {
  const links = await createGame(server, { scenario: threeSeats() });
  const red = await open(links.invites.red, PHONE);
  await button(red, 'Take my seat').dblclick();
  await reaches(red, 'Your move');
  const second = await red.context().newPage();
  await second.goto(red.url());
  await reaches(second, 'Your move');
  const others = [await joinWith(links.invites.blue), await joinWith(links.invites.green)];
  const spectator = await spectate(server, links);

  // The second tap comes late, when "Not ready" or the next turn's Ready is under the finger.
  const tapTwice = async (between) => {
    const { x, y } = await button(red, 'Ready').boundingBox();
    await ready(red);
    await between();
    await red.mouse.move(x + 50, y + 20);
    await red.mouse.down({ clickCount: 2 });
    await red.mouse.up({ clickCount: 2 });
  };
  await orderText(red).fill(QUIET);
  await tapTwice(() => button(red, 'Not ready').waitFor());
  for (const person of others) await order(person, QUIET);
  await reaches(red, 'Turn 2, plot · Your move');
  for (const person of others) await order(person, '');
  await tapTwice(() => reaches(red, 'Turn 3, plot · Your move'));
  // The page sends one thing at a time, so this draft goes after anything that the tap sent.
  await orderText(red).fill('Valiant: +1');
  await red.getByText('Draft saved').waitFor();

  assert.equal((await spectator.read('')).seats[0].ready, false);
  for (const page of [red, second]) {
    await reaches(page, 'Turn 3, plot · Your move');
    await button(page, 'The ledger and your facts check out').waitFor();
    assert.equal(await page.getByRole('alert').count(), 0);
  }
});
