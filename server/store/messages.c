// Chat messages.
#include "store/encryption.h"
#include "store/tables.h"

void store_add_message(Arena *arena, Store *store, int64_t game, int seat, int counter,
                       SeatSet readers, const char *message)
{
    Bytes encrypted = store_encrypt(arena, store, row_label(arena, "message", game, seat, counter),
                                    bytes_of_text(message));
    EXECUTE(store, "INSERT INTO messages VALUES (NULL, ?, ?, ?, nullif(?, 0), ?)", AS_NUMBER(game),
            AS_NUMBER(seat), AS_NUMBER(counter), AS_NUMBER(readers), AS_BLOB(encrypted));
}

void store_hide_messages(Store *store, int64_t game, int seat)
{
    EXECUTE(store, "UPDATE messages SET readers = readers & ~? WHERE game = ?",
            AS_NUMBER(seat_bit(seat)), AS_NUMBER(game));
}

int store_last_counter(Store *store, int64_t game, int seat)
{
    return query_number_or(QUERY(store,
                                 "SELECT max(counter) FROM messages WHERE game = ? AND seat = ?",
                                 AS_NUMBER(game), AS_NUMBER(seat)),
                           0);
}

int store_count_messages(Store *store, int64_t game, int seat)
{
    return query_number_or(QUERY(store, "SELECT count(*) FROM messages WHERE game = ? AND seat = ?",
                                 AS_NUMBER(game), AS_NUMBER(seat)),
                           0);
}

Texts store_messages(Arena *arena, Store *store, int64_t game, int viewer, int skipped)
{
    Texts messages = {0};
    Query query = QUERY(store,
                        "SELECT seat, counter, message FROM messages"
                        " WHERE game = ? AND (readers IS NULL OR readers & ?)"
                        " ORDER BY number LIMIT -1 OFFSET ?",
                        AS_NUMBER(game), AS_NUMBER(seat_bit(viewer)), AS_NUMBER(skipped));
    while (query_row(query)) {
        const char *label = row_label(arena, "message", game, (int)query_number(query, 0),
                                      (int)query_number(query, 1));
        *APPEND(arena, messages) = text_of_bytes(arena, query_decrypt(arena, query, 2, label));
    }
    return messages;
}
