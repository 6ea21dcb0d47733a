// The occasions for telling a game's webhooks and correspondents something.
#include "referee/steps.h"

Occasion game_occasion(const Game *game)
{
    Occasion occasion = {game->arena,
                         game->store,
                         game->number,
                         game->chain,
                         store_webhooks(game->arena, game->store, game->number),
                         store_correspondents(game->arena, game->store, game->number),
                         .now = game_now(game)};
    if (occasion.webhooks.count + occasion.correspondents.count > 0)
        occasion.ready = game_ready_seats(game);
    FOR_EACH (Correspondent, correspondent, occasion.correspondents) {
        // A mailed "ready" is for its own window alone.
        if (correspondent->receipt && has_moved_on(game->chain, game->told)) {
            correspondent->receipt = correspondent->ready_at = 0;
            store_put_correspondent(game->store, correspondent);
        }
        occasion.windows[correspondent->seat] = game_token_window(game, correspondent->seat);
        occasion.ready |= correspondent->receipt ? seat_bit(correspondent->seat) : 0;
    }
    return occasion;
}

void game_tell_change(Game *game)
{
    Occasion occasion = game_occasion(game);
    notices_tell_change(&occasion, game->told);
    game->told = milestone_of(game->chain);
}
