// A viewer's facts as JSON. schema/openapi.yaml describes it.
#include "rules/star_fleet/report/report.h"

#include "rules/star_fleet/orders/write.h"
#include "rules/star_fleet/play/victory.h"

static void put_numbers(Value *object, const char *key, const int *numbers, int count)
{
    Value *list = value_put(object, key, VALUE_LIST);
    for (int i = 0; i < count; i++)
        value_put_number(list, NULL, numbers[i]);
}

// Rounded to four decimal places, since a third has no exact decimal.
void sf_put_power(Value *object, const char *key, int power)
{
    int64_t rounded = ((int64_t)power * 10000 + POINT / 2) / POINT;
    value_put_number(object, key, (double)rounded / 10000);
}

void sf_put_position(Arena *arena, Value *object, Position at)
{
    value_put_text(object, "hex", hex_text(arena, at.hex));
    value_put_text(object, "facing", text_format(arena, "%c", 'A' + at.facing));
}

static void put_boxes(Value *object, const int *boxes)
{
    Value *map = value_put(object, "boxes", VALUE_OBJECT);
    for (Box box = 0; box < BOX_KINDS; box++)
        if (sf_is_listed_box(SF_NEWEST_REVISION, box))
            value_put_number(map, SF_BOXES[box].key, boxes[box]);
}

static Value *put_weapon(Arena *arena, Value *list, const Design *design, int number)
{
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "id", sf_weapon_name(arena, number));
    value_put_text(object, "type", SF_WEAPONS[design->weapons[number].type]->key);
    value_put_text(object, "arcs", design->weapons[number].arc_names);
    return object;
}

void sf_put_design(Arena *arena, const Design *design, Value *object)
{
    Ship ship = sf_new_ship(design);
    value_put_text(object, "name", design->name);
    value_put_number(object, "bpv", design->bpv);
    value_put_number(object, "size", design->size);
    sf_put_power(object, "move_cost", design->move_cost);
    value_put_text(object, "turn", SF_TURN_CATEGORIES[design->turn_category]);
    value_put_number(object, "power",
                     sf_warp_boxes(design->boxes) + design->boxes[BOX_IMPULSE] +
                         design->boxes[BOX_APR]);
    value_put_number(object, "top_speed", sf_top_speed(&ship));
    put_numbers(object, "shields", design->shields, SHIELDS);
    value_put_number(object, "armour", design->armour);
    sf_put_power(object, "cloak", design->cloak);
    value_put_number(object, "explosion", design->explosion);
    put_boxes(object, design->boxes);
    for (int track = 0; track < TRACKS; track++)
        put_numbers(object, SF_BOXES[SF_TRACK_BOXES[track]].key, design->tracks[track],
                    design->boxes[SF_TRACK_BOXES[track]]);
    Value *weapons = value_put(object, "weapons", VALUE_LIST);
    FOR_EACH_WEAPON (weapon, design->fitted)
        put_weapon(arena, weapons, design, weapon);
}

static void put_energy(Value *energy, const Ship *ship)
{
    const Secrets *secrets = &ship->secrets;
    const Form *form = &secrets->form;
    value_put_number(energy, "batteries", secrets->batteries);
    sf_put_power(energy, "capacitor", secrets->capacitor);
    value_put_number(energy, "weasel", secrets->weasel_turns);
    value_put_number(energy, "general", secrets->general);
    put_numbers(energy, "reinforcement", secrets->reinforcement, SHIELDS);
    sf_put_power(energy, "power", sf_supply(form));
    Value *spent = value_put(energy, "spent", VALUE_OBJECT);
    for (int use = 0; use < USES; use++)
        sf_put_power(spent, SF_USES[use].key, form->uses[use]);
    value_put_truth(energy, "minimum_shields", form->minimum_shields);
    Value *changes = value_put(energy, "speed_changes", VALUE_LIST);
    for (int i = 0; i < form->change_count; i++) {
        Value *change = value_put(changes, NULL, VALUE_OBJECT);
        value_put_number(change, "impulse", form->changes[i].impulse);
        value_put_number(change, "speed", form->changes[i].speed);
    }
}

