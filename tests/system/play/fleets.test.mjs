// Bringing a fleet: from ftShipBuilder's files, and to a muster.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHidden } from '../support/canary.mjs';
import { shipIn } from '../support/games.mjs';
import { newFile, newPerson, sealed, sealedJson } from '../support/program.mjs';
import { assertFits, jsonFile } from '../support/schemas.mjs';
import { serverTest } from '../support/server.mjs';

// 40 for MASS, 24 hull, 4 armour, 16 drive, 8 FTL, 4 fire control, 3 PDS and 6 beam.
const PIPIT = {
  name: 'Pipit',
  class: 'Sloop',
  mass: 40,
  points: 105,
  hull: { points: 12, rows: 4, stealth: '0', streamlining: 'none' },
  armour: [[2, 0]],
  systems: [
    { name: 'drive', thrust: 4 },
    { name: 'ftl', advanced: false },
    { name: 'fireControl' },
  ],
  weapons: [{ name: 'pds', id: 'x7' }, { name: 'beam', class: 2, leftArc: 'AP', numArcs: 3 }],
  layout: { blocks: [] },
};

// 150 for MASS, 80 hull, 6 armour, 30 drive, 45 screen, 27 bay, 9 launcher and 18 magazine.
const ROOKERY = {
  name: 'Rookery/B',
  mass: 150,
  points: 365,
  hull: { points: 40 },
  armour: [3],
  systems: [
    { name: 'drive', thrust: 2 },
    { name: 'screen' },
    { name: 'screen' },
    { name: 'hangar', id: 'h' },
    { name: 'magazine', id: 'm', capacity: 3 },
    { name: 'bay', type: 'troop', capacity: 9 },
  ],
  ordnance: [{ name: 'salvoLauncher', leftArc: 'FP', numArcs: 3, magazine: 'm' }],
  fighters: [{ type: 'standard', mods: ['heavy'], hangar: 'h', skill: 'standard' }],
};

const FLEET = { name: 'Hedgerow Squadron', ships: [PIPIT, ROOKERY] };
const FLEETS = [{ name: 'Van', ships: [PIPIT] }, { name: 'Rear', ships: [ROOKERY] }];

const priced = (data) => sealedJson(['ship', jsonFile(data)]);
const costs = (ships) => ships.map(({ name, points }) => [name, points]);
const COSTS = costs(FLEET.ships);

function skirmish(designs, red) {
  const blue = [{ name: 'Mark', design: 'Pipit', at: [0, 90], course: 6 }];
  return {
    rules: 'full-thrust',
    designs,
    seats: [{ name: 'red', ...red }, { name: 'blue', ships: blue }],
  };
}

test('a builder\'s ship, fleet and list of fleets are priced', async () => {
  assert.deepEqual(costs([await priced(PIPIT)]), [COSTS[0]]);
  for (const file of [FLEET, FLEETS]) {
    assertFits('ship', file);
    const fleet = await priced(file);
    assert.deepEqual(costs(fleet.ships), COSTS);
    assert.equal(fleet.points, 470);
  }
});

test('each of them serves as a scenario\'s designs', async () => {
  for (const designs of [PIPIT, [PIPIT], FLEET, FLEETS]) {
    const scenario
      = skirmish(designs, { ships: [{ name: 'Lark', design: 'Pipit', at: [0, 0], course: 12 }] });
    assertFits('scenario', scenario);
    const lark = shipIn(await sealedJson(['referee', jsonFile(scenario), newFile('')]), 'Lark');
    assert.deepEqual(lark.design, { name: 'Pipit', mass: 40, hull: 12, armour: 2, points: 105 });
    assert.deepEqual(lark.systems.find(({ id }) => id === 'B1').arcs, ['AP', 'FP', 'F']);
  }
});

test('two screen entries are one level-2 screen, rounded once', async () => {
  const { systems, fighter_points: fighters } = await priced(ROOKERY);
  assert.deepEqual(systems.filter(({ type }) => type === 'screen'),
    [{ id: 'SC1', type: 'screen', mass: 15, points: 45 }]);
  assert.equal(fighters, 30);
});

