// The plot window's orders: each ship holding on, and as comments, what else it could do.
#include "rules/full_thrust/report/report.h"

#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/movement.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/transmitter.h"

// A point for an example order: an enemy that would be in reach if it held on, or else a point in
// the mount's arcs.
static const char *example_point(Arena *arena, const Battle *battle, const Ship *ship,
                                 const System *mount, int range)
{
    FOR_EACH (const Ship, enemy, battle->ships)
        if (ft_is_enemy(battle, ship->seat, enemy) &&
            ft_bears(battle, ship, mount, range, ft_straight_on(battle, enemy).at))
            return text_format(arena, "on %s", enemy->name);
    int arc = 0;
    while (arc < ARC_COUNT - 1 && (!(ft_mount_arcs(ship, mount) >> arc & 1) || 1 << arc == ARC_AFT))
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
        Ship scratch = ft_copy_ship(arena, ship);
        if (ft_spend_launch(&scratch, mount, extended, battle->turn, &(Error){0})) {
            text_add(text, "# %s: launch %s%s to %s\n", ship->name, system->id,
                     extended ? " extended" : "",
                     example_point(arena, battle, ship, system, ft_marker_range(system, extended)));
            break;
        }
    }
    static const LoadKind LOADS[] = {FT_ATTACK_LOADS};
    for (int i = 0; system->kind == SYSTEM_TRANSMITTER && i < COUNT_OF(LOADS); i++) {
        LoadKind kind = LOADS[i];
        int amount = ft_largest_load(battle, ship, mount, kind);
        if (amount > 0)
            text_add(text, "# %s: transmit %s %s %d to %s\n", ship->name, system->id,
                     FT_LOAD_NAMES[kind], amount,
                     example_point(arena, battle, ship, system, ft_marker_range(system, false)));
    }
}

static void suggest_ground_support(Text *text, const Battle *battle, const Ship *ship, int mount)
{
    const System *transmitter = &ship->design.systems.items[mount];
    int troops = ft_largest_load(battle, ship, mount, LOAD_TROOPS);
    int room = smaller(transmitter->rating, ft_hold_space(ship, HOLD_CARGO) - ship->cargo);
    FOR_EACH (const Site, site, battle->sites) {
        bool held = ft_holds_site(battle, ship->seat, site);
        if (site->dry && !held && troops > 0)
            text_add(text, "# %s: transmit %s troops %d to %s\n", ship->name, transmitter->id,
                     troops, site->name);
        if (site->dry && (held || site->garrison == 0) && smaller(room, site->cargo) > 0)
            text_add(text, "# %s: receive %s cargo %d from %s\n", ship->name, transmitter->id,
                     smaller(room, site->cargo), site->name);
    }
}

static void suggest_open_uses(Text *text, const Battle *battle, const Ship *ship, int mount)
{
    Arena *arena = text->arena;
    const System *transmitter = &ship->design.systems.items[mount];
    const char *lead = text_format(arena, "# %s: transmit %s", ship->name, transmitter->id);
    const char *point =
        example_point(arena, battle, ship, transmitter, ft_marker_range(transmitter, false));
    int number = INDEX_IN(battle->ships, ship);
    int boarders = ft_largest_load(battle, ship, mount, LOAD_BOARDERS);
    int mines = ft_largest_load(battle, ship, mount, LOAD_MINES);
    if (mines > 0)
        text_add(text, "%s mines %d to %s\n", lead, mines, point);
    const Ship *nearest = boarders > 0 ? ft_nearest_enemy(battle, ship->seat, ship->at) : NULL;
    if (nearest && ft_is_safe_locus(battle, transmitter, nearest, &(Error){0}))
        text_add(text, "%s boarders %d aboard %s\n", lead, boarders, nearest->name);
    FOR_EACH (const Ship, other, battle->ships)
        if (other->parent == number && other->status == SHIP_DOCKED)
            text_add(text, "%s craft %s to %s\n", lead, other->name, point);
    FOR_EACH (const System, bay, ship->design.systems)
        if (bay->fighters && bay->stock > 0 && ft_system_ready(bay, battle->turn) &&
            ft_transmits_weapons(transmitter))
            text_add(text, "%s fighters %d of %s to %s\n", lead,
                     smaller(bay->stock, transmitter->rating), bay->id, point);
    FOR_EACH (const Party, party, battle->parties)
        if (party->factors > 0 && !ft_hostile(battle, ship->seat, party->seat))
            text_add(text, "# %s: receive %s A%d\n", ship->name, transmitter->id,
                     INDEX_IN(battle->parties, party) + 1);
    suggest_ground_support(text, battle, ship, mount);
}

static void suggest_smite(Text *text, const Battle *battle, const Ship *ship, const System *smite)
{
    int range;
    System zone = ft_smite_zone(battle, smite, true, &range);
    Texts groups = {0};
    FOR_EACH (const Group, group, battle->groups)
        if (group->seat == ship->seat &&
            (group->count > 0 ||
             (!group->split &&
              battle->ships.items[group->ship].design.systems.items[group->bay].stock > 0)))
            *APPEND(text->arena, groups) = ft_group_name(text->arena, battle, group);
    if (groups.count > 0)
        text_add(text, "# %s: smite %s %s to %s\n", ship->name, smite->id,
                 text_join(text->arena, groups, " ", " "),
                 example_point(text->arena, battle, ship, &zone, range));
}

void ft_prompt_plot(Text *text, const Battle *battle, const Ship *ship)
{
    if (!ship->design.installation)
        text_add(text, "%s: hold  # speed %d, thrust %d%s; would end at %s\n", ship->name,
                 ship->speed, ft_thrust(ship),
                 battle->settings.vector
                     ? ""
                     : text_format(text->arena, ", may turn %d", ft_turn_limit(ship)),
                 point_rounded_text(text->arena, ft_straight_on(battle, ship).at));
    if (ship->warming_up)
        text_add(text, "# %s: ftl abort  # or else it jumps this turn\n", ship->name);
    bool controlled = ft_count_ready(ship, SYSTEM_FIRE_CONTROL, battle->turn) > 0;
    FOR_EACH (const System, system, ship->design.systems) {
        int mount = INDEX_IN(ship->design.systems, system);
        if (!ft_in_control(ship) || ship->warming_up || !ft_system_ready(system, battle->turn))
            continue;
        if (system->stock > 0 &&
            (system->kind == SYSTEM_FIGHTER_BAY || system->kind == SYSTEM_MINELAYER))
            text_add(text, "# %s: %s %s\n", ship->name, system->fighters ? "launch" : "lay",
                     system->id);
        if (system->kind == SYSTEM_MINESWEEPER && battle->mines.count > 0)
            text_add(text, "# %s: sweep\n", ship->name);
        if (controlled)
            suggest_ordnance(text, battle, ship, mount);
        if (controlled && system->kind == SYSTEM_TRANSMITTER && system->grade == GRADE_SMITE)
            suggest_smite(text, battle, ship, system);
        else if (controlled && system->kind == SYSTEM_TRANSMITTER)
            suggest_open_uses(text, battle, ship, mount);
    }
}
