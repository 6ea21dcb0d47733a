// The one small JSON interface. jansson backs it natively; WebAssembly imports it from its host.
#pragma once

#include "base/error.h"

typedef struct Value Value;

typedef enum {
    VALUE_NULL,
    VALUE_TRUTH,
    VALUE_NUMBER,
    VALUE_TEXT,
    VALUE_LIST,
    VALUE_OBJECT
} ValueKind;

// A missing value is NULL, and reads as null, empty, zero or false.
ValueKind value_kind(const Value *value);
bool value_truth(const Value *value);
double value_number(const Value *value);
const char *value_text(Arena *arena, const Value *value);
int value_count(const Value *list_or_object);
const Value *value_item(const Value *list, int index);
const Value *value_field(const Value *object, const char *key);
const char *value_key(Arena *arena, const Value *object, int index);

// A new list or object. Whatever is put in it belongs to it.
Value *value_new(Arena *arena, ValueKind kind);

// Each sets a field of an object, or with a NULL key appends to a list.
Value *value_put(Value *parent, const char *key, ValueKind list_object_or_null);
void value_put_truth(Value *parent, const char *key, bool truth);
void value_put_number(Value *parent, const char *key, double number);
void value_put_text(Value *parent, const char *key, const char *text_or_null);
void value_put_copy(Value *parent, const char *key, const Value *value);

static inline void value_put_texts(Value *parent, const char *key, Texts texts)
{
    Value *list = value_put(parent, key, VALUE_LIST);
    FOR_EACH (const char *, text, texts)
        value_put_text(list, NULL, *text);
}

// Copies every field of one object into another.
static inline void value_put_fields(Arena *arena, Value *to, const Value *from)
{
    for (int i = 0; i < value_count(from); i++)
        value_put_copy(to, value_key(arena, from, i), value_field(from, value_key(arena, from, i)));
}

// JSON as text. The rules never call these.
const Value *value_parse(Arena *arena, Bytes json, Error *error);
const char *value_print(Arena *arena, const Value *value);
const char *value_print_indented(Arena *arena, const Value *value);
