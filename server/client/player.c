#include "client/player.h"

#include <string.h>

#include <glib.h>

#include "platform/files.h"
#include "seal/ledger/claim.h"

const char *player_ledger(Arena *arena, const Player *player)
{
    Text whole = {arena};
    text_append(&whole, player->skipped);
    text_append(&whole, text_bytes(&player->followed));
    return text_string(&whole);
}

const char *player_file(Arena *arena, const Player *player, const char *name)
{
    return membership_file(arena, player->home, &player->membership, name);
}

static const char *game_path(Arena *arena, const Player *player, const char *rest)
{
    return text_format(arena, "/games/%s%s", player->membership.game.text, rest);
}

// A token is kept with the address that gave it, and is sent to no other.
static void keep_token(Arena *arena, const Player *player)
{
    // Keeping it only spares the next command a sign-in.
    file_write_line(arena, player_file(arena, player, "token"),
                    text_format(arena, "%s %s", player->membership.server, player->token),
                    &(Error){0});
}

static const char *kept_token(Arena *arena, const Player *player)
{
    const char *line = file_read_line(arena, player_file(arena, player, "token"), &(Error){0});
    const char *start = text_format(arena, "%s ", player->membership.server);
    return line && g_str_has_prefix(line, start) ? line + strlen(start) : NULL;
}

bool player_sign_in(Arena *arena, Player *player, Error *error)
{
    const Membership *membership = &player->membership;
    Value *body = value_new(arena, VALUE_OBJECT);
    if (membership->seat || membership->is_keyholder) {
        const Value *offer =
            api_json(arena, player->api, (Call){"/challenges", .body = body}, error);
        if (!offer)
            return false;
        const char *challenge = value_text(arena, value_field(offer, "challenge"));
        Signature signature = signature_make(
            &player->keys, membership->seat
                               ? sign_in_statement(membership->game, membership->seat, challenge)
                               : keyholder_sign_in_statement(membership->game, challenge));
        if (membership->seat)
            value_put_text(body, "seat", membership->seat);
        else
            wire_put(arena, body, "keyholder", BYTES_OF(player->keys.public.signing));
        value_put_text(body, "challenge", challenge);
        wire_put(arena, body, "signature", BYTES_OF(signature));
    } else {
        value_put_text(body, "secret", membership->secret);
    }
    const Value *session = api_json(
        arena, player->api, (Call){game_path(arena, player, "/sessions"), .body = body}, error);
    if (!session && membership->is_keyholder && error->code == ERROR_UNAUTHORISED)
        return refuse(error, ERROR_UNAUTHORISED, "no seat there names your key");
    if (!session)
        return error->code == ERROR_UNAUTHORISED &&
               refuse(error, ERROR_UNAUTHORISED,
                      "%s does not know this game, or does not know you in it. Is %s the home that "
                      "you joined from? If so, ask the host: your seat may have been given to "
                      "another player, or be newer than a backup that was restored",
                      membership->server, player->home);
    Secret token = wire_secret(field_at(field_root(arena, session, error), "token"));
    player->token = base64_text(player->arena, BYTES_OF(token));
    keep_token(arena, player);
    return !error->code;
}

bool player_call(Arena *arena, Player *player, Call call, Answer *answer, Error *error)
{
    call.path = game_path(arena, player, call.path);
    call.token = player->token;
    if (call.token && api_call(arena, player->api, call, answer, error))
        return true;
    if (call.token && error->code != ERROR_UNAUTHORISED)
        return false;
    *error = (Error){0};
    if (!player_sign_in(arena, player, error))
        return false;
    call.token = player->token;
    return api_call(arena, player->api, call, answer, error);
}

const Field *answer_json(Arena *arena, const Answer *answer, Error *error)
{
    const Value *value = value_parse(arena, bytes_of_text(answer->text), error);
    return value ? field_root(arena, value, error) : NULL;
}

const Field *player_json(Arena *arena, Player *player, Call call, Error *error)
{
    Answer answer;
    return player_call(arena, player, call, &answer, error) ? answer_json(arena, &answer, error)
                                                            : NULL;
}

Player *player_open_with(Arena *arena, const char *home, const Membership *membership,
                         const Keys *keys)
{
    Player *player = NEW(arena, Player);
    *player = (Player){arena,
                       home,
                       *membership,
                       *keys,
                       .api = api_new(arena, membership->server),
                       .chain = chain_new(arena),
                       .followed = {arena}};
    player->token = kept_token(arena, player);
    return player;
}

Player *player_open(Arena *arena, const char *home, const Membership *membership, Error *error)
{
    Keys keys;
    if (membership->has_seed)
        keys = keys_from_seed(membership->seed);
    else if (!home_keys(arena, home, &keys, error))
        return NULL;
    return player_open_with(arena, home, membership, &keys);
}

Identity player_identity(const Player *player)
{
    return (Identity){&player->keys, player->viewer};
}
