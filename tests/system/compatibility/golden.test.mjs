// Whatever a release stored opens whole in this build.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { order, statusOf } from '../support/custody.mjs';
import { newFile, newPerson, ROOT, sealedJson } from '../support/program.mjs';
import { Server } from '../support/server.mjs';

const RUNNING = join(ROOT, 'tests/golden/running');

/** The ruleset that a ledger's first entry names. */
function rulesOf(path) {
  const [created] = readFileSync(path, 'utf8').split('\n');
  return JSON.parse(created).entry.rules;
}

const FINISHED = { 'full-thrust': 'full-thrust', 'full-thrust-plasma': 'full-thrust',
  'star-fleet': 'star-fleet', 'campaign': 'campaign' };

for (const [name, rules] of Object.entries(FINISHED)) {
  test(`the finished ${name} ledger replays to the same hashes`, async () => {
    const audit = await sealedJson(['verify', `tests/golden/${name}.jsonl`]);
    assert.ok(audit.complete && audit.steps > 5);
    assert.equal(rulesOf(join(ROOT, `tests/golden/${name}.jsonl`)), rules);
  });
}

/** A player as they were left, but for the server's address. */
function wake(server, name) {
  const person = newPerson();
  cpSync(join(RUNNING, name), person.home, { recursive: true });
  const [game] = readdirSync(join(person.home, 'games'));
  const path = join(person.home, 'games', game, 'seat.json');
  const seat = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...seat, server: server.address }));
  return person;
}

async function finish(players) {
  for (let isOver = false; !isOver;) {
    for (const player of players) {
      const { result, due, ready } = await statusOf(player);
      isOver = Boolean(result);
      if (due && !ready) await order(player, '');
    }
  }
}

// What blue sees once it answers shows that the orders which red had sealed were opened.
const SEALED_BY_RED = {
  'full-thrust': /T1 is turned over: 2 salvos/,
  'star-fleet': /Pike fires .* directly/,
  'campaign': /Aurochs .*speed 1/,
};

for (const [rules, sign] of Object.entries(SEALED_BY_RED)) {
  test(`a ${rules} game stopped in mid-turn goes on to its end, and verifies`, () => {
    const server = new Server();
    cpSync(join(RUNNING, 'server'), server.data, { recursive: true });
    return server.during(async () => {
      const names = readdirSync(RUNNING).filter((name) => name.startsWith(rules)).sort();
      const players = names.map((name) => wake(server, name));
      const [blue, red] = [players[0], players.at(-1)];
      await order(blue, '');
      assert.match((await blue.run(['report'])).stdout, sign);
      await finish(players);
      const ledger = newFile((await red.run(['export'])).stdout);
      const audit = await red.json(['verify', ledger]);
      assert.ok(audit.complete);
      assert.equal(rulesOf(ledger), rules);
    });
  });
}
