// What anyone at a game's table may know: its ledger, and who was invited.
#include "store/query.h"
#include "store/tables.h"

int64_t store_add_game(Store *store, GameId id)
{
    EXECUTE(store, "INSERT INTO games (id, chain, bot_due) VALUES (?, x'', 0)", AS_TEXT(id.text));
    return sqlite3_last_insert_rowid(store->database);
}

bool store_find_game(Arena *arena, Store *store, GameId id, int64_t *game, Bytes *chain)
{
    Query query = QUERY(store, "SELECT number, chain FROM games WHERE id = ?", AS_TEXT(id.text));
    if (!query_row(query))
        return false;
    *game = query_number(query, 0);
    *chain = query_bytes(arena, query, 1);
    return true;
}

void store_put_game(Store *store, int64_t game, Bytes chain, bool bot_due, Instant deadline)
{
    EXECUTE(store,
            "UPDATE games SET chain = ?, bot_due = ?, deadline = nullif(?, '') WHERE number = ?",
            AS_BLOB(chain), AS_NUMBER(bot_due), AS_TEXT(deadline.text), AS_NUMBER(game));
}

static GameIds read_ids(Arena *arena, Query query)
{
    GameIds ids = {0};
    while (query_row(query)) {
        Bytes id = bytes_of_text(query_text(arena, query, 0));
        game_id_parse((const char *)id.data, id.size, APPEND(arena, ids));
    }
    return ids;
}

GameIds store_games_with_bot_due(Arena *arena, Store *store)
{
    return read_ids(arena, query_start(store, "SELECT id FROM games WHERE bot_due", NULL, 0));
}

GameIds store_games_with_deadline_by(Arena *arena, Store *store, Instant latest)
{
    return read_ids(arena,
                    QUERY(store, "SELECT id FROM games WHERE deadline <= ? ORDER BY deadline",
                          AS_TEXT(latest.text)));
}

GameIds store_games_starting(Arena *arena, Store *store, const char *start_of_id)
{
    // Ids are in hex, so "g" comes after any digit.
    return read_ids(arena, QUERY(store, "SELECT id FROM games WHERE id >= ?1 AND id < ?1 || 'g'",
                                 AS_TEXT(start_of_id)));
}

void store_add_entry(Store *store, int64_t game, int height, const char *line)
{
    EXECUTE(store, "INSERT INTO entries VALUES (?, ?, ?)", AS_NUMBER(game), AS_NUMBER(height),
            AS_TEXT(line));
}

Bytes store_ledger(Arena *arena, Store *store, int64_t game, int from_height)
{
    Text ledger = {arena};
    Query query =
        QUERY(store, "SELECT line FROM entries WHERE game = ? AND height >= ? ORDER BY height",
              AS_NUMBER(game), AS_NUMBER(from_height));
    while (query_row(query))
        text_add(&ledger, "%s\n", (const char *)sqlite3_column_text(query.statement, 0));
    return text_bytes(&ledger);
}

void store_add_invitation(Store *store, int64_t game, int viewer, Hash secret_hash)
{
    EXECUTE(store, "INSERT INTO invitations VALUES (?, ?, ?)", AS_NUMBER(game), AS_NUMBER(viewer),
            AS_BLOB(BYTES_OF(secret_hash)));
}

bool store_has_invitation(Store *store, int64_t game, int viewer, Hash secret_hash)
{
    return query_row(
        QUERY(store, "SELECT 1 FROM invitations WHERE game = ? AND viewer = ? AND secret_hash = ?",
              AS_NUMBER(game), AS_NUMBER(viewer), AS_BLOB(BYTES_OF(secret_hash))));
}
