// Setting out a war from its scenario.
#include "rules/campaign/state/war.h"

#include <string.h>

#include "rules/scenario.h"

enum { DEFAULT_WEEKS = 100, DEFAULT_RANGE = 48, DEFAULT_SPEED = 6, DEFAULT_BATTLE_TURNS = 12 };

// The limits of a battle's opening speed and of its table, in mu.
enum { FASTEST_OPENING = 1000, WIDEST_TABLE = 10000 };

static const Economy DEFAULT_ECONOMY = {.speed = 6, .build_mass = 50, .upkeep = 0, .pursuit = 6};

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    War *war;
    Texts star_names, design_names;
    ShipClasses designs;
} Reader;

static const Field *section(const Field *source, const char *key, const char *fields)
{
    const Field *field = field_at(source, key);
    if (field_present(field))
        field_allow(field, fields);
    return field;
}

static void read_terms(const Scenario *scenario, War *war)
{
    const Field *battle = section(scenario->source, "battle", "range speed turns table options");
    const Field *range = field_at(battle, "range");
    BattleTerms *terms = &war->terms;
    terms->revision = war_battle_revision(war->revision);
    terms->range = field_present(range) ? field_thousandths(range, 1, 1000) : DEFAULT_RANGE * MU;
    terms->speed = field_number_or(field_at(battle, "speed"), 0, FASTEST_OPENING, DEFAULT_SPEED);
    terms->table =
        MU * field_number_or(field_at(battle, "table"), terms->range / MU + 1, WIDEST_TABLE, 0);
    terms->last_turn =
        field_number_or(field_at(battle, "turns"), 1, MOST_BATTLE_TURNS, DEFAULT_BATTLE_TURNS);
    ft_settle_terms(scenario, terms);

    const Field *victory = section(scenario->source, "victory", "income turns");
    war->winning_income = field_number_or(field_at(victory, "income"), 1, MOST_TREASURY, 0);
    war->last_week = field_number_or(field_at(victory, "turns"), 1, MOST_WEEKS, DEFAULT_WEEKS);

    const Field *economy =
        section(scenario->source, "economy", "speed build_mass upkeep pursuit blockade");
    Economy usual = DEFAULT_ECONOMY;
    war->economy.speed = field_number_or(field_at(economy, "speed"), 1, FASTEST_FORCE, usual.speed);
    war->economy.build_mass =
        field_number_or(field_at(economy, "build_mass"), 1, LARGEST_BUILD, usual.build_mass);
    war->economy.upkeep = field_number_or(field_at(economy, "upkeep"), 0, 100, usual.upkeep);
    war->economy.pursuit = field_number_or(field_at(economy, "pursuit"), 1, 6, usual.pursuit);
    war->economy.armed_blockade =
        field_choice_or_first(field_at(economy, "blockade"), texts_of(CHOICES("any", "armed")));
}

// A hex looks like a number, and people leave off its quotes.
static Hex read_hex(const Reader *reader, const Field *field)
{
    const char *text = value_kind(field->value) == VALUE_NUMBER
                           ? text_format(reader->arena, "%04d", field_number(field, 0, 9999))
                           : field_text(field);
    Words words = words_of(reader->arena, bytes_of_text(text));
    int number = 0;
    if (words.end != 1 || words.tokens[0].text.size != 4 || !words_take_number(&words, &number) ||
        number < 100 || number % 100 == 0)
        field_fail(field, "\"%s\" is not a hex from \"0101\" to \"9999\"", text);
    return (Hex){number / 100, number % 100};
}

static const char *slashless_name(const Reader *reader, const Field *field, Texts *keys)
{
    const char *name = field_name(field, reader->scenario->fold, keys);
    if (strchr(reader->scenario->fold(reader->arena, name), '/'))
        field_fail(field, "has a slash, which orders put after the name of a battle's system");
    return name;
}

static void read_stars(Reader *reader, const Field *list)
{
    Texts keys = {0};
    for (int i = 0; i < field_count(list, 1, MOST_STARS); i++) {
        const Field *field = field_item(list, i);
        const Field *owner = field_at(field, "owner");
        field_allow(field, "name at income owner base");
        Star star = {slashless_name(reader, field_at(field, "name"), &keys)};
        star.at = read_hex(reader, field_at(field, "at"));
        star.income = field_number(field_at(field, "income"), 0, MOST_INCOME);
        star.base = field_truth_or_false(field_at(field, "base"));
        star.first_owner = star.owner =
            field_present(owner) ? field_choice(owner, reader->scenario->seats) : NONE;
        FOR_EACH (const Star, earlier, reader->war->stars)
            if (hex_equal(earlier->at, star.at))
                field_fail(field_at(field, "at"), "%s is in this hex already", earlier->name);
        *APPEND(reader->arena, reader->war->stars) = star;
        *APPEND(reader->arena, reader->star_names) = star.name;
    }
}

static void read_designs(Reader *reader, const Field *list)
{
    Fields sources;
    reader->designs = ft_read_classes(list, reader->war->terms.revision, &sources);
    if (sources.count > MOST_SCENARIO_DESIGNS)
        field_fail(list, "has %d designs; a campaign takes at most %d", sources.count,
                   MOST_SCENARIO_DESIGNS);
    Texts keys = {0};
    for (int i = 0; i < reader->designs.count && field_ok(list); i++) {
        // Build orders will name the design, so its name must be one that an order can hold.
        const char *name = reader->designs.items[i].name;
        Value *holder = value_new(reader->arena, VALUE_LIST);
        value_put_text(holder, NULL, name);
        field_name(field_standing_for(field_at(sources.items[i], "name"), value_item(holder, 0)),
                   reader->scenario->fold, &keys);
        *APPEND(reader->arena, reader->design_names) = name;
    }
}

