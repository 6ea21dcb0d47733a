// Seats with keys of their own: notices by mail, and sealed mail.
import assert from 'node:assert/strict';
import { Player } from '../stranger/client.mjs';
import { joinWith } from '../support/custody.mjs';
import { createGame, isAwaited } from '../support/games.mjs';
import { Mailer, mailTests, seatOf } from '../support/mail.mjs';
import { newFile } from '../support/program.mjs';
import { auditOf, farPicket, gm, passDeadlinesUntil, QUIET, says } from '../support/table.mjs';

const PUBLIC_ADDRESS = 'https://games.test';

const attached = (mail, name) =>
  Buffer.from(mail.attachments.find(({ filename }) => filename === name).content);

async function startKeyed(server, post, { custody, options } = {}) {
  const { game: id, invites } = await createGame(server, { scenario: farPicket(20), options });
  const red = await joinWith(invites.red.replace(PUBLIC_ADDRESS, server.address), custody);
  const mailer = new Mailer(post, 'ann@home.test');
  assert.match(await says(red, ['notify', '--mail', mailer.address]), /Reply to the mail/);
  await mailer.next(/confirm this address for red/);
  await mailer.ask('yes', /welcome/);
  const blue = await new Player(server, invites.blue).join({ custody: 'table' });
  return { id, red, mailer, blue };
}

async function armor(red, text, docket, options) {
  const words = ['order', '-', '--armor', ...(docket ? ['--docket', newFile(docket)] : [])];
  return red.run(words, { input: text, ...options });
}

