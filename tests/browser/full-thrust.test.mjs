import assert from 'node:assert/strict';
import { Player } from '../system/stranger/client.mjs';
import { createGame, picket } from '../system/support/games.mjs';
import {
  browserTest,
  button,
  holdOwnKeys,
  inspect,
  orderText,
  reaches,
  ready,
  showTab,
  takeSeat,
  tapAt,
  verifyExport,
} from './support/browser.mjs';

const AHEAD = ['FP', 'F', 'FS'];

/** The table's y runs up, and the chart's down. */
const tapTable = (page, x, y) => tapAt(page, { x, y: -y });

const card = (page) => page.locator('.ft-unit');
const piece = (page, name) => button(page.locator('.world'), new RegExp(`^${name},`));

/** Taps each of the unit's buttons in turn. */
async function press(page, ...names) {
  for (const name of names) await button(card(page), name).click();
}

const choose = (page, menu, label) =>
  card(page).getByRole('combobox', { name: menu }).selectOption({ label });
const takeUp = (page, name) =>
  button(page.locator('.ft-roster'), new RegExp(`^${name}( ✓)?$`)).click();

async function expectOrders(page, pattern) {
  await page
    .waitForFunction(
      ([box, source]) => new RegExp(source, 'm').test(box.value),
      [await orderText(page).elementHandle(), pattern.source],
      { timeout: 5000 },
    )
    .catch(() => {});
  assert.match(await orderText(page).inputValue(), pattern);
  assert.equal(await page.locator('.remarks .fault').count(), 0);
}

browserTest('a battle with a hidden load is played by pointing', async ({ server, open }) => {
  const { invites } = await createGame(server, { scenario: picket() });
  const [red, blue] = await Promise.all([
    open(invites.red, { dark: true }).then(takeSeat),
    open(invites.blue, { phone: true }).then(takeSeat),
  ]);
  await holdOwnKeys(red);

  await tapTable(red, 0, 6);
  await expectOrders(red, /^Valiant: \+2$/m);
  await press(red, /^Transmit MT1/);
  await tapTable(red, 0, -4);
  await card(red).getByRole('alert').filter({ hasText: 'MT1 covers FP/F/FS' }).waitFor();
  await tapTable(red, 0, 21);
  await press(red, 'Plasma', 'Less Plasma', 'Less Plasma');
  await tapTable(red, 0, 8);
  await card(red).getByText('Your own Valiant will end its move inside this burst').waitFor();
  await tapTable(red, 0, 21);
  await expectOrders(red, /^Valiant: transmit MT1 plasma 1 to -?0(\.\d)?,2[01](\.\d)?$/m);
  await card(red)
    .getByText(/Catches Brigand on \d+ of \d+ moves/)
    .waitFor();
  await inspect(red, 'full-thrust-transmit');
  await inspect(blue, 'full-thrust-plot');
  await press(blue, 'Carry on', 'Carry on');
  await expectOrders(blue, /^Brigand: hold\nCorsair: hold$/m);
  await Promise.all([ready(red), ready(blue)]);

  await reaches(red, 'allocate · Your move');
  await piece(red, 'Brigand').click();
  await expectOrders(red, /^T1: attack Brigand$/m);
  await ready(red);

  await reaches(blue, 'defend · Your move');
  await card(blue).getByText('T1, face down').waitFor();
  await press(blue, 'PDS2');
  await expectOrders(blue, /^Brigand: defend T1 with PDS1$/m);
  await inspect(blue, 'full-thrust-defend');
  await ready(blue);

  // One point of plasma cannot cost a ship a row of its hull, so all fire whatever the dice.
  await reaches(red, 'fire · Your move');
  await blue
    .getByRole('region', { name: 'Counters turned over' })
    .getByText('plasma, strength 1')
    .waitFor();
  await inspect(blue, 'full-thrust-reveal');
  await piece(red, 'Brigand').click();
  await expectOrders(red, /^Valiant: fire B1.* at Brigand, else nearest$/m);
  await card(red)
    .getByText(/As aimed: [\d.]+ damage on average/)
    .waitFor();
  await inspect(red, 'full-thrust-fire');
  await button(blue, 'Every ship fires at the nearest').click();
  await expectOrders(blue, /^Brigand: fire .* at Valiant.*\nCorsair: fire .* at Valiant/m);
  await Promise.all([ready(red), ready(blue)]);

  await Promise.all([reaches(red, 'Over'), reaches(blue, 'Over')]);
  await showTab(blue, 'Log');
  await blue.getByText('T1 is turned over').click();
  await blue.locator('.world').getByText('T1: plasma, strength 1').waitFor();
  await showTab(blue, 'Records');
  await blue.getByRole('img', { name: /enhanced class-\d transmitter/ }).waitFor();
  await inspect(blue, 'full-thrust-records');
  const audit = await verifyExport(red);
  assert.deepEqual([audit.complete, audit.custody.red], [true, 'self']);
});

