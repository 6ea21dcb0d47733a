// Web Push: the key that browsers subscribe with, and a seat's subscriptions. No reply reveals a
// subscription's URL.
#include "http/handlers/handlers.h"

#include "notices/push.h"
#include "notices/push_crypto.h"

bool handle_push_key(Request *request, Game *game, Error *error)
{
    PushPoint point;
    if (!push_point_of(store_push_key(game->arena, game->store), &point))
        return refuse(error, ERROR_INTERNAL, "the server's push key is damaged");
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    wire_put(game->arena, reply, "key", BYTES_OF(point));
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_set_push(Request *request, Game *game, Error *error)
{
    Arena *arena = game->arena;
    Webhook device = {.viewer = caller_seat(request->caller)};
    if (!push_subscription_read(request_json(request, error),
                                store_destinations(arena, game->store), request->server->url,
                                &device))
        return false;
    // A finished game has nothing more to say, so it keeps no subscription.
    if (device.settings && !chain_is_over(game->chain))
        store_put_device(arena, game->store, game->number, &device, MOST_DEVICES);
    else
        store_drop_device(game->store, game->number, &device);

    NoticeContext context = game_notice_context(game);
    int devices = 0;
    FOR_EACH (const Webhook, each, context.webhooks) {
        if (each->viewer != device.viewer || !webhook_is_device(each))
            continue;
        devices++;
        if (text_equal(each->device, device.device))
            notify_hello(&context, each);
    }
    Value *reply = value_new(arena, VALUE_OBJECT);
    value_put_number(reply, "devices", devices);
    return reply_json(request, MHD_HTTP_OK, reply);
}
