#include "rules/scenario.h"

#include <string.h>

#include "base/spelling.h"
#include "rules/generator.h"
#include "rules/names.h"

enum { LONGEST_NAME = 96, LONGEST_TITLE = 200, LONGEST_DESCRIPTION = 4000 };

// An option of the table rather than of the rules, which any scenario may set.
static const Option SPECTATORS_OPTION = {"spectators", CHOICES("invited", "public", "none")};

const char *const SIZE_NAMES[] = {"small", "medium", "large", NULL};

static const char HOST_SEAT[] = "host-seat";

// These options are kept as typed. The referee reads them, since that needs the time zone database.
static const char *const DEADLINES[] = {"deadline", "short-deadline", "key-deadline", "allowance",
                                        "mail-grace"};

static const char *printable(const Field *field, size_t longest, bool may_break_lines)
{
    const char *text = field_text(field);
    if (strlen(text) > longest)
        field_fail(field, "is longer than %zu bytes", longest);
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        bool control = *byte < ' ' || *byte == 0x7F || (*byte == 0xC2 && byte[1] < 0xA0);
        if (control && !(may_break_lines && *byte == '\n'))
            field_fail(field, "holds a line break or another control character");
    }
    return text;
}

const char *field_title(const Field *field)
{
    return printable(field, LONGEST_TITLE, false);
}

const char *field_line(const Field *field, size_t longest)
{
    return printable(field, longest, false);
}

const char *field_name(const Field *field, Fold *fold, Texts *keys)
{
    const char *name = printable(field, LONGEST_NAME, false);
    const char *key = name_key(field->arena, name, fold);
    if (!name_fits_orders(field->arena, name, fold))
        field_fail(
            field,
            "\"%s\" could not be written in an order: a name starts and ends with a letter "
            "or digit, has no colon, semicolon, square bracket, # or /1, and is not \"all\" or "
            "\"nearest\"",
            name);
    if (texts_find(*keys, key) != NONE)
        field_fail(field,
                   "\"%s\" is used twice (letter case, accents, spaces and punctuation do not "
                   "tell names apart)",
                   name);
    *APPEND(field->arena, *keys) = key;
    return name;
}

const char *new_name(Arena *arena, const char *typed, Fold *fold, Error *error)
{
    Value *holder = value_new(arena, VALUE_OBJECT);
    value_put_text(holder, "name", typed);
    const char *name =
        field_name(field_at(field_root(arena, holder, error), "name"), fold, &(Texts){0});
    return error->code ? NULL : name;
}

const char *line_new_name(Arena *arena, const OrderLine *line, Fold *fold, Error *error)
{
    const char *start = line->typed + strspn(line->typed, " \t");
    size_t size = strcspn(start, ":");
    bool has_colon = start[size] && !line->under_heading;
    while (size > 0 && start[size - 1] == ' ')
        size--;
    return new_name(arena, text_format(arena, "%.*s", has_colon ? (int)size : 0, start), fold,
                    error);
}

bool seat_named(Arena *arena, Texts seats, const char *typed, Fold *fold, int *seat, Error *error)
{
    const char *key = name_key(arena, typed, fold);
    for (*seat = 0; *seat < seats.count; ++*seat)
        if (text_equal(key, name_key(arena, seats.items[*seat], fold)))
            return true;
    return fail(error, "there is no seat \"%s\"%s", typed, spelling_hint(arena, typed, seats));
}

static const Ruleset *read_rules(const Field *field)
{
    Texts names = {0};
    for (const Ruleset *const *rules = RULESETS; *rules; rules++)
        *APPEND(field->arena, names) = (*rules)->name;
    return RULESETS[field_choice(field, names)];
}

// People write a switch as true or "yes" as readily as "on", and a number without quotes.
static const char *read_option(const Field *field, const Option *option)
{
    static const char *const SWITCHES[] = {"off", "on", "false", "true", "no", "yes", NULL};
    Texts choices = texts_of(option->choices);
    if (value_kind(field->value) == VALUE_NUMBER) {
        Value *digits = value_new(field->arena, VALUE_LIST);
        value_put_text(digits, NULL, text_format(field->arena, "%g", value_number(field->value)));
        field = field_standing_for(field, value_item(digits, 0));
    }
    if (texts_find(choices, "on") == NONE)
        return choices.items[field_choice(field, choices)];
    if (value_kind(field->value) == VALUE_TRUTH)
        return SWITCHES[field_truth(field)];
    return SWITCHES[field_choice(field, texts_of(SWITCHES)) % 2];
}

// The places where options may be given, from the weakest to the strongest.
typedef struct {
    const Field *of[3];
} Layers;

static const Field *strongest(const Layers *layers, const char *name)
{
    int layer = COUNT_OF(layers->of) - 1;
    while (layer > 0 && !field_present(field_at(layers->of[layer], name)))
        layer--;
    return field_at(layers->of[layer], name);
}

