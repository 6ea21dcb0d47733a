// A mail provider on loopback: aiosmtpd, delivering to a Maildir that Dovecot serves.
import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import SmtpConnection from 'nodemailer/lib/smtp-connection/index.js';
import { LOOPBACK, OWNER, Yard } from './daemons.mjs';
import { readSource } from './program.mjs';

const DOVECOT = '/usr/sbin/dovecot';

// Dovecot 2.4 has a new configuration language. These are the settings that differ.
const settingsFor23 = (folder) => `
ssl_cert = <${folder}/certificate.pem
ssl_key = <${folder}/key.pem
mail_location = maildir:${folder}/Maildir
passdb {
  driver = passwd-file
  args = ${folder}/passwords
}
userdb {
  driver = static
  args = uid=${OWNER.uid} gid=${OWNER.gid} home=${folder}
}`;

const settingsFor24 = (folder) => `
dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
ssl_server_cert_file = ${folder}/certificate.pem
ssl_server_key_file = ${folder}/key.pem
mail_driver = maildir
mail_path = ${folder}/Maildir
passdb passwd-file {
  passwd_file_path = ${folder}/passwords
}
userdb static {
  fields {
    uid = ${OWNER.uid}
    gid = ${OWNER.gid}
    home = ${folder}
  }
}`;

const keepDeletedFor23 = (name) => `
mail_plugins = lazy_expunge
plugin {
  lazy_expunge = ${name}
  lazy_expunge_exclude = Bin
  lazy_expunge_only_last_instance = yes
}`;

const keepDeletedFor24 = (name) => `
mail_plugins {
  lazy_expunge = yes
}
lazy_expunge_mailbox = ${name}
lazy_expunge_only_last_instance = yes
namespace inbox {
  mailbox Bin {
    lazy_expunge_mailbox =
  }
}`;

const isDovecot23 = () => execFileSync(DOVECOT, ['--version']).toString().startsWith('2.3.');

/** Only their special-use flags tell what these are for. */
const FOLDERS = { 'Gone out': '\\Sent', 'Bin': '\\Trash', 'Everything': '', 'Sent': '' };

const folderSettings = ([name, use]) => `
  mailbox "${name}" {
    special_use = ${use}
  }`;

/**
 * A provider with `hasFolders` files all that it sends under "Gone out". `keepsDeletedIn` names
 * where it puts mail that is deleted outside "Bin". `capabilities` replaces what it says it can do.
 * `uses` gives folders other special-use flags.
 */
const providerSettings = ({ hasFolders, keepsDeletedIn, capabilities, uses }) => `
namespace inbox {
  inbox = yes
  ${hasFolders ? Object.entries({ ...FOLDERS, ...uses }).map(folderSettings).join('') : ''}
}
${keepsDeletedIn ? (isDovecot23() ? keepDeletedFor23 : keepDeletedFor24)(keepsDeletedIn) : ''}
${capabilities ? `imap_capability = ${capabilities}` : ''}`;

const dovecotSettings = (folder, ports, provider) => `
${isDovecot23() ? settingsFor23(folder) : settingsFor24(folder)}
${providerSettings(provider)}
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = /dev/stderr
protocols = imap
listen = ${LOOPBACK}
default_internal_user = ${OWNER.user}
default_internal_group = ${OWNER.group}
default_login_user = ${OWNER.user}
first_valid_uid = 1
mail_fsync = never
auth_failure_delay = 0
service anvil {
  chroot =
  # Or one wrong password would slow every later login.
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${ports.imap}
  }
  inet_listener imaps {
    port = ${ports.imaps}
  }
}
`;

const pathOf = (folder) => folder === 'INBOX' ? 'Maildir' : `Maildir/.${folder}`;

class Post {
  address = 'games@game.test';
  password = 'open\\ses#ame';
  /** `smtp` and `imap` take STARTTLS. `plain` has no TLS or login; players' mail enters by it. */
  ports = {};
  #yard;
  #answers = 0;

  constructor(yard) {
    this.#yard = yard;
    this.certificate = yard.path('certificate.pem');
    this.maildir = yard.path('Maildir');
  }

