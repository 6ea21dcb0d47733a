#include "random/full_thrust/subject.h"

#include "rules/full_thrust/full_thrust.h"

typedef struct {
    Arena *arena;
    Dice *dice;
    bool huddled; // Everyone starts at rest, in touch, and unable to get away.
} Maker;

static int between(const Maker *maker, int lowest, int highest)
{
    return lowest + dice_lot(maker->dice, highest - lowest + 1);
}

static bool one_in(const Maker *maker, int chances)
{
    return dice_lot(maker->dice, chances) == 0;
}

static const char *any_of(const Maker *maker, const char *const *words)
{
    return words[dice_lot(maker->dice, texts_of(words).count)];
}

static void put_point(const Maker *maker, Value *object, const char *key, int reach)
{
    Value *point = value_put(object, key, VALUE_LIST);
    for (int axis = 0; axis < 2; axis++)
        value_put_number(point, NULL, between(maker, -2 * reach, 2 * reach) / 2.0);
}

static void put_system(const Maker *maker, Value *systems, SystemKind kind)
{
    const SystemType *type = FT_SYSTEM_TYPES[kind];
    Value *system = value_put(systems, NULL, VALUE_OBJECT);
    value_put_text(system, "type", type->name);
    if (type->arcs && kind != SYSTEM_PDS) {
        Value *arcs = value_put(system, "arcs", VALUE_LIST);
        int first = one_in(maker, 2) ? 5 : between(maker, 0, 5);
        for (int i = 0; i < smaller(3, type->arcs->most); i++)
            value_put_text(arcs, NULL, FT_ARC_NAMES[(first + i) % ARC_COUNT]);
    }
    if (ft_find_field(type, "class"))
        value_put_number(system, "class", between(maker, 1, 3));
    if (ft_find_field(type, "salvos"))
        value_put_number(system, "salvos", between(maker, 1, 4));
    if (kind == SYSTEM_SALVO_MAGAZINE)
        value_put_number(system, "extended", between(maker, 0, 2));
    if (kind == SYSTEM_SCREEN)
        value_put_number(system, "level", between(maker, 1, 2));
    if (kind == SYSTEM_HOLD) {
        value_put_number(system, "mass", between(maker, 1, 6));
        value_put_text(system, "kind", FT_HOLD_NAMES[one_in(maker, 4) ? HOLD_TROOP : HOLD_CARGO]);
    }
    if (kind == SYSTEM_TRANSMITTER) {
        int grade = one_in(maker, 2) ? GRADE_SUPERIOR + maker->huddled
                                     : between(maker, GRADE_BASIC, GRADE_SMITE);
        value_put_text(system, "grade", FT_GRADE_NAMES[grade]);
        value_put_number(
            system, "class",
            grade == GRADE_SMITE ? 36 : between(maker, 1, grade == GRADE_TRANSPORTER ? 3 : 8));
    }
    if (kind == SYSTEM_MINELAYER)
        value_put_number(system, "mines", between(maker, 1, 4));
    if (kind == SYSTEM_FIGHTER_BAY)
        value_put_text(system, "fighters", any_of(maker, FT_FIGHTER_NAMES));
    if (kind == SYSTEM_HANGAR) {
        Value *craft = value_put(value_put(system, "craft", VALUE_LIST), NULL, VALUE_OBJECT);
        value_put_text(craft, "name", "Gig");
        Value *design = value_put(craft, "design", VALUE_OBJECT);
        value_put_text(design, "name", "Gig");
        value_put_number(design, "mass", 3);
        value_put_number(design, "hull", 2);
        value_put_number(design, "thrust", 2);
    }
}

static void put_design(const Maker *maker, Value *designs, const char *name)
{
    Value *design = value_put(designs, NULL, VALUE_OBJECT);
    value_put_text(design, "name", name);
    value_put_number(design, "mass", 400);
    value_put_number(design, "hull", between(maker, 40, 50));
    value_put_number(design, "armour", between(maker, 0, 6));
    value_put_number(design, "thrust", maker->huddled ? 0 : between(maker, 0, 5));
    value_put_truth(design, "ftl", true);
    value_put_truth(design, "merchant", one_in(maker, 4));
    Value *systems = value_put(design, "systems", VALUE_LIST);
    for (int kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        if (!ft_may_be_fitted(kind, FT_NEWEST_REVISION))
            continue;
        bool plentiful = kind == SYSTEM_FIRE_CONTROL || kind == SYSTEM_BEAM || kind == SYSTEM_PDS;
        for (int count = plentiful ? between(maker, 1, 3)
                                   : kind == SYSTEM_TRANSMITTER || !one_in(maker, 3);
             count > 0; count--)
            put_system(maker, systems, kind);
    }
}

