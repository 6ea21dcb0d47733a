// Signing in. A player or a keyholder signs a challenge, and a spectator shows an invitation's
// secret. Each gets a session's token in return.
#include "http/handlers/handlers.h"

#include "seal/ledger/claim.h"

bool handle_challenge(Request *request, Game *game, Error *error)
{
    (void)game, (void)error;
    Arena *arena = request->task.arena;
    Value *reply = value_new(arena, VALUE_OBJECT);
    value_put_text(reply, "challenge",
                   tokens_issue(arena, request->server->challenges, (Session){0}));
    return reply_json(request, MHD_HTTP_OK, reply);
}

static bool identify_keyholder(const Chain *chain, const Field *body, const char *challenge,
                               Signature signature, Caller *caller)
{
    SigningKey key = wire_signing_key(field_at(body, "keyholder"));
    int number = chain_find_custodian(chain, key);
    *caller = (Caller){CALLER_KEYHOLDER, .custodian = number};
    return field_ok(body) && number > REFEREE_CUSTODIAN && chain_employs_custodian(chain, number) &&
           signature_check(key, keyholder_sign_in_statement(chain->id, challenge), signature);
}

static bool identify_seat(const Chain *chain, const Field *body, const char *challenge,
                          Signature signature, Caller *caller)
{
    int seat = wire_seat(field_at(body, "seat"), chain->seats);
    const Occupant *occupant = &chain->occupants[seat];
    *caller = (Caller){CALLER_SEAT, .seat = seat, .tenure = occupant->tenure};
    return field_ok(body) && occupant->kind == PLAYER_PERSON && !occupant->by_mail &&
           signature_check(occupant->keys.signing,
                           sign_in_statement(chain->id, chain->seats.items[seat], challenge),
                           signature);
}

static bool identify(const Request *request, const Game *game, const Field *body, Caller *caller)
{
    if (field_present(field_at(body, "secret"))) {
        *caller = (Caller){CALLER_SPECTATOR};
        return game_admits_spectator(game, field_text(field_at(body, "secret"))) ||
               refuse_stranger(body->error);
    }
    Signature signature;
    const char *challenge = field_text(field_at(body, "challenge"));
    wire_fixed(field_at(body, "signature"), &signature, sizeof signature);
    if (!(field_present(field_at(body, "keyholder"))
              ? identify_keyholder(game->chain, body, challenge, signature, caller)
              : identify_seat(game->chain, body, challenge, signature, caller)))
        return refuse_stranger(body->error);
    return tokens_spend(request->server->challenges, challenge) ||
           refuse(body->error, ERROR_BAD_CHALLENGE,
                  "this challenge is used up or too old; ask for another");
}

bool handle_sign_in(Request *request, Game *game, Error *error)
{
    Session session = {game->chain->id};
    if (!identify(request, game, request_json(request, error), &session.caller))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_text(reply, "token", tokens_issue(game->arena, request->server->sessions, session));
    value_put_number(reply, "expires_in", (double)SESSION_LIFETIME / SECOND);
    return reply_json(request, MHD_HTTP_OK, reply);
}
