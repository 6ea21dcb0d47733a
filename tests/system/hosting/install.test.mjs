// `make install` and `make deb`, from the build that is there. Nothing is put on this machine.
import assert from 'node:assert/strict';
import {
  existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, renameSync, statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LOOPBACK, OWNER, Yard } from '../support/daemons.mjs';
import { assertStandsAlone, run, unpack } from '../support/installed.mjs';
import { newFolder, readSource } from '../support/program.mjs';

const make = (...words) => run('make', ['-o', 'build/sealed', '-o', 'needs-package', ...words]);
const read = (...path) => readFileSync(join(...path), 'utf8');
const filesIn = async (folder) => (await run('find', [folder, '!', '-type', 'd'])).stdout;
const lacks = (tool) => !['/usr/bin', '/bin'].some((folder) => existsSync(join(folder, tool)))
  && `there is no ${tool}`;

async function checkManual(prefix) {
  const help = async (...words) =>
    (await run(join(prefix, 'bin/sealed'), [...words, '--help'])).stdout;
  const { stdout: page, stderr } = await run('groff',
    ['-man', '-ww', '-Tascii', '-P-cbou', '-rLL=300n', join(prefix, 'share/man/man1/sealed.1')]);
  assert.equal(stderr, '');
  const commands = [...(await help()).matchAll(/^ {2}([a-z -]+?) +([A-Z].*)/gm)];
  assert.ok(commands.length > 30);
  for (const [, name, summary] of commands) {
    assert.match(page, new RegExp(`^ +sealed ${name}\\b`, 'm'));
    assert.ok(page.includes(summary), summary);
  }
  for (const words of [['serve'], ['mail', 'check'], ['odds', 'beam']]) {
    const flags = [...(await help(...words)).matchAll(/^ {2}(--\S+) +(.*)/gm)];
    const wanted = flags.map(([, flag, text]) => `${flag} ${text}`).join(' ');
    assert.ok(wanted && page.replace(/\s+/g, ' ').includes(wanted), wanted);
  }
}

test('make install', async (context) => {
  // Where the daemons' owner, who plays the service's user, can reach it.
  const yard = new Yard();
  context.after(() => yard.close());
  const prefix = yard.path('prefix');
  const data = yard.path('data');
  const stage = yard.path('stage');
  await make('install', `DESTDIR=${stage}`, `PREFIX=${prefix}`);
  assert.ok(!existsSync(prefix));
  renameSync(join(stage, prefix), prefix);
  assert.equal(await filesIn(stage), '');

  await context.test('names PREFIX in what it installs, and never DESTDIR', async () => {
    await run('grep', ['-rqF', '-e', stage, '-e', '@PREFIX@', prefix], { status: 1 });
    assert.ok(read(prefix, 'lib/systemd/system/sealed-orders.service')
      .includes(`ExecStart=${prefix}/bin/sealed serve`));
  });

  await context.test('gives a program that stands alone', () => assertStandsAlone(prefix));

  await context.test('gives a manual page that agrees with --help', () => checkManual(prefix));

  await context.test('gives units that systemd accepts', { skip: lacks('systemd-analyze') },
    async () => {
      const folder = join(prefix, 'lib/systemd/system');
      const units = readdirSync(folder).map((name) => join(folder, name));
      const { stderr } = await run('systemd-analyze', ['verify', '--man=no', ...units]);
      assert.doesNotMatch(stderr, /sealed/);
    });

  await context.test("sealed-host works on the service's folder, as its owner", async () => {
    const host = (words, status) =>
      run(join(prefix, 'bin/sealed-host'), words, { status, env: { SEALED_DATA: data } });
    assert.match((await host(['doctor'], 1)).stderr, /there is no/);
    const port = await yard.claimPort();
    await yard.start('server',
      [join(prefix, 'bin/sealed'), 'serve', '--data', data, '--listen', `${LOOPBACK}:${port}`],
      [port]);
    await fetch(`http://${LOOPBACK}:${port}/healthz`);
    assert.ok(JSON.parse((await host(['new', 'first-watch', '--json'])).stdout).invites.red);
    await host(['backup', yard.path('copy.db')]);
    assert.equal(statSync(yard.path('copy.db')).uid, OWNER.uid);
  });

  await context.test('the dated backup keeps the newest copies, and all if it fails', async () => {
    const folder = newFolder();
    const before = ['notes', 'sealed-2001-01-01.db', 'sealed-2001-01-02.db',
      'sealed-2999-01-01.db'];
    for (const name of before) writeFileSync(join(folder, name), '');
    const backUp = (from, copies, status) =>
      run(join(prefix, 'libexec/sealed-orders/dated-backup'), [from, folder, copies], { status });
    await backUp(newFolder(), '1', 1);
    await backUp(data, '0', 2);
    assert.deepEqual(readdirSync(folder), before);
    await backUp(data, '3');
    const [today] = readdirSync(folder).filter((name) => !before.includes(name));
    assert.deepEqual(readdirSync(folder), ['notes', before[2], today, before[3]]);
    await backUp(data, '1');
    assert.equal(readdirSync(folder).length, 2);
    assert.match(read(folder, readdirSync(folder)[1]), /^SQLite format 3.*First Watch/s);
  });

  await context.test('make uninstall removes all of it', async () => {
    await make('uninstall', `PREFIX=${prefix}`);
    assert.equal(await filesIn(prefix), '');
  });
});