test('whatever is not refereed is refused by name', async () => {
  const hull = (fields) => ({ hull: { points: 40, ...fields } });
  const system = (entry) => ({ systems: [...ROOKERY.systems, entry] });
  for (const [changes, name] of [
    [system({ name: 'holofield' }), 'the system "holofield"'],
    [system({ name: 'fireControl', advanced: true }), 'an advanced fireControl'],
    [system({ name: 'screen', area: true }), 'an area screen'],
    [system({ name: 'hangar', isRack: true }), 'a fighter rack'],
    [system({ name: 'hangar', critRules: true }), 'a hangar with critRules'],
    [system({ name: 'magazine', modifier: 'twostage' }), 'the missile modifier twostage'],
    [system({ name: 'bay', type: 'boat', capacity: 4 }), 'a "boat" bay'],
    [{ weapons: [{ name: 'transporter', class: 1 }] }, 'the weapon "transporter"'],
    [{ weapons: [{ name: 'needle', class: 2 }] }, 'a class-2 needle'],
    [{ weapons: [{ name: 'torpedoPulse', modifier: 'long' }] }, 'with the modifier long'],
    [{ ordnance: [{ name: 'rocketPod' }] }, 'the weapon "rocketPod"'],
    [{ fighters: [{ type: 'multiRole' }] }, 'the fighter type "multiRole"'],
    [{ fighters: [{ type: 'standard', mods: ['robot'] }] }, 'the mod "robot"'],
    [{ fighters: [{ type: 'standard', skill: 'ace' }] }, 'the fighter skill "ace"'],
    [{ gunboatSquadrons: [{}] }, 'a gunboat squadron'],
    [hull({ rows: 3 }), 'other than four rows'],
    [hull({ stealth: '1' }), 'hull stealth 1'],
    [{ armour: [[2, 0], [1, 0]] }, 'layered armour'],
    [{ armour: [[2, 1]] }, 'regenerative armour'],
    [{ orientation: 'beta' }, 'the beta orientation'],
    [{ flawed: true }, 'a flawed design'],
  ]) {
    const { stderr } = await sealed(['ship', jsonFile({ ...ROOKERY, ...changes })], { status: 1 });
    assert.ok(stderr.includes(name), `no ${name} in: ${stderr}`);
  }
});

test('a stated cost that differs is only a warning', async () => {
  const stating = (points) => sealed(['ship', jsonFile({ ...ROOKERY, points }), '--json']);
  const { stdout, stderr } = await stating(370);
  assert.match(stderr, /says 370.* costs 365/);
  assert.equal(JSON.parse(stdout).points, 365);
  for (const withOrWithoutFighters of [395, 365]) {
    assert.equal((await stating(withOrWithoutFighters)).stderr, '');
  }
});

const ODDMENTS = {
  name: 'Oddments',
  mass: 400,
  hull: 40,
  thrust: 1,
  ftl: true,
  tows: 30,
  merchant: true,
  advanced_drive: true,
  streamlining: 'partial',
  systems: [
    { type: 'adfc' },
    { type: 'minesweeper' },
    { type: 'pds', arcs: ['A'] },
    { type: 'beam', class: 3, arcs: ['AS', 'A', 'AP'], count: 2 },
    { type: 'plasma-launcher', class: 2, arcs: ['F'] },
    { type: 'pulse-torpedo', arcs: ['F', 'FS'] },
    { type: 'needle', arcs: ['F'] },
    { type: 'submunition', arcs: ['AP'] },
    { type: 'salvo-rack', arcs: ['F'], extended: true },
    { type: 'salvo-magazine', extended: 2 },
    { type: 'fighter-bay' },
    { type: 'fighter-bay', fighters: 'long-range' },
    { type: 'hold', mass: 7, kind: 'passenger' },
    { type: 'minelayer', mines: 3 },
    { type: 'transmitter', grade: 'superior', class: 2, arcs: ['FP', 'F', 'FS'] },
    { type: 'plasma-generator', class: 2 },
    { type: 'short-range-magazine', salvos: 2 },
  ],
};

