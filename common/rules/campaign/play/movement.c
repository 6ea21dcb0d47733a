// Forces on their way: routes and retreats.
#include "rules/campaign/play/play.h"

static void set_out(Arena *arena, const War *war, Power *power, Force *force, int to,
                    bool retreating)
{
    force->from = force->star;
    force->to = to;
    force->star = NONE;
    force->retreating = retreating;
    force->has_moved = true;
    // A retreat comes after this week's move, and so begins next week.
    force->arrives = war->week + war_leg_weeks(war, force->from, to) - !retreating;
    if (force->arrives > war->week)
        war_record(arena, power, retreating ? WAR_EVENT_RETREAT : WAR_EVENT_DEPART, to, force->name)
            ->count = force->arrives;
}

static void arrive_if_due(Arena *arena, const War *war, Power *power, Force *force, bool retreating)
{
    if (force->star != NONE || force->arrives > war->week || force->retreating != retreating)
        return;
    force->star = force->to;
    force->retreating = false;
    force->has_moved = true;
    war_record(arena, power, WAR_EVENT_ARRIVE, force->star, force->name);
}

void war_move(Arena *arena, War *war, int seat)
{
    Power *power = &war->powers.items[seat];
    FOR_EACH (Force, force, power->forces) {
        bool leaves = force->star != NONE && force->route.count > 0;
        if (leaves && war_straggler(force)) {
            force->route.count = 0;
            war_record(arena, power, WAR_EVENT_STRANDED, force->star, force->name);
        } else if (leaves) {
            set_out(arena, war, power, force, force->route.items[0], false);
            REMOVE(force->route, 0);
        }
        arrive_if_due(arena, war, power, force, false);
    }
}

int war_refuge(const War *war, int seat, int star)
{
    const Star *stars = war->stars.items;
    int nearest = NONE;
    for (int other = 0; other < war->stars.count; other++)
        if (other != star && stars[other].owner == seat &&
            (nearest == NONE || hex_range(stars[star].at, stars[other].at) <
                                    hex_range(stars[star].at, stars[nearest].at)))
            nearest = other;
    return nearest;
}

static void leave_stragglers(Arena *arena, const War *war, Power *power, int number)
{
    Force whole = power->forces.items[number];
    const char *name = war_free_name(arena, war, power, war_straggler(&whole)->name, NAME_OF_FORCE);
    Force *stragglers = war_add_force_like(arena, power, name, whole);
    Force *force = &power->forces.items[number];
    force->ships.count = 0;
    FOR_EACH (const Vessel, vessel, whole.ships) {
        if (ft_abilities(vessel->record).can_jump)
            force->ships.items[force->ships.count++] = *vessel;
        else
            *APPEND(arena, stragglers->ships) = *vessel;
    }
    war_record(arena, power, WAR_EVENT_STRANDED, whole.star, name);
}

void war_retreat(Arena *arena, War *war, int seat, int force)
{
    Power *power = &war->powers.items[seat];
    Force whole = power->forces.items[force];
    int refuge = war_refuge(war, seat, whole.star);
    bool any_can_jump = false;
    FOR_EACH (const Vessel, vessel, whole.ships)
        any_can_jump |= ft_abilities(vessel->record).can_jump;
    if (refuge == NONE || !any_can_jump) {
        war_record(arena, power, refuge == NONE ? WAR_EVENT_CORNERED : WAR_EVENT_STRANDED,
                   whole.star, whole.name);
        return;
    }
    if (war_straggler(&whole))
        leave_stragglers(arena, war, power, force);
    set_out(arena, war, power, &power->forces.items[force], refuge, true);
}

void war_end_retreats(Arena *arena, War *war, int seat)
{
    Power *power = &war->powers.items[seat];
    FOR_EACH (Force, force, power->forces)
        arrive_if_due(arena, war, power, force, true);
}
