// Star Fleet Battles by pointing. Dice are real, so nothing here hangs on how they fall.
import assert from 'node:assert/strict';
import { Player } from '../system/stranger/client.mjs';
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
  // The hexes are still too small for a finger, so the first tap also closes in.
  const { x, y, width, height } = await red.locator('.sf-offer.FD').nth(3).boundingBox();
  await red.touchscreen.tap(x + width + 8, y + height / 2);
  await red.locator('.sf-offer.SR').tap();
  assert.ok(await button(red, 'Slip right').isDisabled(), 'two sideslips may not run together');
  await red.getByRole('row', { name: /67%/ }).getByRole('button').click();
  await inspect(red, 'star-fleet-builder');
  await press(red, /^B type S/, 'Add order');
  await assertOrders(
    red,
    'Sunder: move 4 SR',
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
  assert.deepEqual(audit.custody, { red: 'table', blue: 'self' });
});

async function add(page, title, ...presses) {
  await choose(page, 'Other orders', title);
  await press(page, ...presses, 'Add order');
}

/** Red gets these ships, far from a blue that does nothing and never breaks. */
async function drill({ server, open }, ships, fields, device) {
  const scenario = { ...duel(ships[0], { ...CRESSET, speed: 0 }), ...fields };
  scenario.seats[0].ships = ships;
  scenario.designs.push(JSON.parse(readSource('common/scenarios/hot-iron.json')).designs[1]);
  const { invites } = await createGame(server, { scenario });
  const blue = await new Player(server, invites.blue).join();
  const page = await takeSeat(await open(invites.red, device));
  const goOn = async (moment, isBlueDue = true) => {
    assert.equal(await page.locator('.remarks .fault').count(), 0);
    if (isBlueDue) await blue.order({ open: 'standing break auto' });
    await ready(page);
    await reaches(page, moment);
  };
  return { page, goOn };
}

browserTest('the rarer orders can be pointed at, and typing redraws', async (rig) => {
  const vesper = { name: 'Vesper', design: 'Nightjar', at: '2205/D', speed: 4 };
  const { page, goOn } = await drill(rig, [vesper]);

  await choose(page, 'Tube A', '2 power · type R, 2 of 3 turns armed, delayed');
  await press(page, 'Cloak');
  await unfold(page, 'Change speed');
  await press(page, 'Add a change of speed', 'More Change 1: speed');
  await unfold(page, 'Reinforce');
  await press(page, 'More reinforcement of #2');
  await choose(page, 'Tube C', '0 power · empty');
  await unfold(page, 'Find more power');
  await press(page, 'Minimum shields', 'Erratic');
  await assertOrders(
    page,
    'Vesper: speed 4, 5 from 4; drop C; delay A; reinforce #2 1; cloak; erratic; minimum shields',
  );
  await goOn('plot');

  for (const [chip, course] of [['Pursue', 'pursue Cresset'], ['Straight', 'straight']]) {
    await press(page, chip);
    await assertOrders(page, `Vesper: ${course}`, 'Vesper: fire 1-6 at plasma when range <= 2');
  }
  await orderText(page).fill('Vesper: move 1 TL');
  await page.getByText('2 of 5 plotted: 2307/C').waitFor();
  await press(page, 'Remove move 1 TL');
  await button(page, 'Finish A').last().click();
  await press(page, 'Add order');
  await button(page, 'Fire A').last().click();
  await press(page, 'Add order');
  await choose(page, 'Other orders', 'Launch a pseudo-plasma');
  await press(page, '+ Impulse', '+ Condition');
  await choose(page, 'Last impulse', '20');
  await choose(page, 'Condition 2', 'it shows shield');
  await press(page, 'Add order', 'Cloak on', '+ Condition');
  await choose(page, 'Condition 1', 'the enemy has launched');
  await press(page, 'Add order', 'Erratic on', 'Add order');
  await add(page, 'Slip left later');
  await choose(page, 'Other orders', 'Turn right later');
  await press(page, 'Remove condition 1', '+ Impulse');
  await choose(page, 'First impulse', '12');
  await press(page, 'Add order');
  await add(page, 'Rank weapons to lose first', /^6 ph-3/, /^B type F/);
  await press(page, 'Break', 'Remove condition 1', '+ Impulse');
  await choose(page, 'First impulse', '6');
  await press(page, 'Add order');
  await assertOrders(
    page,
    'Vesper: fire 1-6 at plasma when range <= 2',
    'Vesper: reserve 3 to A when range <= 15',
    'Vesper: fire A directly at Cresset when range <= 15',
    'Vesper: launch A pseudo at Cresset on 1-20 when range <= 10 and facing #1',
    'Vesper: cloak on when launched',
    'Vesper: erratic on',
    'Vesper: SL when range <= 12',
    'Vesper: TR on 12',
    'Vesper: lose 6 B',
    'Vesper: break on 6',
  );
  await goOn('1.6, break');

  await add(page, 'Clear the earlier plot');
  await add(page, 'Erratic off');
  await add(page, 'Emergency stop');
  await add(page, 'Disengage');
  await add(page, 'Cloak on, trusting to ECM');
  await press(page, 'Cloak off', '+ Condition', 'Add order');
  await add(page, 'Fire phasers as ph-3');
  await add(page, 'Spend reserve power');
  await choose(page, 'Other orders', 'Evade something else');
  await choose(page, 'Target', 'the nearest plasma');
  await press(page, 'Add order');
  await unfold(page, 'Breaks');
  await press(page, 'No breaks this turn', 'Waive every break');
  await assertOrders(
    page,
    'standing break auto',
    'no breaks',
    'Vesper: evade plasma',
    'Vesper: clear',
    'Vesper: erratic off',
    'Vesper: stop',
    'Vesper: disengage',
    'Vesper: cloak on with ecm',
    'Vesper: cloak off when range <= 10',
    'Vesper: fire 1-6 as ph-3 at Cresset when range <= 5',
    'Vesper: reserve 1 to #1',
  );
  await goOn('Over', false);
});

