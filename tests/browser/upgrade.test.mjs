// A browser that last played under release 1.0 finds its key and its draft, and finishes its game.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readEntries, splitLines } from '../system/stranger/ledger.mjs';
import { ROOT } from '../system/support/program.mjs';
import {
  browserTest, button, inspect, onLan, orderText, reaches, ready, showTab, verifyExport,
} from './support/browser.mjs';

const RUNNING = join(ROOT, 'tests/golden/running');
const DRAFT = 'Brigand: defend T1 with PDS1 # written before the upgrade';

/** A golden player's key, ledger and receipts, in the shapes that release 1.0's page stored. */
function storedByRelease1(seat, draft) {
  const home = join(RUNNING, `full-thrust-${seat}`);
  const [folder] = readdirSync(join(home, 'games'));
  const read = (name) => readFileSync(join(home, 'games', folder, name), 'utf8');
  const seed = readFileSync(join(home, 'seed'), 'utf8').trim();
  const { game, custody } = JSON.parse(read('seat.json'));
  const lines = splitLines(read('ledger.jsonl'));
  const receipts = splitLines(read('receipts.jsonl')).map((line) => JSON.parse(line));
  return {
    database: {
      seed,
      memberships: [{ game, seat, seed, custody, title: 'Picket' }],
      [`papers/${game}`]: { lines, abandoned: [], receipts, sealed: [], released: [] },
    },
    texts: draft ? { [`orders/${game}/${seat}`]: draft } : {},
  };
}

/** Blue's unsent defence, for the window that red's ledger ends in. */
function bluesDraft() {
  const { database } = storedByRelease1('red');
  const { lines } = database[`papers/${database.memberships[0].game}`];
  const entries = readEntries(`${lines.join('\n')}\n`);
  const last = (type) => entries.findLast((entry) => entry.type === type);
  return {
    opened: last('opened').hash,
    epoch: 0,
    step: last('resolved').step,
    moment: 'Turn 1, defend',
    text: DRAFT,
    sent: '',
    revision: 0,
    isReady: false,
    tab: '0.5',
  };
}

// Runs in the browser.
function store({ database, texts }) {
  for (const [key, value] of Object.entries(texts)) {
    localStorage.setItem(key, JSON.stringify(value));
  }
  return new Promise((resolve) => {
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    opening.onsuccess = () => {
      const writing = opening.result.transaction('keyval', 'readwrite');
      for (const [key, value] of Object.entries(database)) {
        writing.objectStore('keyval').put(value, key);
      }
      writing.oncomplete = () => resolve();
    };
  });
}

browserTest('a game of format 1 finishes, and its rematch has the default', async (rig) => {
  const { server, open } = rig;
  await server.meanwhile(() => {
    rmSync(server.data, { recursive: true });
    cpSync(join(RUNNING, 'server'), server.data, { recursive: true });
  });
  const wake = async (seat, draft) => {
    const page = await open(`${server.address}/healthz`, { phone: true });
    await page.evaluate(store, storedByRelease1(seat, draft));
    await page.goto(onLan(server.address));
    await page.getByText('Picket').click();
    return page;
  };
  const [red, blue] = [await wake('red'), await wake('blue', bluesDraft())];
  await reaches(blue, 'defend · Your move');
  assert.equal(await orderText(blue).inputValue(), DRAFT);
  await ready(blue);
  await reaches(blue, 'Turn 1, fire');

  await showTab(blue, 'Game');
  await blue.getByText('has not said whether they play').waitFor();
  await blue.getByText('Who holds my keys').click();
  await blue.getByText('but the host could').waitFor();
  assert.equal(await button(blue, 'The players').count(), 0);
  await inspect(blue, 'custody-format-1');
  await showTab(blue, 'Orders');

  for (const page of [red, blue]) {
    await reaches(page, 'Turn 1, fire · Your move');
    await orderText(page).fill('standing all auto');
    await ready(page);
  }
  for (const page of [red, blue]) {
    await reaches(page, 'Turn 2, plot · Your move');
    await orderText(page).fill('standing all auto');
    await ready(page);
  }
  await red.getByText('Every die and result matches the signed record.').waitFor();
  await inspect(red, 'audit-format-1');
  const audit = await verifyExport(red);
  assert.deepEqual([audit.complete, audit.custody], [true, { red: 'referee', blue: 'referee' }]);

  await button(blue, 'Rematch').click();
  await reaches(blue, 'Turn 1, plot · Your move');
  await showTab(blue, 'Game');
  await blue.getByText('Who holds my keys').click();
  await blue.getByRole('button', { name: 'The players', pressed: true }).waitFor();
});
