// Setting the table for a battle, and handing it its orders.
#include "rules/campaign/play/play.h"

#include <stdlib.h>

#include "rules/campaign/orders/orders.h"
#include "rules/names.h"
#include "rules/play.h"

enum { ABREAST = 4 * MU };

int war_clash_seat(const Clash *clash, int seat)
{
    FOR_EACH (const int, each, clash->seats)
        if (*each == seat)
            return INDEX_IN(clash->seats, each);
    return NONE;
}

SeatSet war_clash_seats(const Clash *clash, SeatSet battle_seats)
{
    SeatSet seats = 0;
    FOR_EACH (const int, seat, clash->seats)
        if (battle_seats & seat_bit(INDEX_IN(clash->seats, seat)))
            seats |= seat_bit(*seat);
    return seats;
}

bool war_clash_is_live_for(const Clash *clash, int seat)
{
    return !clash->state.battle.over && war_clash_seat(clash, seat) != NONE;
}

const Facts *war_clash_facts(Arena *arena, const Clash *clash, int viewer)
{
    Facts *facts = NEW(arena, Facts);
    int seat = war_clash_seat(clash, viewer);
    *facts = (Facts){seat == NONE ? SPECTATOR : seat, clash->state.battle};
    return facts;
}

bool war_leaves_to_bot(const Power *power, int star)
{
    FOR_EACH (const Force, force, power->forces)
        if (force->star == star && !force->automatic)
            return false;
    return true;
}

static void take_seats(Arena *arena, const War *war, Clash *clash)
{
    RESERVE(arena, clash->state.battle.seats, clash->seats.count);
    FOR_EACH (const int, number, clash->seats) {
        const Power *power = &war->powers.items[*number];
        Seat seat = {power->name, power->team, .initiative = INDEX_IN(clash->seats, number)};
        while (!war_allied(war, *number, clash->seats.items[seat.side]))
            seat.side++;
        FOR_EACH (const int, other, clash->seats)
            if (power->truces & seat_bit(*other))
                seat.truces |= seat_bit(INDEX_IN(clash->seats, other));
        for (int window = 0; window < WINDOW_COUNT; window++)
            seat.automatic[window] = power->automatic[window];
        *APPEND(arena, clash->state.battle.seats) = seat;
    }
}

// Seat by seat and force by force, which is the order of their ships on the table.
static Combatants enrol(Arena *arena, War *war, const Clash *clash)
{
    Combatants combatants = {0};
    FOR_EACH (const int, seat, clash->seats)
        FOR_EACH (Force, force, war->powers.items[*seat].forces)
            for (int i = 0; force->star == clash->star && i < force->ships.count; i++)
                *APPEND(arena, combatants) = (Combatant){*seat, &force->ships.items[i]};
    return combatants;
}

Combatants war_combatants(Arena *arena, War *war, Clash *clash)
{
    Combatants combatants = enrol(arena, war, clash);
    int next = 0;
    FOR_EACH (Ship, ship, clash->state.battle.ships)
        if (ship->parent == NONE && next < combatants.count)
            combatants.items[next++].ship = ship;
    combatants.count = next;
    return combatants;
}

static bool is_built_to(const Ship *ship, const Design *design)
{
    bool same = ship->design.hull == design->hull && ship->design.armour == design->armour &&
                ship->design.systems.count >= design->systems.count;
    for (int i = 0; same && i < design->systems.count; i++)
        same = ship->design.systems.items[i].kind == design->systems.items[i].kind &&
               ship->design.systems.items[i].rating == design->systems.items[i].rating;
    return same;
}

static bool stands_for(const War *war, const Battle *battle, const Combatant *combatant)
{
    const Design *design = war_design(&war->powers.items[combatant->seat], combatant->vessel);
    bool same =
        is_built_to(combatant->ship, design) &&
        INDEX_IN(battle->ships, combatant->ship) + design->craft.count < battle->ships.count;
    for (int i = 0; same && i < design->craft.count; i++)
        same = is_built_to(combatant->ship + 1 + i, design->craft.items[i].design);
    return same;
}

bool war_tables_match_forces(Arena *arena, War *war)
{
    FOR_EACH (Clash, clash, war->clashes) {
        if (clash->state.battle.over)
            continue;
        Combatants combatants = war_combatants(arena, war, clash);
        if (combatants.count == 0)
            return false;
        FOR_EACH (const Combatant, combatant, combatants)
            if (!stands_for(war, &clash->state.battle, combatant))
                return false;
    }
    return true;
}

// Where the side's line stands, and which way it faces.
static Ship side_station(const War *war, const Battle *battle, int side)
{
    int index = 0;
    int count = 0;
    FOR_EACH (const Seat, seat, battle->seats) {
        bool leads = seat->side == INDEX_IN(battle->seats, seat);
        index += leads && seat->side < side;
        count += leads;
    }
    Point at = point_on_circle(war->range / 2, 6, index, count);
    return (Ship){.at = at, .facing = clock_toward(at, (Point){0})};
}

