// A seat's signed requests, such as to resign, for a rematch or to say something; and reading the
// chat.
#include "http/handlers/handlers.h"

static bool read_request(Request *request, Signed *text, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "request");
    *text = wire_signed(field_at(body, "request"));
    return field_ok(body);
}

bool handle_status_request(Request *request, Game *game, Error *error)
{
    Signed text;
    note_visitor(request, game);
    return read_request(request, &text, error) &&
           game_change_status(game, caller_seat(request->caller), text, error) &&
           reply_height(request, game);
}

bool handle_rematch(Request *request, Game *game, Error *error)
{
    Signed text;
    Invitations invitations;
    if (!read_request(request, &text, error) ||
        !game_rematch(game, caller_seat(request->caller), text, &invitations, error))
        return false;
    const Chain *chain = game->rematch->chain;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "game", chain->id.text);
    value_put_text(reply, "invite",
                   invitation_link(request, chain, &invitations, caller_seat(request->caller)));
    value_put_text(reply, "watch", invitation_link(request, chain, &invitations, SPECTATOR));
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_say(Request *request, Game *game, Error *error)
{
    Signed text;
    if (!read_request(request, &text, error) ||
        !game_say(game, caller_seat(request->caller), text, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_number(reply, "counter",
                     store_last_counter(game->store, game->number, caller_seat(request->caller)));
    return reply_json(request, MHD_HTTP_OK, reply);
}

// The parameter `from` counts only the messages that this viewer may read, so that no gap in the
// numbers betrays a private one.
bool handle_chat(Request *request, Game *game, Error *error)
{
    (void)error;
    int viewer = caller_viewer(request->caller);
    Texts messages = store_messages(game->arena, game->store, game->number, viewer,
                                    larger(0, request->parameter));
    const char *json = text_format(game->arena, "{\"counter\":%d,\"messages\":[%s]}",
                                   store_last_counter(game->store, game->number, viewer),
                                   text_join(game->arena, messages, ",", ","));
    return reply_bytes(request, "application/json", bytes_of_text(json));
}
