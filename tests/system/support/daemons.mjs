// Runs daemons such as Dovecot and nginx for a test: on loopback, without privileges, and never for
// longer than the test process lives.
import { execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chownSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import './program.mjs'; // It turns a signal into an exit, so that the cleaning below is done.

export const LOOPBACK = '127.0.0.1';
const LONGEST_START = 60_000;

const isRoot = process.getuid() === 0;
const id = (flag) =>
  execFileSync('id', [flag, ...isRoot ? ['nobody'] : []], { encoding: 'utf8' }).trim();
/** The user that the daemons run as: nobody if the tests run as root, or else the tests' own. */
export const OWNER = { uid: +id('-u'), gid: +id('-g'), user: id('-un'), group: id('-gn') };

const yards = new Set();
process.on('exit', () => yards.forEach((yard) => yard.abandon()));

const succeeds = (emitter, event) => once(emitter, event).then(() => true, () => false);

async function isListening(port) {
  const socket = connect(port, LOOPBACK);
  const connected = await succeeds(socket, 'connect');
  socket.destroy();
  return connected;
}

async function isFree(port) {
  const server = createServer().listen(port, LOOPBACK);
  const free = await succeeds(server, 'listening');
  if (free) await once(server.close(), 'close');
  return free;
}

function killGroup(child) {
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** One test's daemons, with their temporary folder and ports. `close` removes them all. */
export class Yard {
  // Not under TMPDIR, which may be closed to the owner, or too long for the name of a socket.
  folder = mkdtempSync('/tmp/sealed-daemons-');
  #claims = [];
  #running = new Map();

  constructor() {
    chownSync(this.folder, OWNER.uid, OWNER.gid);
    yards.add(this);
  }

  path(name) {
    return join(this.folder, name);
  }

  makeFolder(name) {
    mkdirSync(this.path(name));
    chownSync(this.path(name), OWNER.uid, OWNER.gid);
  }

  write(name, content) {
    writeFileSync(this.path('draft'), content);
    chownSync(this.path('draft'), OWNER.uid, OWNER.gid);
    renameSync(this.path('draft'), this.path(name));
  }

  /**
   * Reserves a TCP port, which stays free even while its daemon is stopped. It is below the range
   * that the kernel hands out, and other tests skip it because we hold the same UDP port.
   */
  async claimPort() {
    for (;;) {
      const port = randomInt(20_000, 32_000);
      const claim = createSocket('udp4').unref();
      this.#claims.push(claim);
      const bound = succeeds(claim, 'listening');
      claim.bind(port, LOOPBACK);
      if (await bound && await isFree(port)) return port;
    }
  }

  /** Starts a daemon, and returns once it listens on all of `ports`. */
  async start(name, command, ports) {
    if (this.#running.has(name)) return;
    // The kernel kills the daemon when this process ends, even by SIGKILL.
    const child = spawn('setpriv', ['--pdeathsig', 'KILL', ...command], {
      cwd: this.folder,
      env: { PATH: '/usr/bin:/bin', HOME: this.folder },
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
      ...isRoot && { uid: OWNER.uid, gid: OWNER.gid },
    });
    let log = '';
    child.stderr.on('data', (text) => log += text);
    await once(child, 'spawn');
    this.#running.set(name, { child, closed: once(child, 'close') });
    const deadline = Date.now() + LONGEST_START;
    for (const port of ports) {
      while (!await isListening(port)) {
        if (child.exitCode !== null || child.signalCode || Date.now() > deadline) {
          await this.stop(name);
          throw new Error(`${command[0]} did not start; "deploy/install-dependencies.sh test" `
            + `installs what it needs:\n${log}`);
        }
        await sleep(25);
      }
    }
  }

  /** Kills a daemon and all its children without warning, as an outage would. */
  async stop(name) {
    const daemon = this.#running.get(name);
    if (!daemon) return;
    this.#running.delete(name);
    killGroup(daemon.child);
    await daemon.closed;
  }

  async close() {
    await Promise.all([...this.#running.keys()].map((name) => this.stop(name)));
    for (const claim of this.#claims) claim.close();
    this.abandon();
  }

  abandon() {
    for (const { child } of this.#running.values()) killGroup(child);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    yards.delete(this);
  }
}
