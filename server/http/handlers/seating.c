// Creating a game, claiming a seat in it, and inviting spectators.
#include "http/handlers/handlers.h"

#include "referee/by_mail.h"
#include "scenarios/built_in.h"
#include "seal/ledger/news_text.h"

const char *invitation_link(const Request *request, const Chain *chain,
                            const Invitations *invitations, int viewer)
{
    Arena *arena = request->task.arena;
    const char *url = request->server->url;
    const char *secret = invitations->secrets[viewer_index(viewer)];
    if (!secret)
        return NULL;
    if (viewer == SPECTATOR)
        return text_format(arena, "%s/watch/%s#%s", url, chain->id.text, secret);
    g_autofree char *seat = g_uri_escape_string(chain->seats.items[viewer], NULL, false);
    return text_format(arena, "%s/join/%s/%s#%s", url, chain->id.text, seat, secret);
}

static const Value *links(const Request *request, const Game *game, const Invitations *invitations)
{
    const Chain *chain = game->chain;
    Value *reply = value_new(request->task.arena, VALUE_OBJECT);
    value_put_text(reply, "game", chain->id.text);
    value_put_text(reply, "title", chain->terms.title);
    Value *invites = value_put(reply, "invites", VALUE_OBJECT);
    Value *by_mail = value_put(reply, "mail", VALUE_OBJECT);
    SeatSet bots = 0;
    for (int seat = 0; seat < chain->seats.count; seat++) {
        Correspondent invited;
        const char *link = invitation_link(request, chain, invitations, seat);
        if (link)
            value_put_text(invites, chain->seats.items[seat], link);
        else if (game_find_correspondent(game, seat, &invited))
            value_put_text(by_mail, chain->seats.items[seat], invited.address);
        else
            bots |= seat_bit(seat);
    }
    wire_put_seats(reply, "bots", chain->seats, bots);
    value_put_text(reply, "watch", invitation_link(request, chain, invitations, SPECTATOR));
    return reply;
}

bool handle_create(Request *request, Game *game, Error *error)
{
    Arena *arena = game->arena;
    const Field *body = request_json(request, error);
    field_allow(body, "scenario options bots mail");
    const Field *scenario = field_at(body, "scenario");
    NewGame new_game = {scenario->value, field_at(body, "options")->value};
    if (value_kind(scenario->value) != VALUE_OBJECT && field_ok(body)) {
        const char *name = field_text(scenario);
        new_game.scenario = field_ok(body) ? scenario_built_in(arena, name, error) : NULL;
    }
    const Field *bots = field_at(body, "bots");
    for (int i = 0; i < field_count_or_none(bots, MOST_SEATS); i++)
        *APPEND(arena, new_game.bots) = field_text(field_item(bots, i));
    const Field *by_mail = field_at(body, "mail");
    if (field_present(by_mail) && value_kind(by_mail->value) != VALUE_OBJECT)
        field_fail(by_mail, "expected an object with an address for each seat");
    for (int i = 0; field_ok(body) && i < value_count(by_mail->value); i++) {
        const char *seat = value_key(arena, by_mail->value, i);
        *APPEND(arena, new_game.by_mail) = (MailSeat){seat, field_text(field_at(by_mail, seat))};
    }
    Invitations invitations;
    return field_ok(body) && game_create(game, &new_game, &invitations, error) &&
           reply_json(request, MHD_HTTP_CREATED, links(request, game, &invitations));
}

// A malformed body is refused in the same words whether or not the game exists.
static bool well_formed(const Field *body)
{
    return field_ok(body) || refuse_stranger(body->error);
}

bool handle_invitation(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    const char *secret = field_text(field_at(body, "secret"));
    int seat;
    if (!well_formed(body) || !game_find_invitation(game, secret, &seat, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_number(reply, "format", game->chain->terms.format);
    value_put_text(reply, "title", game->chain->terms.title);
    value_put_text(reply, "hosting", hosting_text(game->arena, game->chain, seat));
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_seat(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    const char *secret = field_text(field_at(body, "secret"));
    Signed claim = wire_signed(field_at(body, "claim"));
    int seat;
    if (!well_formed(body) || !game_find_invitation(game, secret, &seat, error) ||
        !game_seat(game, seat, claim, request_bears_host_token(request), error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "game", game->chain->id.text);
    value_put_text(reply, "seat", game->chain->seats.items[seat]);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_invite_spectators(Request *request, Game *game, Error *error)
{
    Invitations invitations = {0};
    if (!game_invite_spectators(game, caller_seat(request->caller), &invitations, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "watch", invitation_link(request, game->chain, &invitations, SPECTATOR));
    return reply_json(request, MHD_HTTP_OK, reply);
}
