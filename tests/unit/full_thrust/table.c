#include "unit/full_thrust/table.h"

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

const Value *table_scenario(const char *fields, const Placed *ships)
{
    Text designs = {arena};
    Text seats = {arena};
    for (const Placed *each = ships; each->name; each++) {
        text_add(&designs,
                 "{'name':'%s','mass':%d,'hull':%d,'armour':%d,'thrust':%d,'systems':[%s]%s},",
                 each->name, each->mass ? each->mass : 400, each->hull ? each->hull : 100,
                 each->armour, each->thrust ? larger(0, each->thrust) : 4, or_empty(each->systems),
                 or_empty(each->design));
        if (each == ships || !text_equal(each->seat, each[-1].seat))
            text_add(&seats, "%s{'name':'%s','ships':[", each == ships ? "" : "]},", each->seat);
        text_add(&seats, "{'name':'%s','design':'%s','at':[%g,%g],'course':%d,'speed':%d%s},",
                 each->name, each->name, each->x, each->y, each->course ? each->course : 12,
                 each->speed, or_empty(each->placed));
    }
    return json(text_format(arena, "{'rules':'full-thrust','designs':[%s],'seats':[%s]}]%s}",
                            text_string(&designs), text_string(&seats), fields));
}

void table_play(const char *script, const int *faces)
{
    SeatSet rolling = battle()->window == WINDOW_PLOT ? ft_seats_with_choice(arena, battle()) : 0;
    game_play(script, faces, __builtin_popcount((unsigned)rolling));
}

const Battle *battle(void)
{
    return &((const BattleState *)state)->battle;
}

const Ship *ship(const char *name)
{
    FOR_EACH (const Ship, each, battle()->ships)
        if (text_equal(each->name, name))
            return each;
    check_give_up(__FILE__, __LINE__, text_format(arena, "no ship %s", name));
}

const System *mount(const char *ship_name, const char *id)
{
    FOR_EACH (const System, system, ship(ship_name)->design.systems)
        if (text_equal(system->id, id))
            return system;
    check_give_up(__FILE__, __LINE__, text_format(arena, "no system %s", id));
}

const Group *group(const char *name)
{
    FOR_EACH (const Group, each, battle()->groups)
        if (text_equal(ft_group_name(arena, battle(), each), name))
            return each;
    check_give_up(__FILE__, __LINE__, text_format(arena, "no group %s", name));
}

const char *place_of_group(const char *name)
{
    return point_text(arena, group(name)->at);
}

int factors(const char *name)
{
    return ft_boarding_factors(ship(name));
}

const char *owner(const char *name)
{
    return battle()->seats.items[ship(name)->seat].name;
}

int hull_lost(const char *name)
{
    return ship(name)->design.hull - ship(name)->hull;
}

const char *place_of(const char *name)
{
    return point_text(arena, ship(name)->at);
}

int count_events(EventKind kind)
{
    int count = 0;
    FOR_EACH (const Event, each, battle()->events)
        count += each->kind == kind;
    return count;
}

const Event *event(EventKind kind, int index)
{
    FOR_EACH (const Event, each, battle()->events)
        if (each->kind == kind && index-- == 0)
            return each;
    check_give_up(__FILE__, __LINE__,
                  text_format(arena, "too few %s events in: %s", FT_EVENT_NAMES[kind], story()));
}
