// The orders of the energy window.
#include "rules/star_fleet/orders/parse_local.h"

#include "rules/star_fleet/play/energy.h"
#include "rules/star_fleet/weapons/plasma.h"

enum { LAST_CHANGE = 28, BETWEEN_CHANGES = 8 };

static bool finish(Parser *parser, const Order *order)
{
    return sf_expect_end(parser) && sf_add_order(parser, order);
}

static bool check_speed(Parser *parser, int speed, int impulse, int before)
{
    const Battle *battle = parser->battle;
    if (speed > TOP_SPEED)
        return parser_fail(parser, "no ship goes faster than %d (C2.1)", TOP_SPEED);
    if (speed > 0 && sf_is_stopped(parser->ship, sf_time_of(battle, impulse))) {
        int free = impulse;
        while (sf_is_stopped(parser->ship, sf_time_of(battle, free)))
            free++;
        return parser_fail(
            parser,
            "%s's emergency stop holds it until impulse %d (C8.0); write \"speed 0, 10 from %d\"",
            parser->ship->name, free - 1, larger(free, FIRST_CHANGE));
    }
    if (speed > sf_fastest_after(before))
        return parser_fail(parser, "from speed %d a ship can reach %d at most (C2.21)", before,
                           sf_fastest_after(before));
    return impulse == 1 || speed >= sf_slowest_after(before) ||
           parser_fail(parser, "in mid-turn, speed %d can fall no lower than %d (C12.32)", before,
                       sf_slowest_after(before));
}

static bool take_change(Parser *parser, Numbers *steps)
{
    static const char EXAMPLE[] = "speed 16, 24 from 12";
    int speed;
    int impulse;
    (void)TAKE_ANY(parser, "then");
    if (!words_next_is(&parser->words, TOKEN_NUMBER))
        return sf_expect_end(parser);
    if (!sf_take_amount(parser, &speed, EXAMPLE))
        return false;
    if (!TAKE_ANY(parser, "from", "on"))
        return parser_fail(parser, "a change of speed needs its impulse, as in \"%s\"", EXAMPLE);
    if (!sf_take_impulse(parser, &impulse))
        return false;
    if (steps->count > 2 * MOST_SPEED_CHANGES || impulse < FIRST_CHANGE || impulse > LAST_CHANGE ||
        (steps->count > 1 && impulse < steps->items[steps->count - 2] + BETWEEN_CHANGES))
        return parser_fail(parser,
                           "speed changes at most %d times, on impulses %d to %d, and at least %d "
                           "impulses apart (C12.31)",
                           MOST_SPEED_CHANGES, FIRST_CHANGE, LAST_CHANGE, BETWEEN_CHANGES);
    if (!check_speed(parser, speed, impulse, steps->items[steps->count - 1]))
        return false;
    *APPEND(parser->arena, *steps) = impulse;
    *APPEND(parser->arena, *steps) = speed;
    return true;
}

static bool parse_speed(Parser *parser, Order *order)
{
    int *speed = APPEND(parser->arena, order->steps);
    if (!sf_take_amount(parser, speed, "speed 16") ||
        !check_speed(parser, *speed, 1, parser->ship->counter.speed))
        return false;
    while (!words_done(&parser->words))
        if (!take_change(parser, &order->steps))
            return false;
    return finish(parser, order);
}

static bool parse_amount(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    const char *example = text_format(parser->arena, "%s 2", SF_VERBS[order->verb].words);
    if (order->verb == VERB_GENERAL)
        (void)TAKE_ANY(parser, "reinforcement");
    if (!sf_take_amount(parser, &order->amount, example))
        return false;
    if (order->verb == VERB_BATTERIES && order->amount > ship->secrets.batteries)
        return parser_fail(parser, "%s's batteries hold %d (H5.0)", ship->name,
                           ship->secrets.batteries);
    if (order->verb == VERB_TACTICAL && order->amount > MOST_WARP_TACTICAL + 1)
        return parser_fail(parser, "a ship buys at most %d tactical turns (C5.0)",
                           MOST_WARP_TACTICAL + 1);
    return finish(parser, order);
}

