// The schemas in schema/ say what the program accepts and gives.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { picket, playOn, shipIn, startGame } from '../support/games.mjs';
import { newFile, readSource, ROOT, sealed, sealedJson } from '../support/program.mjs';
import { assertFits, fits, jsonFile, SCENARIO_SCHEMA, SHIP_SCHEMA } from '../support/schemas.mjs';
import { serverTest } from '../support/server.mjs';

const NO_ORDERS = newFile('');
const FORWARD = ['FP', 'F', 'FS'];
const COMMANDS = {
  ship: (file) => ['ship', file],
  scenario: (file) => ['referee', file, NO_ORDERS],
};
COMMANDS.starFleetShip = COMMANDS.ship;
COMMANDS.starFleetScenario = COMMANDS.scenario;
COMMANDS.campaign = COMMANDS.scenario;

function kindOf({ rules, bpv }) {
  if (rules === 'campaign') return rules;
  if (rules) return rules === 'star-fleet' ? 'starFleetScenario' : 'scenario';
  return bpv ? 'starFleetShip' : 'ship';
}

const hulk = (fields) => ({ name: 'Hulk', mass: 300, hull: 30, thrust: 1, ...fields });
const fitted = (system) => hulk({ systems: [system] });
const table = (fields) => ({ ...picket(), ...fields });
const withSeat = (seat) => table({ seats: [{ ...picket().seats[0], ...seat }, picket().seats[1]] });
const withShip = (ship) => withSeat({ ships: [{ ...picket().seats[0].ships[0], ...ship }] });
const withSite = (site) =>
  table({ planets: [{ name: 'Marl', at: [40, 0], radius: 3, sites: [site] }] });

const nightjar = (fields) => ({ ...JSON.parse(readSource('examples/nightjar.json')), ...fields });
const armedWith = (weapon) => nightjar({ weapons: [weapon] });
const duel = (fields) => ({ ...JSON.parse(readSource('examples/duel.json')), ...fields });

function withPike(fields) {
  const [red, blue] = duel().seats;
  return duel({ seats: [{ ...red, ships: [{ ...red.ships[0], ...fields }] }, blue] });
}

const campaign = (fields) =>
  ({ ...JSON.parse(readSource('common/scenarios/two-fords.json')), ...fields });
const withStar = (fields) => campaign({
  systems: [...campaign().systems, { name: 'Kiln', at: '3030', income: 0, ...fields }],
});
const withPower = (fields) =>
  campaign({ seats: [{ ...campaign().seats[0], ...fields }, campaign().seats[1]] });

