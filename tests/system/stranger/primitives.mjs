// The modules in this folder are written from docs/protocol.md, and share no code with the
// program. They show that the page is enough for a stranger. This one is "Building blocks".
import { createRequire } from 'node:module';

// The package's ES module names a file that it does not ship.
export const sodium = createRequire(import.meta.url)('libsodium-wrappers');
await sodium.ready;

export const FORMAT = 2;

export const encode = (bytes) => Buffer.from(bytes).toString('base64url');
export const decode = (text) => Buffer.from(text, 'base64url');
export const randomSecret = () => sodium.randombytes_buf(32);

function fieldBytes(field) {
  if (typeof field !== 'number') return Buffer.from(field);
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(field);
  return bytes;
}

/** Each field is text, a number or bytes. */
export function hash(purpose, ...fields) {
  const pieces = [`sealed-orders/1/${purpose}`, ...fields]
    .map(fieldBytes)
    .flatMap((bytes) => [fieldBytes(bytes.length), bytes]);
  return Buffer.from(sodium.crypto_generichash(32, Buffer.concat(pieces)));
}

export function keysFromSeed(seed = randomSecret()) {
  const signing = sodium.crypto_sign_seed_keypair(hash('signing-key', seed));
  const boxing = sodium.crypto_box_seed_keypair(hash('box-key', seed));
  return {
    signing,
    box: boxing,
    public: { signing: encode(signing.publicKey), box: encode(boxing.publicKey) },
  };
}

export function sign(keys, digest) {
  return encode(sodium.crypto_sign_detached(digest, keys.signing.privateKey));
}

export function isSigned(signingKey, digest, signature) {
  return sodium.crypto_sign_verify_detached(decode(signature), digest, decode(signingKey));
}

export function box(boxKey, ...pieces) {
  return encode(sodium.crypto_box_seal(Buffer.concat(pieces), decode(boxKey)));
}

export function unbox(keys, sealed) {
  return sodium.crypto_box_seal_open(decode(sealed), keys.box.publicKey, keys.box.privateKey);
}

export function statement(keys, purpose, fields) {
  const text = JSON.stringify({ format: FORMAT, ...fields });
  return { text, signature: sign(keys, hash(purpose, text)) };
}
