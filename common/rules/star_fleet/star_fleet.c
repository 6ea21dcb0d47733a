// The Ruleset table. A State is a Battle and Facts are BattleFacts, and only this file knows it.
#include "rules/star_fleet/star_fleet.h"

#include "rules/playtest.h"
#include "rules/ship_files.h"
#include "rules/star_fleet/advice/advice.h"
#include "rules/star_fleet/advice/guess_state.h"
#include "rules/star_fleet/bot/bot.h"
#include "rules/star_fleet/design/read_design.h"
#include "rules/star_fleet/odds/direct_plasma_odds.h"
#include "rules/star_fleet/orders/check.h"
#include "rules/star_fleet/report/report.h"
#include "rules/star_fleet/state/codec.h"
#include "rules/star_fleet/state/read_scenario.h"
#include "rules/star_fleet/turn.h"

static const Battle *battle_of(const State *state)
{
    return (const Battle *)state;
}

static const BattleFacts *facts_of(const Facts *facts)
{
    return (const BattleFacts *)facts;
}

static State *start(Arena *arena, const Scenario *scenario)
{
    Battle *battle = NEW(arena, Battle);
    return sf_read_battle(scenario, battle) ? (State *)battle : NULL;
}

static Wait next_wait(Arena *arena, const State *state)
{
    return sf_wait(arena, battle_of(state));
}

static void step(Arena *arena, State *state, const Step *given)
{
    sf_step(arena, (Battle *)state, given);
}

static Bytes save_state(Arena *arena, const State *state)
{
    return sf_save_battle(arena, battle_of(state));
}

static State *load_state(Arena *arena, int revision, Bytes saved)
{
    return (State *)sf_load_battle(arena, revision, saved);
}

static Bytes save_facts(Arena *arena, const State *state, int viewer)
{
    return sf_save_facts(arena, battle_of(state), viewer);
}

static const Facts *load_facts(Arena *arena, int revision, Bytes saved)
{
    return (const Facts *)sf_load_facts(arena, revision, saved);
}

static Wait known_window(Arena *arena, const Facts *facts)
{
    return sf_wait(arena, &facts_of(facts)->battle);
}

static Checked check(Arena *arena, const Facts *facts, Typed typed)
{
    return sf_check(arena, facts_of(facts), typed);
}

static Value *view(Arena *arena, const Facts *facts)
{
    return sf_view(arena, facts_of(facts));
}

static Report report(Arena *arena, const Facts *facts)
{
    return sf_report(arena, &STAR_FLEET, facts_of(facts));
}

static const char *bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    return sf_bot(arena, facts_of(facts), bot_dice);
}

static bool advise(Arena *arena, const Facts *facts, Typed typed, const Field *question,
                   Value *answer)
{
    return sf_advise(arena, facts_of(facts), typed, question, answer);
}

static State *guess_state(Arena *arena, const Facts *facts)
{
    return (State *)sf_guess_battle(arena, facts_of(facts));
}

static const char *plain_bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    return sf_plain_bot(arena, facts_of(facts), bot_dice);
}

static void tally(Arena *arena, const State *state, Tallies *tallies)
{
    sf_tally(arena, battle_of(state), tallies);
}

static const PlaytestRules PLAYTEST = {
    .plain_bot = plain_bot,
    .tally = tally,
};

static const ShipFiles SHIP_FILES = {
    .claims = sf_claims_ships,
    .describe = sf_describe_ships,
    .put_schema = sf_put_schema,
};

const Ruleset STAR_FLEET = {
    .name = "star-fleet",
    .revision = SF_NEWEST_REVISION,
    .options = SF_OPTIONS,
    .windows = SF_WINDOW_NAMES,
    .lesser_windows = CHOICES("break"),
    .cycle = 1,
    .moments = IMPULSES,
    .start = start,
    .wait = next_wait,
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
    .odds = SF_ODDS,
    .playtest = &PLAYTEST,
    .ship_files = &SHIP_FILES,
};
