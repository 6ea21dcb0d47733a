// What fighter groups attack, their dogfights, and their strikes on ships.
#include "rules/full_thrust/play/fighters.h"

#include "rules/full_thrust/play/gunnery.h"

bool ft_group_may_attack(const Group *group)
{
    return group->count > 0 && group->endurance > 0 && !group->unready;
}

bool ft_can_strike(const Battle *battle, const Group *group)
{
    return ft_group_type(battle, group) != FIGHTERS_INTERCEPTOR && !group->torpedoes_spent;
}

Point ft_target_place(const Battle *battle, Target target)
{
    return target.group == NONE ? battle->ships.items[target.ship].at
                                : battle->groups.items[target.group].at;
}

static bool may_be_attacked(const Battle *battle, const Group *group, Target target)
{
    if (target.group != NONE)
        return ft_is_enemy_group(battle, group->seat, &battle->groups.items[target.group]);
    return ft_can_strike(battle, group) &&
           ft_is_enemy(battle, group->seat, &battle->ships.items[target.ship]);
}

static bool in_reach(const Battle *battle, const Group *group, Target target, int reach)
{
    return may_be_attacked(battle, group, target) &&
           ft_within(group->at, ft_target_place(battle, target), reach);
}

Targets ft_group_targets(Arena *arena, const Battle *battle, const Group *group, int reach)
{
    Targets targets = {0};
    for (int i = 0; i < battle->ships.count + battle->groups.count; i++) {
        Target target = i < battle->ships.count ? SHIP_TARGET(i)
                                                : (Target){NONE, NONE, i - battle->ships.count};
        if (in_reach(battle, group, target, reach))
            *APPEND(arena, targets) = target;
    }
    return targets;
}

// A secondary move must leave it the endurance to attack.
static int longest_reach(const Group *group)
{
    return FIGHTER_REACH + (group->pinned || group->endurance < 2 ? 0 : SECONDARY_MOVE);
}

static bool nearest_target(Arena *arena, const Battle *battle, const Group *group, Target *nearest)
{
    bool wants_group = ft_group_type(battle, group) == FIGHTERS_INTERCEPTOR;
    int64_t least = INT64_MAX;
    Targets targets = ft_group_targets(arena, battle, group, FIGHTER_REACH);
    FOR_EACH (const Target, target, targets) {
        int64_t distance = distance_squared(group->at, ft_target_place(battle, *target));
        if ((target->group != NONE) == wants_group && distance < least) {
            *nearest = *target;
            least = distance;
        }
    }
    return least != INT64_MAX;
}

bool ft_usual_target(Arena *arena, const Battle *battle, const Group *group, Target *target)
{
    if (!ft_group_may_attack(group) || group->mission == MISSION_SCREEN ||
        group->mission == MISSION_LAND)
        return false;
    *target = group->mission == MISSION_INTERCEPT ? (Target){NONE, NONE, group->mission_target}
                                                  : SHIP_TARGET(group->mission_target);
    return (group->mission != MISSION_NONE &&
            in_reach(battle, group, *target, longest_reach(group))) ||
           nearest_target(arena, battle, group, target);
}

bool ft_group_has_choice(Arena *arena, const Battle *battle, const Group *group)
{
    return ft_group_may_attack(group) && group->mission != MISSION_LAND &&
           ft_group_targets(arena, battle, group, longest_reach(group)).count >
               ft_usual_target(arena, battle, group, &(Target){0});
}

// What a group means to do, while phase 6 is worked out.
typedef struct {
    bool attacks;
    Target target;
    bool moves;
    Point goal;
    Numbers foes; // In a dogfight.
} Intent;

