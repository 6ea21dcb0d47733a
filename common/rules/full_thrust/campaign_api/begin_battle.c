// A campaign's terms of battle, and setting out a table by them.
#include "rules/full_thrust/campaign_api.h"

#include <stdlib.h>

#include "rules/full_thrust/campaign_api/ship_record.h"
#include "rules/names.h"

enum { ABREAST = 4 * MU }; // Between neighbours in a line.

void ft_settle_terms(const Scenario *scenario, BattleTerms *terms)
{
    terms->settings = NEW(scenario->source->arena, Settings);
    ft_read_options(scenario, terms->settings);
    terms->settings->table = (Point){terms->table, terms->table};
    terms->settings->last_turn = terms->last_turn;
}

void ft_code_terms(Codec *codec, BattleTerms *terms)
{
    if (codec->reading)
        terms->settings = NEW(codec->arena, Settings);
    ft_code_settings(codec, terms->settings);
    terms->revision = codec->revision;
    terms->table = terms->settings->table.x;
    terms->last_turn = terms->settings->last_turn;
    CODE(codec, terms->range, 0, FARTHEST_START * MU);
    CODE(codec, terms->speed, 0, FASTEST_START);
}

// The centre of a side's line. The sides are spaced evenly round a circle.
static Point line_centre(const Battle *battle, int range, int side)
{
    int index = 0;
    int count = 0;
    FOR_EACH (const Seat, seat, battle->seats) {
        bool leads = seat->side == INDEX_IN(battle->seats, seat);
        index += leads && seat->side < side;
        count += leads;
    }
    return point_on_circle(range / 2, 6, index, count);
}

static void place_ship(Arena *arena, Battle *battle, const BattleTerms *terms,
                       const BattleShip *given, int from_centre)
{
    Point centre = line_centre(battle, terms->range, battle->seats.items[given->seat].side);
    Ship ship = {given->name, given->seat, .design = *given->record->design};
    ship.facing = clock_toward(centre, (Point){0});
    ship.at = point_toward(centre, clock_turn(ship.facing, 3), from_centre);
    ship.speed = ship.design.installation ? 0 : terms->speed;
    int number = ft_place_ship(arena, battle, ship, ship.facing);
    ft_apply_condition(&battle->ships.items[number], &given->record->condition);
    FOR_EACH (const Condition, condition, given->record->craft) {
        Ship *craft = &battle->ships.items[++number];
        ft_apply_condition(craft, condition);
        craft->status = condition->hull ? SHIP_DOCKED : SHIP_DESTROYED;
    }
}

// Seats name their ships in secret, so names can clash. The later ship takes its seat's name as a
// suffix, since a number could give it the name of one of its own sisters.
static void separate_names(Arena *arena, Battle *battle)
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

State *ft_begin_battle(Arena *arena, const char *title, const BattleTerms *terms, BattleSeats seats,
                       BattleShips ships)
{
    BattleState *state = NEW(arena, BattleState);
    Battle *battle = &state->battle;
    *battle = (Battle){terms->revision, title, "", *terms->settings, .turn = 1};
    RESERVE(arena, battle->seats, seats.count);
    FOR_EACH (const BattleSeat, given, seats) {
        Seat seat = {given->name, given->team, given->side, INDEX_IN(seats, given),
                     .truces = given->truces};
        for (int window = 0; window < WINDOW_COUNT; window++)
            seat.automatic[window] = given->automatic[window];
        *APPEND(arena, battle->seats) = seat;
    }
    int line[MOST_SEATS] = {0};
    int placed[MOST_SEATS] = {0};
    FOR_EACH (const BattleShip, ship, ships)
        line[seats.items[ship->seat].side]++;
    FOR_EACH (const BattleShip, ship, ships) {
        int side = seats.items[ship->seat].side;
        place_ship(arena, battle, terms, ship, (2 * placed[side]++ + 1 - line[side]) * ABREAST / 2);
    }
    separate_names(arena, battle);
    make_room(battle);
    return (State *)state;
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

// Each ship is followed on the table by its craft.
bool ft_began_with(const State *battle, BattleShips ships)
{
    const Battle *table = ft_battle_of(battle);
    int next = 0;
    FOR_EACH (const BattleShip, given, ships) {
        const Design *design = given->record->design;
        for (int craft = NONE; craft < design->craft.count; craft++, next++)
            if (next == table->ships.count ||
                (table->ships.items[next].parent == NONE) != (craft == NONE) ||
                !is_built_to(&table->ships.items[next],
                             craft == NONE ? design : design->craft.items[craft].design))
                return false;
    }
    return next > 0 && next == table->ships.count;
}
