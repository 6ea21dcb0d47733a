// How a battle's seats and ships correspond to the war's.
#include "rules/campaign/state/war.h"

int war_battle_seat(const WarBattle *battle, int seat)
{
    FOR_EACH (const int, each, battle->seats)
        if (*each == seat)
            return INDEX_IN(battle->seats, each);
    return NONE;
}

SeatSet war_battle_seats(const WarBattle *battle, SeatSet battle_seats)
{
    SeatSet seats = 0;
    FOR_EACH (const int, seat, battle->seats)
        if (battle_seats & seat_bit(INDEX_IN(battle->seats, seat)))
            seats |= seat_bit(*seat);
    return seats;
}

bool war_battle_is_live_for(const WarBattle *battle, int seat)
{
    return !ft_progress(battle->state).over && war_battle_seat(battle, seat) != NONE;
}

SeatSet war_battle_due(Arena *arena, const WarBattle *battle)
{
    return war_battle_seats(battle, FULL_THRUST.wait(arena, battle->state).due);
}

int war_battle_viewer(const WarBattle *battle, int viewer)
{
    int seat = war_battle_seat(battle, viewer);
    return seat == NONE ? SPECTATOR : seat;
}

const Facts *war_battle_facts(Arena *arena, const WarBattle *battle, int viewer)
{
    return ft_battle_facts(arena, battle->state, war_battle_viewer(battle, viewer));
}

bool war_leaves_to_bot(const Power *power, int star)
{
    FOR_EACH (const Force, force, power->forces)
        if (force->star == star && !force->automatic)
            return false;
    return true;
}

Combatants war_combatants(Arena *arena, const War *war, const WarBattle *battle)
{
    Combatants combatants = {0};
    FOR_EACH (const int, seat, battle->seats) {
        FOR_EACH (const Force, force, war->powers.items[*seat].forces) {
            for (int i = 0; force->star == battle->star && i < force->ships.count; i++) {
                Vessel *vessel = *APPEND(arena, combatants.vessels) = &force->ships.items[i];
                *APPEND(arena, combatants.ships) =
                    (BattleShip){vessel->name, INDEX_IN(battle->seats, seat), vessel->record};
            }
        }
    }
    return combatants;
}

bool war_tables_match_forces(Arena *arena, const War *war)
{
    FOR_EACH (const WarBattle, battle, war->battles)
        if (!ft_progress(battle->state).over &&
            !ft_began_with(battle->state, war_combatants(arena, war, battle).ships))
            return false;
    return true;
}
