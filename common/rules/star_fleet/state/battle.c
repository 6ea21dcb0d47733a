// Copying a battle, reading its time, and finding who is on which side.
#include "rules/star_fleet/state/battle.h"

const char *const SF_WINDOW_NAMES[] = {"energy", "plot", "break", NULL};

#define COPY_LIST(arena, list)                                                                     \
    ((list).items = arena_copy(arena, (list).items, (size_t)((list).capacity = (list).count),      \
                               sizeof *(list).items))

Battle sf_copy_battle(Arena *arena, const Battle *battle)
{
    Battle copy = *battle;
    copy.events = (Events){0};
    COPY_LIST(arena, copy.seats);
    COPY_LIST(arena, copy.ships);
    COPY_LIST(arena, copy.torpedoes);
    COPY_LIST(arena, copy.asteroids);
    FOR_EACH (Ship, ship, copy.ships) {
        COPY_LIST(arena, ship->secrets.plot);
        COPY_LIST(arena, ship->cloak.locks);
    }
    return copy;
}

int sf_time_of(const Battle *battle, int impulse)
{
    return battle->turn * IMPULSES + impulse;
}

int sf_now(const Battle *battle)
{
    return sf_time_of(battle, battle->impulse);
}

int sf_half_impulses(const Battle *battle)
{
    return 2 * sf_now(battle) + !battle->mid_impulse;
}

int sf_next_impulse(const Battle *battle)
{
    return battle->impulse + !battle->mid_impulse;
}

Place sf_place(const Battle *battle)
{
    int rank = (int)battle->window;
    return (Place){battle->turn,
                   battle->window == WINDOW_BREAK ? rank + battle->impulse - 1 : rank};
}

SeatSet sf_seats_due(const Battle *battle)
{
    SeatSet due = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (sf_in_play(ship) &&
            !(battle->window == WINDOW_BREAK && battle->seats.items[ship->seat].waives_breaks))
            due |= seat_bit(ship->seat);
    return battle->over ? 0 : due;
}

bool sf_opposed(const Battle *battle, int seat, int other_seat)
{
    return battle->seats.items[seat].side != battle->seats.items[other_seat].side;
}

bool sf_is_enemy(const Battle *battle, const Ship *ship, const Ship *other)
{
    return sf_in_play(other) && sf_opposed(battle, ship->seat, other->seat);
}

Torpedo *sf_torpedo(const Battle *battle, int number)
{
    FOR_EACH (Torpedo, torpedo, battle->torpedoes)
        if (torpedo->number == number)
            return torpedo;
    return NULL;
}

bool sf_is_hostile(const Battle *battle, const Ship *ship, const Torpedo *torpedo)
{
    return sf_opposed(battle, ship->seat, battle->ships.items[torpedo->ship].seat);
}
