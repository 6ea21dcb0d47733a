// Correspondents, who are the people that get a game's mail, and the reply tokens in that mail.
// Times are in milliseconds since 1970.
#pragma once

#include "seal/basics/wire.h"
#include "store/store.h"

// Whether a correspondent has yet to accept the invitation, has accepted it, or has lost the seat.
// These numbers are stored.
typedef enum { STANDING_INVITED, STANDING_CONFIRMED, STANDING_FORMER } Standing;

// A row of the table `correspondents`, whose columns are explained in schema/.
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

// Replaces the seat's correspondent, and deletes the old one's tokens and queued mail. Sets
// `number`.
void store_add_correspondent(Arena *arena, Store *store, int64_t game,
                             Correspondent *correspondent);
// Saves the fields that can change, which are those from `standing` on.
void store_put_correspondent(Store *store, const Correspondent *correspondent);
void store_drop_correspondent(Store *store, int64_t game, int seat);
bool store_correspondent(Arena *arena, Store *store, int64_t number, Correspondent *correspondent);

// These lists leave out former correspondents.
Correspondents store_correspondents(Arena *arena, Store *store, int64_t game);
Correspondents store_newest_correspondents(Arena *arena, Store *store, int most);
Correspondents store_correspondents_at(Arena *arena, Store *store,
                                       const char *address); // Newest first.
// Those whose mailed orders become ready at or before `time`.
Correspondents store_correspondents_ready_by(Arena *arena, Store *store, int64_t time);

// What a reply with the token can do.
typedef enum { TOKEN_TO_PLAY, TOKEN_TO_ACCEPT, TOKEN_TO_RESIGN } TokenPurpose;

typedef struct {
    int64_t correspondent;
    TokenPurpose purpose;
    // Identifies the window that was open when the mail was sent.
    Hash opened;
    int64_t issued;
} MailToken;

void store_add_token(Store *store, Hash hash, const MailToken *token);
bool store_find_token(Arena *arena, Store *store, Hash hash, MailToken *token);

// When the oldest token was issued; or `otherwise` if there is none.
int64_t store_first_token_time(Store *store, int64_t otherwise);
