// Runs the rules as WebAssembly, with the page's own code behind common/base/value.h.
import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';

async function fromPage(name) {
  const {
    outputFiles: [{ text }],
  } = await build({ entryPoints: [`web/src/core/${name}.ts`], format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

export async function loadRules(path) {
  const module = await WebAssembly.compile(await readFile(path));
  const [{ Memory }, { Values }] = await Promise.all(['memory', 'values'].map(fromPage));
  const memory = new Memory();

  // libc links these for a failed assertion's message. Sound rules never call them.
  const system = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from === 'env') continue;
    system[name] = () => {
      throw new Error(`the rules made the system call ${name}`);
    };
  }

  const imports = { env: new Values().imports(memory), wasi_snapshot_preview1: system };
  const { exports } = await WebAssembly.instantiate(module, imports);
  memory.exports = exports;
  exports._initialize();
  return exports;
}
