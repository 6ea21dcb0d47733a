// Setting up a battle from its scenario.
#include "rules/full_thrust/state/battle.h"

#include "rules/full_thrust/full_thrust.h"
#include "rules/scenario.h"

enum { DEFAULT_TURNS = 30, MOST_FEATURES = 1000 };

const Option FT_OPTIONS[] = {
    {"movement", CHOICES("cinematic", "vector")},
    {"fire", CHOICES("alternating", "simultaneous")},
    {"core-systems", CHOICES("off", "on")},
    {"strike-colours", CHOICES("off", "on")},
    {"half-blast", CHOICES("on", "off")},
    {"decoys", CHOICES("off", "on")},
    {"board-drifting", CHOICES("off", "on")},
    {"counter-fighters", CHOICES("feint", "attack")},
    {"transporter-screens", CHOICES("block", "roll", "ignore")},
    {"smite", CHOICES("inbound", "outbound")},
    {0},
};

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    Battle *battle;
    Texts design_names;
    Texts keys; // Ships and sites share names, since an order may name either.
} Reader;

static Point read_pair(const Field *field, int lowest, int highest)
{
    field_count(field, 2, 2);
    int x = field_thousandths(field_item(field, 0), lowest, highest);
    return (Point){x, field_thousandths(field_item(field, 1), lowest, highest)};
}

static Point read_place(const Reader *reader, const Field *field)
{
    Point at = read_pair(field, -FARTHEST_START, FARTHEST_START);
    if (!ft_on_table(reader->battle, at))
        field_fail(field, "is off the table, which is centred on 0,0");
    return at;
}

void ft_read_options(const Scenario *scenario, Settings *settings)
{
    settings->vector = scenario_option(scenario, "movement");
    settings->simultaneous_fire = scenario_option(scenario, "fire");
    settings->core_systems = scenario_option(scenario, "core-systems");
    settings->strike_colours = scenario_option(scenario, "strike-colours");
    settings->half_blast = !scenario_option(scenario, "half-blast");
    settings->decoys = scenario_option(scenario, "decoys");
    settings->board_drifting = scenario_option(scenario, "board-drifting");
    settings->counter_fighters_attack = scenario_option(scenario, "counter-fighters");
    settings->transporter_screens = scenario_option(scenario, "transporter-screens");
    settings->smite_outbound = scenario_option(scenario, "smite");
}

static void read_settings(const Scenario *scenario, Settings *settings)
{
    static const char *const SCORES[] = {"ships", "sites", "cargo", NULL};
    const Field *source = scenario->source;
    ft_read_options(scenario, settings);
    if (field_present(field_at(source, "table")))
        settings->table = read_pair(field_at(source, "table"), 1, 2 * FARTHEST_START);

    const Field *victory = field_at(source, "victory");
    if (field_present(victory))
        field_allow(victory, "turns score cargo_points");
    settings->last_turn = field_number_or(field_at(victory, "turns"), 1, MOST_TURNS, DEFAULT_TURNS);
    settings->cargo_points = field_number_or(field_at(victory, "cargo_points"), 0, MOST_POINTS, 1);
    const Field *score = field_at(victory, "score");
    if (value_kind(score->value) == VALUE_TEXT)
        settings->scored = 1 << field_choice(score, texts_of(SCORES));
    else
        for (int i = 0; i < field_count_or_none(score, 3); i++)
            settings->scored |= 1 << field_choice(field_item(score, i), texts_of(SCORES));
}

static void read_designs(Reader *reader, const Field *list)
{
    Fields fields = ft_design_fields(list);
    FOR_EACH (const Field *, field, fields) {
        Design design;
        if (!ft_read_design(*field, fields, reader->battle->revision, &design))
            return;
        if (texts_find(reader->design_names, design.name) != NONE)
            field_fail(*field, "another design has this name");
        *APPEND(reader->arena, reader->battle->designs) = design;
        *APPEND(reader->arena, reader->design_names) = design.name;
    }
}

