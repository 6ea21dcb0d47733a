// The libsodium calls that common/seal makes, passed on to the same library's own browser build.
import sodium from 'libsodium-wrappers';
import type { Memory } from './memory';

/** C's way to fail: 0, or -1. */
function succeeds(work: () => unknown): number {
  try {
    return work() === false ? -1 : 0;
  } catch {
    return -1;
  }
}

export async function sodiumImports(memory: Memory): Promise<WebAssembly.ModuleImports> {
  await sodium.ready;
  const key = (at: number) => memory.bytes(at, 32);
  const nonce = (at: number) => memory.bytes(at, 24);
  const putPair = (
    pair: { publicKey: Uint8Array; privateKey: Uint8Array },
    open: number,
    secret: number,
  ) => {
    memory.put(open, pair.publicKey);
    memory.put(secret, pair.privateKey);
  };
  // The engine hashes one thing at a time.
  let hashing: ReturnType<typeof sodium.crypto_generichash_init>;
  return {
    randombytes_buf: (at: number, size: number) => memory.put(at, sodium.randombytes_buf(size)),
    sodium_memcmp: (one: number, other: number, size: number) =>
      succeeds(() => sodium.memcmp(memory.bytes(one, size), memory.bytes(other, size))),
    sodium_bin2hex: (to: number, _room: number, from: number, size: number) =>
      memory.putText(to, sodium.to_hex(memory.bytes(from, size))),
    sodium_base64_encoded_len: (size: number) => Math.ceil((size * 4) / 3) + 1,
    sodium_bin2base64(to: number, _room: number, from: number, size: number) {
      memory.putText(to, sodium.to_base64(memory.bytes(from, size)));
      return to;
    },
    sodium_base642bin: (
      to: number,
      room: number,
      text: number,
      _length: number,
      _ignored: number,
      found: number,
    ) =>
      succeeds(() => {
        const bytes = sodium.from_base64(memory.text(text));
        if (bytes.length > room) return false;
        memory.put(to, bytes);
        memory.putSize(found, bytes.length);
      }),
    sodium_pad(padded: number, at: number, size: number, block: number) {
      const bytes = sodium.pad(memory.bytes(at, size), block);
      memory.put(at, bytes);
      memory.putSize(padded, bytes.length);
    },
    sodium_unpad: (found: number, at: number, size: number, block: number) =>
      succeeds(() => memory.putSize(found, sodium.unpad(memory.bytes(at, size), block).length)),
    crypto_generichash_init(_state: number, _key: number, _keySize: number, size: number) {
      hashing = sodium.crypto_generichash_init(null, size);
    },
    crypto_generichash_update: (_state: number, at: number, size: bigint) =>
      sodium.crypto_generichash_update(hashing, memory.bytes(at, size)),
    crypto_generichash_final: (_state: number, to: number, size: number) =>
      memory.put(to, sodium.crypto_generichash_final(hashing, size)),
    crypto_sign_seed_keypair: (open: number, secret: number, seed: number) =>
      putPair(sodium.crypto_sign_seed_keypair(key(seed)), open, secret),
    crypto_box_seed_keypair: (open: number, secret: number, seed: number) =>
      putPair(sodium.crypto_box_seed_keypair(key(seed)), open, secret),
    crypto_sign_detached: (to: number, _found: number, at: number, size: bigint, secret: number) =>
      memory.put(to, sodium.crypto_sign_detached(memory.bytes(at, size), memory.bytes(secret, 64))),
    crypto_sign_verify_detached: (signature: number, at: number, size: bigint, open: number) =>
      succeeds(() =>
        sodium.crypto_sign_verify_detached(
          memory.bytes(signature, 64),
          memory.bytes(at, size),
          key(open),
        ),
      ),
    crypto_box_seal: (to: number, at: number, size: bigint, open: number) =>
      succeeds(() => memory.put(to, sodium.crypto_box_seal(memory.bytes(at, size), key(open)))),
    crypto_box_seal_open: (to: number, at: number, size: bigint, open: number, secret: number) =>
      succeeds(() =>
        memory.put(to, sodium.crypto_box_seal_open(memory.bytes(at, size), key(open), key(secret))),
      ),
    crypto_aead_xchacha20poly1305_ietf_encrypt: (
      to: number,
      _found: number,
      at: number,
      size: bigint,
      _extra: number,
      _extraSize: bigint,
      _unused: number,
      once: number,
      secret: number,
    ) =>
      memory.put(
        to,
        sodium.crypto_aead_xchacha20poly1305_ietf_encrypt(
          memory.bytes(at, size),
          null,
          null,
          nonce(once),
          key(secret),
        ),
      ),
    crypto_aead_xchacha20poly1305_ietf_decrypt: (
      to: number,
      _found: number,
      _unused: number,
      at: number,
      size: bigint,
      _extra: number,
      _extraSize: bigint,
      once: number,
      secret: number,
    ) =>
      succeeds(() =>
        memory.put(
          to,
          sodium.crypto_aead_xchacha20poly1305_ietf_decrypt(
            null,
            memory.bytes(at, size),
            null,
            nonce(once),
            key(secret),
          ),
        ),
      ),
  };
}

export function newSeed(): string {
  return sodium.to_base64(sodium.randombytes_buf(32));
}

export function fromBase64(text: string): Uint8Array {
  return sodium.from_base64(text);
}
