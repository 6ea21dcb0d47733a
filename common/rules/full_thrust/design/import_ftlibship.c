// Ships saved by ftShipBuilder, in ftLibShip's JSON. Its rules are a superset of ours, so each
// entry is either put into our form or refused by name.
#include "rules/full_thrust/design/design.h"

typedef struct {
    const Field *ship;
    Value *design, *systems;
    int revision;
    int screens; // Generators so far.
} Translation;

bool ft_is_builder_ship(const Value *value)
{
    return value_kind(value_field(value, "hull")) == VALUE_OBJECT;
}

static const char *text_at(const Field *entry, const char *key)
{
    return value_text(entry->arena, value_field(entry->value, key));
}

static bool refuse_unrefereed(const Field *field, const char *what)
{
    return field_fail(
        field, "%s is not refereed: it is no part of the Fleet Book rules played here", what);
}

// A field that only later editions set.
static void refuse_if_set(const Field *entry, const char *key, const char *what)
{
    const Value *value = value_field(entry->value, key);
    const char *text = value_text(entry->arena, value);
    if (value_truth(value) || value_number(value) != 0 ||
        (*text && !text_equal(text, "0") && !text_equal(text, "none")))
        refuse_unrefereed(entry, text_format(entry->arena, "%s%s%s", what, *text ? " " : "", text));
}

static Value *add_system(const Translation *translation, SystemKind kind)
{
    Value *system = value_put(translation->systems, NULL, VALUE_OBJECT);
    value_put_text(system, "type", FT_SYSTEM_TYPES[kind]->name);
    return system;
}

// `only_middle` is for mounts that have one arc in our rules and more in the builder's.
static void put_arcs(Value *system, const Field *entry, int usual_count, bool only_middle)
{
    const Field *left = field_at(entry, "leftArc");
    int count = field_number_or(field_at(entry, "numArcs"), 1, ARC_COUNT, usual_count);
    int first =
        field_present(left) ? field_choice(left, texts_of(FT_ARC_NAMES)) : ARC_COUNT - count / 2;
    Value *arcs = value_put(system, "arcs", VALUE_LIST);
    for (int i = 0; i < count; i++)
        if (!only_middle || i == (count - 1) / 2)
            value_put_text(arcs, NULL, FT_ARC_NAMES[(first + i) % ARC_COUNT]);
}

static bool is_extended(const Field *entry)
{
    bool extended = text_equal(text_at(entry, "modifier"), "er");
    if (!extended)
        refuse_if_set(entry, "modifier", "the missile modifier");
    return extended;
}

static const char *fighter_type(const Field *group)
{
    static const char *const MODS[] = {"heavy", "fast", "longRange", NULL};
    static const FighterType MODIFIED[] = {FIGHTERS_HEAVY, FIGHTERS_FAST, FIGHTERS_LONG_RANGE};
    static const char *const TYPES[] = {"standard", "interceptor", "attack", "torpedo", NULL};
    const char *type = field_present(field_at(group, "type")) ? text_at(group, "type") : TYPES[0];
    if (texts_find(texts_of(TYPES), type) == NONE)
        refuse_unrefereed(group, text_format(group->arena, "the fighter type \"%s\"", type));
    const char *skill = text_at(group, "skill");
    if (*skill && !text_equal(skill, "standard"))
        refuse_unrefereed(group, text_format(group->arena, "the fighter skill \"%s\"", skill));
    field_number_or(field_at(group, "number"), GROUP_SIZE, GROUP_SIZE, GROUP_SIZE);
    const Field *mods = field_at(group, "mods");
    for (int i = 0; i < field_count_or_none(mods, 8); i++) {
        const char *mod = field_text(field_item(mods, i));
        int known = texts_find(texts_of(MODS), mod);
        if (known == NONE || !text_equal(type, TYPES[0]))
            refuse_unrefereed(
                group, text_format(group->arena, "a %s fighter with the mod \"%s\"", type, mod));
        else
            type = FT_FIGHTER_NAMES[MODIFIED[known]];
    }
    return type;
}

// Groups are dealt to the bays in order. Which bay each names makes no difference here.
static void add_fighter_bay(const Translation *translation, const Field *entry, int *bays)
{
    refuse_if_set(entry, "isRack", "a fighter rack");
    refuse_if_set(entry, "critRules", "a hangar with critRules");
    Value *bay = add_system(translation, SYSTEM_FIGHTER_BAY);
    const Field *group = field_item(field_at(translation->ship, "fighters"), (*bays)++);
    if (field_present(group))
        value_put_text(bay, "fighters", fighter_type(group));
}

