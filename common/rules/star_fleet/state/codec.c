// A battle as bytes. This is also the gate on what each viewer knows: a secret is never written for
// anyone but its seat.
#include "rules/star_fleet/state/battle.h"

// Bounds that no game reaches, and that no sum of a few overflows.
enum { FAR = 1 << 20, LARGE = 1 << 24 };

typedef struct {
    Codec *codec;
    Battle *battle;
    int viewer;
} Coder;

#define FLAG(field) CODE(codec, field, 0, 1)
#define AMOUNT(field) CODE(codec, field, 0, LARGE)

static bool may_know(const Coder *coder, int seat)
{
    return coder->viewer == REFEREE || coder->viewer == seat;
}

static void code_numbers(Codec *codec, int *numbers, int count, int highest)
{
    for (int i = 0; i < count; i++)
        CODE(codec, numbers[i], 0, highest);
}

static void code_weapon_set(Codec *codec, WeaponSet *set)
{
    enum { HALF = MOST_WEAPONS / 2, MASK = (1 << HALF) - 1 };
    WeaponSet low = (WeaponSet)codec_number(codec, (int)(*set & MASK), 0, MASK);
    *set = low | (WeaponSet)codec_number(codec, (int)(*set >> HALF), 0, MASK) << HALF;
}

static void code_hex(Codec *codec, Hex *hex)
{
    CODE(codec, hex->column, -FAR, FAR);
    CODE(codec, hex->row, -FAR, FAR);
}

static void code_position(Codec *codec, Position *position)
{
    code_hex(codec, &position->hex);
    CODE(codec, position->facing, 0, FACINGS - 1);
}

static void code_counter(Codec *codec, Counter *counter)
{
    code_position(codec, &counter->at);
    CODE(codec, counter->speed, 0, IMPULSES);
    code_hex(codec, &counter->before);
    code_hex(codec, &counter->from);
    AMOUNT(counter->arrived);
}

static void code_lock(Codec *codec, Lock *lock)
{
    FLAG(lock->tested);
    FLAG(lock->held);
    CODE(codec, lock->chance, -FAR, FAR);
}

static void code_target(const Coder *coder, Target *target)
{
    Codec *codec = coder->codec;
    CODE(codec, target->kind, TARGET_NONE, TARGET_NEAREST_WEASEL);
    CODE(codec, target->number, 0,
         target->kind == TARGET_TORPEDO ? LARGE : coder->battle->ships.count - 1);
}

static void code_design(Codec *codec, Design *design)
{
    codec_text(codec, &design->name);
    CODE(codec, design->bpv, 1, MOST_BPV);
    CODE(codec, design->size, 2, 4);
    CODE(codec, design->move_cost, 1, MOST_BOXES);
    CODE(codec, design->turn_category, 0, TURN_CATEGORIES - 1);
    code_numbers(codec, design->shields, SHIELDS, MOST_BOXES);
    CODE(codec, design->armour, 0, MOST_BOXES);
    CODE(codec, design->cloak, 0, MOST_BOXES * POINT);
    CODE(codec, design->explosion, 0, MOST_BOXES);
    code_numbers(codec, design->boxes, BOX_SENSOR, MOST_BOXES);
    for (int track = 0; track < TRACKS; track++) {
        CODE(codec, design->boxes[BOX_SENSOR + track], 1, MOST_TRACK);
        code_numbers(codec, design->tracks[track], design->boxes[BOX_SENSOR + track], MOST_BOXES);
    }
    code_weapon_set(codec, &design->fitted);
    FOR_EACH_WEAPON (number, design->fitted) {
        Weapon *weapon = &design->weapons[number];
        bool tube = number < MOST_TUBES;
        CODE(codec, weapon->type, tube ? PLASMA_R : PHASER_1, tube ? DISRUPTOR : PHASER_3);
        CODE(codec, weapon->arc, 1, ALL_ROUND);
        codec_text(codec, &weapon->arc_names);
    }
}

static void code_order(const Coder *coder, const Ship *ship, Order *order)
{
    Codec *codec = coder->codec;
    order->ship = INDEX_IN(coder->battle->ships, ship);
    CODE(codec, order->verb, VERB_MOVE, VERB_COUNT - 1);
    code_weapon_set(codec, &order->weapons);
    codec->failed |= (order->weapons & ~ship->design->fitted) != 0;
    code_target(coder, &order->target);
    CODE(codec, order->amount, 0, order->verb == VERB_TURN ? MANOEUVRES - 1 : MOST_BOXES);
    CODE(codec, order->shield, NONE, SHIELDS - 1);
    CODE(codec, order->type, NONE, WEAPON_TYPES - 1);
    CODE(codec, order->load, 0, LOADS - 1);
    CODE(codec, order->use, 0, VERB_COUNT - 1);
    codec->failed |= order->use == VERB_REINFORCE && order->shield == NONE;
    codec->failed |= order->use == VERB_ARM && (order->weapons & ~ALL_TUBES) != 0;
    CODE_LIST(codec, order->steps);
    code_numbers(codec, order->steps.items, order->steps.count, MANOEUVRES - 1);
    CODE(codec, order->first, 1, IMPULSES);
    CODE(codec, order->last, 1, IMPULSES);
    CODE_LIST(codec, order->tests);
    FOR_EACH (Test, test, order->tests) {
        CODE(codec, test->kind, 0, TEST_KINDS - 1);
        CODE(codec, test->lowest, 0, UNBOUNDED);
        CODE(codec, test->highest, 0, UNBOUNDED);
    }
    AMOUNT(order->given);
    CODE(codec, order->obstacle, 0, REASON_COUNT - 1);
}