test('make deb', async (context) => {
  const folder = newFolder();
  await make('deb', `DEB_FOLDER=${folder}`);
  const file = join(folder, readdirSync(folder)[0]);
  const root = await unpack(file);
  const control = join(folder, 'control');
  await run('dpkg-deb', ['-e', file, control]);

  await context.test('names its release, its libraries and its settings', async () => {
    const { stdout } = await run(join(root, 'usr/bin/sealed'), ['--version', '--json']);
    assert.ok(read(control, 'control').includes(`\nVersion: ${JSON.parse(stdout).release}\n`));
    assert.match(read(control, 'control'), /^Depends: .*libmicrohttpd.*libsodium.*fonts-dejavu/m);
    assert.equal(read(control, 'conffiles'), '/etc/sealed-orders/settings.ini\n');
    const settings = read(root, 'etc/sealed-orders/settings.ini');
    assert.equal(settings, readSource('deploy/settings.example.ini'));
    // With nothing set, the server keeps to loopback.
    assert.doesNotMatch(settings, /^\w/m);
    assert.doesNotMatch(read(root, 'usr/lib/systemd/system/sealed-orders.service'), /--listen/);
  });

  await context.test('holds a program that stands alone',
    () => assertStandsAlone(join(root, 'usr')));

  const skip = lacks('systemd-sysusers') || (process.getuid() !== 0 && 'this needs root');
  await context.test('sets a service up in the unpacked tree, and a purge keeps its games',
    { skip }, async () => {
      const env = { DPKG_ROOT: root, DPKG_MAINTSCRIPT_PACKAGE: 'sealed-orders' };
      const script = (name, ...words) => run(join(control, name), words, { env });
      const data = join(root, 'var/lib/sealed-orders');
      const wanted = join(root, 'etc/systemd/system/multi-user.target.wants');
      mkdirSync(wanted, { recursive: true });
      await script('postinst', 'configure', '');
      const [, uid, gid] = read(root, 'etc/passwd').match(/^sealed:x:(\d+):(\d+):.*nologin$/m);
      const rights = (path) => {
        const status = statSync(path);
        return `${(status.mode & 0o777).toString(8)} ${status.uid} ${status.gid}`;
      };
      assert.equal(rights(data), `700 ${uid} ${gid}`);
      assert.equal(rights(join(root, 'etc/sealed-orders/settings.ini')), `640 0 ${gid}`);
      assert.equal(readlinkSync(join(data, 'settings.ini')), '/etc/sealed-orders/settings.ini');
      assert.deepEqual(readdirSync(wanted), ['sealed-orders.service']);

      const kept = [join(data, 'sealed.db'), join(root, 'var/backups/sealed-orders/sealed.db')];
      for (const path of kept) writeFileSync(path, 'games');
      await script('postinst', 'configure', '1.0.0');
      await script('prerm', 'remove');
      await script('postrm', 'remove');
      await script('postrm', 'purge');
      assert.deepEqual(kept.map((path) => read(path)), ['games', 'games']);
      assert.equal(await filesIn(join(root, 'etc/systemd')), '');
    });
});
