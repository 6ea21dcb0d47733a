// The bytes of an envelope and its header: the table under "Sending orders" in docs/protocol.md.
// Here an envelope is `{ header, ciphertexts }`, each in base64. The header has its signature
// after it, as in a `closed` entry.
import assert from 'node:assert/strict';
import { decode, encode, FORMAT, hash, sign } from './primitives.mjs';

const SIGNATURE_SIZE = 64;
const BOX_SIZE = 80;

function numberBytes(number) {
  const bytes = [];
  let rest = 2 * Number(number);
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + rest % 128);
  return Buffer.from([...bytes, rest]);
}

const sized = (bytes) => Buffer.concat([numberBytes(bytes.length), bytes]);

class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  take(size) {
    assert.ok(this.at + size <= this.bytes.length, 'an envelope is cut short');
    return this.bytes.subarray(this.at, this.at += size);
  }

  base64(size) {
    return encode(this.take(size));
  }

  number() {
    let doubled = 0;
    for (let weight = 1; ; weight *= 128) {
      const [byte] = this.take(1);
      doubled += byte % 128 * weight;
      if (byte < 128) return doubled / 2;
    }
  }
}

function partBytes(part) {
  const hashes = [part.commitment, part.referee_commitment, part.ciphertext].filter(Boolean);
  return [sized(Buffer.from(part.name)), numberBytes(part.turn), numberBytes(part.rank),
    ...hashes.map(decode)];
}

/** `seat` is a number. Only a header whose keys are split has `for_referee`. */
export function signHeader(keys, fields) {
  const bytes = Buffer.concat([
    numberBytes(fields.format ?? FORMAT),
    Buffer.from(fields.game),
    decode(fields.opened),
    ...[fields.seat, fields.revision, fields.ready, fields.attested].map(numberBytes),
    ...[fields.custodian, fields.for_author, fields.for_custodian].map(decode),
    numberBytes(Boolean(fields.for_referee)),
    decode(fields.for_referee ?? ''),
    numberBytes(fields.parts.length),
    ...fields.parts.flatMap(partBytes),
  ]);
  return encode(Buffer.concat([bytes, decode(sign(keys, hash('header', bytes)))]));
}

function takePart(reader, isSplit) {
  const name = reader.take(reader.number()).toString();
  return {
    name,
    turn: reader.number(),
    rank: reader.number(),
    commitment: reader.base64(32),
    ...(isSplit && name !== 'notes' && { referee_commitment: reader.base64(32) }),
    ciphertext: reader.base64(32),
  };
}

function takeHeader(reader) {
  const fields = {
    format: reader.number(),
    game: reader.take(40).toString(),
    opened: reader.base64(32),
    seat: reader.number(),
    revision: reader.number(),
    ready: reader.number() === 1,
    attested: reader.number() === 1,
    custodian: reader.base64(32),
    for_author: reader.base64(BOX_SIZE),
    for_custodian: reader.base64(BOX_SIZE),
    ...(reader.number() === 1 && { for_referee: reader.base64(BOX_SIZE) }),
  };
  const length = reader.number();
  fields.parts = Array.from({ length }, () => takePart(reader, fields.for_referee));
  fields.hash = hash('header', reader.bytes.subarray(0, reader.at));
  fields.signature = reader.base64(SIGNATURE_SIZE);
  return fields;
}

/** The fields of a signed header, with its `hash` and `signature`. */
export const readHeader = (header) => takeHeader(new Reader(decode(header)));

/** An envelope as it is sent. */
export function envelopeBytes({ header, ciphertexts }) {
  return Buffer.concat([decode(header), ...ciphertexts.map(decode).map(sized)]);
}

/** An envelope, from the base64 in which the server gives it back. */
export function readEnvelope(text) {
  const reader = new Reader(decode(text));
  const { parts } = takeHeader(reader);
  const header = encode(reader.bytes.subarray(0, reader.at));
  return { header, ciphertexts: parts.map(() => reader.base64(reader.number())) };
}
