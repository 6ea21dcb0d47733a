#include "store/correspondents.h"

#include <string.h>

#include "store/encryption.h"

#define CORRESPONDENTS                                                                             \
    "SELECT correspondents.number, game, id, seat, address, thread, standing, muted, zone,"        \
    " failures, trouble, dated, receipt, ready_at"                                                 \
    " FROM correspondents JOIN games ON game = games.number WHERE "
#define PRESENT "standing < 2"
#define NEWEST_FIRST " ORDER BY correspondents.number DESC"

static Correspondents read_all(Arena *arena, Query query)
{
    Correspondents all = {0};
    while (query_row(query)) {
        int seat = (int)query_number(query, 3);
        const char *label = row_label(arena, "thread", query_number(query, 1), seat, 0);
        Bytes thread = query_decrypt(arena, query, 5, label);
        Correspondent *each = APPEND(arena, all);
        *each = (Correspondent){.number = query_number(query, 0),
                                .seat = seat,
                                .address = query_text(arena, query, 4),
                                .thread = text_of_bytes(arena, thread),
                                .standing = (Standing)query_number(query, 6),
                                .muted = (int)query_number(query, 7),
                                .zone = query_text(arena, query, 8),
                                .failures = (int)query_number(query, 9),
                                .trouble = query_text(arena, query, 10),
                                .dated = query_number(query, 11),
                                .receipt = query_number(query, 12),
                                .ready_at = query_number(query, 13)};
        g_strlcpy(each->game.text, query_text(arena, query, 2), sizeof each->game.text);
    }
    return all;
}

void store_drop_correspondent(Store *store, int64_t game, int seat)
{
    EXECUTE(store, "DELETE FROM correspondents WHERE game = ? AND seat = ? AND " PRESENT,
            AS_NUMBER(game), AS_NUMBER(seat));
}

void store_add_correspondent(Arena *arena, Store *store, int64_t game, Correspondent *correspondent)
{
    Bytes thread =
        store_encrypt(arena, store, row_label(arena, "thread", game, correspondent->seat, 0),
                      bytes_of_text(correspondent->thread));
    store_drop_correspondent(store, game, correspondent->seat);
    EXECUTE(store, "INSERT INTO correspondents (game, seat, address, thread) VALUES (?, ?, ?, ?)",
            AS_NUMBER(game), AS_NUMBER(correspondent->seat), AS_TEXT(correspondent->address),
            AS_BLOB(thread));
    correspondent->number = sqlite3_last_insert_rowid(store->database);
    store_put_correspondent(store, correspondent);
}

void store_put_correspondent(Store *store, const Correspondent *correspondent)
{
    EXECUTE(store,
            "UPDATE correspondents SET standing = ?, muted = ?, zone = ?, failures = ?,"
            " trouble = ?, dated = ?, receipt = ?, ready_at = ? WHERE number = ?",
            AS_NUMBER(correspondent->standing), AS_NUMBER(correspondent->muted),
            AS_TEXT(correspondent->zone), AS_NUMBER(correspondent->failures),
            AS_TEXT(correspondent->trouble), AS_NUMBER(correspondent->dated),
            AS_NUMBER(correspondent->receipt), AS_NUMBER(correspondent->ready_at),
            AS_NUMBER(correspondent->number));
}

bool store_correspondent(Arena *arena, Store *store, int64_t number, Correspondent *correspondent)
{
    Correspondents found = read_all(
        arena, QUERY(store, CORRESPONDENTS "correspondents.number = ?", AS_NUMBER(number)));
    if (found.count > 0)
        *correspondent = found.items[0];
    return found.count > 0;
}

Correspondents store_correspondents(Arena *arena, Store *store, int64_t game)
{
    return read_all(arena, QUERY(store, CORRESPONDENTS "game = ? AND " PRESENT, AS_NUMBER(game)));
}

Correspondents store_newest_correspondents(Arena *arena, Store *store, int most)
{
    return read_all(arena,
                    QUERY(store, CORRESPONDENTS PRESENT NEWEST_FIRST " LIMIT ?", AS_NUMBER(most)));
}

Correspondents store_correspondents_at(Arena *arena, Store *store, const char *address)
{
    return read_all(arena, QUERY(store, CORRESPONDENTS "address = ? AND " PRESENT NEWEST_FIRST,
                                 AS_TEXT(address)));
}

Correspondents store_correspondents_ready_by(Arena *arena, Store *store, int64_t time)
{
    return read_all(arena, QUERY(store,
                                 CORRESPONDENTS
                                 "ready_at > 0 AND ready_at <= ? AND NOT restoring AND " PRESENT,
                                 AS_NUMBER(time)));
}

void store_add_token(Store *store, Hash hash, const MailToken *token)
{
    EXECUTE(store, "INSERT INTO mail_tokens VALUES (?, ?, ?, ?, ?)", AS_BLOB(BYTES_OF(hash)),
            AS_NUMBER(token->correspondent), AS_NUMBER(token->purpose),
            AS_BLOB(BYTES_OF(token->opened)), AS_NUMBER(token->issued));
}

bool store_find_token(Arena *arena, Store *store, Hash hash, MailToken *token)
{
    Query query = QUERY(
        store, "SELECT correspondent, purpose, opened, issued FROM mail_tokens WHERE hash = ?",
        AS_BLOB(BYTES_OF(hash)));
    if (!query_row(query))
        return false;
    *token = (MailToken){query_number(query, 0), (TokenPurpose)query_number(query, 1),
                         .issued = query_number(query, 3)};
    Bytes opened = query_bytes(arena, query, 2);
    memcpy(&token->opened, opened.data, MIN(opened.size, sizeof token->opened));
    return true;
}

int64_t store_first_token_time(Store *store, int64_t otherwise)
{
    Query query =
        QUERY(store, "SELECT ifnull(min(issued), ?) FROM mail_tokens", AS_NUMBER(otherwise));
    return query_row(query) ? query_number(query, 0) : otherwise;
}
