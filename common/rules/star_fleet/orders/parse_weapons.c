// Orders to launch and to fire, and the rules that forbid a shot.
#include "rules/star_fleet/orders/parse_local.h"

#include "rules/star_fleet/play/gunnery.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/weapons/direct_plasma.h"

static const char *title_of(const Parser *parser, const Ship *ship, int weapon)
{
    return text_format(parser->arena, "%s's %s", ship->name,
                       sf_weapon_title(parser->arena, ship->design, weapon));
}

// While a shot is being read, its amount says whether it is to be fired directly.
static bool take_shot_modifier(Parser *parser, Order *order)
{
    Words *words = &parser->words;
    Words before = *words;
    int size;
    (void)TAKE_ANY(parser, "as");
    int load = sf_take_load_name(words, parser->battle->revision);
    if (load != NONE) {
        order->load = load;
        (void)TAKE_ANY(parser, "-");
        (void)TAKE_ANY(parser, "plasma", "from");
    } else if (TAKE_ANY(parser, "overloaded")) {
        order->load = LOAD_OVERLOAD;
    } else if (TAKE_ANY(parser, "directly", "direct", "bolt")) {
        order->amount = 1;
    } else if (words_take(words, "ph") &&
               (words_take(words, "-"), words_take_number(words, &size)) && size == 3) {
        order->type = PHASER_3;
    } else {
        *words = before;
    }
    return words->next != before.next;
}

static bool take_shot(Parser *parser, Order *order, WeaponList *weapons)
{
    while (take_shot_modifier(parser, order))
        continue;
    if (!sf_take_weapons(parser, weapons) || !sf_take_clauses(parser, order, take_shot_modifier))
        return false;
    const Ship *ship = parser->ship;
    WeaponSet tubes = sf_plasma_tubes(ship->design);
    if (!weapons->set && !weapons->is_group) {
        if ((order->verb == VERB_FIRE && !order->amount) || __builtin_popcountll(tubes) != 1)
            return parser_fail(parser, "name the weapons; %s's are %s", ship->name,
                               ship->intact ? sf_weapon_names(parser->arena, ship->intact)
                                            : "all gone");
        weapons->set = weapons->named = tubes;
    }
    order->weapons = weapons->set;
    return sf_assume_target(parser, order);
}

static bool add_shot(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    order->amount = 0;
    if (order->load != LOAD_PSEUDO)
        order->load = LOAD_STANDARD;
    if (!order->weapons)
        return parser->for_all ||
               parser_fail(parser, "none of those weapons of %s's can be used now", ship->name);
    if (!sf_pays_for(ship, USE_FIRE_CONTROL))
        return parser_fail(parser,
                           "%s did not pay for fire control, so it cannot fire or launch (D6.6)",
                           ship->name);
    return sf_add_order(parser, order);
}

static bool check_launch(Parser *parser, const Order *order, int tube)
{
    const Battle *battle = parser->battle;
    const Ship *ship = parser->ship;
    const Charge *charge = &ship->secrets.charges[tube < MOST_TUBES ? tube : 0];
    if (!(sf_plasma_tubes(ship->design) & WEAPON_BIT(tube)))
        return parser_fail(parser, "%s is not launched; write \"fire\"",
                           title_of(parser, ship, tube));
    if (sf_is_past_launching(ship, tube,
                             sf_time_of(battle, larger(order->first, sf_next_impulse(battle)))))
        return parser_fail(parser,
                           "%s is destroyed, and can launch for only 8 impulses after that (FP1.7)",
                           title_of(parser, ship, tube));
    if (order->load == LOAD_PSEUDO)
        return !charge->pseudo || parser_fail(parser, "%s has used its one pseudo-plasma (FP6.0)",
                                              title_of(parser, ship, tube));
    return order->load == LOAD_STANDARD || order->load == charge->load ||
           parser_fail(parser, "%s was not armed as %s; that is chosen in the energy window",
                       title_of(parser, ship, tube), SF_LOAD_NAMES[order->load]);
}

bool sf_parse_launch(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    WeaponList weapons;
    if (words_take_one_of(WORDS_AHEAD(parser->words), texts_of(CHOICES("weasel", "wild"))) != NONE)
        return parser_fail(parser,
                           "the order is just \"weasel\", as in \"weasel when plasma <= 2\"");
    if (!take_shot(parser, order, &weapons))
        return false;
    if (order->amount || order->type != NONE)
        return parser_fail(
            parser, "a launch is a seeking torpedo; for direct fire write \"fire A directly\"");
    if (order->target.kind != TARGET_SHIP && order->target.kind != TARGET_NEAREST_SHIP)
        return parser_fail(parser, "a plasma torpedo is launched only at a ship (FP1.0)");
    FOR_EACH_WEAPON (tube, weapons.set) {
        bool is_legal = check_launch(parser, order, tube);
        bool named = weapons.named & WEAPON_BIT(tube);
        if (!is_legal && named)
            return false;
        if (!is_legal ||
            (!named && order->load != LOAD_PSEUDO && !sf_is_armed(&ship->secrets.charges[tube])))
            order->weapons &= ~WEAPON_BIT(tube);
    }
    return add_shot(parser, order);
}

