// The game master's rulings.
#include "referee/steps.h"

#include "platform/unicode.h"
#include "rules/scenario.h"

static bool record(Game *game, const RulingRequest *request, int seat, Instant deadline,
                   Error *error)
{
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_ruling(&ledger_writer, request->kind, seat, deadline, request->reason);
    return game_keep_if_allowed(game, &ledger_writer);
}

static bool resume(Game *game, const RulingRequest *request, Error *error)
{
    const Chain *chain = game->chain;
    Instant deadline = game_renewed_deadline(game);
    // An extension outlives a pause; a deadline that a wrong clock put a year away does not.
    if (instant_is_set(deadline) && instant_is_before(deadline, chain->deadline) &&
        !instant_is_before(game_furthest_deadline(game), chain->deadline))
        deadline = chain->deadline;
    if (chain->settling && !chain->paused)
        return fail(
            error,
            "the game resumes by itself, once those who hold their own keys have agreed to go "
            "back and their custodians have answered; replace any seat that never does");
    return record(game, request, NONE, deadline, error);
}

static bool replace(Game *game, const RulingRequest *request, int seat, Invitations *invitations,
                    Error *error)
{
    if (game->chain->occupants[seat].resigned)
        return fail(error, "%s has resigned, and that stands", game->chain->seats.items[seat]);
    if (!record(game, request, seat, (Instant){0}, error))
        return false;
    game_drop_envelope(game, seat);
    game_clear_seat(game, seat);
    // The old player's webhook hears of this, and of nothing after it.
    NoticeContext context = game_notice_context(game);
    context.ready |= seat_bit(seat);
    notify_change(&context, game->told);
    game->told = notified_state_of(game->chain);
    store_retire_webhook(game->store, game->number, seat);
    if (request->address)
        return game_invite_by_mail(game, seat, request->address, &(Correspondent){0}, error);
    if (!request->to_bot) {
        invitations->secrets[viewer_index(seat)] = game_invite(game, seat);
        return true;
    }

    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_seated_bot(&ledger_writer, seat);
    return game_keep_entries(game, &ledger_writer);
}

static bool rule(Game *game, const RulingRequest *request, Invitations *invitations, Error *error)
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
               record(game, request, NONE, deadline, error);
    case NEWS_REPLACE:
        return replace(game, request, seat, invitations, error);
    case NEWS_ROLLBACK:
        return game_roll_back(game, request->turn, request->reason, error);
    default:
        return record(game, request, seat, deadline, error);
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
               (!game->chain->paused || resume(game, request, error)) && game_play_on(game, error);
    }
    if (chain_is_over(game->chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over");
    return rule(game, request, invitations, error) && game_play_on(game, error);
}
