#include "seal/ledger/part_keys.h"

#include <string.h>

Secret custodians_secret(Secret authors)
{
    return secret_of_hash(HASH("held-secret", BYTES_OF(authors)));
}

Secret referees_secret(Secret authors)
{
    return secret_of_hash(HASH("referee-secret", BYTES_OF(authors)));
}

// Everything that places the part goes into its half, which therefore serves no other.
static Secret derive_half(const Chain *chain, const SealedPart *part, Secret secret)
{
    return secret_of_hash(
        HASH("part-key", BYTES_OF(secret), bytes_of_text(chain->id.text), BYTES_OF(part->opened),
             bytes_of_text(chain->seats.items[part->seat]), BYTES_OF(part->author),
             BYTES_OF_NUMBER(part->revision), bytes_of_text(part->name),
             BYTES_OF_NUMBER(part->place.turn), BYTES_OF_NUMBER(part->place.rank)));
}

KeyHalves part_halves_for_author(const Chain *chain, const SealedPart *part, Secret authors)
{
    if (text_equal(part->name, NOTES_PART))
        return (KeyHalves){derive_half(chain, part, authors)};
    return (KeyHalves){derive_half(chain, part, custodians_secret(authors)),
                       derive_half(chain, part, referees_secret(authors))};
}

Hash half_commitment(Secret half)
{
    return HASH("part", BYTES_OF(half));
}

bool part_halves_fit(const SealedPart *part, KeyHalves halves)
{
    return hash_equal(half_commitment(halves.custodians), part->commitment) &&
           (!part->is_split ||
            hash_equal(half_commitment(halves.referees), part->referee_commitment));
}

Hash ciphertext_hash(Bytes ciphertext)
{
    return HASH("ciphertext", ciphertext);
}

static Secret whole_key(const SealedPart *part, KeyHalves halves)
{
    return part->is_split ? secret_of_hash(HASH("whole-key", BYTES_OF(halves.custodians),
                                                BYTES_OF(halves.referees)))
                          : halves.custodians;
}

Bytes part_lock(Arena *arena, const SealedPart *part, KeyHalves halves, Bytes text, size_t block)
{
    return cipher_lock(arena, whole_key(part, halves), text, block);
}

const char *part_text(Arena *arena, const SealedPart *part, KeyHalves halves, Bytes ciphertext)
{
    Bytes text;
    return cipher_unlock(arena, whole_key(part, halves), ciphertext, &text)
               ? text_of_bytes(arena, text)
               : "";
}

bool secret_wrap(Arena *arena, BoxKey to, Secret secret, Wrapped *wrapped)
{
    Bytes box;
    if (!box_seal(arena, to, BYTES_OF(secret), &box))
        return false;
    memcpy(wrapped, box.data, sizeof *wrapped);
    return true;
}

bool secret_unwrap(Arena *arena, const Keys *keys, Wrapped wrapped, Secret *secret)
{
    Bytes plain;
    if (!box_open(arena, keys, BYTES_OF(wrapped), &plain))
        return false;
    memcpy(secret, plain.data, sizeof *secret);
    return true;
}

static bool unwrap_half(Unwrapper *unwrapper, const SealedPart *part, Wrapped box, Hash commitment,
                        Secret *half)
{
    if (!bytes_equal(BYTES_OF(unwrapper->last), BYTES_OF(box))) {
        unwrapper->last = box;
        unwrapper->opened =
            secret_unwrap(unwrapper->arena, unwrapper->keys, box, &unwrapper->secret);
    }
    *half = derive_half(unwrapper->chain, part, unwrapper->secret);
    return unwrapper->opened && hash_equal(half_commitment(*half), commitment);
}

bool part_unwrap(Unwrapper *unwrapper, const SealedPart *part, Secret *half)
{
    return unwrap_half(unwrapper, part, part->for_custodian, part->commitment, half);
}

bool part_unwrap_for_referee(Unwrapper *unwrapper, const SealedPart *part, Wrapped for_referee,
                             Secret *half)
{
    return unwrap_half(unwrapper, part, for_referee, part->referee_commitment, half);
}
