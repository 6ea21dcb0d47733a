// The games that release 1.0 left running, in ledger format 1: see tests/golden/README.md.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newPerson, ROOT } from './program.mjs';
import { Server } from './server.mjs';

export const RUNNING = join(ROOT, 'tests/golden/running');

/** Runs `work(server)` on a copy of that release's data folder. */
export function withOldServer(work) {
  const server = new Server();
  cpSync(join(RUNNING, 'server'), server.data, { recursive: true });
  return server.during(work);
}

/** A player as they were left, but for the server's address. */
export function wake(server, name) {
  const person = newPerson();
  cpSync(join(RUNNING, name), person.home, { recursive: true });
  const [game] = readdirSync(join(person.home, 'games'));
  const path = join(person.home, 'games', game, 'seat.json');
  const seat = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...seat, server: server.address }));
  return person;
}
