// Carrying a battle's end back to the fleets. The battle itself is left as it was, to be reported.
#include "rules/campaign/play/play.h"

// What becomes of one ship, by the war's seat numbers.
typedef struct {
    int old_seat, seat; // The second is NONE if it is lost to all.
    bool fled, abandoned;
    Vessel vessel; // With its damage from the battle.
} Outcome;

typedef struct {
    Arena *arena;
    War *war;
    const WarBattle *battle;
    LIST(Outcome) outcomes;
    SeatSet automatic; // Who left the battle to the bot.
} Aftermath;

static int blueprint_of_prize(Arena *arena, const War *war, Power *captor, ShipClass design)
{
    FOR_EACH (const Blueprint, blueprint, captor->blueprints)
        if (war_same_design(arena, war, blueprint->design, design))
            return INDEX_IN(captor->blueprints, blueprint);
    *APPEND(arena, captor->blueprints) = (Blueprint){design, BLUEPRINT_BARRED};
    return captor->blueprints.count - 1;
}

static void take_prize(Aftermath *aftermath, Outcome *outcome)
{
    Arena *arena = aftermath->arena;
    War *war = aftermath->war;
    Power *captor = &war->powers.items[outcome->seat];
    Vessel *vessel = &outcome->vessel;
    vessel->design = blueprint_of_prize(arena, war, captor,
                                        *war_design(&war->powers.items[outcome->old_seat], vessel));
    vessel->name = war_free_name(arena, war, captor, vessel->name, NAME_OF_BOTH);
    vessel->repairs.count = 0;
    // The old owner's list of losses keeps the tours as they were.
    Tours tours = {0};
    for (int i = vessel->tours.count == MOST_TOURS; i < vessel->tours.count; i++)
        *APPEND(arena, tours) = vessel->tours.items[i];
    *APPEND(arena, tours) = (Tour){outcome->seat, war->week, outcome->old_seat};
    vessel->tours = tours;
    Force *force = war_add_force(arena, captor, vessel->name, aftermath->battle->star);
    force->has_moved = true;
    force->automatic = aftermath->automatic & seat_bit(outcome->seat);
    *APPEND(arena, force->ships) = *vessel;
    war_record(arena, captor, WAR_EVENT_PRIZE, force->star, vessel->name)->seat = outcome->old_seat;
    if (outcome->fled)
        war_retreat(arena, war, outcome->seat, captor->forces.count - 1);
}

static void record_loss(Aftermath *aftermath, const Outcome *outcome)
{
    Power *power = &aftermath->war->powers.items[outcome->old_seat];
    int star = aftermath->battle->star;
    Fate fate = outcome->seat != NONE ? FATE_CAPTURED
                : outcome->abandoned  ? FATE_ABANDONED
                                      : FATE_DESTROYED;
    war_record_loss(aftermath->arena, aftermath->war, power, &outcome->vessel, star, fate);
    war_record(aftermath->arena, power, WAR_EVENT_LOSS, star, outcome->vessel.name)->seat =
        outcome->seat;
}

// Puts the seat's survivors back in their forces, and returns the next seat's first outcome. Ships
// that fled leave as one force, named after the first force that they emptied, or else after the
// first of the ships.
static const Outcome *regroup_survivors(Aftermath *aftermath, int seat, const Outcome *outcome)
{
    Arena *arena = aftermath->arena;
    Power *power = &aftermath->war->powers.items[seat];
    const Outcome *end = aftermath->outcomes.items + aftermath->outcomes.count;
    Force gone = {0};
    Force model = {0};
    FOR_EACH (Force, force, power->forces) {
        if (force->star != aftermath->battle->star)
            continue;
        int fled_before = gone.ships.count;
        int count = force->ships.count;
        for (force->ships.count = 0; count > 0 && outcome < end; count--, outcome++) {
            if (outcome->seat != seat)
                record_loss(aftermath, outcome);
            else if (outcome->fled)
                *APPEND(arena, gone.ships) = outcome->vessel;
            else
                force->ships.items[force->ships.count++] = outcome->vessel;
        }
        if (gone.ships.count > fled_before && !gone.name) {
            model = *force;
            gone.name = force->ships.count == 0 ? force->name : NULL;
        }
    }
    war_drop_empty_forces(power);
    if (gone.ships.count > 0) {
        const char *name =
            war_free_name(arena, aftermath->war, power,
                          gone.name ? gone.name : gone.ships.items[0].name, NAME_OF_FORCE);
        war_add_force_like(arena, power, name, model)->ships = gone.ships;
        war_retreat(arena, aftermath->war, seat, power->forces.count - 1);
    }
    return outcome;
}

void war_carry_back(Arena *arena, War *war, const WarBattle *battle)
{
    Aftermath aftermath = {arena, war, battle};
    Combatants combatants = war_combatants(arena, war, battle);
    BattleOutcome ending = ft_outcome(arena, battle->state, combatants.ships);
    for (int i = 0; i < combatants.ships.count; i++) {
        ShipOutcome ship = ending.ships[i];
        Outcome outcome = {battle->seats.items[combatants.ships.items[i].seat],
                           ship.seat == NONE ? NONE : battle->seats.items[ship.seat], ship.fled,
                           ship.abandoned, *combatants.vessels.items[i]};
        outcome.vessel.record = ship.record;
        *APPEND(arena, aftermath.outcomes) = outcome;
    }
    const Outcome *next = aftermath.outcomes.items;
    FOR_EACH (const int, seat, battle->seats) {
        Power *power = &war->powers.items[*seat];
        for (int window = 0; window < WINDOW_COUNT; window++)
            power->automatic[window] = ending.automatic[INDEX_IN(battle->seats, seat)][window];
        aftermath.automatic |= war_leaves_to_bot(power, battle->star) ? seat_bit(*seat) : 0;
        war_record(arena, power, WAR_EVENT_BATTLE_END, battle->star, NULL)->count =
            ft_progress(battle->state).turn;
        next = regroup_survivors(&aftermath, *seat, next);
    }
    FOR_EACH (Outcome, outcome, aftermath.outcomes)
        if (outcome->seat != NONE && outcome->seat != outcome->old_seat)
            take_prize(&aftermath, outcome);
    FOR_EACH (const int, seat, battle->seats)
        war_sight(arena, war, *seat, battle->star);
}
