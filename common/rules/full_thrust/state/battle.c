#include "rules/full_thrust/state/battle.h"

#include <stdlib.h>

const char *const FT_WINDOW_NAMES[] = {"plot", "allocate", "defend", "fire", "muster", NULL};
const char *const FT_STATUS_NAMES[] = {"active",      "awaited",   "docked",
                                       "destroyed",   "withdrawn", "jumped",
                                       "surrendered", "abandoned", NULL};
const char *const FT_LOAD_NAMES[] = {"hidden", "salvo",  "plasma", "boarders", "fighters",
                                     "decoy",  "broken", "craft",  "mines",    "troops",
                                     "cargo",  "party",  NULL};
const char *const FT_MISSION_NAMES[] = {"hold", "screen", "strike", "intercept", "land", NULL};

bool ft_holds_site(const Battle *battle, int seat, const Site *site)
{
    return site->seat != NONE && !ft_hostile(battle, seat, site->seat);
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

int ft_target_reach(const Battle *battle)
{
    return battle->settings.vector ? 3 : 6;
}

int ft_burst_reach(const Battle *battle)
{
    return battle->settings.vector ? 4 : 6;
}

static bool is_over(const Planet *planet, Point point)
{
    return distance_squared(planet->at, point) < (int64_t)planet->radius * planet->radius;
}

const Planet *ft_planet_between(const Battle *battle, Point a, Point b)
{
    FOR_EACH (const Planet, planet, battle->planets)
        if (!is_over(planet, a) && !is_over(planet, b) &&
            leg_meets_circle(a, b, planet->at, planet->radius - EDGE_TOLERANCE) != NONE)
            return planet;
    return NULL;
}

const Planet *ft_planet_at(const Battle *battle, Point point)
{
    FOR_EACH (const Planet, planet, battle->planets)
        if (is_over(planet, point))
            return planet;
    return NULL;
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

const char *ft_marker_name(Arena *arena, const Marker *marker)
{
    return text_format(arena, "%c%d", marker->is_counter ? 'T' : 'M', marker->number);
}

const char *ft_group_name(Arena *arena, const Battle *battle, const Group *group)
{
    const Ship *carrier = &battle->ships.items[group->ship];
    int bays = 0;
    for (int mount = 0; mount <= group->bay; mount++)
        bays += carrier->design.systems.items[mount].kind == SYSTEM_FIGHTER_BAY;
    return text_format(arena, "%s/%d%.*s", carrier->name, bays, group->split > 0,
                       &"abcdefg"[group->split]);
}

const char *ft_load_text(Arena *arena, Load load)
{
    switch (load.kind) {
    case LOAD_HIDDEN:
        return "a hidden load";
    case LOAD_SALVO:
        return load.amount == 1 ? "a salvo" : text_count(arena, load.amount, "salvo");
    case LOAD_PLASMA:
        return text_format(arena, "a strength-%d plasma bolt", load.amount);
    case LOAD_PARTY:
    case LOAD_BOARDERS:
        return text_format(arena, "%s of boarders", text_count(arena, load.amount, "factor"));
    case LOAD_TROOPS:
        return text_format(arena, "%s of troops", text_count(arena, load.amount, "factor"));
    case LOAD_FIGHTERS:
        return text_count(arena, load.amount, "fighter");
    case LOAD_MINES:
        return text_count(arena, load.amount, "mine");
    case LOAD_CARGO:
        return text_format(arena, "MASS %d of cargo", load.amount);
    case LOAD_CRAFT:
        return "a craft";
    case LOAD_DECOY:
        return "a decoy";
    case LOAD_BROKEN:
        break;
    }
    return "nothing";
}
