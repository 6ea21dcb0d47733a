// What must hold of any battle, beyond the ranges that saving it asserts.
#include "random/star_fleet/subject.h"

#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/star_fleet.h"
#include "rules/star_fleet/weapons/plasma.h"

static const char *broken_by_ship(const Battle *battle, const Ship *ship)
{
    const Secrets *secrets = &ship->secrets;
    Hex hex = ship->counter.at.hex;
    int lost = __builtin_popcountll(ship->design->fitted & ~ship->intact) +
               (ship->status == SHIP_DESTROYED);
    for (int box = 0; box < BOX_KINDS; box++)
        lost += ship->design->boxes[box] - ship->boxes[box];
    if (lost != ship->internals)
        return "each internal hit takes one box";
    if (sf_in_play(ship) &&
        !(battle->settings.floating ? hex.column > 0 && hex.row > 0 : hex_on_map(hex)))
        return "a ship in play is in a numbered hex";
    if (sf_spent(&secrets->form) > sf_supply(&secrets->form))
        return "no form spends more than it has";
    if (secrets->capacitor > sf_capacitor_size(ship) ||
        secrets->batteries > ship->boxes[BOX_BATTERY])
        return "no store holds more than it can";
    if (ship->ecm + ship->eccm > 6)
        return "EW is within the sensor rating";
    if (sf_in_play(ship) && sf_is_stopped(ship, sf_now(battle) + 1) && ship->counter.speed > 0 &&
        battle->window != WINDOW_ENERGY && battle->impulse < IMPULSES)
        return "an emergency stop holds a ship still";
    if (ship->weasel.is_out && ship->counter.speed > WEASEL_SPEED && !battle->mid_impulse)
        return "a weasel works only for a slow ship";
    return NULL;
}

static const char *broken_by_pair(const Event *earlier, const Event *later)
{
    bool same_ship = earlier->ship == later->ship;
    if (same_ship && earlier->kind == EVENT_FIRE && later->kind == EVENT_FIRE &&
        earlier->weapon == later->weapon)
        return "a weapon fires once a turn";
    if (same_ship && earlier->kind == EVENT_MOVE && later->kind == EVENT_MOVE &&
        earlier->impulse == later->impulse)
        return "a ship moves once an impulse";
    if (same_ship && earlier->kind == EVENT_DESTROYED &&
        (later->kind == EVENT_FIRE || later->kind == EVENT_MOVE || later->kind == EVENT_LAUNCH))
        return "a wreck does nothing";
    if (earlier->kind == EVENT_BREAK && later->kind == EVENT_BREAK &&
        earlier->impulse == later->impulse)
        return "play breaks at most once an impulse";
    return NULL;
}

static const char *broken_by_shot(const Battle *battle, const Event *event)
{
    const Shot *shot = event->shot;
    if (shot->seeking || !sf_is_plasma(shot->type))
        return NULL;
    if (battle->settings.plasma.direct == DIRECT_OFF ||
        (battle->settings.plasma.direct == DIRECT_FP90 && shot->type == PLASMA_F))
        return "no forbidden torpedo is fired directly";
    return 2 * shot->damage > sf_warhead(shot->type, shot->range)
               ? "direct fire does at most half a warhead"
               : NULL;
}

static const char *broken_by_events(const Battle *battle)
{
    int next_die = 0;
    FOR_EACH (const Event, event, battle->events) {
        const Shot *shot = event->shot;
        if (event->first_die && next_die && event->first_die != next_die)
            return "dice are numbered without gaps";
        if (event->first_die)
            next_die =
                event->first_die + (shot ? !!shot->hit_die + !!shot->ecm_die + !!shot->cloak_die
                                         : 1 + !!event->dice[1]);
        if (shot && broken_by_shot(battle, event))
            return broken_by_shot(battle, event);
        for (const Event *earlier = battle->events.items; earlier < event; earlier++)
            if (broken_by_pair(earlier, event))
                return broken_by_pair(earlier, event);
    }
    return NULL;
}

static const char *inspect(const State *state, Coverage *coverage)
{
    const Battle *battle = (const Battle *)state;
    FOR_EACH (const Event, event, battle->events) {
        bool plasma = event->shot && sf_is_plasma(event->shot->type);
        coverage->events[event->kind] = true;
        coverage->loads[event->kind][plasma ? 1 + event->shot->load : 0] = true;
        if (event->shot)
            coverage->weapons[event->shot->type] = true;
    }
    FOR_EACH (const Ship, ship, battle->ships)
        if (broken_by_ship(battle, ship))
            return broken_by_ship(battle, ship);
    FOR_EACH (const Seat, seat, battle->seats)
        if (seat->secrets.breaks_used > battle->settings.breaks)
            return "no seat has more breaks than its share";
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        if (torpedo->strength == 0 || torpedo->strength != sf_strength_of(torpedo))
            return "a torpedo in flight has the strength that the table gives";
    return broken_by_events(battle);
}

static Texts missed(Arena *arena, const Coverage *coverage)
{
    Texts texts = {0};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (!coverage->events[kind])
            texts_add(arena, &texts, "the event %s", SF_EVENTS[kind].name);
    for (int form = 0; DUEL_FORMS[form].text; form++)
        if (!coverage->forms[form])
            texts_add(arena, &texts, "a legal order of the form %s", DUEL_FORMS[form].text);
    for (WeaponType type = 0; type < WEAPON_TYPES; type++)
        if (!coverage->weapons[type])
            texts_add(arena, &texts, "a shot from the %s", SF_WEAPONS[type]->key);
    return texts;
}

const Subject RANDOM_DUELS = {&STAR_FLEET, random_duel, random_duel_orders, inspect, missed};
