// Reading a scenario's map, designs, seats and ships.
#include "rules/star_fleet/state/read_scenario.h"

#include <stdlib.h>
#include <string.h>

#include "rules/names.h"
#include "rules/scenario.h"
#include "rules/star_fleet/design/read_design.h"

enum { DEFAULT_TURNS = 20, DEFAULT_ARMED = 2 };

const Option SF_OPTIONS[] = {
    [OPTION_PLASMA_DIRECT] = {"plasma-direct", CHOICES("fp90", "fp8", "off")},
    [OPTION_CLOAK_AND_ECM] = {"cloak-and-ecm", CHOICES("stack", "replace")},
    {"breaks", CHOICES("2", "0", "1", "3", "4", "5", "6", "7", "8", "9", "10", "16", "32")},
    {"period", CHOICES("32", "16", "8")},
    {0},
};

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    Battle *battle;
    Texts design_names, keys;
} Reader;

static int number_option(const Scenario *scenario, const char *name)
{
    const char *digits = value_text(scenario->source->arena, value_field(scenario->options, name));
    return (int)strtol(digits, NULL, 10);
}

static Settings read_settings(const Scenario *scenario)
{
    const Field *source = scenario->source;
    Settings settings = {
        {scenario_option(scenario, "plasma-direct"), scenario_option(scenario, "cloak-and-ecm")},
        number_option(scenario, "breaks"),
        number_option(scenario, "period")};
    settings.floating =
        field_choice_or_first(field_at(source, "map"), texts_of(CHOICES("fixed", "floating")));
    settings.nebula = field_truth_or_false(field_at(source, "nebula"));
    settings.last_turn = field_number_or(field_at(source, "turns"), 1, MOST_TURNS, DEFAULT_TURNS);
    return settings;
}

static Position read_position(const Reader *reader, const Field *field, bool with_facing)
{
    Arena *arena = reader->arena;
    // A hex without a facing looks like a number, and people leave off its quotes.
    const char *text = !with_facing && value_kind(field->value) == VALUE_NUMBER
                           ? text_format(arena, "%04d", field_number(field, 0, 9999))
                           : field_text(field);
    Words words = words_of(arena, bytes_of_text(reader->scenario->fold(arena, text)));
    int number = 0;
    bool sound =
        !words_done(&words) && words.tokens[0].text.size == 4 && words_take_number(&words, &number);
    Position position = {{number / 100, number % 100}};
    if (with_facing) {
        words_take(&words, "/");
        position.facing =
            words_take_one_of(&words, texts_of(CHOICES("a", "b", "c", "d", "e", "f")));
    }
    if (!sound || position.facing == NONE || !words_done(&words))
        field_fail(field, "\"%s\" is not %s", text,
                   with_facing ? "a hex and a facing from A to F, such as \"2215/A\""
                               : "a hex, such as \"2215\"");
    if (!hex_on_map(position.hex))
        field_fail(field, "%s is off the map, which runs from 0101 to %d%d", text, MAP_COLUMNS,
                   MAP_ROWS);
    return field_ok(field) ? position : (Position){{1, 1}};
}

static void read_asteroids(const Reader *reader, const Field *list)
{
    Hexes *asteroids = &reader->battle->asteroids;
    for (int i = 0; i < field_count_or_none(list, MAP_COLUMNS * MAP_ROWS); i++) {
        Hex hex = read_position(reader, field_item(list, i), false).hex;
        FOR_EACH (const Hex, earlier, *asteroids)
            if (hex_equal(*earlier, hex))
                field_fail(field_item(list, i), "%s is listed twice", hex_text(reader->arena, hex));
        *APPEND(reader->arena, *asteroids) = hex;
    }
}

