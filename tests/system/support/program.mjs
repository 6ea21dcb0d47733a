// Running the program, in folders and processes that do not outlive the tests.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { currentClock } from './clock.mjs';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const PROGRAM = join(ROOT, process.env.TESTED_PROGRAM ?? 'build/sanitized/sealed');
export const RELEASE = join(ROOT, 'build/sealed');

// Only so that a hang fails the run instead of stalling it.
const LONGEST_RUN = 180_000;
// A sanitizer exits with 1 unless told otherwise, which would pass for a refusal.
const SANITIZER_OPTIONS = 'exitcode=99';
// It halts at once, since some servers end by a kill. GLib's own allocator would pass memory from
// thread to thread behind its back.
const THREAD_SANITIZER = {
  TSAN_OPTIONS: `${SANITIZER_OPTIONS} halt_on_error=1 atexit_sleep_ms=0`,
  G_SLICE: 'always-malloc',
};

const scratch = mkdtempSync(join(tmpdir(), 'sealed-tests-'));
const running = new Set();

process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export const readSource = (path) => readFileSync(join(ROOT, path), 'utf8');
export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

export function newFile(text) {
  const path = join(newFolder(), 'file');
  writeFileSync(path, text);
  return path;
}

export function newScript(commands) {
  const path = newFile(`#!/bin/sh\n${commands}\n`);
  chmodSync(path, 0o755);
  return path;
}

/** A child process, with what it has printed so far. With `hasSocket`, its descriptor 3 is one. */
export class Run {
  stdout = '';
  stderr = '';

  constructor(program, words, { home = newFolder(), input = '', env, hasSocket } = {}) {
    this.child = spawn(program, words, {
      cwd: ROOT,
      timeout: LONGEST_RUN,
      killSignal: 'SIGKILL',
      stdio: Array(hasSocket ? 4 : 3).fill('pipe'),
      env: {
        PATH: process.env.PATH,
        HOME: home,
        SEALED_HOME: home,
        TMPDIR: scratch,
        ...currentClock()?.env,
        ...env,
        ASAN_OPTIONS: SANITIZER_OPTIONS,
        UBSAN_OPTIONS: SANITIZER_OPTIONS,
        ...THREAD_SANITIZER,
      },
    });
    running.add(this.child);
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => this[stream] += text);
    }
    // A command may well exit without reading its input.
    this.child.stdin.on('error', () => {}).end(input);
    this.ended = new Promise((resolve, reject) => {
      this.child.on('error', reject).on('close', (status, signal) => {
        running.delete(this.child);
        resolve(status ?? signal);
      });
    });
  }

  /** Waits until `pattern` is printed on the stream, and returns the match. */
  printed(stream, pattern) {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = this[stream].match(pattern);
        if (!match) return;
        this.child[stream].off('data', look);
        resolve(match);
      };
      this.child[stream].on('data', look);
      this.ended.then(() => reject(new Error(`no ${pattern} in: ${this.stderr}`)), reject);
      look();
    });
  }

  /** Waits for the end, which must be this exit status or signal. */
  async exits(expected) {
    const status = await this.ended;
    const command = this.child.spawnargs.join(' ');
    assert.equal(status, expected, `${command} gave ${status}, not ${expected}:\n${this.stderr}`);
    return this;
  }
}

/** Runs one command, which must exit with `status`. */
export function sealed(words, { status = 0, ...options } = {}) {
  return new Run(PROGRAM, words, options).exits(status);
}

export async function sealedJson(words, options) {
  return JSON.parse((await sealed([...words, '--json'], options)).stdout);
}

/** Someone at a terminal, with a home of their own. */
export function newPerson() {
  const home = newFolder();
  return {
    home,
    run: (words, options) => sealed(words, { home, ...options }),
    json: (words, options) => sealedJson(words, { home, ...options }),
  };
}
