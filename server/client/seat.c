#include "client/seat.h"

#include "client/custodian.h"
#include "client/device_files.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "seal/ledger/claim.h"

static bool ledger_agrees(const Player *player, CustodyChoice choice)
{
    CustodyChoice recorded = custody_choice_in_ledger(player->chain, player->viewer);
    PublicKeys chosen = custody_choice_keys(player->chain, choice, &player->keys);
    return recorded.kind == choice.kind &&
           bytes_equal(BYTES_OF(recorded.keyholder), BYTES_OF(chosen));
}

static Value *claim_body(Arena *arena, const Player *player, CustodyChoice choice, int change)
{
    const Membership *membership = &player->membership;
    Value *body = value_new(arena, VALUE_OBJECT);
    wire_put_signed(
        arena, body, "claim",
        claim_sign(arena, &player->keys, membership->game, membership->seat, choice, change));
    return body;
}

bool player_change_custody(Arena *arena, Player *player, CustodyChoice choice, Error *error)
{
    if (!player->membership.seat)
        return fail(error, "a spectator has no orders, and so no custody");
    if (!player_follow_ledger(arena, player, error))
        return false;
    if (!ledger_agrees(player, choice)) {
        Value *body =
            claim_body(arena, player, choice, player->chain->occupants[player->viewer].changes + 1);
        if (!player_json(arena, player, (Call){"/custody", .body = body}, error) ||
            !player_follow_ledger(arena, player, error))
            return false;
    }
    player->membership.custody = choice;
    return home_save(arena, player->home, &player->membership, error) &&
           custodian_remember(arena, player, error) &&
           (ledger_agrees(player, choice) ||
            fail(error, "the server took your choice of custody, but its ledger does not show it"));
}

bool player_check_custody(const Player *player, Error *error)
{
    return ledger_agrees(player, player->membership.custody) ||
           fail(error,
                "the ledger gives your seat another custodian (%s) than you chose on this device; "
                "say which you want with: sealed custody CHOICE",
                custody_choice_text(player->arena,
                                    custody_choice_in_ledger(player->chain, player->viewer)));
}

bool player_custodian(const Player *player, PublicKeys *custodian, Error *error)
{
    const Chain *chain = player->chain;
    CustodyChoice choice = player->membership.custody;
    *custodian = custody_choice_keys(player->chain, choice, &player->keys);
    if (!player_check_custody(player, error))
        return false;
    return chain->custodians.items[chain->occupants[player->viewer].custodian].committed ||
           fail(error, "your keyholder has not answered yet. Ask them to run \"sealed keyholder\", "
                       "or change to \"sealed custody self\"");
}

static bool claim_seat(Arena *arena, Player *player, CustodyChoice choice, Error *error)
{
    const Membership *membership = &player->membership;
    if (!file_exists(player_file(arena, player, "seat.json")))
        device_keep_watch(arena, player, window_watch_begin(SYSTEM_CLOCK.now(&SYSTEM_CLOCK)));
    Value *body = claim_body(arena, player, choice, 0);
    value_put_text(body, "secret", membership->secret);
    const char *path = text_format(arena, "/games/%s/seats", membership->game.text);
    return api_json(arena, player->api, (Call){path, .body = body}, error);
}

// A claim in the ledger is signed by this player's own key, so its custody is one that they chose.
static bool settle_in(Arena *arena, Player *player, const CustodyChoice *choice, Error *error)
{
    Membership *membership = &player->membership;
    if (!player_follow_ledger(arena, player, error))
        return false;
    Memberships known = home_list(arena, player->home);
    if (membership->seat)
        membership->custody = custody_choice_in_ledger(player->chain, player->viewer);
    FOR_EACH (const Membership, each, known)
        if (membership->seat && each->seat && text_equal(each->seat, membership->seat) &&
            text_equal(each->game.text, membership->game.text))
            membership->custody = each->custody;
    return (!choice || player_change_custody(arena, player, *choice, error)) &&
           custodian_remember(arena, player, error) &&
           home_add(arena, player->home, membership, error);
}

static bool is_recovery_code(const Membership *linked)
{
    return base64_fixed(linked->secret, &(Secret){0}, sizeof(Secret));
}

static Player *open_new(Arena *arena, const char *home, const Membership *membership, Error *error)
{
    Player *player = player_open(arena, home, membership, error);
    return player && folder_make(membership_file(arena, home, membership, ""), error) ? player
                                                                                      : NULL;
}

Player *player_join(Arena *arena, const char *home, const char *link, const CustodyChoice *choice,
                    Error *error)
{
    Membership membership;
    if (!membership_from_link(arena, link, &membership, error))
        return NULL;
    // A recovery code must never be sent as if it were an invitation's secret.
    if (is_recovery_code(&membership)) {
        fail(error,
             "this is a recovery code, and not an invitation; use it with: sealed recovery CODE");
        return NULL;
    }
    if (!*membership.secret) {
        fail(error,
             "this link has lost its end, from the # on; copy it whole, and put it in quotes");
        return NULL;
    }
    Player *player = open_new(arena, home, &membership, error);
    if (!player)
        return NULL;
    if (membership.seat ? claim_seat(arena, player, choice ? *choice : (CustodyChoice){0}, error)
                        : player_sign_in(arena, player, error))
        return settle_in(arena, player, choice, error) ? player : NULL;
    if (error->code == ERROR_SEAT_TAKEN)
        refuse(error, ERROR_SEAT_TAKEN,
               "%s. If that is you, on another device, see \"sealed recovery\"", error->message);
    if (error->code == ERROR_UNAUTHORISED)
        fail(error, "%s does not know this invitation; check that the whole link was copied",
             membership.server);
    return NULL;
}

const char *player_recovery_code(Arena *arena, const Player *player)
{
    return text_format(arena, "%s#%s", membership_link(arena, &player->membership),
                       base64_text(arena, BYTES_OF(player->keys.seed)));
}

Player *player_recover(Arena *arena, const char *home, const char *code, Error *error)
{
    Membership membership;
    Secret seed;
    if (!membership_from_link(arena, code, &membership, error) || !membership.seat ||
        !base64_fixed(membership.secret, &seed, sizeof seed)) {
        fail(error, "this is not a whole recovery code; \"sealed recovery\" prints one on the "
                    "device that has the seat");
        return NULL;
    }
    membership.secret = "";
    Keys keys = keys_from_seed(seed);
    Player *player = player_open_with(arena, home, &membership, &keys);
    // The seed is kept only once the server has shown that it is the right one.
    return folder_make(membership_file(arena, home, &membership, ""), error) &&
                   player_follow_ledger(arena, player, error) &&
                   home_adopt_seed(arena, home, seed, error) &&
                   settle_in(arena, player, NULL, error)
               ? player
               : NULL;
}

Player *keyholder_take_on(Arena *arena, const char *home, const char *link, Error *error)
{
    Membership linked;
    if (!membership_from_link(arena, link, &linked, error))
        return NULL;
    if (is_recovery_code(&linked)) {
        fail(error, "this is a recovery code, which lets whoever has it play as its owner; a "
                    "keyholder needs only the part before the #");
        return NULL;
    }
    Membership duty = {linked.server, linked.game, .is_keyholder = true};
    Player *keyholder = open_new(arena, home, &duty, error);
    return keyholder && home_save(arena, home, &duty, error) ? keyholder : NULL;
}