const HOLDALL = {
  name: 'Holdall',
  mass: 400,
  hull: 60,
  thrust: 4,
  ftl: true,
  systems: [
    { type: 'fire-control', count: 4 },
    { type: 'beam', class: 2, arcs: AHEAD },
    { type: 'pds' },
    { type: 'transmitter', grade: 'enhanced', class: 6, arcs: AHEAD },
    { type: 'transmitter', grade: 'smite', class: 36, arcs: AHEAD },
    { type: 'salvo-launcher', arcs: AHEAD },
    { type: 'salvo-magazine', salvos: 1 },
    { type: 'fighter-bay', fighters: 'standard' },
    { type: 'minelayer', mines: 3 },
  ],
};

const ODDMENTS = {
  rules: 'full-thrust',
  title: 'Oddments',
  options: { movement: 'vector' },
  designs: [HOLDALL],
  planets: [{ name: 'Cinder', at: [14, 14], radius: 4, sites: [{ name: 'Kiln', at: [13, 12] }] }],
  seats: [
    { name: 'red', ships: [{ name: 'Ark', design: 'Holdall', at: [0, 0], course: 12, speed: 4 }] },
    { name: 'blue', ships: [{ name: 'Hive', design: 'Holdall', at: [0, 20], course: 6 }] },
  ],
};

browserTest('the rarer orders can be pointed at, and typing redraws', async ({ server, open }) => {
  const { invites } = await createGame(server, { scenario: ODDMENTS });
  const page = await takeSeat(await open(invites.red));

  await press(page, 'Turn to port', 'Turn to port', 'Burn', 'Roll');
  await expectOrders(page, /^Ark: TP2 MD1 roll$/m);
  await press(page, 'Fighters', 'Launch BAY1');
  await card(page).getByRole('alert').filter({ hasText: 'must hold its course' }).waitFor();
  const ghost = page.locator('.ft-course').last();
  await orderText(page).fill('Ark: MD3');
  await ghost.and(page.locator('[points$="0,-7"]')).waitFor({ state: 'attached' });
  await orderText(page).fill('');

  await press(page, 'Transmit MT1', 'Send troops to Kiln', 'Less Send troops to Kiln');
  await expectOrders(page, /^Ark: transmit MT1 troops 11 to Kiln$/m);
  await press(page, 'Lay ML1', 'Lay a mine', 'Launch SML1', 'Salvo', 'Fighters', 'Launch BAY1');
  await expectOrders(page, /^Ark: lay ML1 after 4\nArk: launch SML1 to 0,20\nArk: launch BAY1$/m);
  await press(page, 'Transmit MT2', 'SMITE');
  await expectOrders(page, /^Ark: smite MT2 Ark\/1 to /m);
  await press(page, 'More', 'Ram', 'Board', 'Early', 'Fire all', 'nearest', 'Hold defence');
  await expectOrders(page, /ram Hive\n.*board Hive with 4\n.*all at Hive, else nearest\n.*defence/);
  await button(page, 'Ark/1').click();
  await piece(page, 'Hive').click();
  await expectOrders(page, /^Ark\/1: strike Hive$/m);
  await press(page, 'Screen');
  await expectOrders(page, /^Ark\/1: screen Ark$/m);
  await page.getByText('Standing orders').click();
  await button(page, 'Auto fire').click();
  await expectOrders(page, /^standing fire auto$/m);
  await inspect(page, 'full-thrust-oddments');

  // Whatever leaned on a launch is taken back with it.
  await takeUp(page, 'Ark');
  await press(page, /^Fighters/, 'Launch BAY1');
  await button(page, /^Ark\/1/).waitFor({ state: 'detached' });
  assert.doesNotMatch(await orderText(page).inputValue(), /Ark\/1/);
});

