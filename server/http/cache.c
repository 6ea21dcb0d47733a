#include "http/cache.h"

#include "http/http_local.h"

enum { CACHE_SIZE = 8 * 1024 * 1024, OVERHEAD = 1024 };

typedef struct {
    CacheKey key;
    Cached cached;
    uint64_t version;
    size_t size;
    GList by_age;
} Item;

struct Cache {
    GHashTable *items;
    GQueue by_age;
    size_t size;
};

static guint key_hash(const void *data)
{
    const CacheKey *key = data;
    return g_str_hash(key->game.text) + 31U * (guint)key->parameter +
           1009U * (guint)(key->route * 32 + caller_viewer(key->caller));
}

static gboolean key_equal(const void *first, const void *second)
{
    const CacheKey *a = first;
    const CacheKey *b = second;
    return a->route == b->route && caller_equal(a->caller, b->caller) &&
           a->parameter == b->parameter && text_equal(a->game.text, b->game.text);
}

// libmicrohttpd counts references to a response, so one that is still being sent outlives its item.
static void item_free(void *data)
{
    Item *item = data;
    MHD_destroy_response(item->cached.whole);
    MHD_destroy_response(item->cached.unchanged);
    g_free(item);
}

Cache *cache_new(void)
{
    Cache *cache = g_new0(Cache, 1);
    cache->items = g_hash_table_new_full(key_hash, key_equal, item_free, NULL);
    return cache;
}

void cache_free(Cache *cache)
{
    g_hash_table_destroy(cache->items);
    g_free(cache);
}

const Cached *cache_find(Cache *cache, const CacheKey *key, uint64_t version)
{
    Item *item = g_hash_table_lookup(cache->items, key);
    if (!item || item->version != version)
        return NULL;
    g_queue_unlink(&cache->by_age, &item->by_age);
    g_queue_push_tail_link(&cache->by_age, &item->by_age);
    return &item->cached;
}

static void drop(Cache *cache, Item *item)
{
    cache->size -= item->size;
    g_queue_unlink(&cache->by_age, &item->by_age);
    g_hash_table_remove(cache->items, item);
}

static struct MHD_Response *tagged_response(const char *tag, const char *content_type,
                                            Bytes content)
{
    struct MHD_Response *response = reply_response(content_type, content);
    MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, tag);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "private, no-cache");
    return response;
}

const Cached *cache_put(Cache *cache, const CacheKey *key, uint64_t version,
                        const char *content_type, Bytes content)
{
    Item *item = g_hash_table_lookup(cache->items, key);
    if (item)
        drop(cache, item);
    while (cache->size > 0 && cache->size + content.size > CACHE_SIZE)
        drop(cache, g_queue_peek_head(&cache->by_age));

    item = g_new(Item, 1);
    *item = (Item){*key, .version = version, .size = content.size + OVERHEAD, .by_age.data = item};
    Hash hash = HASH("etag", content);
    g_autofree char *digits = g_base64_encode(hash.bytes, 18);
    g_snprintf(item->cached.tag, sizeof item->cached.tag, "\"%s\"", digits);
    item->cached.size = content.size;
    item->cached.whole = tagged_response(item->cached.tag, content_type, content);
    item->cached.unchanged = tagged_response(item->cached.tag, NULL, bytes_of_text(""));
    g_hash_table_add(cache->items, item);
    g_queue_push_tail_link(&cache->by_age, &item->by_age);
    cache->size += item->size;
    return &item->cached;
}
