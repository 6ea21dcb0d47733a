// The game master's requests.
#include "http/door.h"

#include <limits.h>

#include "rules/scenario.h"
#include "seal/pace.h"

bool handle_find_games(Request *request, Game *game, Error *error)
{
    (void)error;
    const char *start =
        MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, "id");
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    Value *list = value_put(reply, "games", VALUE_LIST);
    GameIds ids = store_games_starting(game->arena, game->store, start ? start : "");
    FOR_EACH (const GameId, id, ids)
        value_put_text(list, NULL, id->text);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_ruling(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    // Only the referee starts the clock.
    int choice = field_choice(field_at(body, "ruling"), texts_of(RULING_NAMES + RULING_PAUSE));
    const Field *reason = field_at(body, "reason");
    RulingRequest ruling = {.kind = RULING_PAUSE + choice};
    field_allow(body,
                ruling.kind == RULING_EXTEND ? "ruling reason height by" : "ruling reason height");
    ruling.reason = field_present(reason) ? field_title(reason) : "";
    ruling.height = field_number_or(field_at(body, "height"), 0, INT_MAX, NONE);
    if (ruling.kind == RULING_EXTEND)
        ruling.by = field_title(field_at(body, "by"));
    if (!field_ok(body) || !game_rule(game, &ruling, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "game", game->chain->id.text);
    value_put_number(reply, "height", game->chain->height);
    wire_put_pace(reply, pace_of(game->arena, game->chain));
    return reply_json(request, MHD_HTTP_OK, reply);
}
