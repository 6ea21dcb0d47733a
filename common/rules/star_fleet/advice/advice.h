// What a page asks, so that it need know no rules. web/src/star_fleet/advice.ts has the answers'
// shapes. An order is offered only if the parser has just taken it.
#pragma once

#include "rules/star_fleet/orders/parse.h"

bool sf_advise(Arena *arena, const Facts *facts, Typed typed, const Field *question, Value *answer);

// The rest is shared by the files that answer.
typedef struct {
    Arena *arena;
    const Battle *battle; // With guesses for what the seat cannot know.
    const Ship *ship;     // The one asked about.
    int number;
    Orders orders; // The seat's good ones.
} Adviser;

// Whether the ship's seat could send that text.
bool sf_is_accepted(const Adviser *adviser, const char *text);

// An order as a line of its own.
const char *sf_order_line(const Adviser *adviser, const Order *order);

void sf_put_place(Value *object, Position at);

void sf_advise_shields(const Adviser *adviser, const Field *question, Value *answer);
void sf_advise_energy(const Adviser *adviser, Value *answer);
void sf_advise_course(const Adviser *adviser, Value *answer);
void sf_advise_actions(const Adviser *adviser, Value *answer);
void sf_advise_outlook(const Adviser *adviser, Target target, Value *answer);
