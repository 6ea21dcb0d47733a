// Those who get a game's mail, and the tokens in it. Times are as a Clock gives them.
#pragma once

#include "seal/basics/wire.h"
#include "store/store.h"

typedef enum { STANDING_INVITED, STANDING_CONFIRMED, STANDING_FORMER } Standing;

// schema/ says what each field holds.
typedef struct {
    int64_t number;
    GameId game;
    int seat;
    const char *address, *thread;
    Standing standing;
    int muted;
    const char *zone;
    int failures;
    const char *trouble;
    int64_t dated, receipt, ready_at;
} Correspondent;

typedef LIST(Correspondent) Correspondents;

// In place of the seat's earlier one, and of its tokens and waiting mail. Fills in the number.
void store_add_correspondent(Arena *arena, Store *store, int64_t game,
                             Correspondent *correspondent);
void store_put_correspondent(Store *store, const Correspondent *correspondent);
void store_drop_correspondent(Store *store, int64_t game, int seat);
bool store_correspondent(Arena *arena, Store *store, int64_t number, Correspondent *correspondent);

// These leave out former ones.
Correspondents store_correspondents(Arena *arena, Store *store, int64_t game);
Correspondents store_newest_correspondents(Arena *arena, Store *store, int most);
Correspondents store_correspondents_at(Arena *arena, Store *store,
                                       const char *address); // Newest first.
Correspondents store_correspondents_ready_by(Arena *arena, Store *store, int64_t time);

// What a reply with the token can do.
typedef enum { TOKEN_TO_PLAY, TOKEN_TO_ACCEPT, TOKEN_TO_RESIGN } TokenPurpose;

typedef struct {
    int64_t correspondent;
    TokenPurpose purpose;
    Hash opened;
    int64_t issued;
} MailToken;

void store_add_token(Store *store, Hash hash, const MailToken *token);
bool store_find_token(Arena *arena, Store *store, Hash hash, MailToken *token);
