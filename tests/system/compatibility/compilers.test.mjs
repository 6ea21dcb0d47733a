import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { loadRules } from './wasm-host.mjs';

const GAMES = 60;

const native = (program) =>
  execFileSync(program, [String(GAMES)], { encoding: 'utf8' }).trim().split('\n');

test('seeded games give the same hashes under gcc, clang and WebAssembly', async () => {
  const gcc = native('build/release/replay');
  assert.equal(new Set(gcc).size, GAMES);
  assert.deepEqual(native('build/clang/replay'), gcc);

  const rules = await loadRules('build/wasm/replay.wasm');
  const wasm = gcc.map((_, index) => String(BigInt.asUintN(64, rules.replay(index + 1))));
  assert.deepEqual(wasm, gcc);
});
