// A stand-in for a browser's push service, on loopback, and for the browsers that it serves. It
// checks each request as RFC 8292 says, and decrypts it as RFC 8291 does.
import assert from 'node:assert/strict';
import {
  createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer as readBytes } from 'node:stream/consumers';
import { DAY, SECOND } from './clock.mjs';
import { host, until } from './table.mjs';

const decode = (text) => Buffer.from(text, 'base64url');

/** Returns the token's claims, if `key` signed them for this service and they are in date. */
function checkAuthorization(header, { key, origin, now }) {
  const [, head, body, signature, signer]
    = header.match(/^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/);
  assert.equal(signer, key);
  assert.deepEqual(JSON.parse(decode(head)), { typ: 'JWT', alg: 'ES256' });
  const [x, y] = [1, 33].map((at) => decode(key).subarray(at, at + 32).toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  assert.ok(verify('sha256', Buffer.from(`${head}.${body}`),
    { key: publicKey, dsaEncoding: 'ieee-p1363' }, decode(signature)));
  const claims = JSON.parse(decode(body));
  assert.equal(claims.aud, origin);
  assert.match(decode(body).toString(), /"exp":\d+[,}]/);
  assert.ok(claims.exp * SECOND > now && claims.exp * SECOND <= now + DAY);
  assert.match(claims.sub, /^https:\/\/\S+$/);
  return claims;
}

function decrypt(body, { curve, auth }) {
  assert.ok(body.length <= 4096);
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  assert.ok(body.readUInt32BE(16) >= record.length);
  assert.equal(body[20], sender.length);
  const derive = (...inputs) => Buffer.from(hkdfSync('sha256', ...inputs));
  const material = derive(curve.computeSecret(sender), auth,
    Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), sender]), 32);
  const cipher = createDecipheriv('aes-128-gcm',
    derive(material, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(material, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(record.subarray(-16));
  const plain = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  assert.equal(plain.at(-1), 2);
  return plain.subarray(0, -1).toString();
}

/** One browser's subscription. */
class Device {
  /** Each `{ message, text, headers, claims }` that was sent, and those that were accepted. */
  tries = [];
  taken = [];
  /** Gives the status and headers for the next push, or nothing to hang. */
  answer = () => [201];
  curve = createECDH('prime256v1');
  auth = randomBytes(16);
  #handedOut = 0;

  constructor(endpoint) {
    const p256dh = this.curve.generateKeys('base64url');
    /** As `PushSubscription.toJSON()` gives it. */
    this.subscription
      = { endpoint, expirationTime: null, keys: { p256dh, auth: this.auth.toString('base64url') } };
  }

  get kinds() {
    return this.taken.map(({ message }) => message.kind);
  }

  /** Waits for the next push, or the next of one `kind`, and passes over any before it. */
  async next(kind) {
    const find = () => this.taken.findIndex(({ message }, index) =>
      index >= this.#handedOut && (!kind || message.kind === kind));
    this.#handedOut = await until(find, (index) => index >= 0) + 1;
    return this.taken[this.#handedOut - 1];
  }
}

/** Runs `work(service)` with a push service that the host of `server` has approved. */
export async function withPushService(server, work) {
  const devices = new Map();
  const faults = [];
  const { key } = (await server.request('GET', '/api/v1/push-key')).json;
  const service = { key };

  async function take(incoming) {
    const { headers } = incoming;
    const device = devices.get(incoming.url);
    assert.equal(incoming.method, 'POST');
    assert.equal(headers['content-encoding'], 'aes128gcm');
    assert.match(headers.ttl, /^[1-9]\d*$/);
    assert.match(headers.topic, /^[\w-]{32}$/);
    const claims = checkAuthorization(headers.authorization,
      { key, origin: service.origin, now: server.clock.now() });
    const text = decrypt(await readBytes(incoming), device);
    const push = { message: JSON.parse(text), text, headers, claims };
    const answer = device.answer();
    device.tries.push(push);
    if (answer?.[0] < 300) device.taken.push(push);
    return answer;
  }

  const listener = createServer((incoming, outgoing) => take(incoming).then(
    (answer) => answer && outgoing.writeHead(...answer).end(),
    (fault) => {
      // A server that is killed may leave a request unfinished.
      if (fault.code !== 'ECONNRESET') faults.push(fault);
      outgoing.writeHead(400).end();
    }));
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  service.name = `127.0.0.1:${listener.address().port}`;
  service.origin = `http://${service.name}`;
  service.newDevice = () => {
    const path = `/push/${randomBytes(12).toString('hex')}`;
    return devices.set(path, new Device(service.origin + path)).get(path);
  };
  try {
    await host(server, ['webhook', 'approve', service.name]);
    const result = await work(service);
    assert.deepEqual(faults, []);
    return result;
  } catch (failure) {
    // A push that could not be read explains whatever failed after it.
    throw faults[0] ?? failure;
  } finally {
    listener.close();
    listener.closeAllConnections();
  }
}
