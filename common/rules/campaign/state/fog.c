// What each seat sees. Facts are built up from nothing, so whatever is not named here stays hidden.
#include "rules/campaign/state/war.h"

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

bool war_fog_is_lifted(const WarFacts *facts)
{
    return facts->war.over || facts->in_hindsight;
}

Sighting war_last_seen(Arena *arena, const WarFacts *facts, int star)
{
    const War *war = &facts->war;
    if (war_fog_is_lifted(facts))
        return look_at(arena, war, facts->viewer, star);
    return facts->viewer == SPECTATOR ? (Sighting){NONE, war->stars.items[star].first_owner}
                                      : war->powers.items[facts->viewer].sightings.items[star];
}

// A prize's earlier service would reveal where its old owner has fought.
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
    return (War){.revision = war->revision,
                 .title = war->title,
                 .description = war->description,
                 .economy = war->economy,
                 .terms = war->terms,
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

static WarFacts facts_for(Arena *arena, const War *war, int viewer, bool in_hindsight)
{
    WarFacts truth = {viewer, *war, in_hindsight};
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
    FOR_EACH (const WarBattle, battle, war->battles)
        if (sees_all || war_battle_seat(battle, viewer) != NONE)
            *APPEND(arena, known.battles) = (WarBattle){
                battle->star, battle->seats, .state = ft_without_secrets(arena, battle->state)};
    return (WarFacts){viewer, known, in_hindsight};
}

WarFacts war_known_to(Arena *arena, const War *war, int viewer)
{
    assert(viewer >= SPECTATOR);
    return facts_for(arena, war, viewer, false);
}

WarFacts war_in_hindsight(Arena *arena, const War *war)
{
    return facts_for(arena, war, SPECTATOR, true);
}
