// Facts as JSON.
#include "rules/full_thrust/report/report.h"

#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/seats_due.h"
#include "rules/full_thrust/play/victory.h"

void ft_put_length(Value *object, const char *key, int length)
{
    value_put_number(object, key, length / (double)MU);
}

void ft_put_point(Value *object, Point point)
{
    ft_put_length(object, "x", point.x);
    ft_put_length(object, "y", point.y);
}

static const char *seat_name(const Battle *battle, int seat)
{
    return seat == NONE ? NULL : battle->seats.items[seat].name;
}

// A new item of a list, for something with a name, an owner and a place.
static Value *put_piece(Value *list, const char *name, const char *seat, Point at)
{
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    if (name) {
        value_put_text(object, "id", name);
        value_put_text(object, "name", name);
    }
    value_put_text(object, "seat", seat);
    ft_put_point(object, at);
    return object;
}

void ft_put_system(Arena *arena, int turn, const System *system, Value *object)
{
    bool works = ft_system_works(system);
    value_put_text(object, "id", system->id);
    value_put_text(object, "type", ft_type_of(system)->name);
    value_put_text(object, "status",
                   works ? (system->lost ? "damaged" : "working")
                         : (system->lost ? "knocked-out" : "spent"));
    value_put_truth(object, "ready", ft_system_ready(system, turn));
    if (system->lost)
        value_put_truth(object, "repairable", ft_system_repairable(system));
    if (system->arcs)
        value_put_texts(object, "arcs", ft_arcs_names(arena, system->arcs));
    ft_type_of(system)->put_view(system, object);
}

void ft_put_condition(Arena *arena, const Ship *ship, int turn, Value *object)
{
    value_put_number(object, "hull", ship->hull);
    value_put_number(object, "armour", ship->armour);
    value_put_number(object, "factors", ft_boarding_factors(ship));
    value_put_number(object, "thrust", ft_thrust(ship));
    value_put_number(object, "screen", ft_screen_level(ship));
    value_put_number(object, "crew", ft_repair_parties(ship));
    Value *design = value_put(object, "design", VALUE_OBJECT);
    value_put_text(design, "name", ship->design.name);
    value_put_number(design, "mass", ship->design.mass);
    value_put_number(design, "hull", ship->design.hull);
    value_put_number(design, "armour", ship->design.armour);
    value_put_number(design, "points", ft_points(&ship->design));
    Value *systems = value_put(object, "systems", VALUE_LIST);
    FOR_EACH (const System, system, ship->design.systems)
        ft_put_system(arena, turn, system, value_put(systems, NULL, VALUE_OBJECT));
}

static void put_ship(Arena *arena, const Battle *battle, const Ship *ship, Value *object)
{
    value_put_text(object, "name", ship->name);
    value_put_text(object, "seat", battle->seats.items[ship->seat].name);
    ft_put_point(object, ship->at);
    // In vector movement a course is any angle, and so a clock direction with a fraction.
    double degrees = ft_course_in_degrees(battle, ft_position(ship));
    value_put_number(object, "course",
                     degrees == 0 ? 12 : (int)(degrees * MU / 30 + 0.5) / (double)MU);
    value_put_number(object, "course_degrees", degrees);
    value_put_number(object, "facing", ship->facing);
    value_put_number(object, "speed", ship->speed);
    value_put_text(object, "status", FT_STATUS_NAMES[ship->status]);
    value_put_number(object, "cargo", ship->cargo);
    value_put_truth(object, "inverted", ship->inverted);
    value_put_truth(object, "ftl_warming_up", ship->warming_up);
    value_put_text(object, "captor", seat_name(battle, ship->captor));
    ft_put_condition(arena, ship, battle->turn, object);
}

static void put_load(Value *object, Load load)
{
    if (load.kind == LOAD_HIDDEN)
        return;
    value_put_text(object, "load", FT_LOAD_NAMES[load.kind]);
    value_put_number(object, "amount", load.amount);
}

void ft_put_marker(Arena *arena, const Battle *battle, const Marker *marker, Value *object)
{
    value_put_text(object, "id", ft_marker_name(arena, marker));
    value_put_text(object, "seat", battle->seats.items[marker->seat].name);
    ft_put_point(object, marker->at);
    value_put_text(object, "from", battle->ships.items[marker->ship].name);
    value_put_text(object, "target",
                   marker->target == NONE ? NULL : battle->ships.items[marker->target].name);
    put_load(object, marker->load);
}

