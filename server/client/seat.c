#include "client/seat.h"

#include <string.h>

#include <glib.h>

#include "client/custodian.h"
#include "client/custody.h"
#include "client/device_files.h"
#include "client/host.h"
#include "platform/clock.h"
#include "platform/files.h"

// A seat that was taken with the home's own seed has a code that is no link, since a browser that
// opened it would hand one host's page the key to every game and duty of this home.
static const char HOME_CODE[] = "home-code-";

static bool is_recovery_code(const Membership *linked)
{
    return base64_fixed(linked->secret, &(Secret){0}, sizeof(Secret));
}

// This home's seats and duties in a link's game that it knows at another address.
static Memberships known_elsewhere(Arena *arena, const char *home, const Membership *linked)
{
    const Memberships lists[] = {home_list(arena, home), home_duties(arena, home)};
    Memberships found = {0};
    for (int i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (const Membership, known, lists[i])
            if (text_equal(known->game.text, linked->game.text) &&
                !text_equal(known->server, linked->server))
                *APPEND(arena, found) = *known;
    return found;
}

// Anyone can write a link that puts a known game at their own address. Following it would hand them
// a signature to sign in with, so a game moves only on the player's word.
static bool check_address(Arena *arena, const char *home, const Membership *linked, bool has_moved,
                          Error *error)
{
    Memberships known = known_elsewhere(arena, home, linked);
    return has_moved || known.count == 0 ||
           refuse(error, ERROR_FORBIDDEN,
                  "you know this game at %s, but the link leads to %s. Whoever runs that could "
                  "read your secrets. Only if your host says that the server has moved, add --move",
                  known.items[0].server, linked->server);
}

// Call this last, so that a link that leads nowhere does not cost the player the address that
// works.
static bool keep_address(Arena *arena, const char *home, const Membership *linked, Error *error)
{
    Memberships moved = known_elsewhere(arena, home, linked);
    FOR_EACH (Membership, known, moved) {
        known->server = linked->server;
        if (!home_save(arena, home, known, error))
            return false;
    }
    return true;
}

static const Membership *find_known_seat(Arena *arena, const char *home, const Membership *linked)
{
    Memberships all = home_list(arena, home);
    FOR_EACH (const Membership, each, all)
        if (linked->seat && each->seat && text_equal(each->seat, linked->seat) &&
            text_equal(each->game.text, linked->game.text))
            return each;
    return NULL;
}

static Player *open_new(Arena *arena, const char *home, const Membership *membership, Error *error)
{
    Player *player = player_open(arena, home, membership, error);
    return player && folder_make(membership_file(arena, home, membership, ""), error) ? player
                                                                                      : NULL;
}

// The host's token goes only to the address in the host's own data folder, never to a link's.
static bool claim_seat(Arena *arena, Player *player, JoinChoices choices, Error *error)
{
    const Membership *membership = &player->membership;
    const char *game_path = text_format(arena, "/games/%s", membership->game.text);
    Value *body = value_new(arena, VALUE_OBJECT);
    value_put_text(body, "secret", membership->secret);
    const Value *invitation =
        api_json(arena, player->api,
                 (Call){text_format(arena, "%s/invitation", game_path), .body = body}, error);
    if (!invitation)
        return error->code == ERROR_NOT_FOUND &&
               fail(error, "%s is older than this program; ask its host to upgrade",
                    membership->server);
    int format = (int)value_number(value_field(invitation, "format"));
    if (format > WIRE_FORMAT)
        return refuse_old_client(error, format);
    ClaimWanted wanted = {membership->game, format, membership->seat,
                          choices.custody ? *choices.custody : custody_default(format),
                          .is_host =
                              choices.data && host_has_game(arena, choices.data, membership->game)};
    wire_put_signed(arena, body, "claim", claim_sign(arena, &player->keys, &wanted));
    const char *path = text_format(arena, "%s/seats", game_path);
    return wanted.is_host ? host_call(arena, choices.data, path, body, error)
                          : api_json(arena, player->api, (Call){path, .body = body}, error);
}

// A claim in the ledger is signed by this player's own key, so its custody is one that they chose.
static bool settle_in(Arena *arena, Player *player, const CustodyChoice *choice, Error *error)
{
    Membership *membership = &player->membership;
    if (!player_follow_ledger(arena, player, error))
        return false;
    const Membership *known = find_known_seat(arena, player->home, membership);
    if (membership->seat)
        membership->custody =
            known ? known->custody : custody_choice_in_ledger(player->chain, player->viewer);
    return (!choice || player_change_custody(arena, player, *choice, error)) &&
           custodian_remember(arena, player, error) &&
           home_add(arena, player->home, membership, error) &&
           keep_address(arena, player->home, membership, error);
}

static bool read_invitation(Arena *arena, const char *link, Membership *membership, Error *error)
{
    // A recovery code must never be sent as if it were an invitation's secret.
    bool is_link = membership_from_link(arena, link, membership, error);
    return (is_link ? !is_recovery_code(membership) : !strstr(link, HOME_CODE))
               ? is_link
               : fail(error, "this is a recovery code, and not an invitation; use it with: sealed "
                             "recovery CODE");
}

// A seat that is taken may be the player's own, from the device that a recovery code has replaced.
// So this tries the key of each seat that the home has on the same server, and on no other.
static bool reclaim_seat(Arena *arena, Player *player, JoinChoices choices)
{
    Memberships all = home_list(arena, player->home);
    FOR_EACH (const Membership, each, all) {
        if (!each->seat || !text_equal(each->server, player->membership.server))
            continue;
        Membership membership = player->membership;
        membership.has_seed = each->has_seed;
        membership.seed = each->seed;
        Player *earlier = player_open(arena, player->home, &membership, &(Error){0});
        if (earlier && claim_seat(arena, earlier, choices, &(Error){0})) {
            *player = *earlier;
            return true;
        }
    }
    return false;
}

static bool take_place(Arena *arena, Player *player, JoinChoices choices, Error *error)
{
    const Membership *membership = &player->membership;
    if (membership->seat ? claim_seat(arena, player, choices, error)
                         : player_sign_in(arena, player, error))
        return true;
    if (error->code == ERROR_SEAT_TAKEN && reclaim_seat(arena, player, choices)) {
        *error = (Error){0};
        return true;
    }
    if (error->code == ERROR_SEAT_TAKEN)
        refuse(error, ERROR_SEAT_TAKEN,
               "%s. If that is you, on another device, see \"sealed recovery\"", error->message);
    if (error->code == ERROR_UNAUTHORISED)
        fail(error, "%s does not know this invitation; check that the whole link was copied",
             membership->server);
    return false;
}

Player *player_join(Arena *arena, const char *home, const char *link, JoinChoices choices,
                    Error *error)
{
    Membership membership;
    if (!read_invitation(arena, link, &membership, error) ||
        !check_address(arena, home, &membership, choices.has_moved, error))
        return NULL;
    const Membership *known = find_known_seat(arena, home, &membership);
    // A seat that only moves needs no invitation.
    bool needs_place = *membership.secret || !(known && choices.has_moved);
    if (needs_place && !*membership.secret) {
        fail(error,
             "this link has lost its end, from the # on; copy it whole, and put it in quotes");
        return NULL;
    }
    if (known) {
        membership.has_seed = known->has_seed;
        membership.seed = known->seed;
    } else if (membership.seat && !home_give_seed(arena, home, &membership, error)) {
        return NULL;
    }
    Player *player = open_new(arena, home, &membership, error);
    if (player && !known && membership.seat)
        device_keep_watch(arena, player, window_watch_begin(SYSTEM_CLOCK.now(&SYSTEM_CLOCK)));
    return player && (!needs_place || take_place(arena, player, choices, error)) &&
                   settle_in(arena, player, choices.custody, error)
               ? player
               : NULL;
}

const char *player_recovery_code(Arena *arena, const Player *player)
{
    const char *code = text_format(arena, "%s#%s", membership_link(arena, &player->membership),
                                   base64_text(arena, BYTES_OF(player->keys.seed)));
    return player->membership.has_seed
               ? code
               : text_format(arena, "%s%s", HOME_CODE, base64_text(arena, bytes_of_text(code)));
}

static bool read_recovery_code(Arena *arena, const char *code, Membership *membership, Error *error)
{
    const char *home_code = strstr(code, HOME_CODE);
    const char *link = code;
    if (home_code) {
        g_autofree char *trimmed = g_strstrip(g_strdup(home_code + strlen(HOME_CODE)));
        Bytes decoded = {0};
        base64_bytes(arena, trimmed, &decoded);
        link = text_of_bytes(arena, decoded);
    }
    if (!membership_from_link(arena, link, membership, error) || !membership->seat ||
        !base64_fixed(membership->secret, &membership->seed, sizeof membership->seed))
        return fail(error,
                    "this is not a whole recovery code; \"sealed recovery\" prints one on the "
                    "device that has the seat");
    membership->has_seed = !home_code;
    membership->secret = "";
    return true;
}

Player *player_recover(Arena *arena, const char *home, const char *code, RecoveryChoices choices,
                       Error *error)
{
    Membership membership;
    if (!read_recovery_code(arena, code, &membership, error) ||
        !check_address(arena, home, &membership, choices.has_moved, error))
        return NULL;
    membership.has_seed = membership.has_seed && !choices.is_keyholders;
    Keys keys = keys_from_seed(membership.seed);
    Player *player = player_open_with(arena, home, &membership, &keys);
    // The seed is kept only once the server has shown that it is the right one.
    return folder_make(membership_file(arena, home, &membership, ""), error) &&
                   player_follow_ledger(arena, player, error) &&
                   (membership.has_seed || home_adopt_seed(arena, home, membership.seed, error)) &&
                   settle_in(arena, player, NULL, error)
               ? player
               : NULL;
}

Player *keyholder_take_on(Arena *arena, const char *home, const char *link, bool has_moved,
                          Error *error)
{
    Membership linked;
    if (!membership_from_link(arena, link, &linked, error))
        return NULL;
    if (is_recovery_code(&linked)) {
        fail(error, "this is a recovery code, which lets whoever has it play as its owner; a "
                    "keyholder needs only the part before the #");
        return NULL;
    }
    if (!check_address(arena, home, &linked, has_moved, error))
        return NULL;
    Membership duty = {linked.server, linked.game, .is_keyholder = true};
    Player *keyholder = open_new(arena, home, &duty, error);
    return keyholder && home_save(arena, home, &duty, error) &&
                   keep_address(arena, home, &duty, error)
               ? keyholder
               : NULL;
}
