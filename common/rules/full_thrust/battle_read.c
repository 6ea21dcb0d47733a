// Setting the table from a scenario.
#include "rules/full_thrust/battle.h"

#include "rules/scenario.h"

enum { DEFAULT_TURNS = 30, MOST_DESIGNS = 1000 };

enum { OPTION_MOVEMENT, OPTION_FIRE, OPTION_HALF_BLAST, OPTION_DECOYS };

const Option FT_OPTIONS[] = {
    [OPTION_MOVEMENT] = {"movement", (const char *const[]){"cinematic", NULL}},
    [OPTION_FIRE] = {"fire", (const char *const[]){"alternating", "simultaneous", NULL}},
    [OPTION_HALF_BLAST] = {"half-blast", (const char *const[]){"on", "off", NULL}},
    [OPTION_DECOYS] = {"decoys", (const char *const[]){"off", "on", NULL}},
    {0},
};

typedef struct {
    const Scenario *scenario;
    Battle *battle;
    LIST(Design) designs;
    Texts design_names, ship_keys;
} Reader;

static Point read_pair(const Field *field, int lowest, int highest)
{
    field_count(field, 2, 2);
    int x = field_thousandths(field_item(field, 0), lowest, highest);
    return (Point){x, field_thousandths(field_item(field, 1), lowest, highest)};
}

static void read_settings(const Scenario *scenario, Settings *settings)
{
    static const char *const SCORES[] = {"ships", NULL};
    const Field *source = scenario->source;
    Arena *arena = source->arena;
    settings->simultaneous_fire = scenario_option(arena, scenario, &FT_OPTIONS[OPTION_FIRE]);
    settings->half_blast = !scenario_option(arena, scenario, &FT_OPTIONS[OPTION_HALF_BLAST]);
    settings->decoys = scenario_option(arena, scenario, &FT_OPTIONS[OPTION_DECOYS]);
    if (field_present(field_at(source, "table")))
        settings->table = read_pair(field_at(source, "table"), 1, 2 * FARTHEST_START);

    const Field *victory = field_at(source, "victory");
    if (field_present(victory))
        field_allow(victory, "turns score");
    settings->last_turn = field_number_or(field_at(victory, "turns"), 1, MOST_TURNS, DEFAULT_TURNS);
    const Field *score = field_at(victory, "score");
    for (int i = 0; i < field_count_or_none(score, 3); i++)
        field_choice(field_item(score, i), texts_of(SCORES));
}

static void refuse_unrefereed(const Field *field, const Design *design)
{
    FOR_EACH (const System, system, design->systems)
        if (system->fighters || system->kind == SYSTEM_HANGAR || system->kind == SYSTEM_MINELAYER ||
            system->grade > GRADE_SUPERIOR)
            field_fail(field, "%s, a %s, can be costed but is not refereed in battle", system->id,
                       ft_system_title(field->arena, system));
}

static void read_designs(Reader *reader, const Field *list)
{
    int count = field_count(list, 1, MOST_DESIGNS);
    for (int i = 0; i < count; i++) {
        const Field *field = field_item(list, i);
        Design design;
        if (!ft_read_design(field, &design))
            return;
        refuse_unrefereed(field, &design);
        if (texts_find(reader->design_names, design.name) != NONE)
            field_fail(field, "another design has this name");
        *APPEND(list->arena, reader->designs) = design;
        *APPEND(list->arena, reader->design_names) = design.name;
    }
}

static void read_damage(const Field *field, Ship *ship)
{
    field_allow(field, "hull armour systems");
    ship->hull -= field_number_or(field_at(field, "hull"), 0, ship->hull - 1, 0);
    ship->armour -= field_number_or(field_at(field, "armour"), 0, ship->armour, 0);
    Texts ids = {0};
    FOR_EACH (const System, system, ship->design.systems)
        *APPEND(field->arena, ids) = system->id;
    const Field *lost = field_at(field, "systems");
    for (int i = 0; i < field_count_or_none(lost, MOST_SYSTEMS); i++) {
        int index = field_choice(field_item(lost, i), ids);
        while (field_ok(field) && ft_system_works(&ship->design.systems.items[index]))
            ft_system_lose_section(&ship->design.systems.items[index]);
    }
}

static void read_ship(Reader *reader, const Field *field, int seat)
{
    Arena *arena = field->arena;
    Battle *battle = reader->battle;
    field_allow(field, "name design at course speed damage");
    Ship ship = {.seat = seat};
    ship.name = field_name(field_at(field, "name"), reader->scenario->fold, &reader->ship_keys);
    int design = field_choice(field_at(field, "design"), reader->design_names);
    ship.at = read_pair(field_at(field, "at"), -FARTHEST_START, FARTHEST_START);
    ship.course = field_number(field_at(field, "course"), 1, 12);
    ship.speed = field_number_or(field_at(field, "speed"), 0, FASTEST_START, 0);
    if (!ft_on_table(battle, ship.at))
        field_fail(field_at(field, "at"), "is off the table, which is centred on 0,0");
    if (battle->ships.count == reader->scenario->most_ships)
        field_fail(field, "is one ship past the limit \"ships\" of %d", battle->ships.count);
    if (!field_ok(field))
        return;

    ship.design = reader->designs.items[design];
    ship.design.systems.items = arena_copy(arena, ship.design.systems.items,
                                           (size_t)ship.design.systems.count, sizeof(System));
    ship.hull = ship.design.hull;
    ship.armour = ship.design.armour;
    if (ship.design.installation && ship.speed > 0)
        field_fail(field_at(field, "speed"), "an installation never moves");
    if (field_present(field_at(field, "damage")))
        read_damage(field_at(field, "damage"), &ship);
    *APPEND(arena, battle->ships) = ship;
}

bool ft_read_battle(const Scenario *scenario, Battle *battle)
{
    const Field *source = scenario->source;
    Reader reader = {.scenario = scenario, .battle = battle};
    *battle = (Battle){.title = scenario->title, .description = scenario->description, .turn = 1};
    field_allow(source, SCENARIO_FIELDS " designs table victory");
    read_settings(scenario, &battle->settings);
    read_designs(&reader, field_at(source, "designs"));
    for (int seat = 0; seat < scenario->seats.count; seat++) {
        const char *team = scenario->teams.items[seat];
        *APPEND(source->arena, battle->seats) = (Seat){.name = scenario->seats.items[seat],
                                                       .team = team,
                                                       .side = texts_find(scenario->teams, team),
                                                       .initiative = seat};
        const Field *field = field_item(field_at(source, "seats"), seat);
        field_allow(field, SEAT_FIELDS " ships");
        const Field *ships = field_at(field, "ships");
        for (int i = 0; i < field_count(ships, 1, MOST_SHIPS + 1); i++)
            read_ship(&reader, field_item(ships, i), seat);
    }
    return field_ok(source);
}
