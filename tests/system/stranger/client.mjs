// "Getting in", "Reading" and "Sending orders" in docs/protocol.md.
import assert from 'node:assert/strict';
import { receiptHash, sealEnvelope } from './envelope.mjs';
import { Guardian } from './guardian.mjs';
import { envelopeBytes, readEnvelope, readHeader } from './header.mjs';
import { gameId, readEntries } from './ledger.mjs';
import { encode, hash, isSigned, keysFromSeed, sign, statement } from './primitives.mjs';

export function accepted(reply, status = 200) {
  assert.equal(reply.status, status, reply.text);
  return reply.json ?? reply.text;
}

/** Anyone who reads a game. With no token, a passer-by. */
export class Viewer {
  token;

  /** `server.request(method, path, options)` carries the HTTP. */
  constructor(server, game) {
    this.server = server;
    this.game = game;
  }

  request(method, path, options) {
    return this.server.request(method, `/api/v1/games/${this.game}${path}`,
      { token: this.token, ...options });
  }

  get(path, options) {
    return this.request('GET', path, options);
  }

  post(path, body) {
    return this.request('POST', path, { body });
  }

  postEnvelope(envelope) {
    return this.request('POST', '/orders', { raw: envelopeBytes(envelope) });
  }

  async read(path) {
    return accepted(await this.get(path));
  }

  async entries() {
    const entries = readEntries(await this.read('/ledger'));
    assert.equal(gameId(entries[0].hash), this.game);
    return entries;
  }

  /** Returns the game's status once it is `enough`. */
  async waitUntil(enough) {
    let reply = await this.get('');
    while (!enough(accepted(reply))) {
      const next = await this.get('?wait=60', { tag: reply.tag });
      if (next.status !== 304) reply = next;
    }
    return reply.json;
  }
}

export class Spectator extends Viewer {
  constructor(server, link) {
    const [, game, secret] = link.match(/\/watch\/(\w+)#(.+)/);
    super(server, game);
    this.secret = secret;
  }

  async signIn() {
    this.token = accepted(await this.post('/sessions', { secret: this.secret })).token;
    return this;
  }
}

export class Player extends Viewer {
  receipts = [];
  counter = 0;
  /** Only after joining with `{ custody: 'table' }`. */
  guardian;

  constructor(server, link, keys = keysFromSeed()) {
    const [, game, seat, secret] = link.match(/\/join\/(\w+)\/([^#]+)#(.+)/);
    super(server, game);
    this.seat = decodeURIComponent(seat);
    this.secret = secret;
    this.keys = keys;
  }

  claim(changes) {
    const fields = { game: this.game, seat: this.seat, keys: this.keys.public, custody: 'referee' };
    return { secret: this.secret, claim: statement(this.keys, 'claim', { ...fields, ...changes }) };
  }

  async answerChallenge() {
    const { challenge } = accepted(await this.server.request('POST', '/api/v1/challenges'));
    const signature = sign(this.keys, hash('sign-in', this.game, this.seat, challenge));
    return { seat: this.seat, challenge, signature };
  }

  async signIn() {
    this.token = accepted(await this.post('/sessions', await this.answerChallenge())).token;
    return this;
  }

  async join(changes) {
    accepted(await this.post('/seats', this.claim(changes)));
    await this.signIn();
    const entries = await this.entries();
    const seated = entries.findLast(({ type, seat }) => type === 'seated' && seat === this.seat);
    assert.deepEqual(JSON.parse(seated.claim.text).keys, this.keys.public);
    this.referee = entries[0].referee;
    this.seats = entries[0].seats;
    if (changes?.custody === 'table') this.guardian = new Guardian(this);
    await this.guardian?.visit();
    return this;
  }

  async window() {
    return (await this.entries()).filter(({ type }) => type === 'opened').at(-1);
  }

  /** The seat's own envelope for the open window, or null. */
  async storedEnvelope() {
    const { envelope } = await this.read('/orders');
    return envelope && readEnvelope(envelope);
  }

  /** A ready envelope for the open window, at the next revision, but for any `changes`. */
  async seal(texts = {}, changes = {}) {
    await this.guardian?.visit();
    const envelope = await this.storedEnvelope();
    return sealEnvelope({
      keys: this.keys,
      custodian: this.guardian?.custodian ?? this.referee,
      referee: this.referee,
      game: this.game,
      window: await this.window(),
      seats: this.seats,
      seat: this.seat,
      revision: envelope ? readHeader(envelope.header).revision + 1 : 1,
      ready: true,
      texts,
      ...changes,
    });
  }

  async send(envelope) {
    const receipt = accepted(await this.postEnvelope(envelope));
    assert.equal(receipt.header, encode(readHeader(envelope.header).hash));
    assert.ok(isSigned(this.referee.signing, receiptHash(receipt), receipt.signature));
    this.receipts.push(receipt);
    return receipt;
  }

  /** The body of a signed request, with `fields` added or changed. */
  async ask(request, fields) {
    const { hash: opened, epoch } = await this.window();
    const { game, seat } = this;
    return {
      request: statement(this.keys, 'request',
        { game, epoch, opened, seat, counter: ++this.counter, request, ...fields }),
    };
  }

  /** Seals and sends. Under table custody, the last to move then opens the window. */
  async order(texts, changes) {
    const receipt = await this.send(await this.seal(texts, changes));
    await this.guardian?.visit();
    return receipt;
  }
}
