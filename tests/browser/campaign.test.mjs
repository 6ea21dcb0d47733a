import assert from 'node:assert/strict';
import { Player } from '../system/stranger/client.mjs';
import { decode, keysFromSeed } from '../system/stranger/primitives.mjs';
import { createGame, isAwaited } from '../system/support/games.mjs';
import { newFile, sealedJson } from '../system/support/program.mjs';
import { rule } from '../system/support/table.mjs';
import {
  browserTest,
  button,
  inspect,
  onLan,
  orderText,
  reaches,
  ready,
  sayWhetherPlaying,
  showTab,
  takeSeat,
  tapAt,
} from './support/browser.mjs';

const AHEAD = ['FP', 'F', 'FS'];

const force = (name, at, design, ...ships) =>
  ({ name, at, ships: ships.map((ship) => ({ name: ship, design })) });

// No two turns of fire can sink a Tub, or cost an Anvil a row of its hull and so its FTL drive.
const NARROWS = {
  rules: 'campaign',
  title: 'The Narrows',
  description: 'Three houses, and two ways between them.',
  systems: [
    { name: 'Holt', at: '0205', income: 100, owner: 'north', base: true },
    { name: 'Weir', at: '1405', income: 100, owner: 'east', base: true },
    { name: 'Fen', at: '0812', income: 100, owner: 'south', base: true },
    { name: 'Ford', at: '0803', income: 60 },
    { name: 'Sluice', at: '0807', income: 40 },
    { name: 'Far Reach', at: '1511', income: 30 },
  ],
  battle: { range: 14, speed: 2, turns: 2 },
  victory: { turns: 4 },
  designs: [
    {
      name: 'Anvil',
      mass: 140,
      hull: 70,
      thrust: 2,
      ftl: true,
      systems: [
        { type: 'fire-control' },
        { type: 'beam', class: 2, arcs: AHEAD, count: 7 },
      ],
    },
    {
      name: 'Tub',
      mass: 140,
      hull: 70,
      thrust: 2,
      ftl: true,
      systems: [{ type: 'fire-control' }, { type: 'beam', class: 1 }],
    },
    {
      name: 'Skiff',
      mass: 20,
      hull: 6,
      thrust: 4,
      ftl: true,
      systems: [{ type: 'fire-control' }, { type: 'beam', class: 1 }],
    },
  ],
  seats: [
    { name: 'north', treasury: 300, forces: [force('Home', 'Holt', 'Anvil', 'Oak', 'Ash')] },
    {
      name: 'east',
      forces: [force('Van', 'Weir', 'Tub', 'Pike'), force('Rear', 'Weir', 'Tub', 'Eel')],
    },
    { name: 'south', treasury: 100, forces: [force('Punts', 'Fen', 'Skiff', 'Reed', 'Rush')] },
  ],
};

const mark = (page, name) => button(page.locator('.chart'), new RegExp(`^${name},`));
const panel = (page) => page.getByRole('tabpanel');
const theatre = (page, name) => button(page.getByRole('navigation', { name: 'Battles' }), name);

async function press(page, ...names) {
  for (const name of names) await button(panel(page), name).click();
}

async function expectOrders(page, pattern) {
  await page
    .waitForFunction(
      ([box, source]) => new RegExp(source).test(box.value),
      [await orderText(page).elementHandle(), pattern.source],
      { timeout: 5000 },
    )
    .catch(() => {});
  assert.match(await orderText(page).inputValue(), pattern);
  assert.equal(await page.locator('.remarks .fault').count(), 0);
}

/** The caption with which the replay of what is new begins. */
async function firstNews(page) {
  await button(page, 'Since you last looked').click();
  const caption = await page.locator('.caption').innerText();
  // A tap on the orders stops it, and does no harm if it has ended.
  await page.getByRole('heading', { name: 'Your orders' }).click();
  return caption;
}

/** Gives orders as soon as that window is the seat's to answer. */
async function answer(player, time, open = '') {
  await player.waitUntil((status) => status.time === time && isAwaited(status, player.seat));
  await player.order({ open });
}

