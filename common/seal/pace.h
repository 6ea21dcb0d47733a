// What players are told of a game's pace, in its status.
#pragma once

#include "seal/chain.h"

typedef struct {
    bool paused;
    Instant deadline;
    Rulings rulings; // Those of this turn and the last.
    Texts missed;    // The seats that sent nothing for the last window closed.
} Pace;

void wire_put_pace(Value *object, const Chain *chain);
Pace wire_pace(const Field *object);

void wire_put_rulings(Value *object, Rulings rulings, int first_turn);
