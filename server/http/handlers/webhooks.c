// Webhooks: a seat's own, a game's, and the destinations that the host has approved. No reply
// reveals a webhook's URL.
//
// A game's webhook is set by the host, and is stored under the viewer SPECTATOR.
#include "http/handlers/handlers.h"

static void describe(Arena *arena, Value *object, const Webhook *webhook)
{
    value_put_text(object, "destination", webhook->destination);
    value_put_text(object, "form", FORM_NAMES[webhook_settings(arena, webhook).form]);
    value_put_truth(object, "approved", webhook->approved);
    value_put_text(object, "trouble", *webhook->trouble ? webhook->trouble : NULL);
}

bool handle_own_webhook(Request *request, Game *game, Error *error)
{
    (void)error;
    Webhook webhook;
    bool exists = game_find_webhook(game, caller_viewer(request->caller), &webhook);
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    Value *object = value_put(reply, "webhook", exists ? VALUE_OBJECT : VALUE_NULL);
    if (exists)
        describe(game->arena, object, &webhook);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_set_webhook(Request *request, Game *game, Error *error)
{
    return game_set_webhook(game, caller_viewer(request->caller), request_json(request, error)) &&
           handle_own_webhook(request, game, error);
}

bool handle_list_webhooks(Request *request, Game *game, Error *error)
{
    Arena *arena = game->arena;
    Value *reply = value_new(arena, VALUE_OBJECT);
    value_put_texts(reply, "destinations", store_destinations(arena, game->store));
    Value *list = value_put(reply, "webhooks", VALUE_LIST);
    Webhooks webhooks = store_webhooks(arena, game->store, EVERY_GAME);
    FOR_EACH (const Webhook, webhook, webhooks) {
        if (webhook_is_device(webhook))
            continue;
        Game its = {arena, game->referee, game->store};
        if (!game_load(&its, webhook->game, error))
            return false;
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "game", webhook->game.text);
        value_put_text(item, "seat",
                       webhook->viewer == SPECTATOR ? NULL
                                                    : its.chain->seats.items[webhook->viewer]);
        describe(arena, item, webhook);
    }
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_destination(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "name approved");
    const char *name = field_text(field_at(body, "name"));
    bool approved = field_truth(field_at(body, "approved"));
    return field_ok(body) && games_approve_destination(game, name, approved, error) &&
           handle_list_webhooks(request, game, error);
}