mailTests(
  'a keyed seat',
  {
    'seals with no connection, and it counts as over HTTP': async (server, post) => {
      const { id, red, mailer, blue } = await startKeyed(server, post);
      await blue.order({ open: QUIET });
      const first = mailer.last;
      const [older, newer] = await server.meanwhile(async () => {
        assert.match(
          (await armor(red, 'Valiant: +1', null, { status: 1 })).stderr,
          /--docket FILE/,
        );
        assert.match(
          (await armor(red, 'Valiant: +9', first.raw, { status: 1 })).stderr,
          /line 1: [^]*nothing is sealed/,
        );
        return [
          (await armor(red, 'Valiant: +1', first.raw)).stdout,
          (await armor(red, `Valiant: +3 # CANARY\n${QUIET}`, attached(first, 'docket.txt')))
            .stdout,
        ];
      });
      await blue.signIn();
      assert.doesNotMatch(
        Buffer.from(newer.replace(/=====.*/g, ''), 'base64').toString(),
        /Valiant|CANARY/,
      );

      const lines = newer.split('\n');
      lines[9] = [...lines[9]].reverse().join('');
      assert.match(
        (await mailer.ask(lines.join('\n'), /not taken/)).words,
        /sealed orders were not taken/,
      );
      // Wrapped, quoted twice, and passed on by somebody else.
      const battered = newer.replace(/^([\w+/]{40})/gm, '$1\n').replace(/^/gm, 'JD> > ');
      const receipt = await mailer.ask('', /turn 1, plot: your sealed orders are in/, {
        body: battered,
        from: 'friend@else.test',
        headers: { 'To': 'games@game.test', 'In-Reply-To': undefined, 'References': undefined },
      });
      assert.doesNotMatch(receipt.words, /Valiant/);
      assert.deepEqual([post.inbox('friend@else.test'), post.folder('INBOX')], [[], []]);
      // Red has not looked in since blue joined, so blue's device cannot open red's orders.
      assert.match(receipt.words, /locked until you next open the game\..*"sealed status"/);
      await red.run(['status']);
      const second = await mailer.next(/turn 2, plot: your move/);
      assert.match(second.words, /Valiant speeds up: .*speed 7/);
      assert.match((await mailer.ask(newer, /are in/)).words, /had come before/);
      assert.match((await mailer.ask(older, /not taken/)).words, /window that is not open/);

      const forged = attached(second, 'docket.txt').toString().split('\n');
      forged[20] = forged[19];
      await armor(red, 'Valiant: P1', forged.join('\n'), { status: 1 });
      await mailer.ask(
        (await armor(red, 'Valiant: P1', second.raw)).stdout,
        /turn 2, plot: your sealed orders are in/,
      );
      assert.match(await says(red, ['orders']), /Revision 1, ready\. Valiant: P1/);
      assert.match(
        (await armor(red, 'Valiant: P1', first.raw, { status: 1 })).stderr,
        /play has moved on/,
      );
      await gm(server, [id, 'end']);
      const { ledger, complete } = await auditOf(red);
      const audit = await red.json(
        ['verify', '-', '--receipts', newFile(attached(receipt, 'receipt.txt'))],
        { input: ledger },
      );
      assert.deepEqual([complete, audit.receipts], [true, 1]);
    },

    'plays turn after turn by docket, once it has seen who plays': async (server, post) => {
      const { red, mailer, blue } = await startKeyed(server, post);
      await mailer.ask('report');
      await blue.order({ open: QUIET });
      await red.run(['status']);
      for (const turn of [1, 2, 3]) {
        const { stdout } = await armor(red, `Valiant: +1\n${QUIET}`, mailer.last.raw);
        const { words } = await mailer.ask(stdout, /your sealed orders are in/);
        if (turn === 1) {
          assert.match(words, /locked until you or blue next opens the game/);
          await blue.guardian.visit();
        } else {
          assert.match(words, /The game waits for blue to move/);
          await blue.order();
        }
        const report = await mailer.next(new RegExp(`turn ${turn + 1}, plot: your move`));
        assert.match(report.words, new RegExp(`Valiant speeds up: .*speed ${4 + turn}`));
      }
    },

    'is told to look in when the docket needs a key that it lacks': async (server, post) => {
      const { red, mailer, blue } = await startKeyed(server, post);
      await blue.order({ open: QUIET });
      await mailer.ask('report');
      const { stderr } = await armor(red, QUIET, mailer.last.raw, { status: 1 });
      assert.match(stderr, /run "sealed status" once with a connection/);
    },

    'that holds its own keys is not read by the host either': async (server, post) => {
      const { red, mailer, blue } = await startKeyed(server, post, { custody: 'self' });
      await blue.order({ open: QUIET });
      await mailer.ask((await armor(red, `Valiant: +3\n${QUIET}`)).stdout, /are in/);
      assert.match(mailer.last.words, /until you next open the game, and blue next opens/);
      await blue.guardian.visit();
      assert.equal((await seatOf(blue, 'red')).custodian_awaited, true);
      await red.run(['keyholder', '--once']);
      assert.match((await mailer.next(/turn 2, plot/)).words, /speed 7/);
    },

    'takes over from a bot by sealed mail': async (server, post) => {
      const { id, red, mailer, blue } = await startKeyed(server, post, {
        options: { deadline: '20 seconds' },
      });
      await passDeadlinesUntil(server, blue, ({ seats }) => seats[0].stand_in);
      await red.run(['status']);
      await gm(server, [id, 'pause']);
      await mailer.find(/: news$/, /the game was paused/);
      await mailer.send('report');
      const report = await mailer.find(/: your mail/);
      await mailer.ask((await armor(red, 'Valiant: hold', report.raw)).stdout, /are in/);
      assert.equal((await seatOf(blue, 'red')).stand_in, false);
    },

    'takes no plain orders, and chooses its notices': async (server, post) => {
      const { red, mailer, blue } = await startKeyed(server, post);
      assert.match(mailer.last.html, /https:\/\/games\.test\/#\/play\/\w{40}\/red/);
      assert.match(
        (await mailer.ask('Valiant: +1\nsay hi\nresign', /not taken/)).words,
        /key of its own/,
      );
      assert.ok(isAwaited(await blue.read(''), 'red'));
      const muted = async (...words) =>
        (await red.json(['notify', '--mail', mailer.address, ...words])).mail.muted;
      assert.deepEqual(await muted('--mute', 'chat', '--mute', 'rulings'), ['chat', 'rulings']);
      assert.deepEqual(await muted('--mute', 'nothing'), []);

      assert.equal(mailer.last.header('list-unsubscribe-post'), 'List-Unsubscribe=One-Click');
      const [, path] = mailer.last.header('list-unsubscribe').match(/<https:\/\/games\.test(.*?)>/);
      assert.match((await server.request('GET', path)).text, /<form method=post>/);
      assert.deepEqual(await muted(), []);
      assert.equal((await server.request('POST', `${path}0`)).status, 404);
      assert.equal(
        (await server.request('POST', path, { raw: 'List-Unsubscribe=One-Click' })).status,
        200,
      );
      assert.equal((await muted()).length, 4);

      for (const name of ['b', 'c', 'd', 'e']) {
        await red.run(['notify', '--mail', `${name}@home.test`]);
      }
      assert.match(
        await says(red, ['status']),
        /e@home\.test: its invitation has not been answered/,
      );
      assert.match(
        await says(red, ['notify', '--mail', 'f@home.test'], { status: 1 }),
        /at most 5 addresses/,
      );
      assert.match(await says(red, ['notify', '--mail', 'off']), /no mail/);
    },
  },
  ['--url', PUBLIC_ADDRESS],
);
