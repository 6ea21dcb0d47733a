// Reading and writing the tables that hold games: ledgers, envelopes, states, facts and chat. An
// `int64_t game` is the game's row number, not its id.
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
// The games whose ids have this prefix.
GameIds store_games_starting(Arena *arena, Store *store, const char *start_of_id);

// Records that `game` is the rematch of `earlier`. Returns how many rematches in a row led to it.
int store_link_rematch(Store *store, int64_t game, int64_t earlier);
bool store_find_rematch(Arena *arena, Store *store, int64_t earlier, GameId *id);

void store_add_entry(Store *store, int64_t game, int height, const char *line);
void store_drop_entries(Store *store, int64_t game, int from_height); // Only while restoring.
// One line of a ledger, or an empty string if there is none at that height.
const char *store_entry(Arena *arena, Store *store, int64_t game, int height);
Bytes store_ledger(Arena *arena, Store *store, int64_t game, int from_height);

// Replaces any earlier invitation for the viewer.
void store_put_invitation(Store *store, int64_t game, int viewer, Hash secret_hash);
void store_drop_invitation(Store *store, int64_t game, int viewer);
bool store_has_invitation(Store *store, int64_t game, int viewer, Hash secret_hash);

// Where an envelope is filed: one seat in one window.
typedef struct {
    int64_t game;
    // Identifies the window.
    Hash opened;
    int seat;
} Slot;

// Replaces the slot's envelope, and records that a receipt was given for this header.
void store_put_envelope(Store *store, Slot slot, int revision, bool ready, Hash header,
                        Bytes envelope);
void store_drop_envelope(Store *store, Slot slot);
Bytes store_envelope(Arena *arena, Store *store, Slot slot); // Empty if there is none.
int store_revision(Store *store, Slot slot);                 // 0 if there is none.
SeatSet store_ready_seats(Store *store, int64_t game, Hash opened);
bool store_has_receipt(Store *store, Slot slot, Hash header);
int store_count_receipts(Store *store, Slot slot);

// A custodian's released secrets, kept until the step is resolved. Taking them deletes them.
void store_put_release(Store *store, int64_t game, int custodian, Bytes secrets);
Bytes store_take_release(Arena *arena, Store *store, int64_t game, int custodian);

// Saves the state after a step. `turn` is that of the window that opens next, or NONE if none does.
void store_put_state(Arena *arena, Store *store, int64_t game, int step, int turn, Bytes state);
Bytes store_state(Arena *arena, Store *store, int64_t game); // The latest.
// The steps that a game can go back to. Each returns NONE if there is no such step.
int store_step_before_turn(Store *store, int64_t game, int turn);
int store_step_before_last_window(Store *store, int64_t game);

// Deletes the states after `step`, the facts after `turn`, and any releases.
void store_go_back(Store *store, int64_t game, int step, int turn);
void store_drop_states(Store *store, int64_t game);

// A step's keys and salts, kept until the game ends and they go into the ledger. Taking deletes
// them.
void store_put_disclosure(Arena *arena, Store *store, int64_t game, int step, Bytes secrets);
Bytes store_take_disclosure(Arena *arena, Store *store, int64_t game, int step);

// Records that the steps strictly between `after` and `before` have nothing to disclose, as when a
// restore has lost their secrets.
void store_lose_disclosures(Arena *arena, Store *store, int64_t game, int after, int before);

typedef struct {
    int turn, step;
    Secret salt;
    Bytes bytes;
} StoredFacts;

void store_put_facts(Arena *arena, Store *store, int64_t game, int viewer, StoredFacts facts);

// The viewer's latest facts from `turn` or before. False if there are none.
bool store_facts(Arena *arena, Store *store, int64_t game, int viewer, int turn,
                 StoredFacts *facts);

// Saves a chat message. `readers` is 0 if everyone may read it.
void store_add_message(Arena *arena, Store *store, int64_t game, int seat, int counter,
                       SeatSet readers, const char *message);
// Stops a seat from reading the private messages sent so far, as when it gets a new player.
void store_hide_messages(Store *store, int64_t game, int seat);
// The counter on the seat's latest message, or 0.
int store_last_counter(Store *store, int64_t game, int seat);
int store_count_messages(Store *store, int64_t game, int seat);

// The messages that the viewer may read, oldest first, without the first `skipped` of them.
Texts store_messages(Arena *arena, Store *store, int64_t game, int viewer, int skipped);
