// Usage: record-pins RULES GAMES [CASE.json...] > FILE
// Plays seeded games of a ruleset's newest revision, and writes each with its orders and hashes,
// for check-pins. It fails unless the games together reach every form of order and every kind of
// event.
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pins/pinned_game.h"
#include "random/random_game.h"
#include "rules/heading.h"
#include "scenarios/built_in.h"
#include "seal/basics/crypto.h"

// Orders of the tabletop games that the revision may not referee. A step passes over what it cannot
// read, so a later verb that is not tied to its own revision would bring these lines to life.
static const char *const UNREFEREED_ORDERS[] = {"all: het",
                                                "all: het to E on 3",
                                                "all: tractor 3",
                                                "all: tractor nearest up to 3",
                                                "all: suicide 3",
                                                "all: brake 2",
                                                "all: speed 6 astern",
                                                "all: transporters 1",
                                                "all: resist up to 2",
                                                "all: drop #2",
                                                "all: block raids",
                                                "all: shuttle admin",
                                                "all: shroud",
                                                "all: MD2 at 9",
                                                "all: plan keep range 12"};

enum { GAMES_OF_A_CASE = 6 };

// What one game is played from.
typedef struct {
    const Value *scenario; // NULL to make one up.
    const char *script;    // Orders under [TURN WINDOW SEAT] headings, or NULL.
    bool bots_only;
} Source;

typedef struct {
    PinnedGame game;
    Source source;
    const Subject *subject;
    Dice *choices; // Decides who types what. It is no part of the game.
    Parts kept;
    Coverage *coverage;
} Recording;

static bool one_in(const Recording *recording, int chances)
{
    return !recording->source.bots_only && dice_lot(recording->choices, chances) == 0;
}

// A random slip may fall in the middle of a letter, and JSON cannot hold that.
static const char *valid_text(Arena *arena, const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    arena_defer(arena, g_free, valid);
    return valid;
}

// A client of a player's own making may seal text that no check has seen, or leave a part empty.
static void spoil(const Recording *recording, Part *part, const char *typed)
{
    const char *unrefereed =
        UNREFEREED_ORDERS[dice_lot(recording->choices, COUNT_OF(UNREFEREED_ORDERS))];
    if (one_in(recording, 12))
        part->text = valid_text(recording->game.arena, typed);
    else if (one_in(recording, 12))
        part->text = text_format(recording->game.arena, "%s\n%s", part->text, unrefereed);
    else if (one_in(recording, 20))
        part->text = "";
}

// What the script has under this seat's heading for the open window, or NULL.
static const char *scripted_orders(const Recording *recording, int seat)
{
    const PinnedGame *game = &recording->game;
    const char *heading =
        heading_text(game->arena, game->rules, game->progress.wait.place, game->seats.items[seat]);
    const char *start = recording->source.script ? strstr(recording->source.script, heading) : NULL;
    if (!start)
        return NULL;
    start += strlen(heading);
    return text_format(game->arena, "%.*s", (int)strcspn(start, "["), start);
}

static void give_orders(Recording *recording, int seat)
{
    const PinnedGame *game = &recording->game;
    const char *scripted = scripted_orders(recording, seat);
    if (scripted) {
        // It goes unchecked, so that a line which the revision refuses is pinned as passed over.
        parts_keep(game->arena, &recording->kept, (Parts){&(Part){seat, OPEN_PART, scripted}, 1});
        return;
    }
    const Facts *facts = play_facts(game->arena, game->rules, game->state, seat);
    const char *typed = recording->source.bots_only || one_in(recording, 2)
                            ? game->rules->bot(game->arena, facts, recording->choices)
                            : random_orders_for(game->arena, recording->subject, facts,
                                                recording->choices, recording->coverage);
    Checked checked = game->rules->check(game->arena, facts, (Typed){typed, text_lower});
    FOR_EACH (Part, part, checked.parts)
        spoil(recording, part, typed);
    parts_keep(game->arena, &recording->kept, checked.parts);
}

static void put_step(const Recording *recording, Value *steps, Parts parts)
{
    Value *step = value_put(steps, NULL, VALUE_OBJECT);
    Value *list = value_put(step, "parts", VALUE_LIST);
    FOR_EACH (const Part, part, parts) {
        Value *item = value_put(list, NULL, VALUE_LIST);
        value_put_number(item, NULL, part->seat);
        value_put_text(item, NULL, part->name);
        value_put_text(item, NULL, part->text);
    }
    for (Pin pin = 0; pin < PIN_COUNT; pin++)
        value_put_text(step, PIN_NAMES[pin], pinned_game_hash(&recording->game, pin));
}