static void put_secrets(Arena *arena, const Battle *battle, const Ship *ship, Value *object)
{
    put_energy(value_put(object, "energy", VALUE_OBJECT), ship);
    Value *plot = value_put(object, "plot", VALUE_LIST);
    FOR_EACH (const Order, order, ship->secrets.plot)
        value_put_text(plot, NULL, sf_order_text(arena, battle, order));
    Value *tubes = value_put(object, "tubes", VALUE_LIST);
    FOR_EACH_WEAPON (number, ship->design->fitted & ALL_TUBES) {
        const Charge *charge = &ship->secrets.charges[number];
        Value *tube = value_put(tubes, NULL, VALUE_OBJECT);
        value_put_text(tube, "id", sf_weapon_name(arena, number));
        value_put_text(tube, "type", charge->turns ? SF_WEAPONS[charge->type]->key : NULL);
        value_put_text(tube, "load", SF_LOAD_NAMES[charge->load]);
        value_put_number(tube, "armed", charge->turns);
        value_put_truth(tube, "ready", sf_is_armed(charge));
        value_put_truth(tube, "pseudo", sf_is_plasma(charge->type) && !charge->pseudo);
    }
}

static void put_devices(Arena *arena, const Battle *battle, const Ship *ship, Value *object)
{
    const Cloak *cloak = &ship->cloak;
    value_put_number(object, "ecm", ship->ecm);
    value_put_number(object, "eccm", ship->eccm);
    value_put_truth(object, "lock_on", ship->locked_on || battle->events_turn == 0);
    value_put_text(object, "cloak",
                   cloak->fade == 0               ? "off"
                   : cloak->fade == FULLY_CLOAKED ? "on"
                   : cloak->running               ? "fading-out"
                                                  : "fading-in");
    value_put_number(object, "cloak_penalty", smaller(cloak->fade, FULL_CLOAK_PENALTY));
    Value *weasel = value_put(object, "weasel", ship->weasel.is_out ? VALUE_OBJECT : VALUE_NULL);
    if (ship->weasel.is_out) {
        sf_put_position(arena, weasel, ship->weasel.counter.at);
        value_put_truth(weasel, "destroyed", ship->weasel.destroyed_at);
    }
}

static void put_ship(Arena *arena, const BattleFacts *facts, const Ship *ship, Value *object)
{
    const Battle *battle = &facts->battle;
    value_put_text(object, "name", ship->name);
    value_put_text(object, "seat", battle->seats.items[ship->seat].name);
    value_put_text(object, "design", ship->design->name);
    value_put_text(object, "status", SF_STATUS_NAMES[ship->status]);
    sf_put_position(arena, object, ship->counter.at);
    value_put_number(object, "speed", ship->counter.speed);
    value_put_number(object, "turn_mode", sf_ship_turn_mode(ship));
    value_put_number(object, "straight", ship->run);
    value_put_truth(object, "erratic", ship->erratic);
    put_devices(arena, battle, ship, object);
    put_numbers(object, "shields", ship->shields, SHIELDS);
    value_put_number(object, "armour", ship->armour);
    put_boxes(object, ship->boxes);
    Value *tracks = value_put(object, "track_boxes", VALUE_OBJECT);
    for (TrackKind track = 0; track < TRACKS; track++) {
        Box box = SF_TRACK_BOXES[track];
        value_put_number(object, SF_BOXES[box].key, sf_rating(ship, track));
        value_put_number(tracks, SF_BOXES[box].key, ship->boxes[box]);
    }
    value_put_number(object, "internals", ship->internals);
    Value *weapons = value_put(object, "weapons", VALUE_LIST);
    FOR_EACH_WEAPON (number, ship->design->fitted) {
        Value *weapon = put_weapon(arena, weapons, ship->design, number);
        int used = ship->used_at[number] - 1;
        value_put_truth(weapon, "destroyed", !(ship->intact & WEAPON_BIT(number)));
        value_put_text(
            weapon, "used",
            used < 0 ? NULL : text_format(arena, "%d.%d", used / IMPULSES, used % IMPULSES + 1));
    }
    if (ship->seat == facts->viewer)
        put_secrets(arena, battle, ship, object);
}

