#include "store/encryption.h"

#include <inttypes.h>
#include <string.h>

#include <sodium.h>

enum { NONCE_SIZE = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES };

const char *row_label(Arena *arena, const char *what, int64_t row, int first, int second)
{
    return text_format(arena, "%s %" PRId64 "/%d/%d", what, row, first, second);
}

Secret encryption_key_of(const Keys *referee)
{
    return secret_of_hash(HASH("vault-key", BYTES_OF(referee->seed)));
}

Bytes encrypt_with_key(Arena *arena, Secret key, const char *label, Bytes plain)
{
    size_t size = NONCE_SIZE + plain.size + CIPHER_OVERHEAD;
    uint8_t *encrypted = arena_allocate(arena, size, 1);
    randombytes_buf(encrypted, NONCE_SIZE);
    crypto_aead_xchacha20poly1305_ietf_encrypt(encrypted + NONCE_SIZE, NULL, plain.data, plain.size,
                                               (const uint8_t *)label, strlen(label), NULL,
                                               encrypted, key.bytes);
    return (Bytes){encrypted, size};
}

Bytes store_encrypt(Arena *arena, const Store *store, const char *label, Bytes plain)
{
    return encrypt_with_key(arena, store->encryption_key, label, plain);
}

Bytes store_decrypt(Arena *arena, Store *store, const char *label, Bytes encrypted)
{
    uint8_t *plain = arena_allocate(arena, encrypted.size, 1);
    if (encrypted.size >= NONCE_SIZE + CIPHER_OVERHEAD &&
        crypto_aead_xchacha20poly1305_ietf_decrypt(
            plain, NULL, NULL, encrypted.data + NONCE_SIZE, encrypted.size - NONCE_SIZE,
            (const uint8_t *)label, strlen(label), encrypted.data,
            store->encryption_key.bytes) == 0)
        return (Bytes){plain, encrypted.size - NONCE_SIZE - CIPHER_OVERHEAD};
    refuse(&store->failure, ERROR_INTERNAL, "the database is damaged: %s cannot be decrypted",
           label);
    return (Bytes){plain, 0};
}

Bytes query_decrypt(Arena *arena, Query query, int column, const char *label)
{
    return store_decrypt(arena, query.store, label, query_bytes(arena, query, column));
}
