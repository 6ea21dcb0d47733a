#include "store/query.h"

#include <inttypes.h>
#include <string.h>

#include <sodium.h>

enum { NONCE_SIZE = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES };

const char *vault_label(Arena *arena, const char *what, int64_t row, int first, int second)
{
    return text_format(arena, "%s %" PRId64 "/%d/%d", what, row, first, second);
}

Secret vault_key_of(const Keys *referee)
{
    return secret_of_hash(HASH("vault-key", BYTES_OF(referee->seed)));
}

Bytes vault_lock_with(Arena *arena, Secret key, const char *label, Bytes plain)
{
    size_t size = NONCE_SIZE + plain.size + CIPHER_OVERHEAD;
    uint8_t *locked = arena_allocate(arena, size, 1);
    randombytes_buf(locked, NONCE_SIZE);
    crypto_aead_xchacha20poly1305_ietf_encrypt(locked + NONCE_SIZE, NULL, plain.data, plain.size,
                                               (const uint8_t *)label, strlen(label), NULL, locked,
                                               key.bytes);
    return (Bytes){locked, size};
}

Bytes vault_lock(Arena *arena, const Store *store, const char *label, Bytes plain)
{
    return vault_lock_with(arena, store->vault_key, label, plain);
}

Bytes vault_unlock(Arena *arena, Store *store, const char *label, Bytes locked)
{
    uint8_t *plain = arena_allocate(arena, locked.size, 1);
    if (locked.size >= NONCE_SIZE + CIPHER_OVERHEAD &&
        crypto_aead_xchacha20poly1305_ietf_decrypt(
            plain, NULL, NULL, locked.data + NONCE_SIZE, locked.size - NONCE_SIZE,
            (const uint8_t *)label, strlen(label), locked.data, store->vault_key.bytes) == 0)
        return (Bytes){plain, locked.size - NONCE_SIZE - CIPHER_OVERHEAD};
    refuse(&store->failure, ERROR_INTERNAL, "the database is damaged: %s cannot be decrypted",
           label);
    return (Bytes){plain, 0};
}