  async open(provider) {
    const yard = this.#yard;
    for (const name of ['smtp', 'smtps', 'plain', 'imap', 'imaps']) {
      this.ports[name] = await yard.claimPort();
    }
    for (const name of ['answers', 'kept']) yard.makeFolder(name);
    for (const folder of ['INBOX', ...provider.hasFolders ? Object.keys(FOLDERS) : []]) {
      for (const part of ['', 'tmp', 'new', 'cur']) yard.makeFolder(join(pathOf(folder), part));
    }
    await promisify(execFile)('openssl', ['req', '-x509', '-newkey', 'ec', '-pkeyopt',
      'ec_paramgen_curve:P-256', '-nodes', '-days', '2', '-subj', '/CN=game.test', '-addext',
      `subjectAltName=IP:${LOOPBACK}`, '-keyout', yard.path('key.pem'), '-out', this.certificate]);
    // Written again, so as to belong to the daemons' owner, who may not enter the source tree.
    for (const name of ['key.pem', 'certificate.pem']) {
      yard.write(name, readFileSync(yard.path(name)));
    }
    yard.write('smtp_server.py', readSource('tests/system/support/smtp_server.py'));
    yard.write('passwords', `${this.address}:{PLAIN}${this.password}\n`);
    yard.write('dovecot.conf', dovecotSettings(yard.folder, this.ports, provider));
    const starts = [this.startRelay(), this.startMailbox(),
      this.#startSmtp('entrance', { plain: this.ports.plain })];
    // Wait for all before throwing, so that no daemon is still starting during the cleanup.
    await Promise.allSettled(starts);
    await Promise.all(starts);
  }

  /** The text of a settings.ini. An override of undefined removes a key. */
  settings(overrides = {}) {
    const settings = {
      address: this.address,
      smtp: `smtp://${LOOPBACK}:${this.ports.smtp}`,
      imap: `imap://${LOOPBACK}:${this.ports.imap}`,
      password: this.password,
      certificate: this.certificate,
      poll: '1 second',
      ...overrides,
    };
    const lines = Object.entries(settings).filter(([, value]) => value !== undefined);
    return `[mail]\n${lines.map(([key, value]) => `${key} = ${value}\n`).join('')}`;
  }

  /** Delivers a player's mail, even while the relay is stopped. For a bounce, `from` is ''. */
  send(from, to, message) {
    const connection = new SmtpConnection({
      host: LOOPBACK, port: this.ports.plain, name: 'provider.test', ignoreTLS: true,
    });
    return new Promise((resolve, reject) => {
      connection.on('error', reject).connect(() => {
        connection.send({ from, to }, message, (error) => error ? reject(error) : resolve());
      });
    }).finally(() => connection.close());
  }

  /** The messages received for exactly this address, as Buffers, oldest first. */
  inbox(address) {
    const folder = this.#yard.path(`kept/${Buffer.from(address.toLowerCase()).toString('hex')}`);
    const names = existsSync(folder) ? readdirSync(folder).sort() : [];
    return names.map((name) => readFileSync(join(folder, name)));
  }

  /** What one of the server's own IMAP folders holds: each message's text, and Maildir's flags. */
  folder(name) {
    return ['new', 'cur'].flatMap((part) => {
      const path = this.#yard.path(join(pathOf(name), part));
      return readdirSync(path).map((file) =>
        ({ text: readFileSync(join(path, file), 'utf8'), flags: file.split(':2,')[1] ?? '' }));
    });
  }

  /** Puts a message straight into such a folder. In `flags`, S is seen, F flagged and T deleted. */
  file(name, message, flags = '') {
    const text = message.toString().replaceAll('\r\n', '\n');
    this.#yard.write(`${pathOf(name)}/cur/${randomUUID()}:2,${flags}`, text);
  }

  /** Scripts the next replies to RCPT for this address. After '250 …' the message is dropped. */
  answer(address, ...replies) {
    for (const reply of replies) {
      const name = String(this.#answers++).padStart(6, '0');
      this.#yard.write(`answers/${name}`, JSON.stringify([address.toLowerCase(), reply]));
    }
  }

  startRelay() {
    return this.#startSmtp('relay', { starttls: this.ports.smtp, tls: this.ports.smtps });
  }

  stopRelay() {
    return this.#yard.stop('relay');
  }

  startMailbox() {
    return this.#yard.start('mailbox', [DOVECOT, '-F', '-c', 'dovecot.conf'],
      [this.ports.imap, this.ports.imaps]);
  }

  async stopMailbox() {
    await this.#yard.stop('mailbox');
    // Dovecot would wait for the locks that it was killed holding.
    rmSync(this.#yard.path('run'), { recursive: true, force: true });
    for (const name of readdirSync(this.maildir).filter((file) => file.endsWith('.lock'))) {
      rmSync(join(this.maildir, name));
    }
  }

  // The first python3 on the path may be one that lacks Debian's modules.
  #startSmtp(name, ports) {
    return this.#yard.start(name, ['/usr/bin/python3', 'smtp_server.py', this.#yard.folder,
      this.address, this.password, ...Object.entries(ports).map((pair) => pair.join('='))],
    Object.values(ports));
  }
}

/** Runs the servers for the length of `work`, and returns what that does. */
export async function withMailServers(work, provider = {}) {
  const yard = new Yard();
  try {
    const post = new Post(yard);
    await post.open(provider);
    return await work(post);
  } finally {
    await yard.close();
  }
}
