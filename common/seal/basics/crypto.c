#include "seal/basics/crypto.h"

#include <string.h>

#include <sodium.h>

static const char PURPOSE_PREFIX[] = "sealed-orders/1/";
static const uint8_t ZERO_NONCE[crypto_aead_xchacha20poly1305_ietf_NPUBBYTES];

bool crypto_start(void)
{
    return sodium_init() >= 0;
}

static void absorb(crypto_generichash_state *state, Bytes bytes)
{
    if (bytes.size)
        crypto_generichash_update(state, bytes.data, bytes.size);
}

Hash hash_fields(const char *purpose, const Bytes *fields, size_t count)
{
    Hash hash;
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    size_t purpose_size = strlen(PURPOSE_PREFIX) + strlen(purpose);
    absorb(&state, BYTES_OF_NUMBER(purpose_size));
    absorb(&state, bytes_of_text(PURPOSE_PREFIX));
    absorb(&state, bytes_of_text(purpose));
    for (size_t i = 0; i < count; i++) {
        absorb(&state, BYTES_OF_NUMBER(fields[i].size));
        absorb(&state, fields[i]);
    }
    crypto_generichash_final(&state, hash.bytes, sizeof hash);
    return hash;
}

bool hash_equal(Hash a, Hash b)
{
    return sodium_memcmp(a.bytes, b.bytes, sizeof a) == 0;
}

bool signing_key_equal(SigningKey a, SigningKey b)
{
    return memcmp(a.bytes, b.bytes, sizeof a) == 0;
}

Secret secret_random(void)
{
    Secret secret;
    randombytes_buf(secret.bytes, sizeof secret);
    return secret;
}

Secret secret_of_hash(Hash hash)
{
    Secret secret;
    memcpy(secret.bytes, hash.bytes, sizeof secret);
    return secret;
}

Keys keys_from_seed(Secret seed)
{
    Keys keys = {.seed = seed};
    Hash signing = HASH("signing-key", BYTES_OF(seed));
    Hash box = HASH("box-key", BYTES_OF(seed));
    crypto_sign_seed_keypair(keys.public.signing.bytes, keys.signing_secret, signing.bytes);
    crypto_box_seed_keypair(keys.public.box.bytes, keys.box_secret, box.bytes);
    return keys;
}

Signature signature_make(const Keys *keys, Hash statement)
{
    Signature signature;
    crypto_sign_detached(signature.bytes, NULL, statement.bytes, sizeof statement,
                         keys->signing_secret);
    return signature;
}

bool signature_check(SigningKey key, Hash statement, Signature signature)
{
    return crypto_sign_verify_detached(signature.bytes, statement.bytes, sizeof statement,
                                       key.bytes) == 0;
}

bool box_seal(Arena *arena, BoxKey to, Bytes plain, Bytes *box)
{
    uint8_t *sealed = arena_allocate(arena, plain.size + BOX_OVERHEAD, 1);
    *box = (Bytes){sealed, plain.size + BOX_OVERHEAD};
    return crypto_box_seal(sealed, plain.data, plain.size, to.bytes) == 0;
}

bool box_open(Arena *arena, const Keys *keys, Bytes box, Bytes *plain)
{
    if (box.size < BOX_OVERHEAD)
        return false;
    uint8_t *opened = arena_allocate(arena, box.size, 1);
    *plain = (Bytes){opened, box.size - BOX_OVERHEAD};
    while (keys && crypto_box_seal_open(opened, box.data, box.size, keys->public.box.bytes,
                                        keys->box_secret) != 0)
        keys = keys->former;
    return keys;
}

Bytes cipher_lock(Arena *arena, Secret key, Bytes text, size_t block)
{
    size_t room = text.size + block;
    uint8_t *buffer = arena_allocate(arena, room + CIPHER_OVERHEAD, 1);
    size_t padded;
    memcpy(buffer, text.data, text.size);
    sodium_pad(&padded, buffer, text.size, block, room);
    crypto_aead_xchacha20poly1305_ietf_encrypt(buffer, NULL, buffer, padded, NULL, 0, NULL,
                                               ZERO_NONCE, key.bytes);
    return (Bytes){buffer, padded + CIPHER_OVERHEAD};
}

bool cipher_unlock(Arena *arena, Secret key, Bytes ciphertext, Bytes *text)
{
    if (ciphertext.size <= CIPHER_OVERHEAD)
        return false;
    size_t padded = ciphertext.size - CIPHER_OVERHEAD;
    uint8_t *buffer = arena_allocate(arena, padded, 1);
    text->data = buffer;
    return crypto_aead_xchacha20poly1305_ietf_decrypt(buffer, NULL, NULL, ciphertext.data,
                                                      ciphertext.size, NULL, 0, ZERO_NONCE,
                                                      key.bytes) == 0 &&
           sodium_unpad(&text->size, buffer, padded, padded) == 0;
}