static void code_form(Codec *codec, Form *form)
{
    CODE(codec, form->speed, 0, TOP_SPEED);
    CODE(codec, form->change_count, 0, MOST_SPEED_CHANGES);
    for (int i = 0; i < form->change_count; i++) {
        CODE(codec, form->changes[i].impulse, 1, IMPULSES);
        CODE(codec, form->changes[i].speed, 0, TOP_SPEED);
    }
    AMOUNT(form->tactical);
    FLAG(form->minimum_shields);
    code_numbers(codec, form->reinforce, SHIELDS, FAR);
    code_numbers(codec, form->repair, SHIELDS, FAR);
    code_numbers(codec, form->weapons, MOST_TUBES, FAR);
    AMOUNT(form->warp);
    AMOUNT(form->impulse);
    AMOUNT(form->reactor);
    AMOUNT(form->battery);
    code_numbers(codec, form->uses, USES, FAR);
}

static void code_secrets(const Coder *coder, Ship *ship)
{
    Codec *codec = coder->codec;
    Secrets *secrets = &ship->secrets;
    code_form(codec, &secrets->form);
    FOR_EACH_WEAPON (tube, ship->design->fitted & ALL_TUBES) {
        Charge *charge = &secrets->charges[tube];
        WeaponType largest = ship->design->weapons[tube].type;
        CODE(codec, charge->type, (int)largest, sf_is_plasma(largest) ? PLASMA_F : (int)largest);
        CODE(codec, charge->load, 0, LOADS - 1);
        CODE(codec, charge->turns, 0, sf_arming_turns(charge->type));
        CODE(codec, charge->overload, 0, MOST_OVERLOAD);
        AMOUNT(charge->paid);
        FLAG(charge->must_fire);
        AMOUNT(charge->pseudo);
    }
    AMOUNT(secrets->capacitor);
    CODE(codec, secrets->batteries, 0, MOST_BOXES);
    CODE(codec, secrets->weasel_turns, 0, WEASEL_TURNS);
    AMOUNT(secrets->general);
    code_numbers(codec, secrets->reinforcement, SHIELDS, FAR);
    code_numbers(codec, secrets->minimum_lost, SHIELDS, MINIMUM_SHIELD);
    FLAG(secrets->disengaging);
    CODE_LIST(codec, secrets->plot);
    FOR_EACH (Order, order, secrets->plot)
        code_order(coder, ship, order);
    CODE_LIST(codec, secrets->losses);
    code_numbers(codec, secrets->losses.items, secrets->losses.count, MOST_WEAPONS - 1);
}

static void code_hull(Codec *codec, Ship *ship)
{
    const Design *design = ship->design;
    for (int shield = 0; shield < SHIELDS; shield++)
        CODE(codec, ship->shields[shield], 0, design->shields[shield]);
    CODE(codec, ship->armour, 0, design->armour);
    for (int box = 0; box < BOX_KINDS; box++)
        CODE(codec, ship->boxes[box], box >= BOX_SENSOR, design->boxes[box]);
    AMOUNT(ship->internals);
    code_weapon_set(codec, &ship->intact);
    codec->failed |= (ship->intact & ~design->fitted) != 0;
    FOR_EACH_WEAPON (weapon, design->fitted) {
        AMOUNT(ship->used_at[weapon]);
        if (weapon < MOST_TUBES)
            AMOUNT(ship->lost_at[weapon]);
    }
    AMOUNT(ship->torpedo_hits);
    FLAG(ship->owes_best_tube);
}

