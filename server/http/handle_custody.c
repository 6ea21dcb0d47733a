// Custodians: choosing one, and taking its commitment and its releases.
#include "http/door.h"

// What was sent is now in the ledger, signed by the referee, so that entry is its receipt.
static bool reply_height(Request *request, const Game *game)
{
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_number(reply, "height", game->chain->height);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_custody(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "claim");
    Signed claim = wire_signed(field_at(body, "claim"));
    return field_ok(body) && game_change_custody(game, request->viewer, claim, error) &&
           reply_height(request, game);
}

bool handle_commitment(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "commitment");
    Signed commitment = wire_signed(field_at(body, "commitment"));
    return field_ok(body) && game_take_commitment(game, commitment, error) &&
           reply_height(request, game);
}

bool handle_release(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "release secrets");
    Release release = {wire_signed(field_at(body, "release"))};
    release.secrets = wire_bytes(field_at(body, "secrets"));
    return field_ok(body) && game_take_release(game, release, error) && reply_height(request, game);
}
