// People with only a mail program, and the two ways that their mail can reach a server.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import PostalMime from 'postal-mime';
import { Player } from '../stranger/client.mjs';
import { currentClock, SECOND } from './clock.mjs';
import { createGame } from './games.mjs';
import { withMailServers } from './mail-servers.mjs';
import { Server } from './server.mjs';
import { farPicket, host, until } from './table.mjs';

export const HOST = 'host@club.test';

/** With no settings: `sealed mail deliver` takes mail in, and it goes out to the Maildir. */
export function pipeTo(server) {
  const folder = join(server.data, 'Maildir/new');
  const seen = new Map();
  return {
    send: (from, to, input) => host(server, ['mail', 'deliver'], { input }),
    inbox(address) {
      for (const name of existsSync(folder) ? readdirSync(folder).sort() : []) {
        if (!seen.has(name)) seen.set(name, readFileSync(join(folder, name)));
      }
      return [...seen.values()].filter((raw) => raw.includes(`\nTo: ${address}`));
    },
  };
}

export async function parse(raw) {
  const mail = await PostalMime.parse(raw);
  const header = (name) => mail.headers.find(({ key }) => key === name)?.value;
  return { ...mail, raw, header, words: mail.text.replace(/\s+/g, ' ') };
}

/** What a mail program would send: `text`, then the whole mail quoted. Or else `body` as it is. */
export function replyTo(mail, from, text, { headers, body } = {}) {
  const quote = mail.text.replace(/^/gm, '> ');
  const all = {
    'From': from,
    'To': mail.replyTo[0].address,
    'Subject': `Re: ${mail.subject}`,
    'Date': new Date(currentClock()?.now() ?? Date.now()).toUTCString(),
    'Message-ID': `<${randomUUID()}@phone.test>`,
    'In-Reply-To': mail.messageId,
    'References': `${mail.references ?? ''} ${mail.messageId}`.trim(),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
    ...headers,
  };
  const head = Object.entries(all)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('');
  const usual = `${text}\n\nOn Friday, Sealed Orders <games@game.test> wrote:\n${quote}`;
  return Buffer.concat([Buffer.from(`${head}\r\n`), Buffer.from(body ?? usual)]);
}

export class Mailer {
  #read = 0;

  constructor(post, address) {
    Object.assign(this, { post, address });
  }

  get unread() {
    return this.post.inbox(this.address).length - this.#read;
  }

  /** The next mail to come, whose subject must match. */
  async next(subject = /./) {
    await until(() => this.unread, Boolean);
    this.last = await parse(this.post.inbox(this.address)[this.#read++]);
    assert.match(this.last.subject, subject, this.last.text);
    return this.last;
  }

  /** Passes over mail until one has each of these in its subject or its words. */
  async find(...patterns) {
    for (;;) {
      const { subject, words } = await this.next();
      if (patterns.every((each) => each.test(subject) || each.test(words))) return this.last;
    }
  }

  /** Replies `to` a mail, by default the last. Returns what was sent. */
  async send(text, { to = this.last, from = this.address, ...options } = {}) {
    const raw = replyTo(to, from, text, options);
    await this.post.send(from, options.headers?.To ?? to.replyTo[0].address, raw);
    return raw;
  }

  /** The same, and then the answer. By then any orders with no grace are ready. */
  async ask(text, subject, options) {
    await this.send(text, options);
    await this.next(subject);
    await currentClock()?.catchUp();
    return this.last;
  }

  /** Mail is dealt with in order, so by this answer anything that was going to come has come. */
  status(options) {
    return this.ask('status', /: your mail$/, options);
  }
}

/** Red plays by mail, and has been welcomed. Blue plays over HTTP, by default in table custody. */
export async function startByMail(
  server,
  post,
  { options, address = 'ann@home.test', custody = 'table', ...settings } = {},
) {
  const links = await createGame(server, {
    scenario: farPicket(),
    mail: { red: address },
    options: { 'mail-grace': 'none', ...options },
    ...settings,
  });
  const blue = await new Player(server, links.invites.blue).join({ custody });
  const red = new Mailer(post, address);
  await red.next(/an invitation to play red/);
  await red.ask('Yes please!', /welcome/);
  return { id: links.game, links, red, blue };
}

export const seatOf = async (viewer, seat) =>
  (await viewer.read('')).seats.find(({ name }) => name === seat);

export async function heard(viewer) {
  const { messages } = await viewer.read('/chat');
  return messages.map(({ request }) => JSON.parse(request.text).text);
}

/** The orders that a report ends with. */
export const template = (report) => report.text.match(/^\[\d.*\n(.+\n)*/m)[0];

export const standing = (mail) => passage(mail, 'Your orders as they');

/** The lines under a heading of a receipt. */
export function passage(mail, heading) {
  const [, lines = ''] = mail.text.match(new RegExp(`^${heading}.*\\n([^]*?)\\n\\n`, 'm')) ?? [];
  return lines;
}

/** The server's clock is stopped, but each mail sent moves it a second, to the next IMAP poll. */
export function withPostOffice(body, flags = ['--limit', 'replies=100'], provider = {}) {
  return withMailServers((post) => {
    const server = new Server(flags);
    mkdirSync(server.data);
    writeFileSync(join(server.data, 'settings.ini'), post.settings({ host: HOST }));
    const deliver = post.send.bind(post);
    post.send = async (...mail) => {
      await deliver(...mail);
      await server.clock.advance(SECOND);
    };
    server.clock.stop();
    return server.during(() => body(server, post));
  }, provider);
}

/** Each test has a server, an SMTP server and a Dovecot of its own. */
export function mailTests(title, tests, flags, provider) {
  describe(title, { concurrency: 4 }, () => {
    for (const [name, body] of Object.entries(tests)) {
      it(name, () => withPostOffice(body, flags, provider));
    }
  });
}

/** The same through the pipe and the Maildir. */
export function pipeTests(title, tests, flags = ['--limit', 'replies=100']) {
  describe(title, { concurrency: 4 }, () => {
    for (const [name, body] of Object.entries(tests)) {
      it(name, () => new Server(flags).during((server) => body(server, pipeTo(server))));
    }
  });
}
