// `sealed referee --html` and `--picture`: a report as it looks in a mail, with no server.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newFolder, sealed } from '../support/program.mjs';

const example = (name) =>
  ['referee', `examples/${name}.json`, `examples/${name}.orders`, '--seat', 'red'];

for (const name of ['picket', 'duel']) {
  test(`the page of ${name} holds the same picture as the file, and fetches nothing`, async () => {
    const path = join(newFolder(), 'map.png');
    const text = (await sealed([...example(name), '--picture', path])).stdout;
    assert.equal(text, (await sealed(example(name))).stdout);
    const picture = readFileSync(path);
    assert.equal(picture.toString('latin1', 1, 4), 'PNG');

    const page = (await sealed([...example(name), '--html'])).stdout;
    assert.ok(page.includes(`src="data:image/png;base64,${picture.toString('base64')}"`));
    assert.match(page, /<pre [^>]*>\[\d \w+ red\]\n/);
    assert.doesNotMatch(page, /<script|<style|<blockquote|https?:/);
  });
}

test('a muster has a page, but no map to draw', async () => {
  const words = ['referee', 'open-lists', '-'];
  assert.doesNotMatch((await sealed([...words, '--html'])).stdout, /<img/);
  const path = join(newFolder(), 'map.png');
  const { stderr } = await sealed([...words, '--picture', path], { status: 1 });
  assert.match(stderr, /nothing is on the map/);
  assert.ok(!existsSync(path));
});

test('a page cannot be JSON too', () =>
  sealed([...example('picket'), '--html', '--json'], { status: 2 }));
