// Games, their ledgers and their invitations. Nothing here is encrypted.
#include "store/query.h"
#include "store/tables.h"

int64_t store_add_game(Store *store, GameId id)
{
    EXECUTE(store, "INSERT INTO games (id, chain, bot_due) VALUES (?, x'', 0)", AS_TEXT(id.text));
    return sqlite3_last_insert_rowid(store->database);
}

bool store_find_game(Arena *arena, Store *store, GameId id, StoredGame *game)
{
    Query query =
        QUERY(store, "SELECT number, chain, restoring FROM games WHERE id = ?", AS_TEXT(id.text));
    if (!query_row(query))
        return false;
    *game =
        (StoredGame){query_number(query, 0), query_bytes(arena, query, 1), query_number(query, 2)};
    return true;
}

void store_set_restoring(Store *store, int64_t game, bool restoring)
{
    EXECUTE(store, "UPDATE games SET restoring = ? WHERE number = ?", AS_NUMBER(restoring),
            AS_NUMBER(game));
}

void store_put_game(Store *store, int64_t game, Bytes chain, bool bot_due, Instant deadline)
{
    // The second condition skips the write if nothing has changed, as when a draft is stored.
    EXECUTE(store,
            "UPDATE games SET chain = ?1, bot_due = ?2, deadline = nullif(?3, '') WHERE number = ?4"
            " AND (chain, bot_due, deadline) IS NOT (?1, ?2, nullif(?3, ''))",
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

GameIds store_newest_games(Arena *arena, Store *store, int most)
{
    return read_ids(
        arena, QUERY(store, "SELECT id FROM games ORDER BY number DESC LIMIT ?", AS_NUMBER(most)));
}

GameIds store_games_starting(Arena *arena, Store *store, const char *start_of_id)
{
    // Ids are in hex, so "g" comes after any digit.
    return read_ids(arena, QUERY(store, "SELECT id FROM games WHERE id >= ?1 AND id < ?1 || 'g'",
                                 AS_TEXT(start_of_id)));
}

int store_link_rematch(Store *store, int64_t game, int64_t earlier)
{
    return query_number_or(QUERY(store,
                                 "UPDATE games SET rematch_of = ?2, rematches_before ="
                                 " (SELECT rematches_before + 1 FROM games WHERE number = ?2)"
                                 " WHERE number = ?1 RETURNING rematches_before",
                                 AS_NUMBER(game), AS_NUMBER(earlier)),
                           0);
}

bool store_find_rematch(Arena *arena, Store *store, int64_t earlier, GameId *id)
{
    GameIds ids = read_ids(
        arena, QUERY(store, "SELECT id FROM games WHERE rematch_of = ?", AS_NUMBER(earlier)));
    if (ids.count > 0)
        *id = ids.items[0];
    return ids.count > 0;
}

void store_add_entry(Store *store, int64_t game, int height, const char *line)
{
    EXECUTE(store, "INSERT INTO entries VALUES (?, ?, ?)", AS_NUMBER(game), AS_NUMBER(height),
            AS_TEXT(line));
}

void store_drop_entries(Store *store, int64_t game, int from_height)
{
    EXECUTE(store, "DELETE FROM entries WHERE game = ? AND height >= ?", AS_NUMBER(game),
            AS_NUMBER(from_height));
}

const char *store_entry(Arena *arena, Store *store, int64_t game, int height)
{
    Query query = QUERY(store, "SELECT line FROM entries WHERE game = ? AND height = ?",
                        AS_NUMBER(game), AS_NUMBER(height));
    return query_row(query) ? query_text(arena, query, 0) : "";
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

void store_drop_invitation(Store *store, int64_t game, int viewer)
{
    EXECUTE(store, "DELETE FROM invitations WHERE game = ? AND viewer = ?", AS_NUMBER(game),
            AS_NUMBER(viewer));
}

void store_put_invitation(Store *store, int64_t game, int viewer, Hash secret_hash)
{
    EXECUTE(store, "REPLACE INTO invitations VALUES (?, ?, ?)", AS_NUMBER(game), AS_NUMBER(viewer),
            AS_BLOB(BYTES_OF(secret_hash)));
}

bool store_has_invitation(Store *store, int64_t game, int viewer, Hash secret_hash)
{
    return query_row(
        QUERY(store, "SELECT 1 FROM invitations WHERE game = ? AND viewer = ? AND secret_hash = ?",
              AS_NUMBER(game), AS_NUMBER(viewer), AS_BLOB(BYTES_OF(secret_hash))));
}
