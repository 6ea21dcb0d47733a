#include "http/sessions.h"

#include <string.h>

#include <glib.h>

enum { MOST_TICKETS = 20000 };

typedef struct {
    Hash token;
    Ticket ticket;
    int64_t expiry;
} Issued;

struct Tickets {
    const Clock *clock;
    int lifetime;
    GMutex lock;
    GHashTable *issued;
    GQueue oldest_first; // Owns them, spent or not.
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

Tickets *tickets_new(const Clock *clock, int lifetime)
{
    Tickets *tickets = g_new0(Tickets, 1);
    tickets->clock = clock;
    tickets->lifetime = lifetime;
    tickets->issued = g_hash_table_new(first_bytes, same_token);
    g_mutex_init(&tickets->lock);
    return tickets;
}

void tickets_free(Tickets *tickets)
{
    g_hash_table_destroy(tickets->issued);
    g_queue_clear_full(&tickets->oldest_first, g_free);
    g_mutex_clear(&tickets->lock);
    g_free(tickets);
}

const char *tickets_issue(Arena *arena, Tickets *tickets, Ticket ticket)
{
    Secret random = secret_random();
    const char *token = base64_text(arena, BYTES_OF(random));
    int64_t now = tickets->clock->now(tickets->clock);
    Issued *issued = g_new(Issued, 1);
    *issued = (Issued){token_hash(token), ticket, now + tickets->lifetime};
    g_mutex_lock(&tickets->lock);
    for (const Issued *oldest;
         (oldest = g_queue_peek_head(&tickets->oldest_first)) &&
         (oldest->expiry <= now || tickets->oldest_first.length >= MOST_TICKETS);) {
        g_hash_table_remove(tickets->issued, oldest);
        g_free(g_queue_pop_head(&tickets->oldest_first));
    }
    g_hash_table_add(tickets->issued, issued);
    g_queue_push_tail(&tickets->oldest_first, issued);
    g_mutex_unlock(&tickets->lock);
    return token;
}

static bool look_up(Tickets *tickets, const char *token, bool spend, Ticket *ticket)
{
    Hash hash = token_hash(token);
    int64_t now = tickets->clock->now(tickets->clock);
    g_mutex_lock(&tickets->lock);
    const Issued *issued = g_hash_table_lookup(tickets->issued, &hash);
    bool valid = issued && issued->expiry > now;
    if (valid)
        *ticket = issued->ticket;
    if (spend)
        g_hash_table_remove(tickets->issued, &hash);
    g_mutex_unlock(&tickets->lock);
    return valid;
}

bool tickets_find(Tickets *tickets, const char *token, Ticket *ticket)
{
    return look_up(tickets, token, false, ticket);
}

bool tickets_spend(Tickets *tickets, const char *token)
{
    return look_up(tickets, token, true, &(Ticket){0});
}
