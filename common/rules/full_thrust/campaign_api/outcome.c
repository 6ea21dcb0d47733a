// What a battle does to the ships that came to it: their totals for each turn, and their end.
#include "rules/full_thrust/campaign_api.h"

#include "rules/full_thrust/campaign_api/ship_record.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/victory.h"

// The ship behind a blow, or NONE. Fighters and craft fight for the ship that carries them.
static int striker(const Battle *battle, const Event *event)
{
    int ship = event->ship != NONE     ? event->ship
               : event->marker != NONE ? battle->markers.items[event->marker].ship
               : event->group != NONE  ? battle->groups.items[event->group].ship
                                       : NONE;
    return ship != NONE && battle->ships.items[ship].parent != NONE
               ? battle->ships.items[ship].parent
               : ship;
}

// One for each ship on the table. A kill goes to whoever struck the last blow.
static CombatTotals *totals_by_ship(Arena *arena, const Battle *battle)
{
    CombatTotals *totals = arena_allocate(arena, (size_t)battle->ships.count, sizeof(CombatTotals));
    CombatTotals **last_blows =
        arena_allocate(arena, (size_t)battle->ships.count, sizeof(CombatTotals *));
    FOR_EACH (const Event, event, battle->events) {
        if (event->damage > 0 && event->target != NONE) {
            int ship = striker(battle, event);
            bool counts = ship != NONE && ft_hostile(battle, battle->ships.items[ship].first_seat,
                                                     battle->ships.items[event->target].first_seat);
            last_blows[event->target] = counts ? &totals[ship] : NULL;
            if (counts)
                totals[ship].dealt += event->damage;
        } else if (event->kind == EVENT_DAMAGE && event->ship != NONE) {
            totals[event->ship].taken += larger(0, event->armour) + larger(0, event->hull);
        } else if (event->kind == EVENT_DESTROYED && event->ship != NONE &&
                   last_blows[event->ship]) {
            last_blows[event->ship]->kills++;
        }
    }
    return totals;
}

const CombatTotals *ft_turn_totals(Arena *arena, const State *battle)
{
    const Battle *table = ft_battle_of(battle);
    CombatTotals *totals = totals_by_ship(arena, table);
    int kept = 0;
    FOR_EACH (const Ship, ship, table->ships)
        if (ship->parent == NONE)
            totals[kept++] = totals[INDEX_IN(table->ships, ship)];
    return totals;
}

// A ship that came to the battle, at its end.
typedef struct {
    const Ship *on_table;
    Ship ship; // A copy, to take fighters and parties aboard.
} Finisher;

typedef LIST(Finisher) Finishers;

static bool survives(const Ship *ship)
{
    return ship->hull > 0 && ship->status != SHIP_DESTROYED && ship->status != SHIP_HULK;
}

// True if it left by FTL, or over the table's edge.
static bool has_fled(const Ship *ship)
{
    return ship->status == SHIP_JUMPED || ship->status == SHIP_WITHDRAWN;
}

static bool stays_for(const Ship *ship, int seat)
{
    return survives(ship) && ship->seat == seat && !has_fled(ship);
}

// Puts fighters in a bay, and returns those for whom the bay has no room.
static int stow(System *bay, FighterType type, int fighters, bool at_leisure)
{
    if (bay->fighters != type || (bay->lost && !at_leisure))
        return fighters;
    int stowed = smaller(fighters, larger(0, GROUP_SIZE - bay->stock));
    bay->stock += stowed;
    return fighters - stowed;
}

// Fighters go to their own bay first, and then to any of their type. A side that is left alone has
// time to use a wrecked one.
static void recover_fighters(const Battle *battle, Finishers finishers, const Group *group)
{
    bool alone = !ft_faces_enemy(battle, group->seat);
    int left = group->count;
    for (int any_bay = 0; any_bay <= 1; any_bay++) {
        FOR_EACH (Finisher, finisher, finishers) {
            bool is_carrier = INDEX_IN(battle->ships, finisher->on_table) == group->ship;
            FOR_EACH (System, bay, finisher->ship.design.systems)
                if (stays_for(finisher->on_table, group->seat) &&
                    (any_bay ||
                     (is_carrier && INDEX_IN(finisher->ship.design.systems, bay) == group->bay)))
                    left = stow(bay, ft_group_type(battle, group), left, alone);
        }
    }
}

// A side that is left alone picks up its party, with the ship that is shortest of crew.
static void recover_party(const Battle *battle, Finishers finishers, const Party *party)
{
    if (party->factors == 0 || ft_faces_enemy(battle, party->seat))
        return;
    Ship *weakest = NULL;
    FOR_EACH (Finisher, finisher, finishers)
        if (stays_for(finisher->on_table, party->seat) &&
            (!weakest || finisher->ship.factors_gained < weakest->factors_gained))
            weakest = &finisher->ship;
    if (weakest)
        ft_change_factors(weakest, party->factors);
}

// A craft is kept if it ends the battle in the same hands and the same place as its parent.
static ShipRecord *final_record(Arena *arena, const Finisher *finisher, const Design *design)
{
    const Ship *parent = finisher->on_table;
    ShipRecord *record = NEW(arena, ShipRecord);
    *record = (ShipRecord){design, ft_condition_of(arena, &finisher->ship, design)};
    for (int i = 0; i < design->craft.count; i++) {
        const Ship *craft = parent + 1 + i;
        Condition condition = ft_condition_of(arena, craft, design->craft.items[i].design);
        if (!survives(craft) || craft->seat != parent->seat || has_fled(craft) != has_fled(parent))
            condition.hull = 0;
        *APPEND(arena, record->craft) = condition;
    }
    return record;
}

static Finishers list_finishers(Arena *arena, const Battle *battle)
{
    Finishers finishers = {0};
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->parent != NONE)
            continue;
        Finisher finisher = {ship, ft_copy_ship(arena, ship)};
        // The crew of a ship that surrendered are prisoners now.
        if (ship->status == SHIP_SURRENDERED && ship->seat != ship->first_seat) {
            finisher.ship.prize_crewed = true;
            finisher.ship.factors_gained = 0;
        }
        *APPEND(arena, finishers) = finisher;
    }
    return finishers;
}

BattleOutcome ft_outcome(Arena *arena, const State *battle, BattleShips ships)
{
    const Battle *table = ft_battle_of(battle);
    Finishers finishers = list_finishers(arena, table);
    assert(finishers.count == ships.count);
    FOR_EACH (const Group, group, table->groups)
        if (group->count > 0)
            recover_fighters(table, finishers, group);
    FOR_EACH (const Party, party, table->parties)
        recover_party(table, finishers, party);

    BattleOutcome outcome = {arena_allocate(arena, (size_t)ships.count, sizeof(ShipOutcome))};
    for (int i = 0; i < finishers.count; i++) {
        const Ship *ship = finishers.items[i].on_table;
        outcome.ships[i] = (ShipOutcome){
            survives(ship) ? ship->seat : NONE, has_fled(ship), ship->status == SHIP_HULK,
            final_record(arena, &finishers.items[i], ships.items[i].record->design)};
    }
    for (int seat = 0; seat < table->seats.count; seat++)
        for (int window = 0; window < WINDOW_COUNT; window++)
            outcome.automatic[seat][window] = table->seats.items[seat].automatic[window];
    return outcome;
}
