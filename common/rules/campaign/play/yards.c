// Repair, resupply and building.
#include "rules/campaign/play/play.h"

// How many systems a ship may try to repair in a week, and the roll needed: at a base, and
// elsewhere.
enum { BASE_TRIES = 3, BASE_NEEDED = 3, FIELD_TRIES = 1, FIELD_NEEDED = 5 };

typedef struct {
    Arena *arena;
    Power *power;
    Dice *dice;
    bool at_base;
} Yard;

static void repair_boxes(Yard *yard, const Vessel *vessel)
{
    WarEvent *event =
        war_record(yard->arena, yard->power, WAR_EVENT_BOXES_REPAIRED, NONE, vessel->name);
    event->die = dice_roll(yard->dice);
    event->count = ft_repair_boxes(vessel->record, event->die);
}

// Takes the system out of the list, if it is there.
static bool take_from(Numbers *systems, int system)
{
    for (int i = 0; i < systems->count; i++) {
        if (systems->items[i] == system) {
            REMOVE(*systems, i);
            return true;
        }
    }
    return false;
}

// Takes the next system to try out of those that are damaged. The FTL drive comes first, then the
// owner's ranking, then the rest by urgency. At a base the ranking comes before the FTL drive.
static int next_repair(const Yard *yard, const Vessel *vessel, ShipDamage *damage)
{
    if (!yard->at_base && take_from(&damage->systems, damage->ftl))
        return damage->ftl;
    FOR_EACH (const int, ranked, vessel->repairs)
        if (take_from(&damage->systems, *ranked))
            return *ranked;
    if (take_from(&damage->systems, damage->ftl))
        return damage->ftl;
    int most_urgent = damage->systems.items[0];
    REMOVE(damage->systems, 0);
    return most_urgent;
}

static void repair_systems(Yard *yard, const Vessel *vessel, ShipDamage damage)
{
    int tries = yard->at_base ? BASE_TRIES : FIELD_TRIES;
    while (tries-- > 0 && damage.systems.count > 0) {
        int system = next_repair(yard, vessel, &damage);
        WarEvent *event =
            war_record(yard->arena, yard->power, WAR_EVENT_REPAIR, NONE, vessel->name);
        event->detail = ft_system_ids(yard->arena, war_design(yard->power, vessel)).items[system];
        event->needed = yard->at_base ? BASE_NEEDED : FIELD_NEEDED;
        event->die = dice_roll(yard->dice);
        if (event->die >= event->needed)
            ft_repair_system(vessel->record, system);
    }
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
            ShipDamage damage = ft_damage(arena, vessel->record);
            if (yard.at_base && damage.boxes > 0)
                repair_boxes(&yard, vessel);
            repair_systems(&yard, vessel, damage);
            if (yard.at_base && ft_resupply(arena, vessel->record))
                war_record(arena, power, WAR_EVENT_RESUPPLY, NONE, vessel->name);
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
        if (build.weeks_done <
            war_build_weeks(war, &power->blueprints.items[build.design].design)) {
            power->builds.items[unfinished++] = build;
            continue;
        }
        Force *force = war_add_force(arena, power, build.name, build.star);
        *APPEND(arena, force->ships) = war_new_vessel(arena, war, seat, build.name, build.design);
        war_record(arena, power, WAR_EVENT_LAUNCH, build.star, build.name);
    }
    power->builds.count = unfinished;
}
