// A database that cannot be trusted is refused by name, and not one byte of it is changed.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGame } from '../support/games.mjs';
import { newFolder, Run, sealed } from '../support/program.mjs';
import { Server, serverTest } from '../support/server.mjs';
import { host } from '../support/table.mjs';

const PAGE = 4096;

const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path)));
const runSql = (path, sql) => new Run('python3', ['-c',
  'import os, sqlite3, sys; kept = sqlite3.connect(sys.argv[1]); kept.executescript(sys.argv[2]); '
  + 'os._exit(0)', path, sql]).exits(0);

function foreign(version) {
  return (path) => {
    rmSync(path);
    return runSql(path, `CREATE TABLE recipes (name); PRAGMA user_version = ${version}`);
  };
}

// The second page is the table `server`, which no log replaces.
const garbage = rewrite((bytes) => bytes.fill('garbage', PAGE, 2 * PAGE));
const emptied = rewrite(() => '');

const AFTER_A_STOP = {
  'half of it': [rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
  'all but its last byte': [rewrite((bytes) => bytes.subarray(0, -1)), /damaged/],
  'an overwritten header': [rewrite((bytes) => bytes.fill('garbage', 0, 100)), /damaged/],
  'garbage in the middle': [rewrite((bytes) => {
    const middle = PAGE * Math.floor(bytes.length / PAGE / 2);
    return bytes.fill('garbage', middle, middle + PAGE);
  }), /damaged/],
  'an empty file': [emptied, /damaged \(the file is empty/],
  'somebody else\'s': [foreign(0), /not a Sealed Orders database/],
  'somebody else\'s, with a version': [foreign(99), /not a Sealed Orders database/],
};

const AFTER_A_KILL = {
  'garbage beside a log': [garbage, /damaged/],
  'an empty file beside a log': [emptied, /damaged/],
  'a log alone': [rmSync, /only its log/],
  'a newer release\'s log': [(path) => runSql(path, 'PRAGMA user_version = 9999'), /newer release/],
};

/** The index of the log is left out: it is scratch, which every reader rebuilds. */
function contents(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('-shm'))
    .map(({ name }) => [name, readFileSync(join(folder, name)).toString('base64')]);
}

async function checkEach(context, server, cases) {
  for (const [name, [damage, words]] of Object.entries(cases)) {
    await context.test(name, async () => {
      const copy = new Server();
      const path = join(copy.data, 'sealed.db');
      cpSync(server.data, copy.data, { recursive: true });
      await damage(path);
      const before = contents(copy.data);
      const { stderr } = await sealed(copy.words, { status: 1 });
      assert.ok(stderr.includes(path), stderr);
      assert.match(stderr.replace(/\s+/g, ' '), words);
      assert.deepEqual(contents(copy.data), before);
    });
  }
}

serverTest('a damaged database is refused and left alone', async (server, context) => {
  const game = await startGame(server);
  await game.red.order();
  await server.kill();
  await checkEach(context, server, AFTER_A_KILL);
  await server.start();
  await server.stop();
  await checkEach(context, server, AFTER_A_STOP);
});

serverTest('a backup takes the place of a damaged database', async (server) => {
  const { red } = await startGame(server);
  const backup = join(newFolder(), 'backup');
  const path = join(server.data, 'sealed.db');
  const ledger = await red.read('/ledger');
  await host(server, ['backup', backup]);
  await server.meanwhile(async () => {
    garbage(path);
    const damaged = readFileSync(path);
    await host(server, ['restore', backup]);
    assert.ok(readFileSync(`${path}.before-restore`).equals(damaged));
  });
  assert.equal(await (await red.signIn()).read('/ledger'), ledger);
});

serverTest('a first start that was cut short is not taken for damage', async (server) => {
  await server.meanwhile(() => {
    rmSync(join(server.data, 'sealed.db'));
    writeFileSync(join(server.data, 'sealed.db.unfinished'), 'half a page');
  });
  await startGame(server);
});
