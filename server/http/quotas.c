#include "http/quotas.h"

#include "http/connections.h"

enum {
    MODEST_REQUESTS = 4, // A party may suspend this many even when the server is crowded.
    MOST_LARGE_BODIES = 2,
    MOST_BYTES = 32 * 1024 * 1024
};

typedef struct Party {
    char *name;
    int requests, suspended, large_bodies;
    size_t bytes;
    // The request whose turn it is on a reader thread, and those that wait for a turn.
    Usage *reading;
    GQueue queue;
} Party;

struct Quotas {
    int connections, suspended;
    size_t bytes;
    GHashTable *parties;  // By name.
    GHashTable *contents; // For each block of memory, how many requests hold it.
    GQueue holders;       // The Usage of each request that holds memory, oldest first.
};

Quotas *quotas_new(int connections)
{
    Quotas *quotas = g_new0(Quotas, 1);
    quotas->connections = connections;
    quotas->parties = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    quotas->contents = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return quotas;
}

void quotas_free(Quotas *quotas)
{
    if (!quotas)
        return;
    g_hash_table_destroy(quotas->contents);
    g_hash_table_destroy(quotas->parties);
    g_free(quotas);
}

void quota_attach(Quotas *quotas, Usage *usage, const char *party,
                  struct MHD_Connection *connection)
{
    *usage = (Usage){g_hash_table_lookup(quotas->parties, party), connection,
                     .in_queue.data = usage, .among_holders.data = usage};
    if (!usage->party) {
        usage->party = g_new0(Party, 1);
        usage->party->name = g_strdup(party);
        g_hash_table_insert(quotas->parties, usage->party->name, usage->party);
    }
    usage->party->requests++;
}

// Any party may suspend requests until half of the connections are suspended. After that only a
// party with few may, and the last eighth is kept for requests that are answered at once.
bool quota_allow_suspend(Quotas *quotas, Usage *usage, Error *error)
{
    if (usage->is_suspended)
        return true;
    int most = quotas->connections;
    bool is_modest = usage->party->suspended < MODEST_REQUESTS;
    if (quotas->suspended >= (is_modest ? most - most / 8 : most / 2))
        return refuse(error, ERROR_UNAVAILABLE,
                      "too many requests are waiting for the limit \"connections\" of %d; try "
                      "again later",
                      most);
    usage->is_suspended = true;
    usage->party->suspended++;
    quotas->suspended++;
    return true;
}

bool quota_allow_large_body(Usage *usage, Error *error)
{
    if (usage->has_large_body)
        return true;
    if (usage->party->large_bodies >= MOST_LARGE_BODIES)
        return refuse(error, ERROR_TOO_FAST, "send at most %d large requests at a time",
                      MOST_LARGE_BODIES);
    usage->has_large_body = true;
    usage->party->large_bodies++;
    return true;
}

static void release_bytes(Quotas *quotas, Usage *usage)
{
    if (!usage->bytes)
        return;
    int *holders = g_hash_table_lookup(quotas->contents, usage->content);
    if (--*holders == 0) {
        g_hash_table_remove(quotas->contents, usage->content);
        quotas->bytes -= usage->bytes;
    }
    g_queue_unlink(&quotas->holders, &usage->among_holders);
    usage->party->bytes -= usage->bytes;
    usage->bytes = 0;
}

// Chooses a request to drop, from the party that holds the most memory. Suspended requests are
// passed over: the server still has to finish them, so dropping one would free nothing.
static Usage *largest_holder(const Quotas *quotas, const Usage *spared)
{
    Usage *found = NULL;
    for (const GList *link = quotas->holders.head; link; link = link->next) {
        Usage *each = link->data;
        if (each != spared && !each->is_suspended &&
            (!found || each->party->bytes > found->party->bytes))
            found = each;
    }
    return found;
}

void quota_hold_bytes(Quotas *quotas, Usage *usage, const void *content, size_t bytes)
{
    release_bytes(quotas, usage);
    int *holders = g_hash_table_lookup(quotas->contents, content);
    if (!holders) {
        holders = g_new0(int, 1);
        g_hash_table_insert(quotas->contents, (void *)content, holders);
        quotas->bytes += bytes;
    }
    ++*holders;
    usage->content = content;
    usage->bytes = bytes;
    usage->party->bytes += bytes;
    g_queue_push_tail_link(&quotas->holders, &usage->among_holders);
    for (Usage *loser; quotas->bytes > MOST_BYTES && (loser = largest_holder(quotas, usage));) {
        connection_drop(loser->connection);
        release_bytes(quotas, loser);
    }
}

bool quota_take_turn(Usage *usage)
{
    Party *party = usage->party;
    if (!party->reading)
        party->reading = usage;
    if (party->reading != usage)
        g_queue_push_tail_link(&party->queue, &usage->in_queue);
    return party->reading == usage;
}

void quota_end_turn(Usage *usage)
{
    Party *party = usage->party;
    if (!party || party->reading != usage)
        return;
    const GList *next = g_queue_pop_head_link(&party->queue);
    party->reading = next ? next->data : NULL;
    if (party->reading)
        MHD_resume_connection(party->reading->connection);
}

void quota_release(Quotas *quotas, Usage *usage)
{
    Party *party = usage->party;
    if (!party)
        return;
    quota_end_turn(usage);
    release_bytes(quotas, usage);
    quotas->suspended -= usage->is_suspended;
    party->suspended -= usage->is_suspended;
    party->large_bodies -= usage->has_large_body;
    if (--party->requests == 0)
        g_hash_table_remove(quotas->parties, party->name);
    *usage = (Usage){0};
}
