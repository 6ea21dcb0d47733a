#include "rules/full_thrust/play/transmitter.h"

#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"

enum { RECEPTION_RANGE = 6 };

// One use of one transmitter.
typedef struct {
    Resolver *resolver;
    Battle *battle;
    const Order *order;
    int number, mount;
    Ship *ship;
    const System *transmitter;
} Use;

bool ft_is_safe_locus(const Battle *battle, const System *transmitter, const Ship *target,
                      Error *error)
{
    if (transmitter->grade == GRADE_TRANSPORTER || ft_thrust(target) == 0)
        return true;
    if (target->design.installation)
        return fail(
            error,
            "%s's station-keeping thrusters work, so it is no safe locus (MT6); knock out its "
            "drive, or send the boarders to a point near it",
            target->name);
    return battle->settings.board_drifting ||
           fail(error,
                "%s's drive works, so it is no safe locus (MT6); knock the drive out, or send the "
                "boarders to a point near it",
                target->name);
}

System ft_smite_zone(const Battle *battle, const System *smite, bool destination, int *range)
{
    bool reception = destination != battle->settings.smite_outbound;
    System zone = *smite;
    zone.arcs = reception ? ft_arcs_middle(smite->arcs) : smite->arcs;
    *range = reception ? RECEPTION_RANGE : ft_marker_range(smite, false);
    return zone;
}

Point ft_far_end(const Battle *battle, const Order *order)
{
    if (order->locus.ship != NONE)
        return battle->ships.items[order->locus.ship].at;
    if (order->locus.site != NONE)
        return battle->sites.items[order->locus.site].at;
    if (order->kind == ORDER_RECEIVE && order->load.kind == LOAD_FIGHTERS)
        return battle->groups.items[order->load.source].at;
    if (order->kind == ORDER_RECEIVE && order->load.kind == LOAD_PARTY)
        return battle->parties.items[order->load.source].at;
    return order->point;
}

static bool goes_to_a_point(const Order *order)
{
    return order->kind == ORDER_SEND && order->locus.ship == NONE && order->locus.site == NONE;
}

static Event *record_use(const Use *use, int amount)
{
    const Order *order = use->order;
    Event *event =
        ft_record_mount(use->resolver, order->kind == ORDER_SEND ? EVENT_SEND : EVENT_RECEIVE,
                        use->number, use->mount);
    event->load = (int)order->load.kind;
    event->count = amount;
    event->target = order->load.kind == LOAD_CRAFT ? order->load.source : order->locus.ship;
    event->site = order->locus.site;
    return goes_to_a_point(order) ? ft_event_at(event, order->point) : event;
}

static void record_failure(const Use *use, Reason reason)
{
    ft_record_failure(use->resolver, use->number, use->mount, reason);
}

static void reserve_fire_control(Ship *ship, int turn)
{
    for (int i = ship->design.systems.count - 1; i >= 0; i--) {
        System *system = &ship->design.systems.items[i];
        if (system->kind == SYSTEM_FIRE_CONTROL && ft_system_ready(system, turn)) {
            system->ready_turn = turn + 1;
            return;
        }
    }
}

static void send_to_point(const Use *use)
{
    Battle *battle = use->battle;
    Load load = use->order->load;
    Point at = use->order->point;
    int group = NONE;
    if (load.kind == LOAD_FIGHTERS) {
        group = ft_transmit_fighters(use->resolver, use->number, load, at);
    } else if (load.kind == LOAD_CRAFT) {
        Ship *craft = &battle->ships.items[load.source];
        craft->status = SHIP_ACTIVE;
        craft->at = at;
        craft->transmitted = true;
    } else {
        ft_take_load(battle, use->ship, load);
        for (int i = 0; i < load.amount; i++)
            *APPEND(use->resolver->arena, battle->mines) =
                (Mine){use->ship->seat, at, battle->turn + 1};
    }
    record_use(use, load.amount)->group = group;
}

static void declare(const Use *use)
{
    use->ship->design.systems.items[use->mount].ready_turn = use->battle->turn + 1;
    reserve_fire_control(use->ship, use->battle->turn);
    if (goes_to_a_point(use->order))
        send_to_point(use);
}

// True unless the target's screens stop a transporter. Only an enemy's do, since a friend lowers
// its own.
static bool passes_screens(const Use *use, int target)
{
    int screen = ft_screen_level(&use->battle->ships.items[target]);
    TransporterScreens rule = use->battle->settings.transporter_screens;
    if (use->transmitter->grade != GRADE_TRANSPORTER || screen == 0 || rule == SCREENS_IGNORE)
        return true;
    if (rule == SCREENS_BLOCK)
        return false;
    Event *event = ft_record_mount(use->resolver, EVENT_SCREENS, use->number, use->mount);
    event->target = target;
    event->needed = 3 + screen;
    return ft_roll(use->resolver, event) >= event->needed;
}