static void add_hold(const Translation *translation, const Field *entry)
{
    static const int SPACES_PER_MASS[] = {[HOLD_CARGO] = 1, [HOLD_PASSENGER] = 4, [HOLD_TROOP] = 3};
    const char *type = text_at(entry, "type");
    int kind = texts_find(texts_of(FT_HOLD_NAMES), type);
    if (kind == NONE) {
        field_fail(entry,
                   "a \"%s\" bay does not say which craft it holds; use a \"hangar\" in this "
                   "project's own format",
                   type);
        return;
    }
    int capacity = field_number(field_at(entry, "capacity"), 1, 4 * LARGEST_MASS);
    const Field *ratio = field_at(entry, "ratio");
    // Rounded down here, so that a ratio of a third does not cost an extra MASS.
    int64_t thousandths = field_present(ratio)
                              ? (int64_t)capacity * field_thousandths(ratio, 0, 100)
                              : capacity * 1000 / SPACES_PER_MASS[kind];
    int64_t mass = (thousandths + 999) / 1000;
    Value *hold = add_system(translation, SYSTEM_HOLD);
    value_put_number(hold, "mass", (double)mass);
    value_put_text(hold, "kind", type);
}

// The kind that has that name in the builder's lists of weapons, or else in its list of other
// systems. NONE if the revision has no such thing.
static int imported_kind(const Translation *translation, const char *name, bool is_weapon)
{
    for (int kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        const SystemType *type = FT_SYSTEM_TYPES[kind];
        if (type->import.name && text_equal(type->import.name, name) &&
            ft_may_be_fitted(kind, translation->revision) &&
            (type->gun || type->launcher || type->defence) == is_weapon)
            return kind;
    }
    return NONE;
}

// Most systems need only their name translated. The rest are measured differently by the builder.
static void add_fitting(Translation *translation, const Field *entry, const char *name, int *bays)
{
    const Field *capacity = field_at(entry, "capacity");
    if (text_equal(name, "drive")) {
        value_put_copy(translation->design, "thrust", value_field(entry->value, "thrust"));
        value_put_copy(translation->design, "advanced_drive",
                       value_field(entry->value, "advanced"));
        return;
    }
    refuse_if_set(entry, "advanced", text_format(entry->arena, "an advanced %s", name));
    int kind = imported_kind(translation, name, false);
    if (text_equal(name, "ftl")) {
        value_put_truth(translation->design, "ftl", true);
        value_put_copy(translation->design, "tows", value_field(entry->value, "transferMass"));
    } else if (kind == SYSTEM_SCREEN) {
        refuse_if_set(entry, "area", "an area screen");
        translation->screens += field_number_or(field_at(entry, "level"), 1, 2, 1);
    } else if (kind == SYSTEM_SALVO_MAGAZINE) {
        value_put_number(add_system(translation, SYSTEM_SALVO_MAGAZINE),
                         is_extended(entry) ? "extended" : "salvos",
                         field_number_or(capacity, 1, LARGEST_MASS, 2));
    } else if (kind == SYSTEM_MINELAYER) {
        value_put_number(add_system(translation, SYSTEM_MINELAYER), "mines",
                         field_number_or(capacity, 0, LARGEST_MASS, 2));
    } else if (kind == SYSTEM_FIGHTER_BAY) {
        add_fighter_bay(translation, entry, bays);
    } else if (kind == SYSTEM_HOLD) {
        add_hold(translation, entry);
    } else if (kind != NONE) {
        add_system(translation, kind);
    } else {
        refuse_unrefereed(entry, text_format(entry->arena, "the system \"%s\"", name));
    }
}

