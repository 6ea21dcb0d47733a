// A design of one's own, written out in an order.
#include "rules/full_thrust/orders/parse.h"

#include "base/spelling.h"
#include "rules/names.h"

// The words that a design order may use under one revision.
typedef struct {
    Texts keys, choices;
    Names key_names, choice_names, types;
} Vocabulary;

static void add_word(Arena *arena, Texts *words, Names *names, const char *word)
{
    if (texts_find(*words, word) != NONE)
        return;
    names_add(arena, names, word, words->count, text_lower);
    *APPEND(arena, *words) = word;
}

// An order says "none" by leaving the field out.
static void add_choices(Arena *arena, Vocabulary *known, const char *const *choices)
{
    for (; choices && *choices; choices++)
        if (!text_equal(*choices, "none"))
            add_word(arena, &known->choices, &known->choice_names, *choices);
}

static Vocabulary vocabulary(Arena *arena, int revision)
{
    static const char *const KEYS[] = {"mass",           "hull",         "armour",   "thrust",
                                       "tows",           "ftl",          "merchant", "installation",
                                       "advanced_drive", "streamlining", "arcs"};
    Vocabulary known = {0};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        add_word(arena, &known.keys, &known.key_names, KEYS[i]);
    add_choices(arena, &known, FT_STREAMLINING_NAMES);
    for (int kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        // One line cannot hold the craft that a hangar needs.
        if (!ft_may_be_fitted(kind, revision) || kind == SYSTEM_HANGAR)
            continue;
        names_add(arena, &known.types, FT_SYSTEM_TYPES[kind]->name, kind, text_lower);
        for (const SystemField *field = FT_SYSTEM_TYPES[kind]->fields; field->key; field++) {
            if (field->since > revision)
                continue;
            add_word(arena, &known.keys, &known.key_names, field->key);
            add_choices(arena, &known, field->choices);
        }
    }
    return known;
}

// One field of a design or of a system, as its file would have it.
static bool take_field(Arena *arena, const Vocabulary *known, Words *words, Value *object,
                       Error *error)
{
    int found = names_take_whole(arena, known->key_names, words);
    if (found == NONE)
        return fail(error, "\"%s\" is no part of a design%s", words_first(arena, words),
                    spelling_hint(arena, words_first(arena, words), known->keys));
    const char *key = known->keys.items[found];
    int number;
    if (text_equal(key, "arcs")) {
        Value *arcs = value_put(object, key, VALUE_LIST);
        for (; (number = words_take_one_of(words, texts_of((const char *const[]){
                                                      "f", "fs", "as", "a", "ap", "fp", NULL}))) !=
               NONE;
             words_take(words, "/"))
            value_put_text(arcs, NULL, FT_ARC_NAMES[number]);
    } else if (words_take_number(words, &number)) {
        value_put_number(object, key, number);
    } else if ((number = names_take_whole(arena, known->choice_names, words)) != NONE) {
        value_put_text(object, key, known->choices.items[number]);
    } else {
        value_put_truth(object, key, true);
    }
    return true;
}

bool ft_take_design(Arena *arena, Words *words, const char *name, int revision, Design *design,
                    Error *error)
{
    Vocabulary known = vocabulary(arena, revision);
    Value *whole = value_new(arena, VALUE_OBJECT);
    value_put_text(whole, "name", name);
    Value *systems = value_put(whole, "systems", VALUE_LIST);
    for (Value *object = whole; !words_done(words);) {
        int number;
        if (!words_take(words, "with")) {
            if (!take_field(arena, &known, words, object, error))
                return false;
            continue;
        }
        object = value_put(systems, NULL, VALUE_OBJECT);
        if (words_take_number(words, &number))
            value_put_number(object, "count", number);
        if (!names_take(arena, known.types, "system", words, &number, error))
            return false;
        value_put_text(object, "type", FT_SYSTEM_TYPES[number]->name);
    }
    return ft_read_design(field_root(arena, whole, error), (Fields){0}, revision, design);
}
