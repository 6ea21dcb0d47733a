// What a seat is asked for, as legal orders that it can send as they stand or edit.
#include "rules/full_thrust/report/report.h"

#include "rules/full_thrust/full_thrust.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/seats_due.h"
#include "rules/heading.h"

static const char *target_name(Arena *arena, const Battle *battle, Target target)
{
    return target.group == NONE ? battle->ships.items[target.ship].name
                                : ft_group_name(arena, battle, &battle->groups.items[target.group]);
}

static void prompt_group(Text *text, const Battle *battle, Threats threats, const Group *group)
{
    Arena *arena = text->arena;
    const char *name = ft_group_name(arena, battle, group);
    const Ship *enemy = ft_nearest_enemy(battle, group->seat, group->at);
    if (battle->window == WINDOW_PLOT && enemy && ft_can_strike(battle, group))
        text_add(text, "# %s: strike %s  # or move to, intercept, screen, land\n", name,
                 enemy->name);
    else if (battle->window == WINDOW_PLOT)
        text_add(text, "# %s: land  # or move to, intercept, screen\n", name);
    if (battle->window == WINDOW_ALLOCATE && ft_group_has_choice(arena, battle, group)) {
        Target usual;
        bool attacks = ft_usual_target(arena, battle, group, &usual);
        text_add(text, "# %s will %s%s unless told otherwise.\n", name,
                 attacks ? "attack " : "hold back",
                 attacks ? target_name(arena, battle, usual) : "");
        Targets targets = ft_group_targets(arena, battle, group,
                                           FIGHTER_REACH + (group->pinned ? 0 : SECONDARY_MOVE));
        FOR_EACH (const Target, target, targets) {
            const char *quarry = target_name(arena, battle, *target);
            bool near = ft_within(group->at, ft_target_place(battle, *target), FIGHTER_REACH);
            text_add(text, "# %s: %sattack %s\n", name,
                     near ? "" : text_format(arena, "move to on %s; ", quarry), quarry);
        }
    }
    FOR_EACH (const Threat, threat, threats)
        if (ft_group_can_engage(battle, group, threat))
            text_add(text, "# %s: defend %s\n", name, ft_threat_name(arena, battle, threat));
}

// A fleet is suggested, so that the orders are legal as they are.
static void prompt_muster(Text *text, const BattleFacts *facts)
{
    Arena *arena = text->arena;
    const Seat *seat = &facts->battle.seats.items[facts->viewer];
    Texts offers = {0};
    FOR_EACH (const Design, design, facts->battle.designs)
        texts_add(arena, &offers, "#   %s costs %d", design->name, ft_whole_cost(design));
    text_add(text, "# You have %d points, and place ships from %s to %s.\n%s\n%s", seat->budget,
             point_text(arena, seat->zone_low), point_text(arena, seat->zone_high),
             text_join(arena, offers, "\n", "\n"),
             ft_suggested_fleet(arena, &facts->battle, facts->viewer,
                                dice_seeded(arena, (uint64_t)facts->viewer)));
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

static void prompt_defend(Text *text, const Battle *battle, Threats threats, const Ship *ship)
{
    Arena *arena = text->arena;
    Defences defaults = ft_default_defences(arena, battle, threats, ship);
    FOR_EACH (const Threat, threat, threats) {
        Texts assigned = {0};
        Texts able = {0};
        FOR_EACH (const Defence, defence, defaults)
            if (defence->threat == INDEX_IN(threats, threat))
                *APPEND(arena, assigned) = ship->design.systems.items[defence->mount].id;
        FOR_EACH (const System, mount, ship->design.systems)
            if (ft_is_point_defence(mount) && ft_system_ready(mount, battle->turn) &&
                texts_find(assigned, mount->id) == NONE &&
                ft_can_engage(arena, battle, ship, mount, threat, &(Numbers){0}))
                *APPEND(arena, able) = mount->id;
        if (assigned.count + able.count == 0)
            continue;
        text_add(text, "%s%s: defend %s with %s", assigned.count ? "" : "# ", ship->name,
                 ft_threat_name(arena, battle, threat),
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
        if (system->kind == SYSTEM_POWER_CORE && system->lost)
            text_add(text, "# %s: abandon  # if repair fails, rather than risk the core\n",
                     ship->name);
        if (ft_system_repairable(system))
            text_add(text, "# %s: repair %s with %d\n", ship->name, system->id,
                     smaller(MOST_PARTIES, ft_repair_parties(ship)));
    }
}

static const char *wanted_text(Arena *arena, const Battle *battle)
{
    switch (battle->window) {
    case WINDOW_MUSTER:
        return "Pick and place your fleet, a line for each ship. Nobody sees another's until all "
               "are ready. To bring a design of your own, start with a line such as \"Wasp: design "
               "mass 20 hull 6 armour 0 thrust 6 ftl, with fire-control, with 2 beam class 1\".";
    case WINDOW_PLOT:
        return text_format(
            arena,
            "Plot each ship's move: %s. Missiles and counters are placed before anyone moves, "
            "so aim where the enemy will be. Remove a # to use its line.",
            battle->settings.vector ? "TP3 MD2 turns it 3 points to port, then burns 2"
                                    : "P2+1 turns 2 points to port and adds 1 to its speed");
    case WINDOW_ALLOCATE:
        return "Name what each counter or group attacks. A counter's load stays hidden.";
    case WINDOW_DEFEND:
        return "Assign point defence. Counters are turned over only afterwards. A class-1 beam can "
               "stop "
               "anything but plasma, and cannot fire again this turn.";
    case WINDOW_FIRE:
        break;
    }
    return "Name your targets. Your ships fire in the order of these lines. Repair parties find "
           "their own work unless told.";
}

void ft_prompt(Arena *arena, const BattleFacts *facts, Report *report)
{
    const Battle *battle = &facts->battle;
    if (!(ft_seats_due(arena, battle) & seat_bit(facts->viewer)))
        return;
    const Seat *seat = &battle->seats.items[facts->viewer];
    Text text = {arena};
    text_add(
        &text, "%s\n",
        heading_text(arena, &FULL_THRUST, (Place){battle->turn, (int)battle->window}, seat->name));
    Orders none = ft_no_orders(arena, battle);
    Threats threats = battle->window == WINDOW_DEFEND ? ft_threats(arena, battle) : (Threats){0};
    if (battle->window == WINDOW_MUSTER)
        prompt_muster(&text, facts);
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != facts->viewer || !ft_in_action(ship))
            continue;
        if (battle->window == WINDOW_PLOT)
            ft_prompt_plot(&text, battle, ship);
        else if (battle->window == WINDOW_DEFEND)
            prompt_defend(&text, battle, threats, ship);
        else if (battle->window == WINDOW_FIRE)
            prompt_fire(&text, battle, ship, &none);
    }
    FOR_EACH (const Group, group, battle->groups)
        if (group->seat == facts->viewer && group->count > 0)
            prompt_group(&text, battle, threats, group);
    FOR_EACH (const Marker, marker, battle->markers)
        if (battle->window == WINDOW_ALLOCATE && marker->is_counter &&
            marker->seat == facts->viewer)
            prompt_counter(&text, battle, marker);
    report->wanted = wanted_text(arena, battle);
    report->orders = text_string(&text);
}
