#include "seal/claim.h"

Signed claim_sign(Arena *arena, const Keys *keys, GameId game, const char *seat, Custody custody,
                  const PublicKeys *keyholder)
{
    Value *claim = statement_new(arena, game);
    value_put_text(claim, "seat", seat);
    wire_put_keys(arena, claim, "keys", keys->public);
    value_put_text(claim, "custody", CUSTODY_NAMES[custody]);
    if (keyholder)
        wire_put_keys(arena, claim, "keyholder", *keyholder);
    return statement_sign(arena, keys, "claim", claim);
}

bool claim_read(Arena *arena, const Chain *chain, Signed text, Claim *claim, Error *error)
{
    const Field *field = statement_read(arena, text, chain->id, error);
    field_allow(field, "format game seat keys custody keyholder");
    claim->seat = wire_seat(field_at(field, "seat"), chain->seats);
    claim->keys = wire_keys(field_at(field, "keys"));
    claim->custody = field_choice(field_at(field, "custody"), texts_of(CUSTODY_NAMES));
    if (claim->custody == CUSTODY_KEYHOLDER)
        claim->custodian = wire_keys(field_at(field, "keyholder"));
    else
        claim->custodian = claim->custody == CUSTODY_SELF ? claim->keys : chain->referee;
    return statement_check(text, "claim", claim->keys.signing, error);
}

Hash sign_in_statement(GameId game, const char *seat, const char *challenge)
{
    return HASH("sign-in", bytes_of_text(game.text), bytes_of_text(seat), bytes_of_text(challenge));
}