static void put_torpedo(Arena *arena, const BattleFacts *facts, const Torpedo *torpedo,
                        Value *object)
{
    const Battle *battle = &facts->battle;
    const Ship *launcher = &battle->ships.items[torpedo->ship];
    value_put_text(object, "id", text_format(arena, "P%d", torpedo->number));
    value_put_text(object, "seat", battle->seats.items[launcher->seat].name);
    sf_put_position(arena, object, torpedo->counter.at);
    value_put_number(object, "strength", torpedo->strength);
    value_put_text(object, "ship", launcher->name);
    value_put_text(object, "target", battle->ships.items[torpedo->target].name);
    value_put_number(object, "flown", torpedo->flown);
    value_put_number(object, "phaser_damage", torpedo->damage);
    if (launcher->seat == facts->viewer) {
        value_put_text(object, "type", SF_WEAPONS[torpedo->secrets.type]->key);
        value_put_text(object, "load", SF_LOAD_NAMES[torpedo->secrets.load]);
    }
}

static void put_seats(const BattleFacts *facts, Value *list)
{
    const Battle *battle = &facts->battle;
    FOR_EACH (const Seat, seat, battle->seats) {
        int number = INDEX_IN(battle->seats, seat);
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "name", seat->name);
        value_put_text(object, "team", seat->team);
        value_put_truth(object, "due", sf_seats_due(battle) & seat_bit(number));
        value_put_number(object, "score", sf_score(battle, number));
        value_put_text(object, "level", sf_victory_level(sf_score_percent(battle, number)));
        value_put_text(value_put(object, "standing", VALUE_OBJECT), "break",
                       seat->waives_breaks ? "auto" : "ask");
        if (number == facts->viewer)
            value_put_number(object, "breaks_left",
                             battle->settings.breaks - seat->secrets.breaks_used);
    }
}

static void put_result(Arena *arena, const Battle *battle, Value *view)
{
    Value *result = value_put(view, "result", battle->over ? VALUE_OBJECT : VALUE_NULL);
    if (!battle->over)
        return;
    value_put_text(result, "text", sf_result_text(arena, battle));
    Value *winners = value_put(result, "winners", VALUE_LIST);
    SeatSet won = sf_winners(battle);
    for (int seat = 0; seat < battle->seats.count; seat++)
        if (won & seat_bit(seat))
            value_put_text(winners, NULL, battle->seats.items[seat].name);
}

Value *sf_view(Arena *arena, const BattleFacts *facts)
{
    const Battle *battle = &facts->battle;
    Value *view = value_new(arena, VALUE_OBJECT);
    value_put_text(view, "rules", "star-fleet");
    value_put_text(view, "title", battle->title);
    value_put_text(view, "seat",
                   facts->viewer == SPECTATOR ? NULL : battle->seats.items[facts->viewer].name);
    value_put_number(view, "turn", battle->turn);
    value_put_number(view, "last_turn", battle->settings.last_turn);
    value_put_number(view, "impulse", battle->impulse);
    value_put_truth(view, "mid_impulse", battle->mid_impulse);
    value_put_text(view, "window", battle->over ? NULL : SF_WINDOW_NAMES[battle->window]);
    put_result(arena, battle, view);
    value_put_text(view, "map", battle->settings.floating ? "floating" : "fixed");
    value_put_truth(view, "nebula", battle->settings.nebula);
    Value *list = value_put(view, "asteroids", VALUE_LIST);
    FOR_EACH (const Hex, hex, battle->asteroids)
        if (hex->column > 0 && hex->row > 0)
            value_put_text(list, NULL, hex_text(arena, *hex));
    put_seats(facts, value_put(view, "seats", VALUE_LIST));
    list = value_put(view, "ships", VALUE_LIST);
    FOR_EACH (const Ship, ship, battle->ships)
        put_ship(arena, facts, ship, value_put(list, NULL, VALUE_OBJECT));
    list = value_put(view, "torpedoes", VALUE_LIST);
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        put_torpedo(arena, facts, torpedo, value_put(list, NULL, VALUE_OBJECT));
    list = value_put(view, "designs", VALUE_LIST);
    FOR_EACH (const Design, design, battle->designs)
        sf_put_design(arena, design, value_put(list, NULL, VALUE_OBJECT));
    sf_put_events(arena, battle, value_put(view, "events", VALUE_LIST));
    return view;
}
