// What only the referee may read: released keys, states, facts and salts.
#include "store/encryption.h"
#include "store/tables.h"

#include <string.h>

static Bytes decrypt_first_row(Arena *arena, Query query, const char *label)
{
    Bytes encrypted = query_row(query) ? query_bytes(arena, query, 0) : (Bytes){0};
    return store_failed(query.store) ? encrypted
                                     : store_decrypt(arena, query.store, label, encrypted);
}

void store_put_release(Store *store, int64_t game, int custodian, Bytes secrets)
{
    EXECUTE(store, "INSERT OR REPLACE INTO releases VALUES (?, ?, ?)", AS_NUMBER(game),
            AS_NUMBER(custodian), AS_BLOB(secrets));
}

Bytes store_take_release(Arena *arena, Store *store, int64_t game, int custodian)
{
    Query query =
        QUERY(store, "DELETE FROM releases WHERE game = ? AND custodian = ? RETURNING secrets",
              AS_NUMBER(game), AS_NUMBER(custodian));
    return query_row(query) ? query_bytes(arena, query, 0) : (Bytes){0};
}

void store_put_state(Arena *arena, Store *store, int64_t game, int step, int turn, Bytes state)
{
    Bytes encrypted = store_encrypt(arena, store, row_label(arena, "state", game, step, 0), state);
    bool starts_turn = turn != NONE && store_step_before_turn(store, game, turn) == NONE;
    if (turn != NONE)
        EXECUTE(store, "DELETE FROM states WHERE game = ? AND starts_turn = 0", AS_NUMBER(game));
    EXECUTE(store, "INSERT INTO states VALUES (?, ?, nullif(?, -1), ?, ?)", AS_NUMBER(game),
            AS_NUMBER(step), AS_NUMBER(turn), AS_NUMBER(starts_turn), AS_BLOB(encrypted));
}

Bytes store_state(Arena *arena, Store *store, int64_t game)
{
    Query query = QUERY(store, "SELECT step, state FROM states WHERE game = ? ORDER BY step DESC",
                        AS_NUMBER(game));
    if (!query_row(query))
        return (Bytes){0};
    return query_decrypt(arena, query, 1,
                         row_label(arena, "state", game, (int)query_number(query, 0), 0));
}

int store_step_before_turn(Store *store, int64_t game, int turn)
{
    return query_number_or(
        QUERY(store, "SELECT step FROM states WHERE game = ? AND starts_turn = 1 AND turn = ?",
              AS_NUMBER(game), AS_NUMBER(turn)),
        NONE);
}

int store_step_before_last_window(Store *store, int64_t game)
{
    return query_number_or(
        QUERY(store,
              "SELECT step FROM states WHERE game = ? AND turn IS NOT NULL ORDER BY step DESC",
              AS_NUMBER(game)),
        NONE);
}

void store_go_back(Store *store, int64_t game, int step, int turn)
{
    EXECUTE(store, "DELETE FROM states WHERE game = ? AND step > ?", AS_NUMBER(game),
            AS_NUMBER(step));
    EXECUTE(store, "DELETE FROM facts WHERE game = ? AND turn > ?", AS_NUMBER(game),
            AS_NUMBER(turn));
    EXECUTE(store, "DELETE FROM releases WHERE game = ?", AS_NUMBER(game));
}

void store_drop_states(Store *store, int64_t game)
{
    store_go_back(store, game, NONE, INT32_MAX);
}

void store_put_disclosure(Arena *arena, Store *store, int64_t game, int step, Bytes secrets)
{
    Bytes encrypted =
        store_encrypt(arena, store, row_label(arena, "disclosure", game, step, 0), secrets);
    EXECUTE(store, "REPLACE INTO disclosures VALUES (?, ?, ?)", AS_NUMBER(game), AS_NUMBER(step),
            AS_BLOB(encrypted));
}

Bytes store_take_disclosure(Arena *arena, Store *store, int64_t game, int step)
{
    return decrypt_first_row(
        arena,
        QUERY(store, "DELETE FROM disclosures WHERE game = ? AND step = ? RETURNING secrets",
              AS_NUMBER(game), AS_NUMBER(step)),
        row_label(arena, "disclosure", game, step, 0));
}

void store_lose_disclosures(Arena *arena, Store *store, int64_t game, int after, int before)
{
    for (int step = after + 1; step < before; step++)
        store_put_disclosure(arena, store, game, step, bytes_of_text("{}"));
}

void store_put_facts(Arena *arena, Store *store, int64_t game, int viewer, StoredFacts facts)
{
    Text plain = {arena};
    text_append(&plain, BYTES_OF(facts.salt));
    text_append(&plain, facts.bytes);
    Bytes encrypted = store_encrypt(
        arena, store, row_label(arena, "facts", game, facts.step, viewer), text_bytes(&plain));
    EXECUTE(store, "REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", AS_NUMBER(game), AS_NUMBER(viewer),
            AS_NUMBER(facts.turn), AS_NUMBER(facts.step), AS_BLOB(encrypted));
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
    Bytes plain =
        query_decrypt(arena, query, 2, row_label(arena, "facts", game, facts->step, viewer));
    if (plain.size < sizeof facts->salt)
        return false;
    memcpy(&facts->salt, plain.data, sizeof facts->salt);
    facts->bytes = (Bytes){plain.data + sizeof facts->salt, plain.size - sizeof facts->salt};
    return true;
}