static void put_ship(const Maker *maker, Value *ships, const char *name)
{
    Value *ship = value_put(ships, NULL, VALUE_OBJECT);
    value_put_text(ship, "name", name);
    value_put_text(ship, "design", name);
    put_point(maker, ship, "at", maker->huddled ? 1 : one_in(maker, 3) ? 2 : 12);
    value_put_number(ship, "course", between(maker, 1, 12));
    value_put_number(ship, "speed", maker->huddled || one_in(maker, 3) ? 0 : between(maker, 0, 6));
    if (one_in(maker, 8))
        value_put_number(ship, "arrive", between(maker, 1, 3));
    if (one_in(maker, 3))
        value_put_number(value_put(ship, "damage", VALUE_OBJECT), "hull", between(maker, 0, 35));
}

static void put_planet(const Maker *maker, Value *scenario)
{
    Value *planet = value_put(value_put(scenario, "planets", VALUE_LIST), NULL, VALUE_OBJECT);
    value_put_text(planet, "name", "Marl");
    put_point(maker, planet, "at", 10);
    value_put_number(planet, "radius", between(maker, 1, 4));
    Value *sites = value_put(planet, "sites", VALUE_LIST);
    for (int i = 1; i <= 2; i++) {
        Value *site = value_put(sites, NULL, VALUE_OBJECT);
        value_put_text(site, "name", text_format(maker->arena, "Dome %d", i));
        value_put_text(site, "seat", text_format(maker->arena, "seat %d", i));
        value_put_truth(site, "dry", !one_in(maker, 5));
        value_put_number(site, "garrison", between(maker, 0, 4));
        value_put_number(site, "cargo", between(maker, 0, 6));
        value_put_number(site, "points", 100);
    }
}

static void put_muster(Value *seat)
{
    value_put_number(seat, "budget", 4000);
    Value *zone = value_put(seat, "zone", VALUE_LIST);
    for (int corner = -12; corner <= 12; corner += 24) {
        Value *point = value_put(zone, NULL, VALUE_LIST);
        value_put_number(point, NULL, corner);
        value_put_number(point, NULL, corner);
    }
}

void random_design(Arena *arena, Dice *dice, Value *designs, const char *name)
{
    put_design(&(Maker){arena, dice}, designs, name);
}

const Value *random_scenario(Arena *arena, Dice *dice)
{
    static const char *const NAMES[] = {"Iron Duke", "Möwe", "Scout", "Else", "大和", "T"};
    const Maker maker = {arena, dice, dice_lot(dice, 5) == 0};
    Value *scenario = value_new(arena, VALUE_OBJECT);
    value_put_text(scenario, "rules", "full-thrust");
    Value *options = value_put(scenario, "options", VALUE_OBJECT);
    for (const Option *option = FT_OPTIONS; option->name; option++)
        value_put_text(options, option->name, any_of(&maker, option->choices));
    if (maker.huddled) {
        value_put_text(options, "core-systems", "on");
        value_put_text(options, "transporter-screens", "roll");
    }
    Value *victory = value_put(scenario, "victory", VALUE_OBJECT);
    value_put_number(victory, "turns", between(&maker, 3, 8));
    if (one_in(&maker, 2)) {
        put_planet(&maker, scenario);
        Value *score = value_put(victory, "score", VALUE_LIST);
        value_put_text(score, NULL, one_in(&maker, 2) ? "ships" : "sites");
        value_put_text(score, NULL, "cargo");
    }
    if (one_in(&maker, 2)) {
        Value *table = value_put(scenario, "table", VALUE_LIST);
        value_put_number(table, NULL, 60);
        value_put_number(table, NULL, 44);
    }
    Value *designs = value_put(scenario, "designs", VALUE_LIST);
    Value *seats = value_put(scenario, "seats", VALUE_LIST);
    for (int seat = between(&maker, 2, 4); seat > 0; seat--) {
        Value *object = value_put(seats, NULL, VALUE_OBJECT);
        value_put_text(object, "name", text_format(arena, "seat %d", seat));
        if (one_in(&maker, 2))
            value_put_number(object, "team", seat % 2);
        if (one_in(&maker, 8))
            put_muster(object);
        Value *ships = value_put(object, "ships", VALUE_LIST);
        for (int count = between(&maker, 1, 2); count > 0; count--) {
            const char *name = text_format(arena, "%s %d", NAMES[dice_lot(dice, COUNT_OF(NAMES))],
                                           value_count(designs) + 1);
            put_design(&maker, designs, name);
            put_ship(&maker, ships, name);
        }
    }
    return scenario;
}
