// A battle's bytes. They are hashed into ledgers, so they are frozen with the rules revision.
#include "rules/full_thrust/battle.h"

#include <limits.h>

enum { FARTHEST = 2 * DEEP_SPACE * MU, FASTEST = FASTEST_START + MOST_TURNS * MOST_THRUST };

static void code_point(Codec *codec, Point *point)
{
    CODE(codec, point->x, -FARTHEST, FARTHEST);
    CODE(codec, point->y, -FARTHEST, FARTHEST);
}

static void code_system(Codec *codec, System *system)
{
    CODE(codec, system->kind, 0, SYSTEM_KIND_COUNT - 1);
    codec_text(codec, &system->id);
    CODE(codec, system->rating, 0, LARGEST_MASS);
    CODE(codec, system->arcs, 0, EVERY_ARC);
    CODE(codec, system->grade, 0, GRADE_SMITE);
    CODE(codec, system->hold, 0, HOLD_TROOP);
    CODE(codec, system->fighters, 0, FIGHTERS_TORPEDO);
    CODE(codec, system->stock, 0, LARGEST_MASS);
    CODE(codec, system->extended, 0, LARGEST_MASS);
    CODE(codec, system->mass, 0, LARGEST_MASS);
    CODE(codec, system->points, 0, 30 * LARGEST_MASS);
    CODE(codec, system->lost, 0, ft_system_sections(system));
    CODE(codec, system->lost_for_good, 0, system->lost);
    CODE(codec, system->ready_turn, 0, MOST_TURNS + 2);
}

static void code_design(Codec *codec, Design *design)
{
    codec_text(codec, &design->name);
    CODE(codec, design->mass, 1, LARGEST_MASS);
    CODE(codec, design->hull, 1, design->mass);
    CODE(codec, design->armour, 0, design->mass);
    CODE(codec, design->merchant, 0, 1);
    CODE(codec, design->installation, 0, 1);
    CODE(codec, design->advanced_drive, 0, 1);
    CODE(codec, design->streamlining, 0, STREAMLINING_FULL);
    CODE_LIST(codec, design->systems);
    codec->failed |= design->systems.count > MOST_SYSTEMS + 2;
    FOR_EACH (System, system, design->systems)
        code_system(codec, system);
}

static void code_ship(Codec *codec, const Battle *battle, Ship *ship)
{
    codec_text(codec, &ship->name);
    CODE(codec, ship->seat, 0, battle->seats.count - 1);
    code_design(codec, &ship->design);
    CODE(codec, ship->status, 0, SHIP_WITHDRAWN);
    code_point(codec, &ship->at);
    CODE(codec, ship->course, 1, 12);
    CODE(codec, ship->speed, 0, FASTEST);
    CODE(codec, ship->hull, 0, ship->design.hull);
    CODE(codec, ship->armour, 0, ship->design.armour);
}

static int last_system(const Codec *codec, const Battle *battle, int ship)
{
    return ship == NONE || codec->failed ? NONE
                                         : battle->ships.items[ship].design.systems.count - 1;
}

static void code_marker(Codec *codec, const Battle *battle, Marker *marker)
{
    CODE(codec, marker->is_counter, 0, 1);
    CODE(codec, marker->number, 1, INT_MAX);
    CODE(codec, marker->seat, 0, battle->seats.count - 1);
    CODE(codec, marker->ship, 0, battle->ships.count - 1);
    CODE(codec, marker->system, 0, last_system(codec, battle, marker->ship));
    code_point(codec, &marker->at);
    CODE(codec, marker->load.kind, 0, LOAD_BROKEN);
    CODE(codec, marker->load.amount, 0, HIGHEST_CLASS);
    CODE(codec, marker->target, NONE, battle->ships.count - 1);
    CODE(codec, marker->kills, 0, INT_MAX);
}

static int highest(const Codec *codec, const Battle *battle, const Event *event, Meaning meaning)
{
    switch (meaning) {
    case MEANS_SEAT:
        return battle->seats.count - 1;
    case MEANS_SHIP:
        return battle->ships.count - 1;
    case MEANS_SYSTEM:
        return last_system(codec, battle, event->ship);
    case MEANS_TARGET_SYSTEM:
        return last_system(codec, battle, event->target);
    case MEANS_MARKER:
        return battle->markers.count - 1;
    case MEANS_WINDOW:
        return WINDOW_COUNT - 1;
    default:
        return INT_MAX;
    }
}

static void code_event(Codec *codec, const Battle *battle, Event *event)
{
    CODE(codec, event->kind, 0, EVENT_KIND_COUNT - 1);
    for (const EventField *field = FT_EVENT_FIELDS; field->name; field++) {
        int *number = ft_event_number(event, field);
        CODE(codec, *number, NONE, highest(codec, battle, event, field->meaning));
    }
    code_point(codec, &event->at);
    CODE_LIST(codec, event->dice);
    FOR_EACH (int, face, event->dice)
        CODE(codec, *face, 1, INT_MAX);
}

static void code_seat(Codec *codec, const Battle *battle, Seat *seat)
{
    codec_text(codec, &seat->name);
    codec_text(codec, &seat->team);
    CODE(codec, seat->side, 0, battle->seats.count - 1);
    CODE(codec, seat->initiative, 0, battle->seats.count - 1);
    for (int window = 0; window < WINDOW_COUNT; window++)
        CODE(codec, seat->automatic[window], 0, 1);
}

void ft_code_battle(Codec *codec, Battle *battle)
{
    codec_text(codec, &battle->title);
    codec_text(codec, &battle->description);
    CODE(codec, battle->settings.simultaneous_fire, 0, 1);
    CODE(codec, battle->settings.half_blast, 0, 1);
    CODE(codec, battle->settings.decoys, 0, 1);
    code_point(codec, &battle->settings.table);
    CODE(codec, battle->settings.last_turn, 1, MOST_TURNS);
    CODE(codec, battle->turn, 1, MOST_TURNS);
    CODE(codec, battle->window, 0, WINDOW_COUNT - 1);
    CODE(codec, battle->over, 0, 1);
    CODE_LIST(codec, battle->seats);
    codec->failed |= battle->seats.count < 2 || battle->seats.count > MOST_SEATS;
    FOR_EACH (Seat, seat, battle->seats)
        code_seat(codec, battle, seat);
    CODE_LIST(codec, battle->ships);
    FOR_EACH (Ship, ship, battle->ships)
        code_ship(codec, battle, ship);
    CODE_LIST(codec, battle->markers);
    FOR_EACH (Marker, marker, battle->markers)
        code_marker(codec, battle, marker);
    CODE_LIST(codec, battle->events);
    FOR_EACH (Event, event, battle->events)
        code_event(codec, battle, event);
}