static bool check_direct_plasma(Parser *parser, const Order *order, int tube)
{
    const Ship *ship = parser->ship;
    const Charge *charge = &ship->secrets.charges[tube];
    PlasmaOptions rules = parser->battle->settings.plasma;
    const char *ban =
        sf_direct_fire_ban(rules, charge->turns ? charge->type : ship->design->weapons[tube].type,
                           order->load != LOAD_STANDARD ? order->load : charge->load);
    const char *name = sf_weapon_name(parser->arena, tube);
    if (ban)
        return order->amount ? parser_fail(parser, "%s", ban)
                             : parser_fail(parser, "%s; write \"launch %s\"", ban, name);
    if (order->target.kind == TARGET_TORPEDO || order->target.kind == TARGET_NEAREST_TORPEDO)
        return parser_fail(parser, "plasma is not fired directly at a torpedo, which only phasers "
                                   "can harm (FP90.4, FP1.6)");
    if (!(ship->intact & WEAPON_BIT(tube)))
        return parser_fail(parser,
                           "%s is destroyed, and may only launch what it held (FP90.33, FP1.7)",
                           title_of(parser, ship, tube));
    return order->amount ||
           parser_fail(parser,
                       "say how the torpedo goes: \"launch %s\" or \"fire %s directly\" (FP90.33)",
                       name, name);
}

static bool check_fire(Parser *parser, const Order *order, int weapon)
{
    const Ship *ship = parser->ship;
    WeaponType type = ship->design->weapons[weapon].type;
    if (sf_is_plasma(type))
        return check_direct_plasma(parser, order, weapon);
    if (!(ship->intact & WEAPON_BIT(weapon)))
        return parser_fail(parser, "%s is destroyed", title_of(parser, ship, weapon));
    int ready = sf_first_ready_impulse(parser->battle, ship, weapon);
    if (ready > order->last)
        return parser_fail(parser, "%s fires once a turn, and never twice within 8 impulses (E1.5)",
                           title_of(parser, ship, weapon));
    if (order->load != LOAD_STANDARD &&
        (sf_is_phaser(type) || order->load != ship->secrets.charges[weapon].load))
        return parser_fail(parser, "%s was not armed as %s", title_of(parser, ship, weapon),
                           SF_LOAD_NAMES[order->load]);
    if (sf_is_phaser(type))
        return ship->secrets.capacitor >= sf_phaser_cost(order->type == NONE ? type : PHASER_3) ||
               parser_fail(parser, "%s's capacitor holds too little for phaser %s (H6.0)",
                           ship->name, sf_weapon_name(parser->arena, weapon));
    return (order->target.kind != TARGET_TORPEDO && order->target.kind != TARGET_NEAREST_TORPEDO) ||
           parser_fail(parser, "only phasers can harm a plasma torpedo (FP1.6)");
}

bool sf_parse_fire(Parser *parser, Order *order)
{
    const Ship *ship = parser->ship;
    bool is_bolt = order->amount;
    WeaponList weapons;
    if (!take_shot(parser, order, &weapons))
        return false;
    WeaponSet strays = is_bolt ? weapons.named & ~sf_plasma_tubes(ship->design) : 0;
    if (strays)
        return parser_fail(parser, "%s is not a plasma tube; write \"fire\"",
                           title_of(parser, ship, sf_next_weapon(strays, 0)));
    if (is_bolt)
        order->weapons &= sf_plasma_tubes(ship->design);
    Error left_out = {0};
    bool is_missed = false;
    FOR_EACH_WEAPON (weapon, order->weapons) {
        bool named = weapons.named & WEAPON_BIT(weapon);
        bool is_tube = weapon < MOST_TUBES;
        bool is_empty = is_tube && !sf_is_armed(&ship->secrets.charges[weapon]);
        bool is_legal = check_fire(parser, order, weapon);
        // One spent phaser among several is no reason to hold back the rest.
        if (!is_legal && named && is_tube)
            return false;
        if (!is_legal && !is_missed) {
            left_out = parser->error;
            is_missed = named || (is_tube && !is_empty);
        }
        if (!is_legal || (is_empty && !named))
            order->weapons &= ~WEAPON_BIT(weapon);
    }
    if (left_out.code && !order->weapons && (weapons.named || !parser->for_all))
        return parser_fail(parser, "%s", left_out.message);
    if (is_missed && order->weapons)
        remarks_add(parser->arena, &parser->parsed.warnings, parser->line,
                    "%s will fire only %s: %s", ship->name,
                    sf_weapon_names(parser->arena, order->weapons), left_out.message);
    if (!(order->weapons & ALL_PHASERS))
        order->type = NONE;
    return add_shot(parser, order);
}

