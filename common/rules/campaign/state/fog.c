// What each seat sees. Facts are built up from nothing, so whatever is not named here stays hidden.
#include "rules/campaign/play/play.h"

static Sighting look_at(Arena *arena, const War *war, int seat, int star)
{
    Sighting sighting = {war->week, war->stars.items[star].owner};
    for (int other = 0; other < war->powers.count; other++) {
        Strength strength = war_strength(&war->powers.items[other], star);
        if (other != seat && war_ship_count(strength) > 0)
            *APPEND(arena, sighting.contacts) = (Contact){other, strength};
    }
    return sighting;
}

void war_sight(Arena *arena, War *war, int seat, int star)
{
    war->powers.items[seat].sightings.items[star] = look_at(arena, war, seat, star);
}

bool war_fog_is_lifted(const Knowledge *knowledge)
{
    return knowledge->war.over || knowledge->viewer == HINDSIGHT;
}

Sighting war_last_seen(Arena *arena, const Knowledge *knowledge, int star)
{
    const War *war = &knowledge->war;
    if (war_fog_is_lifted(knowledge))
        return look_at(arena, war, knowledge->viewer, star);
    return knowledge->viewer == SPECTATOR
               ? (Sighting){NONE, war->stars.items[star].first_owner}
               : war->powers.items[knowledge->viewer].sightings.items[star];
}

// A prize's earlier service would tell where its old owner has fought.
static Tours own_tours(Arena *arena, Tours tours, int seat)
{
    Tours own = {0};
    FOR_EACH (const Tour, tour, tours)
        if (tour->seat == seat)
            *APPEND(arena, own) = *tour;
    return own;
}

static Power own_power(Arena *arena, const War *war, int seat)
{
    Power power = war_copy_power(arena, war, seat);
    FOR_EACH (Force, force, power.forces)
        FOR_EACH (Vessel, vessel, force->ships)
            vessel->tours = own_tours(arena, vessel->tours, seat);
    FOR_EACH (Loss, loss, power.losses)
        loss->tours = own_tours(arena, loss->tours, seat);
    return power;
}

static War public_part(const War *war)
{
    return (War){.title = war->title,
                 .description = war->description,
                 .economy = war->economy,
                 .battle = war->battle,
                 .range = war->range,
                 .speed = war->speed,
                 .winning_income = war->winning_income,
                 .last_week = war->last_week,
                 .week = war->week,
                 .round = war->round,
                 .window = war->window,
                 .due = war->due,
                 .delegated = war->delegated,
                 .fighting = war->fighting,
                 .out = war->out,
                 .fought = war->fought,
                 .fallen = war->fallen,
                 .rounds_fought = war->rounds_fought,
                 .over = war->over};
}

Knowledge war_known_to(Arena *arena, const War *war, int viewer)
{
    Knowledge truth = {viewer, *war};
    bool sees_all = war_fog_is_lifted(&truth);
    War known = public_part(war);
    FOR_EACH (const Power, power, war->powers)
        *APPEND(arena, known.powers) = sees_all ? *power
                                       : INDEX_IN(war->powers, power) == viewer
                                           ? own_power(arena, war, viewer)
                                           : (Power){power->name, power->team, power->side};
    FOR_EACH (const Star, star, war->stars) {
        int owner = war_last_seen(arena, &truth, INDEX_IN(war->stars, star)).owner;
        *APPEND(arena, known.stars) =
            (Star){star->name, star->at, star->income, star->base, star->first_owner, owner};
    }
    FOR_EACH (const Clash, clash, war->clashes)
        if (sees_all || war_clash_seat(clash, viewer) != NONE)
            *APPEND(arena, known.clashes) =
                (Clash){clash->star, clash->seats, .state = {clash->state.battle}};
    return (Knowledge){viewer, known};
}
