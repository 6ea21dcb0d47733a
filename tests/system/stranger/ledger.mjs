// The lines of "Ledger" in docs/protocol.md.
import assert from 'node:assert/strict';
import { decode, encode, hash } from './primitives.mjs';

export const splitLines = (text) => text.split('\n').filter(Boolean);
export const joinLines = (lines) => lines.map((line) => `${line}\n`).join('');

export const frameLine = (text, signature) => `{"entry":${text},"signature":"${signature}"}`;

export function readLine(line) {
  const text = line.slice(9, -102);
  const signature = line.slice(-88, -2);
  assert.ok(line === frameLine(text, signature), 'a line is wrongly framed');
  return { entry: JSON.parse(text), hash: encode(hash('entry', text)), signature };
}

/** Each entry with its `hash`, unchecked. */
export function readEntries(text) {
  return splitLines(text).map(readLine).map((line) => ({ ...line.entry, hash: line.hash }));
}

export const gameId = (firstHash) => decode(firstHash).subarray(0, 20).toString('hex');
