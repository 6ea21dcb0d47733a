// Repair, resupply and building.
#include "rules/campaign/play/play.h"

#include "rules/full_thrust/play/damage.h"

enum { BASE_TRIES = 3, BASE_NEEDED = 3, FIELD_TRIES = 1, FIELD_NEEDED = 5 };

typedef struct {
    Arena *arena;
    Power *power;
    Dice *dice;
    bool at_base;
} Yard;

static void patch_boxes(Yard *yard, Vessel *vessel)
{
    const Design *design = war_design(yard->power, vessel);
    Condition *condition = &vessel->condition;
    if (condition->hull == design->hull && condition->armour == design->armour)
        return;
    Dispatch *dispatch = war_tell(yard->arena, yard->power, DISPATCH_PATCH, NONE, vessel->name);
    dispatch->die = dice_roll(yard->dice);
    int hull = smaller(dispatch->die, design->hull - condition->hull);
    int armour = smaller(dispatch->die - hull, design->armour - condition->armour);
    condition->hull += hull;
    condition->armour += armour;
    dispatch->count = hull + armour;
}

// FTL comes first, though at a base the owner's ranking comes before even that.
static int next_repair(const Yard *yard, const Vessel *vessel, const Ship *ship, const bool *tried)
{
    const System *systems = ship->design.systems.items;
    const System *ftl = ft_first_system(ship, SYSTEM_FTL);
    int dead_ftl = ftl && ftl->lost && !tried[ftl - systems] ? (int)(ftl - systems) : NONE;
    FOR_EACH (const int, ranked, vessel->repairs)
        if ((yard->at_base || dead_ftl == NONE) && systems[*ranked].lost && !tried[*ranked])
            return *ranked;
    return dead_ftl != NONE ? dead_ftl : ft_most_urgent_repair(ship, tried);
}

static void mend_systems(Yard *yard, Vessel *vessel)
{
    Ship ship = war_ship(yard->arena, yard->power, vessel);
    bool *tried = arena_allocate(yard->arena, (size_t)ship.design.systems.count, sizeof(bool));
    for (int tries = yard->at_base ? BASE_TRIES : FIELD_TRIES; tries > 0; tries--) {
        int system = next_repair(yard, vessel, &ship, tried);
        if (system == NONE)
            return;
        tried[system] = true;
        Dispatch *dispatch = war_tell(yard->arena, yard->power, DISPATCH_MEND, NONE, vessel->name);
        dispatch->detail = ship.design.systems.items[system].id;
        dispatch->needed = yard->at_base ? BASE_NEEDED : FIELD_NEEDED;
        dispatch->die = dice_roll(yard->dice);
        vessel->condition.systems.items[system].lost -= dispatch->die >= dispatch->needed;
    }
}

// Whatever is knocked out stays empty until it is mended. Returns whether anything was lacking.
static bool refill(Condition *condition, const Design *design)
{
    bool lacked = condition->prize_crewed || condition->factors_gained < 0;
    condition->factors_gained = lacked ? 0 : condition->factors_gained;
    condition->prize_crewed = false;
    FOR_EACH (Wear, wear, condition->systems) {
        const System *full = &design->systems.items[INDEX_IN(condition->systems, wear)];
        if (wear->lost)
            continue;
        lacked |= wear->stock < full->stock || wear->extended < full->extended;
        *wear = (Wear){0, full->stock, full->extended};
    }
    return lacked;
}

static void resupply(Yard *yard, Vessel *vessel)
{
    const Design *design = war_design(yard->power, vessel);
    bool lacked = refill(&vessel->condition, design);
    for (int i = 0; i < vessel->craft.count; i++) {
        const Craft *craft = &design->craft.items[i];
        if (vessel->condition.systems.items[craft->hangar].lost)
            continue;
        lacked |= vessel->craft.items[i].hull < craft->design->hull;
        vessel->craft.items[i] = war_fresh_condition(yard->arena, craft->design);
    }
    if (lacked)
        war_tell(yard->arena, yard->power, DISPATCH_REFILL, NONE, vessel->name);
}

static bool spent_week_at_base(const War *war, int seat, const Force *force, Numbers owners)
{
    return force->star != NONE && !force->has_moved && war->stars.items[force->star].base &&
           war_allied(war, seat, owners.items[force->star]) &&
           war_allied(war, seat, war->stars.items[force->star].owner) &&
           !war_is_blockaded(war, seat, force->star);
}

void war_repair(Arena *arena, War *war, int seat, Numbers owners, Dice *dice)
{
    Power *power = &war->powers.items[seat];
    FOR_EACH (Force, force, power->forces) {
        Yard yard = {arena, power, dice, spent_week_at_base(war, seat, force, owners)};
        FOR_EACH (Vessel, vessel, force->ships) {
            if (yard.at_base)
                patch_boxes(&yard, vessel);
            mend_systems(&yard, vessel);
            if (yard.at_base)
                resupply(&yard, vessel);
        }
    }
}

void war_build(Arena *arena, War *war, int seat)
{
    Power *power = &war->powers.items[seat];
    bool busy[MOST_STARS] = {0};
    int unfinished = 0;
    FOR_EACH (const Build, queued, power->builds) {
        Build build = *queued;
        build.weeks_done += !busy[build.star] && !war_is_blockaded(war, seat, build.star);
        busy[build.star] = true;
        if (build.weeks_done < war_build_weeks(war, &power->plans.items[build.design].design)) {
            power->builds.items[unfinished++] = build;
            continue;
        }
        Force *force = war_add_force(arena, power, build.name, build.star);
        *APPEND(arena, force->ships) = war_new_vessel(arena, war, seat, build.name, build.design);
        war_tell(arena, power, DISPATCH_LAUNCH, build.star, build.name);
    }
    power->builds.count = unfinished;
}