const FERRY = {
  name: 'Ferry',
  mass: 300,
  hull: 60,
  thrust: 2,
  ftl: true,
  systems: [
    { type: 'fire-control', count: 4 },
    { type: 'beam', class: 1, count: 2 },
    { type: 'needle', arcs: ['F'] },
    { type: 'pds' },
    { type: 'transmitter', grade: 'enhanced', class: 6, arcs: AHEAD, count: 2 },
    { type: 'fighter-bay', fighters: 'standard' },
    { type: 'hold', mass: 8 },
    { type: 'hangar', craft: [{ name: 'Gig', design: 'Boat' }] },
  ],
};
const SLOOP = {
  name: 'Sloop',
  mass: 60,
  hull: 30,
  thrust: 2,
  ftl: true,
  systems: [{ type: 'minesweeper' }],
};

const sloop = (name, at, lost = []) => ({
  name,
  design: 'Sloop',
  at,
  course: 12,
  damage: { systems: lost },
});

// Blue is unarmed, and has more ships than a list shows as buttons.
const ERRANDS = {
  rules: 'full-thrust',
  title: 'Errands',
  options: { 'core-systems': 'on' },
  designs: [FERRY, SLOOP, { name: 'Boat', mass: 4, hull: 1, thrust: 2 }],
  planets: [
    { name: 'Cinder', at: [12, 14], radius: 3, sites: [{ name: 'Kiln', at: [11, 13], cargo: 3 }] },
  ],
  seats: [
    {
      name: 'red',
      ships: [
        { name: 'Ark', design: 'Ferry', at: [0, 0], course: 12, damage: { systems: ['B2'] } },
        sloop('Leaper', [-20, -10]),
        sloop('Doomed', [20, -10], ['core']),
        sloop('Meek', [-20, 0]),
      ],
    },
    {
      name: 'blue',
      ships: [
        sloop('Hulk', [0, 8], ['drive', 'drive']),
        sloop('Near', [-7, 7]),
        sloop('Next', [7, 4]),
        ...Array.from({ length: 11 }, (_, index) => sloop(`Far${index}`, [index - 5, 30 + index])),
      ],
    },
  ],
};

async function plotErrands(page) {
  await press(page, 'Transmit MT1');
  await choose(page, 'Other uses', 'Take cargo from Kiln');
  await expectOrders(page, /^Ark: receive MT1 cargo 3 from Kiln$/m);
  await choose(page, 'Other uses', 'Boarders straight aboard');
  await expectOrders(page, /^Ark: transmit MT1 boarders 12 aboard Hulk$/m);
  await press(page, 'BAY1 fighters, hidden');
  await expectOrders(page, /^Ark: transmit MT1 fighters 6 of BAY1 to \S+ hidden$/m);
  await press(page, 'BAY1 fighters', 'Transmit MT2', 'Send Gig', 'Early', 'Fire all');
  await choose(page, 'Others', 'Far9');
  await choose(page, 'Gun by gun', 'N1 at a system of Hulk');
  await choose(page, 'If its target is gone', 'Near');
  await choose(page, 'If it is damaged', 'Repair PDS1');
  await press(page, 'Against T2');
  await expectOrders(page, /else Far9\n.*Hulk MS1, else Near\n.*repair PDS1 .*\n.*T2 with PDS1$/m);
  await inspect(page, 'full-thrust-early');
  await takeUp(page, 'Leaper');
  await press(page, 'More', 'Warm up to jump', 'Carry on');
  await choose(page, 'it may spin to', 'course 3');
  await press(page, 'More', 'Sweep mines', 'Next', 'More', 'Surrender');
  await expectOrders(page, /^Leaper: ftl\n.*\nDoomed: face 3\nDoomed: sweep\nMeek: surrender$/m);
}

