#include "http/sessions.h"

#include <string.h>

#include <glib.h>

enum { MOST_TOKENS = 20000 };

typedef struct {
    Hash token;
    Session session;
    int64_t expiry;
} IssuedToken;

struct TokenTable {
    const Clock *clock;
    int lifetime;
    GMutex lock;
    GHashTable *issued;
    GQueue oldest_first; // Owns every IssuedToken, even those that are spent.
};

Hash token_hash(const char *token)
{
    return HASH("token", bytes_of_text(token));
}

static guint first_bytes(const void *hash)
{
    guint number;
    memcpy(&number, hash, sizeof number);
    return number;
}

static gboolean same_token(const void *a, const void *b)
{
    return hash_equal(*(const Hash *)a, *(const Hash *)b);
}

TokenTable *tokens_new(const Clock *clock, int lifetime)
{
    TokenTable *table = g_new0(TokenTable, 1);
    table->clock = clock;
    table->lifetime = lifetime;
    table->issued = g_hash_table_new(first_bytes, same_token);
    g_mutex_init(&table->lock);
    return table;
}

void tokens_free(TokenTable *table)
{
    g_hash_table_destroy(table->issued);
    g_queue_clear_full(&table->oldest_first, g_free);
    g_mutex_clear(&table->lock);
    g_free(table);
}

const char *tokens_issue(Arena *arena, TokenTable *table, Session session)
{
    Secret random = secret_random();
    const char *token = base64_text(arena, BYTES_OF(random));
    int64_t now = table->clock->now(table->clock);
    IssuedToken *issued = g_new(IssuedToken, 1);
    *issued = (IssuedToken){token_hash(token), session, now + table->lifetime};
    g_mutex_lock(&table->lock);
    for (const IssuedToken *oldest;
         (oldest = g_queue_peek_head(&table->oldest_first)) &&
         (oldest->expiry <= now || table->oldest_first.length >= MOST_TOKENS);) {
        g_hash_table_remove(table->issued, oldest);
        g_free(g_queue_pop_head(&table->oldest_first));
    }
    g_hash_table_add(table->issued, issued);
    g_queue_push_tail(&table->oldest_first, issued);
    g_mutex_unlock(&table->lock);
    return token;
}

static bool look_up(TokenTable *table, const char *token, bool spend, Session *session)
{
    Hash hash = token_hash(token);
    int64_t now = table->clock->now(table->clock);
    g_mutex_lock(&table->lock);
    const IssuedToken *issued = g_hash_table_lookup(table->issued, &hash);
    bool valid = issued && issued->expiry > now;
    if (valid)
        *session = issued->session;
    if (spend)
        g_hash_table_remove(table->issued, &hash);
    g_mutex_unlock(&table->lock);
    return valid;
}

bool tokens_find(TokenTable *table, const char *token, Session *session)
{
    return look_up(table, token, false, session);
}

bool tokens_spend(TokenTable *table, const char *token)
{
    return look_up(table, token, true, &(Session){0});
}