// Reads pairs of a shield and an amount, as in "#1 4 #2 3".
static bool parse_shields(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    const char *example = text_format(parser->arena, "%s #1 4", SF_VERBS[order->verb].words);
    do {
        if (!sf_take_shield(parser, &order->shield) ||
            !sf_take_amount(parser, &order->amount, example))
            return false;
        int lost = ship->design->shields[order->shield] - ship->shields[order->shield];
        if (order->verb == VERB_REINFORCE && ship->shields[order->shield] == 0 && order->amount > 0)
            return parser_fail(
                parser, "%s's #%d is down, so only \"general\" reinforcement covers it (D3.343)",
                ship->name, order->shield + 1);
        if (order->verb == VERB_REPAIR && order->amount / 2 > lost)
            return parser_fail(parser,
                               "%s's #%d has lost %d, and each box takes 2 power to mend (D9.21)",
                               ship->name, order->shield + 1, lost);
        if (!sf_add_order(parser, order))
            return false;
    } while (words_take(WORDS_AHEAD(parser->words), "#"));
    return sf_expect_end(parser);
}

// Takes the "G" of "as G", and returns the WeaponType; or NONE.
static int take_plasma_letter(Parser *parser)
{
    WeaponTypes types = sf_plasma_types(parser->battle->revision);
    FOR_EACH (const WeaponType, type, types)
        if (words_take(&parser->words, text_lower(parser->arena, SF_WEAPONS[*type]->plasma.letter)))
            return (int)*type;
    return NONE;
}

static bool take_load(Parser *parser, Order *order)
{
    Words *words = &parser->words;
    if (TAKE_ANY(parser, "as", "type", "plasma", "-", "a", "an", "for"))
        return true;
    if (TAKE_ANY(parser, "direct", "directly", "bolt"))
        return parser_fail(
            parser, "direct fire is chosen only at the moment of firing, in the plot (FP90.33)");
    if (TAKE_ANY(parser, "pseudo"))
        return parser_fail(
            parser,
            "a pseudo-plasma needs no arming (FP6.0); in the plot, write \"launch A pseudo\"");
    int type = take_plasma_letter(parser);
    int load = TAKE_ANY(parser, "overloaded") ? LOAD_OVERLOAD : NONE;
    if (type == NONE && load == NONE)
        load = sf_take_load_name(words, parser->battle->revision);
    if ((type != NONE && order->type != NONE) ||
        (load != NONE && (order->load || order->says_standard)))
        return parser_fail(parser, "a tube is armed in one way at a time");
    order->says_standard |= load == LOAD_STANDARD;
    if (type != NONE)
        order->type = type;
    if (load != NONE)
        order->load = load;
    if (load == LOAD_OVERLOAD && words_next_is(words, TOKEN_NUMBER))
        return sf_take_amount(parser, &order->amount, "arm A overload 2");
    return type != NONE || load != NONE ||
           parser_fail(parser,
                       "\"%s\" is no way to arm; expected \"as G\", enveloping, shotgun, overload "
                       "or proximity",
                       words_first(parser->arena, words));
}

static bool parse_tubes(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    WeaponList weapons;
    order->load = order->amount;
    order->amount = 0;
    if (!sf_take_weapons(parser, &weapons))
        return false;
    while (order->verb == VERB_ARM && !words_done(&parser->words))
        if (!take_load(parser, order))
            return false;
    order->weapons = weapons.set;
    if (!weapons.is_group && !weapons.set)
        order->weapons = ALL_TUBES;
    order->weapons &= weapons.named | (ALL_TUBES & ship->intact);
    if (order->weapons & ALL_PHASERS)
        return parser_fail(parser, "phasers need no arming: their capacitor is filled unasked");
    if (order->weapons & ~ship->intact)
        return parser_fail(parser, "%s's %s is destroyed", ship->name,
                           sf_weapon_title(parser->arena, ship->design,
                                           sf_next_weapon(order->weapons & ~ship->intact, 0)));
    if (!order->weapons)
        return (parser->for_all && sf_expect_end(parser)) ||
               parser_fail(parser, "%s has no such weapon left", ship->name);
    return finish(parser, order);
}

static bool parse_device(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    if (TAKE_ANY(parser, "on", "off"))
        return parser_fail(parser,
                           "\"%s\" alone pays for it now; it is switched in the plot window",
                           SF_VERBS[order->verb].words);
    if (order->verb == VERB_PAY_CLOAK && !ship->design->cloak)
        return parser_fail(parser, "%s has no cloaking device (G13.0)", ship->name);
    if (order->verb == VERB_PAY_WEASEL && sf_shuttles(ship) == 0)
        return parser_fail(parser, "%s has no shuttle left to make a wild weasel of (J3.0)",
                           ship->name);
    return finish(parser, order);
}

