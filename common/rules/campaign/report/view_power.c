// One seat's own affairs as JSON.
#include "rules/campaign/report/report.h"

#include "rules/campaign/orders/orders.h"

#define AS_WAR_EVENT_NAME(kind, name, late) name,
static const char *const WAR_EVENT_NAMES[] = {WAR_EVENT_KINDS(AS_WAR_EVENT_NAME)};

void war_put_strength(Value *object, Strength strength)
{
    value_put_number(object, "escorts", strength.escorts);
    value_put_number(object, "cruisers", strength.cruisers);
    value_put_number(object, "capitals", strength.capitals);
}

void war_put_seats(Arena *arena, const War *war, Value *object, const char *key, SeatSet seats)
{
    value_put_texts(object, key, war_seat_names(arena, war, seats));
}

static void put_totals(Value *object, CombatTotals totals)
{
    value_put_number(object, "kills", totals.kills);
    value_put_number(object, "damage_dealt", totals.dealt);
    value_put_number(object, "damage_taken", totals.taken);
}

static void put_service(const War *war, Tours tours, Value *ship)
{
    Value *list = value_put(ship, "service", VALUE_LIST);
    FOR_EACH (const Tour, tour, tours) {
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "owner", war_seat_name(war, tour->seat));
        value_put_number(object, "since", tour->since);
        value_put_text(object, "taken_from", war_seat_name(war, tour->taken_from));
        value_put_number(object, "battles", tour->battles);
        put_totals(object, tour->totals);
        Value *latest = value_put(object, "latest", VALUE_LIST);
        FOR_EACH (const Engagement, engagement, tour->latest) {
            Value *item = value_put(latest, NULL, VALUE_OBJECT);
            value_put_number(item, "week", engagement->week);
            value_put_text(item, "system", war_star_name(war, engagement->star));
            put_totals(item, engagement->totals);
        }
    }
}

static void put_vessel(Arena *arena, const War *war, const Power *power, const Vessel *vessel,
                       Value *object)
{
    ShipAbilities abilities = ft_abilities(vessel->record);
    value_put_text(object, "name", vessel->name);
    ft_put_record(arena, vessel->record, object, NULL);
    value_put_truth(object, "can_jump", abilities.can_jump);
    value_put_truth(object, "armed", abilities.is_armed);
    Value *repairs = value_put(object, "repairs", VALUE_LIST);
    FOR_EACH (const int, system, vessel->repairs)
        value_put_text(repairs, NULL,
                       ft_system_ids(arena, war_design(power, vessel)).items[*system]);
    put_service(war, vessel->tours, object);
}

static void put_force(Arena *arena, const War *war, const Power *power, const Force *force,
                      Value *object)
{
    bool under_way = force->star == NONE;
    value_put_text(object, "name", force->name);
    value_put_text(object, "at", war_star_name(war, force->star));
    value_put_text(object, "from", under_way ? war_star_name(war, force->from) : NULL);
    value_put_text(object, "to", under_way ? war_star_name(war, force->to) : NULL);
    if (under_way)
        value_put_number(object, "leg_weeks", war_leg_weeks(war, force->from, force->to));
    value_put_truth(object, "withdrawing", force->retreating);
    Value *route = value_put(object, "route", VALUE_LIST);
    Stops stops = war_timetable(arena, war, force);
    FOR_EACH (const Stop, stop, stops) {
        Value *item = value_put(route, NULL, VALUE_OBJECT);
        value_put_text(item, "system", war_star_name(war, stop->star));
        value_put_number(item, "week", stop->week);
    }
    value_put_text(object, "stance", WAR_STANCE_NAMES[force->stance]);
    Value *conditions = value_put(object, "conditions", VALUE_LIST);
    FOR_EACH (const StanceCondition, condition, force->conditions) {
        Value *item = value_put(conditions, NULL, VALUE_OBJECT);
        value_put_text(item, "stance", WAR_STANCE_NAMES[condition->stance]);
        value_put_text(item, "test", WAR_COUNTED_NAMES[condition->counted]);
        if (condition->counted == COUNT_OUTNUMBERED)
            continue;
        value_put_text(item, "comparison", WAR_COMPARISON_NAMES[condition->comparison]);
        value_put_number(item, "number", condition->number);
    }
    value_put_truth(object, "auto", force->automatic);
    Value *ships = value_put(object, "ships", VALUE_LIST);
    FOR_EACH (const Vessel, vessel, force->ships)
        put_vessel(arena, war, power, vessel, value_put(ships, NULL, VALUE_OBJECT));
}

