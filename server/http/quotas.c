#include "http/quotas.h"

#include "http/connections.h"

enum {
    MODEST_REQUESTS = 4, // What a party may have held over even when the server is crowded.
    MOST_LARGE_BODIES = 2,
    MOST_BYTES = 32 * 1024 * 1024
};

typedef struct Party {
    char *name;
    int requests, held_over, large_bodies;
    size_t bytes;
    Ration *reading;
    GQueue line;
} Party;

struct Rations {
    int connections, held_over;
    size_t bytes;
    GHashTable *parties;  // By name.
    GHashTable *contents; // How many requests hold each.
    GQueue holders;       // Oldest first.
};

Rations *rations_new(int connections)
{
    Rations *rations = g_new0(Rations, 1);
    rations->connections = connections;
    rations->parties = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    rations->contents = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return rations;
}

void rations_free(Rations *rations)
{
    if (!rations)
        return;
    g_hash_table_destroy(rations->contents);
    g_hash_table_destroy(rations->parties);
    g_free(rations);
}

void ration_join(Rations *rations, Ration *ration, const char *party,
                 struct MHD_Connection *connection)
{
    *ration = (Ration){g_hash_table_lookup(rations->parties, party), connection,
                       .in_line.data = ration, .among_holders.data = ration};
    if (!ration->party) {
        ration->party = g_new0(Party, 1);
        ration->party->name = g_strdup(party);
        g_hash_table_insert(rations->parties, ration->party->name, ration->party);
    }
    ration->party->requests++;
}

// Half of the connections go to whoever asks. An eighth is kept for what is answered at once.
bool ration_hold_over(Rations *rations, Ration *ration, Error *error)
{
    if (ration->is_held_over)
        return true;
    int most = rations->connections;
    bool is_modest = ration->party->held_over < MODEST_REQUESTS;
    if (rations->held_over >= (is_modest ? most - most / 8 : most / 2))
        return refuse(error, ERROR_UNAVAILABLE,
                      "too many requests are waiting for the limit \"connections\" of %d; try "
                      "again later",
                      most);
    ration->is_held_over = true;
    ration->party->held_over++;
    rations->held_over++;
    return true;
}

bool ration_take_large_body(Ration *ration, Error *error)
{
    if (ration->has_large_body)
        return true;
    if (ration->party->large_bodies >= MOST_LARGE_BODIES)
        return refuse(error, ERROR_TOO_FAST, "send at most %d large requests at a time",
                      MOST_LARGE_BODIES);
    ration->has_large_body = true;
    ration->party->large_bodies++;
    return true;
}

static void let_bytes_go(Rations *rations, Ration *ration)
{
    if (!ration->bytes)
        return;
    int *holders = g_hash_table_lookup(rations->contents, ration->content);
    if (--*holders == 0) {
        g_hash_table_remove(rations->contents, ration->content);
        rations->bytes -= ration->bytes;
    }
    g_queue_unlink(&rations->holders, &ration->among_holders);
    ration->party->bytes -= ration->bytes;
    ration->bytes = 0;
}

// One that is held over is the server's to finish, and dropping it would free nothing.
static Ration *greediest(const Rations *rations, const Ration *spared)
{
    Ration *found = NULL;
    for (const GList *link = rations->holders.head; link; link = link->next) {
        Ration *each = link->data;
        if (each != spared && !each->is_held_over &&
            (!found || each->party->bytes > found->party->bytes))
            found = each;
    }
    return found;
}

void ration_hold_bytes(Rations *rations, Ration *ration, const void *content, size_t bytes)
{
    let_bytes_go(rations, ration);
    int *holders = g_hash_table_lookup(rations->contents, content);
    if (!holders) {
        holders = g_new0(int, 1);
        g_hash_table_insert(rations->contents, (void *)content, holders);
        rations->bytes += bytes;
    }
    ++*holders;
    ration->content = content;
    ration->bytes = bytes;
    ration->party->bytes += bytes;
    g_queue_push_tail_link(&rations->holders, &ration->among_holders);
    for (Ration *loser; rations->bytes > MOST_BYTES && (loser = greediest(rations, ration));) {
        connection_drop(loser->connection);
        let_bytes_go(rations, loser);
    }
}

bool ration_take_turn(Ration *ration)
{
    Party *party = ration->party;
    if (!party->reading)
        party->reading = ration;
    if (party->reading != ration)
        g_queue_push_tail_link(&party->line, &ration->in_line);
    return party->reading == ration;
}

void ration_end_turn(Ration *ration)
{
    Party *party = ration->party;
    if (!party || party->reading != ration)
        return;
    const GList *next = g_queue_pop_head_link(&party->line);
    party->reading = next ? next->data : NULL;
    if (party->reading)
        MHD_resume_connection(party->reading->connection);
}

void ration_leave(Rations *rations, Ration *ration)
{
    Party *party = ration->party;
    if (!party)
        return;
    ration_end_turn(ration);
    let_bytes_go(rations, ration);
    rations->held_over -= ration->is_held_over;
    party->held_over -= ration->is_held_over;
    party->large_bodies -= ration->has_large_body;
    if (--party->requests == 0)
        g_hash_table_remove(rations->parties, party->name);
    *ration = (Ration){0};
}
