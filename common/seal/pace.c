#include "seal/pace.h"

#include <limits.h>

#include "rules/scenario.h"

Pace pace_of(Arena *arena, const Chain *chain)
{
    Pace pace = {.paused = chain->paused && !chain_is_over(chain)};
    if (chain_deadline_runs(chain))
        pace.deadline = chain->deadline;
    FOR_EACH (const Ruling, ruling, chain->rulings)
        if (ruling->turn >= chain->wait.place.turn - 1)
            *APPEND(arena, pace.rulings) = *ruling;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->missed & seat_bit(seat))
            *APPEND(arena, pace.missed) = chain->seats.items[seat];
    return pace;
}

void wire_put_rulings(Value *object, Rulings rulings)
{
    Value *list = value_put(object, "rulings", VALUE_LIST);
    FOR_EACH (const Ruling, ruling, rulings) {
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "ruling", RULING_NAMES[ruling->kind]);
        value_put_number(item, "turn", ruling->turn);
        wire_put_instant(item, "deadline", ruling->deadline);
        value_put_text(item, "reason", ruling->reason);
    }
}

void wire_put_pace(Value *object, Pace pace)
{
    value_put_truth(object, "paused", pace.paused);
    wire_put_instant(object, "deadline", pace.deadline);
    wire_put_seats(object, "missed", pace.missed, EVERY_SEAT);
    wire_put_rulings(object, pace.rulings);
}

Pace wire_pace(const Field *object)
{
    Pace pace = {.paused = field_truth(field_at(object, "paused"))};
    pace.deadline = wire_instant(field_at(object, "deadline"));
    const Field *missed = field_at(object, "missed");
    for (int i = 0; i < field_count(missed, 0, MOST_SEATS); i++)
        *APPEND(object->arena, pace.missed) = field_title(field_item(missed, i));
    const Field *rulings = field_at(object, "rulings");
    for (int i = 0; i < field_count(rulings, 0, INT_MAX); i++) {
        const Field *item = field_item(rulings, i);
        Ruling *ruling = APPEND(object->arena, pace.rulings);
        ruling->kind = field_choice(field_at(item, "ruling"), texts_of(RULING_NAMES));
        ruling->turn = field_number(field_at(item, "turn"), 0, INT_MAX);
        ruling->deadline = wire_instant(field_at(item, "deadline"));
        ruling->reason = field_title(field_at(item, "reason"));
    }
    return pace;
}
