// Orders in their exact form, which reads back as itself without Unicode tables.
#include "rules/star_fleet/orders/parse.h"

const char *sf_target_name(Arena *arena, const Battle *battle, Target target)
{
    switch (target.kind) {
    case TARGET_SHIP:
        return battle->ships.items[target.number].name;
    case TARGET_TORPEDO:
        return text_format(arena, "P%d", target.number);
    case TARGET_WEASEL:
        return text_format(arena, "%s's weasel", battle->ships.items[target.number].name);
    case TARGET_NEAREST_TORPEDO:
        return "plasma";
    case TARGET_NEAREST_WEASEL:
        return "weasel";
    default:
        return "nearest";
    }
}

static void put_path(Text *text, Numbers steps)
{
    text_add(text, "%s", steps.count ? "move" : "straight");
    for (int i = 0, ahead = 0; i < steps.count; i++) {
        if (steps.items[i] != AHEAD) {
            text_add(text, " %s", SF_MANOEUVRE_NAMES[steps.items[i]]);
            ahead = 0;
        } else if (++ahead && (i + 1 == steps.count || steps.items[i + 1] != AHEAD)) {
            text_add(text, " %d", ahead);
        }
    }
}

static void put_arming(Text *text, const Order *order)
{
    if (order->type != NONE)
        text_add(text, " as %c", "RSGF"[order->type - PLASMA_R]);
    if (order->load != LOAD_STANDARD || order->says_standard)
        text_add(text, " %s", SF_LOAD_NAMES[order->load]);
    if (order->amount)
        text_add(text, " %d", order->amount);
}

static void put_reserve(Text *text, const Order *order)
{
    text_add(text, " %d to ", order->amount);
    if (order->shield != NONE)
        text_add(text, "#%d", order->shield + 1);
    else
        text_add(text, "%s",
                 order->weapons ? sf_weapon_names(text->arena, order->weapons)
                                : SF_VERB_WORDS[order->use]);
}

static void put_shot(Text *text, const Battle *battle, const Order *order)
{
    const Design *design = battle->ships.items[order->ship].design;
    if (order->load == LOAD_PSEUDO)
        text_add(text, " pseudo");
    if (order->verb == VERB_FIRE && (order->weapons & sf_plasma_tubes(design)))
        text_add(text, " directly");
    if (order->type == PHASER_3)
        text_add(text, " as ph-3");
}

static void put_action(Text *text, const Battle *battle, const Order *order)
{
    Arena *arena = text->arena;
    text_add(text, "%s", SF_VERB_WORDS[order->verb]);
    if (order->weapons && order->verb != VERB_RESERVE)
        text_add(text, " %s", sf_weapon_names(arena, order->weapons));
    switch (order->verb) {
    case VERB_STANDING:
        text_add(text, order->amount ? " auto" : " ask");
        break;
    case VERB_SPEED:
        text_add(text, " %d", order->steps.items[0]);
        for (int i = 1; i < order->steps.count; i += 2)
            text_add(text, ", %d from %d", order->steps.items[i + 1], order->steps.items[i]);
        break;
    case VERB_ARM:
        put_arming(text, order);
        break;
    case VERB_REINFORCE:
    case VERB_REPAIR:
        text_add(text, " #%d %d", order->shield + 1, order->amount);
        break;
    case VERB_TACTICAL:
    case VERB_ECM:
    case VERB_ECCM:
    case VERB_GENERAL:
    case VERB_BATTERIES:
    case VERB_PHASERS:
        text_add(text, " %d", order->amount);
        break;
    case VERB_LOSE:
        FOR_EACH (const int, weapon, order->steps)
            text_add(text, " %s", sf_weapon_name(arena, *weapon));
        break;
    case VERB_CLOAK_ON:
        text_add(text, "%s", order->amount ? " with ecm" : "");
        break;
    case VERB_RESERVE:
        put_reserve(text, order);
        break;
    case VERB_LAUNCH:
    case VERB_FIRE:
        put_shot(text, battle, order);
        break;
    default:
        break;
    }
}

static void put_test(Text *text, const Test *test)
{
    text_add(text, " %s", SF_TEST_NAMES[test->kind]);
    if (test->kind == TEST_FACING)
        text_add(text, " #%d", test->lowest);
    if (test->kind >= TEST_FACING)
        return;
    if (test->highest == UNBOUNDED)
        text_add(text, " >= %d", test->lowest);
    else
        text_add(text, test->lowest == test->highest ? " = %d" : " <= %d", test->highest);
}

static void put_clauses(Text *text, const Battle *battle, const Order *order)
{
    if (order->target.kind != TARGET_NONE)
        text_add(text, "%s %s",
                 order->verb < VERB_TURN                                  ? ""
                 : order->verb == VERB_FIRE || order->verb == VERB_LAUNCH ? " at"
                                                                          : " against",
                 sf_target_name(text->arena, battle, order->target));
    bool single = order->last == (order->verb == VERB_TURN ? IMPULSES : order->first);
    if (order->first > 1 || order->last < IMPULSES)
        text_add(text, " on %d%s", order->first,
                 single ? "" : text_format(text->arena, "-%d", order->last));
    FOR_EACH (const Test, test, order->tests) {
        text_add(text, test == order->tests.items ? " when" : " and");
        put_test(text, test);
    }
}

const char *sf_order_text(Arena *arena, const Battle *battle, const Order *order)
{
    Text text = {arena};
    if (order->verb == VERB_PHASERS && order->amount == 0)
        return "no phasers";
    if (order->verb == VERB_MOVE)
        put_path(&text, order->steps);
    else if (order->verb == VERB_TURN)
        text_add(&text, "%s", SF_MANOEUVRE_NAMES[order->amount]);
    else
        put_action(&text, battle, order);
    put_clauses(&text, battle, order);
    return text_string(&text);
}

// A form goes on one line, since its parts stand or fall together.
void sf_write_ship(Text *text, const Battle *battle, int ship, Orders orders)
{
    bool begun = false;
    FOR_EACH (const Order, order, orders) {
        if (order->ship != ship)
            continue;
        bool joins = begun && sf_is_energy(order->verb);
        text_add(text, "%s", joins ? "; " : begun ? "\n" : "");
        if (!joins && ship != NONE)
            text_add(text, "%s: ", battle->ships.items[ship].name);
        text_add(text, "%s", sf_order_text(text->arena, battle, order));
        begun = true;
    }
    text_add(text, "%s", begun ? "\n" : "");
}

const char *sf_write_orders(Arena *arena, const Battle *battle, int seat, Orders orders)
{
    Text text = {arena};
    for (int ship = NONE; ship < battle->ships.count; ship++)
        if (ship == NONE || battle->ships.items[ship].seat == seat)
            sf_write_ship(&text, battle, ship, orders);
    return text_string(&text);
}
