// The Ruleset table. Its opaque State is a BattleState, and its Facts are BattleFacts.
#include "rules/full_thrust/full_thrust.h"

#include "rules/full_thrust/advice/advise.h"
#include "rules/full_thrust/bot/bot.h"
#include "rules/full_thrust/odds/attacks.h"
#include "rules/full_thrust/orders/check.h"
#include "rules/full_thrust/turn.h"
#include "rules/playtest.h"
#include "rules/ship_files.h"

static State *start(Arena *arena, const Scenario *scenario)
{
    BattleState *state = NEW(arena, BattleState);
    return ft_read_battle(scenario, &state->battle) ? (State *)state : NULL;
}

static Wait wait(Arena *arena, const State *state)
{
    return ft_wait(arena, (const BattleState *)state);
}

static void step(Arena *arena, State *state, const Step *given)
{
    ft_step(arena, (BattleState *)state, given);
}

static Bytes save_state(Arena *arena, const State *state)
{
    return ft_save_state(arena, (const BattleState *)state);
}

static State *load_state(Arena *arena, int revision, Bytes saved)
{
    return (State *)ft_load_state(arena, revision, saved);
}

static Bytes save_facts(Arena *arena, const State *state, int viewer)
{
    return ft_save_facts(arena, (const BattleState *)state, viewer);
}

static const Facts *load_facts(Arena *arena, int revision, Bytes saved)
{
    return (const Facts *)ft_load_facts(arena, revision, saved);
}

static Wait known_window(Arena *arena, const Facts *facts)
{
    return ft_window(arena, &((const BattleFacts *)facts)->battle);
}

static Checked check(Arena *arena, const Facts *facts, Typed typed)
{
    return ft_check(arena, (const BattleFacts *)facts, typed);
}

static Value *view(Arena *arena, const Facts *facts)
{
    return ft_view(arena, (const BattleFacts *)facts);
}

static Report report(Arena *arena, const Facts *facts)
{
    return ft_report(arena, (const BattleFacts *)facts);
}

static const char *bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    return ft_bot(arena, (const BattleFacts *)facts, bot_dice);
}

static const char *plain_bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    return ft_plain_bot(arena, (const BattleFacts *)facts, bot_dice);
}

static bool advise(Arena *arena, const Facts *facts, Typed typed, const Field *question,
                   Value *answer)
{
    return ft_advise(arena, (const BattleFacts *)facts, typed, question, answer);
}

static State *guess_state(Arena *arena, const Facts *facts)
{
    return (State *)ft_guess_state(arena, (const BattleFacts *)facts);
}

static void tally(Arena *arena, const State *state, Tallies *tallies)
{
    ft_tally(arena, &((const BattleState *)state)->battle, tallies);
}

static const PlaytestRules PLAYTEST = {
    .plain_bot = plain_bot,
    .tally = tally,
};

const ShipFiles FT_SHIP_FILES = {
    .describe = ft_describe_ships,
    .put_schema = ft_put_schema,
};

const Ruleset FULL_THRUST = {
    .name = "full-thrust",
    .revision = FT_NEWEST_REVISION,
    .options = FT_OPTIONS,
    .windows = FT_WINDOW_NAMES,
    .lesser_windows = CHOICES("allocate", "defend", "fire"),
    .start = start,
    .wait = wait,
    .step = step,
    .save_state = save_state,
    .load_state = load_state,
    .save_facts = save_facts,
    .load_facts = load_facts,
    .known_window = known_window,
    .check = check,
    .view = view,
    .report = report,
    .bot = bot,
    .advise = advise,
    .guess_state = guess_state,
    .odds = FT_ODDS,
    .playtest = &PLAYTEST,
    .ship_files = &FT_SHIP_FILES,
};
