// Looking up the descriptions of systems, and the pieces that several descriptions share.
#include "rules/full_thrust/design/system_type.h"

#include "rules/full_thrust/design/system_queries.h"

#define AS_TYPE_ADDRESS(kind) &FT_TYPE_##kind,

const SystemType *const FT_SYSTEM_TYPES[SYSTEM_KIND_COUNT] = {FT_SYSTEM_KINDS(AS_TYPE_ADDRESS)};

bool ft_may_be_fitted(SystemKind kind, int revision)
{
    return FT_SYSTEM_TYPES[kind]->since <= revision && ft_is_fitted(&(System){kind});
}

SystemKind ft_read_kind(const Field *type, int revision)
{
    Texts names = {0};
    SystemKind kinds[SYSTEM_KIND_COUNT] = {0};
    for (SystemKind kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        if (ft_may_be_fitted(kind, revision)) {
            kinds[names.count] = kind;
            *APPEND(type->arena, names) = FT_SYSTEM_TYPES[kind]->name;
        }
    }
    return kinds[field_choice(type, names)];
}

const SystemField *ft_find_field(const SystemType *type, const char *key)
{
    for (const SystemField *field = type->fields; field->key; field++)
        if (text_equal(field->key, key))
            return field;
    return NULL;
}

int ft_field_value(const System *system, const SystemField *field)
{
    return *(const int *)((const char *)system + field->member);
}

void ft_set_field(System *system, const SystemField *field, int value)
{
    *(int *)((char *)system + field->member) = value;
}

SystemField ft_field_for(const System *system, const SystemField *field)
{
    SystemField applied = *field;
    const SystemField *other =
        field->when.key ? ft_find_field(ft_type_of(system), field->when.key) : NULL;
    if (other && ft_field_value(system, other) == field->when.value) {
        applied.presence = FIELD_REQUIRED;
        applied.least = field->when.least;
    }
    return applied;
}

void ft_put_field(const System *system, const SystemField *field, Value *object)
{
    switch (field->form) {
    case FORM_NUMBER:
        value_put_number(object, field->key, ft_field_value(system, field));
        break;
    case FORM_CHOICE:
        value_put_text(object, field->key, field->choices[ft_field_value(system, field)]);
        break;
    case FORM_TRUTH:
        value_put_truth(object, field->key, ft_field_value(system, field));
        break;
    case FORM_CRAFT: // The design holds its craft, and the hangar only their MASS.
        break;
    }
}

void ft_put_fields(const System *system, Value *object)
{
    for (const SystemField *field = ft_type_of(system)->fields; field->key; field++)
        ft_put_field(system, field, object);
}

SystemWords ft_plain_words(Arena *arena, const System *system)
{
    const SystemType *type = ft_type_of(system);
    for (const SystemField *field = type->fields; field->key; field++)
        if (text_equal(field->key, "class") || text_equal(field->key, "level"))
            return (SystemWords){
                text_format(arena, "%s-%d %s", field->key, system->rating, type->title), ""};
    return (SystemWords){type->title, ""};
}

SystemWords ft_magazine_words(Arena *arena, const System *system)
{
    const char *contents =
        system->extended
            ? text_format(arena, ", %d standard and %d extended", system->stock, system->extended)
            : text_format(arena, ", %s", text_count(arena, system->stock, "salvo"));
    return (SystemWords){ft_type_of(system)->title, contents};
}

void ft_put_salvos(const System *system, Value *object)
{
    value_put_number(object, "salvos", system->stock);
    value_put_number(object, "extended", system->extended);
}

static void check_one_arc(const Field *field, const System *system, Arcs arcs)
{
    if (ft_arcs_count(arcs) != 1)
        field_fail(field, "a %s covers one arc", ft_system_title(field->arena, system));
}

static void check_up_to_three_arcs(const Field *field, const System *system, Arcs arcs)
{
    if (ft_arcs_count(arcs) > 3 || !ft_arcs_adjacent(arcs))
        field_fail(field, "a %s covers at most three adjacent arcs",
                   ft_system_title(field->arena, system));
}

const ArcRule FT_ONE_ARC = {1, 1, check_one_arc};
const ArcRule FT_UP_TO_THREE_ARCS = {1, 3, check_up_to_three_arcs};
