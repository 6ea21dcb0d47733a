// Saving and loading designs and ships, with their forms and plots.
#include "rules/star_fleet/state/codec_local.h"

#include "rules/star_fleet/weapons/plasma.h"

static void code_weapon_set(Codec *codec, WeaponSet *set)
{
    enum { HALF = MOST_WEAPONS / 2, MASK = (1 << HALF) - 1 };
    WeaponSet low = (WeaponSet)codec_number(codec, (int)(*set & MASK), 0, MASK);
    *set = low | (WeaponSet)codec_number(codec, (int)(*set >> HALF), 0, MASK) << HALF;
}

void sf_code_design(Codec *codec, Design *design)
{
    codec_text(codec, &design->name);
    CODE(codec, design->bpv, 1, MOST_BPV);
    CODE(codec, design->size, 2, 4);
    CODE(codec, design->move_cost, 1, MOST_BOXES);
    CODE(codec, design->turn_category, 0, TURN_CATEGORIES - 1);
    sf_code_numbers(codec, design->shields, SHIELDS, MOST_BOXES);
    CODE(codec, design->armour, 0, MOST_BOXES);
    CODE(codec, design->cloak, 0, MOST_BOXES * POINT);
    CODE(codec, design->explosion, 0, MOST_BOXES);
    for (Box box = 0; box < BOX_KINDS; box++)
        if (SF_BOXES[box].group != GROUP_TRACK && codec_since(codec, SF_BOXES[box].since))
            CODE(codec, design->boxes[box], 0, MOST_BOXES);
    for (TrackKind track = 0; track < TRACKS; track++) {
        int length = CODE(codec, design->boxes[SF_TRACK_BOXES[track]], 1, MOST_TRACK);
        sf_code_numbers(codec, design->tracks[track], length, MOST_BOXES);
    }
    code_weapon_set(codec, &design->fitted);
    FOR_EACH_WEAPON (number, design->fitted) {
        Weapon *weapon = &design->weapons[number];
        sf_code_weapon_type(codec, &weapon->type);
        codec->failed |= sf_is_phaser(weapon->type) != (number >= MOST_TUBES);
        CODE(codec, weapon->arc, 1, ALL_ROUND);
        codec_text(codec, &weapon->arc_names);
    }
}

static void code_verb(Codec *codec, Verb *verb)
{
    CODE(codec, *verb, 0, VERB_COUNT - 1);
    codec->failed |= !codec_since(codec, SF_VERBS[*verb].since);
}