const BAD = {
  campaign: [
    [campaign({ systems: [] }), /systems: has 0 items/],
    [campaign({ table: [72, 48] }), /no field "table"/],
    [campaign({ economy: { pursuit: 7 } }), /pursuit: is 7/],
    [campaign({ battle: { turns: 101 } }), /turns: is 101/],
    [campaign({ victory: { income: 0 } }), /income: is 0/],
    [withStar({ at: '0300' }), /"0300" is not a hex/],
    [withStar({ name: 'Kiln/North' }), /has a slash/],
    [withStar({ income: undefined }), /income: is missing/],
    [withPower({ treasury: -1 }), /treasury: is -1/],
    [withPower({ forces: [{ name: 'Van', at: 'Lumb', ships: [] }] }), /ships: has 0 items/],
  ],
  starFleetShip: [
    [armedWith({ type: 'hellbore', arcs: ['FA'] }), /weapons\[0\].type: "hellbore" is not known/],
    [armedWith({ type: 'drone', rack: 'A' }), /"drone" is not known/],
    [armedWith({ type: 'ph-1' }), /arcs: is missing/],
    [armedWith({ type: 'ph-1', arcs: ['FWD'] }), /"FWD" is not known/],
    [nightjar({ bpv: undefined }), /bpv: is missing/],
    [nightjar({ size: 5 }), /size: is 5/],
    [nightjar({ turn: 'G' }), /turn: "G" is not known/],
    [nightjar({ move_cost: 0 }), /move_cost: expected halves, thirds or quarters/],
    [nightjar({ shields: [30, 24] }), /shields: has 2 items; expected 6/],
    [nightjar({ boxes: { warp: 30 } }), /no field "warp"/],
    [nightjar({ sensor: [7] }), /sensor\[0\]: is 7/],
  ],
  starFleetScenario: [
    [duel({ map: 'round' }), /map: "round" is not known/],
    [duel({ turns: 0 }), /turns: is 0/],
    [duel({ asteroids: ['22'] }), /"22" is not a hex/],
    [duel({ options: { 'plasma-direct': 'on' } }), /"on" is not known/],
    [duel({ options: { period: 12 } }), /"12" is not known/],
    [duel({ table: [72, 48] }), /no field "table"/],
    [withPike({ at: '2203' }), /a hex and a facing/],
    [withPike({ at: '4303/A' }), /off the map/],
    [withPike({ speed: 32 }), /speed: is 32/],
    [withPike({ armed: 4 }), /armed: is 4/],
  ],
  ship: [
    [hulk({ thrust: undefined }), /thrust: is missing/],
    [hulk({ name: '' }), /name: is empty/],
    [hulk({ name: 'Two\nLines' }), /name: holds a line break/],
    [hulk({ armor: 2 }), /no field "armor"/],
    [hulk({ mass: 2001 }), /mass: is 2001/],
    [hulk({ hull: 30.5 }), /hull: .* whole number/],
    [hulk({ ftl: 'yes' }), /ftl: expected true or false/],
    [hulk({ tows: 20 }), /tows: only a ship with "ftl"/],
    [hulk({ hull: { points: 30, rows: 5 } }), /four rows/],
    [[], /0 items/],
    [fitted({ type: 'drive' }), /"drive" is not known/],
    [fitted({ type: 'adfc', arcs: ['F'] }), /no field "arcs"/],
    [fitted({ type: 'pds', id: '1st' }), /an id is a letter/],
    [fitted({ type: 'pds', id: 'P', count: 2 }), /cannot share one id/],
    [fitted({ type: 'beam', class: 2 }), /arcs: is missing/],
    [fitted({ type: 'beam', class: 11, arcs: ['F'] }), /class: is 11/],
    [fitted({ type: 'beam', class: 3, arcs: ['F', 'F'] }), /listed twice/],
    [fitted({ type: 'needle', arcs: ['F', 'FS'] }), /one arc/],
    [fitted({ type: 'pulse-torpedo', arcs: [...FORWARD, 'AS'] }), /at most three/],
    [fitted({ type: 'screen', level: 3 }), /level: is 3/],
    [fitted({ type: 'salvo-magazine', salvos: 0 }), /salvos: is 0/],
    [fitted({ type: 'fighter-bay', fighters: 'bomber' }), /"bomber" is not known/],
    [fitted({ type: 'hangar', craft: [] }), /craft: has 0 items/],
    [fitted({ type: 'transmitter', grade: 'basic', class: 1, arcs: ['F'] }), /three adjacent/],
    [fitted({ type: 'transmitter', grade: 'smite', class: 35, arcs: FORWARD }), /class: is 35/],
  ],
  scenario: [
    [table({ rules: 'chess' }), /"chess" is not known/],
    [table({ designs: undefined }), /designs: is missing/],
    [table({ designs: [hulk({ mass: 0 })] }), /mass: is 0/],
    [table({ terrain: [] }), /no field "terrain"/],
    [table({ options: { decoys: 'maybe' } }), /"maybe" is not known/],
    [table({ options: { movement: true } }), /movement: expected text/],
    [table({ table: [72] }), /table: has 1 item/],
    [table({ victory: { turns: 0 } }), /turns: is 0/],
    [table({ victory: { score: ['glory'] } }), /"glory" is not known/],
    [table({ mines: [{ at: [0, 0] }] }), /seat: is missing/],
    [table({ seats: [picket().seats[0]] }), /seats: has 1 item/],
    [withSite({ name: 'Kiln', garrison: -1 }), /garrison: is -1/],
    [withSeat({ budget: 500 }), /zone: expected two opposite corners/],
    [withSeat({ zone: [[0, 0], [9, 9]] }), /budget: is missing/],
    [withShip({ name: 'A: B' }), /could not be written in an order/],
    [withShip({ course: 0 }), /course: is 0/],
    [withShip({ at: [0, 10001] }), /is 10001/],
    [withShip({ damage: { crew: 1 } }), /no field "crew"/],
  ],
};