static void send_boarders(const Use *use)
{
    int target = use->order->locus.ship;
    const Ship *victim = &use->battle->ships.items[target];
    int factors = smaller(use->order->load.amount, ft_boarding_factors(use->ship));
    bool dodges =
        victim->manoeuvred && ft_thrust(victim) > 0 && use->transmitter->grade != GRADE_TRANSPORTER;
    if (factors == 0 || !ft_is_enemy(use->battle, use->ship->seat, victim)) {
        record_failure(use, REASON_NOTHING_THERE);
    } else if (dodges || !passes_screens(use, target)) {
        record_failure(use, dodges ? REASON_MANOEUVRING : REASON_SCREENS);
    } else {
        ft_change_factors(use->ship, -factors);
        *APPEND(use->resolver->arena, use->battle->assaults) =
            (Assault){use->ship->seat, factors, target, NONE, NONE};
        record_use(use, factors);
    }
}

// A ship or a site. Troops and cargo move alike between any two.
typedef struct {
    Ship *ship;
    Site *site;
} Depot;

static int held_by(Depot depot, LoadKind kind)
{
    if (kind == LOAD_CARGO)
        return depot.ship ? depot.ship->cargo : depot.site->cargo;
    return depot.ship ? ft_boarding_factors(depot.ship) : depot.site->garrison;
}

static int room_in(Depot depot, LoadKind kind)
{
    int most = kind != LOAD_CARGO ? MOST_FACTORS
               : depot.ship       ? ft_hold_space(depot.ship, HOLD_CARGO)
                                  : MOST_CARGO;
    return most - held_by(depot, kind);
}

static void add_to(Depot depot, LoadKind kind, int amount)
{
    if (kind == LOAD_CARGO)
        *(depot.ship ? &depot.ship->cargo : &depot.site->cargo) += amount;
    else if (depot.ship)
        ft_change_factors(depot.ship, amount);
    else
        depot.site->garrison += amount;
}

// Troops cannot be taken from a ship with a counter out, which may hold those very troops. This
// applies whatever the load is, so that the refusal gives nothing away.
static bool has_counter_out(const Battle *battle, int ship)
{
    FOR_EACH (const Marker, marker, battle->markers)
        if (marker->is_counter && marker->ship == ship)
            return true;
    return false;
}

static void move_troops_or_cargo(const Use *use)
{
    Battle *battle = use->battle;
    const Order *order = use->order;
    LoadKind kind = order->load.kind;
    Depot here = {use->ship};
    Depot there = {order->locus.ship == NONE ? NULL : &battle->ships.items[order->locus.ship],
                   order->locus.ship == NONE ? &battle->sites.items[order->locus.site] : NULL};
    Depot from = order->kind == ORDER_SEND ? here : there;
    Depot to = order->kind == ORDER_SEND ? there : here;
    bool invades =
        to.site && kind == LOAD_TROOPS && !ft_holds_site(battle, use->ship->seat, to.site);
    bool gone = there.ship && (!ft_in_action(there.ship) ||
                               ft_hostile(battle, use->ship->seat, there.ship->seat));
    if (order->kind == ORDER_RECEIVE && kind == LOAD_TROOPS &&
        has_counter_out(battle, order->locus.ship)) {
        record_failure(use, REASON_STANDING_BY);
        return;
    }
    int wanted = gone ? 0 : smaller(order->load.amount, held_by(from, kind));
    int amount = invades ? wanted : smaller(wanted, room_in(to, kind));
    if (amount == 0) {
        record_failure(use, wanted ? REASON_NO_ROOM : REASON_NOTHING_THERE);
        return;
    }
    add_to(from, kind, -amount);
    if (invades)
        *APPEND(use->resolver->arena, battle->assaults) =
            (Assault){use->ship->seat, amount, NONE, order->locus.site, NONE};
    else
        add_to(to, kind, amount);
    record_use(use, amount);
}

static void receive_fighters(const Use *use)
{
    int number = use->order->load.source;
    const Group *group = &use->battle->groups.items[number];
    int count = smaller(group->count, use->order->load.amount);
    if (count == 0 || !ft_bay_is_open(use->battle, group)) {
        record_failure(use, count ? REASON_NO_ROOM : REASON_NOTHING_THERE);
        return;
    }
    record_use(use, count)->group = number;
    ft_recover_fighters(use->resolver, number, count);
}

