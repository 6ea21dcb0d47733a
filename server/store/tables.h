// Every read and write of the tables in schema/. A `game` is a row's number, not the game's id.
#pragma once

#include "seal/instant.h"
#include "seal/wire.h"
#include "store/store.h"

typedef LIST(GameId) GameIds;

int64_t store_add_game(Store *store, GameId id);
bool store_find_game(Arena *arena, Store *store, GameId id, int64_t *game, Bytes *chain);
void store_put_game(Store *store, int64_t game, Bytes chain, bool bot_due, Instant deadline);
GameIds store_games_with_bot_due(Arena *arena, Store *store);
GameIds store_games_with_deadline_by(Arena *arena, Store *store, Instant latest);
GameIds store_games_starting(Arena *arena, Store *store, const char *start_of_id);

void store_add_entry(Store *store, int64_t game, int height, const char *line);
Bytes store_ledger(Arena *arena, Store *store, int64_t game, int from_height);

void store_add_invitation(Store *store, int64_t game, int viewer, Hash secret_hash);
bool store_has_invitation(Store *store, int64_t game, int viewer, Hash secret_hash);

// One seat in one window.
typedef struct {
    int64_t game;
    Hash opened;
    int seat;
} Slot;

// Also records its receipt.
void store_put_envelope(Store *store, Slot slot, int revision, bool ready, Hash header,
                        const char *envelope);
const char *store_envelope(Arena *arena, Store *store, Slot slot); // NULL if there is none.
int store_revision(Store *store, Slot slot);                       // 0 if there is none.
SeatSet store_ready_seats(Store *store, int64_t game, Hash opened);
bool store_has_receipt(Store *store, Slot slot, Hash header);
int store_count_receipts(Store *store, Slot slot);

void store_put_release(Store *store, int64_t game, int custodian, Bytes secrets);
Bytes store_take_release(Arena *arena, Store *store, int64_t game, int custodian);

void store_put_state(Arena *arena, Store *store, int64_t game, Bytes state);
Bytes store_state(Arena *arena, Store *store, int64_t game);

void store_put_disclosure(Arena *arena, Store *store, int64_t game, int step, Bytes secrets);
Bytes store_take_disclosure(Arena *arena, Store *store, int64_t game, int step);

typedef struct {
    int turn, step;
    Secret salt;
    Bytes bytes;
} StoredFacts;

void store_put_facts(Arena *arena, Store *store, int64_t game, int viewer, StoredFacts facts);

// The latest from that turn or before.
bool store_facts(Arena *arena, Store *store, int64_t game, int viewer, int turn,
                 StoredFacts *facts);
