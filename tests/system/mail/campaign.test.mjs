// A campaign by mail.
import assert from 'node:assert/strict';
import { Player } from '../stranger/client.mjs';
import { meetNewKey, playToWeek, RAID, saltMarch } from '../support/campaigns.mjs';
import { createGame, startGame } from '../support/games.mjs';
import { Mailer, passage, pipeTests, seatOf, standing, template } from '../support/mail.mjs';
import { gm, host } from '../support/table.mjs';

/** One seat is by mail, and has been welcomed. The others are over HTTP. */
async function startWar(server, post, seat, scenario = saltMarch()) {
  const mailer = new Mailer(post, 'ann@home.test');
  const { game, invites } = await createGame(server,
    { scenario, mail: { [seat]: mailer.address }, options: { 'mail-grace': 'none' } });
  const war = { game, [seat]: mailer };
  for (const [name, link] of Object.entries(invites)) {
    war[name] = await new Player(server, link).join({ custody: 'table' });
  }
  await mailer.next(/an invitation/);
  await mailer.ask('yes', /week 1, orders: welcome/);
  return war;
}

const hasMap = ({ attachments }) => attachments.some(({ filename }) => filename === 'map.png');

pipeTests('a campaign by mail', {
  'takes its own templates back, week by week and in battle': async (server, post) => {
    const { red, blue, green } = await startWar(server, post, 'red');
    const briefing = red.last;
    assert.ok(hasMap(briefing));
    assert.match(briefing.text, /\[R\]Rook\+r[^]*\( \)Fen/);
    const slips = await red.ask('truce gren\nGive my regards to the others, will you', /1 fault/);
    assert.match(passage(slips, 'Faults'), /green/);
    assert.match(passage(slips, 'Ignored'), /regards/);
    const orders = template(briefing).replace('# Spear', 'Spear').replace('stand off', 'fight');
    assert.match(standing(await red.ask(orders, /your orders are in/)), /move to Bittern/);
    await Promise.all([blue.order(), green.order()]);

    const battle = await red.next(/week 1, battle turn 1, plot: your move/);
    assert.ok(hasMap(battle));
    assert.match(battle.text, /Map of Bittern/);
    await red.ask(template(battle), /your orders are in/);
    await blue.order();
    await red.ask(template(await red.next(/battle turn 1, fire: your move/)), /your orders are in/);
    await playToWeek([blue], 2);
    assert.match((await red.next(/week 2, orders: your move/)).text, /\[B\]Bittern\+(br|rb)/);
    assert.match((await red.ask('ship aurochs')).words, /Aurochs \(red\), Ram class.* 1 battle/);
  },

  'keeps orders that are written ahead, and hands them in': async (server, post) => {
    const { red, blue, green } = await startWar(server, post, 'green');
    await green.ask('ready', /your orders are in/);
    await red.order({ open: RAID });
    await blue.order();
    const offer = await green.next(/week 1, battle turn 1, plot: report/);
    assert.match(template(offer), /^\[2 orders green\]/);

    // A reply is still good when the battle has moved on.
    await Promise.all([red.order(), blue.order()]);
    await green.ask('Wanderers: move to Fne\ngive blue 5', /1 fault in your orders for week 2/);
    const kept = await green.ask('Wanderers: move to Fen', /your orders for week 2 are kept/);
    assert.match(standing(kept), /give blue 5[^]*move to Fen/);
    assert.match((await green.ask('orders')).text, /move to Fen/);

    await server.meanwhile(() => host(server, ['rekey']));
    await meetNewKey(server, [red, blue]);
    await green.next(/news/);
    await playToWeek([red, blue], 2);
    const receipt = await green.next(/week 2, orders: your orders are in/);
    assert.match(standing(receipt), /move to Fen/);
    await red.order({ open: 'Spearhead: move to Rook' });
    await blue.order();
    assert.match((await green.next(/week 3, orders: your move/)).words, /Wanderers reaches Fen/);
  },

  'tells of a line that has gone bad since it was written': async (server, post) => {
    // The battle is at a system of green's, which then pays nothing.
    const scenario = saltMarch();
    scenario.systems[1].owner = 'green';
    const { red, blue, green } = await startWar(server, post, 'green', scenario);
    await green.ask('ready', /your orders are in/);
    await red.order({ open: RAID });
    await blue.order();
    await green.next(/report/);
    await green.ask('Wanderers: move to Fen\ngive red 170', /are kept/);
    await playToWeek([red, blue], 2);
    const receipt = await green.next(/week 2, orders: your move/);
    assert.match(passage(receipt, 'Lines that have gone bad'), /give red 170[^]*130/);
    assert.match(standing(receipt), /^Wanderers: move to Fen.*$/);
    assert.equal((await seatOf(red, 'green')).ready, false);
    assert.match(standing(await green.ask('ready', /your orders are in/)), /move to Fen/);
  },

  'draws each of two battles, and takes one set of orders for both': async (server, post) => {
    const scenario = saltMarch();
    const ships = [{ name: 'Midge', design: 'Hulk' }];
    scenario.seats[0].forces.push({ name: 'Picket', at: 'Gannet', ships },
      { name: 'Reserve', at: 'Rook', ships: [{ name: 'Dormouse', design: 'Skiff' }] });
    const { red, blue, green } = await startWar(server, post, 'red', scenario);
    await red.ask(`${RAID}\nPicket: fight`, /your orders are in/);
    await Promise.all([blue.order(), green.order()]);
    const battles = await red.next(/plot: your move/);
    assert.match(battles.text, /Map of Bittern[^]*Map of Gannet/);
    const { content } = battles.attachments[0];
    assert.ok(Buffer.from(content).readUInt32BE(20) > 1000, 'the picture is two maps high');
    const receipt = await red.ask(`${template(battles)}ship Dormouse`, /your orders are in/);
    assert.match(standing(receipt), /Aurochs[^]*Midge/);
    assert.match(receipt.words, /when week 1 began\. Dormouse \(red\)/);
  },

  'sends nothing for a battle that is left to the bot': async (server, post) => {
    const { red, blue, green } = await startWar(server, post, 'red');
    await red.ask(`${RAID}; auto`, /your orders are in/);
    await Promise.all([blue.order(), green.order()]);
    await blue.waitUntil(({ window }) => window === 'plot');
    await red.ask('report', /battle turn 1, plot/);
    assert.match((await red.ask('Aurochs: +1', /not taken/)).words, /left this window to the bot/);
    await playToWeek([blue], 2);
    assert.match((await red.next(/week 2, orders: your move/)).words, /battle of Bittern ends/);
  },

  'gives a bot\'s seat to a latecomer': async (server, post) => {
    const game = await startGame(server, {
      scenario: saltMarch(), bots: ['green'], options: { 'mail-grace': 'none' },
    });
    await playToWeek(game.players, 2);
    const green = new Mailer(post, 'late@home.test');
    await gm(server, [game.id, 'replace', 'green', '--mail', green.address]);
    await green.next(/an invitation to play green/);
    const welcome = await green.ask('yes', /week 2, orders: welcome/);
    assert.equal((await seatOf(game.red, 'green')).ready, false);
    await green.ask(`${template(welcome)}give red 7`, /your orders are in/);
    await playToWeek(game.players, 3);
    assert.match((await green.next(/week 3, orders: your move/)).words, /You give 7 points to red/);
  },
});
