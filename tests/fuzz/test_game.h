// A game with a ledger and deadlines, at its first window. Red has the custody that is asked for.
// Blue has table custody too if red does, and otherwise the referee.
#pragma once

#include "seal/custody/ledger_writer.h"
#include "seal/custody/table_keys.h"

enum { RED, BLUE, SEAT_COUNT };

typedef struct {
    Keys referee, players[SEAT_COUNT];
    Error error;
    LedgerWriter ledger_writer;
    Scenario scenario;
    State *state;
} TestGame;

// In the first format only the game's statements and envelopes are sound, and not its ledger.
TestGame *test_game_new(Arena *arena, int format, Custody custody);

// The instant `day` days after the game began. `day` must be less than 28.
Instant test_game_day(int day);

// Writes the ledger entry for the step that sets up the game's state.
void test_game_set_table(TestGame *game);
void test_game_open_window(TestGame *game, Instant deadline);

Bytes test_game_envelope(TestGame *game, int seat, bool ready);
Signed test_game_claim(TestGame *game, int seat, CustodyChoice custody, int change);
void test_game_make_table_key(TestGame *game, int seat);
Value *test_game_request(TestGame *game, int seat, const char *kind);
