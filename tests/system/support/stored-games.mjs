// The running games that release 1.0 stored, in ledger format 1: see tests/golden/README.md.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newPerson, ROOT } from './program.mjs';
import { Server } from './server.mjs';

const GOLDEN = join(ROOT, 'tests/golden');

/** Runs `work(server)` on a copy of the data folder that is in tests/golden/`folder`. */
export function withStoredServer(folder, work) {
  const server = new Server();
  cpSync(join(GOLDEN, folder, 'server'), server.data, { recursive: true });
  return server.during(work);
}

/** The person whose home is tests/golden/`folder`, as they were left but for the address. */
export function wake(server, folder) {
  const person = newPerson();
  cpSync(join(GOLDEN, folder), person.home, { recursive: true });
  for (const file of readdirSync(person.home, { recursive: true })) {
    if (!file.endsWith('seat.json')) continue;
    const path = join(person.home, file);
    const seat = JSON.parse(readFileSync(path, 'utf8'));
    writeFileSync(path, JSON.stringify({ ...seat, server: server.address }));
  }
  return person;
}
