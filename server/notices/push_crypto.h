// The cryptography of Web Push, put together from OpenSSL's P-256, HKDF and AES-GCM: a message is
// encrypted for one browser (RFC 8291), and the request is signed for its push service (VAPID, RFC
// 8292).
#pragma once

#include "seal/basics/crypto.h"

// A public key: a point of P-256, uncompressed.
typedef struct {
    uint8_t bytes[65];
} PushPoint;

// The keys in a browser's subscription.
typedef struct {
    PushPoint point; // Browsers call it "p256dh".
    uint8_t auth[16];
} BrowserKeys;

// What makes one encryption unlike any other. Use it once.
typedef struct {
    Secret key;
    uint8_t salt[16];
} PushRandomness;

// The most text that every push service must take.
enum { LONGEST_PUSH = 3993 };

bool push_point_is_valid(PushPoint point);
bool push_point_of(Secret key, PushPoint *point);

PushRandomness push_randomness(void);
// The body of a push, in the content coding "aes128gcm". Empty if it cannot be made.
Bytes push_encrypt(Arena *arena, BrowserKeys to, PushRandomness randomness, Bytes text);

// The value of an Authorization header that vouches for the JSON `claims`; or NULL.
const char *push_authorization(Arena *arena, Secret key, const char *claims);
