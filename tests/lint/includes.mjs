// Checks that C includes point one way, as docs/architecture.md says. Run by `make lint`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

// Within each of these folders, a file may include its own layer and those before it. A layer is a
// subfolder, or a file's name without its ending.
const LAYERS = {
  'common': 'base rules scenarios seal',
  'common/seal': 'basics ledger custody audit',
  'common/rules/full_thrust':
    'design state play weapons orders turn odds report bot advice campaign_api full_thrust',
  'common/rules/star_fleet':
    'design weapons state play orders turn odds report bot advice star_fleet',
  'common/rules/campaign': 'state play orders turn report bot advice generator campaign',
  'server': 'platform store report notices referee mail http client cli',
};

const RULESETS = ['full_thrust', 'star_fleet', 'campaign'];

function sourcesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesUnder(path) : /\.[ch]$/.test(path) ? [path] : [];
  });
}

const layerOf = (path, folder) =>
  path.startsWith(`${folder}/`) && path.slice(folder.length + 1).split(/[/.]/)[0];

const rulesetOf = (path) => RULESETS.find((name) => name === layerOf(path, 'common/rules'));

/** True for a ruleset's own small header, which declares its table and includes none of it. */
const isFrontHeader = (path) => path.endsWith(`/${rulesetOf(path)}/${rulesetOf(path)}.h`);

function fault(file, header) {
  if (file.startsWith('common/') && header.startsWith('server/')) return 'common/ must stay pure';
  if (rulesetOf(header) && rulesetOf(header) !== rulesetOf(file)) {
    const isAllowed = rulesetOf(file) === 'campaign'
      ? header.endsWith('/full_thrust/campaign_api.h')
      : file === 'common/rules/rulesets.c';
    return isAllowed ? null : 'a ruleset is reached only through its Ruleset table';
  }
  if (isFrontHeader(header)) return null;
  for (const [folder, order] of Object.entries(LAYERS)) {
    const [from, to] = [file, header].map((path) => layerOf(path, folder));
    if (!from || !to) continue;
    const layers = order.split(' ');
    const unknown = [from, to].find((layer) => !layers.includes(layer));
    if (unknown) return `add ${unknown} to the layers of ${folder} in tests/lint/includes.mjs`;
    if (layers.indexOf(to) > layers.indexOf(from)) return `${to} comes after ${from}`;
  }
  return null;
}

for (const file of ['common', 'server'].flatMap(sourcesUnder)) {
  for (const [, name] of readFileSync(file, 'utf8').matchAll(/^#include "(.+)"/gm)) {
    const header = [`common/${name}`, `server/${name}`].find(existsSync);
    const why = header && fault(file, header);
    if (!why) continue;
    console.error(`${file} may not include ${name}: ${why}`);
    process.exitCode = 1;
  }
}