async function assertAccepted(kind, data, label) {
  assertFits(kind, data, label);
  return sealedJson(COMMANDS[kind](jsonFile(data)));
}

test('every shipped file passes its schema and the program', async () => {
  for (const folder of ['common/scenarios', 'examples']) {
    const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith('.json'));
    assert.ok(names.length > 0, folder);
    for (const name of names) {
      const data = JSON.parse(readSource(join(folder, name)));
      const printed = await assertAccepted(kindOf(data), data, name);
      if (data.rules) assertFits('view', printed, name);
    }
  }
});

test('the schemas and the program take the fields that no shipped file uses', async () => {
  await assertAccepted('ship', hulk({
    $schema: 'ship.schema.json',
    description: 'A tug.',
    ftl: true,
    tows: 50,
    advanced_drive: true,
    streamlining: 'partial',
    systems: [
      { type: 'pds', id: 'Aft-1', arcs: ['A'] },
      { type: 'salvo-magazine', extended: 1 },
      { type: 'salvo-rack', arcs: ['F'], extended: true },
      { type: 'hangar', craft: [{ name: 'Gig', design: hulk({ mass: 4, hull: 1 }) }] },
    ],
  }));
  await assertAccepted('scenario', {
    ...withSeat({ team: 1, budget: 400, zone: [[0, 0], [9, 9]] }),
    designs: { name: 'A fleet', ships: picket().designs },
    options: { 'decoys': true, 'half-blast': 'no' },
    victory: { score: 'sites' },
  });
  await assertAccepted('scenario', withSite({ name: 'Kiln' }));
  await assertAccepted('campaign', withStar({ at: 909, owner: 'blue' }));
  await assertAccepted('campaign', {
    ...withPower({ team: 1, builds: ['Adze'], forces: undefined }),
    economy: { speed: 4, blockade: 'armed' },
    battle: { range: 20.5, speed: 0, table: 60, options: { movement: 'vector' } },
  });
});

for (const [kind, cases] of Object.entries(BAD)) {
  test(`a bad ${kind} is refused by its schema and by the program`, async () => {
    for (const [data, reason] of cases) {
      const file = jsonFile(data);
      assert.match((await sealed(COMMANDS[kind](file), { status: 1 })).stderr, reason);
      assert.ok(!fits(kind, JSON.parse(JSON.stringify(data))), `the schema misses ${reason}`);
    }
  });
}

test('the usual slips in JSON written by hand are named', async () => {
  for (const [text, reason] of [
    ['{"name": "X",\r\n}', /line 2, column 1: .*take out the comma/],
    ['{"systems": [1, ]}', /take out the comma/],
    ['{\n  // Ours\n}', /line 2, .*cannot hold comments/],
    ['\n', /it is empty/],
    ['{"name": "\\u0000"}', /a text holds \\u0000/],
    ['{"name": }', /near '}'/],
  ]) assert.match((await sealed(['ship', newFile(text)], { status: 1 })).stderr, reason);
});

test('an empty title is as good as none', async () => {
  const view = await sealedJson(['referee', jsonFile({ ...picket(), title: '' }), newFile('')]);
  assert.equal(view.title, 'Untitled');
});

/** The words that the program says it expected, when it refuses an unknown one. */
async function expectedBy(words) {
  const { stderr } = await sealed(words, { status: 1 });
  return stderr.match(/; expected (.+)/)[1].split(/, | or /);
}

const UNKNOWN = 'zzzzzzzz';
const without = (list, unwanted) => list.filter((word) => !unwanted.includes(word));
const definition = (node) => node.$ref ? SHIP_SCHEMA.$defs[node.$ref.split('/').at(-1)] : node;
const conditions = (node) =>
  definition(node).allOf.flatMap((each) => each.if ? [each] : conditions(each));