test('a design printed as an order is mustered at the same cost', async () => {
  for (const design of [ROOKERY, ODDMENTS]) {
    const { points, fighter_points: fighters, systems } = await priced(design);
    const { stdout: line } = await sealed(['ship', jsonFile(design), '--order']);
    const script = newFile(`[0 muster red]\n${line}Lark: ${design.name} at 1,1`);
    const muster = (budget) =>
      ['referee', jsonFile(skirmish(PIPIT, { budget, zone: [[0, 0], [9, 9]] })), script];

    const lark = shipIn(await sealedJson(muster(points + fighters)), 'Lark');
    assert.equal(lark.design.points, points);
    assert.deepEqual(lark.systems.map(({ id }) => id), systems.map(({ id }) => id));
    assert.match((await sealed(muster(points + fighters - 1), { status: 1 })).stderr,
      new RegExp(`costs ${points + fighters} points`));
  }
});

async function joinAs(link) {
  const person = newPerson();
  await person.run(['join', link]);
  return person;
}

async function allSeenBy(person) {
  let seen = '';
  for (const words of [['report'], ['report', '--json'], ['status', '--json'], ['export']]) {
    seen += (await person.run(words)).stdout;
  }
  return seen;
}

serverTest('two people muster in secret', async (server) => {
  const links = await sealedJson(['new', 'open-lists', '--data', server.data]);
  const [red, blue, spectator]
    = await Promise.all([links.invites.red, links.invites.blue, links.watch].map(joinAs));
  const order = (person, input, status) => person.run(['order', '-'], { input, status });

  const { stdout: template } = await blue.run(['orders', '--template']);
  assert.match(template, /\[0 muster blue\]/);
  assert.match((await order(red, 'A: Skep at -30,0\nB: Skep at -30,5\nC: Skep at -30,9', 1)).stderr,
    /line 3: .* points, past your budget of 700/);
  assert.match((await order(red, 'One: Skep at 30,0', 1)).stderr, /outside your zone/);

  const bunting = jsonFile({ ...PIPIT, name: 'Bunting' });
  const { stdout: design } = await sealed(['ship', bunting, '--order']);
  await order(red,
    `${design}Nightjar: Bunting at -30,4 course 3 speed 6\nWhimbrel: Skep at -30,-4`);
  const secrets = ['Bunting', 'Nightjar', 'Whimbrel'].flatMap((name) => [name, name.toLowerCase()]);
  assert.match((await red.run(['orders'])).stdout, /Nightjar/);
  for (const person of [blue, spectator]) assertHidden(secrets, await allSeenBy(person));
  for (const file of readdirSync(server.data, { withFileTypes: true })) {
    if (file.isFile()) assertHidden(secrets, readFileSync(join(server.data, file.name)));
  }
  assertHidden(secrets, server.log);

  await order(blue, template);
  const view = await spectator.json(['report']);
  assert.deepEqual([view.turn, view.window], [1, 'plot']);
  assert.deepEqual(view.ships.filter(({ seat }) => seat === 'red').map(({ name }) => name),
    ['Nightjar', 'Whimbrel']);
  const { x, y, course, speed, design: { points } } = shipIn(view, 'Nightjar');
  assert.deepEqual([x, y, course, speed, points], [-30, 4, 3, 6, 105]);
  assert.ok(view.ships.some(({ seat }) => seat === 'blue'));
});

for (const scenario of ['open-lists', 'dry-land', 'far-perch']) {
  test(`a demo of ${scenario} passes its audit`, async () => {
    const audit = await sealedJson(['demo', scenario]);
    assert.equal(audit.complete, true);
    assert.ok(audit.dice > 0);
  });
}
