// The health check, and the server's release, address and public keys.
#include "http/handlers/handlers.h"

#include "platform/release.h"

bool handle_health(Request *request, Game *game, Error *error)
{
    (void)game, (void)error;
    return reply_bytes(request, "text/plain; charset=utf-8", bytes_of_text("ok\n"));
}

bool handle_about(Request *request, Game *game, Error *error)
{
    (void)game, (void)error;
    Arena *arena = request->task.arena;
    Value *reply = value_new(arena, VALUE_OBJECT);
    value_put_text(reply, "release", RELEASE);
    value_put_text(reply, "url", request->server->url);
    wire_put_keys(arena, reply, "referee", request->server->referee.keys.public);
    return reply_json(request, MHD_HTTP_OK, reply);
}
