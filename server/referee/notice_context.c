// The occasions for telling a game's webhooks and correspondents something.
#include "referee/steps.h"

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
    FOR_EACH (Correspondent, correspondent, context.correspondents) {
        // A mailed "ready" is for its own window alone.
        if (correspondent->receipt && has_moved_on(game->chain, game->told)) {
            correspondent->receipt = correspondent->ready_at = 0;
            store_put_correspondent(game->store, correspondent);
        }
        context.windows[correspondent->seat] = game_token_window(game, correspondent->seat);
        context.ready |= correspondent->receipt ? seat_bit(correspondent->seat) : 0;
    }
    return context;
}

void game_notify_change(Game *game)
{
    NoticeContext context = game_notice_context(game);
    notify_change(&context, game->told);
    game->told = notified_state_of(game->chain);
}
