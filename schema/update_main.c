// Usage: update-schema RULES < OLD > NEW
// Brings a ship schema up to date with its ruleset's weapon table. The rest of it is written by
// hand.
#include <stdio.h>
#include <stdlib.h>

#include "rules/ship_files.h"

static const ShipFiles *ship_files_named(const char *name)
{
    for (const Ruleset *const *rules = RULESETS; *rules; rules++)
        if (text_equal((*rules)->name, name))
            return (*rules)->ship_files;
    return NULL;
}

static Bytes read_input(Arena *arena)
{
    Text text = {arena};
    uint8_t block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        text_append(&text, (Bytes){block, size});
    return text_bytes(&text);
}

int main(int argc, char **argv)
{
    Arena *arena = arena_new();
    Error error = {.message = "Usage: update-schema RULES < OLD > NEW"};
    const ShipFiles *files = argc == 2 ? ship_files_named(argv[1]) : NULL;
    const Value *old = files ? value_parse(arena, read_input(arena), &error) : NULL;
    if (old) {
        Value *schema = value_new(arena, VALUE_OBJECT);
        value_put_fields(arena, schema, old);
        Value *definitions = value_put(schema, "$defs", VALUE_OBJECT);
        value_put_fields(arena, definitions, value_field(old, "$defs"));
        files->put_schema(arena, definitions);
        puts(value_print_indented(arena, schema));
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    arena_free(arena);
    return old ? EXIT_SUCCESS : EXIT_FAILURE;
}
