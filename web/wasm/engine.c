#include "engine.h"

Value *engine_run(Command *command, const Value *request)
{
    Arena *arena = arena_new();
    Error error = {0};
    Value *outcome = value_new(arena, VALUE_OBJECT);
    command(arena, field_root(arena, request, &error), value_put(outcome, "reply", VALUE_OBJECT));
    if (error.code) {
        value_put_text(outcome, "error", error_code_name(error.code));
        value_put_text(outcome, "message", error.message);
    }
    // Values are the page's own, and outlive it.
    arena_free(arena);
    return outcome;
}

// For the page, when it has text to return.
EXPORTED("allocate") void *engine_allocate(Arena *arena, size_t size);
void *engine_allocate(Arena *arena, size_t size)
{
    return arena_allocate(arena, size, 1);
}

// The same, for JSON that it cannot parse.
EXPORTED("fail") void engine_fail(Error *error, const char *message);
void engine_fail(Error *error, const char *message)
{
    fail(error, "not valid JSON: %s", message);
}
