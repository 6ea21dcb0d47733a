// Reading a question, and answering the simple ones: range and arcs.
#include "rules/star_fleet/advice/advice.h"

#include "rules/star_fleet/advice/advice_local.h"
#include "rules/star_fleet/advice/guess_state.h"
#include "rules/star_fleet/orders/check.h"

enum { ASK_RANGE, ASK_ARCS, ASK_SHIELDS, ASK_ENERGY, ASK_PLOT };

enum { FARTHEST_HEX = 9999, DEGREES_A_BEARING = 360 / BEARINGS };

static ParsedOrders read_text(const Adviser *adviser, const char *text)
{
    return sf_read_orders(adviser->arena, adviser->battle, adviser->ship->seat,
                          order_lines(adviser->arena, text, text_lower), text_lower);
}

bool sf_is_accepted(const Adviser *adviser, const char *text)
{
    return read_text(adviser, text).faults.count == 0;
}

const char *sf_order_line(const Adviser *adviser, const Order *order)
{
    const char *text = sf_order_text(adviser->arena, adviser->battle, order);
    return order->ship == NONE ? text
                               : text_format(adviser->arena, "%s: %s",
                                             adviser->battle->ships.items[order->ship].name, text);
}

void sf_put_place(Value *object, Position at)
{
    value_put_number(object, "column", at.hex.column);
    value_put_number(object, "row", at.hex.row);
    value_put_number(object, "facing", at.facing);
}

static Hex read_hex(const Field *field)
{
    return (Hex){field_number(field_at(field, "column"), -FARTHEST_HEX, FARTHEST_HEX),
                 field_number(field_at(field, "row"), -FARTHEST_HEX, FARTHEST_HEX)};
}

static const Ship *read_ship(const Battle *battle, const Field *field)
{
    const char *name = field_text(field);
    FOR_EACH (const Ship, ship, battle->ships)
        if (field_ok(field) && text_equal(ship->name, name))
            return ship;
    field_fail(field, "there is no such ship");
    return NULL;
}

// Lists each unbroken stretch of an arc, in degrees clockwise from the bow.
static void put_arc(Value *list, Arc arc)
{
    for (int first = 0; first < BEARINGS; first++) {
        bool begins = arc == ALL_ROUND ? first == 0 : !arc_holds(arc, first - 1);
        if (!begins || !arc_holds(arc, first))
            continue;
        int last = first;
        while (last < first + BEARINGS && arc_holds(arc, last + 1))
            last++;
        Value *stretch = value_put(list, NULL, VALUE_OBJECT);
        value_put_number(stretch, "from", first * DEGREES_A_BEARING);
        value_put_number(stretch, "to", last * DEGREES_A_BEARING);
    }
}

static void put_arcs(Arena *arena, const Ship *ship, Value *answer)
{
    FOR_EACH_WEAPON (weapon, ship->design->fitted)
        put_arc(value_put(answer, sf_weapon_name(arena, weapon), VALUE_LIST),
                ship->design->weapons[weapon].arc);
}

// Lists the seat's orders, so that the page can write them back with one added or removed.
static void put_orders(const Adviser *adviser, Value *list)
{
    const Battle *battle = adviser->battle;
    FOR_EACH (const Order, order, adviser->orders) {
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "ship",
                       order->ship == NONE ? NULL : battle->ships.items[order->ship].name);
        value_put_text(object, "text", sf_order_text(adviser->arena, battle, order));
        value_put_text(object, "line", sf_order_line(adviser, order));
        value_put_truth(object, "is_course", sf_is_course(order));
    }
}

static bool advise_plot(const Adviser *adviser, const Field *named, Value *answer)
{
    const Ship *enemy = field_present(named) ? read_ship(adviser->battle, named) : NULL;
    Target target = enemy ? sf_ship_target(adviser->battle, enemy) : (Target){TARGET_NEAREST_SHIP};
    put_orders(adviser, value_put(answer, "orders", VALUE_LIST));
    sf_advise_course(adviser, answer);
    sf_advise_actions(adviser, answer);
    sf_advise_outlook(adviser, sf_find_target(adviser->battle, adviser->ship, target, ALL_ROUND),
                      answer);
    return field_ok(named);
}

bool sf_advise(Arena *arena, const BattleFacts *facts, Typed typed, const Field *question,
               Value *answer)
{
    int ask = field_choice(field_at(question, "ask"),
                           texts_of(CHOICES("range", "arcs", "shields", "energy", "plot")));
    if (ask == ASK_RANGE) {
        Hex from = read_hex(field_at(question, "from"));
        value_put_number(answer, "range", hex_range(from, read_hex(field_at(question, "to"))));
        return field_ok(question);
    }
    const Battle *battle = sf_guess_battle(arena, facts);
    const Ship *ship = read_ship(battle, field_at(question, "ship"));
    if (!ship)
        return false;
    if (ask == ASK_ARCS) {
        put_arcs(arena, ship, answer);
        return true;
    }
    Adviser adviser = {arena, battle, ship, INDEX_IN(battle->ships, ship)};
    if (ask == ASK_SHIELDS) {
        sf_advise_shields(&adviser, question, answer);
        return field_ok(question);
    }
    if (battle->over || ship->seat != facts->viewer || !sf_in_play(ship) ||
        (ask == ASK_ENERGY) != (battle->window == WINDOW_ENERGY))
        return field_fail(question, "%s takes no such orders from you now", ship->name);
    adviser.orders = read_text(&adviser, sf_check(arena, facts, typed).parts.items[0].text).orders;
    if (ask == ASK_PLOT)
        return advise_plot(&adviser, field_at(question, "target"), answer);
    sf_advise_energy(&adviser, answer);
    return true;
}
