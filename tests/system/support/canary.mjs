// Looking for a secret where it must not be.
import assert from 'node:assert/strict';

/** Base64 spells bytes in three ways, by where they start within a group of three. */
function spellings(secret) {
  const bytes = Buffer.from(secret);
  const inBase64 = [0, 1, 2].flatMap((start) => {
    const groups = bytes.subarray(start, bytes.length - ((bytes.length - start) % 3));
    return [groups.toString('base64'), groups.toString('base64url')];
  });
  return [bytes, bytes.toString('hex'), ...inBase64];
}

export function assertHidden(secrets, haystack) {
  const bytes = Buffer.from(haystack);
  for (const spelling of secrets.flatMap(spellings)) {
    assert.ok(!bytes.includes(spelling), `found the secret ${spelling}`);
  }
}
