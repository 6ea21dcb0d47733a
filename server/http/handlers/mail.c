// Who gets mail: a seat's own address, the host's list, and the link to unsubscribe.
#include "http/handlers/handlers.h"

#include "referee/by_mail.h"
#include "store/mail.h"

static void describe(Value *object, const Correspondent *correspondent)
{
    value_put_text(object, "address", correspondent->address);
    value_put_truth(object, "confirmed", correspondent->standing == STANDING_CONFIRMED);
    Value *muted = value_put(object, "muted", VALUE_LIST);
    for (int bit = 0; MUTE_NAMES[bit]; bit++)
        if (correspondent->muted & 1 << bit)
            value_put_text(muted, NULL, MUTE_NAMES[bit]);
    value_put_text(object, "trouble", *correspondent->trouble ? correspondent->trouble : NULL);
}

bool handle_own_mail(Request *request, Game *game, Error *error)
{
    (void)error;
    Correspondent own;
    bool exists = game_find_correspondent(game, caller_seat(request->caller), &own);
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    Value *object = value_put(reply, "mail", exists ? VALUE_OBJECT : VALUE_NULL);
    if (exists)
        describe(object, &own);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_set_mail(Request *request, Game *game, Error *error)
{
    return game_set_mail(game, caller_seat(request->caller), request_json(request, error)) &&
           handle_own_mail(request, game, error);
}

bool handle_list_mail(Request *request, Game *game, Error *error)
{
    enum { MOST_LISTED = 500 };
    Arena *arena = game->arena;
    Value *reply = value_new(arena, VALUE_OBJECT);
    value_put_number(reply, "waiting", store_count_mail_due(game->store, game_now(game)));
    Value *list = value_put(reply, "correspondents", VALUE_LIST);
    Correspondents all = store_newest_correspondents(arena, game->store, MOST_LISTED);
    FOR_EACH (const Correspondent, each, all) {
        Game its = {arena, game->referee, game->store};
        if (!game_load(&its, each->game, error))
            return false;
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "game", each->game.text);
        value_put_text(item, "seat", its.chain->seats.items[each->seat]);
        describe(item, each);
    }
    return reply_json(request, MHD_HTTP_OK, reply);
}

static bool reply_small_page(Request *request, const char *body)
{
    return reply_bytes(
        request, "text/html; charset=utf-8",
        bytes_of_text(text_format(
            request->task.arena,
            "<!doctype html><html lang=en><meta name=viewport content=\"width=device-width\">"
            "<title>Sealed Orders</title><body style=\"font:1.1rem/1.5 sans-serif;margin:2rem\">%s",
            body)));
}

// Mail scanners follow links, so a GET only shows a button that sends the POST.
bool handle_unsubscribe_page(Request *request, Game *game, Error *error)
{
    (void)game, (void)error;
    return reply_small_page(
        request, "<form method=post><p>Stop this game's mail? You keep your seat.</p>"
                 "<button style=\"font:inherit;padding:.5em 1em\">Stop the mail</button></form>");
}

bool handle_unsubscribe(Request *request, Game *game, Error *error)
{
    return games_unsubscribe(game, request->path_end, error) &&
           reply_small_page(request, "<p>This game's mail is stopped. To have it again, reply "
                                     "\"start\" to any of it.</p>");
}
