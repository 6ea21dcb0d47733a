// A real nginx on loopback, set up by the example that hosts are given.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { LOOPBACK, Yard } from './daemons.mjs';
import { request } from './http.mjs';
import { run } from './installed.mjs';
import { readSource } from './program.mjs';
import { Server } from './server.mjs';

async function makeCertificate(yard) {
  await run('openssl', ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256',
    '-nodes', '-days', '2', '-subj', '/CN=game.test', '-addext', `subjectAltName=IP:${LOOPBACK}`,
    '-keyout', yard.path('privkey.pem'), '-out', yard.path('fullchain.pem')]);
  // Written again, so as to belong to the daemon's owner.
  for (const name of ['privkey.pem', 'fullchain.pem']) {
    yard.write(name, readFileSync(yard.path(name)));
  }
}

/** Writes nginx.conf from the example, with test addresses and paths, and a port without TLS. */
function configure(yard, ports, server) {
  const site = readSource('deploy/nginx.example.conf')
    .replace(/^ *listen \[::\].*\n/gm, '')
    .replace('listen 80', `listen ${LOOPBACK}:${ports.redirect}`)
    .replace('listen 443', `listen ${LOOPBACK}:${ports.plain}; listen ${LOOPBACK}:${ports.secure}`)
    .replace('127.0.0.1:8420', new URL(server.address).host)
    .replaceAll('/etc/letsencrypt/live/games.example.org', yard.folder);
  assert.doesNotMatch(site, /listen (?!127\.0\.0\.1:)/);
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${yard.path(kind)};`);
  yard.write('nginx.conf', `daemon off; master_process off; pid ${yard.path('pid')};
    events {}
    http { access_log ${yard.path('access.log')}; gzip on; ${spools.join(' ')} ${site} }`);
}

/** Runs `work(site, server)`. The site stands in for the server in the helpers that play games. */
export async function withNginx(work) {
  const yard = new Yard();
  const ports = {};
  for (const name of ['redirect', 'plain', 'secure']) ports[name] = await yard.claimPort();
  const address = `http://${LOOPBACK}:${ports.plain}`;
  try {
    await makeCertificate(yard);
    await new Server(['--url', address]).during(async (server) => {
      configure(yard, ports, server);
      await yard.start('nginx', ['env', 'PATH=/usr/local/sbin:/usr/sbin:/usr/bin', 'nginx',
        '-e', 'stderr', '-c', yard.path('nginx.conf')], Object.values(ports));
      await work({
        address,
        ports,
        yard,
        request: (...call) => request(address, ...call),
        create: (body) =>
          request(address, 'POST', '/api/v1/games', { token: server.readFile('host-token'), body }),
      }, server);
    });
  } finally {
    await yard.close();
  }
}
