// What a seat is asked for, as legal orders that it can send as they stand or edit.
#include "rules/full_thrust/telling.h"

#include "rules/full_thrust/defence.h"
#include "rules/full_thrust/gunnery.h"
#include "rules/full_thrust/ordnance.h"
#include "rules/full_thrust/turn.h"
#include "rules/heading.h"

// The largest load of that kind that the transmitter could send now.
static int largest_load(Arena *arena, const Battle *battle, const Ship *ship, int mount,
                        LoadKind kind)
{
    for (int amount = ship->design.systems.items[mount].rating; amount > 0; amount--) {
        Ship scratch = ft_scratch_ship(arena, ship);
        if (ft_spend_load(battle, &scratch, mount, (Load){kind, amount}, &(Error){0}))
            return amount;
    }
    return 0;
}

// An enemy that would be in reach if it held on, or else a point in the mount's arcs.
static const char *example_point(Arena *arena, const Battle *battle, const Ship *ship,
                                 const System *mount, int range)
{
    FOR_EACH (const Ship, enemy, battle->ships)
        if (ft_is_enemy(battle, ship->seat, enemy) &&
            ft_bears(ship, mount, range, ft_move_end(enemy, (Move){0}).at))
            return text_format(arena, "on %s", enemy->name);
    int arc = 0;
    while (arc < ARC_COUNT - 1 && (!(mount->arcs >> arc & 1) || 1 << arc == ARC_AFT))
        arc++;
    return text_format(arena, "%d at %d", range, clock_turn(12, 2 * arc));
}

static void suggest_ordnance(Text *text, const Battle *battle, const Ship *ship, int mount)
{
    Arena *arena = text->arena;
    const System *system = &ship->design.systems.items[mount];
    if (!ft_system_ready(system, battle->turn))
        return;
    for (int extended = 0; ft_is_launcher(system) && extended <= 1; extended++) {
        Ship scratch = ft_scratch_ship(arena, ship);
        if (ft_spend_launch(&scratch, mount, extended, battle->turn, &(Error){0})) {
            text_add(text, "# %s: launch %s%s to %s\n", ship->name, system->id,
                     extended ? " extended" : "",
                     example_point(arena, battle, ship, system, ft_marker_range(system, extended)));
            break;
        }
    }
    for (int kind = LOAD_SALVO; system->kind == SYSTEM_TRANSMITTER && kind <= LOAD_PLASMA; kind++) {
        int amount = largest_load(arena, battle, ship, mount, kind);
        if (amount > 0)
            text_add(text, "# %s: transmit %s %s %d to %s\n", ship->name, system->id,
                     FT_LOAD_NAMES[kind], amount,
                     example_point(arena, battle, ship, system, ft_marker_range(system, false)));
    }
}

static void prompt_plot(Text *text, const Battle *battle, const Ship *ship)
{
    if (!ship->design.installation)
        text_add(text, "%s: hold  # speed %d, thrust %d, may turn %d; would end at %s\n",
                 ship->name, ship->speed, ft_thrust(ship), ft_turn_limit(ship),
                 point_rounded_text(text->arena, ft_move_end(ship, (Move){0}).at));
    if (ft_count_ready(ship, SYSTEM_FIRE_CONTROL, battle->turn) > 0)
        for (int mount = 0; mount < ship->design.systems.count; mount++)
            suggest_ordnance(text, battle, ship, mount);
}

static void prompt_counter(Text *text, const Battle *battle, const Marker *counter)
{
    Numbers ships = ft_ships_in_reach(text->arena, battle, counter);
    if (ships.count < 2)
        return;
    Texts names = {0};
    FOR_EACH (const int, ship, ships)
        *APPEND(text->arena, names) = battle->ships.items[*ship].name;
    text_add(text, "T%d: attack %s  # in reach: %s\n", counter->number,
             ft_nearest_enemy(battle, counter->seat, counter->at)->name,
             text_join(text->arena, names, ", ", ", "));
}