static bool parse_no(Parser *parser, Order *order)
{
    if (TAKE_ANY(parser, "phasers", "phaser", "capacitor")) {
        order->verb = VERB_PHASERS;
        return finish(parser, order);
    }
    bool fire = TAKE_ANY(parser, "fire");
    (void)TAKE_ANY(parser, "-");
    return fire && TAKE_ANY(parser, "control")
               ? finish(parser, order)
               : parser_fail(parser, "the orders are \"no fire control\" and \"no phasers\"");
}

static bool parse_minimum(Parser *parser, Order *order)
{
    return TAKE_ANY(parser, "shields", "shield")
               ? finish(parser, order)
               : parser_fail(parser, "the order is \"minimum shields\"");
}

const Keyword SF_ENERGY_KEYWORDS[] = {
    {"speed", parse_speed, VERB_SPEED},
    {"arm", parse_tubes, VERB_ARM},
    {"ecm", parse_amount, VERB_ECM},
    {"eccm", parse_amount, VERB_ECCM},
    {"reinforce", parse_shields, VERB_REINFORCE},
    {"general", parse_amount, VERB_GENERAL},
    {"repair", parse_shields, VERB_REPAIR},
    {"delay", parse_tubes, VERB_DELAY},
    {"drop", parse_tubes, VERB_DROP},
    {"enveloping", parse_tubes, VERB_ARM, LOAD_ENVELOPING},
    {"shotgun", parse_tubes, VERB_ARM, LOAD_SHOTGUN},
    {"overload", parse_tubes, VERB_ARM, LOAD_OVERLOAD},
    {"cloak", parse_device, VERB_PAY_CLOAK},
    {"weasel", parse_device, VERB_PAY_WEASEL},
    {"erratic", parse_device, VERB_PAY_ERRATIC},
    {"batteries", parse_amount, VERB_BATTERIES},
    {"battery", parse_amount, VERB_BATTERIES},
    {"tactical", parse_amount, VERB_TACTICAL},
    {"phasers", parse_amount, VERB_PHASERS},
    {"no", parse_no, VERB_NO_FIRE_CONTROL},
    {"minimum", parse_minimum, VERB_MINIMUM_SHIELDS},
    {0},
};

// For a form that does not add up, the line whose removal helps most. The last line wins a tie.
static int costliest_line(Parser *parser, const Ship *ship, Orders own)
{
    Orders others = {0};
    int worst = 0;
    int least = INT32_MAX;
    FOR_EACH (const Order, suspect, own) {
        others.count = 0;
        FOR_EACH (const Order, order, own)
            if (order->line != suspect->line)
                *APPEND(parser->arena, others) = *order;
        Budget budget = sf_budget(parser->battle, ship, others);
        int excess = sf_budget_excess(ship, &budget);
        if (excess < least || (excess == least && suspect->line > worst)) {
            least = excess;
            worst = suspect->line;
        }
    }
    return worst;
}

// Returns the line at fault, or 0.
static int find_fault(Parser *parser, const Ship *ship, const char **fault)
{
    int number = INDEX_IN(parser->battle->ships, ship);
    Orders own = {0};
    FOR_EACH (const Order, order, parser->parsed.orders)
        if (order->ship == number)
            *APPEND(parser->arena, own) = *order;
    FOR_EACH (const Order, order, own) {
        FOR_EACH_WEAPON (tube, order->verb == VERB_DROP ? 0 : order->weapons) {
            Charge charge = ship->secrets.charges[tube];
            if (sf_find_order(own, number, VERB_BIT(VERB_DROP), WEAPON_BIT(tube)))
                sf_empty_tube(&charge);
            const char *why = sf_pay_as_ordered(&ship->design->weapons[tube], charge, order).fault;
            if (why) {
                *fault = text_format(parser->arena, "%s's %s %s", ship->name,
                                     sf_weapon_title(parser->arena, ship->design, tube), why);
                return order->line;
            }
        }
    }
    if (own.count == 0)
        return 0;
    Budget budget = sf_budget(parser->battle, ship, own);
    *fault = sf_budget_fault(parser->arena, ship, &budget);
    return *fault ? costliest_line(parser, ship, own) : 0;
}

void sf_check_forms(Parser *parser)
{
    // A line for all ships that is taken back changes every form, so each fault starts this afresh.
    for (bool settled = false; !settled;) {
        settled = true;
        FOR_EACH (const Ship, ship, parser->battle->ships) {
            const char *fault = NULL;
            int line = ship->seat == parser->seat ? find_fault(parser, ship, &fault) : 0;
            if (line)
                sf_reject_line(parser->arena, &parser->parsed, line, fault);
            settled &= !line;
        }
    }
}
