// Replies that are ready to send, for the HTTP thread alone. The least recently used go first.
#pragma once

#include "seal/basics/wire.h"

typedef struct {
    GameId game;
    int route, viewer, holder, parameter;
} CacheKey;

typedef struct {
    char tag[27]; // The ETag: a hash of the bytes served, and of nothing else.
    struct MHD_Response *whole, *unchanged;
    size_t size; // Of its content.
} Cached;

typedef struct Cache Cache;

Cache *cache_new(void);
void cache_free(Cache *cache);

// A result stays valid until the next cache_put.
const Cached *cache_find(Cache *cache, const CacheKey *key, uint64_t version);
const Cached *cache_put(Cache *cache, const CacheKey *key, uint64_t version,
                        const char *content_type, Bytes content);