// The seat's own number for a design of the scenario's, which it is given if need be.
static int blueprint_for(Reader *reader, Power *power, int design, BlueprintKind kind)
{
    Blueprint wanted = {reader->designs.items[design], kind};
    FOR_EACH (const Blueprint, blueprint, power->blueprints)
        if (text_equal(blueprint->design.name, wanted.design.name))
            return INDEX_IN(power->blueprints, blueprint);
    *APPEND(reader->arena, power->blueprints) = wanted;
    return power->blueprints.count - 1;
}

static void read_builds(Reader *reader, const Field *list, Power *power)
{
    for (int i = 0; !field_present(list) && i < reader->designs.count; i++)
        blueprint_for(reader, power, i, BLUEPRINT_ISSUED);
    for (int i = 0; i < field_count_or_none(list, MOST_SCENARIO_DESIGNS); i++) {
        int design = field_choice(field_item(list, i), reader->design_names);
        if (field_ok(list))
            blueprint_for(reader, power, design, BLUEPRINT_ISSUED);
    }
}

static const char *read_name(const Reader *reader, const Field *field, const Power *power,
                             NameUse use)
{
    Fold *fold = reader->scenario->fold;
    const char *name = slashless_name(reader, field, &(Texts){0});
    const char *holder = war_name_holder(reader->war, power, name, use, fold);
    if (holder)
        field_fail(field, "\"%s\" is already the name of %s", name,
                   text_equal(holder, "a system") ? holder : "another of this seat's");
    return name;
}

static void read_force(Reader *reader, const Field *field, int seat)
{
    Power *power = &reader->war->powers.items[seat];
    field_allow(field, "name at ships");
    const char *name = read_name(reader, field_at(field, "name"), power, NAME_OF_FORCE);
    Force *force = war_add_force(reader->arena, power, name,
                                 field_choice(field_at(field, "at"), reader->star_names));
    const Field *ships = field_at(field, "ships");
    for (int i = 0; i < field_count(ships, 1, MOST_HULLS); i++) {
        const Field *ship = field_item(ships, i);
        field_allow(ship, "name design");
        name = read_name(reader, field_at(ship, "name"), power, NAME_OF_SHIP);
        int design = field_choice(field_at(ship, "design"), reader->design_names);
        if (!field_ok(ship))
            return;
        Vessel vessel = war_new_vessel(reader->arena, reader->war, seat, name,
                                       blueprint_for(reader, power, design, BLUEPRINT_BARRED));
        *APPEND(reader->arena, force->ships) = vessel;
    }
}

static void read_power(Reader *reader, const Field *field, int seat)
{
    War *war = reader->war;
    Power *power = &war->powers.items[seat];
    field_allow(field, SEAT_FIELDS " treasury builds forces");
    power->treasury = field_number_or(field_at(field, "treasury"), 0, MOST_TREASURY, 0);
    read_builds(reader, field_at(field, "builds"), power);
    const Field *forces = field_at(field, "forces");
    for (int i = 0; i < field_count_or_none(forces, MOST_HULLS); i++)
        read_force(reader, field_item(forces, i), seat);
    int most = smaller(war_most_hulls(war), reader->scenario->most_ships);
    if (field_ok(field) && war_hulls(power) > most)
        field_fail(forces, "has %d ships; with %d seats, each may have %d", war_hulls(power),
                   war->powers.count, most);
    bool has_base = false;
    FOR_EACH (const Star, star, war->stars)
        has_base |= star->base && star->owner == seat;
    if (!has_base && power->forces.count == 0)
        field_fail(field, "has no ship and no base, and so would be out from the start");
}

// The seat's first sightings and figures, which are dated week 0.
static void update_sightings(Arena *arena, War *war, int seat)
{
    Power *power = &war->powers.items[seat];
    FOR_EACH (const Star, star, war->stars) {
        int number = INDEX_IN(war->stars, star);
        *APPEND(arena, power->sightings) = (Sighting){NONE, star->owner};
        if (star->owner == seat || war_present(war, number) & seat_bit(seat))
            war_sight(arena, war, seat, number);
        power->income += star->owner == seat ? star->income : 0;
    }
    war_add_history(arena, war, seat);
}

bool war_read(const Scenario *scenario, War *war)
{
    const Field *source = scenario->source;
    Reader reader = {source->arena, scenario, war};
    *war = (War){.revision = scenario->rules->revision,
                 .title = scenario->title,
                 .description = scenario->description};
    field_allow(source, SCENARIO_FIELDS " systems designs battle victory economy");
    read_terms(scenario, war);
    read_stars(&reader, field_at(source, "systems"));
    read_designs(&reader, field_at(source, "designs"));
    for (int seat = 0; seat < scenario->seats.count; seat++) {
        const char *team = scenario->teams.items[seat];
        *APPEND(source->arena, war->powers) = (Power){
            scenario->seats.items[seat], team, texts_find(scenario->teams, team), .is_known = true};
        war->due |= seat_bit(seat);
    }
    for (int seat = 0; seat < war->powers.count && field_ok(source); seat++)
        read_power(&reader, field_item(field_at(source, "seats"), seat), seat);
    for (int seat = 0; seat < war->powers.count && field_ok(source); seat++)
        update_sightings(source->arena, war, seat);
    war->week = 1;
    return field_ok(source);
}
