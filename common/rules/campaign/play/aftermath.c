// Carrying a battle's end back to the fleets. The battle itself is left as it was, to be told.
#include "rules/campaign/play/play.h"

#include "rules/full_thrust/play/victory.h"

// What becomes of one combatant.
typedef struct {
    int old_seat, seat; // The second is NONE if it is lost to all.
    bool fled;
    Ship ship; // A copy, to take fighters and parties aboard.
    Vessel vessel;
    const Ship *on_table;
} Outcome;

typedef struct {
    Arena *arena;
    War *war;
    const Clash *clash;
    const Battle *battle;
    LIST(Outcome) outcomes;
    SeatSet automatic; // Who left the battle to the bot.
} Aftermath;

static bool survives(const Ship *ship)
{
    return ship->hull > 0 && ship->status != SHIP_DESTROYED && ship->status != SHIP_HULK;
}

// By FTL, or over the table's edge.
static bool has_fled(const Ship *ship)
{
    return ship->status == SHIP_JUMPED || ship->status == SHIP_WITHDRAWN;
}

static bool stays_for(const Aftermath *aftermath, const Outcome *outcome, int battle_seat)
{
    return outcome->seat == aftermath->clash->seats.items[battle_seat] && !outcome->fled;
}

// Returns those for whom the bay has no room.
static int stow(System *bay, FighterType type, int fighters, bool at_leisure)
{
    if (bay->fighters != type || (bay->lost && !at_leisure))
        return fighters;
    int stowed = smaller(fighters, larger(0, GROUP_SIZE - bay->stock));
    bay->stock += stowed;
    return fighters - stowed;
}

// Their own bay first, then any of their kind. A side left alone has time to use a wrecked one.
static void recover_fighters(Aftermath *aftermath, const Group *group)
{
    const Battle *battle = aftermath->battle;
    FighterType type = battle->ships.items[group->ship].design.systems.items[group->bay].fighters;
    bool alone = !ft_faces_enemy(battle, group->seat);
    int left = group->count;
    for (int any_bay = 0; any_bay <= 1; any_bay++) {
        FOR_EACH (Outcome, outcome, aftermath->outcomes) {
            int number = INDEX_IN(battle->ships, outcome->on_table);
            FOR_EACH (System, bay, outcome->ship.design.systems)
                if (stays_for(aftermath, outcome, group->seat) &&
                    (any_bay || (number == group->ship &&
                                 INDEX_IN(outcome->ship.design.systems, bay) == group->bay)))
                    left = stow(bay, type, left, alone);
        }
    }
}

static void recover_party(Aftermath *aftermath, const Party *party)
{
    if (party->factors == 0 || ft_faces_enemy(aftermath->battle, party->seat))
        return;
    Outcome *weakest = NULL;
    FOR_EACH (Outcome, outcome, aftermath->outcomes)
        if (stays_for(aftermath, outcome, party->seat) &&
            (!weakest || outcome->ship.factors_gained < weakest->ship.factors_gained))
            weakest = outcome;
    if (weakest)
        ft_change_factors(&weakest->ship, party->factors);
}

// A craft is kept if it ends the battle in the same hands and the same place as its parent.
static void note_condition(Aftermath *aftermath, Outcome *outcome)
{
    const Ship *parent = outcome->on_table;
    Vessel *vessel = &outcome->vessel;
    const Design *design = war_design(&aftermath->war->powers.items[outcome->old_seat], vessel);
    vessel->condition = war_condition_of(aftermath->arena, &outcome->ship, design);
    for (int i = 0; i < vessel->craft.count; i++) {
        const Ship *craft = parent + 1 + i;
        vessel->craft.items[i] =
            war_condition_of(aftermath->arena, craft, design->craft.items[i].design);
        if (!survives(craft) || craft->seat != parent->seat || has_fled(craft) != outcome->fled)
            vessel->craft.items[i].hull = 0;
    }
}

static bool same_design(Arena *arena, Design one, Design other)
{
    Codec first = codec_writer(arena);
    Codec second = codec_writer(arena);
    ft_code_design(&first, &one);
    ft_code_design(&second, &other);
    return bytes_equal(codec_written(&first), codec_written(&second));
}

static int plan_of_prize(Arena *arena, Power *captor, Design design)
{
    FOR_EACH (const Plan, plan, captor->plans)
        if (same_design(arena, plan->design, design))
            return INDEX_IN(captor->plans, plan);
    *APPEND(arena, captor->plans) = (Plan){design, PLAN_BARRED};
    return captor->plans.count - 1;
}

