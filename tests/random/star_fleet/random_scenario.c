// Small, crowded battles between ships that nobody would build.
#include "random/star_fleet/subject.h"

#include "rules/star_fleet/state/read_scenario.h"

static int between(Dice *dice, int lowest, int highest)
{
    return lowest + dice_lot(dice, highest - lowest + 1);
}

static const char *one_of(Dice *dice, const char *const *choices)
{
    return choices[dice_lot(dice, texts_of(choices).count)];
}

static void put_design(Arena *arena, Dice *dice, Value *design, int number)
{
    static const char *const ARCS[] = {"FA", "FP", "LP", "RP",  "FX",  "LS",
                                       "RS", "RA", "RF", "360", "360", NULL};
    value_put_text(design, "name", text_format(arena, "Class %d", number));
    value_put_number(design, "bpv", between(dice, 40, 160));
    value_put_number(design, "size", between(dice, 2, 4));
    value_put_text(design, "move_cost", one_of(dice, CHOICES("1/3", "1/2", "2/3", "1", "1.5")));
    value_put_text(design, "turn", one_of(dice, SF_TURN_CATEGORIES));
    value_put_number(design, "armour", larger(0, between(dice, -6, 4)));
    value_put_number(design, "cloak", larger(0, between(dice, -4, 6)));
    value_put_number(design, "explosion", larger(0, between(dice, -5, 25)));
    Value *shields = value_put(design, "shields", VALUE_LIST);
    for (int shield = 0; shield < SHIELDS; shield++)
        value_put_number(shields, NULL, between(dice, 0, 16));
    Value *boxes = value_put(design, "boxes", VALUE_OBJECT);
    bool frail = dice_roll(dice) <= 2;
    for (int box = 0; box < BOX_KINDS; box++) {
        if (!sf_is_listed_box(SF_NEWEST_REVISION, box))
            continue;
        int count = between(dice, 0, box == BOX_LEFT_WARP || box == BOX_RIGHT_WARP ? 24 : 4) /
                    (frail ? 3 : 1);
        value_put_number(boxes, SF_BOXES[box].key, count);
    }
    Value *weapons = value_put(design, "weapons", VALUE_LIST);
    for (int count = between(dice, 0, 6); count > 0; count--) {
        Value *weapon = value_put(weapons, NULL, VALUE_OBJECT);
        value_put_text(weapon, "type", SF_WEAPONS[dice_lot(dice, WEAPON_TYPES)]->key);
        value_put_text(weapon, "arcs", one_of(dice, ARCS));
        value_put_number(weapon, "count", between(dice, 1, 2));
    }
}

static void put_ships(Arena *arena, Dice *dice, Value *seat, int number, Hex corner)
{
    static const char *const NAMES[] = {"Far",          "Far On", "Ash 2", "Möwe",
                                        "Nearest Star", "Elm",    "When",  "P"};
    Value *ships = value_put(seat, "ships", VALUE_LIST);
    int count = dice_roll(dice) <= 2 ? 2 : 1;
    for (int i = 0; i < count; i++) {
        Value *ship = value_put(ships, NULL, VALUE_OBJECT);
        Position at = {.hex.column = corner.column + between(dice, 0, 8)};
        at.hex.row = corner.row + between(dice, 0, 8);
        at.facing = between(dice, 0, FACINGS - 1);
        value_put_text(ship, "name", NAMES[2 * number + i]);
        value_put_text(ship, "design", text_format(arena, "Class %d", between(dice, 0, 2)));
        value_put_text(ship, "at", position_text(arena, at));
        value_put_number(ship, "speed", larger(0, between(dice, -8, 20)));
        value_put_number(ship, "armed", smaller(3, between(dice, 0, 5)));
    }
}

const Value *random_duel(Arena *arena, Dice *dice)
{
    Value *scenario = value_new(arena, VALUE_OBJECT);
    value_put_text(scenario, "rules", "star-fleet");
    value_put_number(scenario, "turns", between(dice, 2, 7));
    value_put_text(scenario, "map", one_of(dice, CHOICES("fixed", "floating")));
    value_put_truth(scenario, "nebula", dice_roll(dice) == 1);
    Value *options = value_put(scenario, "options", VALUE_OBJECT);
    for (const Option *option = SF_OPTIONS; option->name; option++)
        if (dice_roll(dice) <= 2)
            value_put_text(options, option->name, one_of(dice, option->choices));
    Hex corner = {between(dice, 1, MAP_COLUMNS - 8)};
    corner.row = between(dice, 1, MAP_ROWS - 8);
    Value *asteroids = value_put(scenario, "asteroids", VALUE_LIST);
    for (int i = larger(0, between(dice, -4, 8)); i > 0; i--)
        value_put_text(asteroids, NULL,
                       hex_text(arena, (Hex){corner.column + i, corner.row + between(dice, 0, 8)}));
    Value *designs = value_put(scenario, "designs", VALUE_LIST);
    for (int number = 0; number < 3; number++)
        put_design(arena, dice, value_put(designs, NULL, VALUE_OBJECT), number);
    Value *seats = value_put(scenario, "seats", VALUE_LIST);
    int count = larger(2, between(dice, -2, 4));
    for (int number = 0; number < count; number++) {
        Value *seat = value_put(seats, NULL, VALUE_OBJECT);
        value_put_text(seat, "name", text_format(arena, "seat %c", 'a' + number));
        if (count == 4)
            value_put_number(seat, "team", number % 2);
        put_ships(arena, dice, seat, number, corner);
    }
    return scenario;
}
