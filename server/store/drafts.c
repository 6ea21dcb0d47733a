#include "store/drafts.h"

#include "store/encryption.h"

static const char *label_of(Arena *arena, int64_t correspondent, Place place)
{
    return row_label(arena, "draft", correspondent, place.turn, place.rank);
}

void store_put_draft(Arena *arena, Store *store, int64_t correspondent, const MailedDraft *draft)
{
    Bytes encrypted = store_encrypt(arena, store, label_of(arena, correspondent, draft->place),
                                    bytes_of_text(draft->text));
    EXECUTE(store, "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", AS_NUMBER(correspondent),
            AS_NUMBER(draft->place.turn), AS_NUMBER(draft->place.rank), AS_NUMBER(draft->ready),
            AS_BLOB(encrypted));
}

bool store_draft(Arena *arena, Store *store, int64_t correspondent, MailedDraft *draft)
{
    Query query =
        QUERY(store, "SELECT turn, rank, ready, orders FROM drafts WHERE correspondent = ?",
              AS_NUMBER(correspondent));
    if (!query_row(query))
        return false;
    Place place = {(int)query_number(query, 0), (int)query_number(query, 1)};
    Bytes text = query_decrypt(arena, query, 3, label_of(arena, correspondent, place));
    *draft = (MailedDraft){place, query_number(query, 2), text_of_bytes(arena, text)};
    return true;
}

void store_drop_draft(Store *store, int64_t correspondent)
{
    EXECUTE(store, "DELETE FROM drafts WHERE correspondent = ?", AS_NUMBER(correspondent));
}

void store_drop_game_drafts(Store *store, int64_t game)
{
    EXECUTE(store,
            "DELETE FROM drafts WHERE correspondent IN"
            " (SELECT number FROM correspondents WHERE game = ?)",
            AS_NUMBER(game));
}
