// What must hold of any battle, beyond the ranges that saving it asserts.
#include "random/full_thrust/subject.h"

#include "rules/full_thrust/full_thrust.h"
#include "rules/full_thrust/state/state.h"

static const char *broken_by_ship(const Battle *battle, const Ship *ship)
{
    if ((ship->hull == 0) != (ship->status == SHIP_DESTROYED))
        return "a ship is destroyed exactly when it has no hull";
    if (ship->status == SHIP_ACTIVE && !ft_on_table(battle, ship->at))
        return "an active ship is on the table";
    if (ship->cargo > ft_hold_space(ship, HOLD_CARGO))
        return "cargo fits its holds";
    if (ship->status == SHIP_DOCKED && ft_is_gone(&battle->ships.items[ship->parent]))
        return "a craft shares the fate of the ship that it is in";
    if (ship->captor != NONE && battle->window == WINDOW_PLOT)
        return "a prize changes hands at turn end";
    FOR_EACH (const System, bay, ship->design.systems) {
        int fighters = bay->fighters ? bay->stock : 0;
        FOR_EACH (const Group, group, battle->groups)
            if (&battle->ships.items[group->ship] == ship &&
                &ship->design.systems.items[group->bay] == bay)
                fighters += group->count;
        if (fighters > GROUP_SIZE)
            return "no fighter is made from nothing";
    }
    if (ship->design.installation && ship->speed > 0)
        return "an installation stays put";
    return NULL;
}

static bool uses_mount(const Event *event)
{
    return event->system != NONE && (event->kind == EVENT_FIRE || event->kind == EVENT_ASSIGN ||
                                     event->kind == EVENT_LAUNCH || event->kind == EVENT_TRANSMIT ||
                                     event->kind == EVENT_SEND || event->kind == EVENT_RECEIVE);
}

static const char *broken_by_pair(const Event *earlier, const Event *later)
{
    if (uses_mount(earlier) && uses_mount(later) && earlier->ship == later->ship &&
        earlier->system == later->system)
        return "a mount acts once a turn";
    if (earlier->kind == EVENT_DESTROYED && earlier->ship == later->ship &&
        (uses_mount(later) || later->kind == EVENT_REPAIR))
        return "a wreck does nothing";
    if (earlier->kind == EVENT_REVEAL && later->kind == EVENT_ASSIGN)
        return "no defence is assigned after a load is shown";
    return NULL;
}

static const char *broken_by_events(const Battle *battle)
{
    int next_die = 0;
    FOR_EACH (const Event, event, battle->events) {
        if (event->dice.count > 0 && next_die && event->first_die != next_die)
            return "dice are numbered without gaps";
        if (event->dice.count > 0)
            next_die = event->first_die + event->dice.count;
        if (event->kind == EVENT_FIRE && event->ship == event->target)
            return "no ship fires at itself";
        for (const Event *earlier = battle->events.items; earlier < event; earlier++)
            if (broken_by_pair(earlier, event))
                return broken_by_pair(earlier, event);
    }
    return NULL;
}

static const char *inspect(const State *state, Coverage *coverage)
{
    const Battle *battle = &((const BattleState *)state)->battle;
    FOR_EACH (const Event, event, battle->events) {
        coverage->events[event->kind] = coverage->loads[event->kind][larger(0, event->load)] = true;
        if (uses_mount(event) || event->kind == EVENT_LAY) {
            const Design *design = &battle->ships.items[event->ship].design;
            coverage->weapons[design->systems.items[event->system].kind] = true;
        }
    }
    FOR_EACH (const Ship, ship, battle->ships)
        if (broken_by_ship(battle, ship))
            return broken_by_ship(battle, ship);
    bool revealed = battle->window == WINDOW_FIRE || !ft_markers_in_play(battle);
    FOR_EACH (const Marker, marker, battle->markers)
        if (marker->is_counter && (marker->load.kind != LOAD_HIDDEN) != revealed)
            return "a counter is face down exactly until the defend window is resolved";
    return broken_by_events(battle);
}

static bool is_weapon(const System *system)
{
    return ft_is_gun(system) || ft_is_launcher(system) || ft_is_point_defence(system) ||
           system->kind == SYSTEM_TRANSMITTER || system->kind == SYSTEM_MINELAYER;
}

static Texts missed(Arena *arena, const Coverage *coverage)
{
    Texts texts = {0};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (!coverage->events[kind])
            texts_add(arena, &texts, "the event %s", FT_EVENT_NAMES[kind]);
    for (int form = 0; ORDER_FORMS[form].text; form++)
        if (!coverage->forms[form])
            texts_add(arena, &texts, "a legal order of the form %s", ORDER_FORMS[form].text);
    for (SystemKind kind = 0; kind < SYSTEM_KIND_COUNT; kind++)
        if (is_weapon(&(System){kind}) && !coverage->weapons[kind])
            texts_add(arena, &texts, "a use of the %s", FT_SYSTEM_TYPES[kind]->name);
    return texts;
}

const Subject RANDOM_BATTLES = {&FULL_THRUST, random_scenario, random_orders, inspect, missed};
