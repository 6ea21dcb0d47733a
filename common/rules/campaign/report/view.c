// A viewer's facts as JSON.
#include "rules/campaign/report/report.h"

#include "rules/campaign/play/play.h"

static void put_system(const WarFacts *facts, int number, Arena *arena, Value *object)
{
    const War *war = &facts->war;
    const Star *star = &war->stars.items[number];
    Sighting sighting = war_last_seen(arena, facts, number);
    value_put_text(object, "name", star->name);
    value_put_text(object, "at", hex_text(arena, star->at));
    value_put_number(object, "income", star->income);
    value_put_truth(object, "base", star->base);
    value_put_text(object, "owner", war_seat_name(war, star->owner));
    if (sighting.week == NONE)
        value_put(object, "seen", VALUE_NULL);
    else
        value_put_number(object, "seen", sighting.week);
    Value *contacts = value_put(object, "contacts", VALUE_LIST);
    FOR_EACH (const Contact, contact, sighting.contacts) {
        Value *item = value_put(contacts, NULL, VALUE_OBJECT);
        value_put_text(item, "seat", war_seat_name(war, contact->seat));
        war_put_strength(item, contact->strength);
    }
}

static void put_seat(Arena *arena, const WarFacts *facts, int seat, Value *object)
{
    const War *war = &facts->war;
    const Power *power = &war->powers.items[seat];
    value_put_text(object, "name", power->name);
    value_put_text(object, "team", power->team);
    value_put_truth(object, "due", war->due & seat_bit(seat));
    value_put_truth(object, "in_battle", war->fighting & seat_bit(seat));
    value_put_truth(object, "out", war->out & seat_bit(seat));
    if (war_fog_is_lifted(facts))
        war_put_power(arena, war, power, object);
}

static void put_terms(const War *war, Value *view)
{
    value_put_number(view, "last_turn", war->last_week);
    if (war->winning_income)
        value_put_number(view, "winning_income", war->winning_income);
    else
        value_put(view, "winning_income", VALUE_NULL);
    Value *economy = value_put(view, "economy", VALUE_OBJECT);
    value_put_number(economy, "speed", war->economy.speed);
    value_put_number(economy, "build_mass", war->economy.build_mass);
    value_put_number(economy, "upkeep", war->economy.upkeep);
    value_put_number(economy, "pursuit", war->economy.pursuit);
    value_put_text(economy, "blockade", war->economy.armed_blockade ? "armed" : "any");
}

static void put_result(Arena *arena, const War *war, Value *view)
{
    Value *result = value_put(view, "result", war->over ? VALUE_OBJECT : VALUE_NULL);
    if (!war->over)
        return;
    value_put_text(result, "text", war_result_text(arena, war));
    war_put_seats(arena, war, result, "winners", war_winners(war));
}

// The battles that are under way, and those that have ended since the last orders.
static void put_battles(Arena *arena, const WarFacts *facts, Value *view)
{
    const War *war = &facts->war;
    Value *battles = value_put(view, "battles", VALUE_LIST);
    Value *fought = value_put(view, "fought", VALUE_LIST);
    FOR_EACH (const WarBattle, battle, war->battles) {
        Value *shown = FULL_THRUST.view(arena, war_battle_facts(arena, battle, facts->viewer));
        value_put_text(shown, "system", war->stars.items[battle->star].name);
        value_put_copy(ft_progress(battle->state).over ? fought : battles, NULL, shown);
    }
}

Value *war_view(Arena *arena, const WarFacts *facts)
{
    const War *war = &facts->war;
    Value *view = value_new(arena, VALUE_OBJECT);
    value_put_text(view, "title", war->title);
    value_put_text(view, "seat", war_seat_name(war, facts->viewer));
    value_put_number(view, "turn", war->week);
    value_put_number(view, "battle_turn", war->round);
    value_put_text(view, "window", war->over ? NULL : war_window_name(war));
    value_put_truth(view, "drafting", war_may_draft(facts));
    value_put_truth(view, "disclosed", war_fog_is_lifted(facts));
    put_terms(war, view);
    put_result(arena, war, view);
    Value *seats = value_put(view, "seats", VALUE_LIST);
    for (int seat = 0; seat < war->powers.count; seat++)
        put_seat(arena, facts, seat, value_put(seats, NULL, VALUE_OBJECT));
    Value *systems = value_put(view, "systems", VALUE_LIST);
    for (int star = 0; star < war->stars.count; star++)
        put_system(facts, star, arena, value_put(systems, NULL, VALUE_OBJECT));
    war_put_power(arena, war, facts->viewer < 0 ? &(Power){0} : &war->powers.items[facts->viewer],
                  view);
    put_battles(arena, facts, view);
    return view;
}
