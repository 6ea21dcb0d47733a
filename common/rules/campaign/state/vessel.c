// Ships between battles.
#include "rules/campaign/state/war.h"

const ShipClass *war_design(const Power *power, const Vessel *vessel)
{
    return &power->blueprints.items[vessel->design].design;
}

Vessel war_new_vessel(Arena *arena, const War *war, int seat, const char *name, int design)
{
    Vessel vessel = {
        name, design,
        ft_new_record(arena, &war->powers.items[seat].blueprints.items[design].design)};
    *APPEND(arena, vessel.tours) = (Tour){seat, war->week, NONE};
    return vessel;
}

const Vessel *war_straggler(const Force *force)
{
    FOR_EACH (const Vessel, vessel, force->ships)
        if (!ft_abilities(vessel->record).can_jump)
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
