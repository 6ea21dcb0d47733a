// Every read and write of the tables in schema/. A `game` is a row's number, not the game's id.
#pragma once

#include "seal/basics/instant.h"
#include "seal/basics/wire.h"
#include "store/store.h"

typedef LIST(GameId) GameIds;

int64_t store_add_game(Store *store, GameId id);
typedef struct {
    int64_t number;
    Bytes chain;
    bool restoring;
} StoredGame;

bool store_find_game(Arena *arena, Store *store, GameId id, StoredGame *game);
void store_put_game(Store *store, int64_t game, Bytes chain, bool bot_due, Instant deadline);
void store_set_restoring(Store *store, int64_t game, bool restoring);
GameIds store_games_with_bot_due(Arena *arena, Store *store);
GameIds store_games_with_deadline_by(Arena *arena, Store *store, Instant latest);
GameIds store_newest_games(Arena *arena, Store *store, int most);
GameIds store_games_starting(Arena *arena, Store *store, const char *start_of_id);

// Returns how many rematches have now led to `game`.
int store_link_rematch(Store *store, int64_t game, int64_t earlier);
bool store_find_rematch(Arena *arena, Store *store, int64_t earlier, GameId *id);

void store_add_entry(Store *store, int64_t game, int height, const char *line);
void store_drop_entries(Store *store, int64_t game, int from_height); // Only while restoring.
const char *store_entry(Arena *arena, Store *store, int64_t game, int height); // Or empty.
Bytes store_ledger(Arena *arena, Store *store, int64_t game, int from_height);

// In place of any earlier one.
void store_put_invitation(Store *store, int64_t game, int viewer, Hash secret_hash);
void store_drop_invitation(Store *store, int64_t game, int viewer);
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
void store_drop_envelope(Store *store, Slot slot);
const char *store_envelope(Arena *arena, Store *store, Slot slot); // NULL if there is none.
int store_revision(Store *store, Slot slot);                       // 0 if there is none.
SeatSet store_ready_seats(Store *store, int64_t game, Hash opened);
bool store_has_receipt(Store *store, Slot slot, Hash header);
int store_count_receipts(Store *store, Slot slot);

void store_put_release(Store *store, int64_t game, int custodian, Bytes secrets);
Bytes store_take_release(Arena *arena, Store *store, int64_t game, int custodian);

// `turn` is that of the window that opens next, or NONE if none does.
void store_put_state(Arena *arena, Store *store, int64_t game, int step, int turn, Bytes state);
Bytes store_state(Arena *arena, Store *store, int64_t game);      // The latest.
int store_step_before_turn(Store *store, int64_t game, int turn); // NONE if there is none.
int store_step_before_last_window(Store *store, int64_t game);

// Forgets the states after a step, the facts after a turn, and any releases.
void store_go_back(Store *store, int64_t game, int step, int turn);
void store_drop_states(Store *store, int64_t game);

void store_put_disclosure(Arena *arena, Store *store, int64_t game, int step, Bytes secrets);
Bytes store_take_disclosure(Arena *arena, Store *store, int64_t game, int step);

// Records that the steps between these two have nothing to disclose.
void store_lose_disclosures(Arena *arena, Store *store, int64_t game, int after, int before);

typedef struct {
    int turn, step;
    Secret salt;
    Bytes bytes;
} StoredFacts;

void store_put_facts(Arena *arena, Store *store, int64_t game, int viewer, StoredFacts facts);

// The latest from that turn or before.
bool store_facts(Arena *arena, Store *store, int64_t game, int viewer, int turn,
                 StoredFacts *facts);

// `readers` is 0 for everyone.
void store_add_message(Arena *arena, Store *store, int64_t game, int seat, int counter,
                       SeatSet readers, const char *message);
void store_hide_messages(Store *store, int64_t game, int seat); // The private ones so far.
int store_last_counter(Store *store, int64_t game, int seat);
int store_count_messages(Store *store, int64_t game, int seat);

// Those that the viewer may read, oldest first, less the first `skipped` of them.
Texts store_messages(Arena *arena, Store *store, int64_t game, int viewer, int skipped);
