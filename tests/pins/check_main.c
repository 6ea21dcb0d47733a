// Usage: check-pins < GAMES
// Plays each recorded game again, and says where this build first departs from it. The input has a
// game on each line, in the form that README.md gives.
#include <stdio.h>
#include <stdlib.h>

#include "pins/pinned_game.h"
#include "seal/basics/crypto.h"

static Parts read_parts(const Field *list)
{
    Parts parts = {0};
    for (int i = 0; i < value_count(list->value); i++) {
        const Field *part = field_item(list, i);
        *APPEND(list->arena, parts) =
            (Part){field_number(field_item(part, 0), 0, MOST_SEATS - 1),
                   field_text(field_item(part, 1)), field_text(field_item(part, 2))};
    }
    return parts;
}

static bool plays_as_recorded(const Field *record)
{
    const Field *scenario = field_at(record, "scenario");
    const Ruleset *rules = ruleset_find(record->arena, field_text(field_at(scenario, "rules")),
                                        field_number(field_at(record, "revision"), 1, INT32_MAX));
    if (!rules)
        return field_fail(record, "this build lacks the game's rules revision");
    PinnedGame game;
    int seed = field_number(field_at(record, "seed"), 1, INT32_MAX);
    if (!pinned_game_start(&game, record->arena, rules, scenario->value, seed, record->error))
        return false;
    const Field *steps = field_at(record, "steps");
    int count = field_count(steps, 2, INT32_MAX);
    for (int number = 0; number < count && field_ok(record); number++) {
        const Field *step = field_item(steps, number);
        if (number > 0)
            pinned_game_step(&game, read_parts(field_at(step, "parts")));
        for (Pin pin = 0; pin < PIN_COUNT; pin++) {
            const Field *pinned = field_at(step, PIN_NAMES[pin]);
            if (!text_equal(field_text(pinned), pinned_game_hash(&game, pin)))
                field_fail(pinned, "differs from the release");
        }
    }
    return field_ok(record);
}

int main(void)
{
    if (!crypto_start())
        return EXIT_FAILURE;
    int passed = 0;
    int failed = 0;
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, stdin) > 0;) {
        Arena *arena = arena_new();
        Error error = {0};
        const Value *record = value_parse(arena, bytes_of_text(line), &error);
        if (record && plays_as_recorded(field_root(arena, record, &error)))
            passed++;
        else
            printf("game %d: %s\n", passed + ++failed, error.message);
        arena_free(arena);
    }
    free(line);
    printf("pins: %d passed, %d failed\n", passed, failed);
    return passed > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
