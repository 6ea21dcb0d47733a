// The game master's rulings: pause, resume, extend, replace, roll back and end.
#include "referee/steps.h"

#include "platform/unicode.h"
#include "rules/scenario.h"

static bool record_ruling(Game *game, const RulingRequest *request, int seat, Instant deadline,
                          Error *error)
{
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_ruling(&ledger_writer, request->kind, seat, deadline, request->reason);
    return game_store_if_allowed(game, &ledger_writer);
}

static bool resume(Game *game, const RulingRequest *request, Error *error)
{
    const Chain *chain = game->chain;
    Instant deadline = game_renewed_deadline(game);
    // A deadline that was extended before the pause is kept, unless it is so far away that only a
    // wrong clock could have set it.
    if (instant_is_set(deadline) && instant_is_before(deadline, chain->pace.deadline) &&
        !instant_is_before(game_furthest_deadline(game), chain->pace.deadline))
        deadline = chain->pace.deadline;
    if (chain->pace.awaits_agreement && !chain->pace.paused)
        return fail(
            error,
            "the game resumes by itself, once those who hold their own keys have agreed to go "
            "back and their custodians have answered; replace any seat that never does");
    return record_ruling(game, request, NONE, deadline, error);
}

static bool replace(Game *game, const RulingRequest *request, int seat, Invitations *invitations,
                    Error *error)
{
    if (game->chain->occupants[seat].resigned)
        return fail(error, "%s has resigned, and that stands", game->chain->seats.items[seat]);
    if (!record_ruling(game, request, seat, (Instant){0}, error))
        return false;
    game_drop_envelope(game, seat);
    game_clear_seat(game, seat);
    // The old player's webhook is notified of the replacement, and of nothing after it.
    game_notify_replacement(game, seat);
    store_retire_webhook(game->store, game->number, seat);
    if (request->address)
        return game_invite_by_mail(game, seat, request->address, &(Correspondent){0}, error);
    if (!request->to_bot) {
        invitations->secrets[viewer_index(seat)] = game_invite(game, seat);
        return true;
    }

    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_seated_bot(&ledger_writer, seat);
    return game_store_entries(game, &ledger_writer);
}

static bool apply_ruling(Game *game, const RulingRequest *request, Invitations *invitations,
                         Error *error)
{
    int seat = NONE;
    Instant deadline = {0};
    if (request->seat &&
        !seat_named(game->arena, game->chain->seats, request->seat, unicode_fold, &seat, error))
        return false;
    switch (request->kind) {
    case NEWS_RESUME:
        return resume(game, request, error);
    case NEWS_EXTEND:
        return game_later_deadline(game, request->by, &deadline, &(int64_t){0}, error) &&
               record_ruling(game, request, NONE, deadline, error);
    case NEWS_REPLACE:
        return replace(game, request, seat, invitations, error);
    case NEWS_ROLLBACK:
        return game_roll_back(game, request->turn, request->reason, error);
    default:
        return record_ruling(game, request, seat, deadline, error);
    }
}

bool game_rule(Game *game, const RulingRequest *request, Invitations *invitations, Error *error)
{
    *invitations = (Invitations){0};
    if (request->height != NONE && request->height != game->chain->height)
        return refuse(error, ERROR_STALE_WINDOW, "the game has moved on since this was asked for");
    if (game->restoring) {
        if (request->kind != NEWS_RESUME)
            return refuse_while_restoring(error);
        return game_finish_restoring(game, error) &&
               (!game->chain->pace.paused || resume(game, request, error)) &&
               game_play_on(game, error);
    }
    if (chain_is_over(game->chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over");
    return apply_ruling(game, request, invitations, error) && game_play_on(game, error);
}
