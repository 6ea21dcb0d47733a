// The entries by which the game master, or the referee's clock, sets the pace.
#include "seal/chain_entries.h"

#include "rules/scenario.h"

const char *const RULING_NAMES[] = {"start", "pause", "resume", "extend", NULL};

Instant chain_read_deadline(const Chain *chain, const Field *body)
{
    const Field *field = field_at(body, "deadline");
    Instant deadline = wire_instant(field);
    if (!instant_is_set(deadline))
        return deadline;
    if (!*chain->schedule && !*chain->short_schedule)
        field_fail(field, "this game was started without deadlines");
    else if (!instant_is_before(wire_instant(field_at(body, "time")), deadline))
        field_fail(field, "has already passed");
    return deadline;
}

// NULL if nothing does.
static const char *what_forbids(const Chain *chain, const Ruling *ruling)
{
    bool runs = chain_deadline_runs(chain);
    bool sets = instant_is_set(ruling->deadline);
    if (chain->paused != (ruling->kind == RULING_RESUME))
        return chain->paused ? "the game is paused" : "the game is not paused";
    if (sets && chain->stage != STAGE_OPEN)
        return "no window is open";
    switch (ruling->kind) {
    case RULING_START:
        return runs || !sets ? "a start must give the window its first deadline" : NULL;
    case RULING_PAUSE:
        return sets ? "a paused game has no deadline" : NULL;
    case RULING_EXTEND:
        return runs && instant_is_before(chain->deadline, ruling->deadline)
                   ? NULL
                   : "a deadline can only be put later";
    case RULING_RESUME:
        break;
    }
    return NULL;
}

void chain_take_ruling(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
    Ruling ruling = {.kind = field_choice(field_at(body, "ruling"), texts_of(RULING_NAMES)),
                     .turn = chain->wait.place.turn};
    ruling.deadline = chain_read_deadline(chain, body);
    ruling.reason = text_copy(chain->arena, field_title(field_at(body, "reason")));
    const char *fault = what_forbids(chain, &ruling);
    if (fault)
        field_fail(body, "%s", fault);
    chain->paused = ruling.kind == RULING_PAUSE;
    if (!chain->paused)
        chain->deadline = ruling.deadline;
    *APPEND(chain->arena, chain->rulings) = ruling;
}
