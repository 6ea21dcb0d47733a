#include "rules/full_thrust/play/seats_due.h"

#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/victory.h"

bool ft_ship_is_asked(Arena *arena, const Battle *battle, Threats threats, const Ship *ship)
{
    switch (battle->window) {
    case WINDOW_PLOT:
        return ship->status == SHIP_ACTIVE;
    case WINDOW_DEFEND:
        return ft_can_defend(arena, battle, threats, ship);
    case WINDOW_FIRE:
        return ft_can_fire(battle, ship) || (ft_can_repair(ship) && ft_undecided(battle));
    default:
        return false;
    }
}

bool ft_group_is_asked(Arena *arena, const Battle *battle, Threats threats, const Group *group)
{
    switch (battle->window) {
    case WINDOW_PLOT:
        return group->count > 0;
    case WINDOW_ALLOCATE:
        return ft_group_has_choice(arena, battle, group);
    case WINDOW_DEFEND:
        return ft_group_can_defend(battle, threats, group);
    default:
        return false;
    }
}

SeatSet ft_seats_with_choice(Arena *arena, const Battle *battle)
{
    if (battle->over)
        return 0;
    SeatSet seats = 0;
    SeatSet awaited = 0;
    Threats threats = battle->window == WINDOW_DEFEND ? ft_threats(arena, battle) : (Threats){0};
    FOR_EACH (const Seat, seat, battle->seats)
        if (battle->window == WINDOW_MUSTER && seat->budget > 0)
            seats |= seat_bit(INDEX_IN(battle->seats, seat));
    FOR_EACH (const Ship, ship, battle->ships) {
        if (!(seats & seat_bit(ship->seat)) && ft_ship_is_asked(arena, battle, threats, ship))
            seats |= seat_bit(ship->seat);
        awaited |= ship->status == SHIP_AWAITED ? seat_bit(ship->seat) : 0;
    }
    FOR_EACH (const Group, group, battle->groups)
        if (!(seats & seat_bit(group->seat)) && ft_group_is_asked(arena, battle, threats, group))
            seats |= seat_bit(group->seat);
    FOR_EACH (const Marker, marker, battle->markers)
        if (battle->window == WINDOW_ALLOCATE && marker->is_counter &&
            !(seats & seat_bit(marker->seat)) && ft_ships_in_reach(arena, battle, marker).count > 1)
            seats |= seat_bit(marker->seat);
    // Every turn has a plot, even on an empty table, so that none passes without a report.
    return battle->window == WINDOW_PLOT && !seats ? awaited : seats;
}

SeatSet ft_seats_due(Arena *arena, const Battle *battle)
{
    SeatSet seats = ft_seats_with_choice(arena, battle);
    for (int seat = 0; battle->window != WINDOW_MUSTER && seat < battle->seats.count; seat++)
        if (battle->seats.items[seat].automatic[battle->window])
            seats &= ~seat_bit(seat);
    return seats;
}