static bool choose(Arena *arena, const Battle *battle, const Group *group, const Order *order,
                   Target *target)
{
    if (!ft_group_may_attack(group) || (order && order->targets.count == 0))
        return false;
    for (int i = 0; order && i < order->targets.count; i++) {
        *target = order->targets.items[i];
        if (target->ship == NEAREST ? nearest_target(arena, battle, group, target)
                                    : in_reach(battle, group, *target, FIGHTER_REACH))
            return true;
    }
    return ft_usual_target(arena, battle, group, target);
}

static Intent form_intent(Arena *arena, const Battle *battle, const Orders *orders, int number)
{
    // A group chooses its target as if it had already made its secondary move.
    Group group = battle->groups.items[number];
    const Order *move = ft_find_group_order(orders, number, ORDER_SECONDARY_MOVE);
    Intent intent = {.moves = move && group.count > 0 && !group.pinned && group.endurance > 0};
    if (intent.moves) {
        intent.goal = move->point;
        group.at = ft_flight_end(group.at, move->point, SECONDARY_MOVE);
        group.endurance--;
        group.pinned = true;
    }
    intent.attacks = choose(arena, battle, &group,
                            ft_find_group_order(orders, number, ORDER_ATTACK), &intent.target);
    if (intent.attacks && !in_reach(battle, &group, intent.target, FIGHTER_REACH)) {
        intent.moves = true;
        intent.goal = ft_target_place(battle, intent.target);
    }
    return intent;
}

static void engage(Resolver *resolver, Intent *intents, int attacker, int defender)
{
    const int pair[2] = {attacker, defender};
    FOR_EACH (const int, foe, intents[attacker].foes)
        if (*foe == defender)
            return;
    for (int i = 0; i < 2; i++)
        *APPEND(resolver->arena, intents[pair[i]].foes) = pair[1 - i];
    ft_record_group(resolver, EVENT_TARGET, attacker)->target_group = defender;
}

static void engage_those_in_reach(Resolver *resolver, Intent *intents, bool moved)
{
    const Battle *battle = resolver->battle;
    for (int number = 0; number < battle->groups.count; number++) {
        const Intent *intent = &intents[number];
        if (intent->attacks && intent->moves == moved && intent->target.group != NONE &&
            in_reach(battle, &battle->groups.items[number], intent->target, FIGHTER_REACH))
            engage(resolver, intents, number, intent->target.group);
    }
}

static void make_secondary_moves(Resolver *resolver, const Intent *intents)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Group, group, battle->groups) {
        int number = INDEX_IN(battle->groups, group);
        if (!intents[number].moves || intents[number].foes.count > 0)
            continue;
        group->at = ft_flight_end(group->at, intents[number].goal, SECONDARY_MOVE);
        group->endurance--;
        ft_event_at(ft_record_group(resolver, EVENT_FLY, number), group->at)->count = 1;
    }
}

bool ft_is_screening(const Battle *battle, const Group *group, int ship)
{
    return group->count > 0 && group->mission == MISSION_SCREEN && group->mission_target == ship &&
           ft_within(group->at, battle->ships.items[ship].at, ESCORT_REACH);
}

// Each free escort of the target ties up one attacker. Only those left over reach the ship.
static void pass_escorts(Resolver *resolver, Intent *intents, int attacker)
{
    Battle *battle = resolver->battle;
    int ship = intents[attacker].target.ship;
    FOR_EACH (const Group, escort, battle->groups) {
        int number = INDEX_IN(battle->groups, escort);
        if (ft_is_screening(battle, escort, ship) && intents[number].foes.count == 0 &&
            !intents[number].attacks) {
            engage(resolver, intents, attacker, number);
            return;
        }
    }
    battle->groups.items[attacker].target = ship;
    ft_record_group(resolver, EVENT_TARGET, attacker)->target = ship;
}

void ft_spend_endurance(Group *group)
{
    if (!group->fought)
        group->endurance = larger(0, group->endurance - 1);
    group->fought = true;
}