browserTest('a squadron in a nebula arms each way, and launches a weasel', async (rig) => {
  const ships = ['Sunder', 'Cudgel', 'Lull', 'Idle'].map((name, index) =>
    ({ name, design: index % 2 ? 'Mattock' : 'Assegai', at: `${24 + 2 * index}18/D`, speed: 2 }));
  const { page, goOn } = await drill(rig, ships, { turns: 3, nebula: true }, { phone: true });

  await choose(page, 'Tube A', '6 power · enveloping type G, ready this turn only');
  await choose(page, 'Tube B', '8 power · shotgun type S, ready this turn only');
  await press(page, 'Weasel', 'Next ship');
  await choose(page, 'Photon A', '3 power · overload photon +2, ready');
  await choose(page, 'Photon B', '1 power · proximity photon, ready');
  await choose(page, 'Disruptor D', '4 power · overload disruptor, ready this turn only');
  await press(page, 'Arm every empty tube', 'Next ship', 'Less speed', 'Less speed', 'More ECM');
  for (const words of ['Reinforce', 'Change speed', 'Find more power']) await unfold(page, words);
  await press(page, 'More Tactical turns, at rest', 'More General reinforcement');
  await press(page, 'More From batteries', 'No fire control');
  await assertOrders(
    page,
    'Sunder: speed 2; arm A as G enveloping; arm B shotgun; weasel',
    'Cudgel: speed 2; arm A overload 2; arm B proximity; arm D overload; arm E',
    'Lull: speed 0; tactical 1; ecm 1; general 2; batteries 1; no fire control',
  );
  await goOn('plot');

  await press(page, 'Launch', 'Add order', 'Fire', 'Add order');
  await goOn('Turn 2, energy');
  await unfold(page, 'Find more power');
  await press(page, 'Weasel', 'Less To the phaser capacitor');
  assert.match(await orderText(page).inputValue(), /^Sunder: speed 2; .*phasers \d/);
  await goOn('Turn 2, plot');
  await press(page, 'Launch the wild weasel', 'Remove condition 1', 'Add order');
  await goOn('Turn 3, energy');
  await page.locator('.sf-weasel').waitFor();
  await inspect(page, 'star-fleet-weasel');

  await showTab(page, 'Log');
  await press(page, 'Earlier', /P1 envelops Cresset/);
  await page.locator('.sf-flash').waitFor({ state: 'attached' });
  assert.equal(await page.locator('.sf-flash path').count(), 6);

  // Only blue has shields to repair.
  await showTab(page, 'Game');
  await press(page, 'Try things out in a sandbox', 'blue');
  await unfold(page, 'Reinforce');
  await press(page, 'More Repair #1');
  assert.match(await orderText(page).inputValue(), /^Cresset: .*repair #1 2/);
});
