// The orders of the plot and break windows, other than moves and attacks.
#include "rules/star_fleet/orders/parse_local.h"

static bool parse_action(Parser *parser, Order *order)
{
    return sf_take_clauses(parser, order, NULL) && sf_add_order(parser, order);
}

static bool parse_chase(Parser *parser, Order *order)
{
    if (!words_done(&parser->words) && !sf_take_target(parser, &order->target))
        return false;
    return sf_expect_end(parser) && sf_assume_target(parser, order) && sf_add_order(parser, order);
}

static bool take_with_ecm(Parser *parser, Order *order)
{
    Words ahead = parser->words;
    if (order->verb != VERB_CLOAK_ON || !words_take(&ahead, "with") || !words_take(&ahead, "ecm"))
        return false;
    parser->words = ahead;
    order->amount = 1;
    return true;
}

// "cloak on on 5" is as good as "cloak on 5".
static bool parse_switch(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    bool cloak = order->verb == VERB_CLOAK_ON;
    Words ahead = parser->words;
    if (words_take(&parser->words, "off"))
        order->verb = cloak ? VERB_CLOAK_OFF : VERB_ERRATIC_OFF;
    else if (words_take(&ahead, "on") && !words_next_is(&ahead, TOKEN_NUMBER) &&
             !words_take(WORDS_AHEAD(ahead), "impulse"))
        parser->words = ahead;
    if (cloak && !ship->design->cloak)
        return parser_fail(parser, "%s has no cloaking device (G13.0)", ship->name);
    bool on = order->verb == VERB_CLOAK_ON || order->verb == VERB_ERRATIC_ON;
    if (on && !sf_pays_for(ship, cloak ? USE_CLOAK : USE_ERRATIC))
        return parser_fail(parser, "%s did not pay for %s this turn", ship->name,
                           cloak ? "its cloak (G13.2)" : "erratic manoeuvres (C10.1)");
    if (cloak && (on ? ship->cloak.switched_on : ship->cloak.switched_off))
        return parser_fail(parser, "a cloak is switched on once and off once in a turn (G13.1)");
    return sf_take_clauses(parser, order, take_with_ecm) && sf_add_order(parser, order);
}

static bool parse_weasel(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    if (ship->secrets.weasel_turns < WEASEL_TURNS || sf_shuttles(ship) == 0)
        return parser_fail(
            parser,
            "%s has no wild weasel ready: a shuttle must be charged on two turns running (J3.12)",
            ship->name);
    return parse_action(parser, order);
}

static bool parse_emergency(Parser *parser, Order *order)
{
    return TAKE_ANY(parser, "stop", "deceleration") ? parse_action(parser, order)
                                                    : parser_fail(parser, "the order is \"stop\"");
}

static bool take_reserve_use(Parser *parser, Order *order)
{
    static const Verb USES_BY_WORD[] = {VERB_ECM, VERB_ECCM, VERB_GENERAL};
    const Ship *ship = parser->ship;
    int named = words_take_one_of(&parser->words, texts_of(CHOICES("ecm", "eccm", "general")));
    if (named != NONE) {
        order->use = USES_BY_WORD[named];
        if (order->use == VERB_GENERAL && order->amount % 2)
            return parser_fail(parser,
                               "general reinforcement takes 2 power for each point (D3.343)");
        if (order->use == VERB_ECCM && !sf_pays_for(ship, USE_FIRE_CONTROL))
            return parser_fail(parser, "ECCM needs fire control (D6.6)");
        return order->use == VERB_GENERAL ||
               ship->ecm + ship->eccm + order->amount <= sf_rating(ship, TRACK_SENSOR) ||
               parser_fail(parser, "ECM and ECCM would pass %s's sensor rating of %d (D6.31)",
                           ship->name, sf_rating(ship, TRACK_SENSOR));
    }
    if (words_take_one_of(WORDS_AHEAD(parser->words), texts_of(CHOICES("#", "shield"))) != NONE) {
        order->use = VERB_REINFORCE;
        return sf_take_shield(parser, &order->shield) &&
               (ship->shields[order->shield] > 0 ||
                parser_fail(
                    parser,
                    "%s's #%d is down, so only \"general\" reinforcement covers it (D3.343)",
                    ship->name, order->shield + 1));
    }
    WeaponList weapons;
    if (!sf_take_weapons(parser, &weapons))
        return false;
    order->use = VERB_ARM;
    order->weapons = weapons.set;
    return (weapons.listed.count == 1 && (weapons.set & ALL_TUBES)) ||
           parser_fail(
               parser,
               "reserve power goes to a shield such as #1, a tube such as A, general, ecm or eccm");
}

static bool parse_reserve(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    if (!sf_take_amount(parser, &order->amount, "reserve 2 to #1"))
        return false;
    if (order->amount < 1 || order->amount > ship->secrets.batteries)
        return parser_fail(parser, "%s's batteries hold %d (H7.0)", ship->name,
                           ship->secrets.batteries);
    (void)TAKE_ANY(parser, "to", "for");
    return take_reserve_use(parser, order) && parse_action(parser, order);
}

static bool parse_lose(Parser *parser, Order *order)
{
    WeaponList weapons;
    if (!sf_take_weapons(parser, &weapons))
        return false;
    order->steps = weapons.listed;
    return sf_expect_end(parser) && sf_add_order(parser, order);
}

static bool parse_clear(Parser *parser, Order *order)
{
    return sf_expect_end(parser) && sf_add_order(parser, order);
}

static bool parse_continue(Parser *parser, Order *order)
{
    (void)order;
    return sf_expect_end(parser);
}

const Keyword SF_PLOT_KEYWORDS[] = {
    {"move", sf_parse_move, VERB_MOVE},
    {"fire", sf_parse_fire, VERB_FIRE},
    {"launch", sf_parse_launch, VERB_LAUNCH},
    {"bolt", sf_parse_fire, VERB_FIRE, 1},
    {"break", parse_action, VERB_BREAK},
    {"pursue", parse_chase, VERB_PURSUE},
    {"evade", parse_chase, VERB_EVADE},
    {"tl", sf_parse_turn, VERB_TURN, TURN_LEFT},
    {"tr", sf_parse_turn, VERB_TURN, TURN_RIGHT},
    {"sl", sf_parse_turn, VERB_TURN, SLIP_LEFT},
    {"sr", sf_parse_turn, VERB_TURN, SLIP_RIGHT},
    {"straight", sf_parse_move, VERB_MOVE},
    {"cloak", parse_switch, VERB_CLOAK_ON},
    {"erratic", parse_switch, VERB_ERRATIC_ON},
    {"weasel", parse_weasel, VERB_WEASEL},
    {"stop", parse_action, VERB_STOP},
    {"emergency", parse_emergency, VERB_STOP},
    {"disengage", parse_action, VERB_DISENGAGE},
    {"reserve", parse_reserve, VERB_RESERVE},
    {"lose", parse_lose, VERB_LOSE},
    {"hold", sf_parse_hold, VERB_HOLD},
    {"clear", parse_clear, VERB_CLEAR},
    {"continue", parse_continue},
    {0},
};
