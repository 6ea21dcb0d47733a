// Orders in their exact form. It reads back as the same orders without Unicode tables, which a
// replay does not have.
#include "rules/star_fleet/orders/write.h"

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
    case TARGET_NEAREST_SHIP:
    case TARGET_NONE:
    case TARGET_KINDS:
        break;
    }
    return "nearest";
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
        text_add(text, " as %s", SF_WEAPONS[order->type]->plasma.letter);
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
                                : SF_VERBS[order->use].words);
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
    text_add(text, "%s", SF_VERBS[order->verb].words);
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
        // These have nothing more to write, or are written by sf_order_text.
    case VERB_NO_BREAKS:
    case VERB_DROP:
    case VERB_DELAY:
    case VERB_PAY_CLOAK:
    case VERB_PAY_WEASEL:
    case VERB_PAY_ERRATIC:
    case VERB_NO_FIRE_CONTROL:
    case VERB_MINIMUM_SHIELDS:
    case VERB_CLEAR:
    case VERB_HOLD:
    case VERB_MOVE:
    case VERB_PURSUE:
    case VERB_EVADE:
    case VERB_TURN:
    case VERB_DISENGAGE:
    case VERB_ERRATIC_ON:
    case VERB_ERRATIC_OFF:
    case VERB_CLOAK_OFF:
    case VERB_WEASEL:
    case VERB_STOP:
    case VERB_BREAK:
    case VERB_COUNT:
        break;
    }
}

static void put_test(Text *text, const Test *test)
{
    text_add(text, " %s", SF_TESTS[test->kind].name);
    if (SF_TESTS[test->kind].form == READS_SHIELD)
        text_add(text, " #%d", test->lowest);
    if (SF_TESTS[test->kind].form != READS_NUMBER)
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
                 sf_verb_has(order->verb, SETS_COURSE) ? ""
                 : sf_verb_has(order->verb, ATTACKS)   ? " at"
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
        bool joins = begun && sf_verb_has(order->verb, ON_FORM);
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
