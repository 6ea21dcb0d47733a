#include "rules/play.h"

Progress play_step(Arena *arena, const Ruleset *rules, State *state, const Step *step)
{
    const Step no_orders = {.dice = step->dice, .secret_dice = step->secret_dice};
    Progress progress = {0};
    for (;; step = &no_orders) {
        rules->step(arena, state, step);
        progress.wait = rules->wait(arena, state);
        if (progress.wait.kind != WAIT_FOR_ORDERS || progress.wait.due)
            return progress;
        *APPEND(arena, progress.skipped) = progress.wait.place;
    }
}

State *state_load(Arena *arena, const Ruleset *rules, Bytes saved)
{
    return rules->load_state(arena, rules->revision, saved);
}

const Facts *facts_load(Arena *arena, const Ruleset *rules, Bytes saved)
{
    return rules->load_facts(arena, rules->revision, saved);
}

const Facts *play_facts(Arena *arena, const Ruleset *rules, const State *state, int viewer)
{
    return facts_load(arena, rules, rules->save_facts(arena, state, viewer));
}

bool windows_match(const Wait *a, const Wait *b)
{
    bool same = place_compare(a->place, b->place) == 0 && a->due == b->due &&
                a->shapes.count == b->shapes.count;
    for (int i = 0; same && i < a->shapes.count; i++)
        same = text_equal(a->shapes.items[i].name, b->shapes.items[i].name) &&
               place_compare(a->shapes.items[i].place, b->shapes.items[i].place) == 0 &&
               a->shapes.items[i].size == b->shapes.items[i].size;
    return same;
}

const Part *parts_find(Parts parts, int seat, const char *name)
{
    FOR_EACH (const Part, part, parts)
        if (part->seat == seat && text_equal(part->name, name))
            return part;
    return NULL;
}

void parts_keep(Arena *arena, Parts *kept, Parts parts)
{
    FOR_EACH (const Part, part, parts) {
        const Part *older = parts_find(*kept, part->seat, part->name);
        *(older ? &kept->items[INDEX_IN(*kept, older)] : APPEND(arena, *kept)) = *part;
    }
}

Parts parts_wanted(Arena *arena, Parts kept, const Wait *wait, SeatSet answered)
{
    Parts wanted = {0};
    FOR_EACH (const Part, part, kept) {
        bool opens_now = (answered & seat_bit(part->seat)) && text_equal(part->name, OPEN_PART);
        if (opens_now || parts_find(wait->called, part->seat, part->name))
            *APPEND(arena, wanted) = *part;
    }
    return wanted;
}

static void put_remarks(Value *object, const char *key, Remarks remarks)
{
    Value *list = value_put(object, key, VALUE_LIST);
    FOR_EACH (const Remark, remark, remarks) {
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        if (remark->line)
            value_put_number(item, "line", remark->line);
        value_put_text(item, "message", remark->text);
    }
}

void checked_put(Value *object, const Checked *checked)
{
    value_put_text(object, "orders", checked->restated);
    put_remarks(object, "faults", checked->faults);
    put_remarks(object, "warnings", checked->warnings);
}
