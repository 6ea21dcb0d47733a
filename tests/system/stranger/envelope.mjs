// The keys and ciphertexts of "Sending orders" in docs/protocol.md.
import { readHeader, signHeader } from './header.mjs';
import { box, decode, encode, hash, randomSecret, sodium, unbox } from './primitives.mjs';

const BLOCK = 1024;
const ZERO_NONCE = new Uint8Array(24);

export function encryptPart(key, text, size) {
  const padded = sodium.pad(Buffer.from(text), size || BLOCK);
  return sodium.crypto_aead_xchacha20poly1305_ietf_encrypt(padded, null, null, ZERO_NONCE, key);
}

export function decryptPart(key, ciphertext) {
  const padded
    = sodium.crypto_aead_xchacha20poly1305_ietf_decrypt(null, ciphertext, null, ZERO_NONCE, key);
  return Buffer.from(sodium.unpad(padded, padded.length)).toString().split('\0')[0];
}

export const heldSecret = (secret) => hash('held-secret', secret);
export const keptSecret = (secret) => hash('referee-secret', secret);

/** `seat` is the author's seat by name, and `author` its signing key. */
export function halfKey(secret, { game, opened, seat, revision }, author, { name, turn, rank }) {
  return hash('part-key', secret, game, decode(opened), seat, decode(author), revision, name, turn,
    rank);
}

/** A part's key, from the custodian's half and, if the key is split, the referee's. */
export const wholeKey = (held, kept) => kept ? hash('whole-key', held, kept) : held;

/** The one or two halves of a part's key, as its author draws them. */
function authorsHalves(secret, isSplit, fields, author, part) {
  const secrets = part.name === 'notes'
    ? [secret]
    : [heldSecret(secret), ...isSplit ? [keptSecret(secret)] : []];
  return secrets.map((each) => halfKey(each, fields, author, part));
}

export function receiptHash({ game, opened, seat, revision, header }) {
  return hash('receipt', game, decode(opened), seat, revision, decode(header));
}

function sealPart([held, kept], shape, text) {
  const ciphertext = encryptPart(wholeKey(held, kept), text, shape.size);
  const part = {
    name: shape.name,
    turn: shape.turn,
    rank: shape.rank,
    commitment: encode(hash('part', held)),
    referee_commitment: kept && encode(hash('part', kept)),
    ciphertext: encode(hash('ciphertext', ciphertext)),
  };
  return { part, ciphertext: encode(ciphertext) };
}

/**
 * `window` is an `opened` entry with its `hash`, `seats` names the game's seats, and `texts` has
 * the text of each part in use.
 */
export function sealEnvelope(letter) {
  const { keys, custodian, referee, game, window, seats, seat, revision, ready, texts } = letter;
  const fields = { game, opened: window.hash, seat, revision };
  const notes = { name: 'notes', turn: window.turn, rank: window.rank, size: 0 };
  const secret = randomSecret();
  const isSplit = custodian.signing !== referee.signing;
  const sealed = [...window.parts, notes].map((shape) =>
    sealPart(authorsHalves(secret, isSplit, fields, keys.public.signing, shape), shape,
      texts[shape.name] ?? ''));
  return {
    header: signHeader(keys, {
      ...fields,
      seat: seats.indexOf(seat),
      ready,
      attested: false,
      custodian: custodian.signing,
      for_author: box(keys.public.box, secret),
      for_custodian: box(custodian.box, heldSecret(secret)),
      for_referee: isSplit ? box(referee.box, keptSecret(secret)) : undefined,
      parts: sealed.map(({ part }) => part),
    }),
    ciphertexts: sealed.map(({ ciphertext }) => ciphertext),
  };
}

/** The key of each part, by name, as its author unwraps it. */
export function partKeys({ keys, seat }, envelope) {
  const header = readHeader(envelope.header);
  const secret = unbox(keys, header.for_author);
  const halvesOf = (part) =>
    authorsHalves(secret, header.for_referee, { ...header, seat }, keys.public.signing, part);
  return Object.fromEntries(header.parts.map((part) => [part.name, wholeKey(...halvesOf(part))]));
}

/** The text of each part in use, by name. `author` has the `keys` and `seat` of who sealed it. */
export function openEnvelope(author, envelope) {
  const texts = Object.entries(partKeys(author, envelope))
    .map(([name, key], index) => [name, decryptPart(key, decode(envelope.ciphertexts[index]))]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}
