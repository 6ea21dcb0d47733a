#include "base/field.h"

#include <limits.h>
#include <string.h>

#include "base/spelling.h"

const Field *field_root(Arena *arena, const Value *value, Error *error)
{
    Field *field = NEW(arena, Field);
    *field = (Field){.arena = arena, .error = error, .warnings = NEW(arena, Texts), .value = value};
    return field;
}

static const Field *child(const Field *parent, const Value *value, const char *key, int index)
{
    Field *field = NEW(parent->arena, Field);
    *field = (Field){parent->arena, parent->error, parent->warnings, value, parent, key, index};
    return field;
}

const Field *field_at(const Field *object, const char *key)
{
    return child(object, value_field(object->value, key), key, 0);
}

const Field *field_item(const Field *list, int index)
{
    return child(list, value_item(list->value, index), NULL, index);
}

bool field_ok(const Field *field)
{
    return field->error->code == ERROR_NONE;
}

bool field_present(const Field *field)
{
    return value_kind(field->value) != VALUE_NULL;
}

// "designs[1] (Shrike).systems[2].arcs": the name spares a person from counting.
static const char *place_of(const Field *field)
{
    const char *place = "";
    for (; field->parent; field = field->parent) {
        const char *name = value_text(field->arena, value_field(field->value, "name"));
        if (field->key)
            place = text_format(field->arena, ".%s%s", field->key, place);
        else if (*name)
            place = text_format(field->arena, "[%d] (%s)%s", field->index, name, place);
        else
            place = text_format(field->arena, "[%d]%s", field->index, place);
    }
    return place + (*place == '.');
}

bool field_fail(const Field *field, const char *pattern, ...)
{
    if (!field_ok(field))
        return false;
    va_list arguments;
    va_start(arguments, pattern);
    refuse_list(field->error, ERROR_BAD_INPUT, pattern, arguments);
    va_end(arguments);
    return field->parent && error_in(field->error, "%s", place_of(field));
}

void field_warn(const Field *field, const char *pattern, ...)
{
    Text text = {field->arena};
    if (field->parent)
        text_add(&text, "%s: ", place_of(field));
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    *APPEND(field->arena, *field->warnings) = text_string(&text);
}

const Field *field_standing_for(const Field *field, const Value *value)
{
    Field *other = arena_copy(field->arena, field, 1, sizeof *field);
    other->value = value;
    return other;
}

static bool expect(const Field *field, ValueKind kind)
{
    static const char *const KINDS[] = {
        [VALUE_TRUTH] = "true or false",     [VALUE_NUMBER] = "a number",
        [VALUE_TEXT] = "text in quotes",     [VALUE_LIST] = "a list in [ ]",
        [VALUE_OBJECT] = "an object in { }",
    };
    ValueKind found = value_kind(field->value);
    if (found == kind)
        return field_ok(field);
    if (found == VALUE_NULL)
        return field_fail(field, "is missing; expected %s", KINDS[kind]);
    return field_fail(field, "expected %s, not %s", KINDS[kind], KINDS[found]);
}

bool field_allow(const Field *object, const char *keys)
{
    if (!expect(object, VALUE_OBJECT))
        return false;
    Texts allowed = {0};
    while (*keys) {
        size_t size = strcspn(keys, " ");
        texts_add(object->arena, &allowed, "%.*s", (int)size, keys);
        keys += size + (keys[size] == ' ');
    }
    for (int i = 0; i < value_count(object->value); i++) {
        const char *key = value_key(object->arena, object->value, i);
        if (texts_find(allowed, key) == NONE)
            return field_fail(object, "there is no field \"%s\" here%s", key,
                              spelling_hint(object->arena, key, allowed));
    }
    return true;
}

int field_count(const Field *list, int fewest, int most)
{
    int count = expect(list, VALUE_LIST) ? value_count(list->value) : 0;
    if (count < fewest || count > most) {
        if (fewest == most)
            field_fail(list, "has %s; expected %d", text_count(list->arena, count, "item"), most);
        else
            field_fail(list, "has %s; expected from %d to %d",
                       text_count(list->arena, count, "item"), fewest, most);
    }
    return field_ok(list) ? count : 0;
}

static double number_between(const Field *field, int lowest, int highest)
{
    double number = value_number(field->value);
    if (expect(field, VALUE_NUMBER) && (number < lowest || number > highest))
        field_fail(field, "is %g; expected from %d to %d", number, lowest, highest);
    return field_ok(field) ? number : lowest;
}

int field_number(const Field *field, int lowest, int highest)
{
    double number = number_between(field, lowest, highest);
    if (number != (int)number)
        field_fail(field, "is %g; expected a whole number", number);
    return (int)number;
}

int field_thousandths(const Field *field, int lowest, int highest)
{
    // Two statements, so that no compiler fuses them and rounds differently.
    double scaled = number_between(field, lowest, highest) * 1000;
    return (int)(scaled < 0 ? scaled - 0.5 : scaled + 0.5);
}

bool field_truth(const Field *field)
{
    return expect(field, VALUE_TRUTH) && value_truth(field->value);
}

const char *field_text(const Field *field)
{
    return expect(field, VALUE_TEXT) ? value_text(field->arena, field->value) : "";
}

int field_choice(const Field *field, Texts choices)
{
    const char *text = field_text(field);
    int exact = texts_find(choices, text);
    if (exact != NONE)
        return exact;
    for (int i = 0; i < choices.count; i++)
        if (text_equal_ignoring_case(choices.items[i], text))
            return i;
    field_fail(field, "\"%s\" is not known%s", text, spelling_hint(field->arena, text, choices));
    return 0;
}

int field_count_or_none(const Field *list, int most)
{
    return field_present(list) ? field_count(list, 0, most) : 0;
}

int field_number_or(const Field *field, int lowest, int highest, int otherwise)
{
    return field_present(field) ? field_number(field, lowest, highest) : otherwise;
}

int field_choice_or_first(const Field *field, Texts choices)
{
    return field_present(field) ? field_choice(field, choices) : 0;
}

bool field_truth_or_false(const Field *field)
{
    return field_present(field) && field_truth(field);
}

Texts field_texts(const Field *list)
{
    Texts texts = {0};
    for (int i = 0, count = field_count_or_none(list, INT_MAX); i < count; i++)
        *APPEND(list->arena, texts) = field_text(field_item(list, i));
    return texts;
}
