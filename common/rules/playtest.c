#include "rules/playtest.h"

#include <string.h>

#include "rules/play.h"

static uint64_t draw_seed(Dice *source)
{
    uint64_t seed = 0;
    for (int i = 0; i < 4; i++)
        seed = seed << 16 | (uint64_t)dice_lot(source, 1 << 16);
    return seed;
}

BotGame bot_game_begin(Arena *arena, const Playtest *playtest, int number)
{
    // The seed is scrambled first, or else seeds 1 and 2 would share all their games but one.
    uint64_t first = draw_seed(dice_seeded(arena, playtest->seed));
    Dice *source = dice_seeded(arena, first + (uint64_t)number);
    BotGame game = {arena, playtest, state_load(arena, playtest->rules, playtest->start)};
    game.wait = playtest->rules->wait(arena, game.state);
    game.dice = dice_seeded(arena, draw_seed(source));
    game.secret_dice = dice_seeded(arena, draw_seed(source));
    game.bot_dice = dice_seeded(arena, draw_seed(source));
    return game;
}

static const char *bot_orders(Arena *arena, const BotGame *game, const Facts *facts, int seat)
{
    const Ruleset *rules = game->playtest->rules;
    const char *opening = game->playtest->openings[seat];
    if (opening)
        return rules->playtest->opening_bot(
            arena, facts, game->bot_dice, texts_find(texts_of(rules->playtest->openings), opening));
    bool plain = game->playtest->baseline & seat_bit(seat);
    return (plain ? rules->playtest->plain_bot : rules->bot)(arena, facts, game->bot_dice);
}

static void answer(BotGame *game, int seat)
{
    const Ruleset *rules = game->playtest->rules;
    Arena *scratch = arena_new();
    const Facts *facts = play_facts(scratch, rules, game->state, seat);
    const char *text = bot_orders(scratch, game, facts, seat);
    Parts parts = rules->check(scratch, facts, (Typed){text, text_lower}).parts;
    FOR_EACH (Part, part, parts) {
        part->name = text_copy(game->arena, part->name);
        part->text = text_copy(game->arena, part->text);
    }
    parts_keep(game->arena, &game->kept, parts);
    arena_free(scratch);
}

Parts bot_game_step(BotGame *game)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (game->wait.due & seat_bit(seat))
            answer(game, seat);
    Step step = {parts_wanted(game->arena, game->kept, &game->wait, game->wait.due), game->dice,
                 game->secret_dice};
    game->wait = play_step(game->arena, game->playtest->rules, game->state, &step).wait;
    return step.parts;
}

void playtest_game(Arena *arena, const Playtest *playtest, int number, PlaytestTotals *totals)
{
    Arena *own = arena_new();
    BotGame game = bot_game_begin(own, playtest, number);
    PlaytestTotals result = {.games = 1};
    while (game.wait.kind != WAIT_FOR_NOTHING) {
        int turn = game.wait.place.turn;
        bot_game_step(&game);
        // Whatever comes before turn 1 is setting up.
        if (turn > 0 && (game.wait.place.turn > turn || game.wait.kind == WAIT_FOR_NOTHING)) {
            result.turns++;
            if (playtest->rules->playtest->tally)
                playtest->rules->playtest->tally(own, game.state, &result.damage);
            if (playtest->rules->playtest->count_deeds)
                playtest->rules->playtest->count_deeds(own, game.state, &result.deeds);
        }
    }
    result.draws = !game.wait.winners;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        result.wins[seat] = (game.wait.winners & seat_bit(seat)) != 0;
    playtest_add(arena, totals, &result);
    arena_free(own);
}

Tally *tally_for(Arena *arena, Tallies *tallies, int seat, const char *weapon)
{
    int at = 0;
    for (; at < tallies->count; at++) {
        Tally *tally = &tallies->items[at];
        int order = tally->seat != seat ? tally->seat - seat : strcmp(tally->weapon, weapon);
        if (order == 0)
            return tally;
        if (order > 0)
            break;
    }
    Tally *slot = APPEND(arena, *tallies);
    for (; slot > tallies->items + at; slot--)
        *slot = slot[-1];
    *slot = (Tally){seat, weapon};
    return slot;
}

void playtest_add(Arena *arena, PlaytestTotals *totals, const PlaytestTotals *more)
{
    totals->games += more->games;
    totals->draws += more->draws;
    totals->turns += more->turns;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        totals->wins[seat] += more->wins[seat];
    FOR_EACH (const Tally, deed, more->deeds)
        tally_for(arena, &totals->deeds, deed->seat, deed->weapon)->damage += deed->damage;
    FOR_EACH (const Tally, tally, more->damage) {
        Tally *total = tally_for(arena, &totals->damage, tally->seat, tally->weapon);
        total->damage += tally->damage;
        for (int range = 0; range < TALLIED_RANGES; range++)
            total->uses[range] += tally->uses[range];
    }
}
