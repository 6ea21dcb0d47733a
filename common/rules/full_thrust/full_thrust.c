#include "rules/full_thrust/full_thrust.h"

#include "rules/full_thrust/advice/advise.h"
#include "rules/full_thrust/bot/bot.h"
#include "rules/full_thrust/odds/attacks.h"
#include "rules/full_thrust/report/report.h"
#include "rules/full_thrust/state/orders.h"
#include "rules/full_thrust/turn.h"
#include "rules/playtest.h"
#include "rules/ship_files.h"

static State *start(Arena *arena, const Scenario *scenario)
{
    State *state = NEW(arena, State);
    return ft_read_battle(scenario, &state->battle) ? state : NULL;
}

void ft_code_state(Codec *codec, State *state)
{
    ft_code_battle(codec, &state->battle);
    CODE(codec, state->plotted, 0, EVERY_SEAT);
    CODE(codec, state->closed, 0, 1);
    CODE(codec, state->answered, 0, EVERY_SEAT);
    for (int seat = 0; seat < state->battle.seats.count && !codec->failed; seat++)
        codec_text(codec, &state->orders[seat]);
    CODE_LIST(codec, state->senders);
    FOR_EACH (Sender, sender, state->senders) {
        CODE(codec, sender->number, 0, state->battle.ships.count - 1);
        ft_code_ship(codec, &state->battle, &sender->ship);
    }
}

static Bytes save_state(Arena *arena, const State *state)
{
    Codec codec = codec_writer(arena);
    State same = *state;
    ft_code_state(&codec, &same);
    return codec_written(&codec);
}

static State *load_state(Arena *arena, int revision, Bytes saved)
{
    (void)revision;
    Codec codec = codec_reader(arena, saved);
    State *state = NEW(arena, State);
    ft_code_state(&codec, state);
    return codec_finished(&codec) ? state : NULL;
}

static void code_facts(Codec *codec, Facts *facts)
{
    ft_code_battle(codec, &facts->battle);
    CODE(codec, facts->viewer, SPECTATOR, facts->battle.seats.count - 1);
}

static Bytes save_facts(Arena *arena, const State *state, int viewer)
{
    Codec codec = codec_writer(arena);
    code_facts(&codec, &(Facts){viewer, state->battle});
    return codec_written(&codec);
}

static const Facts *load_facts(Arena *arena, int revision, Bytes saved)
{
    (void)revision;
    Codec codec = codec_reader(arena, saved);
    Facts *facts = NEW(arena, Facts);
    code_facts(&codec, facts);
    return codec_finished(&codec) ? facts : NULL;
}

// A state has no room for a hidden load, so the guess lies face up: the most that the ship has of
// the first weapon that it could have sent.
static void guess_load(Battle *battle, Marker *counter)
{
    Ship *sender = &battle->ships.items[counter->ship];
    for (LoadKind kind = LOAD_SALVO; kind <= LOAD_BOARDERS; kind++) {
        counter->load = (Load){kind, ft_largest_load(battle, sender, counter->system, kind)};
        if (counter->load.amount > 0) {
            ft_take_load(battle, sender, counter->load);
            return;
        }
    }
    counter->load = (Load){LOAD_DECOY};
}

static State *imagine(Arena *arena, const Facts *facts)
{
    State *state = load_state(arena, 1, save_state(arena, &(State){facts->battle}));
    FOR_EACH (Marker, marker, state->battle.markers)
        if (marker->load.kind == LOAD_HIDDEN)
            guess_load(&state->battle, marker);
    return state;
}

static const PlaytestRules PLAYTEST = {
    .plain_bot = ft_plain_bot,
    .tally = ft_tally,
};

static const ShipFiles SHIP_FILES = {
    .describe = ft_describe_ships,
};

const Ruleset FULL_THRUST = {
    .name = "full-thrust",
    .revision = 1,
    .options = FT_OPTIONS,
    .windows = FT_WINDOW_NAMES,
    .lesser_windows = CHOICES("allocate", "defend", "fire"),
    .start = start,
    .wait = ft_wait,
    .step = ft_step,
    .save_state = save_state,
    .load_state = load_state,
    .save_facts = save_facts,
    .load_facts = load_facts,
    .check = ft_check,
    .view = ft_view,
    .report = ft_report,
    .bot = ft_bot,
    .advise = ft_advise,
    .guess_state = imagine,
    .odds = FT_ODDS,
    .playtest = &PLAYTEST,
    .ship_files = &SHIP_FILES,
};
