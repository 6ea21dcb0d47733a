#include "pins/pinned_game.h"

#include "rules/play.h"
#include "rules/scenario.h"
#include "seal/basics/dice.h"

const char *const PIN_NAMES[PIN_COUNT] = {"state", "facts", "wait"};

bool pinned_game_start(PinnedGame *game, Arena *arena, const Ruleset *rules, const Value *scenario,
                       int seed, Error *error)
{
    Scenario read;
    State *state =
        scenario_start(arena, &(Setup){scenario, .rules = rules, .fold = text_lower}, &read, error);
    if (!state)
        return false;
    *game = (PinnedGame){arena, read.rules, read.seats, seed, .state = state};
    game->progress.wait = game->rules->wait(arena, state);
    return true;
}

void pinned_game_step(PinnedGame *game, Parts parts)
{
    Arena *arena = game->arena;
    game->steps_played++;
    Hash seed =
        HASH("pinned-game", BYTES_OF_NUMBER(game->seed), BYTES_OF_NUMBER(game->steps_played));
    Step step = {parts, dice_from_seed(arena, seed, game->dice_thrown),
                 secret_dice_from_seed(arena, seed, (Secret){0})};
    // A server plays each step from the saved bytes, so the pins do too.
    game->state = state_load(arena, game->rules, game->rules->save_state(arena, game->state));
    game->progress = play_step(arena, game->rules, game->state, &step);
    game->dice_thrown = step.dice->thrown;
}

static Bytes all_facts(const PinnedGame *game)
{
    Text all = {game->arena};
    for (int viewer = SPECTATOR; viewer < game->seats.count; viewer++)
        text_append(&all, game->rules->save_facts(game->arena, game->state, viewer));
    return text_bytes(&all);
}

// All that an audit compares between the rules and a ledger, apart from the state and the facts.
static Bytes what_comes_next(const PinnedGame *game)
{
    const Wait *wait = &game->progress.wait;
    Text text = {game->arena};
    text_add(&text, "dice %d due %d delegated %d winners %d", game->dice_thrown, wait->due,
             wait->delegated, wait->winners);
    FOR_EACH (const Place, place, game->progress.skipped)
        text_add(&text, " skipped %d %d", place->turn, place->rank);
    if (wait->kind == WAIT_FOR_ORDERS)
        text_add(&text, " window %s %d %d", wait->window, wait->place.turn, wait->place.rank);
    FOR_EACH (const PartShape, shape, wait->shapes)
        text_add(&text, " part %s %d %d %d", shape->name, shape->place.turn, shape->place.rank,
                 shape->size);
    FOR_EACH (const Part, part, wait->called)
        text_add(&text, " called %d %s", part->seat, part->name);
    return text_bytes(&text);
}

const char *pinned_game_hash(const PinnedGame *game, Pin pin)
{
    Bytes pinned = pin == PIN_STATE   ? game->rules->save_state(game->arena, game->state)
                   : pin == PIN_FACTS ? all_facts(game)
                                      : what_comes_next(game);
    Hash hash = HASH("pin", pinned);
    return text_format(game->arena, "%02x%02x%02x%02x", hash.bytes[0], hash.bytes[1], hash.bytes[2],
                       hash.bytes[3]);
}
