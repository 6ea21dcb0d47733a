// `sealed --version`, and completion in bash.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from '../support/installed.mjs';
import { ROOT, sealed, sealedJson } from '../support/program.mjs';

const TAB = `. deploy/completion.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _sealed
  echo "\${COMPREPLY[*]}"`;

async function offers(...words) {
  const { stdout, stderr } = await run('bash', ['-c', TAB, 'bash', ...words]);
  assert.equal(stderr, '');
  return stdout.trim();
}

test('--version gives the release, the formats and the revision of each ruleset', async () => {
  const version = await sealedJson(['--version']);
  const migrations = readdirSync(join(ROOT, 'schema')).filter((name) => name.endsWith('.sql'));
  assert.equal(version.database_format, migrations.length);
  const played = new Set((await sealedJson(['scenarios'])).map(({ rules }) => rules));
  assert.deepEqual([...played].filter((name) => !version.rules.some((each) => each.name === name)),
    []);
  assert.match((await sealed(['--version'])).stdout,
    /^sealed \d+\.\d+\.\d+\nledger format 2, database format \d+\nfull-thrust rules revision \d/);
});

test('bash completes every command', async () => {
  const listed = (await sealed(['--help'])).stdout.match(/(?<=^ {2})\S+/gm);
  assert.deepEqual(new Set((await offers('build/sealed', '')).split(' ')), new Set(listed));
});

test('bash completes second words, flags, their values and scenarios', async () => {
  for (const [words, expected] of [
    [['mail', ''], 'check deliver read'],
    [['mail', 'check', '--w'], '--wait'],
    [['odds', 'sal'], 'salvo'],
    [['odds', 'beam', '--sc'], '--screen'],
    [['gm', '1f2e', 're'], 'resume replace'],
    [['join', '--custody', ''], 'table referee self'],
    [['join', '--mo'], '--move'],
    [['adm'], 'admit'],
    [['new', '--option', 'host'], 'host-seat='],
    [['notify', '--form', '=', 'd'], 'discord'],
    [['new', 'first-w'], 'first-watch'],
    // Where nothing is offered, bash offers files.
    [['verify', ''], ''],
    [['nonsense', '--'], ''],
  ]) {
    assert.equal(await offers('build/sealed', ...words), expected, words.join(' '));
  }
  assert.equal(await offers('build/sealed-host', 'doc'), 'doctor');
});