static void take_station(Arena *arena, const War *war, Clash *clash, const Combatant *combatant,
                         int from_centre)
{
    Battle *battle = &clash->state.battle;
    const Vessel *vessel = combatant->vessel;
    int seat = war_clash_seat(clash, combatant->seat);
    Ship ship = side_station(war, battle, battle->seats.items[seat].side);
    ship.name = vessel->name;
    ship.seat = seat;
    ship.design = *war_design(&war->powers.items[combatant->seat], vessel);
    ship.at = point_toward(ship.at, clock_turn(ship.facing, 3), from_centre);
    ship.speed = ship.design.installation ? 0 : war->speed;
    int number = ft_commission(arena, battle, ship, ship.facing);
    war_apply_condition(&battle->ships.items[number], &vessel->condition);
    FOR_EACH (const Condition, condition, vessel->craft) {
        Ship *craft = &battle->ships.items[++number];
        war_apply_condition(craft, condition);
        craft->status = condition->hull ? SHIP_DOCKED : SHIP_DESTROYED;
    }
}

static void open_record(Arena *arena, const War *war, Vessel *vessel, int star)
{
    Tour *tour = &vessel->tours.items[vessel->tours.count - 1];
    if (tour->latest.count == MOST_ENGAGEMENTS)
        REMOVE(tour->latest, 0);
    *APPEND(arena, tour->latest) = (Engagement){war->week, star};
    tour->battles++;
}

// Seats name their ships in secret. One that shares a name takes its seat's too, since a number
// could make it its own sister's.
static void tell_names_apart(Arena *arena, Battle *battle)
{
    Texts keys = {0};
    FOR_EACH (Ship, ship, battle->ships) {
        const char *key = ship->parent == NONE ? name_key(arena, ship->name, text_lower) : "";
        if (*key && texts_find(keys, key) != NONE)
            ship->name =
                text_format(arena, "%s %s", ship->name, battle->seats.items[ship->seat].name);
        *APPEND(arena, keys) = key;
    }
    ft_make_names_unique(arena, battle);
}

// The table grows if a long line would hang over its edge.
static void make_room(Battle *battle)
{
    Point *table = &battle->settings.table;
    FOR_EACH (const Ship, ship, battle->ships)
        if (!ft_on_table(battle, ship->at))
            table->x = table->y = 2 * (larger(abs(ship->at.x), abs(ship->at.y)) + ABREAST);
}

void war_begin_clash(Arena *arena, War *war, int star, SeatSet seats)
{
    Clash *clash = APPEND(arena, war->clashes);
    *clash = (Clash){star};
    clash->state.battle = (Battle){
        text_format(arena, "The battle of %s", war->stars.items[star].name), "", war->battle, 1};
    for (int seat = 0; seat < war->powers.count; seat++) {
        if (seats & seat_bit(seat)) {
            *APPEND(arena, clash->seats) = seat;
            war_tell(arena, &war->powers.items[seat], DISPATCH_BATTLE, star, NULL);
        }
    }
    take_seats(arena, war, clash);
    Combatants combatants = enrol(arena, war, clash);
    int line[MOST_SEATS] = {0};
    int placed[MOST_SEATS] = {0};
    FOR_EACH (const Combatant, combatant, combatants)
        line[war->powers.items[combatant->seat].side]++;
    FOR_EACH (const Combatant, combatant, combatants) {
        int side = war->powers.items[combatant->seat].side;
        take_station(arena, war, clash, combatant,
                     (2 * placed[side]++ + 1 - line[side]) * ABREAST / 2);
        open_record(arena, war, combatant->vessel, star);
    }
    tell_names_apart(arena, &clash->state.battle);
    make_room(&clash->state.battle);
}

Parts war_clash_calls(Arena *arena, const Clash *clash)
{
    Parts called = clash->state.closed ? ft_wait(arena, &clash->state).called : (Parts){0};
    FOR_EACH (Part, part, called)
        part->seat = clash->seats.items[part->seat];
    return called;
}

// An envelope answers for a battle only if the seat was due there or wrote to it. Elsewhere its
// early orders still stand.
static Parts parts_for(Arena *arena, const War *war, const Clash *clash, Parts parts)
{
    Parts called = war_clash_calls(arena, clash);
    SeatSet due = clash->state.closed ? 0 : ft_seats_due(arena, &clash->state.battle);
    Parts own = {0};
    FOR_EACH (const Part, part, parts) {
        int seat = war_clash_seat(clash, part->seat);
        if (seat == NONE)
            continue;
        const char *text =
            war_labelled_lines(arena, war->stars.items[clash->star].name, part->text);
        if (clash->state.closed ? parts_find(called, part->seat, part->name) != NULL
                                : *text || due & seat_bit(seat))
            *APPEND(arena, own) = (Part){seat, part->name, text};
    }
    return own;
}

void war_step_clash(Arena *arena, War *war, Clash *clash, Parts parts, Dice *dice)
{
    const Battle *battle = &clash->state.battle;
    bool is_last_window = battle->window == WINDOW_FIRE;
    ft_step(arena, &clash->state, &(Step){parts_for(arena, war, clash, parts), dice});
    clash->dice_thrown = dice->thrown;
    if (is_last_window && !clash->state.closed)
        war_log_turn(arena, war, clash);
    if (battle->over)
        war_carry_back(arena, war, clash);
}
