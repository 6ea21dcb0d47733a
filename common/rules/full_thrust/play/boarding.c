#include "rules/full_thrust/play/boarding.h"

#include <stdlib.h>

enum { BOARDING_REACH = 6 };

// Within one clock point: the chord of 30 degrees is 0.5176 of the radius.
static bool courses_match(const Battle *battle, Position a, Position b)
{
    if (!battle->settings.vector)
        return (a.facing - b.facing + 13) % 12 <= 2;
    Point origin = {0};
    return a.speed == 0 || b.speed == 0 ||
           distance_between(point_along(origin, a.drift, 10000),
                            point_along(origin, b.drift, 10000)) <= 5176 + EDGE_TOLERANCE;
}

bool ft_alongside(const Battle *battle, Position boarder, Position target)
{
    return ft_within(boarder.at, target.at, BOARDING_REACH) &&
           abs(boarder.speed - target.speed) <= 1 && courses_match(battle, boarder, target);
}

void ft_send_boarding_parties(Resolver *resolver, const Orders *orders)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        const Order *order = ft_find_order(orders, number, ORDER_BOARD, NONE);
        if (!order || !ft_in_control(ship))
            continue;
        int target = order->targets.items[0].ship;
        int factors = smaller(order->load.amount, ft_boarding_factors(ship));
        bool there = factors > 0 && ft_is_enemy(battle, ship->seat, &battle->ships.items[target]);
        if (!there ||
            !ft_alongside(battle, ft_position(ship), ft_position(&battle->ships.items[target]))) {
            ft_record_failure(resolver, number, NONE,
                              there ? REASON_NOT_MATCHED : REASON_NOTHING_THERE)
                ->target = target;
            continue;
        }
        ft_change_factors(ship, -factors);
        *APPEND(resolver->arena, battle->assaults) =
            (Assault){ship->seat, factors, target, NONE, number};
        Event *event = ft_record_mount(resolver, EVENT_BOARD, number, NONE);
        event->target = target;
        event->count = factors;
    }
}

static void set_adrift(Resolver *resolver, int seat, Point at, int factors)
{
    if (factors <= 0)
        return;
    Event *event = ft_event_at(ft_record(resolver, EVENT_ADRIFT), at);
    event->party = resolver->battle->parties.count;
    event->count = factors;
    *APPEND(resolver->arena, resolver->battle->parties) =
        (Party){seat, at, smaller(MOST_FACTORS, factors)};
}

static int roll_total(Resolver *resolver, Event *event, int dice)
{
    int total = 0;
    while (dice-- > 0)
        total += ft_roll(resolver, event);
    return total;
}

// Returns whether the attackers won. They give up after a long run of tied rounds.
static bool fight(Resolver *resolver, int *attackers, int *defenders)
{
    for (int level = 0; *attackers > 0 && *defenders > 0 && level < MOST_REROLLS;) {
        Event *event = ft_record(resolver, EVENT_MELEE);
        event->attackers = *attackers;
        event->defenders = *defenders;
        int attack = roll_total(resolver, event, *attackers);
        int defence = roll_total(resolver, event, *defenders);
        if (attack > 2 * defence || defence > 2 * attack)
            return attack > defence;
        *attackers -= attack < defence;
        *defenders -= defence < attack;
        level = attack == defence ? level + 1 : 0;
    }
    return *defenders == 0;
}

// Parties of one side that reach one place together fight as one.
typedef struct {
    int seat, target, site, factors;
    LIST(Assault) parties;
} Force;

static Event *record_force(Resolver *resolver, EventKind kind, const Force *force, int count)
{
    Event *event = ft_record(resolver, kind);
    event->seat = force->seat;
    event->target = force->target;
    event->site = force->site;
    event->count = count;
    return event;
}

// Beaten boarders go back to the ship that they came from, if they can. The rest are set adrift.
static void fall_back(Resolver *resolver, const Force *force, Point at, int survivors)
{
    FOR_EACH (const Assault, party, force->parties) {
        Ship *home = party->home == NONE ? NULL : &resolver->battle->ships.items[party->home];
        if (!home || !ft_in_action(home))
            continue;
        int returning = smaller(survivors, party->factors);
        ft_change_factors(home, returning);
        survivors -= returning;
    }
    set_adrift(resolver, force->seat, at, survivors);
}

static void resolve_assault(Resolver *resolver, const Force *force)
{
    Battle *battle = resolver->battle;
    Ship *ship = force->site == NONE ? &battle->ships.items[force->target] : NULL;
    Site *site = ship ? NULL : &battle->sites.items[force->site];
    Point at = ship ? ship->at : site->at;
    int attackers = force->factors;
    if (ship && ship->status != SHIP_ACTIVE) {
        fall_back(resolver, force, at, attackers);
        return;
    }
    int before = ship ? ft_boarding_factors(ship) : site->garrison;
    int defenders = before;
    Event *event = record_force(resolver, EVENT_ASSAULT, force, NONE);
    event->attackers = attackers;
    event->defenders = defenders;
    bool won = fight(resolver, &attackers, &defenders);
    int survivors = won ? attackers : attackers - attackers / 2;
    record_force(resolver, won ? EVENT_CAPTURE : EVENT_REPULSE, force, survivors);
    if (site) {
        site->garrison = won ? survivors : defenders;
        site->seat = won ? force->seat : site->seat;
    } else if (won) {
        ship->captor = force->seat;
        ship->prize_crewed = true;
        ship->warming_up = false;
        ship->factors_gained = survivors;
    } else {
        ft_change_factors(ship, defenders - before);
    }
    if (!won)
        fall_back(resolver, force, at, survivors);
}

void ft_fight_boardings(Resolver *resolver)
{
    Arena *arena = resolver->arena;
    Battle *battle = resolver->battle;
    FOR_EACH (const Marker, marker, battle->markers) {
        int factors = marker->load.kind == LOAD_BOARDERS ? marker->load.amount - marker->kills : 0;
        if (marker->target == NONE)
            set_adrift(resolver, marker->seat, marker->at, factors);
        else if (factors > 0)
            *APPEND(arena, battle->assaults) =
                (Assault){marker->seat, factors, marker->target, NONE, NONE};
    }
    LIST(Force) forces = {0};
    FOR_EACH (const Assault, party, battle->assaults) {
        Force *force = NULL;
        FOR_EACH (Force, other, forces)
            if (other->target == party->target && other->site == party->site &&
                !ft_hostile(battle, other->seat, party->seat))
                force = other;
        if (!force)
            *(force = APPEND(arena, forces)) = (Force){party->seat, party->target, party->site};
        force->factors = smaller(MOST_FACTORS, force->factors + party->factors);
        *APPEND(arena, force->parties) = *party;
    }
    FOR_EACH (const Force, force, forces)
        resolve_assault(resolver, force);
    battle->assaults.count = 0;
}

void ft_hand_over_prizes(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Ship, ship, battle->ships) {
        if (ship->captor == NONE)
            continue;
        ft_hand_over(battle, INDEX_IN(battle->ships, ship), ship->captor);
        ft_record_mount(resolver, EVENT_PRIZE, INDEX_IN(battle->ships, ship), NONE)->seat =
            ship->captor;
        ship->captor = NONE;
    }
}
