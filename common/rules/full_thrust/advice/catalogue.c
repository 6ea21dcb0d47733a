// What the shipyard can fit, and what may be set on each system.
#include "rules/full_thrust/full_thrust.h"

#include "rules/full_thrust/advice/design_write.h"

static const char *const SHELF_NAMES[] = {[SHELF_WEAPONS] = "Weapons",
                                          [SHELF_TRANSMITTER] = "Matter Transmitter",
                                          [SHELF_ORDNANCE] = "Ordnance",
                                          [SHELF_DEFENCES] = "Defences",
                                          [SHELF_BAYS] = "Bays and holds"};

static Value *offer(Value *settings, const char *key, const char *label, const char *form)
{
    Value *setting = value_put(settings, NULL, VALUE_OBJECT);
    value_put_text(setting, "key", key);
    value_put_text(setting, "label", label);
    value_put_text(setting, "form", form);
    return setting;
}

static void offer_number(Value *settings, const char *key, const char *label, int least, int most)
{
    Value *setting = offer(settings, key, label, "number");
    value_put_number(setting, "least", least);
    value_put_number(setting, "most", most);
}

static void offer_choice(Value *settings, const char *key, const char *label,
                         const char *const *names)
{
    Value *choices = value_put(offer(settings, key, label, "choice"), "choices", VALUE_LIST);
    for (; *names; names++)
        value_put_text(choices, NULL, *names);
}

// Every set of arcs is tried on the reader, so the page cannot offer one that it would refuse.
static void offer_arcs(Arena *arena, Value *settings, const System *system)
{
    Value *sets = value_put(offer(settings, "arcs", "Arcs", "arcs"), "sets", VALUE_LIST);
    for (Arcs arcs = 1; arcs <= EVERY_ARC; arcs++) {
        Value *trial = value_new(arena, VALUE_OBJECT);
        ft_put_arcs(arena, trial, "arcs", arcs);
        Error error = {0};
        ft_read_arcs(field_at(field_root(arena, trial, &error), "arcs"), system);
        if (!error.code)
            ft_put_arcs(arena, sets, NULL, arcs);
    }
}

static void offer_field(Value *settings, SystemField field)
{
    switch (field.form) {
    case FORM_NUMBER:
        offer_number(settings, field.key, field.label, field.least, field.most);
        break;
    case FORM_CHOICE:
        offer_choice(settings, field.key, field.label, field.choices);
        break;
    case FORM_TRUTH:
        offer(settings, field.key, field.label, "truth");
        break;
    case FORM_CRAFT:
        offer(settings, field.key, field.label, "craft");
        break;
    }
}

// An entry that is being edited may be past its limits, and still needs its settings.
static int nearest_legal(const Field *given, const SystemField *field)
{
    if (field->form == FORM_CHOICE)
        return field_choice_or_first(given, texts_of(field->choices));
    if (field->form == FORM_TRUTH)
        return value_truth(given->value);
    double number = value_number(given->value);
    return number > field->most ? field->most : number > field->least ? (int)number : field->least;
}

bool ft_system_settings(const Field *entry, Value *settings)
{
    System system = {.kind = ft_read_kind(field_at(entry, "type"), FT_NEWEST_REVISION)};
    const SystemType *type = ft_type_of(&system);
    for (const SystemField *field = type->fields; field->key; field++)
        ft_set_field(&system, field, nearest_legal(field_at(entry, field->key), field));
    // Choices come first, since the limits of a number may depend on them.
    for (int pass = 0; pass < 2; pass++)
        for (const SystemField *field = type->fields; field->key; field++)
            if ((field->form != FORM_CHOICE) == pass)
                offer_field(settings, ft_field_for(&system, field));
    if (type->arcs)
        offer_arcs(entry->arena, settings, &system);
    offer_number(settings, "count", "Number fitted", 1, MOST_SYSTEMS);
    return field_ok(entry);
}

static bool is_listed_before(SystemKind kind, SystemKind other)
{
    const CatalogueEntry *a = &FT_SYSTEM_TYPES[kind]->catalogue;
    const CatalogueEntry *b = &FT_SYSTEM_TYPES[other]->catalogue;
    return a->shelf != b->shelf ? a->shelf < b->shelf : a->place < b->place;
}

// The kinds that can be fitted, shelf by shelf.
static Numbers listed_kinds(Arena *arena)
{
    Numbers kinds = {0};
    for (int kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        if (!ft_may_be_fitted(kind, FT_NEWEST_REVISION))
            continue;
        int *slot = APPEND(arena, kinds);
        for (; slot > kinds.items && is_listed_before(kind, slot[-1]); slot--)
            *slot = slot[-1];
        *slot = kind;
    }
    return kinds;
}

void ft_catalogue(Arena *arena, Value *answer)
{
    value_put_number(answer, "largest_fleet", MOST_DESIGNS);
    Value *hull = value_put(answer, "hull", VALUE_LIST);
    offer_number(hull, "mass", "MASS", 1, LARGEST_MASS);
    offer_number(hull, "hull", "Hull boxes", 1, LARGEST_MASS);
    offer_number(hull, "armour", "Armour", 0, LARGEST_MASS);
    offer_number(hull, "thrust", "Thrust", 0, MOST_THRUST);
    offer(hull, "ftl", "FTL drive", "truth");

    Value *extras = value_put(answer, "extras", VALUE_LIST);
    offer(extras, "advanced_drive", "Advanced drive", "truth");
    offer_number(extras, "tows", "MASS towed by FTL", 0, LARGEST_MASS);
    offer_choice(extras, "streamlining", "Streamlining", FT_STREAMLINING_NAMES);
    offer(extras, "merchant", "Merchant crew", "truth");
    offer(extras, "installation", "Fixed installation", "truth");

    Value *systems = value_put(answer, "systems", VALUE_LIST);
    Numbers kinds = listed_kinds(arena);
    FOR_EACH (const int, kind, kinds) {
        const SystemType *type = FT_SYSTEM_TYPES[*kind];
        System system = type->catalogue.first_fit;
        system.kind = *kind;
        Value *item = value_put(systems, NULL, VALUE_OBJECT);
        value_put_text(item, "shelf", SHELF_NAMES[type->catalogue.shelf]);
        value_put_text(item, "title", type->title);
        ft_write_system(arena, &system, value_put(item, "entry", VALUE_OBJECT));
    }
}