static void code_devices(const Coder *coder, Ship *ship)
{
    Codec *codec = coder->codec;
    Cloak *cloak = &ship->cloak;
    CODE(codec, ship->ecm, 0, MOST_BOXES);
    CODE(codec, ship->eccm, 0, MOST_BOXES);
    FLAG(ship->locked_on);
    if (ship->design->cloak) {
        FLAG(cloak->running);
        CODE(codec, cloak->fade, 0, FULLY_CLOAKED);
        FLAG(cloak->trusts_ecm);
        FLAG(cloak->switched_on);
        FLAG(cloak->switched_off);
        CODE_LIST(codec, cloak->locks);
        codec->failed |= cloak->locks.count != coder->battle->ships.count;
        FOR_EACH (Lock, lock, cloak->locks)
            code_lock(codec, lock);
    }
    FLAG(ship->weasel.is_out);
    code_counter(codec, &ship->weasel.counter);
    AMOUNT(ship->weasel.damage);
    AMOUNT(ship->weasel.destroyed_at);
    CODE(codec, ship->weasels_used, 0, ship->design->boxes[BOX_SHUTTLE]);
}

static void code_ship(const Coder *coder, Ship *ship)
{
    Codec *codec = coder->codec;
    const Battle *battle = coder->battle;
    codec_text(codec, &ship->name);
    CODE(codec, ship->seat, 0, battle->seats.count - 1);
    int design = ship->design ? INDEX_IN(battle->designs, ship->design) : 0;
    ship->design = &battle->designs.items[CODE(codec, design, 0, battle->designs.count - 1)];
    CODE(codec, ship->extras, 0, MOST_BPV);
    CODE(codec, ship->status, SHIP_ACTIVE, SHIP_DESTROYED);
    CODE(codec, ship->left_on, 0, MOST_TURNS);
    code_counter(codec, &ship->counter);
    AMOUNT(ship->run);
    FLAG(ship->slipped);
    AMOUNT(ship->tactical_turns);
    AMOUNT(ship->stops_at);
    FLAG(ship->erratic);
    FLAG(ship->erratic_next);
    code_hull(codec, ship);
    code_devices(coder, ship);
    code_numbers(codec, ship->last_done, DEEDS, LARGE);
    if (may_know(coder, ship->seat))
        code_secrets(coder, ship);
}

static void code_torpedo(const Coder *coder, Torpedo *torpedo)
{
    Codec *codec = coder->codec;
    const Battle *battle = coder->battle;
    AMOUNT(torpedo->number);
    CODE(codec, torpedo->ship, 0, battle->ships.count - 1);
    CODE(codec, torpedo->target, 0, battle->ships.count - 1);
    code_counter(codec, &torpedo->counter);
    CODE(codec, torpedo->flown, 0, IMPULSES);
    CODE(codec, torpedo->first_strength, 0, MOST_BOXES);
    CODE(codec, torpedo->strength, 0, MOST_BOXES);
    AMOUNT(torpedo->damage);
    FLAG(torpedo->has_turned_sharply);
    FLAG(torpedo->is_circling);
    FLAG(torpedo->is_point_blank);
    code_lock(codec, &torpedo->lock);
    if (may_know(coder, battle->ships.items[torpedo->ship].seat)) {
        CODE(codec, torpedo->secrets.type, PLASMA_R, PLASMA_F);
        CODE(codec, torpedo->secrets.load, 0, LOADS - 1);
    }
}

static void code_shot(Codec *codec, Shot *shot)
{
    CODE(codec, shot->type, 0, WEAPON_TYPES - 1);
    CODE(codec, shot->load, 0, LOADS - 1);
    FLAG(shot->seeking);
    FLAG(shot->hit);
    int *numbers[] = {&shot->overload,  &shot->range,       &shot->effective, &shot->ecm,
                      &shot->eccm,      &shot->cloak,       &shot->shift,     &shot->needed,
                      &shot->strength,  &shot->hit_die,     &shot->ecm_die,   &shot->cloak_die,
                      &shot->ecm_share, &shot->cloak_share, &shot->damage};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        CODE(codec, *numbers[i], 0, FAR);
}

static void code_volley(Codec *codec, Absorbed *volley)
{
    AMOUNT(volley->general);
    AMOUNT(volley->specific);
    AMOUNT(volley->shield);
    AMOUNT(volley->armour);
    AMOUNT(volley->internal);
    AMOUNT(volley->shield_left);
}

