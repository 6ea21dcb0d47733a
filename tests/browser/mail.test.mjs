// Mail as a phone shows it, and the page's own settings for mail.
import assert from 'node:assert/strict';
import { accepted } from '../system/stranger/client.mjs';
import { MINUTE } from '../system/support/clock.mjs';
import { picket } from '../system/support/games.mjs';
import { Mailer, pipeTo, startByMail } from '../system/support/mail.mjs';
import { host } from '../system/support/table.mjs';
import {
  browserTest, button, inspect, sayWhetherPlaying, showMail, showTab, takeSeat,
} from './support/browser.mjs';

browserTest('each kind of mail fits a phone', async ({ server, open }) => {
  server.clock.stop();
  const { red, blue } = await startByMail(server, pipeTo(server), {
    scenario: picket(3),
    options: { 'deadline': '3 days', 'mail-grace': '1 minute' },
  });
  const page = await open(`${server.address}/healthz`, { phone: true });
  await showMail(page, red.last, 'mail-welcome');
  await showMail(page, await red.ask('help'), 'mail-help');
  await showMail(
    page,
    await red.ask('Hello!\nValiant: +2\nValiant: transmit MT1 slavo 2 to 0,21'),
    'mail-faults',
  );
  await showMail(page, await red.ask('Valiant: transmit MT1 salvo 2 to 0,21'), 'mail-receipt');
  accepted(await blue.post('/chat', await blue.ask('say', { to: [], text: 'Bring it on' })));
  await showMail(page, await red.next(), 'mail-chat');
  await blue.order();
  await server.clock.advance(MINUTE);
  await blue.guardian.visit();
  await showMail(page, await red.next(/allocate/), 'mail-report');
  assert.ok(await page.getByRole('img').evaluate((map) => map.naturalWidth > 300));
  await page.getByText('T1: attack').waitFor();
});

browserTest('the host invites by mail, and a player asks for mail', async ({ server, open }) => {
  const post = pipeTo(server);
  const hosting = await open((await host(server, ['host-link'])).stdout.match(/http\S+/)[0], {
    phone: true,
  });
  await hosting.getByLabel(/^blue/).selectOption('mail');
  await hosting.getByLabel('Address for blue').fill('bo@home.test');
  await sayWhetherPlaying(hosting, 'Yes, as red');
  await inspect(hosting, 'host-mail-form');
  await button(hosting, 'Start').click();
  await hosting.getByText('blue, at bo@home.test: invited').waitFor();
  await inspect(hosting, 'host-mail');
  const bo = new Mailer(post, 'bo@home.test');
  await bo.next();
  await bo.ask('yes', /welcome/);

  await hosting.getByRole('link', { name: /Take my seat/ }).click();
  const page = await takeSeat(hosting);
  await showTab(page, 'Game');
  await page.getByText('plays by mail').waitFor();
  await page.getByText('Tell me when it is my move').click();
  await page.getByLabel('Your mail address').fill('ann@home.test');
  await button(page, 'Mail me').click();
  await page.getByText('Reply to the mail sent to ann@home.test').waitFor();
  await button(page, 'chat').click();
  await page.getByRole('button', { name: 'chat', exact: true, pressed: false }).waitFor();
  await inspect(page, 'mail-settings');
  const ann = new Mailer(post, 'ann@home.test');
  await ann.next(/confirm this address/);
  await ann.ask('yes', /welcome/);
  assert.match((await ann.ask('stop rulings')).words, /You get reports and reminders\./);
});