static void add_weapon(const Translation *translation, const Field *entry, const char *name)
{
    int kind = imported_kind(translation, name, true);
    if (kind == NONE) {
        refuse_unrefereed(entry, text_format(entry->arena, "the weapon \"%s\"", name));
        return;
    }
    const SystemType *type = FT_SYSTEM_TYPES[kind];
    Value *system = add_system(translation, kind);
    int class = field_number_or(field_at(entry, "class"), 1, HIGHEST_CLASS, 1);
    bool has_class = ft_find_field(type, "class");
    if (has_class)
        value_put_number(system, "class", class);
    else if (class > 1)
        refuse_unrefereed(entry, text_format(entry->arena, "a class-%d %s", class, name));
    if (ft_find_field(type, "extended"))
        value_put_truth(system, "extended", is_extended(entry));
    else
        refuse_if_set(entry, "modifier", text_format(entry->arena, "a %s with the modifier", name));
    // Point defence fires all round here, whatever arcs the builder gives it.
    if (type->arcs && !ft_is_point_defence(&(System){kind, .rating = has_class ? class : 0}))
        put_arcs(system, entry, type->import.usual_arcs, type->arcs->most == 1);
}

static void put_hull(const Translation *translation)
{
    const Field *hull = field_at(translation->ship, "hull");
    value_put_number(translation->design, "hull",
                     field_number(field_at(hull, "points"), 1, LARGEST_MASS));
    value_put_copy(translation->design, "streamlining", value_field(hull->value, "streamlining"));
    refuse_if_set(hull, "stealth", "hull stealth");
    if (field_number_or(field_at(hull, "rows"), 1, 9, HULL_ROWS) != HULL_ROWS)
        refuse_unrefereed(field_at(hull, "rows"), "a hull of other than four rows");

    const Field *layers = field_at(translation->ship, "armour");
    int count = field_count_or_none(layers, 9);
    if (count > 1)
        refuse_unrefereed(layers, "layered armour");
    const Field *layer = field_item(layers, 0);
    bool is_pair = value_kind(layer->value) == VALUE_LIST;
    if (is_pair && field_number_or(field_item(layer, 1), 0, LARGEST_MASS, 0) > 0)
        refuse_unrefereed(layer, "regenerative armour");
    value_put_number(translation->design, "armour",
                     field_number_or(is_pair ? field_item(layer, 0) : layer, 0, LARGEST_MASS, 0));
}

const Value *ft_translate_builder_ship(const Field *field, int revision)
{
    static const char *const LISTS[] = {"weapons", "ordnance", "systems"};
    Translation translation = {field, value_new(field->arena, VALUE_OBJECT), .revision = revision};
    Value *design = translation.design;
    const char *name = text_at(field, "name");
    value_put_text(design, "name", *name ? name : "Unnamed");
    value_put_copy(design, "mass", value_field(field->value, "mass"));
    value_put_copy(design, "merchant", value_field(field->value, "civilian"));
    value_put_number(design, "thrust", 0);
    translation.systems = value_put(design, "systems", VALUE_LIST);
    int bays = 0;
    for (int list = 0; list < COUNT_OF(LISTS); list++) {
        const Field *entries = field_at(field, LISTS[list]);
        for (int i = 0; i < field_count_or_none(entries, MOST_SYSTEMS); i++) {
            const Field *entry = field_item(entries, i);
            if (text_equal(LISTS[list], "systems"))
                add_fitting(&translation, entry, field_text(field_at(entry, "name")), &bays);
            else
                add_weapon(&translation, entry, field_text(field_at(entry, "name")));
        }
    }
    // The books price two generators as one level-2 screen, rounded once.
    for (int left = translation.screens; left > 0; left -= 2)
        value_put_number(add_system(&translation, SYSTEM_SCREEN), "level", smaller(2, left));
    put_hull(&translation);
    if (field_count_or_none(field_at(field, "fighters"), MOST_SYSTEMS) > bays)
        field_fail(field_at(field, "fighters"), "there are more groups than hangars");
    if (value_count(value_field(field->value, "gunboatSquadrons")) > 0)
        refuse_unrefereed(field_at(field, "gunboatSquadrons"), "a gunboat squadron");
    if (text_equal(text_at(field, "orientation"), "beta"))
        refuse_unrefereed(field_at(field, "orientation"), "the beta orientation");
    refuse_if_set(field, "flawed", "a flawed design");
    return design;
}

// Newer files count the fighters in the stated cost, and older ones do not.
void ft_compare_stated_points(const Field *field, const Design *design)
{
    const Field *stated = field_at(field, "points");
    double points = value_number(stated->value);
    int ours = ft_points(design);
    if (field_present(stated) && points != ours &&
        points != ours + ft_design_fighter_points(design))
        field_warn(stated,
                   "the file says %g, but by the Fleet Books %s costs %d, and %d for its fighters",
                   points, design->name, ours, ft_design_fighter_points(design));
}
