// How the Makefile treats a compiler's warning, tried on one source file in a scratch folder.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from '../support/installed.mjs';
import { newFolder, ROOT } from '../support/program.mjs';

test("a warning does not stop a user's make, but is an error in the builds after it", async () => {
  const folder = newFolder();
  for (const name of ['Makefile', 'common', 'deploy', 'schema', 'server', 'tests', 'web']) {
    symlinkSync(join(ROOT, name), join(folder, name));
  }
  // Both goals build the probe alone.
  const make = (goal, status) => run('make', ['-C', folder, '-o', 'needs-build', '-o',
    'build/sealed', '--eval', 'all test-probe: build/release/probe.o', goal], { status });

  writeFileSync(join(folder, 'probe.c'), 'static int unused;\n');
  assert.match((await make('all', 0)).stderr, /warning: .*unused/);
  assert.match((await make('test-probe', 2)).stderr, /error: .*unused/);
  // A second try must not accept the object that the user's build left.
  assert.match((await make('test-probe', 2)).stderr, /error: .*unused/);

  writeFileSync(join(folder, 'probe.c'), 'int used;\n');
  await make('test-probe', 0);
  assert.match((await make('test-probe', 0)).stdout, /Nothing to be done/);
});