static void read_site(Reader *reader, const Field *field, const Planet *planet)
{
    Battle *battle = reader->battle;
    field_allow(field, "name at dry seat garrison cargo points");
    Site site = {field_name(field_at(field, "name"), reader->scenario->fold, &reader->keys),
                 battle->planets.count};
    site.at = field_present(field_at(field, "at"))
                  ? read_pair(field_at(field, "at"), -FARTHEST_START, FARTHEST_START)
                  : planet->at;
    site.dry = !field_present(field_at(field, "dry")) || field_truth(field_at(field, "dry"));
    site.seat = field_present(field_at(field, "seat"))
                    ? field_choice(field_at(field, "seat"), reader->scenario->seats)
                    : NONE;
    site.garrison = field_number_or(field_at(field, "garrison"), 0, MOST_FACTORS, 0);
    site.cargo = field_number_or(field_at(field, "cargo"), 0, MOST_CARGO, 0);
    site.points = field_number_or(field_at(field, "points"), 0, MOST_POINTS, 0);
    if (distance_between(site.at, planet->at) > planet->radius + EDGE_TOLERANCE)
        field_warn(field_at(field, "at"),
                   "is not on %s; a site's place is on the table, not measured from its planet",
                   planet->name);
    *APPEND(reader->arena, battle->sites) = site;
}

