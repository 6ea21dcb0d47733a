#include "fuzz/positions.h"

#include "fuzz/target.h"
#include "rules/play.h"
#include "rules/playtest.h"
#include "rules/scenario.h"

enum { GAMES = 10, MOST_STEPS = 30, MOST_OF_A_WINDOW_IN_A_GAME = 2, MOST_OF_A_WINDOW = 14 };

typedef struct {
    Arena *arena;
    const Subject *subject;
    Positions positions;
    Texts windows; // One for each position.
} Survey;

static bool wants(const Survey *survey, const char *window, int first_of_game)
{
    int in_all = 0;
    int in_game = 0;
    for (int i = 0; i < survey->windows.count; i++) {
        in_all += text_equal(survey->windows.items[i], window);
        in_game += text_equal(survey->windows.items[i], window) && i >= first_of_game;
    }
    return survey->positions.count < MOST_POSITIONS && in_all < MOST_OF_A_WINDOW &&
           in_game < MOST_OF_A_WINDOW_IN_A_GAME;
}

// Gives every due seat's orders, and returns the position of one of them.
static Position answer(Arena *arena, const Subject *subject, const State *state, SeatSet due,
                       Parts *kept, Dice *dice)
{
    const Ruleset *rules = subject->rules;
    Position position = {0};
    for (int seat = 0, seen = 0; seat < MOST_SEATS; seat++) {
        if (!(due & seat_bit(seat)))
            continue;
        Bytes saved = rules->save_facts(arena, state, seat);
        const Facts *facts = facts_load(arena, rules, saved);
        const char *typed = dice_roll(dice) <= 3 && rules->playtest->plain_bot
                                ? rules->playtest->plain_bot(arena, facts, dice)
                                : subject->orders(arena, facts, dice, &(Numbers){0});
        Checked checked = rules->check(arena, facts, (Typed){typed, text_lower});
        parts_keep(arena, kept, checked.parts);
        if (dice_lot(dice, ++seen) == 0)
            position = (Position){seat, .facts = saved, .typed = typed, checked.restated};
    }
    position.state = rules->save_state(arena, state);
    parts_keep(arena, &position.kept, *kept);
    return position;
}

static void play(Survey *survey, int seed)
{
    Arena *arena = survey->arena;
    const Ruleset *rules = survey->subject->rules;
    Dice *dice = dice_seeded(arena, (uint64_t)seed);
    Dice *bot_dice = dice_seeded(arena, ~(uint64_t)seed);
    Setup setup = {survey->subject->scenario(arena, bot_dice), .fold = text_lower};
    Error error = {0};
    State *state = scenario_start(arena, &setup, &(Scenario){0}, &error);
    require(state, "%s", error.message);
    int first = survey->positions.count;
    Parts kept = {0};
    Wait wait = rules->wait(arena, state);
    for (int steps = 0; steps < MOST_STEPS && wait.kind != WAIT_FOR_NOTHING; steps++) {
        Position position = answer(arena, survey->subject, state, wait.due, &kept, bot_dice);
        position.thrown = dice->thrown;
        // Some windows are skipped, or no position would come from the middle of a game.
        if (wait.due && (steps == 0 || dice_roll(bot_dice) <= 3) &&
            wants(survey, wait.window, first)) {
            *APPEND(arena, survey->positions) = position;
            *APPEND(arena, survey->windows) = wait.window;
        }
        Step step = {parts_wanted(arena, kept, &wait, wait.due), dice, dice};
        wait = play_step(arena, rules, state, &step).wait;
    }
}

Positions positions_of(Arena *arena, const Subject *subject)
{
    Survey survey = {arena, subject};
    for (int seed = 1; seed <= GAMES && survey.positions.count < MOST_POSITIONS; seed++)
        play(&survey, seed);
    return survey.positions;
}
