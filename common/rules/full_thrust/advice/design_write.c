#include "rules/full_thrust/advice/design_write.h"

#include "rules/full_thrust/full_thrust.h"
#include "rules/full_thrust/report/report.h"

void ft_put_arcs(Arena *arena, Value *parent, const char *key, Arcs arcs)
{
    value_put_texts(parent, key, ft_arcs_names(arena, arcs));
}

void ft_write_system(Arena *arena, const System *system, Value *entry)
{
    value_put_text(entry, "type", ft_type_of(system)->name);
    for (const SystemField *field = ft_type_of(system)->fields; field->key; field++)
        if (field->presence != FIELD_SELDOM || ft_field_value(system, field))
            ft_put_field(system, field, entry);
    if (system->arcs)
        ft_put_arcs(arena, entry, "arcs", system->arcs);
}

static bool alike(Arena *arena, const System *a, const System *b)
{
    return a->kind != SYSTEM_HANGAR && a->arcs == b->arcs &&
           text_equal(ft_system_text(arena, a), ft_system_text(arena, b));
}

// Returns each system's entry. Neighbours that are alike, and have the usual ids, share one.
static Value **write_systems(Arena *arena, const Design *design, Value *list)
{
    Value **entries = arena_allocate(arena, (size_t)design->systems.count, sizeof(Value *));
    int numbered[SYSTEM_KIND_COUNT] = {0};
    int run = 0;
    for (int i = 0; i < design->systems.count && ft_is_fitted(&design->systems.items[i]); i++) {
        const System *system = &design->systems.items[i];
        bool usual =
            text_equal(system->id, text_format(arena, "%s%d", ft_type_of(system)->id_prefix,
                                               numbered[system->kind] + 1));
        numbered[system->kind] += usual;
        if (usual && run > 0 && alike(arena, system - 1, system)) {
            entries[i] = entries[i - 1];
            value_put_number(entries[i], "count", ++run);
            continue;
        }
        entries[i] = value_put(list, NULL, VALUE_OBJECT);
        ft_write_system(arena, system, entries[i]);
        if (!usual)
            value_put_text(entries[i], "id", system->id);
        run = usual;
    }
    return entries;
}

static void put_if_true(Value *object, const char *key, bool truth)
{
    if (truth)
        value_put_truth(object, key, true);
}

static Value **write_without_craft(Arena *arena, const Design *design, Value *object)
{
    Ship ship = {.design = *design};
    const System *ftl = ft_first_system(&ship, SYSTEM_FTL);
    value_put_text(object, "name", design->name);
    value_put_number(object, "mass", design->mass);
    value_put_number(object, "hull", design->hull);
    value_put_number(object, "armour", design->armour);
    value_put_number(object, "thrust", ft_thrust(&ship));
    put_if_true(object, "ftl", ftl != NULL);
    if (ftl && ftl->rating)
        value_put_number(object, "tows", ftl->rating);
    put_if_true(object, "advanced_drive", design->advanced_drive);
    put_if_true(object, "merchant", design->merchant);
    put_if_true(object, "installation", design->installation);
    if (design->streamlining)
        value_put_text(object, "streamlining", FT_STREAMLINING_NAMES[design->streamlining]);
    return write_systems(arena, design, value_put(object, "systems", VALUE_LIST));
}

static void write_design(Arena *arena, const Design *design, Value *object)
{
    Value **entries = write_without_craft(arena, design, object);
    Value *list = NULL;
    FOR_EACH (const Craft, craft, design->craft) {
        if (!list || craft->hangar != craft[-1].hangar)
            list = value_put(entries[craft->hangar], "craft", VALUE_LIST);
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "name", craft->name);
        write_without_craft(arena, craft->design, value_put(item, "design", VALUE_OBJECT));
    }
}

static void import_entry(const Field *field, Fields library, Value *lot)
{
    Arena *arena = field->arena;
    const Value *fleet = field_present(field_at(field, "ships")) ? field->value : NULL;
    value_put_text(lot, "fleet", fleet ? value_text(arena, value_field(fleet, "name")) : NULL);
    Value *ships = value_put(lot, "ships", VALUE_LIST);
    int count = fleet ? value_count(value_field(fleet, "ships")) : 1;
    for (int i = 0; i < count; i++) {
        const Field *source = fleet ? field_item(field_at(field, "ships"), i) : field;
        Design design;
        if (!ft_read_design(source, library, FT_NEWEST_REVISION, &design))
            return;
        Value *object = value_put(ships, NULL, VALUE_OBJECT);
        write_design(arena, &design, object);
        const char *notes = value_text(arena, value_field(source->value, "description"));
        if (*notes)
            value_put_text(object, "description", notes);
    }
}

bool ft_import_ships(const Field *file, Value *lots)
{
    Fields library = ft_design_fields(file);
    bool is_list = value_kind(file->value) == VALUE_LIST;
    for (int i = 0; field_ok(file) && i < (is_list ? value_count(file->value) : 1); i++)
        import_entry(is_list ? field_item(file, i) : file, library,
                     value_put(lots, NULL, VALUE_OBJECT));
    return field_ok(file);
}
