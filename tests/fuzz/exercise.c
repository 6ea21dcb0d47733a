#include "fuzz/exercise.h"

#include "fuzz/target.h"
#include "report/plain.h"
#include "rules/play.h"
#include "rules/playtest.h"

const char *exercise_views(Arena *arena, const Ruleset *rules, const Facts *facts)
{
    value_print(arena, rules->view(arena, facts));
    Report report = rules->report(arena, facts);
    plain_report(arena, &report, NULL);
    return report.orders ? report.orders : "";
}

static const Facts *sound_facts(Arena *arena, const Ruleset *rules, const State *state, int viewer)
{
    const Facts *facts = play_facts(arena, rules, state, viewer);
    require(facts, "the facts that were saved do not load");
    return facts;
}

State *exercise_save_and_load(Arena *arena, const Ruleset *rules, const State *state, int viewer)
{
    State *loaded = state_load(arena, rules, rules->save_state(arena, state));
    require(loaded, "the state that was saved does not load");
    exercise_views(arena, rules, sound_facts(arena, rules, loaded, viewer));
    return loaded;
}

void exercise_play(Arena *arena, const Ruleset *rules, State *state, int steps)
{
    Dice *dice = dice_seeded(arena, 1);
    Parts kept = {0};
    int viewer = SPECTATOR;
    for (Wait wait = rules->wait(arena, state); steps > 0 && wait.kind != WAIT_FOR_NOTHING;
         steps--) {
        for (int seat = 0; seat < MOST_SEATS; seat++) {
            if (!(wait.due & seat_bit(seat)))
                continue;
            const Facts *facts = sound_facts(arena, rules, state, viewer = seat);
            Typed typed = {rules->playtest->plain_bot(arena, facts, dice), text_lower};
            parts_keep(arena, &kept, rules->check(arena, facts, typed).parts);
        }
        Step step = {parts_wanted(arena, kept, &wait, wait.due), dice, dice};
        wait = play_step(arena, rules, state, &step).wait;
    }
    exercise_save_and_load(arena, rules, state, viewer);
}