async function fireErrands(page) {
  await button(card(page).getByRole('group', { name: 'Hulk' }), 'Fire all').click();
  await choose(page, 'N1 aims at its', 'MS1');
  await choose(page, 'If Hulk MS1 is gone', 'Near');
  await choose(page, 'If Near is gone', 'Next');
  await expectOrders(page, /B1 at Hulk, else nearest\n.*N1 at Hulk MS1, else Near, else Next$/m);
  await press(page, 'Repair B2', 'Less Parties to repair B2');
  await expectOrders(page, /^Ark: repair B2 with 2$/m);
  await inspect(page, 'full-thrust-needle');
  await takeUp(page, 'Doomed');
  await press(page, 'Abandon ship');
  await expectOrders(page, /^Doomed: abandon$/m);
}

browserTest('cargo is sent and troops are taken back by pointing', async ({ server, open }) => {
  const scenario = structuredClone(ERRANDS);
  Object.assign(scenario.planets[0].sites[0], { seat: 'red', garrison: 4 });
  Object.assign(scenario.seats[0].ships[0], { cargo: 2 });
  const { invites } = await createGame(server, { scenario });
  const page = await takeSeat(await open(invites.red));

  await press(page, 'Transmit MT1');
  await choose(page, 'Other uses', 'Send cargo to Kiln');
  await expectOrders(page, /^Ark: transmit MT1 cargo 2 to Kiln$/m);
  await choose(page, 'Other uses', 'Take troops from Kiln');
  await expectOrders(page, /^Ark: receive MT1 troops \d+ from Kiln$/m);
});

const FLIGHTS = { 'Fly to a point': 'move to 0,8', 'Land': 'land', 'Stay put': 'hold' };

browserTest('errands, repairs and jumps can be pointed at', async ({ server, open }) => {
  const { invites } = await createGame(server, { scenario: ERRANDS });
  const blue = await new Player(server, invites.blue).join();
  await blue.order({ open: 'standing all auto' });
  const page = await takeSeat(await open(invites.red));

  const names = await page
    .locator('.ft-table text')
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 10;
  assert.ok(names.length > 8 && !names.some((a) => names.some((b) => overlap(a, b))));

  await plotErrands(page);
  await ready(page);
  await reaches(page, 'fire · Your move');
  await fireErrands(page);
  await ready(page);

  await reaches(page, 'Turn 2, plot');
  await takeUp(page, 'Ark/1');
  for (const [label, order] of Object.entries(FLIGHTS)) {
    await press(page, label);
    await expectOrders(page, new RegExp(`^Ark/1: ${order}$`, 'm'));
  }
  await takeUp(page, 'Ark');
  await press(page, 'Transmit MT1');
  await choose(page, 'Other uses', 'Receive Ark/1');
  await press(page, 'Transmit MT2');
  await choose(page, 'Other uses', 'Receive Gig');
  await takeUp(page, 'Leaper');
  await press(page, 'More', 'Call off the jump');
  await expectOrders(page, /receive MT1 6 of Ark\/1\n.*receive MT2 craft Gig\nLeaper: ftl abort/);
});
