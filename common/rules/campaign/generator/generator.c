// A generated campaign: a new map, with the ships and terms of a model scenario.
#include "rules/campaign/generator/generator.h"

#include <inttypes.h>

#include "rules/campaign/report/ship_names.h"

static const int STARS_A_SEAT[] = {
    [SIZE_SMALL] = 4, [SIZE_MEDIUM] = 6, [SIZE_LARGE] = MOST_STARS_A_SEAT};

static const char *const HEADS[] = {"Al",   "Bram", "Cor", "Dun", "El",  "Fen", "Gar", "Hol",
                                    "Is",   "Jar",  "Kes", "Lin", "Mar", "Nor", "Os",  "Pel",
                                    "Quen", "Ras",  "Sel", "Tor", "Ul",  "Ver", "Wyn", "Yar"};
static const char *const TAILS[] = {"beck", "by",   "combe", "dale", "fold", "garth",
                                    "holm", "mere", "ness",  "ram",  "stow", "wick"};

// The heads are dealt out in turn, so that on a small map a first letter is enough in an order.
static void name_stars(Arena *arena, Dice *dice, Stars stars)
{
    int first_head = dice_lot(dice, COUNT_OF(HEADS));
    int tails[COUNT_OF(HEADS)];
    for (int head = 0; head < COUNT_OF(HEADS); head++)
        tails[head] = dice_lot(dice, COUNT_OF(TAILS));
    FOR_EACH (Star, star, stars) {
        int head = (first_head + INDEX_IN(stars, star)) % COUNT_OF(HEADS);
        star->name =
            text_format(arena, "%s%s", HEADS[head], TAILS[tails[head]++ % COUNT_OF(TAILS)]);
    }
}

static void put_stars(Arena *arena, Value *list, Stars stars, Texts seats)
{
    FOR_EACH (const Star, star, stars) {
        Value *system = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(system, "name", star->name);
        value_put_text(system, "at", hex_text(arena, star->at));
        value_put_number(system, "income", star->income);
        if (star->first_owner != NONE)
            value_put_text(system, "owner", seats.items[star->first_owner]);
        if (star->base)
            value_put_truth(system, "base", true);
    }
}

static void copy_field(Value *to, const Value *from, const char *key)
{
    if (value_kind(value_field(from, key)) != VALUE_NULL)
        value_put_copy(to, key, value_field(from, key));
}

static const char *unused_ship_name(Arena *arena, const ShipClass *design, Texts *used)
{
    const char *name = war_ship_name(arena, design, 0, 0);
    for (int tries = 1; texts_find(*used, name) != NONE; tries++)
        name = war_ship_name(arena, design, 0, tries);
    *APPEND(arena, *used) = name;
    return name;
}

// The forces of the model's first seat, all at home.
static void put_fleet(Arena *arena, Value *seat, const Power *model, const char *home, Texts *names)
{
    Value *forces = value_put(seat, "forces", VALUE_LIST);
    FOR_EACH (const Force, force, model->forces) {
        Value *copy = value_put(forces, NULL, VALUE_OBJECT);
        value_put_text(copy, "name", force->name);
        value_put_text(copy, "at", home);
        Value *ships = value_put(copy, "ships", VALUE_LIST);
        FOR_EACH (const Vessel, vessel, force->ships) {
            const ShipClass *design = war_design(model, vessel);
            Value *ship = value_put(ships, NULL, VALUE_OBJECT);
            value_put_text(ship, "name", unused_ship_name(arena, design, names));
            value_put_text(ship, "design", design->name);
        }
    }
}

static void put_seats(Arena *arena, Value *list, const ScenarioWanted *wanted, Stars stars)
{
    const War *model = (const War *)wanted->model_state;
    const Value *first = value_item(value_field(wanted->model, "seats"), 0);
    Texts ship_names = {0};
    for (int number = 0; number < wanted->seats.count; number++) {
        Value *seat = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(seat, "name", wanted->seats.items[number]);
        copy_field(seat, first, "treasury");
        copy_field(seat, first, "builds");
        put_fleet(arena, seat, &model->powers.items[0], stars.items[number].name, &ship_names);
    }
}

static void put_economy(Value *object, Economy economy)
{
    value_put_number(object, "speed", GENERATED_SPEED);
    value_put_number(object, "build_mass", economy.build_mass);
    value_put_number(object, "upkeep", economy.upkeep);
    value_put_number(object, "pursuit", economy.pursuit);
    value_put_text(object, "blockade", economy.armed_blockade ? "armed" : "any");
}

// One and a half times an even share of the map for two or three seats, rising to two and a half.
static int winning_income(Stars stars, int seats)
{
    int total = 0;
    FOR_EACH (const Star, star, stars)
        total += star->income;
    int percent = smaller(250, 150 + 13 * larger(0, seats - 3));
    return total / seats * percent / 1000 * 10;
}

const Value *war_generate(Arena *arena, const ScenarioWanted *wanted, Error *error)
{
    int seats = wanted->seats.count;
    int stars_a_seat = STARS_A_SEAT[wanted->size];
    Dice *dice = dice_seeded(arena, wanted->seed);
    Stars stars = war_lay_out_stars(arena, dice, seats, stars_a_seat);
    if (stars.count == 0) {
        fail(error, "this seed gives no fair map for %d seats; try another", seats);
        return NULL;
    }
    name_stars(arena, dice, stars);
    const char *title = wanted->title
                            ? wanted->title
                            : text_format(arena, "The %s War", stars.items[stars.count - 1].name);
    Value *scenario = value_new(arena, VALUE_OBJECT);
    value_put_text(scenario, "rules", "campaign");
    value_put_text(scenario, "title", title);
    value_put_text(scenario, "description",
                   text_format(arena,
                               "A war for %d seats on a %s map, made from seed %" PRIu64
                               ". Every seat has the same start.",
                               seats, SIZE_NAMES[wanted->size], wanted->seed));
    put_economy(value_put(scenario, "economy", VALUE_OBJECT),
                ((const War *)wanted->model_state)->economy);
    copy_field(scenario, wanted->model, "battle");
    Value *victory = value_put(scenario, "victory", VALUE_OBJECT);
    value_put_number(victory, "income", winning_income(stars, seats));
    value_put_number(victory, "turns", wanted->turns ? wanted->turns : 2 * (stars_a_seat + seats));
    put_stars(arena, value_put(scenario, "systems", VALUE_LIST), stars, wanted->seats);
    copy_field(scenario, wanted->model, "designs");
    put_seats(arena, value_put(scenario, "seats", VALUE_LIST), wanted, stars);
    return scenario;
}