browserTest('a war is fought by pointing, and seen again without fog', async ({ server, open }) => {
  const { invites, watch } = await createGame(server, { scenario: NARROWS });
  const east = await new Player(server, invites.east).join();
  const [north, south] = await Promise.all([
    open(invites.north, { phone: true }).then(takeSeat),
    open(invites.south, { dark: true }).then(takeSeat),
  ]);
  await reaches(north, 'Week 1, orders · Your move');
  await inspect(north, 'campaign-start-phone');

  // Week 1: north splits its force to meet both of east's.
  await mark(north, 'Home').click();
  assert.deepEqual(
    await north.locator('.war-arrival').allTextContents(),
    [2, 2, 1, 1, 3].map((week) => `week ${week}`),
  );
  await mark(north, 'Ford').click();
  await mark(north, 'Far Reach').click();
  await panel(north).getByText('To Ford in week 1, then Far Reach in week 3.').waitFor();
  await inspect(north, 'campaign-route-phone');
  await mark(north, 'Far Reach').click();
  await press(north, 'Fight', 'Add a condition');
  await north.getByRole('combobox', { name: 'Test' }).selectOption('capitals');
  await press(north, 'More capitals');
  await expectOrders(north, /^Home: move to Ford\nHome: fight, withdraw if capitals >= 2\n$/);
  await inspect(north, 'campaign-stance-phone');
  await north.getByText('Detach or join').click();
  await press(north, 'Ash');
  await north.getByLabel('The new force’s name').fill('Holt');
  await press(north, 'Detach');
  await north.getByRole('alert').getByText('Holt is already the name of a system').waitFor();
  await north.getByLabel('The new force’s name').fill('Lower');
  await press(north, 'Detach');
  await north.getByRole('combobox', { name: 'Add a stop' }).selectOption('Sluice');
  await press(north, 'Done', 'Yards');
  await north.getByLabel('The next ship’s name').fill('Acorn');
  await press(north, 'Build Skiff', 'Build Skiff', 'Undo Skiff');
  await north.getByText('Skiff class, at Holt, finished in week 1').waitFor();
  assert.ok(await button(north, 'Build Anvil').isDisabled());
  await north.getByText(/^Skiff \d+ points/).click();
  await north.getByRole('img', { name: 'Hull 6 of 6' }).waitFor();
  await inspect(north, 'campaign-yards-phone');
  await north.getByText('Add a design of my own').click();
  await button(north, /^Add \w+$/).first().click();
  await press(north, 'Seats');
  await button(north.getByRole('listitem', { name: 'south' }), 'Offer a truce').click();
  await north.getByLabel('A gift of points').fill('25');
  await north.getByRole('combobox', { name: 'To' }).selectOption('south');
  await press(north, 'Give');
  await inspect(north, 'campaign-seats-phone');
  await expectOrders(north, new RegExp([
    '^Home: detach Ash as Lower', 'Holt: build Skiff as Acorn', '\\w+: design mass .*',
    'give south 25', 'Home: move to Ford', 'Home: fight.*', 'Lower: move to Sluice', 'truce south',
  ].join('\n')));

  // What is typed is drawn, and a line that is at fault outlasts pointing.
  await orderText(south).fill('punts: move to far reach\nPunts: dance');
  await button(south, /^Punts 2 ships/).click();
  await press(south, 'Withdraw', 'Stand off');
  assert.equal(await orderText(south).inputValue(), 'Punts: move to Far Reach\nPunts: dance\n');
  await button(south, 'Ruler').click();
  await tapAt(south, { x: 6.9, y: 3.5 });
  await tapAt(south, { x: 6.9, y: 12.5 });
  await south.locator('.chart-note').getByText('9 hexes, 2 weeks').waitFor();
  await button(south, 'Ruler').click();
  await inspect(south, 'campaign-route-desk');
  await orderText(south).fill('Punts: move to Far Reach');
  await Promise.all([
    ready(north),
    ready(south),
    answer(east, '1', 'Van: move to Ford\nRear: move to Sluice\nall: fight; auto'),
  ]);

  // South has no battle, and drafts week 2 while north fights two.
  await south.getByText('A draft for week 2').waitFor();
  await mark(south, 'Punts').and(south.getByLabel('on its way from Fen to Far Reach')).waitFor();
  await press(south, /^Seats/, 'Accept the truce');
  await expectOrders(south, /^truce north\n$/);
  assert.equal(await button(south, 'Ready').count(), 0);
  await inspect(south, 'campaign-draft-desk');

  await reaches(north, 'Week 1, battle turn 1, plot · Your move');
  assert.match(await firstNews(north), /^Week 1, orders and moves/);
  await press(north, 'Carry on');
  await theatre(north, 'Ford has orders').waitFor();
  await inspect(north, 'campaign-battle-phone');
  await theatre(north, 'Star map').click();
  await mark(north, 'Ford').and(north.getByLabel('east: 1 capital')).waitFor();
  await inspect(north, 'campaign-fronts-phone');
  await theatre(north, 'Sluice wants orders').click();
  await press(north, 'Carry on');
  await expectOrders(north, /^Ford\/Oak: hold\nSluice\/Ash: hold\n$/);
  await ready(north);
  for (let status = await east.read(''); status.time !== '2';) {
    const last = status;
    status = await east.waitUntil((now) => now.time === '2'
      || (isAwaited(now, 'north') && now.time + now.window !== last.time + last.window));
    if (status.time === '2') break;
    await reaches(north, `${status.when.slice(1)}, ${status.window} · Your move`);
    await ready(north);
  }

  // Week 2: the draft is waiting, and the battles can be looked at again.
  await reaches(south, 'Week 2, orders · Your move');
  await expectOrders(south, /^truce north\n$/);
  await reaches(north, 'Week 2, orders · Your move');
  assert.doesNotMatch(await firstNews(north), /orders and moves/);
  await theatre(north, 'Ford battle over').click();
  await north.getByText(/Pike \(hull \d+ of 70\)/).waitFor();
  await inspect(north, 'campaign-aftermath-phone');
  await press(north, 'Watch its last turn');
  await north.locator('.caption').getByText(/^Ford, turn 2, /).waitFor();
  await theatre(north, 'Star map').click();
  await button(north, /^Home 1 ship/).click();
  await north.getByText(/^Oak Anvil class/).click();
  await north.getByText(/^Week 1, Ford: 0 kills/).waitFor();
  await inspect(north, 'campaign-ship-phone');
  await mark(north, 'Holt').click();
  await mark(north, 'Lower').click();
  await mark(north, 'Holt').click();
  await mark(north, 'Acorn').click();
  await north.getByText(/^Acorn Skiff class/).click();
  await press(north, 'Scuttle');
  await expectOrders(north, /^Home: move to Holt\nLower: move to Holt\n$/);
  await press(north, 'Yes, scuttle');
  await expectOrders(north, /^Acorn: scuttle\n/);
  await Promise.all([ready(north), ready(south), answer(east, '2')]);

  // Week 3: what north saw at Ford is now old news.
  await reaches(north, 'Week 3, orders · Your move');
  await mark(north, 'Ford').click();
  await panel(north).getByText('Last seen in week 1. No owner.').waitFor();
  await inspect(north, 'campaign-sighting-phone');
  await press(north, 'Close', 'Charts');
  await north.getByRole('img', { name: 'Income: north 100' }).waitFor();
  await press(north, 'Forces', /^Lower 1 ship/);
  await north.getByText('Detach or join').click();
  await press(north, 'Join Home', 'Done', 'Yards', 'Build Anvil', 'Seats', 'Declare war');
  await expectOrders(north, /^Lower: join Home\nHolt: build Anvil as Anvil\nwar south\n$/);
  await showTab(north, 'Records');
  await north.getByText('Scuttled in week 2, at Holt').waitFor();
  await inspect(north, 'campaign-records-phone');
  await showTab(north, 'Game');
  assert.equal(await button(north, /sandbox/).count(), 0);
  await showTab(north, 'Orders');

  const spectator = await open(watch, { phone: true });
  await mark(spectator, 'Ford').and(spectator.getByLabel('Never seen')).waitFor();
  assert.equal(await spectator.locator('.war-map .war-fleet').count(), 0);
  await spectator.getByText('Key to the map').click();
  await spectator.getByText('An old sighting').scrollIntoViewIfNeeded();
  await inspect(spectator, 'campaign-spectator-phone');

  await Promise.all([ready(north), ready(south), answer(east, '3')]);
  await Promise.all([reaches(north, 'Week 4'), reaches(south, 'Week 4')]);
  await press(north, 'Yards', 'Cancel', 'Yes, cancel');
  await expectOrders(north, /^Holt: cancel Anvil\n$/);
  await Promise.all([ready(north), ready(south), answer(east, '4')]);

  await reaches(south, 'Over');
  await press(south, 'Charts');
  await south.getByRole('img', { name: 'Income: south 130, north 100, east 200' }).waitFor();
  await inspect(south, 'campaign-charts-desk');
  await press(spectator, 'Replay with the fog lifted');
  await spectator.getByText('sends Punts toward Far Reach').last().click();
  assert.equal(await spectator.locator('.war-map .war-fleet').count(), 5);
  await inspect(spectator, 'campaign-hindsight-phone');
  assert.deepEqual(await panel(spectator).getByRole('heading').allTextContents(), [
    'Week 1, orders and moves',
    'Ford, turn 1',
    'Ford, turn 2',
    'Sluice, turn 1',
    'Sluice, turn 2',
    'Week 1, the reckoning',
  ]);
  await press(spectator, 'Later');
  await panel(spectator).getByText('east takes Sluice.').waitFor();
});

