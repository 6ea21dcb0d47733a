#include "scenarios/built_in.h"

#include "base/embedded.h"
#include "base/spelling.h"

Texts scenario_built_in_names(Arena *arena)
{
    Texts names = {0};
    for (const EmbeddedFile *file = BUILT_IN_SCENARIOS; file->name; file++)
        *APPEND(arena, names) = file->name;
    return names;
}

const Value *scenario_built_in(Arena *arena, const char *name, Error *error)
{
    Texts names = scenario_built_in_names(arena);
    int found = texts_find(names, name);
    if (found != NONE)
        return value_parse(arena, bytes_of_text(BUILT_IN_SCENARIOS[found].text), error);
    fail(error, "there is no scenario \"%s\"%s", name, spelling_hint(arena, name, names));
    return NULL;
}
