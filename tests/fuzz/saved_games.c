// The bytes of a state or of a viewer's facts. Whatever loads must be fit to use, since
// a client is sent its facts by a server that it need not trust. The first byte chooses the rules
// and the kind.
#include "fuzz/exercise.h"
#include "fuzz/positions.h"
#include "fuzz/target.h"
#include "rules/play.h"

enum { STATE, FACTS, KIND_COUNT };
enum { STEPS = 2 };

static const Subject *const SUBJECTS[] = {&RANDOM_BATTLES, &RANDOM_DUELS, &RANDOM_WARS};

static void start(Arena *arena)
{
    for (int i = 0; i < COUNT_OF(SUBJECTS); i++) {
        Positions positions = positions_of(arena, SUBJECTS[i]);
        FOR_EACH (const Position, position, positions) {
            seed_add_choice(arena, i * KIND_COUNT + STATE, position->state);
            seed_add_choice(arena, i * KIND_COUNT + FACTS, position->facts);
        }
    }
}

static void exercise_facts(Arena *arena, const Ruleset *rules, const Facts *facts)
{
    const char *template = exercise_views(arena, rules, facts);
    if (*template)
        rules->check(arena, facts, (Typed){template, text_lower});
    const State *guessed = rules->guess_state ? rules->guess_state(arena, facts) : NULL;
    if (guessed)
        rules->save_state(arena, guessed);
}

static void run(Arena *arena, Bytes input)
{
    int choice = take_choice(&input);
    const Ruleset *rules = SUBJECTS[choice / KIND_COUNT % COUNT_OF(SUBJECTS)]->rules;
    if (choice % KIND_COUNT == FACTS) {
        const Facts *facts = facts_load(arena, rules, input);
        if (facts)
            exercise_facts(arena, rules, facts);
        return;
    }
    State *state = state_load(arena, rules, input);
    if (state)
        exercise_play(arena, rules, state, STEPS);
}

const Target SAVED_GAMES = {"saved-games", start, run};
