#include "client/player.h"

#include <limits.h>
#include <string.h>

#include <glib.h>

#include "platform/files.h"

#include "seal/claim.h"

enum { LONGEST_LEDGER = INT_MAX };

static const char *own_file(Arena *arena, const Player *player, const char *name)
{
    return membership_file(arena, player->home, &player->membership, name);
}

static const char *game_path(Arena *arena, const Player *player, const char *rest)
{
    return text_format(arena, "/games/%s%s", player->membership.game.text, rest);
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
        return refuse(error, ERROR_UNAUTHORISED, "no seat there has named your key yet");
    if (!session)
        return error->code == ERROR_UNAUTHORISED &&
               refuse(error, ERROR_UNAUTHORISED,
                      "%s does not know this game, or does not know you in it; is %s the home that "
                      "you joined from?",
                      membership->server, player->home);
    Secret token = wire_secret(field_at(field_root(arena, session, error), "token"));
    player->token = base64_text(player->arena, BYTES_OF(token));
    // Keeping it only spares the next command a sign-in.
    file_write_line(arena, own_file(arena, player, "token"), player->token, &(Error){0});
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

static bool take_line(Arena *arena, Player *player, const char *line, Error *error)
{
    Chain *chain = player->chain;
    const char *seat = player->membership.seat;
    if (!chain_add_line(arena, chain, line, error))
        return false;
    if (chain->height == 1) {
        if (!text_equal(chain->id.text, player->membership.game.text))
            return fail(error, "it is the ledger of another game");
        player->viewer = seat ? texts_find(chain->seats, seat) : SPECTATOR;
        if (seat && player->viewer == NONE)
            return fail(error, "it has no seat %s", seat);
    }
    if (chain->stage == STAGE_RESOLVED && player->steps.count == chain->step)
        *APPEND(player->arena, player->steps) =
            (Vouched){chain->closed.turn, chain->outcome.facts[viewer_index(player->viewer)]};
    text_add(&player->ledger, "%s\n", line);
    return true;
}

static bool take_lines(Arena *arena, Player *player, const char *text, const char *source,
                       Error *error)
{
    Texts lines = ledger_lines(arena, text);
    FOR_EACH (const char *, line, lines) {
        int height = player->chain->height;
        if (!take_line(arena, player, *line, error))
            return error_in(error, "%s cannot be trusted, at line %d", source, height + 1);
    }
    return true;
}

// The last entry already seen is asked for again, to show that the server still has it.
static bool fetch_lines(Arena *arena, Player *player, Error *error)
{
    int height = player->chain->height;
    Answer answer;
    if (!player_call(arena, player,
                     (Call){text_format(arena, "/ledger?from=%d", larger(0, height - 1))}, &answer,
                     error))
        return false;
    const char *news = answer.text;
    if (height > 0) {
        size_t size = strcspn(news, "\n");
        Entry entry;
        player->saw_fork = !entry_of_line(arena, text_format(arena, "%.*s", (int)size, news),
                                          &entry, &(Error){0}) ||
                           !hash_equal(entry.hash, player->chain->head);
        if (player->saw_fork)
            return fail(
                error,
                "the server's ledger cannot be trusted: at line %d it %s the one seen before",
                height, *news ? "is another history than" : "stops short of");
        news += size;
    }
    return take_lines(arena, player, news, "the server's ledger", error);
}

bool player_follow_ledger(Arena *arena, Player *player, Error *error)
{
    const Chain *chain = player->chain;
    const char *path = own_file(arena, player, "ledger.jsonl");
    if (chain->height == 0 && file_exists(path)) {
        const char *kept = file_read_text(arena, path, LONGEST_LEDGER, "ledger", error);
        if (!kept || !take_lines(arena, player, kept, path, error))
            return false;
    }
    size_t known = player->ledger.size;
    // A finished ledger is whole, so it can still be exported when its server is gone.
    if ((chain->stage != STAGE_DISCLOSED && !fetch_lines(arena, player, error)) ||
        (player->ledger.size > known && !file_write(path, text_bytes(&player->ledger), error)))
        return false;
    if (chain->height == 0)
        return fail(error, "the server's ledger is empty");
    if (player->viewer != SPECTATOR &&
        !signing_key_equal(chain->occupants[player->viewer].keys.signing,
                           player->keys.public.signing))
        return fail(error, "the ledger gives the seat %s to another key than the one in %s",
                    player->membership.seat, player->home);
    // A keyholder needs no rules, and so serves games that are newer than its program.
    if (player->membership.is_keyholder)
        return true;
    player->rules = chain_rules(chain, error);
    return player->rules;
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
                       .ledger = {arena}};
    player->token = file_read_line(arena, own_file(arena, player, "token"), &(Error){0});
    return player;
}

Player *player_open(Arena *arena, const char *home, const Membership *membership, Error *error)
{
    Keys keys;
    return home_keys(arena, home, &keys, error) ? player_open_with(arena, home, membership, &keys)
                                                : NULL;
}

static int last_step_of(const Player *player, int turn)
{
    int step = player->steps.count - 1;
    while (turn != NONE && step > 0 && player->steps.items[step].turn > turn)
        step--;
    return step;
}

const Facts *player_facts(Arena *arena, Player *player, int turn, Error *error)
{
    // The game may move on between the two calls. Then ask again, for facts that match the ledger.
    for (int tries = 0; tries < 20; tries++) {
        const char *path = turn == NONE ? "/facts" : text_format(arena, "/facts?turn=%d", turn);
        const Field *reply = player_json(arena, player, (Call){path}, error);
        if (!reply || !player_follow_ledger(arena, player, error))
            return NULL;
        int step = field_number(field_at(reply, "step"), 0, player->steps.count - 1);
        Secret salt = wire_secret(field_at(reply, "salt"));
        Bytes bytes = wire_bytes(field_at(reply, "facts"));
        const Facts *facts =
            field_ok(reply) && hash_equal(facts_hash(salt, bytes), player->steps.items[step].facts)
                ? player->rules->load_facts(arena, bytes)
                : NULL;
        if (!facts)
            break;
        if (step == last_step_of(player, turn))
            return facts;
    }
    fail(error, "the server sent other facts than its own ledger vouches for");
    return NULL;
}
