#include "client/custody.h"

#include "client/custodian.h"

static bool ledger_agrees(const Player *player, CustodyChoice choice)
{
    CustodyChoice recorded = custody_choice_in_ledger(player->chain, player->viewer);
    PublicKeys chosen = choice.kind == CUSTODY_SELF ? player->keys.public : choice.keyholder;
    bool names_keys = choice.kind == CUSTODY_SELF || choice.kind == CUSTODY_KEYHOLDER;
    return recorded.kind == choice.kind &&
           (!names_keys || bytes_equal(BYTES_OF(recorded.keyholder), BYTES_OF(chosen)));
}

bool player_change_custody(Arena *arena, Player *player, CustodyChoice choice, Error *error)
{
    const Chain *chain = player->chain;
    if (!player->membership.seat)
        return fail(error, "a spectator has no orders, and so no custody");
    if (!player_follow_ledger(arena, player, error))
        return false;
    if (!ledger_agrees(player, choice)) {
        ClaimWanted wanted = {chain->id, chain->terms.format, player->membership.seat, choice,
                              chain->occupants[player->viewer].changes + 1};
        Value *body = value_new(arena, VALUE_OBJECT);
        wire_put_signed(arena, body, "claim", claim_sign(arena, &player->keys, &wanted));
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

bool player_custodian(Arena *arena, const Player *player, PublicKeys *custodian, Error *error)
{
    const Chain *chain = player->chain;
    if (!player_check_custody(player, error) ||
        !custody_keys_to_seal_to(arena, chain, player_identity(player), player->membership.custody,
                                 custodian, error))
        return false;
    return chain->custodians.items[chain->occupants[player->viewer].custodian].committed ||
           fail(error, "your keyholder has not answered yet. Ask them to run \"sealed keyholder\", "
                       "or change to \"sealed custody self\"");
}
