// The Ruleset table. Its opaque State is a War, and its Facts are WarFacts.
#include "rules/campaign/campaign.h"

#include "rules/campaign/advice/advise.h"
#include "rules/campaign/bot/bot.h"
#include "rules/campaign/generator/generator.h"
#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"
#include "rules/campaign/report/report.h"
#include "rules/campaign/turn.h"
#include "rules/playtest.h"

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
    codec.revision = same.revision;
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
    Codec codec = codec_reader(arena, saved);
    codec.revision = revision;
    War *war = NEW(arena, War);
    war_code(&codec, war);
    bool sound =
        codec_finished(&codec) && all_are_known(war) && war_tables_match_forces(arena, war);
    return sound ? (State *)war : NULL;
}

static Bytes facts_bytes(Arena *arena, WarFacts facts)
{
    Codec codec = codec_writer(arena);
    codec.revision = facts.war.revision;
    war_code_facts(&codec, &facts);
    return codec_written(&codec);
}

static Bytes save_facts(Arena *arena, const State *state, int viewer)
{
    return facts_bytes(arena, war_known_to(arena, (const War *)state, viewer));
}

static Bytes save_hindsight(Arena *arena, const State *state)
{
    return facts_bytes(arena, war_in_hindsight(arena, (const War *)state));
}

static const Facts *load_facts(Arena *arena, int revision, Bytes saved)
{
    Codec codec = codec_reader(arena, saved);
    codec.revision = revision;
    WarFacts *facts = NEW(arena, WarFacts);
    war_code_facts(&codec, facts);
    bool sound = codec_finished(&codec) &&
                 (facts->viewer < 0 || facts->war.powers.items[facts->viewer].is_known);
    return sound ? (const Facts *)facts : NULL;
}

static bool drafts_for(const Facts *facts, Place *place)
{
    const WarFacts *known = (const WarFacts *)facts;
    *place = (Place){known->war.week + 1};
    return war_may_draft(known);
}

static Wait known_window(Arena *arena, const Facts *facts)
{
    return war_known_window(arena, (const WarFacts *)facts);
}

static Checked check(Arena *arena, const Facts *facts, Typed typed)
{
    return war_check(arena, (const WarFacts *)facts, typed);
}

static Value *view(Arena *arena, const Facts *facts)
{
    return war_view(arena, (const WarFacts *)facts);
}

static Report report(Arena *arena, const Facts *facts)
{
    return war_report(arena, (const WarFacts *)facts);
}

static Passage gazette(Arena *arena, const Facts *facts)
{
    return war_gazette(arena, &((const WarFacts *)facts)->war);
}

static bool advise(Arena *arena, const Facts *facts, Typed typed, const Field *question,
                   Value *answer)
{
    return war_advise(arena, (const WarFacts *)facts, typed, question, answer);
}

static const char *bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    return war_bot(arena, (const WarFacts *)facts, bot_dice);
}

static const char *plain_bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    return war_plain_bot(arena, (const WarFacts *)facts, bot_dice);
}

static const char *opening_bot(Arena *arena, const Facts *facts, Dice *bot_dice, int opening)
{
    return war_opening_bot(arena, (const WarFacts *)facts, bot_dice, opening);
}

static void count_deeds(Arena *arena, const State *state, Tallies *counts)
{
    war_count_deeds(arena, (const War *)state, counts);
}

SavedBattles war_saved_battles(Arena *arena, const Facts *facts)
{
    const WarFacts *known = (const WarFacts *)facts;
    SavedBattles saved = {0};
    FOR_EACH (const WarBattle, battle, known->war.battles)
        *APPEND(arena, saved) = (SavedBattle){
            war_star_name(&known->war, battle->star), FULL_THRUST.name, known->war.terms.revision,
            FULL_THRUST.save_facts(arena, battle->state, war_battle_viewer(battle, known->viewer))};
    return saved;
}

static const PlaytestRules PLAYTEST = {
    .plain_bot = plain_bot,
    .openings = WAR_OPENING_NAMES,
    .opening_bot = opening_bot,
    .count_deeds = count_deeds,
};

static const Generator GENERATOR = {
    .generate = war_generate,
    .usual_model = "long-round",
};

const Ruleset CAMPAIGN = {
    .name = "campaign",
    .revision = WAR_NEWEST_REVISION,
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
    .known_window = known_window,
    .check = check,
    .view = view,
    .report = report,
    .bot = bot,
    .drafts_for = drafts_for,
    .gazette = gazette,
    .advise = advise,
    .playtest = &PLAYTEST,
    .ship_files = &FT_SHIP_FILES,
    .generator = &GENERATOR,
};