static void play_to_the_end(Recording *recording, Value *steps)
{
    PinnedGame *game = &recording->game;
    put_step(recording, steps, (Parts){0});
    while (game->progress.wait.kind != WAIT_FOR_NOTHING) {
        SeatSet answered = 0;
        for (int seat = 0; seat < game->seats.count; seat++) {
            if ((game->progress.wait.due & seat_bit(seat)) && !one_in(recording, 12)) {
                give_orders(recording, seat);
                answered |= seat_bit(seat);
            }
        }
        Parts parts = parts_wanted(game->arena, recording->kept, &game->progress.wait, answered);
        pinned_game_step(game, parts);
        put_step(recording, steps, parts);
        recording->subject->inspect(game->state, recording->coverage);
    }
}

static bool record(const Subject *subject, Source source, int seed, Coverage *coverage)
{
    Arena *arena = arena_new();
    Recording recording = {.subject = subject,
                           .choices = dice_seeded(arena, (uint64_t)seed),
                           .source = source,
                           .coverage = coverage};
    const Value *scenario =
        source.scenario ? source.scenario : subject->scenario(arena, recording.choices);
    Error error = {0};
    bool started = pinned_game_start(&recording.game, arena, NULL, scenario, seed, &error);
    if (started) {
        Value *line = value_new(arena, VALUE_OBJECT);
        value_put_number(line, "revision", recording.game.rules->revision);
        value_put_number(line, "seed", seed);
        value_put_copy(line, "scenario", scenario);
        play_to_the_end(&recording, value_put(line, "steps", VALUE_LIST));
        puts(value_print(arena, line));
    } else {
        fprintf(stderr, "seed %d: %s\n", seed, error.message);
    }
    arena_free(arena);
    return started;
}

// NULL if there is no such file.
static const char *file_text(Arena *arena, const char *path)
{
    char *text = NULL;
    if (g_file_get_contents(path, &text, NULL, NULL))
        arena_defer(arena, g_free, text);
    return text;
}

// A case is a scenario. A script beside it, if there is one, steers it into a rule that random
// orders seldom reach.
static Source read_case(Arena *arena, const char *path)
{
    const char *json = file_text(arena, path);
    int stem = (int)(strlen(path) - strlen(".json"));
    Source source = {json ? value_parse(arena, bytes_of_text(json), &(Error){0}) : NULL,
                     file_text(arena, text_format(arena, "%.*s.orders", stem, path))};
    if (!source.scenario) {
        fprintf(stderr, "%s cannot be read as JSON\n", path);
        exit(EXIT_FAILURE);
    }
    source.bots_only = source.script;
    return source;
}

static bool record_all(Arena *arena, const Subject *subject, int games, Texts cases)
{
    Coverage coverage = {0};
    bool ok = true;
    int seed = 1;
    Texts names = scenario_built_in_names(arena);
    FOR_EACH (const char *, name, names) {
        const Value *scenario = scenario_built_in(arena, *name, &(Error){0});
        if (text_equal(value_text(arena, value_field(scenario, "rules")), subject->rules->name))
            ok &= record(subject, (Source){scenario, .bots_only = true}, seed++, &coverage);
    }
    FOR_EACH (const char *, path, cases)
        for (int i = 0; i < GAMES_OF_A_CASE; i++)
            ok &= record(subject, read_case(arena, *path), seed++, &coverage);
    while (seed <= games)
        ok &= record(subject, (Source){0}, seed++, &coverage);
    Texts missed = subject->missed(arena, &coverage);
    FOR_EACH (const char *, what, missed)
        fprintf(stderr, "no game reached %s\n", *what);
    return ok && missed.count == 0;
}

int main(int argc, char **argv)
{
    const Subject *subject = argc >= 3 ? subject_named(argv[1]) : NULL;
    if (!subject || !crypto_start()) {
        fputs("Usage: record-pins RULES GAMES [CASE.json...] > FILE\n", stderr);
        return EXIT_FAILURE;
    }
    Arena *arena = arena_new();
    bool ok = record_all(arena, subject, (int)strtol(argv[2], NULL, 10),
                         texts_of((const char *const *)argv + 3));
    arena_free(arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
