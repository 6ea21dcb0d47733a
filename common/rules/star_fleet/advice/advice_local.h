// Shared by the files that give advice, and by nothing else.
#pragma once

#include "rules/star_fleet/orders/write.h"
#include "rules/star_fleet/play/targeting.h"

// One question about one ship.
typedef struct {
    Arena *arena;
    const Battle *battle; // With guesses for what the seat cannot know.
    const Ship *ship;
    int number;    // The ship's.
    Orders orders; // Those that the seat has typed so far, less any bad lines.
} Adviser;

// True if the ship's seat could send that text with no fault.
bool sf_is_accepted(const Adviser *adviser, const char *text);

// An order as a line of its own, with its ship's name.
const char *sf_order_line(const Adviser *adviser, const Order *order);

// Sets `column`, `row` and `facing`.
void sf_put_place(Value *object, Position at);

// Each is in the file of its name, which says what it answers.
void sf_advise_shields(const Adviser *adviser, const Field *question, Value *answer);
void sf_advise_energy(const Adviser *adviser, Value *answer);
void sf_advise_course(const Adviser *adviser, Value *answer);
void sf_advise_actions(const Adviser *adviser, Value *answer);
void sf_advise_outlook(const Adviser *adviser, Target target, Value *answer);
