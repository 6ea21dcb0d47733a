// Star Fleet Battles by pointing. Dice are real, so nothing here hangs on how they fall.
import assert from 'node:assert/strict';
import { createGame } from '../system/support/games.mjs';
import { readSource } from '../system/support/program.mjs';
import {
  browserTest, button, holdOwnKeys, inspect, orderText, reaches, ready, showTab, takeSeat,
  verifyExport,
} from './support/browser.mjs';

/** Owl Light cut to one turn, with these two ships. */
function duel(red, blue) {
  const seats = [{ name: 'red', ships: [red] }, { name: 'blue', ships: [blue] }];
  return { ...JSON.parse(readSource('common/scenarios/owl-light.json')), turns: 1, seats };
}

const CRESSET = { name: 'Cresset', design: 'Assegai', at: '2222/A', speed: 8 };

const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
const unfold = (page, words) => page.locator('summary', { hasText: words }).click();

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function assertOrders(page, ...lines) {
  assert.deepEqual((await orderText(page).inputValue()).trim().split('\n'), lines);
}

browserTest('two browsers fight a plasma duel with a direct shot', async ({ server, open }) => {
  const scenario = duel({ name: 'Sunder', design: 'Assegai', at: '2208/D', speed: 8 }, CRESSET);
  const { invites } = await createGame(server, { scenario });
  const red = await takeSeat(await open(invites.red, { phone: true }));
  const blue = await takeSeat(await open(invites.blue, { dark: true }));
  await holdOwnKeys(blue);

  await press(red, 'More speed', 'More speed', 'More ECCM');
  await assertOrders(red, 'Sunder: speed 10; eccm 1');
  await red.getByText('14 of 37 power left').waitFor();
  await inspect(red, 'star-fleet-energy');
  await Promise.all([ready(red), ready(blue)]);

  await reaches(red, 'plot');
  await press(red, 'Close up');
  await red.locator('.sf-offer.FD').nth(1).tap();
  await red.locator('.sf-offer.SR').tap();
  assert.ok(await button(red, 'Slip right').isDisabled(), 'two sideslips may not run together');
  await red.getByRole('row', { name: /67%/ }).getByRole('button').click();
  await inspect(red, 'star-fleet-builder');
  await press(red, /^B type S/, 'Add order');
  await assertOrders(
    red,
    'Sunder: move 2 SR',
    'Sunder: fire 1-8 at plasma when range <= 2',
    'Sunder: fire A directly at Cresset when range <= 10',
  );
  await reaches(blue, 'plot');
  await press(blue, 'Launch');
  await choose(blue, 'Condition 1: number', '8');
  await press(blue, 'Add order');
  await inspect(blue, 'star-fleet-plot');
  await Promise.all([ready(red), ready(blue)]);

  await reaches(red, 'break');
  await red.getByText(/P1 reaches Sunder’s #\d/).waitFor();
  await press(red, 'Evade');
  await assertOrders(red, 'Sunder: evade Cresset');
  await reaches(blue, 'break');
  await choose(blue, 'Other orders', 'Hold fire');
  await press(blue, 'Add order');
  await assertOrders(blue, 'Cresset: hold A B 1-8');
  await Promise.all([ready(red), ready(blue)]);

  await Promise.all([reaches(red, 'Over'), reaches(blue, 'Over')]);
  await showTab(blue, 'Log');
  await press(blue, /Sunder fires tube A directly at Cresset/);
  await blue.locator('.sf-shot.plasma').waitFor({ state: 'attached' });
  await showTab(red, 'Records');
  assert.equal(await red.getByRole('img', { name: /^#\d/ }).count(), 12);
  await inspect(red, 'star-fleet-records');
  const audit = await verifyExport(blue);
  assert.ok(audit.complete);
  assert.deepEqual(audit.custody, { red: 'referee', blue: 'self' });
});

browserTest('the rarer orders can be pointed at, and typing redraws', async ({ server, open }) => {
  const scenario = duel({ name: 'Vesper', design: 'Nightjar', at: '2205/D', speed: 4 }, CRESSET);
  const { invites } = await createGame(server, { scenario, bots: ['blue'] });
  const page = await takeSeat(await open(invites.red));

  await choose(page, 'Tube A', 'type R, 2 of 3 turns armed, delayed · 2 power');
  await press(page, 'Cloak');
  await unfold(page, 'Change speed');
  await press(page, 'Add a change of speed', 'More Change 1: speed');
  await unfold(page, 'Reinforce');
  await press(page, 'More reinforcement of #2');
  await unfold(page, 'Find more power');
  await press(page, 'Minimum shields');
  await assertOrders(
    page,
    'Vesper: speed 4, 5 from 4; delay A; reinforce #2 1; cloak; minimum shields',
  );
  await ready(page);

  await reaches(page, 'plot');
  await orderText(page).fill('Vesper: move 1 TL');
  await page.getByText('2 of 5 plotted: 2307/C').waitFor();
  await choose(page, 'Other orders', 'Spend reserve power');
  await choose(page, 'Spend on', 'A');
  await choose(page, 'Power', '3');
  await press(page, 'Add order', 'Fire directly', 'Add order');
  await choose(page, 'Other orders', 'Launch a pseudo-plasma');
  await press(page, '+ Impulse', '+ Condition');
  await choose(page, 'Last impulse', '20');
  await choose(page, 'Condition 2', 'it shows shield');
  await press(page, 'Add order', 'Cloak on');
  await press(page, '+ Condition');
  await choose(page, 'Condition 1', 'the enemy has launched');
  await press(page, 'Add order');
  await choose(page, 'Other orders', 'Rank weapons to lose first');
  await press(page, /^6 ph-3/, /^B type F/, 'Add order', 'Remove move 1 TL');
  await unfold(page, 'Breaks');
  await press(page, 'No breaks this turn');
  await assertOrders(
    page,
    'no breaks',
    'Vesper: reserve 3 to A',
    'Vesper: fire A directly at Cresset when range <= 5',
    'Vesper: launch A pseudo at Cresset on 1-20 when range <= 10 and facing #1',
    'Vesper: cloak on when launched',
    'Vesper: lose 6 B',
  );
});