static const char *name_of(Arena *arena, const Battle *battle, const Event *event, Meaning meaning,
                           int number)
{
    switch (meaning) {
    case MEANS_SEAT:
        return battle->seats.items[number].name;
    case MEANS_SHIP:
        return battle->ships.items[number].name;
    case MEANS_SYSTEM:
        return battle->ships.items[event->ship].design.systems.items[number].id;
    case MEANS_TARGET_SYSTEM:
        return battle->ships.items[event->target].design.systems.items[number].id;
    case MEANS_MARKER:
        return ft_marker_name(arena, &battle->markers.items[number]);
    case MEANS_GROUP:
        return ft_group_name(arena, battle, &battle->groups.items[number]);
    case MEANS_SITE:
        return battle->sites.items[number].name;
    case MEANS_PLANET:
        return battle->planets.items[number].name;
    case MEANS_PARTY:
        return text_format(arena, "A%d", number + 1);
    case MEANS_LOAD:
        return FT_LOAD_NAMES[number];
    case MEANS_REASON:
        return FT_REASON_NAMES[number];
    case MEANS_WINDOW:
        return FT_WINDOW_NAMES[number];
    case MEANS_NUMBER:
    case MEANS_LENGTH:
        break;
    }
    return NULL;
}

static void put_event(Arena *arena, const Battle *battle, const Event *event, Value *object)
{
    value_put_text(object, "type", FT_EVENT_NAMES[event->kind]);
    value_put_number(object, "turn", ft_story_turn(battle));
    for (const EventField *field = FT_EVENT_FIELDS; field->name; field++) {
        int number = *ft_event_number(event, field);
        if (number == NONE)
            continue;
        if (field->meaning == MEANS_NUMBER)
            value_put_number(object, field->name, number);
        else if (field->meaning == MEANS_LENGTH)
            ft_put_length(object, field->name, number);
        else
            value_put_text(object, field->name,
                           name_of(arena, battle, event, field->meaning, number));
    }
    if (event->placed)
        ft_put_point(object, event->at);
    if (event->dice.count > 0) {
        Value *dice = value_put(object, "dice", VALUE_LIST);
        FOR_EACH (const int, face, event->dice)
            value_put_number(dice, NULL, *face);
    }
}

static void put_seat(const Battle *battle, int number, SeatSet due, Value *object)
{
    const Seat *seat = &battle->seats.items[number];
    value_put_text(object, "name", seat->name);
    value_put_text(object, "team", seat->team);
    value_put_truth(object, "due", due & seat_bit(number));
    value_put_number(object, "score", ft_score(battle, seat->side));
    if (battle->window == WINDOW_MUSTER && seat->budget > 0) {
        value_put_number(object, "budget", seat->budget);
        Value *zone = value_put(object, "zone", VALUE_LIST);
        ft_put_point(value_put(zone, NULL, VALUE_OBJECT), seat->zone_low);
        ft_put_point(value_put(zone, NULL, VALUE_OBJECT), seat->zone_high);
    }
    Value *standing = value_put(object, "standing", VALUE_OBJECT);
    for (int window = WINDOW_ALLOCATE; window < WINDOW_COUNT; window++)
        value_put_text(standing, FT_WINDOW_NAMES[window], seat->automatic[window] ? "auto" : "ask");
}

static void put_result(Arena *arena, const Battle *battle, Value *view)
{
    Value *result = value_put(view, "result", battle->over ? VALUE_OBJECT : VALUE_NULL);
    if (!battle->over)
        return;
    value_put_text(result, "text", ft_result_text(arena, battle));
    Value *winners = value_put(result, "winners", VALUE_LIST);
    SeatSet won = ft_winners(battle);
    for (int seat = 0; seat < battle->seats.count; seat++)
        if (won & seat_bit(seat))
            value_put_text(winners, NULL, battle->seats.items[seat].name);
}