static void read_terrain(Reader *reader, const Field *planets, const Field *mines)
{
    Battle *battle = reader->battle;
    for (int i = 0; i < field_count_or_none(planets, MOST_FEATURES); i++) {
        const Field *field = field_item(planets, i);
        field_allow(field, "name at radius sites");
        Planet planet = {field_title(field_at(field, "name"))};
        planet.at = read_pair(field_at(field, "at"), -FARTHEST_START, FARTHEST_START);
        planet.radius = larger(2 * EDGE_TOLERANCE,
                               field_thousandths(field_at(field, "radius"), 0, FARTHEST_START));
        const Field *sites = field_at(field, "sites");
        for (int j = 0; j < field_count_or_none(sites, MOST_FEATURES); j++)
            read_site(reader, field_item(sites, j), &planet);
        *APPEND(reader->arena, battle->planets) = planet;
    }
    for (int i = 0; i < field_count_or_none(mines, MOST_FEATURES); i++) {
        const Field *field = field_item(mines, i);
        field_allow(field, "seat at");
        int seat = field_choice(field_at(field, "seat"), reader->scenario->seats);
        *APPEND(reader->arena, battle->mines) =
            (Mine){seat, read_place(reader, field_at(field, "at"))};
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
    Battle *battle = reader->battle;
    field_allow(field, "name design at course speed facing cargo arrive damage");
    Ship ship = {.seat = seat};
    ship.name = field_name(field_at(field, "name"), reader->scenario->fold, &reader->keys);
    int design = field_choice(field_at(field, "design"), reader->design_names);
    ship.at = read_place(reader, field_at(field, "at"));
    int course = field_number(field_at(field, "course"), 1, 12);
    ship.facing = field_number_or(field_at(field, "facing"), 1, 12, course);
    ship.speed = field_number_or(field_at(field, "speed"), 0, FASTEST_START, 0);
    ship.arrives = field_number_or(field_at(field, "arrive"), 1, battle->settings.last_turn, 0);
    if (!field_ok(field))
        return;
    ship.design = battle->designs.items[design];
    ship.status = ship.arrives ? SHIP_AWAITED : SHIP_ACTIVE;
    if (ship.facing != course && !battle->settings.vector) {
        field_warn(field_at(field, "facing"),
                   "only in vector movement can a ship face off its course");
        ship.facing = course;
    }
    if (ship.design.installation && ship.speed > 0)
        field_fail(field_at(field, "speed"), "an installation never moves");
    if (ship.arrives && !ft_first_system(&ship, SYSTEM_FTL))
        field_fail(field_at(field, "arrive"), "only a ship with an FTL drive can arrive later");

    int number = ft_place_ship(reader->arena, battle, ship, course);
    Ship *placed = &battle->ships.items[number];
    if (field_present(field_at(field, "damage")))
        read_damage(field_at(field, "damage"), placed);
    placed->cargo =
        field_number_or(field_at(field, "cargo"), 0, ft_hold_space(placed, HOLD_CARGO), 0);
    battle->seats.items[seat].cargo_at_start += placed->cargo;
    if (battle->ships.count > reader->scenario->most_ships)
        field_fail(field, "this ship is past the limit \"ships\" of %d",
                   reader->scenario->most_ships);
}

static void read_muster(Reader *reader, const Field *field, Seat *seat)
{
    const Field *zone = field_at(field, "zone");
    seat->budget = field_number(field_at(field, "budget"), 1, MOST_POINTS);
    if (value_count(zone->value) != 2 || value_kind(value_item(zone->value, 0)) != VALUE_LIST)
        field_fail(zone, "expected two opposite corners, such as [[-36, -24], [-24, 24]]");
    Point a = read_place(reader, field_item(zone, 0));
    Point b = read_place(reader, field_item(zone, 1));
    seat->zone_low = (Point){smaller(a.x, b.x), smaller(a.y, b.y)};
    seat->zone_high = (Point){larger(a.x, b.x), larger(a.y, b.y)};
    bool affordable = false;
    Texts keys = {0};
    FOR_EACH (const Design, design, reader->battle->designs) {
        affordable |= ft_whole_cost(design) <= seat->budget;
        // Muster orders will name the design, so its name must be one that an order can hold.
        Value *holder = value_new(reader->arena, VALUE_LIST);
        value_put_text(holder, NULL, design->name);
        field_name(field_standing_for(field_at(reader->scenario->source, "designs"),
                                      value_item(holder, 0)),
                   reader->scenario->fold, &keys);
    }
    if (!affordable)
        field_warn(field_at(field, "budget"), "buys none of the scenario's designs");
    reader->battle->turn = 0;
    reader->battle->window = WINDOW_MUSTER;
}

static void read_fleet(Reader *reader, const Field *field, int seat)
{
    const Battle *battle = reader->battle;
    field_allow(field, SEAT_FIELDS " ships budget zone");
    bool musters =
        field_present(field_at(field, "budget")) || field_present(field_at(field, "zone"));
    if (musters)
        read_muster(reader, field, &battle->seats.items[seat]);
    // A seat that only defends the ground needs no ships.
    bool may_lack_ships = musters;
    FOR_EACH (const Site, site, battle->sites)
        may_lack_ships |= site->seat == seat;
    const Field *ships = field_at(field, "ships");
    int count = may_lack_ships ? field_count_or_none(ships, MOST_SHIPS + 1)
                               : field_count(ships, 1, MOST_SHIPS + 1);
    for (int i = 0; i < count; i++)
        read_ship(reader, field_item(ships, i), seat);
}

bool ft_read_battle(const Scenario *scenario, Battle *battle)
{
    const Field *source = scenario->source;
    Reader reader = {source->arena, scenario, battle};
    *battle = (Battle){.revision = scenario->rules->revision,
                       .title = scenario->title,
                       .description = scenario->description,
                       .turn = 1};
    field_allow(source, SCENARIO_FIELDS " designs table victory planets mines");
    read_settings(scenario, &battle->settings);
    read_designs(&reader, field_at(source, "designs"));
    read_terrain(&reader, field_at(source, "planets"), field_at(source, "mines"));
    for (int seat = 0; seat < scenario->seats.count; seat++) {
        const char *team = scenario->teams.items[seat];
        *APPEND(source->arena, battle->seats) = (Seat){.name = scenario->seats.items[seat],
                                                       .team = team,
                                                       .side = texts_find(scenario->teams, team),
                                                       .initiative = seat};
        read_fleet(&reader, field_item(field_at(source, "seats"), seat), seat);
    }
    if (battle->window != WINDOW_MUSTER) {
        battle->designs.count = 0;
        if (battle->ships.count == 0)
            field_fail(field_at(source, "seats"), "none has a ship");
    }
    if (field_ok(source))
        ft_make_names_unique(source->arena, battle);
    return field_ok(source);
}
