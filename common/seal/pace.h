// What players are told of a game's pace, in its status.
#pragma once

#include "seal/chain.h"

typedef struct {
    bool paused;
    Instant deadline;
    Rulings rulings; // Those of this turn and the last.
    Texts missed;    // The seats that sent nothing the last time that they were due.
} Pace;

Pace pace_of(Arena *arena, const Chain *chain);

void wire_put_pace(Value *object, Pace pace);
Pace wire_pace(const Field *object);

void wire_put_rulings(Value *object, Rulings rulings);