test('the schema has the program\'s system types, each with its fields', async () => {
  const expectedFor = (system) => expectedBy(['ship', jsonFile(fitted(system))]);
  const known = [];
  for (const type of await expectedFor({ type: UNKNOWN })) {
    const fields = await expectedFor({ type, [UNKNOWN]: 1 });
    known.push([type, without(fields, ['type', 'id', 'count']).sort()]);
  }
  const { system } = SHIP_SCHEMA.$defs;
  const described = definition(system.properties.type).enum.map((type) => {
    const rule = conditions(system)
      .find((each) => Object.values(each.if.properties.type).flat().includes(type));
    return [type, Object.keys(rule?.then.properties ?? {}).sort()];
  });
  assert.deepEqual(described, known);
});

test('the schema has the program\'s options, each with its choices and default', async () => {
  const expectedFor = (name) =>
    expectedBy(['referee', 'examples/picket.json', NO_ORDERS, '--option', `${name}=${UNKNOWN}`]);
  const source = readSource('common/rules/full_thrust/state/read_scenario.c');
  const { properties } = SCENARIO_SCHEMA.properties.options;
  assert.deepEqual(Object.keys(properties).sort(), (await expectedFor(UNKNOWN)).sort());
  for (const [name, option] of Object.entries(properties)) {
    if (option.type === 'string') continue;
    const choices = without(await expectedFor(name), ['false', 'true', 'no', 'yes']);
    assert.deepEqual([...option.enum ?? ['off', 'on']].sort(), [...choices].sort(), name);
    // A refusal lists the default first, except that it always puts "off" before "on".
    const usual = option.enum ? choices[0] : source.match(`"${name}", CHOICES."(on|off)"`)[1];
    assert.equal(option.default, usual, name);
  }
});

const viewAfter = (scenario, script, flags = []) =>
  sealedJson(['referee', scenario, newFile(script), '--dice', '1', ...flags]);

test('each list in a view is as the API describes it', async () => {
  const boarding = picket(5);
  boarding.mines = [{ seat: 'red', at: [-50, 0] }];
  boarding.designs[0].systems[4] = { type: 'fighter-bay', fighters: 'fast' };
  boarding.designs[0].mass = 100;
  const plot = `[1 plot red]
    Valiant: transmit MT1 boarders 2 to 0,10; launch BAY1
    [1 plot blue]
    Brigand: launch SML1 to 0,6`;
  const views = [
    await viewAfter('open-lists', ''),
    await viewAfter('dry-land', ''),
    await viewAfter(jsonFile(boarding), plot, ['--seat', 'red']),
    await viewAfter(jsonFile(boarding), `${plot}\n[1 fire red]`),
  ];
  for (const view of views) assertFits('view', view);
  for (const list of ['counters', 'markers', 'groups', 'mines', 'planets', 'sites', 'adrift',
    'designs']) {
    const view = views.find((each) => each[list].length > 0);
    assert.ok(view, `no view has ${list}`);
    assert.ok(!fits('view', { ...view, [list]: [{}] }), list);
  }
});

test('a course in vector movement may have a fraction', async () => {
  const view = await viewAfter('examples/picket.json', '[1 plot red]\nValiant: TP3, MD3',
    ['--option', 'movement=vector']);
  assertFits('view', view);
  assert.ok(!Number.isInteger(shipIn(view, 'Valiant').course));
});

serverTest('a server\'s views of a muster and of a landing are as described', async (server) => {
  const { red } = await startGame(server, { scenario: 'open-lists' });
  const muster = await red.read('/view');
  assertFits('view', muster);
  assert.deepEqual([muster.turn, muster.window, muster.seats[0].budget], [0, 'muster', 700]);

  const landing = await startGame(server, { scenario: 'dry-land', bots: ['blue'] });
  await playOn(landing, ({ turn }) => turn > 2);
  const view = await landing.spectator.read('/view');
  assertFits('view', view);
  assert.equal(view.sites.length, 3);
});
