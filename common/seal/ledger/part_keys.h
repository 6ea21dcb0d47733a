// The keys of an envelope's parts.
//
// An envelope has one secret, which its author keeps. From it come a secret for the custodian and
// one for the referee, and from each of those comes one half of every part's key. So one box serves
// all the parts, and releasing one part's half gives away no other's.
#pragma once

#include "seal/ledger/chain.h"

// The part for comments and bad lines. It is always last, and only its author has its key.
#define NOTES_PART "notes"

// A part that is not split has only the first.
typedef struct {
    Secret custodians, referees;
} KeyHalves;

Secret custodians_secret(Secret authors);
Secret referees_secret(Secret authors);
KeyHalves part_halves_for_author(const Chain *chain, const SealedPart *part, Secret authors);

Hash half_commitment(Secret half);
// True if these are the halves that the part's header commits to.
bool part_halves_fit(const SealedPart *part, KeyHalves halves);

Hash ciphertext_hash(Bytes ciphertext);

// Encrypts a part, padded to a multiple of `block`.
Bytes part_lock(Arena *arena, const SealedPart *part, KeyHalves halves, Bytes text, size_t block);
// Decrypts a part. Its text ends at any NUL, and one that its own key does not open reads as empty.
const char *part_text(Arena *arena, const SealedPart *part, KeyHalves halves, Bytes ciphertext);

bool secret_wrap(Arena *arena, BoxKey to, Secret secret, Wrapped *wrapped);
bool secret_unwrap(Arena *arena, const Keys *keys, Wrapped wrapped, Secret *secret);

// Finds halves for whoever has `keys`, and opens each envelope's box only once. Start one with its
// first three fields.
typedef struct {
    Arena *arena;
    const Chain *chain;
    const Keys *keys;
    Wrapped last;
    bool opened;
    Secret secret;
} Unwrapper;

// Each finds one half of a part's key, and checks that it is the one committed to.
bool part_unwrap(Unwrapper *unwrapper, const SealedPart *part, Secret *half);
bool part_unwrap_for_referee(Unwrapper *unwrapper, const SealedPart *part, Wrapped for_referee,
                             Secret *half);
