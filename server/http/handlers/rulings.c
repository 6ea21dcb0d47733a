// The host as game master: listing games, and making rulings.
#include "http/handlers/handlers.h"

#include <limits.h>

#include "rules/scenario.h"
#include "seal/ledger/pace.h"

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

bool handle_overview(Request *request, Game *game, Error *error)
{
    enum { MOST_LISTED = 100 };
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    Value *list = value_put(reply, "games", VALUE_LIST);
    GameIds ids = store_newest_games(game->arena, game->store, MOST_LISTED);
    FOR_EACH (const GameId, id, ids) {
        Game each = {game->arena, game->referee, game->store};
        if (!game_load(&each, *id, error) ||
            !status_put(value_put(list, NULL, VALUE_OBJECT), &each, NULL, error))
            return false;
    }
    return reply_json(request, MHD_HTTP_OK, reply);
}

static RulingRequest read_ruling(const Field *body)
{
    static const char *const FURTHER_FIELDS[] = {
        [NEWS_PAUSE] = "",         [NEWS_RESUME] = "",
        [NEWS_EXTEND] = " by",     [NEWS_REPLACE] = " seat bot mail",
        [NEWS_ROLLBACK] = " turn", [NEWS_END] = " seat"};
    // NEWS_START is left out, since only the referee starts the clock.
    RulingRequest ruling = {wire_news_kind(field_at(body, "ruling"), NEWS_PAUSE, NEWS_END)};
    field_allow(body,
                text_format(body->arena, "ruling reason height%s", FURTHER_FIELDS[ruling.kind]));
    const Field *reason = field_at(body, "reason");
    const Field *seat = field_at(body, "seat");
    ruling.reason = field_present(reason) ? field_title(reason) : "";
    ruling.height = field_number_or(field_at(body, "height"), 0, INT_MAX, NONE);
    ruling.to_bot = field_truth_or_false(field_at(body, "bot"));
    if (field_present(field_at(body, "mail")))
        ruling.address = field_text(field_at(body, "mail"));
    if (ruling.address && ruling.to_bot)
        field_fail(body, "a seat goes to a bot or to an address, not to both");
    if (ruling.kind == NEWS_EXTEND)
        ruling.by = field_title(field_at(body, "by"));
    if (ruling.kind == NEWS_REPLACE || field_present(seat))
        ruling.seat = field_title(seat);
    if (ruling.kind == NEWS_ROLLBACK)
        ruling.turn = field_number(field_at(body, "turn"), 0, INT_MAX);
    return ruling;
}

bool handle_ruling(Request *request, Game *game, Error *error)
{
    const Chain *chain = game->chain;
    const Field *body = request_json(request, error);
    RulingRequest ruling = read_ruling(body);
    Invitations invitations;
    if (!field_ok(body) || !game_rule(game, &ruling, &invitations, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "game", chain->id.text);
    value_put_number(reply, "height", chain->height);
    value_put_text(reply, "result", chain_is_over(chain) ? chain->wait.result : NULL);
    Value *invites = value_put(reply, "invites", VALUE_OBJECT);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (invitations.secrets[viewer_index(seat)])
            value_put_text(invites, chain->seats.items[seat],
                           invitation_link(request, chain, &invitations, seat));
    wire_put_pace(game->arena, reply, chain);
    return reply_json(request, MHD_HTTP_OK, reply);
}
