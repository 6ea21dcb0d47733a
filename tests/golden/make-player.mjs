// Usage: node tests/golden/make-player.mjs PROGRAM FOLDER
// Writes there a server, and the folder of a player who has two seats and holds a friend's keys.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder, Run } from '../system/support/program.mjs';
import { Server } from '../system/support/server.mjs';
import { farPicket, QUIET } from '../system/support/table.mjs';

const [program, folder] = process.argv.slice(2);
const [ann, ben, friend] = [newFolder(), newFolder(), newFolder()];

async function run(home, words, input) {
  const { stdout } = await new Run(program, [...words, '--json'], { home, input }).exits(0);
  return JSON.parse(stdout);
}

const server = new Server([], program);
const games = {};
await server.during(async () => {
  for (const custody of ['keyholder', 'referee', 'self']) {
    const { game, invites } = await run(ann, ['new', '-', '--data', server.data],
      JSON.stringify(farPicket(2)));
    const isFriends = custody === 'keyholder';
    const red = isFriends ? friend : ann;
    const choice = isFriends
      ? (await run(ann, ['keyholder', 'add', invites.red.split('#')[0]])).key
      : custody;
    await run(red, ['join', invites.red, '--custody', choice]);
    await run(ben, ['join', invites.blue]);
    await new Run(program, ['keyholder', '--once'], { home: ann }).exits(0);
    await run(red, ['order', '-'], `Valiant: +2\n${QUIET}`);
    games[custody] = { game, link: invites.red, code: (await run(red, ['recovery'])).code };
  }
});

mkdirSync(join(folder, 'server'), { recursive: true });
for (const name of ['secret', 'sealed.db']) {
  cpSync(join(server.data, name), join(folder, 'server', name));
}
for (const [name, home] of Object.entries({ ann, ben })) {
  cpSync(home, join(folder, name), { recursive: true });
}
writeFileSync(join(folder, 'games.json'), `${JSON.stringify(games, null, 2)}\n`);
