// Reading JSON that someone else wrote.
//
// A Field is a value that knows where it is. The first fault goes to the shared Error with its
// place, and later reads return harmless values, so a reader can run straight through and ask
// field_ok at the end. The Error must start clear.
#pragma once

#include "base/value.h"

typedef struct Field {
    Arena *arena;
    Error *error;
    Texts *warnings; // Shared, like the error.
    const Value *value;
    const struct Field *parent;
    const char *key; // NULL for the item of a list.
    int index;
} Field;

typedef LIST(const Field *) Fields;

const Field *field_root(Arena *arena, const Value *value, Error *error);
const Field *field_at(const Field *object, const char *key);
const Field *field_item(const Field *list, int index);

// True while no read under this field's root has met a fault.
bool field_ok(const Field *field);
bool field_present(const Field *field);
bool field_fail(const Field *field, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Notes something that is probably unmeant, and lets the reading go on.
void field_warn(const Field *field, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Another value that stands in the field's place, such as a translation of it.
const Field *field_standing_for(const Field *field, const Value *value);

// Requires an object with no keys but these, which are separated by spaces.
bool field_allow(const Field *object, const char *keys);

// Each of these requires a value of its kind, within the bounds.
int field_count(const Field *list, int fewest, int most);
int field_number(const Field *field, int lowest, int highest);
int field_thousandths(const Field *field, int lowest, int highest);
bool field_truth(const Field *field);
const char *field_text(const Field *field);

// The index of the choice that the field's text matches, in any letter case.
int field_choice(const Field *field, Texts choices);

// For fields that may be left out.
int field_count_or_none(const Field *list, int most);
int field_number_or(const Field *field, int lowest, int highest, int otherwise);
int field_choice_or_first(const Field *field, Texts choices);
bool field_truth_or_false(const Field *field);
Texts field_texts(const Field *list);
