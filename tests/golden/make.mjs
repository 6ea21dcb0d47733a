// Usage: node tests/golden/make.mjs FOLDER
// Writes a finished ledger of each ruleset there, and a server and its players stopped in mid-turn.
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { RAID, saltMarch } from '../system/support/campaigns.mjs';
import { PLOT } from '../system/support/custody.mjs';
import { createGame, picket } from '../system/support/games.mjs';
import { newFolder, readSource, ROOT, Run } from '../system/support/program.mjs';
import { Server } from '../system/support/server.mjs';

const PROGRAM = join(ROOT, 'build/sealed');
const [folder] = process.argv.slice(2);

const FINISHED = { 'full-thrust': 'away-party', 'full-thrust-plasma': 'ember',
  'star-fleet': 'hot-iron', 'campaign': 'examples/frontier.json' };

// Each stops with one seat's orders sealed, and the other's awaited.
const RUNNING = {
  'full-thrust': [picket(2), ['red', PLOT], ['blue', ''], ['red', 'T1: attack Brigand']],
  'star-fleet': [{ ...JSON.parse(readSource('examples/duel.json')), turns: 1 },
    ['red', 'Pike: speed 12; arm A'], ['blue', 'Marten: speed 16; arm A B'],
    ['red', 'Pike: fire tube A directly at Marten when range <= 15']],
  'campaign': [saltMarch(2), ['red', RAID], ['blue', 'Bittern: build Skiff as Sprat'],
    ['green', ''], ['red', 'Aurochs: +1']],
};

const run = (words, options) => new Run(PROGRAM, words, options).exits(0);

mkdirSync(join(folder, 'running/server'), { recursive: true });
for (const [name, scenario] of Object.entries(FINISHED)) {
  await run(['demo', scenario, '--export', join(folder, `${name}.jsonl`)]);
}

const server = new Server([], PROGRAM);
await server.during(async () => {
  for (const [rules, [scenario, ...orders]] of Object.entries(RUNNING)) {
    const homes = {};
    for (const [seat, link] of Object.entries((await createGame(server, { scenario })).invites)) {
      await run(['join', link], { home: homes[seat] = newFolder() });
    }
    for (const [seat, input] of orders) await run(['order', '-'], { home: homes[seat], input });
    for (const [seat, home] of Object.entries(homes)) {
      cpSync(home, join(folder, `running/${rules}-${seat}`), { recursive: true });
    }
  }
});
for (const name of ['secret', 'sealed.db']) {
  cpSync(join(server.data, name), join(folder, 'running/server', name));
}