static void code_order(const Coder *coder, const Ship *ship, Order *order)
{
    Codec *codec = coder->codec;
    order->ship = INDEX_IN(coder->battle->ships, ship);
    code_verb(codec, &order->verb);
    codec->failed |= !sf_verb_has(order->verb, IN_PLOT);
    code_weapon_set(codec, &order->weapons);
    codec->failed |= (order->weapons & ~ship->design->fitted) != 0;
    sf_code_target(coder, &order->target);
    CODE(codec, order->amount, 0, order->verb == VERB_TURN ? MANOEUVRES - 1 : MOST_BOXES);
    CODE(codec, order->shield, NONE, SHIELDS - 1);
    CODE(codec, order->type, NONE, WEAPON_TYPES - 1);
    codec->failed |= order->type != NONE && order->type != PHASER_3;
    sf_code_load(codec, &order->load);
    code_verb(codec, &order->use);
    codec->failed |= order->use == VERB_REINFORCE && order->shield == NONE;
    codec->failed |= order->use == VERB_ARM && (order->weapons & ~ALL_TUBES) != 0;
    CODE_LIST(codec, order->steps);
    sf_code_numbers(codec, order->steps.items, order->steps.count, MANOEUVRES - 1);
    CODE(codec, order->first, 1, IMPULSES);
    CODE(codec, order->last, 1, IMPULSES);
    CODE_LIST(codec, order->tests);
    FOR_EACH (Test, test, order->tests) {
        CODE(codec, test->kind, 0, TEST_KINDS - 1);
        codec->failed |= !codec_since(codec, SF_TESTS[test->kind].since);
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
    sf_code_numbers(codec, form->reinforce, SHIELDS, FAR);
    sf_code_numbers(codec, form->repair, SHIELDS, FAR);
    sf_code_numbers(codec, form->weapons, MOST_TUBES, FAR);
    AMOUNT(form->warp);
    AMOUNT(form->impulse);
    AMOUNT(form->reactor);
    AMOUNT(form->battery);
    for (Use use = 0; use < USES; use++)
        if (codec_since(codec, SF_USES[use].since))
            CODE(codec, form->uses[use], 0, FAR);
}

static bool fits_tube(WeaponType type, WeaponType tube)
{
    return type == tube || (sf_is_plasma(type) && sf_is_larger_plasma(tube, type));
}

static void code_charge(Codec *codec, WeaponType tube, Charge *charge)
{
    sf_code_weapon_type(codec, &charge->type);
    codec->failed |= !fits_tube(charge->type, tube);
    sf_code_load(codec, &charge->load);
    CODE(codec, charge->turns, 0, sf_arming_turns(charge->type));
    CODE(codec, charge->overload, 0, SF_WEAPONS[charge->type]->heavy.most_overload);
    AMOUNT(charge->paid);
    FLAG(charge->must_fire);
    AMOUNT(charge->pseudo);
}

static void code_secrets(const Coder *coder, Ship *ship)
{
    Codec *codec = coder->codec;
    Secrets *secrets = &ship->secrets;
    code_form(codec, &secrets->form);
    FOR_EACH_WEAPON (tube, ship->design->fitted & ALL_TUBES)
        code_charge(codec, ship->design->weapons[tube].type, &secrets->charges[tube]);
    AMOUNT(secrets->capacitor);
    CODE(codec, secrets->batteries, 0, MOST_BOXES);
    CODE(codec, secrets->weasel_turns, 0, WEASEL_TURNS);
    AMOUNT(secrets->general);
    sf_code_numbers(codec, secrets->reinforcement, SHIELDS, FAR);
    sf_code_numbers(codec, secrets->minimum_lost, SHIELDS, MINIMUM_SHIELD);
    FLAG(secrets->disengaging);
    CODE_LIST(codec, secrets->plot);
    FOR_EACH (Order, order, secrets->plot)
        code_order(coder, ship, order);
    CODE_LIST(codec, secrets->losses);
    sf_code_numbers(codec, secrets->losses.items, secrets->losses.count, MOST_WEAPONS - 1);
}

static void code_hull(Codec *codec, Ship *ship)
{
    const Design *design = ship->design;
    for (int shield = 0; shield < SHIELDS; shield++)
        CODE(codec, ship->shields[shield], 0, design->shields[shield]);
    CODE(codec, ship->armour, 0, design->armour);
    for (Box box = 0; box < BOX_KINDS; box++)
        if (codec_since(codec, SF_BOXES[box].since))
            CODE(codec, ship->boxes[box], SF_BOXES[box].group == GROUP_TRACK, design->boxes[box]);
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
            sf_code_lock(codec, lock);
    }
    FLAG(ship->weasel.is_out);
    sf_code_counter(codec, &ship->weasel.counter);
    AMOUNT(ship->weasel.damage);
    AMOUNT(ship->weasel.destroyed_at);
    CODE(codec, ship->weasels_used, 0, ship->design->boxes[BOX_SHUTTLE]);
}

void sf_code_ship(const Coder *coder, Ship *ship)
{
    Codec *codec = coder->codec;
    const Battle *battle = coder->battle;
    codec_text(codec, &ship->name);
    CODE(codec, ship->seat, 0, battle->seats.count - 1);
    int design = ship->design ? INDEX_IN(battle->designs, ship->design) : 0;
    ship->design = &battle->designs.items[CODE(codec, design, 0, battle->designs.count - 1)];
    CODE(codec, ship->extras, 0, MOST_BPV);
    CODE(codec, ship->status, 0, SHIP_STATUSES - 1);
    CODE(codec, ship->left_on, 0, MOST_TURNS);
    sf_code_counter(codec, &ship->counter);
    AMOUNT(ship->run);
    FLAG(ship->slipped);
    AMOUNT(ship->tactical_turns);
    AMOUNT(ship->stops_at);
    FLAG(ship->erratic);
    FLAG(ship->erratic_next);
    code_hull(codec, ship);
    code_devices(coder, ship);
    for (TestKind kind = 0; kind < TEST_KINDS; kind++)
        if (SF_TESTS[kind].form == READS_HISTORY && codec_since(codec, SF_TESTS[kind].since))
            AMOUNT(ship->last_done[kind]);
    if (sf_may_know(coder, ship->seat))
        code_secrets(coder, ship);
}
