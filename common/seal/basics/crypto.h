// libsodium, in types that cannot be mixed up. docs/protocol.md defines every use.
#pragma once

#include "base/text.h"

typedef struct {
    uint8_t bytes[32];
} Hash;

typedef struct {
    uint8_t bytes[32];
} Secret;

typedef struct {
    uint8_t bytes[64];
} Signature;

typedef struct {
    uint8_t bytes[32];
} SigningKey;

typedef struct {
    uint8_t bytes[32];
} BoxKey;

typedef struct {
    SigningKey signing;
    BoxKey box;
} PublicKeys;

// The keys of a player, a keyholder or the referee. All of them are derived from the seed.
typedef struct Keys {
    Secret seed;
    PublicKeys public;
    uint8_t signing_secret[64], box_secret[32];
    const struct Keys *former; // The keys that these replaced, which open old boxes; or NULL.
} Keys;

enum { BOX_OVERHEAD = 48, CIPHER_OVERHEAD = 16 };

// Call once, before anything else here.
bool crypto_start(void);

// BLAKE2b-256 over a purpose and fields, each behind its length.
Hash hash_fields(const char *purpose, const Bytes *fields, size_t count);
#define HASH(purpose, ...)                                                                         \
    hash_fields(purpose, (const Bytes[]){__VA_ARGS__},                                             \
                sizeof((const Bytes[]){__VA_ARGS__}) / sizeof(Bytes))

// A number as a field: four bytes, highest first.
#define BYTES_OF_NUMBER(n)                                                                         \
    ((Bytes){(const uint8_t[]){(uint8_t)((n) >> 24), (uint8_t)((n) >> 16), (uint8_t)((n) >> 8),    \
                               (uint8_t)(n)},                                                      \
             4})

// Compares in constant time.
bool hash_equal(Hash a, Hash b);
bool signing_key_equal(SigningKey a, SigningKey b);

Secret secret_random(void);
Secret secret_of_hash(Hash hash);

Keys keys_from_seed(Secret seed);
Signature signature_make(const Keys *keys, Hash statement);
bool signature_check(SigningKey key, Hash statement, Signature signature);

// A sealed box: anyone can make one, and only the key's holder can open it.
bool box_seal(Arena *arena, BoxKey to, Bytes plain, Bytes *box);
bool box_open(Arena *arena, const Keys *keys, Bytes box, Bytes *plain);

// Encrypts under a key that is used only once. The text is padded to a multiple of `block`.
Bytes cipher_lock(Arena *arena, Secret key, Bytes text, size_t block);
bool cipher_unlock(Arena *arena, Secret key, Bytes ciphertext, Bytes *text);
