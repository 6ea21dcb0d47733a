// What an installed copy of the program must be able to do.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { newFolder, Run } from './program.mjs';
import { Server } from './server.mjs';

export const run = (program, words, { status = 0, ...options } = {}) =>
  new Run(program, words, options).exits(status);

/** A server that runs outside the source tree, so that it cannot use a file there by accident. */
class DistantServer extends Server {
  constructor(program) {
    super([], 'env');
    this.installed = program;
  }

  get words() {
    return ['-C', '/', this.installed, ...super.words];
  }
}

export async function assertStandsAlone(prefix) {
  const program = join(prefix, 'bin/sealed');
  const demo = await run('env', ['-C', newFolder(), program, 'demo', '--seed', '1', '--json']);
  assert.ok(JSON.parse(demo.stdout).complete);
  await new DistantServer(program).during(async ({ address }) => {
    const page = await (await fetch(address)).text();
    const files = [...page.matchAll(/"\/?(page\/[^"]+)"/g)].map(([, path]) => path);
    assert.ok(files.includes('page/main.js'), page);
    for (const path of [...files, 'page/engine.wasm']) {
      const reply = await fetch(`${address}/${path}`);
      assert.ok(reply.ok && (await reply.arrayBuffer()).byteLength > 0, path);
    }
  });
}

export async function unpack(packageFile) {
  const root = newFolder();
  await run('dpkg-deb', ['-x', packageFile, root]);
  return root;
}
