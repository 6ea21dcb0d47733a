#include "rules/full_thrust/battle.h"

#include <stdlib.h>

const char *const FT_WINDOW_NAMES[] = {"plot", "allocate", "defend", "fire", NULL};
const char *const FT_STATUS_NAMES[] = {"active", "destroyed", "withdrawn", NULL};
const char *const FT_LOAD_NAMES[] = {"hidden", "salvo", "plasma", "decoy", "broken", NULL};

bool ft_hostile(const Battle *battle, int seat, int other_seat)
{
    return battle->seats.items[seat].side != battle->seats.items[other_seat].side;
}

bool ft_is_enemy(const Battle *battle, int seat, const Ship *ship)
{
    return ship->status == SHIP_ACTIVE && ft_hostile(battle, seat, ship->seat);
}

bool ft_on_table(const Battle *battle, Point point)
{
    Point size = battle->settings.table;
    if (size.x == 0)
        size = (Point){2 * DEEP_SPACE * MU, 2 * DEEP_SPACE * MU};
    return abs(point.x) <= size.x / 2 && abs(point.y) <= size.y / 2;
}

bool ft_markers_in_play(const Battle *battle)
{
    return battle->window != WINDOW_PLOT && !battle->over;
}

const Ship *ft_nearest_enemy(const Battle *battle, int seat, Point from)
{
    const Ship *nearest = NULL;
    int64_t least = INT64_MAX;
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ft_is_enemy(battle, seat, ship) && distance_squared(from, ship->at) < least) {
            nearest = ship;
            least = distance_squared(from, ship->at);
        }
    }
    return nearest;
}

const System *ft_first_system(const Ship *ship, SystemKind kind)
{
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == kind)
            return system;
    return NULL;
}

int ft_count_ready(const Ship *ship, SystemKind kind, int turn)
{
    int count = 0;
    FOR_EACH (const System, system, ship->design.systems)
        count += system->kind == kind && ft_system_ready(system, turn);
    return count;
}

int ft_thrust(const Ship *ship)
{
    const System *drive = ft_first_system(ship, SYSTEM_DRIVE);
    return drive && ft_system_works(drive) ? drive->rating / (1 + drive->lost) : 0;
}

int ft_screen_level(const Ship *ship)
{
    int generators = 0;
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == SYSTEM_SCREEN)
            generators += system->rating - system->lost;
    return smaller(2, generators);
}

int ft_repair_parties(const Ship *ship)
{
    return ft_crew(&ship->design, ship->design.hull - ship->hull);
}

int ft_boarding_factors(const Ship *ship)
{
    int factors = ship->hull / (ship->design.merchant ? 10 : 4);
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == SYSTEM_HOLD && system->hold == HOLD_TROOP && ship->hull > 0)
            factors += 3 * system->rating;
    return factors;
}

const char *ft_marker_name(Arena *arena, const Marker *marker)
{
    return text_format(arena, "%c%d", marker->is_counter ? 'T' : 'M', marker->number);
}

const char *ft_load_text(Arena *arena, Load load)
{
    switch (load.kind) {
    case LOAD_SALVO:
        return load.amount == 1 ? "a salvo" : text_count(arena, load.amount, "salvo");
    case LOAD_PLASMA:
        return text_format(arena, "a strength-%d plasma bolt", load.amount);
    case LOAD_HIDDEN:
        return "a hidden load";
    default:
        return "nothing";
    }
}
