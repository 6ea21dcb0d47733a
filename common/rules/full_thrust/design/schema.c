// The parts of schema/ship.schema.json that follow from the systems' descriptions.
#include "rules/full_thrust/design/design.h"

static Value *put_object(Value *parent, const char *key)
{
    return value_put(parent, key, VALUE_OBJECT);
}

// Sets `key` to a schema about one property of an object, and returns the schema of that property.
static Value *put_about(Value *parent, const char *key, const char *property)
{
    return put_object(put_object(put_object(parent, key), "properties"), property);
}

static void put_limits(Value *schema, int least, int most)
{
    value_put_text(schema, "type", "integer");
    value_put_number(schema, "minimum", least);
    value_put_number(schema, "maximum", most);
}

static void put_length(Value *schema, int fewest, int most)
{
    value_put_text(schema, "type", "array");
    value_put_number(schema, "minItems", fewest);
    value_put_number(schema, "maxItems", most);
}

static void put_field(Value *schema, const SystemField *field)
{
    bool is_optional = field->presence != FIELD_REQUIRED;
    switch (field->form) {
    case FORM_NUMBER:
        put_limits(schema, field->least, field->most);
        break;
    case FORM_CHOICE:
        value_put_texts(schema, "enum", texts_of(field->choices));
        if (is_optional)
            value_put_text(schema, "default", field->choices[0]);
        break;
    case FORM_TRUTH:
        value_put_text(schema, "type", "boolean");
        if (is_optional)
            value_put_truth(schema, "default", false);
        break;
    case FORM_CRAFT:
        put_length(schema, field->least, field->most);
        value_put_text(put_object(schema, "items"), "$ref", "#/$defs/craft");
        break;
    }
}

static Value *put_requirement(Value *parent, const char *key, const char *property)
{
    Value *schema = put_object(parent, key);
    value_put_text(value_put(schema, "required", VALUE_LIST), NULL, property);
    return schema;
}

// The rule for a field whose limits depend on another.
static void put_when(Value *rule, const SystemType *type, const SystemField *field)
{
    const SystemField *other = ft_find_field(type, field->when.key);
    Value *test = put_about(rule, "if", other->key);
    if (other->form == FORM_CHOICE)
        value_put_text(test, "const", other->choices[field->when.value]);
    else
        value_put_number(test, "const", field->when.value);
    Value *properties = put_object(put_requirement(rule, "then", field->key), "properties");
    put_limits(put_object(properties, field->key), field->when.least, field->most);
}

// Only a mount that can serve as point defence may leave its arcs out.
static void put_arcs_by_class(Value *rule, const SystemType *type)
{
    put_limits(put_about(rule, "if", "class"), 1, type->defence->highest_class);
    put_requirement(rule, "else", "arcs");
}

static void put_type(Arena *arena, Value *schema, const SystemType *type)
{
    Value *properties = put_object(schema, "properties");
    Value *rules = value_new(arena, VALUE_LIST);
    Texts required = {0};
    for (const SystemField *field = type->fields; field->key; field++) {
        put_field(put_object(properties, field->key), field);
        if (field->presence == FIELD_REQUIRED)
            *APPEND(arena, required) = field->key;
        if (field->when.key)
            put_when(put_object(rules, NULL), type, field);
    }
    if (type->arcs) {
        Value *arcs = put_object(properties, "arcs");
        value_put_text(arcs, "$ref", "#/$defs/arcs");
        put_length(arcs, type->arcs->fewest, type->arcs->most);
        if (!type->defence)
            *APPEND(arena, required) = "arcs";
        else if (ft_find_field(type, "class"))
            put_arcs_by_class(put_object(rules, NULL), type);
    }
    if (required.count > 0)
        value_put_texts(schema, "required", required);
    if (value_count(rules) > 0)
        value_put_copy(schema, "allOf", rules);
}

void ft_put_schema(Arena *arena, Value *definitions)
{
    Value *names = value_put(put_object(definitions, "systemType"), "enum", VALUE_LIST);
    Value *fields = put_object(definitions, "systemFields");
    value_put_text(fields, "$comment", "This and systemType are written by `make schemas`.");
    value_put_text(fields, "type", "object");
    Value *rules = value_put(fields, "allOf", VALUE_LIST);
    for (SystemKind kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        const SystemType *type = FT_SYSTEM_TYPES[kind];
        if (!ft_may_be_fitted(kind, FT_NEWEST_REVISION))
            continue;
        value_put_text(names, NULL, type->name);
        if (!type->fields->key && !type->arcs)
            continue;
        Value *rule = put_object(rules, NULL);
        value_put_text(put_about(rule, "if", "type"), "const", type->name);
        put_type(arena, put_object(rule, "then"), type);
    }
}