static void put_groups(Arena *arena, const Battle *battle, Value *list)
{
    FOR_EACH (const Group, group, battle->groups) {
        if (group->count == 0)
            continue;
        Value *object = put_piece(list, ft_group_name(arena, battle, group),
                                  seat_name(battle, group->seat), group->at);
        value_put_text(object, "type", FT_FIGHTER_NAMES[ft_group_type(battle, group)]);
        value_put_number(object, "fighters", group->count);
        value_put_number(object, "endurance", group->endurance);
        value_put_text(object, "mission", FT_MISSION_NAMES[group->mission]);
        value_put_text(object, "target",
                       group->target == NONE || !ft_markers_in_play(battle)
                           ? NULL
                           : battle->ships.items[group->target].name);
    }
}

static void put_scenery(Arena *arena, const Battle *battle, Value *view)
{
    Value *list = value_put(view, "mines", VALUE_LIST);
    FOR_EACH (const Mine, mine, battle->mines)
        value_put_truth(put_piece(list, NULL, seat_name(battle, mine->seat), mine->at), "live",
                        mine->live_turn <= battle->turn);
    list = value_put(view, "planets", VALUE_LIST);
    FOR_EACH (const Planet, planet, battle->planets)
        ft_put_length(put_piece(list, planet->name, NULL, planet->at), "radius", planet->radius);
    list = value_put(view, "sites", VALUE_LIST);
    FOR_EACH (const Site, site, battle->sites) {
        Value *object = put_piece(list, site->name, seat_name(battle, site->seat), site->at);
        value_put_text(object, "planet", battle->planets.items[site->planet].name);
        value_put_truth(object, "dry", site->dry);
        value_put_number(object, "garrison", site->garrison);
        value_put_number(object, "cargo", site->cargo);
        value_put_number(object, "points", site->points);
    }
    list = value_put(view, "adrift", VALUE_LIST);
    FOR_EACH (const Party, party, battle->parties)
        if (party->factors > 0)
            value_put_number(
                put_piece(list, text_format(arena, "A%d", INDEX_IN(battle->parties, party) + 1),
                          seat_name(battle, party->seat), party->at),
                "factors", party->factors);
    list = value_put(view, "designs", VALUE_LIST);
    FOR_EACH (const Design, design, battle->designs) {
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "name", design->name);
        value_put_number(object, "cost", ft_whole_cost(design));
    }
}

Value *ft_view(Arena *arena, const BattleFacts *facts)
{
    const Battle *battle = &facts->battle;
    Value *view = value_new(arena, VALUE_OBJECT);
    value_put_text(view, "title", battle->title);
    value_put_text(view, "seat",
                   facts->viewer == SPECTATOR ? NULL : battle->seats.items[facts->viewer].name);
    value_put_number(view, "turn", battle->turn);
    value_put_number(view, "last_turn", battle->settings.last_turn);
    value_put_text(view, "window", battle->over ? NULL : FT_WINDOW_NAMES[battle->window]);
    put_result(arena, battle, view);
    Value *table = value_put(view, "table", battle->settings.table.x ? VALUE_LIST : VALUE_NULL);
    if (battle->settings.table.x) {
        ft_put_length(table, NULL, battle->settings.table.x);
        ft_put_length(table, NULL, battle->settings.table.y);
    }
    SeatSet due = ft_seats_due(arena, battle);
    Value *seats = value_put(view, "seats", VALUE_LIST);
    for (int seat = 0; seat < battle->seats.count; seat++)
        put_seat(battle, seat, due, value_put(seats, NULL, VALUE_OBJECT));
    Value *ships = value_put(view, "ships", VALUE_LIST);
    FOR_EACH (const Ship, ship, battle->ships)
        put_ship(arena, battle, ship, value_put(ships, NULL, VALUE_OBJECT));
    Value *counters = value_put(view, "counters", VALUE_LIST);
    Value *markers = value_put(view, "markers", VALUE_LIST);
    FOR_EACH (const Marker, marker, battle->markers)
        if (ft_markers_in_play(battle))
            ft_put_marker(arena, battle, marker,
                          value_put(marker->is_counter ? counters : markers, NULL, VALUE_OBJECT));
    put_groups(arena, battle, value_put(view, "groups", VALUE_LIST));
    put_scenery(arena, battle, view);
    Value *events = value_put(view, "events", VALUE_LIST);
    FOR_EACH (const Event, event, battle->events)
        put_event(arena, battle, event, value_put(events, NULL, VALUE_OBJECT));
    return view;
}