static Value *settle_options(const Ruleset *rules, const Layers *given)
{
    const Field *const *layers = given->of;
    Arena *arena = layers[0]->arena;
    Value *settled = value_new(arena, VALUE_OBJECT);
    Options options = ruleset_options(arena, rules);
    *APPEND(arena, options) = SPECTATORS_OPTION;
    Texts names = {0};
    FOR_EACH (const Option, option, options) {
        const char *choice = option->choices[0];
        for (int layer = 0; layer < COUNT_OF(given->of); layer++)
            if (field_present(field_at(layers[layer], option->name)))
                choice = read_option(field_at(layers[layer], option->name), option);
        value_put_text(settled, option->name, choice);
        *APPEND(arena, names) = option->name;
    }
    *APPEND(arena, names) = HOST_SEAT;
    for (int i = 0; i < COUNT_OF(DEADLINES); i++) {
        const Field *field = strongest(given, DEADLINES[i]);
        if (field_present(field))
            value_put_text(settled, DEADLINES[i], field_title(field));
        *APPEND(arena, names) = DEADLINES[i];
    }
    for (int layer = 0; layer < COUNT_OF(given->of); layer++)
        if (field_present(layers[layer]))
            field_allow(layers[layer], text_join(arena, names, " ", " "));
    return settled;
}

int scenario_option(const Scenario *scenario, const char *name)
{
    const Option *option = scenario->rules->options;
    while (!text_equal(option->name, name))
        option++;
    if (option->since > scenario->rules->revision)
        return 0;
    return texts_find(texts_of(option->choices),
                      value_text(scenario->source->arena, value_field(scenario->options, name)));
}

// Teams may be numbered as well as named, and are spelled as their first seat spells them.
static const char *read_team(const Field *field, const Scenario *scenario)
{
    Arena *arena = field->arena;
    const char *team = value_kind(field->value) == VALUE_NUMBER
                           ? text_format(arena, "team %d", field_number(field, 0, 1000))
                           : field_name(field, scenario->fold, &(Texts){0});
    int earlier;
    Error unused;
    if (seat_named(arena, scenario->teams, team, scenario->fold, &earlier, &unused))
        return scenario->teams.items[earlier];
    return team;
}

static void read_seats(const Field *seats, int most, Scenario *scenario)
{
    Arena *arena = seats->arena;
    if (value_count(seats->value) > most)
        field_fail(seats, "has %d seats, past the limit \"seats\" of %d", value_count(seats->value),
                   most);
    int count = field_count(seats, 2, most);
    Texts keys = {0};
    bool opposed = false;
    for (int i = 0; i < count; i++) {
        const Field *seat = field_item(seats, i);
        const char *name = field_name(field_at(seat, "name"), scenario->fold, &keys);
        const Field *team = field_at(seat, "team");
        const char *team_name = field_present(team) ? read_team(team, scenario) : name;
        *APPEND(arena, scenario->seats) = name;
        *APPEND(arena, scenario->teams) = team_name;
        opposed |= !text_equal(team_name, scenario->teams.items[0]);
    }
    if (!opposed)
        field_fail(seats, "all are on one team, so there is nobody to play against");
}

static void settle_host_seat(const Field *field, Scenario *scenario)
{
    if (!field_present(field) || !field_ok(field))
        return;
    int seat;
    Error error = {0};
    if (seat_named(field->arena, scenario->seats, field_text(field), scenario->fold, &seat, &error))
        value_put_text(scenario->options, HOST_SEAT, scenario->seats.items[seat]);
    else
        field_fail(field, "%s", error.message);
}

State *scenario_start(Arena *arena, const Setup *setup, Scenario *scenario, Error *error)
{
    const Field *source = field_root(arena, setup->source, error);
    const Ruleset *newest = read_rules(field_at(source, "rules"));
    *scenario = (Scenario){.rules = setup->rules ? setup->rules : newest,
                           .source = source,
                           .title = "Untitled",
                           .description = "",
                           .most_ships = setup->most_ships ? setup->most_ships : MOST_SHIPS,
                           .fold = setup->fold};
    const Field *title = field_at(source, "title");
    if (field_present(title) && *field_title(title))
        scenario->title = field_title(title);
    if (field_present(field_at(source, "description")))
        scenario->description =
            printable(field_at(source, "description"), LONGEST_DESCRIPTION, true);

    const Field *own = field_at(source, "options");
    const char *more = scenario->rules->more_options;
    Layers layers = {{more ? field_at(field_at(source, more), "options") : own, own,
                      field_standing_for(field_at(source, "option"), setup->options)}};
    scenario->options = settle_options(scenario->rules, &layers);
    read_seats(field_at(source, "seats"), setup->most_seats ? setup->most_seats : MOST_SEATS,
               scenario);
    settle_host_seat(strongest(&layers, HOST_SEAT), scenario);
    return field_ok(source) ? scenario->rules->start(arena, scenario) : NULL;
}
