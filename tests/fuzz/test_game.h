// A sealed game at its first window, with deadlines. Red is its own custodian, and blue leaves that
// to the referee.
#pragma once

#include "seal/custody/ledger_writer.h"

enum { RED, BLUE, SEAT_COUNT };

typedef struct {
    Keys referee, players[SEAT_COUNT];
    Error error;
    LedgerWriter ledger_writer;
    Scenario scenario;
    State *state;
} Sitting;

Sitting *sitting_new(Arena *arena);

// So many days after the game began; fewer than 28.
Instant sitting_day(int day);

void sitting_set_table(Sitting *sitting);
void sitting_open_window(Sitting *sitting, Instant deadline);

Value *sitting_envelope(Sitting *sitting, int seat, bool ready);
Value *sitting_request(Sitting *sitting, int seat, const char *kind);