static void take_prize(Aftermath *aftermath, Outcome *outcome)
{
    Arena *arena = aftermath->arena;
    War *war = aftermath->war;
    Power *captor = &war->powers.items[outcome->seat];
    Vessel *vessel = &outcome->vessel;
    vessel->design =
        plan_of_prize(arena, captor, *war_design(&war->powers.items[outcome->old_seat], vessel));
    vessel->name = war_free_name(arena, war, captor, vessel->name, NAME_OF_BOTH);
    vessel->repairs.count = 0;
    // The old owner's list of losses keeps the tours as they were.
    Tours tours = {0};
    for (int i = vessel->tours.count == MOST_TOURS; i < vessel->tours.count; i++)
        *APPEND(arena, tours) = vessel->tours.items[i];
    *APPEND(arena, tours) = (Tour){outcome->seat, war->week, outcome->old_seat};
    vessel->tours = tours;
    Force *force = war_add_force(arena, captor, vessel->name, aftermath->clash->star);
    force->has_moved = true;
    force->automatic = aftermath->automatic & seat_bit(outcome->seat);
    *APPEND(arena, force->ships) = *vessel;
    war_tell(arena, captor, DISPATCH_PRIZE, force->star, vessel->name)->seat = outcome->old_seat;
    if (outcome->fled)
        war_retreat(arena, war, outcome->seat, captor->forces.count - 1);
}

static void mourn(Aftermath *aftermath, const Outcome *outcome)
{
    Power *power = &aftermath->war->powers.items[outcome->old_seat];
    int star = aftermath->clash->star;
    Fate fate = outcome->seat != NONE               ? FATE_CAPTURED
                : outcome->ship.status == SHIP_HULK ? FATE_ABANDONED
                                                    : FATE_DESTROYED;
    war_record_loss(aftermath->arena, aftermath->war, power, &outcome->vessel, star, fate);
    war_tell(aftermath->arena, power, DISPATCH_LOSS, star, outcome->vessel.name)->seat =
        outcome->seat;
}

// Deals the seat's survivors back to their forces. Those that fled leave together, under the name
// of the first force that they emptied, or else of the first of them.
static const Outcome *re_form(Aftermath *aftermath, int seat, const Outcome *outcome)
{
    Arena *arena = aftermath->arena;
    Power *power = &aftermath->war->powers.items[seat];
    const Outcome *end = aftermath->outcomes.items + aftermath->outcomes.count;
    Force gone = {0};
    Force model = {0};
    FOR_EACH (Force, force, power->forces) {
        if (force->star != aftermath->clash->star)
            continue;
        int fled_before = gone.ships.count;
        int count = force->ships.count;
        for (force->ships.count = 0; count > 0 && outcome < end; count--, outcome++) {
            if (outcome->seat != seat)
                mourn(aftermath, outcome);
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

static void take_stock(Aftermath *aftermath, Combatants combatants)
{
    Arena *arena = aftermath->arena;
    const Battle *battle = aftermath->battle;
    FOR_EACH (const Combatant, combatant, combatants) {
        const Ship *ship = combatant->ship;
        Outcome outcome = {
            combatant->seat,    survives(ship) ? aftermath->clash->seats.items[ship->seat] : NONE,
            has_fled(ship),     ft_scratch_ship(arena, ship),
            *combatant->vessel, ship};
        // The crew of a ship that surrendered are prisoners now.
        if (ship->status == SHIP_SURRENDERED && outcome.seat != outcome.old_seat) {
            outcome.ship.prize_crewed = true;
            outcome.ship.factors_gained = 0;
        }
        *APPEND(arena, aftermath->outcomes) = outcome;
    }
    FOR_EACH (const Group, group, battle->groups)
        if (group->count > 0)
            recover_fighters(aftermath, group);
    FOR_EACH (const Party, party, battle->parties)
        recover_party(aftermath, party);
    FOR_EACH (Outcome, outcome, aftermath->outcomes)
        note_condition(aftermath, outcome);
}

void war_carry_back(Arena *arena, War *war, Clash *clash)
{
    const Battle *battle = &clash->state.battle;
    Aftermath aftermath = {arena, war, clash, battle};
    take_stock(&aftermath, war_combatants(arena, war, clash));
    const Outcome *next = aftermath.outcomes.items;
    FOR_EACH (const int, seat, clash->seats) {
        Power *power = &war->powers.items[*seat];
        for (int window = 0; window < WINDOW_COUNT; window++)
            power->automatic[window] =
                battle->seats.items[INDEX_IN(clash->seats, seat)].automatic[window];
        aftermath.automatic |= war_leaves_to_bot(power, clash->star) ? seat_bit(*seat) : 0;
        war_tell(arena, power, DISPATCH_BATTLE_END, clash->star, NULL)->count = battle->turn;
        next = re_form(&aftermath, *seat, next);
    }
    FOR_EACH (Outcome, outcome, aftermath.outcomes)
        if (outcome->seat != NONE && outcome->seat != outcome->old_seat)
            take_prize(&aftermath, outcome);
    FOR_EACH (const int, seat, clash->seats)
        war_sight(arena, war, *seat, clash->star);
}