// Wasp's one volley is all but sure to cost Log a row of its hull, and with it several systems.
const AMBUSH = {
  ...NARROWS,
  title: 'Ambush',
  battle: { range: 6, speed: 0, turns: 1 },
  designs: [
    {
      name: 'Hornet',
      mass: 600,
      hull: 120,
      thrust: 1,
      ftl: true,
      systems: [{ type: 'fire-control' }, { type: 'beam', class: 2, arcs: AHEAD, count: 75 }],
    },
    { name: 'Boom', mass: 600, hull: 220, thrust: 1, systems: [{ type: 'pds', count: 90 }] },
  ],
  seats: [
    { name: 'north', forces: [force('Swarm', 'Ford', 'Hornet', 'Wasp')] },
    { name: 'east', forces: [force('Raft', 'Ford', 'Boom', 'Log')] },
    { name: 'south' },
  ],
};

browserTest('a battle is left to the bot, and a draft misses its week', async (rig) => {
  const { server, open } = rig;
  const host = await open((await sealedJson(['host-link', '--data', server.data])).link);
  await host.getByLabel('scenario file').setInputFiles(newFile(JSON.stringify(AMBUSH)));
  await host.getByLabel('Deadline for each week’s orders').fill('2 days');
  await sayWhetherPlaying(host, 'No, I only host');
  await inspect(host, 'campaign-new-game-desk');
  await button(host, 'Start').click();
  const inviteOf = async (seat) =>
    (await host.locator('.code', { hasText: `/${seat}#` }).innerText())
      .replace('lan.test', '127.0.0.1');
  const north = await new Player(server, await inviteOf('north')).join();
  const [eastLink, southLink] = [await inviteOf('east'), await inviteOf('south')];
  const east = await takeSeat(await open(eastLink, { phone: true, dark: true }));
  await host.goto(onLan(southLink));
  const south = await takeSeat(host);

  await press(east, /^Raft/, 'Leave its battles to the bot');
  await expectOrders(east, /^Raft: auto\n$/);
  await Promise.all([ready(east), ready(south), answer(north, '1', 'Swarm: fight')]);
  await reaches(east, 'Week 1, battle turn 1, plot · Waiting for north');
  await theatre(east, 'Ford left to the bot').waitFor();
  assert.equal(await button(east, 'Ready').count(), 0);
  await inspect(east, 'campaign-delegated-phone');

  await south.getByText('A draft for week 2').waitFor();
  await orderText(south).fill('truce east');
  await showTab(south, 'Game');
  await south.getByText('Play on another device').click();
  await button(south, 'Show my recovery code').click();
  const code = await south.locator('.shareable .code').innerText();
  await south.getByRole('link', { name: 'My games' }).click();
  await south.getByText('As south · Week 1, battle turn 1, plot').waitFor();
  await inspect(south, 'campaign-my-games-desk');

  await answer(north, '1.1');
  await north.waitUntil(({ window }) => window === 'fire');
  await answer(north, '1.1', 'Ford/Wasp: fire all at Log');
  await reaches(east, 'Week 2, orders · Your move');
  await press(east, /^Raft/);
  await mark(east, 'Weir').click();
  await east.getByRole('alert').getByText('Log has no working FTL drive').waitFor();
  await east.getByText(/^Log Boom class/).click();
  const broken = button(east.getByRole('group', { name: 'Repairs to Log' }), /./);
  await broken.nth(1).waitFor();
  const [first, second] = await broken.allTextContents();
  await broken.nth(1).click();
  await broken.nth(0).click();
  await expectOrders(east, new RegExp(`^Log: repair ${second} ${first}\n$`));
  await inspect(east, 'campaign-repairs-phone');

  // South answers week 2 from another device, which knows nothing of the draft.
  const keys = keysFromSeed(decode(code.split('#')[1]));
  const elsewhere = await new Player(server, code, keys).signIn();
  Object.assign(elsewhere, { referee: north.referee, seats: north.seats });
  await answer(north, '2', 'Swarm: move to Holt');
  await Promise.all([ready(east), answer(elsewhere, '2')]);
  await north.waitUntil(({ turn }) => turn === 3);
  await south.getByText('Ambush').click();
  await south.getByText('You drafted these for week 2, which closed before').waitFor();
  assert.equal(await orderText(south).inputValue(), '');
  await press(south, 'Add them to my orders');
  await expectOrders(south, /^truce east$/);

  // A war that the host cuts short is disclosed like any other.
  await rule(server, north.game, { ruling: 'end', reason: 'The club has shut.' });
  await press(south, 'Replay with the fog lifted', 'Later');
  await panel(south).getByText('north brings Swarm to Holt.').waitFor();
  await inspect(south, 'campaign-hindsight-desk');
});
