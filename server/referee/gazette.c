// The public news of each turn, for rules that have any. It is made from a spectator's facts alone.
#include "referee/steps.h"

#include "rules/heading.h"
#include "rules/play.h"

void game_post_gazette(const Game *game, const Ruleset *rules, Bytes spectators_facts)
{
    if (!rules->gazette || !game_find_webhook(game, SPECTATOR, &(Webhook){0}))
        return;
    Passage gazette = rules->gazette(game->arena, facts_load(game->arena, rules, spectators_facts));
    if (gazette.lines.count == 0)
        return;
    NoticeContext context = game_notice_context(game);
    notify_gazette(&context, &gazette);
}

bool game_gazette(const Game *game, int *turn, Passage *gazette, Error *error)
{
    const Chain *chain = game->chain;
    const Ruleset *rules = chain_rules(chain, error);
    if (!rules)
        return false;
    if (!rules->gazette)
        return refuse(error, ERROR_NOT_FOUND, "a %s game has no gazette", rules->name);
    bool is_latest = *turn == LATEST_TURN;
    if (is_latest)
        *turn = chain->wait.place.turn - (!chain_is_over(chain) || chain->ended_early);
    const Facts *facts = game_facts(game, SPECTATOR, *turn, &rules, error);
    if (!facts)
        return false;
    *gazette = rules->gazette(game->arena, facts);
    // Until a turn has facts of its own, game_facts gives those of the turn before.
    bool has_ended =
        *turn < chain->wait.place.turn || (chain_is_over(chain) && !chain->ended_early);
    if (has_ended && gazette->lines.count > 0)
        return true;
    return *turn == 0 ? refuse(error, ERROR_NOT_FOUND, "the first gazette comes at the end of %s 1",
                               turn_word(rules))
                      : refuse(error, ERROR_NOT_FOUND, "%s %d has not ended, so it has no gazette",
                               turn_word(rules), *turn);
}
