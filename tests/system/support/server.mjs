// A real server process.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it, test } from 'node:test';
import { decode, keysFromSeed } from '../stranger/primitives.mjs';
import { Clock } from './clock.mjs';
import { request } from './http.mjs';
import { newFolder, PROGRAM, Run } from './program.mjs';

const ANY_PORT = '127.0.0.1:0';

export class Server {
  data = join(newFolder(), 'data');
  clock = new Clock(join(newFolder(), 'time'));
  env = {};

  constructor(flags = [], program = PROGRAM) {
    this.flags = flags;
    this.program = program;
  }

  get words() {
    return ['serve', '--data', this.data, '--listen', ANY_PORT, ...this.flags];
  }

  get log() {
    return this.run.stderr;
  }

  get refereeKeys() {
    return keysFromSeed(decode(this.readFile('secret')));
  }

  readFile(name) {
    return readFileSync(join(this.data, name), 'utf8').trim();
  }

  /** With an `address`, it comes back where it was. */
  async start(address) {
    const listen = address ? new URL(address).host : ANY_PORT;
    const words = this.words.map((word) => word === ANY_PORT ? listen : word);
    const isTestBuild = this.program === PROGRAM;
    const env = { ...this.env, ...this.clock.env, ...isTestBuild && { TEST_CATCH_UP: 3 } };
    this.run = new Run(this.program, words, { env, hasSocket: isTestBuild });
    await this.run.printed('stderr', /listening on/);
    if (isTestBuild) this.clock.connect(this.run.child.stdio[3]);
    this.address = this.readFile('address');
    this.stopped = false;
  }

  /** A leak or any other sanitizer's report shows here, in the exit status. */
  stop() {
    return this.#end('SIGTERM', 0);
  }

  kill() {
    return this.#end('SIGKILL', 'SIGKILL');
  }

  async #end(signal, status) {
    if (this.stopped) return;
    this.stopped = true;
    this.run.child.kill(signal);
    await this.run.exits(status);
  }

  request(method, path, options) {
    return request(this.address, method, path, options);
  }

  create(body) {
    return this.request('POST', '/api/v1/games', { token: this.readFile('host-token'), body });
  }

  /** Stops it, does `work`, and starts it again where it was. */
  async meanwhile(work) {
    await this.stop();
    const result = await work();
    await this.start(this.address);
    return result;
  }

  /** Starts the server for the length of `work`, and returns what that does. */
  async during(work) {
    await this.start();
    try {
      return await this.clock.during(() => work(this));
    } finally {
      await this.stop();
    }
  }
}

/** A test with a server of its own: `serverTest(name, [flags,] (server, context) => ...)`. */
export function serverTest(name, ...rest) {
  const body = rest.pop();
  test(name, (context) => new Server(...rest).during((server) => body(server, context)));
}

/** The same with the clock stopped, so that no deadline comes until the test moves the time. */
export function timedTest(name, ...rest) {
  const body = rest.pop();
  serverTest(name, ...rest, (server, context) => {
    server.clock.stop();
    return body(server, context);
  });
}

/** Several tests that run side by side, each with a server of its own. */
export function serverTests(title, tests, wrap = (body) => body) {
  describe(title, { concurrency: 4 }, () => {
    for (const [name, body] of Object.entries(tests)) {
      it(name, () => new Server().during(wrap(body)));
    }
  });
}
