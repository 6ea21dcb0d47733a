// What only the referee may read: released keys, states, facts and salts.
#include "store/query.h"
#include "store/tables.h"

#include <inttypes.h>
#include <string.h>

static const char *label(Arena *arena, const char *what, int64_t game, int first, int second)
{
    return text_format(arena, "%s %" PRId64 "/%d/%d", what, game, first, second);
}

static Bytes unlock_row(Arena *arena, Query query, const char *row_label)
{
    Bytes locked = query_row(query) ? query_bytes(arena, query, 0) : (Bytes){0};
    return store_failed(query.store) ? locked : vault_unlock(arena, query.store, row_label, locked);
}

void store_put_release(Store *store, int64_t game, int custodian, Bytes secrets)
{
    EXECUTE(store, "INSERT INTO releases VALUES (?, ?, ?)", AS_NUMBER(game), AS_NUMBER(custodian),
            AS_BLOB(secrets));
}

Bytes store_take_release(Arena *arena, Store *store, int64_t game, int custodian)
{
    Query query =
        QUERY(store, "DELETE FROM releases WHERE game = ? AND custodian = ? RETURNING secrets",
              AS_NUMBER(game), AS_NUMBER(custodian));
    return query_row(query) ? query_bytes(arena, query, 0) : (Bytes){0};
}

void store_put_state(Arena *arena, Store *store, int64_t game, Bytes state)
{
    Bytes locked = vault_lock(arena, store, label(arena, "state", game, 0, 0), state);
    EXECUTE(store, "REPLACE INTO states VALUES (?, ?)", AS_NUMBER(game), AS_BLOB(locked));
}

Bytes store_state(Arena *arena, Store *store, int64_t game)
{
    return unlock_row(arena,
                      QUERY(store, "SELECT state FROM states WHERE game = ?", AS_NUMBER(game)),
                      label(arena, "state", game, 0, 0));
}

void store_put_disclosure(Arena *arena, Store *store, int64_t game, int step, Bytes secrets)
{
    Bytes locked = vault_lock(arena, store, label(arena, "disclosure", game, step, 0), secrets);
    EXECUTE(store, "INSERT INTO disclosures VALUES (?, ?, ?)", AS_NUMBER(game), AS_NUMBER(step),
            AS_BLOB(locked));
}

Bytes store_take_disclosure(Arena *arena, Store *store, int64_t game, int step)
{
    return unlock_row(arena,
                      QUERY(store,
                            "DELETE FROM disclosures WHERE game = ? AND step = ? RETURNING secrets",
                            AS_NUMBER(game), AS_NUMBER(step)),
                      label(arena, "disclosure", game, step, 0));
}

void store_put_facts(Arena *arena, Store *store, int64_t game, int viewer, StoredFacts facts)
{
    Text plain = {arena};
    text_append(&plain, BYTES_OF(facts.salt));
    text_append(&plain, facts.bytes);
    Bytes locked = vault_lock(arena, store, label(arena, "facts", game, facts.step, viewer),
                              text_bytes(&plain));
    EXECUTE(store, "REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", AS_NUMBER(game), AS_NUMBER(viewer),
            AS_NUMBER(facts.turn), AS_NUMBER(facts.step), AS_BLOB(locked));
}

bool store_facts(Arena *arena, Store *store, int64_t game, int viewer, int turn, StoredFacts *facts)
{
    Query query = QUERY(store,
                        "SELECT turn, step, facts FROM facts"
                        " WHERE game = ? AND viewer = ? AND turn <= ? ORDER BY turn DESC LIMIT 1",
                        AS_NUMBER(game), AS_NUMBER(viewer), AS_NUMBER(turn));
    if (!query_row(query))
        return false;
    facts->turn = (int)query_number(query, 0);
    facts->step = (int)query_number(query, 1);
    Bytes plain = vault_unlock(arena, store, label(arena, "facts", game, facts->step, viewer),
                               query_bytes(arena, query, 2));
    if (plain.size < sizeof facts->salt)
        return false;
    memcpy(&facts->salt, plain.data, sizeof facts->salt);
    facts->bytes = (Bytes){plain.data + sizeof facts->salt, plain.size - sizeof facts->salt};
    return true;
}
