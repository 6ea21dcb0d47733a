// The menus from which a page builds a plot's orders. Each item is tried on the parser.
#include "rules/star_fleet/advice/advice_local.h"

#include "rules/star_fleet/play/plots.h"

typedef struct {
    const Adviser *adviser;
    Arena *arena;
    const char *given; // The ship's orders so far, since reserve power may ready a weapon.
    LIST(Target) targets;
} Menu;

static bool takes(const Menu *menu, const char *order)
{
    return sf_is_accepted(menu->adviser, text_format(menu->arena, "%s%s: %s", menu->given,
                                                     menu->adviser->ship->name, order));
}

static void list_targets(Menu *menu)
{
    static const TargetKind NEAREST[] = {TARGET_NEAREST_SHIP, TARGET_NEAREST_TORPEDO,
                                         TARGET_NEAREST_WEASEL};
    const Battle *battle = menu->adviser->battle;
    const Ship *ship = menu->adviser->ship;
    FOR_EACH (const Ship, other, battle->ships)
        if (sf_is_enemy(battle, ship, other))
            *APPEND(menu->arena, menu->targets) = sf_ship_target(battle, other);
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        if (sf_is_hostile(battle, ship, torpedo))
            *APPEND(menu->arena, menu->targets) = (Target){TARGET_TORPEDO, torpedo->number};
    for (int i = 0; i < COUNT_OF(NEAREST); i++)
        *APPEND(menu->arena, menu->targets) = (Target){NEAREST[i]};
}

// Lists the targets that may follow those words. Only the first of each kind is tried on the
// parser.
static void put_targets(const Menu *menu, const char *words, Value *list)
{
    bool is_taken = false;
    FOR_EACH (const Target, target, menu->targets) {
        const char *name = sf_target_name(menu->arena, menu->adviser->battle, *target);
        if (target == menu->targets.items || target->kind != target[-1].kind)
            is_taken = takes(menu, text_format(menu->arena, "%s %s", words, name));
        if (is_taken)
            value_put_text(list, NULL, name);
    }
}

static void put_attack(const Menu *menu, const char *verb, const char *manner, WeaponSet candidates,
                       Value *list)
{
    Arena *arena = menu->arena;
    WeaponSet able = 0;
    FOR_EACH_WEAPON (weapon, candidates)
        if (takes(menu, text_format(arena, "%s %s %s at nearest", verb,
                                    sf_weapon_name(arena, weapon), manner)))
            able |= WEAPON_BIT(weapon);
    if (!able)
        return;
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "verb", verb);
    value_put_text(object, "manner", manner);
    Value *weapons = value_put(object, "weapons", VALUE_LIST);
    FOR_EACH_WEAPON (weapon, able)
        value_put_text(weapons, NULL, sf_weapon_name(arena, weapon));
    // Targets are tried with the last weapon, since phasers come last and can fire at the most
    // kinds.
    const char *last = sf_weapon_name(arena, 63 - __builtin_clzll(able));
    put_targets(menu, text_format(arena, "%s %s %s at", verb, last, manner),
                value_put(object, "targets", VALUE_LIST));
}

static void put_attacks(const Menu *menu, Value *list)
{
    const Design *design = menu->adviser->ship->design;
    WeaponSet tubes = sf_plasma_tubes(design);
    put_attack(menu, "launch", "", tubes, list);
    put_attack(menu, "fire", "directly", tubes, list);
    put_attack(menu, "fire", "", design->fitted & ~tubes, list);
    put_attack(menu, "launch", "pseudo", tubes, list);
    put_attack(menu, "fire", "as ph-3", design->fitted & ALL_PHASERS, list);
}

static void put_actions(const Menu *menu, Value *list)
{
    const Ship *ship = menu->adviser->ship;
    Texts orders =
        texts_of(CHOICES("break", "TL", "TR", "SL", "SR", "cloak on", "cloak on with ecm",
                         "erratic on", "weasel", "stop", "disengage"));
    if (ship->cloak.running || sf_pays_for(ship, USE_CLOAK))
        texts_add(menu->arena, &orders, "cloak off");
    if (sf_pays_for(ship, USE_ERRATIC))
        texts_add(menu->arena, &orders, "erratic off");
    FOR_EACH (const char *, order, orders)
        if (takes(menu, *order))
            value_put_text(list, NULL, *order);
}

static void put_reserves(const Menu *menu, Value *list)
{
    static const Verb NAMED[] = {VERB_ECM, VERB_ECCM, VERB_GENERAL};
    Arena *arena = menu->arena;
    const Ship *ship = menu->adviser->ship;
    Texts uses = {0};
    for (int shield = 1; shield <= SHIELDS; shield++)
        texts_add(arena, &uses, "#%d", shield);
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        *APPEND(arena, uses) = SF_VERBS[NAMED[i]].words;
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES)
        *APPEND(arena, uses) = sf_weapon_name(arena, tube);
    FOR_EACH (const char *, use, uses) {
        Value *amounts = NULL;
        for (int amount = 1; amount <= ship->secrets.batteries; amount++) {
            if (!takes(menu, text_format(arena, "reserve %d to %s", amount, *use)))
                continue;
            if (!amounts) {
                Value *object = value_put(list, NULL, VALUE_OBJECT);
                value_put_text(object, "to", *use);
                amounts = value_put(object, "amounts", VALUE_LIST);
            }
            value_put_number(amounts, NULL, amount);
        }
    }
}

static void put_tests(int revision, Value *list)
{
    for (TestKind kind = 0; kind < TEST_KINDS; kind++) {
        if (SF_TESTS[kind].since > revision)
            continue;
        TestForm form = SF_TESTS[kind].form;
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "name", SF_TESTS[kind].name);
        value_put_text(object, "reads",
                       form == READS_NUMBER   ? "number"
                       : form == READS_SHIELD ? "shield"
                                              : NULL);
    }
}

// What the ship will do besides its new orders: by default in a plot, or as plotted before a break.
static void put_in_force(const Menu *menu, Value *list)
{
    const Adviser *adviser = menu->adviser;
    Battle planned = sf_copy_battle(menu->arena, adviser->battle);
    sf_merge_plots(menu->arena, &planned, adviser->ship->seat, adviser->orders);
    FOR_EACH (const Order, order, planned.ships.items[adviser->number].secrets.plot) {
        const char *text = sf_order_text(menu->arena, &planned, order);
        if (order->given != sf_half_impulses(&planned) &&
            (planned.window == WINDOW_BREAK || takes(menu, text)))
            value_put_text(list, NULL, text);
    }
}

void sf_advise_actions(const Adviser *adviser, Value *answer)
{
    Text given = {adviser->arena};
    FOR_EACH (const Order, order, adviser->orders)
        if (order->ship == adviser->number && order->verb == VERB_RESERVE)
            text_add(&given, "%s\n", sf_order_line(adviser, order));
    Menu menu = {adviser, adviser->arena, text_string(&given)};
    list_targets(&menu);
    put_targets(&menu, "pursue", value_put(answer, "targets", VALUE_LIST));
    put_attacks(&menu, value_put(answer, "attacks", VALUE_LIST));
    put_actions(&menu, value_put(answer, "actions", VALUE_LIST));
    put_reserves(&menu, value_put(answer, "reserves", VALUE_LIST));
    put_tests(adviser->battle->revision, value_put(answer, "tests", VALUE_LIST));
    put_in_force(&menu, value_put(answer, "in_force", VALUE_LIST));
}
