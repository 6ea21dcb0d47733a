// A design of one's own, written out in an order.
#include "rules/full_thrust/state/orders.h"

#include "base/spelling.h"
#include "rules/names.h"

static Names names_of(Arena *arena, const char *const *words)
{
    Names names = {0};
    for (int i = 0; words[i]; i++)
        names_add(arena, &names, words[i], i, text_lower);
    return names;
}

// One field of a design or of a system, as its file would have it.
static bool take_field(Arena *arena, Words *words, Value *object, Error *error)
{
    static const char *const KEYS[] = {"mass",         "hull",           "armour",       "thrust",
                                       "tows",         "class",          "level",        "salvos",
                                       "mines",        "extended",       "ftl",          "merchant",
                                       "installation", "advanced_drive", "arcs",         "grade",
                                       "kind",         "fighters",       "streamlining", NULL};
    static const char *const CHOICES[] = {
        "basic",      "enhanced", "superior", "transporter", "smite",  "cargo",
        "passenger",  "troop",    "standard", "interceptor", "attack", "fast",
        "long-range", "heavy",    "torpedo",  "partial",     "full",   NULL};
    int found = names_take_whole(arena, names_of(arena, KEYS), words);
    if (found == NONE)
        return fail(error, "\"%s\" is no part of a design%s", words_first(arena, words),
                    spelling_hint(arena, words_first(arena, words), texts_of(KEYS)));
    const char *key = KEYS[found];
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
    } else if ((number = names_take_whole(arena, names_of(arena, CHOICES), words)) != NONE) {
        value_put_text(object, key, CHOICES[number]);
    } else {
        value_put_truth(object, key, true);
    }
    return true;
}

bool ft_take_design(Arena *arena, Words *words, const char *name, Design *design, Error *error)
{
    Names types = {0};
    for (int kind = 0; kind < SYSTEM_DRIVE; kind++)
        if (kind != SYSTEM_HANGAR)
            names_add(arena, &types, FT_SYSTEM_TYPES[kind].type, kind, text_lower);
    Value *whole = value_new(arena, VALUE_OBJECT);
    value_put_text(whole, "name", name);
    Value *systems = value_put(whole, "systems", VALUE_LIST);
    for (Value *object = whole; !words_done(words);) {
        int number;
        if (!words_take(words, "with")) {
            if (!take_field(arena, words, object, error))
                return false;
            continue;
        }
        object = value_put(systems, NULL, VALUE_OBJECT);
        if (words_take_number(words, &number))
            value_put_number(object, "count", number);
        if (!names_take(arena, types, "system", words, &number, error))
            return false;
        value_put_text(object, "type", FT_SYSTEM_TYPES[number].type);
    }
    return ft_read_design(field_root(arena, whole, error), (Fields){0}, design);
}
