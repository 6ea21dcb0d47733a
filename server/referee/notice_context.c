// Where the referee meets server/notices: what a notice needs to know, and notifying of a change.
#include "referee/steps.h"

// A "ready" that came by mail, and is still in its grace, counts only for its own window.
static bool has_stale_grace(const Game *game, const Correspondent *correspondent)
{
    return correspondent->receipt && has_moved_on(game->chain, game->notified);
}

NoticeContext game_notice_context(const Game *game)
{
    NoticeContext context = {game->arena,
                             game->store,
                             game->number,
                             game->chain,
                             store_webhooks(game->arena, game->store, game->number),
                             store_correspondents(game->arena, game->store, game->number),
                             .now = game_now(game)};
    if (context.webhooks.count + context.correspondents.count > 0)
        context.ready = game_ready_seats(game);
    FOR_EACH (const Correspondent, correspondent, context.correspondents) {
        context.windows[correspondent->seat] = game_token_window(game, correspondent->seat);
        if (correspondent->receipt && !has_stale_grace(game, correspondent))
            context.ready |= seat_bit(correspondent->seat);
    }
    return context;
}

static void cancel_stale_graces(Game *game, Correspondents correspondents)
{
    FOR_EACH (Correspondent, correspondent, correspondents) {
        if (has_stale_grace(game, correspondent)) {
            correspondent->receipt = correspondent->ready_at = 0;
            store_put_correspondent(game->store, correspondent);
        }
    }
}

static void notify_of_change(Game *game, SeatSet not_awaited)
{
    NoticeContext context = game_notice_context(game);
    cancel_stale_graces(game, context.correspondents);
    context.ready |= not_awaited;
    notify_change(&context, game->notified);
    game->notified = notified_state_of(game->chain);
}

void game_notify_change(Game *game)
{
    notify_of_change(game, 0);
}

void game_notify_replacement(Game *game, int seat)
{
    notify_of_change(game, seat_bit(seat));
}
