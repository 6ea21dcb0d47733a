// Reading designs from ship files.
#include "rules/full_thrust/design/design.h"

#include <string.h>

#include "rules/names.h"
#include "rules/scenario.h"

enum { LONGEST_ID = 12 };

Arcs ft_read_arcs(const Field *field, const System *system)
{
    if (!field_present(field) && ft_is_point_defence(system))
        return EVERY_ARC;
    Arcs arcs = 0;
    int count = field_count(field, 1, ARC_COUNT);
    for (int i = 0; i < count; i++) {
        Arcs arc = 1 << field_choice(field_item(field, i), texts_of(FT_ARC_NAMES));
        if (arcs & arc)
            field_fail(field_item(field, i), "this arc is listed twice");
        arcs |= arc;
    }
    ft_type_of(system)->arcs->check(field, system, arcs);
    return arcs;
}

static int read_field(const Field *given, SystemField field)
{
    if (field.presence != FIELD_REQUIRED && !field_present(given))
        return 0;
    switch (field.form) {
    case FORM_NUMBER:
        return field_number(given, field.least, field.most);
    case FORM_CHOICE:
        return field_choice(given, texts_of(field.choices));
    case FORM_TRUTH:
        return field_truth(given);
    case FORM_CRAFT: // read_craft has the library of designs that this needs.
        break;
    }
    return 0;
}

static void read_fields(const Field *entry, int revision, System *system)
{
    const SystemType *type = ft_type_of(system);
    Text keys = {entry->arena};
    for (const SystemField *field = type->fields; field->key; field++)
        if (field->since <= revision)
            text_add(&keys, " %s", field->key);
    field_allow(entry, text_format(entry->arena, "type id count%s%s", text_string(&keys),
                                   type->arcs ? " arcs" : ""));

    // A field whose limits depend on another is read in the second pass.
    for (int pass = 0; pass < 2; pass++)
        for (const SystemField *field = type->fields; field->key; field++)
            if (field->since <= revision && (field->when.key != NULL) == pass)
                ft_set_field(system, field,
                             read_field(field_at(entry, field->key), ft_field_for(system, field)));
    if (type->arcs)
        system->arcs = ft_read_arcs(field_at(entry, "arcs"), system);
    if (ft_is_one_shot(system))
        system->stock = !system->extended;
    if (system->fighters)
        system->stock = GROUP_SIZE;
}

static const char *read_id(const Field *field)
{
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    static const char *const ORDER_WORDS[] = {
        "all",  "at",          "to",       "with",  "else", "drive", "ftl",
        "pds",  "and",         "extended", "of",    "fire", "from",  "bridge",
        "core", "lifesupport", "hidden",   "after", NULL};
    const char *id = field_text(field);
    size_t size = strlen(id);
    bool plain = size > 0 && size <= LONGEST_ID && strchr(LETTERS, *id);
    for (size_t i = 0; i < size; i++)
        plain &=
            strchr(LETTERS, id[i]) || strchr("0123456789", id[i]) || (id[i] == '-' && i + 1 < size);
    if (!plain)
        field_fail(field, "an id is a letter and up to %d more letters, digits or hyphens",
                   LONGEST_ID - 1);
    if (texts_find(texts_of(ORDER_WORDS), name_key(field->arena, id, text_lower)) != NONE)
        field_fail(field, "\"%s\" means something else in orders", id);
    return id;
}

static void read_system(const Field *field, int revision, Design *design)
{
    Arena *arena = field->arena;
    if (!field_present(field_at(field, "type")))
        field_allow(field, "type id count class arcs level salvos extended grade");
    System system = {.kind = ft_read_kind(field_at(field, "type"), revision)};
    read_fields(field, revision, &system);
    int count = field_number_or(field_at(field, "count"), 1, MOST_SYSTEMS, 1);
    if (field_present(field_at(field, "id")))
        system.id = read_id(field_at(field, "id"));
    if (system.id && count > 1)
        field_fail(field, "%d systems cannot share one id; list them one by one", count);
    if (design->systems.count + count > MOST_SYSTEMS)
        field_fail(field, "a ship may have at most %d systems", MOST_SYSTEMS);
    if (!field_ok(field))
        return;
    ft_system_price(&system, design->mass);
    while (count-- > 0)
        *APPEND(arena, design->systems) = system;
}