static void receive_craft(const Use *use)
{
    Ship *craft = &use->battle->ships.items[use->order->load.source];
    if (!ft_in_action(craft) || craft->seat != use->ship->seat) {
        record_failure(use, REASON_NOTHING_THERE);
    } else if (!ft_system_works(&use->ship->design.systems.items[craft->hangar])) {
        record_failure(use, REASON_NO_ROOM);
    } else {
        craft->status = SHIP_DOCKED;
        craft->warming_up = false;
        record_use(use, craft->design.mass);
    }
}

static void receive_party(const Use *use)
{
    Party *party = &use->battle->parties.items[use->order->load.source];
    int factors = smaller(party->factors, use->order->load.amount);
    if (factors == 0) {
        record_failure(use, REASON_NOTHING_THERE);
        return;
    }
    party->factors -= factors;
    ft_change_factors(use->ship, factors);
    record_use(use, factors)->party = use->order->load.source;
}

// Where a traveller is, or NULL if it is gone. Fighters launched this turn are still with their
// ship.
static Point *place_of(const Use *use, Target traveller)
{
    if (traveller.group == NONE) {
        Ship *craft = &use->battle->ships.items[traveller.ship];
        return ft_in_action(craft) ? &craft->at : NULL;
    }
    Group *group = &use->battle->groups.items[traveller.group];
    if (group->launched && !group->unready && ft_in_action(&use->battle->ships.items[group->ship]))
        group->at = use->battle->ships.items[group->ship].at;
    return group->count > 0 ? &group->at : NULL;
}

static void smite(const Use *use)
{
    int range;
    System zone = ft_smite_zone(use->battle, use->transmitter, false, &range);
    bool led = false;
    Point offset = {0};
    FOR_EACH (const Target, traveller, use->order->targets) {
        Point *at = place_of(use, *traveller);
        Event *event;
        bool dodges =
            traveller->group == NONE && use->battle->ships.items[traveller->ship].manoeuvred;
        if (at && !dodges && ft_bears(use->battle, use->ship, &zone, range, *at)) {
            if (!led)
                offset = (Point){use->order->point.x - at->x, use->order->point.y - at->y};
            led = true;
            *at = (Point){at->x + offset.x, at->y + offset.y};
            event = ft_event_at(
                ft_record_mount(use->resolver, EVENT_SMITE, use->number, use->mount), *at);
        } else {
            event = ft_record_failure(use->resolver, use->number, use->mount,
                                      !at      ? REASON_NOTHING_THERE
                                      : dodges ? REASON_MANOEUVRING
                                               : REASON_REACH);
        }
        event->target = traveller->ship;
        event->group = traveller->group;
        if (at && traveller->group == NONE && !ft_on_table(use->battle, *at))
            ft_remove_ship(use->resolver, traveller->ship, SHIP_WITHDRAWN);
    }
}

static void complete(const Use *use)
{
    const Order *order = use->order;
    if (goes_to_a_point(order) && order->load.kind == LOAD_CRAFT) {
        Ship *craft = &use->battle->ships.items[order->load.source];
        craft->facing = use->ship->facing;
        craft->speed = craft->design.installation ? 0 : use->ship->speed;
        craft->drift = craft->design.installation ? (Point){0} : use->ship->drift;
    }
    if (order->kind == ORDER_TRANSMIT || goes_to_a_point(order))
        return;
    if (!ft_in_control(use->ship) || !ft_system_works(use->transmitter))
        record_failure(use, REASON_DISABLED);
    else if (order->kind == ORDER_SMITE)
        smite(use);
    else if (!ft_bears(use->battle, use->ship, use->transmitter,
                       ft_marker_range(use->transmitter, false), ft_far_end(use->battle, order)))
        record_failure(use, REASON_REACH);
    else if (order->load.kind == LOAD_BOARDERS)
        send_boarders(use);
    else if (order->load.kind == LOAD_FIGHTERS)
        receive_fighters(use);
    else if (order->load.kind == LOAD_CRAFT)
        receive_craft(use);
    else if (order->load.kind == LOAD_PARTY)
        receive_party(use);
    else
        move_troops_or_cargo(use);
}

static void for_each_use(Resolver *resolver, const Orders *orders, void (*act)(const Use *))
{
    Battle *battle = resolver->battle;
    FOR_EACH (Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        FOR_EACH (const Order, order, orders->ships[number])
            if (ft_uses_transmitter(order->kind))
                act(&(Use){resolver, battle, order, number, order->mounts.items[0], ship,
                           &ship->design.systems.items[order->mounts.items[0]]});
    }
}

void ft_declare_transmissions(Resolver *resolver, const Orders *orders)
{
    for_each_use(resolver, orders, declare);
}

void ft_complete_transmissions(Resolver *resolver, const Orders *orders)
{
    for_each_use(resolver, orders, complete);
}
