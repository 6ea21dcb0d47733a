#include "random/random_game.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Dice *dice;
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
    const char *fields = FT_SYSTEM_TYPES[kind].fields;
    Value *system = value_put(systems, NULL, VALUE_OBJECT);
    value_put_text(system, "type", FT_SYSTEM_TYPES[kind].type);
    if (strstr(fields, "arcs") && kind != SYSTEM_PDS) {
        Value *arcs = value_put(system, "arcs", VALUE_LIST);
        int first = one_in(maker, 2) ? 5 : between(maker, 0, 5);
        for (int i = 0; i < (kind == SYSTEM_NEEDLE || kind == SYSTEM_SUBMUNITION ? 1 : 3); i++)
            value_put_text(arcs, NULL, FT_ARC_NAMES[(first + i) % ARC_COUNT]);
    }
    if (strstr(fields, "class"))
        value_put_number(system, "class", between(maker, 1, 3));
    if (strstr(fields, "salvos"))
        value_put_number(system, "salvos", between(maker, 1, 4));
    if (kind == SYSTEM_SALVO_MAGAZINE)
        value_put_number(system, "extended", between(maker, 0, 2));
    if (kind == SYSTEM_SCREEN)
        value_put_number(system, "level", between(maker, 1, 2));
    if (kind == SYSTEM_HOLD)
        value_put_number(system, "mass", between(maker, 1, 6));
    if (kind == SYSTEM_TRANSMITTER)
        value_put_text(system, "grade",
                       FT_GRADE_NAMES[between(maker, GRADE_BASIC, GRADE_SUPERIOR)]);
}

static void put_design(const Maker *maker, Value *designs, const char *name)
{
    Value *design = value_put(designs, NULL, VALUE_OBJECT);
    value_put_text(design, "name", name);
    value_put_number(design, "mass", 400);
    value_put_number(design, "hull", between(maker, 40, 50));
    value_put_number(design, "armour", between(maker, 0, 6));
    value_put_number(design, "thrust", between(maker, 0, 6));
    value_put_truth(design, "ftl", one_in(maker, 2));
    Value *systems = value_put(design, "systems", VALUE_LIST);
    for (int kind = 0; kind < SYSTEM_DRIVE; kind++) {
        bool refereed = kind != SYSTEM_HANGAR && kind != SYSTEM_MINELAYER;
        bool plentiful = kind == SYSTEM_FIRE_CONTROL || kind == SYSTEM_BEAM || kind == SYSTEM_PDS;
        for (int count = plentiful ? between(maker, 1, 3) : !one_in(maker, 3);
             refereed && count > 0; count--)
            put_system(maker, systems, kind);
    }
}

static void put_ship(const Maker *maker, Value *ships, const char *name)
{
    Value *ship = value_put(ships, NULL, VALUE_OBJECT);
    value_put_text(ship, "name", name);
    value_put_text(ship, "design", name);
    put_point(maker, ship, "at", 12);
    value_put_number(ship, "course", between(maker, 1, 12));
    value_put_number(ship, "speed", between(maker, 0, 6));
    if (one_in(maker, 3))
        value_put_number(value_put(ship, "damage", VALUE_OBJECT), "hull", between(maker, 0, 35));
}

const Value *random_scenario(Arena *arena, Dice *dice)
{
    static const char *const NAMES[] = {"Iron Duke", "Möwe", "Scout", "Else", "大和", "T"};
    const Maker maker = {arena, dice};
    Value *scenario = value_new(arena, VALUE_OBJECT);
    value_put_text(scenario, "rules", "full-thrust");
    Value *options = value_put(scenario, "options", VALUE_OBJECT);
    for (const Option *option = FT_OPTIONS; option->name; option++)
        value_put_text(options, option->name, any_of(&maker, option->choices));
    value_put_number(value_put(scenario, "victory", VALUE_OBJECT), "turns", between(&maker, 3, 8));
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
        Value *ships = value_put(object, "ships", VALUE_LIST);
        for (int count = between(&maker, 1, 3); count > 0; count--) {
            const char *name = text_format(arena, "%s %d", NAMES[dice_lot(dice, COUNT_OF(NAMES))],
                                           value_count(designs) + 1);
            put_design(&maker, designs, name);
            put_ship(&maker, ships, name);
        }
    }
    return scenario;
}