static void code_event(const Coder *coder, Event *event)
{
    Codec *codec = coder->codec;
    const Battle *battle = coder->battle;
    CODE(codec, event->kind, 0, EVENT_KIND_COUNT - 1);
    CODE(codec, event->impulse, 0, IMPULSES);
    CODE(codec, event->seat, NONE, battle->seats.count - 1);
    CODE(codec, event->ship, NONE, battle->ships.count - 1);
    code_position(codec, &event->at);
    CODE(codec, event->torpedo, 0, LARGE);
    if (event->kind == EVENT_MOVE || event->kind == EVENT_NOT_DONE)
        CODE(codec, event->amount, 0, event->kind == EVENT_MOVE ? MANOEUVRES - 1 : VERB_COUNT - 1);
    else
        CODE(codec, event->amount, -LARGE, LARGE);
    if (event->kind == EVENT_NOT_DONE)
        CODE(codec, event->other, 0, REASON_COUNT - 1);
    else
        CODE(codec, event->other, -LARGE, LARGE);
    // Most events are these, and they have nothing more to say.
    if (event->kind == EVENT_MOVE || event->kind == EVENT_FLIGHT) {
        event->weapon = event->shield = event->box = NONE;
        return;
    }
    bool names_weapon = event->kind == EVENT_FIRE || event->kind == EVENT_LAUNCH;
    CODE(codec, event->weapon, names_weapon ? 0 : NONE,
         event->ship == NONE ? NONE : MOST_WEAPONS - 1);
    CODE(codec, event->shield, NONE, SHIELDS - 1);
    CODE(codec, event->box, NONE, BOX_KINDS - 1);
    code_target(coder, &event->target);
    CODE(codec, event->first_die, 0, INT32_MAX);
    code_numbers(codec, event->dice, COUNT_OF(event->dice), 6);
    if (sf_event_has_shot(event->kind))
        code_shot(codec, event->shot = event->shot ? event->shot : NEW(codec->arena, Shot));
    if (event->kind == EVENT_VOLLEY)
        code_volley(codec,
                    event->volley = event->volley ? event->volley : NEW(codec->arena, Absorbed));
}

static bool is_visible(const Coder *coder, const Event *event)
{
    return (int)event->kind < FIRST_PRIVATE_EVENT || may_know(coder, event->seat);
}

static void code_events(const Coder *coder)
{
    Codec *codec = coder->codec;
    Events *events = &coder->battle->events;
    int visible = 0;
    FOR_EACH (const Event, event, *events)
        visible += is_visible(coder, event);
    if (codec->reading)
        CODE_LIST(codec, *events);
    else
        AMOUNT(visible);
    FOR_EACH (Event, event, *events)
        if (is_visible(coder, event))
            code_event(coder, event);
}

static void code_seats(const Coder *coder)
{
    Codec *codec = coder->codec;
    Battle *battle = coder->battle;
    CODE_LIST(codec, battle->seats);
    FOR_EACH (Seat, seat, battle->seats) {
        codec_text(codec, &seat->name);
        codec_text(codec, &seat->team);
        CODE(codec, seat->side, 0, INDEX_IN(battle->seats, seat));
        FLAG(seat->waives_breaks);
        if (may_know(coder, INDEX_IN(battle->seats, seat))) {
            AMOUNT(seat->secrets.breaks_used);
            FLAG(seat->secrets.breaks_on_launch);
        }
    }
    codec->failed |= battle->seats.count < 2 || battle->seats.count > MOST_SEATS ||
                     coder->viewer >= battle->seats.count;
}

static void code_progress(Codec *codec, Battle *battle)
{
    Settings *settings = &battle->settings;
    CODE(codec, settings->plasma.direct, DIRECT_FP90, DIRECT_OFF);
    FLAG(settings->plasma.cloak_replaces_ecm);
    CODE(codec, settings->breaks, 0, IMPULSES);
    CODE(codec, settings->period, 1, IMPULSES);
    FLAG(settings->floating);
    FLAG(settings->nebula);
    CODE(codec, settings->last_turn, 1, MOST_TURNS);
    AMOUNT(battle->launched);
    CODE(codec, battle->turn, 1, MOST_TURNS);
    CODE(codec, battle->window, WINDOW_ENERGY, WINDOW_BREAK);
    CODE(codec, battle->impulse, battle->window == WINDOW_BREAK, IMPULSES);
    CODE(codec, battle->mid_impulse, 0, battle->impulse > 0);
    CODE(codec, battle->broke_on, 0, IMPULSES);
    FLAG(battle->over);
    CODE(codec, battle->events_turn, 0, MOST_TURNS);
}

void sf_code_battle(Codec *codec, Battle *battle, int viewer)
{
    Coder coder = {codec, battle, viewer};
    codec_text(codec, &battle->title);
    codec_text(codec, &battle->description);
    code_progress(codec, battle);
    code_seats(&coder);
    CODE_LIST(codec, battle->asteroids);
    FOR_EACH (Hex, hex, battle->asteroids)
        code_hex(codec, hex);
    CODE_LIST(codec, battle->designs);
    FOR_EACH (Design, design, battle->designs)
        code_design(codec, design);
    CODE_LIST(codec, battle->ships);
    codec->failed |= battle->designs.count == 0 || battle->ships.count == 0;
    if (codec->failed)
        return;
    FOR_EACH (Ship, ship, battle->ships)
        code_ship(&coder, ship);
    CODE_LIST(codec, battle->torpedoes);
    FOR_EACH (Torpedo, torpedo, battle->torpedoes)
        code_torpedo(&coder, torpedo);
    code_events(&coder);
}