bool sf_parse_hold(Parser *parser, Order *order)
{
    WeaponList weapons;
    if (words_take(&parser->words, "course")) {
        order->verb = VERB_MOVE;
        return sf_expect_end(parser) && sf_add_order(parser, order);
    }
    words_take(&parser->words, "fire");
    if (!sf_take_weapons(parser, &weapons) || !sf_expect_end(parser))
        return false;
    order->weapons = weapons.set ? weapons.set : parser->ship->design->fitted;
    return sf_add_order(parser, order);
}

// Spends on a charge the reserve power that any of those orders give to its tube.
static void apply_reserves(const Battle *battle, Orders orders, int ship, int tube, Charge *charge)
{
    WeaponType type = battle->ships.items[ship].design->weapons[tube].type;
    FOR_EACH (const Order, order, orders)
        if (order->ship == ship && order->verb == VERB_RESERVE &&
            order->weapons == WEAPON_BIT(tube))
            sf_arm_from_reserve(battle->revision, type, order->amount, charge);
}

// As in "a disruptor".
static const char *weapons_armed_by_reserve(Arena *arena, int revision)
{
    WeaponTypes types = sf_weapon_types(revision);
    Texts titles = {0};
    FOR_EACH (const WeaponType, type, types) {
        const WeaponRules *weapon = SF_WEAPONS[*type];
        if (weapon->family == FAMILY_HEAVY && weapon->heavy.arm_from_reserve != sf_takes_no_reserve)
            texts_add(arena, &titles, "a %s", weapon->title);
    }
    return text_join(arena, titles, ", ", " or ");
}

static const char *reserve_fault(Parser *parser, const Order *order, int tube)
{
    int revision = parser->battle->revision;
    const Ship *ship = &parser->battle->ships.items[order->ship];
    Charge charge = ship->secrets.charges[tube];
    if (sf_arm_from_reserve(revision, ship->design->weapons[tube].type, order->amount, &charge))
        return NULL;
    return text_format(parser->arena,
                       "%s of reserve power would do nothing for %s: it can finish a delayed "
                       "plasma torpedo, enlarge a new one, or arm %s (FP1.9)",
                       text_count(parser->arena, order->amount, "point"),
                       title_of(parser, ship, tube),
                       weapons_armed_by_reserve(parser->arena, revision));
}

static const char *arming_rule(const Battle *battle, Verb verb, WeaponType type)
{
    if (SF_WEAPONS[type]->family == FAMILY_HEAVY)
        return SF_WEAPONS[type]->heavy.arming_rule;
    if (verb == VERB_LAUNCH)
        return "FP1.2";
    return battle->settings.plasma.direct == DIRECT_FP90 ? "FP90.33" : "FP8.0";
}

static const char *arming_fault(Parser *parser, const Order *order, int tube)
{
    const Battle *battle = parser->battle;
    const Ship *ship = &battle->ships.items[order->ship];
    Charge charge = ship->secrets.charges[tube];
    if (order->verb == VERB_RESERVE)
        return reserve_fault(parser, order, tube);
    if (sf_is_armed(&charge))
        return NULL;
    apply_reserves(battle, ship->secrets.plot, order->ship, tube, &charge);
    apply_reserves(battle, parser->parsed.orders, order->ship, tube, &charge);
    if (sf_is_armed(&charge))
        return NULL;
    return text_format(parser->arena, "%s is not fully charged: it has had %d of %s of arming (%s)",
                       title_of(parser, ship, tube), charge.turns,
                       text_count(parser->arena, sf_arming_turns(charge.type), "turn"),
                       arming_rule(battle, order->verb, charge.type));
}

// Only once every line is read is it known whether reserve power will finish a weapon in time.
void sf_check_arming(Parser *parser)
{
    const Verbs needs_charge = VERB_BIT(VERB_FIRE) | VERB_BIT(VERB_LAUNCH) | VERB_BIT(VERB_RESERVE);
    Remarks faults;
    do {
        faults = (Remarks){0};
        FOR_EACH (const Order, order, parser->parsed.orders) {
            bool needs = (needs_charge & VERB_BIT(order->verb)) && order->load != LOAD_PSEUDO;
            FOR_EACH_WEAPON (tube, needs ? order->weapons & ALL_TUBES : 0) {
                const char *fault = arming_fault(parser, order, tube);
                if (fault) {
                    *APPEND(parser->arena, faults) = (Remark){order->line, fault};
                    break;
                }
            }
        }
    } while (sf_reject_lines(parser->arena, &parser->parsed, faults));
}