static void put_yards(const War *war, const Power *power, Value *view)
{
    Value *builds = value_put(view, "builds", VALUE_LIST);
    FOR_EACH (const Build, build, power->builds) {
        const ShipClass *design = &power->blueprints.items[build->design].design;
        Value *object = value_put(builds, NULL, VALUE_OBJECT);
        value_put_text(object, "name", build->name);
        value_put_text(object, "design", design->name);
        value_put_text(object, "at", war_star_name(war, build->star));
        value_put_number(object, "weeks_left", war_build_weeks(war, design) - build->weeks_done);
        value_put_number(object, "ready", war_build_ready_week(war, power, build));
    }
    Value *designs = value_put(view, "designs", VALUE_LIST);
    FOR_EACH (const Blueprint, blueprint, power->blueprints) {
        if (blueprint->kind == BLUEPRINT_BARRED)
            continue;
        Value *object = value_put(designs, NULL, VALUE_OBJECT);
        value_put_text(object, "name", blueprint->design.name);
        value_put_number(object, "mass", blueprint->design.mass);
        value_put_number(object, "cost", blueprint->design.cost);
        value_put_number(object, "weeks", war_build_weeks(war, &blueprint->design));
        value_put_truth(object, "own", blueprint->kind == BLUEPRINT_DRAWN);
    }
}

static void put_past(const War *war, const Power *power, Value *view)
{
    Value *losses = value_put(view, "losses", VALUE_LIST);
    FOR_EACH (const Loss, loss, power->losses) {
        Value *object = value_put(losses, NULL, VALUE_OBJECT);
        value_put_text(object, "name", loss->name);
        value_put_text(object, "design", loss->design);
        value_put_number(object, "week", loss->week);
        value_put_text(object, "system", war_star_name(war, loss->star));
        value_put_text(object, "fate", WAR_FATE_NAMES[loss->fate]);
        put_service(war, loss->tours, object);
    }
    Value *history = value_put(view, "history", VALUE_LIST);
    FOR_EACH (const HistoryEntry, entry, power->history) {
        Value *object = value_put(history, NULL, VALUE_OBJECT);
        value_put_number(object, "week", entry->week);
        value_put_number(object, "income", entry->income);
        value_put_number(object, "treasury", entry->treasury);
        value_put_number(object, "points", entry->points);
        value_put_number(object, "systems", entry->stars);
    }
}

static void put_event(Arena *arena, const War *war, const WarEvent *event, Value *object)
{
    value_put_text(object, "type", WAR_EVENT_NAMES[event->kind]);
    value_put_number(object, "turn", war_story_week(war));
    value_put_text(object, "text", war_event_text(arena, war, event));
    if (event->star != NONE)
        value_put_text(object, "system", war_star_name(war, event->star));
    if (event->seat != NONE)
        value_put_text(object, "seat", war_seat_name(war, event->seat));
    if (event->name && *event->name)
        value_put_text(object, "name", event->name);
    if (event->detail && *event->detail)
        value_put_text(object, "detail", event->detail);
    if (event->count || event->kind == WAR_EVENT_INCOME)
        value_put_number(object, "count", event->count);
    if (event->needed)
        value_put_number(object, "needed", event->needed);
    if (event->die)
        value_put_number(value_put(object, "dice", VALUE_LIST), NULL, event->die);
    if (event->kind == WAR_EVENT_CONTACT)
        war_put_strength(object, event->strength);
}

void war_put_power(Arena *arena, const War *war, const Power *power, Value *object)
{
    if (power->is_known) {
        value_put_number(object, "treasury", power->treasury);
        value_put_number(object, "income", power->income);
    } else {
        value_put(object, "treasury", VALUE_NULL);
        value_put(object, "income", VALUE_NULL);
    }
    war_put_seats(arena, war, object, "truces", power->truces);
    war_put_seats(arena, war, object, "truce_offers_made", power->offers & ~power->offered);
    war_put_seats(arena, war, object, "truce_offers_received", power->offered & ~power->offers);
    Value *forces = value_put(object, "forces", VALUE_LIST);
    FOR_EACH (const Force, force, power->forces)
        put_force(arena, war, power, force, value_put(forces, NULL, VALUE_OBJECT));
    put_yards(war, power, object);
    put_past(war, power, object);
    Value *events = value_put(object, "events", VALUE_LIST);
    FOR_EACH (const WarEvent, event, power->events)
        put_event(arena, war, event, value_put(events, NULL, VALUE_OBJECT));
}
