#include "rules/campaign/campaign.h"

#include "rules/campaign/advice/advise.h"
#include "rules/campaign/bot/bot.h"
#include "rules/campaign/generator/generator.h"
#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"
#include "rules/campaign/report/report.h"
#include "rules/full_thrust/report/report.h"
#include "rules/playtest.h"
#include "rules/ship_files.h"

static State *start(Arena *arena, const Scenario *scenario)
{
    War *war = NEW(arena, War);
    return war_read(scenario, war) ? (State *)war : NULL;
}

static Wait wait(Arena *arena, const State *state)
{
    return war_wait(arena, (const War *)state);
}

static void step(Arena *arena, State *state, const Step *given)
{
    war_step(arena, (War *)state, given);
}

static Bytes save_state(Arena *arena, const State *state)
{
    Codec codec = codec_writer(arena);
    War same = *(const War *)state;
    war_code(&codec, &same);
    return codec_written(&codec);
}

static bool all_are_known(const War *war)
{
    FOR_EACH (const Power, power, war->powers)
        if (!power->is_known)
            return false;
    return true;
}

static State *load_state(Arena *arena, int revision, Bytes saved)
{
    (void)revision;
    Codec codec = codec_reader(arena, saved);
    War *war = NEW(arena, War);
    war_code(&codec, war);
    bool sound =
        codec_finished(&codec) && all_are_known(war) && war_tables_match_forces(arena, war);
    return sound ? (State *)war : NULL;
}

static void code_knowledge(Codec *codec, Knowledge *knowledge)
{
    war_code(codec, &knowledge->war);
    CODE(codec, knowledge->viewer, HINDSIGHT, knowledge->war.powers.count - 1);
}

static Bytes save_knowledge(Arena *arena, const State *state, int viewer)
{
    Codec codec = codec_writer(arena);
    Knowledge knowledge = war_known_to(arena, (const War *)state, viewer);
    code_knowledge(&codec, &knowledge);
    return codec_written(&codec);
}

static Bytes save_facts(Arena *arena, const State *state, int viewer)
{
    assert(viewer >= SPECTATOR);
    return save_knowledge(arena, state, viewer);
}

static Bytes save_hindsight(Arena *arena, const State *state)
{
    return save_knowledge(arena, state, HINDSIGHT);
}

static const Facts *load_facts(Arena *arena, int revision, Bytes saved)
{
    (void)revision;
    Codec codec = codec_reader(arena, saved);
    Knowledge *knowledge = NEW(arena, Knowledge);
    code_knowledge(&codec, knowledge);
    bool sound = codec_finished(&codec) &&
                 (knowledge->viewer < 0 || knowledge->war.powers.items[knowledge->viewer].is_known);
    return sound ? (const Facts *)knowledge : NULL;
}

static bool drafts_for(const Facts *facts, Place *place)
{
    *place = (Place){war_knowledge(facts)->war.week + 1};
    return war_may_draft(war_knowledge(facts));
}

static const PlaytestRules PLAYTEST = {
    .plain_bot = war_plain_bot,
    .openings = WAR_OPENING_NAMES,
    .opening_bot = war_opening_bot,
    .count_deeds = war_count_deeds,
};

static const ShipFiles SHIP_FILES = {
    .describe = ft_describe_ships,
};

static const Generator GENERATOR = {
    .generate = war_generate,
    .usual_model = "long-round",
};

const Ruleset CAMPAIGN = {
    .name = "campaign",
    .revision = 1,
    .options = FT_OPTIONS,
    .windows = WAR_WINDOW_NAMES,
    .lesser_windows = CHOICES("plot", "allocate", "defend", "fire"),
    .moments = MOST_BATTLE_TURNS,
    .cycle = WINDOW_COUNT,
    .turn_word = "week",
    .moment_word = "battle turn",
    .bare_orders = CHOICES("truce", "war", "give"),
    .is_fogged = true,
    .more_options = "battle",
    .start = start,
    .wait = wait,
    .step = step,
    .save_state = save_state,
    .load_state = load_state,
    .save_facts = save_facts,
    .load_facts = load_facts,
    .save_hindsight = save_hindsight,
    .check = war_check,
    .view = war_view,
    .report = war_report,
    .bot = war_bot,
    .drafts_for = drafts_for,
    .gazette = war_gazette,
    .advise = war_advise,
    .playtest = &PLAYTEST,
    .ship_files = &SHIP_FILES,
    .generator = &GENERATOR,
};