static void number_systems(const Field *field, Design *design)
{
    Arena *arena = field->arena;
    Texts taken = {0};
    FOR_EACH (const System, system, design->systems) {
        if (!system->id)
            continue;
        const char *key = name_key(arena, system->id, text_lower);
        if (texts_find(taken, key) != NONE)
            field_fail(field, "two systems have the id \"%s\"", system->id);
        *APPEND(arena, taken) = key;
    }
    int numbered[SYSTEM_KIND_COUNT] = {0};
    FOR_EACH (System, system, design->systems) {
        while (!system->id) {
            const char *id =
                text_format(arena, "%s%d", ft_type_of(system)->id_prefix, ++numbered[system->kind]);
            if (texts_find(taken, text_lower(arena, id)) == NONE)
                system->id = id;
        }
    }
}

static void add_drive(Arena *arena, Design *design, SystemKind kind, int rating)
{
    System drive = {kind, FT_SYSTEM_TYPES[kind]->id_prefix, rating};
    ft_system_price(&drive, design->mass);
    if (kind == SYSTEM_DRIVE && design->advanced_drive)
        drive.points = 3 * drive.mass;
    *APPEND(arena, design->systems) = drive;
}

static void read_drives(const Field *field, Design *design)
{
    int thrust = field_number(field_at(field, "thrust"), 0, MOST_THRUST);
    int towed = field_number_or(field_at(field, "tows"), 0, LARGEST_MASS, 0);
    if (thrust)
        add_drive(field->arena, design, SYSTEM_DRIVE, thrust);
    if (field_truth_or_false(field_at(field, "ftl")))
        add_drive(field->arena, design, SYSTEM_FTL, towed);
    else if (towed)
        field_fail(field_at(field, "tows"), "only a ship with \"ftl\": true can tow");
}

static void read_parts(const Field *field, int revision, Design *design)
{
    field_allow(field, "name mass hull armour thrust ftl merchant installation advanced_drive "
                       "streamlining tows systems description $schema");
    *design = (Design){.name = field_title(field_at(field, "name"))};
    if (!*design->name)
        field_fail(field_at(field, "name"), "is empty");
    design->mass = field_number(field_at(field, "mass"), 1, LARGEST_MASS);
    design->hull = field_number(field_at(field, "hull"), 1, LARGEST_MASS);
    design->armour = field_number_or(field_at(field, "armour"), 0, LARGEST_MASS, 0);
    design->merchant = field_truth_or_false(field_at(field, "merchant"));
    design->installation = field_truth_or_false(field_at(field, "installation"));
    design->advanced_drive = field_truth_or_false(field_at(field, "advanced_drive"));
    design->streamlining =
        field_choice_or_first(field_at(field, "streamlining"), texts_of(FT_STREAMLINING_NAMES));

    const Field *systems = field_at(field, "systems");
    int count = field_count_or_none(systems, MOST_SYSTEMS);
    for (int i = 0; i < count; i++)
        read_system(field_item(systems, i), revision, design);
    number_systems(systems, design);
    read_drives(field, design);
}

static bool check_legal(const Field *field, const Design *design)
{
    int least_hull = ft_percent_of(design->mass, 10);
    if (design->hull < least_hull)
        field_fail(field_at(field, "hull"), "is %d, but MASS %d needs at least %d boxes (10%%)",
                   design->hull, design->mass, least_hull);
    int fitted = ft_fitted_mass(design);
    if (fitted > design->mass)
        field_fail(field_at(field, "mass"),
                   "is %d, but the hull, armour, drives and systems weigh %d: %d too much",
                   design->mass, fitted, fitted - design->mass);
    return field_ok(field);
}

