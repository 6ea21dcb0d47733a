// Custody: a seat's choice of custodian, a custodian's commitments and releases, and the ledger
// entries that it hands back after a restore.
#include "http/handlers/handlers.h"

#include <limits.h>

bool handle_custody(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "claim");
    Signed claim = wire_signed(field_at(body, "claim"));
    note_visitor(request, game);
    return field_ok(body) &&
           game_change_custody(game, caller_seat(request->caller), claim, error) &&
           reply_height(request, game);
}

bool handle_commitment(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "commitment");
    Signed commitment = wire_signed(field_at(body, "commitment"));
    note_visitor(request, game);
    return field_ok(body) && game_take_commitment(game, commitment, error) &&
           reply_height(request, game);
}

bool handle_table_key(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "key");
    Signed key = wire_signed(field_at(body, "key"));
    note_visitor(request, game);
    return field_ok(body) && game_take_table_key(game, key, error) && reply_height(request, game);
}

bool handle_release(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "release secrets");
    Release release = {wire_signed(field_at(body, "release"))};
    release.secrets = wire_bytes(field_at(body, "secrets"));
    note_visitor(request, game);
    return field_ok(body) && game_take_release(game, release, error) && reply_height(request, game);
}

bool handle_take_back(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    field_allow(body, "lines");
    const Field *list = field_at(body, "lines");
    Texts lines = {0};
    for (int i = 0; i < field_count(list, 1, INT_MAX); i++)
        *APPEND(game->arena, lines) = field_text(field_item(list, i));
    return field_ok(body) && game_take_back(game, lines, error) && reply_height(request, game);
}