static void prompt_defend(Text *text, const Battle *battle, const Ship *ship)
{
    Arena *arena = text->arena;
    Defences defaults = ft_default_defences(arena, battle, ship);
    FOR_EACH (const Marker, marker, battle->markers) {
        Texts assigned = {0};
        Texts able = {0};
        FOR_EACH (const Defence, defence, defaults)
            if (defence->marker == INDEX_IN(battle->markers, marker))
                *APPEND(arena, assigned) = ship->design.systems.items[defence->mount].id;
        FOR_EACH (const System, mount, ship->design.systems)
            if (ft_is_point_defence(mount) && ft_system_ready(mount, battle->turn) &&
                texts_find(assigned, mount->id) == NONE &&
                ft_can_engage(arena, battle, ship, mount, marker, &(Numbers){0}))
                *APPEND(arena, able) = mount->id;
        if (assigned.count + able.count == 0)
            continue;
        text_add(text, "%s%s: defend %s with %s", assigned.count ? "" : "# ", ship->name,
                 ft_marker_name(arena, marker),
                 text_join(arena, assigned.count ? assigned : able, " ", " "));
        if (assigned.count && able.count)
            text_add(text, "  # could add %s", text_join(arena, able, " ", " "));
        text_add(text, "\n");
    }
}

static void prompt_fire(Text *text, const Battle *battle, const Ship *ship, const Orders *none)
{
    Arena *arena = text->arena;
    Shots shots = ft_plan_shots(arena, battle, INDEX_IN(battle->ships, ship), none, true);
    for (int first = 0, next = 0; first < shots.count; first = next) {
        Target target = shots.items[first].target;
        const Ship *enemy = &battle->ships.items[target.ship];
        text_add(text, "%s: fire", ship->name);
        for (; next < shots.count && shots.items[next].target.ship == target.ship &&
               shots.items[next].target.system == target.system;
             next++)
            text_add(text, " %s", ship->design.systems.items[shots.items[next].mount].id);
        text_add(text, " at %s", enemy->name);
        if (target.system != NONE)
            text_add(text, " %s", enemy->design.systems.items[target.system].id);
        text_add(text, ", else nearest  # range %s\n",
                 length_rounded_text(arena, distance_between(ship->at, enemy->at)));
    }
    FOR_EACH (const System, system, ship->design.systems) {
        if (ft_is_gun(system) && ft_is_one_shot(system) && ft_system_ready(system, battle->turn) &&
            ft_gun_has_target(battle, ship, system))
            text_add(text, "# %s: fire %s at nearest\n", ship->name, system->id);
        if (ft_system_repairable(system))
            text_add(text, "# %s: repair %s with %d\n", ship->name, system->id,
                     smaller(MOST_PARTIES, ft_repair_parties(ship)));
    }
}

void ft_prompt(Arena *arena, const Facts *facts, Report *report)
{
    static const char *const WANTED[WINDOW_COUNT] = {
        [WINDOW_PLOT] = "Plot each ship's move: P2+1 turns 2 points to port and adds 1 to its "
                        "speed. Missiles and counters are placed before anyone moves, so aim where "
                        "the enemy will be. Remove a # to use its line.",
        [WINDOW_ALLOCATE] = "Name the ship that each counter attacks. Its load stays hidden.",
        [WINDOW_DEFEND] = "Assign point defence. Counters are turned over only afterwards. A "
                          "class-1 beam can stop missiles but not plasma, and cannot fire again "
                          "this turn.",
        [WINDOW_FIRE] = "Name your targets. Your ships fire in the order of these lines. Repair "
                        "parties find their own work unless told.",
    };
    const Battle *battle = &facts->battle;
    if (!ft_is_due(arena, battle, facts->viewer))
        return;
    Text text = {arena};
    text_add(&text, "%s\n",
             heading_text(arena, battle->turn, FT_WINDOW_NAMES[battle->window],
                          battle->seats.items[facts->viewer].name));
    Orders none = ft_no_orders(arena, battle);
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != facts->viewer || ship->status != SHIP_ACTIVE)
            continue;
        if (battle->window == WINDOW_PLOT)
            prompt_plot(&text, battle, ship);
        else if (battle->window == WINDOW_DEFEND)
            prompt_defend(&text, battle, ship);
        else if (battle->window == WINDOW_FIRE)
            prompt_fire(&text, battle, ship, &none);
    }
    FOR_EACH (const Marker, marker, battle->markers)
        if (battle->window == WINDOW_ALLOCATE && marker->is_counter &&
            marker->seat == facts->viewer)
            prompt_counter(&text, battle, marker);
    report->wanted = WANTED[battle->window];
    report->orders = text_string(&text);
}