int ft_roll_dogfight(Resolver *resolver, Event *event, const Group *group, bool against_heavy)
{
    FighterType type = ft_group_type(resolver->battle, group);
    int kills = 0;
    if (type == FIGHTERS_ATTACK || type == FIGHTERS_TORPEDO || group->endurance == 0) {
        for (int i = 0; i < group->count; i++)
            kills += ft_roll(resolver, event) == 6;
    } else {
        // The dice read as a beam's do, with a heavy fighter behind a level-1 screen.
        ft_roll_beam_dice(resolver, event, group->count, type == FIGHTERS_INTERCEPTOR,
                          against_heavy, &(Attack){0});
        kills = event->damage;
        event->damage = event->screen = NONE;
    }
    event->attackers = group->count;
    return event->count = kills;
}

static void fight_dogfights(Resolver *resolver, const Intent *intents)
{
    Battle *battle = resolver->battle;
    int *losses = arena_allocate(resolver->arena, (size_t)battle->groups.count, sizeof(int));
    for (int number = 0; number < battle->groups.count; number++) {
        Numbers foes = intents[number].foes;
        if (foes.count == 0)
            continue;
        bool all_heavy = true;
        FOR_EACH (const int, foe, foes)
            all_heavy &= ft_group_type(battle, &battle->groups.items[*foe]) == FIGHTERS_HEAVY;
        Event *event = ft_record_group(resolver, EVENT_DOGFIGHT, number);
        event->target_group = foes.count == 1 ? foes.items[0] : NONE;
        int kills = ft_roll_dogfight(resolver, event, &battle->groups.items[number], all_heavy);
        for (int kill = 0; kill < kills; kill++)
            losses[foes.items[kill % foes.count]]++;
        ft_spend_endurance(&battle->groups.items[number]);
    }
    for (int number = 0; number < battle->groups.count; number++)
        ft_lose_fighters(resolver, number, losses[number]);
}

void ft_allocate_groups(Resolver *resolver, const Orders *orders)
{
    const Battle *battle = resolver->battle;
    Intent *intents = arena_allocate(resolver->arena, (size_t)battle->groups.count, sizeof(Intent));
    for (int number = 0; number < battle->groups.count; number++)
        intents[number] = form_intent(resolver->arena, battle, orders, number);
    // A group that is caught where it stands makes no secondary move.
    engage_those_in_reach(resolver, intents, false);
    make_secondary_moves(resolver, intents);
    engage_those_in_reach(resolver, intents, true);
    for (int number = 0; number < battle->groups.count; number++)
        if (intents[number].attacks && intents[number].target.group == NONE &&
            intents[number].foes.count == 0)
            pass_escorts(resolver, intents, number);
    fight_dogfights(resolver, intents);
}

static void launch_torpedoes(Resolver *resolver, Event *event, Group *group, Attack *attack)
{
    event->count = group->count;
    event->needed = 4;
    event->damage = 0;
    for (int i = 0; i < group->count; i++) {
        int face = ft_roll(resolver, event);
        int damage = face >= event->needed ? face : 0;
        ft_add_by_half_rule(attack, damage);
        event->damage += damage;
    }
    group->torpedoes_spent = true;
}

void ft_fighters_strike(Resolver *resolver, Attacks *attacks)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Group, group, battle->groups) {
        if (group->count == 0 || group->target == NONE || !ft_can_strike(battle, group))
            continue;
        FighterType type = ft_group_type(battle, group);
        Attack *attack = ft_attack_on(resolver->arena, attacks, group->target);
        Event *event = ft_record_group(resolver, EVENT_STRIKE, INDEX_IN(battle->groups, group));
        event->target = group->target;
        if (type == FIGHTERS_TORPEDO)
            launch_torpedoes(resolver, event, group, attack);
        else
            ft_roll_beam_dice(resolver, event, group->count, type == FIGHTERS_ATTACK,
                              ft_screen_level(&battle->ships.items[group->target]), attack);
        ft_spend_endurance(group);
    }
}
