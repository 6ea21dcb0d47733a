// Usage: node tests/golden/make-custodians.mjs PROGRAM FOLDER
// Writes a server, two players and a keyholder there, stopped in mid-turn. Red holds its own keys,
// and the friend holds blue's.
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PLOT } from '../system/support/custody.mjs';
import { picket } from '../system/support/games.mjs';
import { newFile, newFolder, Run } from '../system/support/program.mjs';
import { Server } from '../system/support/server.mjs';

const [program, folder] = process.argv.slice(2);
const homes = { red: newFolder(), blue: newFolder(), friend: newFolder() };

async function run(name, words, input) {
  const { stdout } = await new Run(program, [...words, '--json'], { home: homes[name], input })
    .exits(0);
  return stdout && JSON.parse(stdout);
}

const server = new Server([], program);
await server.during(async () => {
  const scenario = newFile(JSON.stringify(picket(2)));
  const { invites } = await run('host', ['new', scenario, '--data', server.data]);
  const { key } = await run('friend', ['keyholder', 'add', invites.blue.split('#')[0]]);
  await run('red', ['join', invites.red, '--custody', 'self']);
  await run('blue', ['join', invites.blue, '--custody', key]);
  await run('friend', ['keyholder', '--once']);
  await run('blue', ['order', '-'], '');
  await run('red', ['order', '-'], PLOT);
  await run('friend', ['keyholder', '--once']);
  await run('red', ['order', '-'], 'T1: attack Brigand');
  await run('friend', ['keyholder', '--once']);
});
mkdirSync(join(folder, 'server'), { recursive: true });
for (const name of ['secret', 'sealed.db']) {
  cpSync(join(server.data, name), join(folder, 'server', name));
}
for (const [name, home] of Object.entries(homes)) {
  cpSync(home, join(folder, name), { recursive: true });
}
