// Getting in: new games, seats and sessions.
#include "http/http_local.h"

#include "referee/by_mail.h"
#include "scenarios/built_in.h"
#include "seal/ledger/claim.h"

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
    value_put_text(reply, "title", chain->title);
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

bool handle_seat(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    const char *secret = field_text(field_at(body, "secret"));
    Signed claim = wire_signed(field_at(body, "claim"));
    int seat;
    if (!well_formed(body) || !game_seat(game, claim, secret, &seat, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "game", game->chain->id.text);
    value_put_text(reply, "seat", game->chain->seats.items[seat]);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_challenge(Request *request, Game *game, Error *error)
{
    (void)game, (void)error;
    Arena *arena = request->task.arena;
    Value *reply = value_new(arena, VALUE_OBJECT);
    value_put_text(reply, "challenge",
                   tickets_issue(arena, request->server->challenges, (Ticket){0}));
    return reply_json(request, MHD_HTTP_OK, reply);
}

static bool is_keyholder(const Chain *chain, const Field *body, const char *challenge,
                         Signature signature)
{
    SigningKey key = wire_signing_key(field_at(body, "keyholder"));
    int number = chain_find_custodian(chain, key);
    return field_ok(body) && number > REFEREE_CUSTODIAN && chain_employs_custodian(chain, number) &&
           signature_check(key, keyholder_sign_in_statement(chain->id, challenge), signature);
}

static bool is_seated(const Chain *chain, const Field *body, const char *challenge,
                      Signature signature, int *seat)
{
    *seat = wire_seat(field_at(body, "seat"), chain->seats);
    const Occupant *occupant = &chain->occupants[*seat];
    return field_ok(body) && occupant->kind == PLAYER_PERSON && !occupant->by_mail &&
           signature_check(occupant->keys.signing,
                           sign_in_statement(chain->id, chain->seats.items[*seat], challenge),
                           signature);
}

static bool identify(const Request *request, const Game *game, const Field *body, int *viewer)
{
    if (field_present(field_at(body, "secret"))) {
        *viewer = SPECTATOR;
        return game_admits_spectator(game, field_text(field_at(body, "secret"))) ||
               refuse_stranger(body->error);
    }
    Signature signature;
    const char *challenge = field_text(field_at(body, "challenge"));
    wire_fixed(field_at(body, "signature"), &signature, sizeof signature);
    *viewer = KEYHOLDER;
    if (!(field_present(field_at(body, "keyholder"))
              ? is_keyholder(game->chain, body, challenge, signature)
              : is_seated(game->chain, body, challenge, signature, viewer)))
        return refuse_stranger(body->error);
    return tickets_spend(request->server->challenges, challenge) ||
           refuse(body->error, ERROR_BAD_CHALLENGE,
                  "this challenge is used up or too old; ask for another");
}

bool handle_sign_in(Request *request, Game *game, Error *error)
{
    Ticket ticket = {game->chain->id};
    const Field *body = request_json(request, error);
    if (!identify(request, game, body, &ticket.viewer))
        return false;
    if (ticket.viewer == KEYHOLDER)
        ticket.holder =
            chain_find_custodian(game->chain, wire_signing_key(field_at(body, "keyholder")));
    if (ticket.viewer > SPECTATOR)
        ticket.holder = game->chain->occupants[ticket.viewer].tenure;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "token", tickets_issue(game->arena, request->server->sessions, ticket));
    value_put_number(reply, "expires_in", (double)SESSION_LIFETIME / SECOND);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_invite_spectators(Request *request, Game *game, Error *error)
{
    Invitations invitations = {0};
    if (!game_invite_spectators(game, request->viewer, &invitations, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "watch", invitation_link(request, game->chain, &invitations, SPECTATOR));
    return reply_json(request, MHD_HTTP_OK, reply);
}