static void read_designs(Reader *reader, const Field *list)
{
    Fields fields = sf_design_fields(list);
    RESERVE(reader->arena, reader->battle->designs, fields.count);
    FOR_EACH (const Field *, field, fields) {
        Design *design = APPEND(reader->arena, reader->battle->designs);
        if (!sf_read_design(*field, reader->battle->revision, design))
            return;
        if (texts_find(reader->design_names, design->name) != NONE)
            field_fail(*field, "another design has this name");
        *APPEND(reader->arena, reader->design_names) = design->name;
    }
}

static const char *read_ship_name(Reader *reader, const Field *field)
{
    const char *name = field_name(field, reader->scenario->fold, &reader->keys);
    const char *key = name_key(reader->arena, name, reader->scenario->fold);
    bool like_torpedo = key[0] == 'p' && key[1] && !key[1 + strspn(key + 1, "0123456789")];
    if (like_torpedo || text_equal(key, "plasma") || text_equal(key, "weasel"))
        field_fail(field, "in an order, \"%s\" would mean a torpedo or a wild weasel", name);
    return name;
}

// A weapon that cannot be held starts at least one turn short of being armed.
static void load_tubes(Ship *ship, int armed)
{
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        WeaponType type = ship->design->weapons[tube].type;
        int most = sf_arming_turns(type) - !sf_can_hold(type);
        ship->secrets.charges[tube] = (Charge){type, .turns = smaller(armed, most)};
    }
}

static void read_ship(Reader *reader, const Field *field, int seat)
{
    Battle *battle = reader->battle;
    field_allow(field, "name design at speed armed extras");
    const char *name = read_ship_name(reader, field_at(field, "name"));
    int number = field_choice(field_at(field, "design"), reader->design_names);
    Position at = read_position(reader, field_at(field, "at"), true);
    if (!field_ok(field))
        return;
    Ship *ship = APPEND(reader->arena, battle->ships);
    *ship = sf_new_ship(&battle->designs.items[number]);
    ship->name = name;
    ship->seat = seat;
    ship->counter = (Counter){at, field_number_or(field_at(field, "speed"), 0, TOP_SPEED, 0),
                              at.hex, hex_step(at.hex, facing_turn(at.facing, 3))};
    ship->extras = field_number_or(field_at(field, "extras"), 0, MOST_BPV, 0);
    load_tubes(ship,
               field_number_or(field_at(field, "armed"), 0, MOST_ARMING_TURNS, DEFAULT_ARMED));
}

static void read_seat(Reader *reader, const Field *field, int seat)
{
    const Scenario *scenario = reader->scenario;
    const char *team = scenario->teams.items[seat];
    *APPEND(reader->arena, reader->battle->seats) =
        (Seat){scenario->seats.items[seat], team, texts_find(scenario->teams, team)};
    field_allow(field, SEAT_FIELDS " ships");
    const Field *ships = field_at(field, "ships");
    if (reader->battle->ships.count + value_count(ships->value) > scenario->most_ships)
        field_fail(ships, "takes the battle past the limit \"ships\" of %d", scenario->most_ships);
    for (int i = 0; i < field_count(ships, 1, MOST_SHIPS); i++)
        read_ship(reader, field_item(ships, i), seat);
}

bool sf_read_battle(const Scenario *scenario, Battle *battle)
{
    const Field *source = scenario->source;
    Reader reader = {source->arena, scenario, battle};
    field_allow(source, SCENARIO_FIELDS " designs map turns asteroids nebula");
    *battle = (Battle){scenario->rules->revision, scenario->title, scenario->description,
                       read_settings(scenario), .turn = 1};
    read_asteroids(&reader, field_at(source, "asteroids"));
    read_designs(&reader, field_at(source, "designs"));
    for (int seat = 0; seat < scenario->seats.count; seat++)
        read_seat(&reader, field_item(field_at(source, "seats"), seat), seat);
    FOR_EACH (Ship, ship, battle->ships) {
        if (ship->design->cloak) {
            RESERVE(reader.arena, ship->cloak.locks, battle->ships.count);
            ship->cloak.locks.count = battle->ships.count;
        }
    }
    return field_ok(source);
}