static const Field *in_our_form(const Field *field, int revision)
{
    return ft_is_builder_ship(field->value)
               ? field_standing_for(field, ft_translate_builder_ship(field, revision))
               : field;
}

static const Field *craft_design(const Field *field, Fields library, int revision)
{
    if (value_kind(field->value) != VALUE_TEXT)
        return in_our_form(field, revision);
    Texts names = {0};
    FOR_EACH (const Field *, design, library)
        *APPEND(field->arena, names) =
            value_text(field->arena, value_field((*design)->value, "name"));
    int found = field_choice(field, names);
    return field_ok(field) && found < library.count ? in_our_form(library.items[found], revision)
                                                    : field;
}

static void read_craft(const Field *list, Fields library, int revision, Design *parent, int hangar)
{
    System *system = &parent->systems.items[hangar];
    for (int i = 0; i < field_count(list, 1, MOST_CRAFT - parent->craft.count + i); i++) {
        const Field *item = field_item(list, i);
        field_allow(item, "name design");
        Craft craft = {field_name(field_at(item, "name"), text_lower, &(Texts){0}), hangar,
                       NEW(list->arena, Design)};
        const Field *design = craft_design(field_at(item, "design"), library, revision);
        read_parts(design, revision, craft.design);
        check_legal(design, craft.design);
        FOR_EACH (const System, fitted, craft.design->systems)
            if (fitted->kind == SYSTEM_HANGAR)
                field_fail(item, "a craft cannot have a hangar of its own");
        system->rating += craft.design->mass;
        *APPEND(list->arena, parent->craft) = craft;
    }
    ft_system_price(system, parent->mass);
}

bool ft_read_fitting(const Field *field, int revision, Design *design)
{
    int mount = design->systems.count;
    read_system(field, revision, design);
    for (; mount < design->systems.count; mount++)
        if (design->systems.items[mount].kind == SYSTEM_HANGAR)
            read_craft(field_at(field, "craft"), (Fields){0}, revision, design, mount);
    return field_ok(field);
}

bool ft_read_design(const Field *field, Fields library, int revision, Design *design)
{
    const Field *ours = in_our_form(field, revision);
    read_parts(ours, revision, design);
    const Field *systems = field_at(ours, "systems");
    for (int i = 0, mount = 0; field_ok(ours) && i < value_count(systems->value); i++) {
        const Field *system = field_item(systems, i);
        for (int count = field_number_or(field_at(system, "count"), 1, MOST_SYSTEMS, 1); count > 0;
             count--, mount++)
            if (design->systems.items[mount].kind == SYSTEM_HANGAR)
                read_craft(field_at(system, "craft"), library, revision, design, mount);
    }
    if (check_legal(ours, design) && ours != field)
        ft_compare_stated_points(field, design);
    return field_ok(field);
}

static void add_ship_or_fleet(const Field *field, Fields *designs)
{
    const Field *ships = field_at(field, "ships");
    if (!field_present(ships))
        *APPEND(field->arena, *designs) = field;
    for (int i = 0; i < field_count_or_none(ships, MOST_DESIGNS); i++)
        *APPEND(field->arena, *designs) = field_item(ships, i);
}

Fields ft_design_fields(const Field *field)
{
    Fields designs = {0};
    if (value_kind(field->value) == VALUE_OBJECT)
        add_ship_or_fleet(field, &designs);
    else
        for (int i = 0; i < field_count(field, 1, MOST_DESIGNS); i++)
            add_ship_or_fleet(field_item(field, i), &designs);
    if (designs.count == 0 || designs.count > MOST_DESIGNS)
        field_fail(field, "holds %d designs; expected from 1 to %d", designs.count, MOST_DESIGNS);
    return designs;
}
