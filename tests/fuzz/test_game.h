// A game with a ledger and deadlines, at its first window. Red is its own custodian, and blue's is
// the referee.
#pragma once

#include "seal/custody/ledger_writer.h"

enum { RED, BLUE, SEAT_COUNT };

typedef struct {
    Keys referee, players[SEAT_COUNT];
    Error error;
    LedgerWriter ledger_writer;
    Scenario scenario;
    State *state;
} TestGame;

TestGame *test_game_new(Arena *arena);

// The instant `day` days after the game began. `day` must be less than 28.
Instant test_game_day(int day);

// Writes the ledger entry for the step that sets up the game's state.
void test_game_set_table(TestGame *game);
void test_game_open_window(TestGame *game, Instant deadline);

Value *test_game_envelope(TestGame *game, int seat, bool ready);
Value *test_game_request(TestGame *game, int seat, const char *kind);
