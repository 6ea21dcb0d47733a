// Checking a design that is being edited in the shipyard: its totals, and all of its faults.
#include "rules/full_thrust/full_thrust.h"

#include "rules/full_thrust/report/report.h"
#include "rules/full_thrust/state/orders.h"
#include "rules/scenario.h"

static void put_cost(Value *object, Cost cost)
{
    value_put_text(object, "item", cost.item);
    value_put_number(object, "mass", cost.mass);
    value_put_number(object, "points", cost.points);
}

// Each entry is read apart from the rest, so that one fault hides no other.
static bool check_entry(Arena *arena, const Value *entry, int ship_mass, Value *answer)
{
    Error error = {0};
    Design alone = {.mass = ship_mass};
    const Field *field = field_root(arena, entry, &error);
    Cost cost = {.item = value_text(arena, value_field(entry, "type"))};
    // The reader would speak of a missing list, which means nothing away from a file.
    if (text_equal(cost.item, FT_SYSTEM_TYPES[SYSTEM_HANGAR]->name) &&
        value_count(value_field(entry, "craft")) == 0)
        field_fail(field, "it holds no craft yet");
    bool sound = ft_read_fitting(field, FT_NEWEST_REVISION, &alone);
    for (int i = 0; sound && i < alone.systems.count; i++) {
        const System *system = &alone.systems.items[i];
        cost = (Cost){cost.mass + system->mass, cost.points + system->points,
                      ft_system_text(arena, system)};
    }
    put_cost(answer, cost);
    value_put_text(answer, "fault", sound ? NULL : error.message);
    return sound;
}

// The reader stops at its first fault, so it gets a copy without those that are already known.
static const Value *sound_parts(Arena *arena, const Value *source, Value *entries, Value *faults)
{
    Value *copy = value_new(arena, VALUE_OBJECT);
    for (int i = 0; i < value_count(source); i++) {
        const char *key = value_key(arena, source, i);
        value_put_copy(copy, key, value_field(source, key));
    }
    Error error = {0};
    const Field *root = field_root(arena, source, &error);
    if (!*field_title(field_at(root, "name")))
        field_fail(field_at(root, "name"), "is empty");
    if (error.code) {
        value_put_text(faults, NULL, error.message);
        value_put_text(copy, "name", "Unnamed");
    }
    error = (Error){0};
    int mass = field_number(field_at(root, "mass"), 1, LARGEST_MASS);
    const Value *listed = value_field(source, "systems");
    Value *systems = value_put(copy, "systems", VALUE_LIST);
    for (int i = 0; i < value_count(listed); i++) {
        Value *entry = value_put(entries, NULL, VALUE_OBJECT);
        if (check_entry(arena, value_item(listed, i), mass, entry))
            value_put_copy(systems, NULL, value_item(listed, i));
        else
            value_put_text(faults, NULL,
                           text_format(arena, "%s: %s",
                                       value_text(arena, value_field(entry, "item")),
                                       value_text(arena, value_field(entry, "fault"))));
    }
    return copy;
}

void ft_check_design(Arena *arena, const Value *source, Value *answer)
{
    Value *faults = value_put(answer, "faults", VALUE_LIST);
    const Value *parts =
        sound_parts(arena, source, value_put(answer, "entries", VALUE_LIST), faults);
    Error error = {0};
    Design design;
    // Weights are judged last, so a design that is too heavy has still been read in full.
    if (!ft_read_design(field_root(arena, parts, &error), (Fields){0}, FT_NEWEST_REVISION, &design))
        value_put_text(faults, NULL, error.message);
    ft_summarise_design(arena, &design, answer);
    if (value_count(faults) > 0)
        value_put_text(answer, "order", NULL);
    value_put_number(answer, "cost", ft_whole_cost(&design));
    value_put_number(answer, "fastest", ft_fastest_muster(&design));
    ft_put_sheet(arena, &design, 1, value_put(answer, "sheet", VALUE_OBJECT));
    Value *fitted = value_put(answer, "fitted", VALUE_LIST);
    FOR_EACH (const System, system, design.systems)
        ft_put_system(arena, 1, system, value_put(fitted, NULL, VALUE_OBJECT));
    Value *list = value_put(answer, "costs", VALUE_LIST);
    Costs costs = ft_costs(arena, &design);
    FOR_EACH (const Cost, cost, costs)
        put_cost(value_put(list, NULL, VALUE_OBJECT), *cost);
}
