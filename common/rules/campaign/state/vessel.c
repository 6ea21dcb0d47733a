// A ship between battles, and its passage to and from a Full Thrust ship.
#include "rules/campaign/state/war.h"

const Design *war_design(const Power *power, const Vessel *vessel)
{
    return &power->plans.items[vessel->design].design;
}

// Core systems come after the design's own, and are put right once a battle is over.
Condition war_condition_of(Arena *arena, const Ship *ship, const Design *design)
{
    Condition condition = {ship->hull, ship->armour, ship->factors_gained, ship->prize_crewed};
    RESERVE(arena, condition.systems, design->systems.count);
    for (int i = 0; i < design->systems.count; i++) {
        const System *system = &ship->design.systems.items[i];
        *APPEND(arena, condition.systems) = (Wear){system->lost, system->stock, system->extended};
    }
    return condition;
}

Condition war_fresh_condition(Arena *arena, const Design *design)
{
    Ship ship = {.design = *design, .hull = design->hull, .armour = design->armour};
    return war_condition_of(arena, &ship, design);
}

void war_apply_condition(Ship *ship, const Condition *condition)
{
    ship->hull = condition->hull;
    ship->armour = condition->armour;
    ship->factors_gained = condition->factors_gained;
    ship->prize_crewed = condition->prize_crewed;
    FOR_EACH (const Wear, wear, condition->systems) {
        System *system = &ship->design.systems.items[INDEX_IN(condition->systems, wear)];
        system->lost = wear->lost;
        system->stock = wear->stock;
        system->extended = wear->extended;
    }
}

Vessel war_new_vessel(Arena *arena, const War *war, int seat, const char *name, int design)
{
    const Design *drawn = &war->powers.items[seat].plans.items[design].design;
    Vessel vessel = {name, design, war_fresh_condition(arena, drawn)};
    FOR_EACH (const Craft, craft, drawn->craft)
        *APPEND(arena, vessel.craft) = war_fresh_condition(arena, craft->design);
    *APPEND(arena, vessel.tours) = (Tour){seat, war->week, NONE};
    return vessel;
}

Ship war_ship(Arena *arena, const Power *power, const Vessel *vessel)
{
    Ship ship = ft_scratch_ship(
        arena, &(Ship){vessel->name, .design = *war_design(power, vessel), .captor = NONE});
    war_apply_condition(&ship, &vessel->condition);
    return ship;
}

static bool has_working(const Power *power, const Vessel *vessel, bool (*counts)(const System *))
{
    const Design *design = war_design(power, vessel);
    for (int i = 0; i < design->systems.count; i++) {
        System system = design->systems.items[i];
        Wear wear = vessel->condition.systems.items[i];
        system.lost = wear.lost;
        system.stock = wear.stock;
        system.extended = wear.extended;
        if (counts(&system) && ft_system_works(&system))
            return true;
    }
    return false;
}

static bool is_ftl(const System *system)
{
    return system->kind == SYSTEM_FTL;
}

static bool is_weapon(const System *system)
{
    return ft_is_gun(system) || ft_is_launcher(system) ||
           (system->kind == SYSTEM_TRANSMITTER && system->grade < GRADE_TRANSPORTER) ||
           (system->kind == SYSTEM_FIGHTER_BAY && system->stock > 0);
}

bool war_can_jump(const Power *power, const Vessel *vessel)
{
    return has_working(power, vessel, is_ftl);
}

bool war_is_armed(const Power *power, const Vessel *vessel)
{
    return has_working(power, vessel, is_weapon);
}

const Vessel *war_straggler(const Power *power, const Force *force)
{
    FOR_EACH (const Vessel, vessel, force->ships)
        if (!war_can_jump(power, vessel))
            return vessel;
    return NULL;
}

void war_record_loss(Arena *arena, const War *war, Power *power, const Vessel *vessel, int star,
                     Fate fate)
{
    if (power->losses.count >= MOST_LOSSES)
        REMOVE(power->losses, 0);
    *APPEND(arena, power->losses) =
        (Loss){vessel->name, war_design(power, vessel)->name, war->week, star, fate, vessel->tours};
}
