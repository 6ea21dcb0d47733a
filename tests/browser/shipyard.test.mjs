// Designing ships, their files, and the muster.
import assert from 'node:assert/strict';
import { createGame } from '../system/support/games.mjs';
import { readSource, sealedJson } from '../system/support/program.mjs';
import {
  browserTest, button, downloadFrom, inspect, onLan, orderText, reaches, ready, showTab, takeSeat,
  tapAt,
} from './support/browser.mjs';

const totals = (page) => page.getByRole('status', { name: 'Totals' });
const number = (page, name) => page.getByRole('spinbutton', { name, exact: true });
const tile = (page, name) => page.getByRole('link', { name });
const sees = (scope, text) => scope.getByText(text).first().waitFor();

async function exported(page) {
  const input = await downloadFrom(page, button(page, 'Export'));
  return { file: JSON.parse(input), summary: await sealedJson(['ship', '-'], { input }) };
}

async function importing(page, name, content, news) {
  await page.locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  await sees(page.getByRole('status'), news);
}

async function designByPointing(page) {
  await button(page, 'New design').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Petrel');
  await button(page, 'More Armour').click();
  await button(page, 'Fit transmitter').click();
  await button(page, 'SMITE').click();
  assert.equal(await number(page, 'Class').inputValue(), '36');
  await sees(totals(page), 'MASS 68 of 50');
  await sees(totals(page), '18 too much');
  assert.ok(await button(page, 'Export').isDisabled());
  await inspect(page, 'shipyard-too-heavy');

  await button(page, 'Enhanced').click();
  await number(page, 'Class').fill('2');
  await button(page, 'More Class').click();
  await page.getByRole('checkbox', { name: 'Fore starboard' }).click();
  await button(page, 'Fit short-range magazine').click();
  const { file, summary } = await exported(page);
  assert.deepEqual(file.systems[1],
    { type: 'transmitter', grade: 'enhanced', class: 3, arcs: ['F', 'FS', 'AS'] });
  await sees(totals(page), `MASS ${summary.used} of ${summary.mass}`);
  await sees(totals(page), `${summary.points} points`);
  return summary.points;
}

async function importGoodAndBad(page) {
  const lantern = readSource('examples/lantern.json');
  await importing(page, 'a.json', lantern, 'a.json: added Lantern');
  const fromNotepad = `\ufeff${lantern.replaceAll('\n', '\r\n')}`;
  await importing(page, 'b.json', fromNotepad, 'b.json: you have this already');
  const skiff = {
    name: 'Skiff', mass: 10, points: 1, hull: { points: 3, rows: 4 },
    systems: [{ name: 'drive', thrust: 4 }], weapons: [{ name: 'pds' }],
  };
  const pair = JSON.stringify({ name: 'Pair', ships: [skiff, skiff] });
  await importing(page, 'c.json', pair, 'by the Fleet Books Skiff costs 23');
  await sees(tile(page, 'Pair'), '2 ships: 2 Skiff');
  await importing(page, 'again.json', pair, 'again.json: you have this already');

  const before = await page.locator('.yard-tile').allTextContents();
  const halfGood = [{ ...skiff, name: 'Yawl' }, { ...skiff, weapons: [{ name: 'graser' }] }];
  await importing(page, 'd.json', JSON.stringify(halfGood), '(Skiff).weapons[0] (graser): the');
  await importing(page, 'e.json', '{\n"name": "X"\n"mass": 3}', /not valid JSON.*line 3/);
  await importing(page, 'f.json', Buffer.from(`\ufeff${lantern}`, 'utf16le'), 'not UTF-8');
  assert.deepEqual(await page.locator('.yard-tile').allTextContents(), before);
  await inspect(page, 'shipyard-list');

  await tile(page, 'Pair').click();
  await button(page, 'More Skiff').click();
  await sees(totals(page), '69 points');
  assert.equal((await exported(page)).summary.points, 69);
  await button(page, 'Delete').click();
  await button(page, 'Undo').click();
  await sees(tile(page, 'Pair'), '3 ships');
}

async function muster(page, points) {
  await button(page, 'Add Provost').click();
  await button(page, 'My designs').click();
  await button(page, 'Add Petrel').click();
  await button(page, /^Place them/).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('# Möwe');
  await page.keyboard.press('Enter');
  await sees(page, 'could not be written in an order');
  await page.getByRole('textbox', { name: 'Name' }).fill('Möwe');
  await page.keyboard.press('Enter');
  await button(page, 'Course to starboard').click();
  await button(page, 'More Speed').click();
  await tapAt(page, { x: -26, y: 13 });
  await tapAt(page, { x: -20, y: 0 });
  await sees(page, '-20,0 is outside your zone');
  await sees(page, `${239 + points} of 700 points`);
  await inspect(page, 'muster');
  const text = await orderText(page).inputValue();
  assert.match(text, /^Petrel: design mass 50 .* with transmitter grade enhanced class 3/);
  assert.match(text, /^Möwe: Petrel at -26,-13 course 4 speed 5$/m);

  await orderText(page).fill(`${text}Gnat: Midge at -35,15\nTub: design mass 5 hull 5 thrust 0`);
  await button(page, 'Gnat at -35,15').click();
  await button(page, 'Remove Gnat').click();
  assert.doesNotMatch(await orderText(page).inputValue(), /Gnat/);
  await page.getByText('Standing orders').click();
  await button(page, 'Auto fire').click();
  await button(page, 'Pick ships').click();
  await button(page, 'Add Tub').click();
  await button(page, 'My fleets').click();
  assert.ok(await button(page, 'Add Marsh Patrol').isDisabled());
  await button(page, 'Add Pair').click();
  assert.match(await orderText(page).inputValue(), /^standing fire auto$/m);
  await ready(page);
  await reaches(page, 'Turn 1, plot');
  await showTab(page, 'Records');
  await sees(page, `red · Petrel class · MASS 50 · ${points} points`);
  await page.getByRole('heading', { name: 'Skiff 3' }).waitFor();
}

browserTest('ships are designed, imported and mustered on a phone', async ({ server, open }) => {
  const page = await open(`${server.address}/#/shipyard`, { phone: true });
  const points = await designByPointing(page);
  await page.reload();
  await tile(page, 'All designs').click();
  await sees(tile(page, 'Petrel'), `${points} points`);
  await importGoodAndBad(page);

  const scenario = JSON.parse(readSource('common/scenarios/open-lists.json'));
  const { invites } = await createGame(server, { scenario, bots: ['blue'] });
  await page.goto(onLan(invites.red));
  await muster(await takeSeat(page), points);
});
