// Orders that were mailed before their window opened. A correspondent has at most one such draft.
#pragma once

#include "rules/ruleset.h"
#include "store/store.h"

typedef struct {
    Place place;
    bool ready;
    const char *text;
} MailedDraft;

void store_put_draft(Arena *arena, Store *store, int64_t correspondent, const MailedDraft *draft);
bool store_draft(Arena *arena, Store *store, int64_t correspondent, MailedDraft *draft);
void store_drop_draft(Store *store, int64_t correspondent);
void store_drop_game_drafts(Store *store, int64_t game);
