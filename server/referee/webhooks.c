// Setting a game's webhooks, and the host's approval of where they go.
#include "referee/steps.h"

#include "platform/log.h"

bool game_find_webhook(const Game *game, int viewer, Webhook *webhook)
{
    Webhooks webhooks = store_webhooks(game->arena, game->store, game->number);
    FOR_EACH (const Webhook, each, webhooks) {
        *webhook = *each;
        if (each->viewer == viewer && !webhook_is_device(each))
            return true;
    }
    return false;
}

bool game_set_webhook(Game *game, int viewer, const Field *settings)
{
    Webhook webhook = {.viewer = viewer};
    if (field_allow(settings, "url form zone") && !field_present(field_at(settings, "url"))) {
        store_drop_webhook(game->store, game->number, viewer);
        return true;
    }
    if (!webhook_read(settings, &webhook))
        return false;
    store_put_webhook(game->arena, game->store, game->number, &webhook);
    game_find_webhook(game, viewer, &webhook);
    if (!webhook.approved)
        log_line(LOG_FAULTS,
                 "game %.8s: a player's webhook waits for approval; see \"sealed webhook\"",
                 game->chain->id.text);
    NoticeContext context = game_notice_context(game);
    notify_hello(&context, &webhook);
    return true;
}

bool games_approve_destination(const Game *game, const char *typed, bool approved, Error *error)
{
    Arena *arena = game->arena;
    const char *name = destination_of(arena, typed);
    if (!name)
        return fail(error,
                    "\"%s\" is not a host name such as discord.com, or ntfy.example.org:8080",
                    typed);
    if (!approved && texts_find(store_destinations(arena, game->store), name) == NONE)
        return fail(error, "%s is not among the approved destinations", name);
    Webhooks webhooks = store_webhooks(arena, game->store, EVERY_GAME);
    store_approve_destination(game->store, name, approved);
    FOR_EACH (Webhook, webhook, webhooks) {
        Game its = {arena, game->referee, game->store};
        if (!approved || webhook->approved || !text_equal(webhook->destination, name))
            continue;
        if (!game_load(&its, webhook->game, error))
            return false;
        webhook->approved = true;
        NoticeContext context = game_notice_context(&its);
        notify_hello(&context, webhook);
    }
    return true;
}
