// Replies that are easy to mistake, and corners where a player by mail might be stuck.
import assert from 'node:assert/strict';
import { rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, isAwaited } from '../support/games.mjs';
import {
  heard,
  Mailer,
  passage,
  pipeTests,
  seatOf,
  standing,
  startByMail,
} from '../support/mail.mjs';
import { newFolder, newScript, readSource } from '../support/program.mjs';
import { farPicket, gm, host, passDeadlinesUntil, QUIET, until } from '../support/table.mjs';

pipeTests('snags', {
  'an order under a long line is not taken for the rest of it': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    const boast = 'I hope that you are ready for this one, because here I come now';
    const load = 'transmit MT1 salvo 2 to 0,21';
    await red.ask(`say ${boast}\nValiant ${load}`, /1 fault/);
    assert.match(
      standing(await red.ask(`Valiant:\n+2\nsay ${boast}\n${load}`, /are in/)),
      /salvo 2/,
    );
    await red.ask(`say ${boast}\nwith everything`, /your mail/);
    assert.deepEqual(await heard(blue), [boast, boast, `${boast} with everything`]);
    assert.match(standing(await red.ask(`Bo, ${boast}\n${QUIET}`, /are in/)), /standing fire auto/);
  },

  'a slip is a fault, and not a greeting': async (server, post) => {
    const { red } = await startByMail(server, post);
    for (const slip of ['valient hold', 'Check this please', 'Draft only']) {
      const mail = await red.ask(`Valiant: +1\n${slip}\nClear skies,\nValiente Ruiz`, /1 fault/);
      assert.ok(passage(mail, 'Faults').includes(slip));
      assert.match(passage(mail, 'Ignored'), /Clear skies,\s+Valiente Ruiz/);
    }
  },

  'only a yes takes the seat': async (server, post) => {
    await createGame(server, { mail: { red: 'ann@home.test' } });
    const ann = new Mailer(post, 'ann@home.test');
    await ann.next(/invitation/);
    assert.match((await ann.ask('Hi Bo,\nNo, sorry, I am too busy.')).words, /Understood/);
    for (const unclear of ['What is this?', 'I am out of the office.', 'Yes\nNo, wait']) {
      assert.match((await ann.ask(unclear, /your mail/)).words, /reply with just "yes"/);
    }
    assert.match((await host(server, ['mail'])).stdout, /neither yes nor no/);
    await ann.ask('No problem: yes!', /welcome/);
  },

  'a seat at the limit of revisions can still be ready': async (server, post) => {
    await server.meanwhile(() => server.flags = ['--limit', 'revisions=2']);
    const { red, blue } = await startByMail(server, post);
    for (const change of [1, 2]) await red.ask(`draft\nValiant: +${change}`, /draft/);
    assert.match(
      (await red.ask('Valiant: +3', /not taken/)).words,
      /limit "revisions".*reply "ready"/,
    );
    assert.match(standing(await red.ask('ready', /are in/)), /\+2/);
    await blue.waitUntil((status) => !isAwaited(status, 'red'));
  },

  '"back" takes over from a bot that has played on since': async (server, post) => {
    server.clock.stop();
    const { id, red, blue } = await startByMail(server, post, {
      scenario: farPicket(30),
      options: { deadline: '20 seconds' },
    });
    const to = red.last;
    await passDeadlinesUntil(server, blue, ({ seats }) => seats[0].stand_in);
    await blue.guardian.visit();
    await gm(server, [id, 'pause']);
    await red.send('back', { to });
    assert.match((await red.find(/: your mail/)).words, /red came back/);
    assert.equal((await seatOf(blue, 'red')).stand_in, false);
    assert.match((await red.ask('back', /your mail/, { to })).words, /window that has closed/);
  },

  'a restore, and the end of the game': async (server, post) => {
    const { id, red } = await startByMail(server, post);
    const backup = join(newFolder(), 'backup');
    await host(server, ['backup', backup]);
    const to = await red.ask('Valiant: +1', /are in/);
    await server.meanwhile(() => host(server, ['restore', backup]));
    await red.send('Valiant: +2', { to });
    await red.find(/restored from a backup, and takes no mail/);
    await gm(server, [id, 'resume']);
    await red.next(/your move/);
    assert.match((await red.ask('Valiant: +2', /your mail/, { to })).words, /no record of/);
    assert.match((await red.ask('Thanks', /no orders/)).words, /reply "ready"/);
    assert.match(standing(await red.ask('Valiant: +3', /are in/)), /\+3/);
    await gm(server, [id, 'end']);
    await red.next(/the game is over/);
    assert.doesNotMatch((await red.ask('Good game!', /no orders/)).words, /"ready"/);
  },

  'a crash as the relay takes a receipt repeats it as the same mail': async (server, post) => {
    const { red, blue } = await startByMail(server, post);
    const settings = join(server.data, 'settings.ini');
    const fatal = newScript(`cat >${server.data}/Maildir/new/$(date +%s.M%6N); kill -KILL $PPID`);
    await server.meanwhile(() =>
      writeFileSync(settings, `[mail]\naddress = games@game.test\nsendmail = ${fatal}\n`));
    await red.send('Valiant: +2');
    await server.run.exits('SIGKILL');
    const first = await red.next(/are in/);

    writeFileSync(settings, '[mail]\naddress = games@game.test\n');
    await server.start(server.address);
    assert.equal((await red.next(/are in/)).messageId, first.messageId);
    await blue.signIn();
    await blue.waitUntil((status) => !isAwaited(status, 'red'));
    assert.match(passage(await red.ask('orders', /./, { to: first }), 'Your stored'), /\+2/);
  },

  'an answer overtakes only what its own mail brought about': async (server, post) => {
    const { red } = await startByMail(server, post);
    await red.ask('resign', /do you mean to resign/);
    const obstacle = join(server.data, 'Maildir/tmp');
    await server.meanwhile(async () => {
      rmdirSync(obstacle);
      writeFileSync(obstacle, '');
      for (const text of ['yes', 'status']) await red.send(text);
    });
    await until(() => host(server, ['mail', '--json']),
      ({ stdout }) => JSON.parse(stdout).waiting === 3);
    rmSync(obstacle);
    assert.match((await red.next(/your mail/)).words, /red resigned/);
    await red.next(/the game is over/);
    await red.next(/your mail/);
  },

  'a muster needs no command line': async (server, post) => {
    const scenario = JSON.parse(readSource('common/scenarios/open-lists.json'));
    const { red } = await startByMail(server, post, { scenario });
    assert.doesNotMatch(red.last.words, /sealed \w/);
    const [, design] = red.last.words.match(/such as "(Wasp: [^"]+)"/);
    const receipt = await red.ask(`${design}\nSting: Wasp at -30,6`, /are in/);
    assert.match(standing(receipt), /Sting: Wasp at -30,6/);
  },
});
