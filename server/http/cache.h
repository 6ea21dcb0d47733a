// A cache of replies that are ready to send, which evicts the least recently used. Only the HTTP
// thread may use it.
#pragma once

#include "http/caller.h"
#include "seal/basics/wire.h"

typedef struct {
    GameId game;
    int route; // An index into ROUTES.
    Caller caller;
    int parameter;
} CacheKey;

typedef struct {
    char tag[27];                   // The ETag: a hash of the bytes served, and of nothing else.
    struct MHD_Response *whole;     // For status 200.
    struct MHD_Response *unchanged; // For status 304, with no body.
    size_t size;                    // Of the body, in bytes.
} Cached;

typedef struct Cache Cache;

Cache *cache_new(void);
void cache_free(Cache *cache);

// `version` is the game's watch_version; a reply cached at any other version is not found. The
// pointer returned stays valid until the next cache_put.
const Cached *cache_find(Cache *cache, const CacheKey *key, uint64_t version);
const Cached *cache_put(Cache *cache, const CacheKey *key, uint64_t version,
                        const char *content_type, Bytes content);
