// What a cheat who holds the right keys could write.
import { readHeader, signHeader } from '../stranger/header.mjs';
import { frameLine, joinLines, readLine, splitLines } from '../stranger/ledger.mjs';
import { encode, hash, randomSecret, sign } from '../stranger/primitives.mjs';

export const randomHash = () => encode(randomSecret());

/** The envelope with its header changed in place by `alter`, and signed again. */
export function alterHeader(keys, envelope, alter) {
  const fields = readHeader(envelope.header);
  alter(fields);
  return { ...envelope, header: signHeader(keys, fields) };
}

/** The ledger with its entries changed in place by `alter`, then linked and signed again. */
export function alterLedger(keys, ledger, alter) {
  const entries = splitLines(ledger).map((line) => readLine(line).entry);
  alter(entries);
  let previous;
  return joinLines(entries.map((entry, height) => {
    const text = JSON.stringify({ ...entry, height, previous });
    const digest = hash('entry', text);
    previous = encode(digest);
    return frameLine(text, sign(keys, digest));
  }));
}

/** A ledger to which a cheat adds entries. After a `rekeyed` one, set `keys` to the new ones. */
export class ForgedLedger {
  constructor(keys, lines) {
    this.keys = keys;
    this.lines = [...lines];
  }

  get head() {
    return readLine(this.lines.at(-1)).hash;
  }

  get text() {
    return joinLines(this.lines);
  }

  add(type, fields) {
    const { epoch, time } = readLine(this.lines.at(-1)).entry;
    const text = JSON.stringify(
      { type, epoch, time, ...fields, height: this.lines.length, previous: this.head });
    this.lines.push(frameLine(text, sign(this.keys, hash('entry', text))));
  }
}

export const lastOfType = (entries, type) => entries.filter((entry) => entry.type === type).at(-1);
