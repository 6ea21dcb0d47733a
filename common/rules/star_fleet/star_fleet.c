#include "rules/star_fleet/star_fleet.h"

#include "rules/playtest.h"
#include "rules/ship_files.h"
#include "rules/star_fleet/advice/advice.h"
#include "rules/star_fleet/advice/guess_state.h"
#include "rules/star_fleet/bot/bot.h"
#include "rules/star_fleet/odds/direct_plasma_odds.h"
#include "rules/star_fleet/orders/parse.h"
#include "rules/star_fleet/report/report.h"
#include "rules/star_fleet/turn.h"

static State *start(Arena *arena, const Scenario *scenario)
{
    State *state = NEW(arena, State);
    return sf_read_battle(scenario, &state->battle) ? state : NULL;
}

static Bytes write_for(Arena *arena, const State *state, int viewer)
{
    Codec codec = codec_writer(arena);
    Battle same = state->battle;
    codec_number(&codec, viewer, REFEREE, MOST_SEATS - 1);
    sf_code_battle(&codec, &same, viewer);
    return codec_written(&codec);
}

// A state is only the referee's own facts.
static Facts *read_as(Arena *arena, Bytes saved, int lowest_viewer, int highest_viewer)
{
    Codec codec = codec_reader(arena, saved);
    Facts *facts = NEW(arena, Facts);
    CODE(&codec, facts->viewer, lowest_viewer, highest_viewer);
    sf_code_battle(&codec, &facts->battle, facts->viewer);
    return codec_finished(&codec) ? facts : NULL;
}

static Bytes save_state(Arena *arena, const State *state)
{
    return write_for(arena, state, REFEREE);
}

static State *load_state(Arena *arena, int revision, Bytes saved)
{
    (void)revision;
    const Facts *facts = read_as(arena, saved, REFEREE, REFEREE);
    return facts ? arena_copy(arena, &(State){facts->battle}, 1, sizeof(State)) : NULL;
}

static const Facts *load_facts(Arena *arena, int revision, Bytes saved)
{
    (void)revision;
    return read_as(arena, saved, SPECTATOR, MOST_SEATS - 1);
}

static const PlaytestRules PLAYTEST = {
    .plain_bot = sf_plain_bot,
    .tally = sf_tally,
};

static const ShipFiles SHIP_FILES = {
    .claims = sf_claims_ships,
    .describe = sf_describe_ships,
};

const Ruleset STAR_FLEET = {
    .name = "star-fleet",
    .revision = 1,
    .options = SF_OPTIONS,
    .windows = SF_WINDOW_NAMES,
    .lesser_windows = CHOICES("break"),
    .cycle = 1,
    .moments = IMPULSES,
    .start = start,
    .wait = sf_wait,
    .step = sf_step,
    .save_state = save_state,
    .load_state = load_state,
    .save_facts = write_for,
    .load_facts = load_facts,
    .check = sf_check,
    .view = sf_view,
    .report = sf_report,
    .bot = sf_bot,
    .advise = sf_advise,
    .guess_state = sf_guess_battle,
    .odds = SF_ODDS,
    .playtest = &PLAYTEST,
    .ship_files = &SHIP_FILES,
};
