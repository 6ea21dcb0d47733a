#include "seal/ledger/claim.h"

#include <limits.h>
#include <string.h>

CustodyChoice custody_default(int format)
{
    return (CustodyChoice){format < FORMAT_TABLE_CUSTODY ? CUSTODY_REFEREE : CUSTODY_TABLE};
}

Signed claim_sign(Arena *arena, const Keys *keys, const ClaimWanted *wanted)
{
    Value *claim = statement_new(arena, wanted->game, wanted->format);
    value_put_text(claim, "seat", wanted->seat);
    wire_put_keys(arena, claim, "keys", keys->public);
    value_put_text(claim, "custody", CUSTODY_NAMES[wanted->custody.kind]);
    if (wanted->custody.kind == CUSTODY_KEYHOLDER)
        wire_put_keys(arena, claim, "keyholder", wanted->custody.keyholder);
    if (wanted->change)
        value_put_number(claim, "change", wanted->change);
    if (wanted->is_host && wanted->format >= FORMAT_TABLE_CUSTODY)
        value_put_truth(claim, "host", true);
    return statement_sign(arena, keys, "claim", claim);
}

bool claim_read(Arena *arena, const Chain *chain, Signed text, Claim *claim, Error *error)
{
    const Field *field = statement_read(arena, text, chain->id, chain->terms.format, error);
    field_allow(field, "format game seat keys custody keyholder change host");
    claim->is_host = field_truth_or_false(field_at(field, "host"));
    claim->change = field_number_or(field_at(field, "change"), 1, INT_MAX - 1, 0);
    claim->seat = wire_seat(field_at(field, "seat"), chain->seats);
    claim->keys = wire_keys(field_at(field, "keys"));
    claim->custody = field_choice(field_at(field, "custody"), texts_of(CUSTODY_NAMES));
    if (claim->custody == CUSTODY_KEYHOLDER)
        claim->custodian = wire_keys(field_at(field, "keyholder"));
    else
        claim->custodian = claim->custody == CUSTODY_SELF ? claim->keys : chain->referee;
    if ((claim->custody == CUSTODY_TABLE || claim->is_host) &&
        chain->terms.format < FORMAT_TABLE_CUSTODY)
        field_fail(
            field,
            "this game began before there was table custody; choose referee, self or a keyholder");
    if ((claim->custody == CUSTODY_SELF || claim->custody == CUSTODY_KEYHOLDER) &&
        signing_key_equal(claim->custodian.signing, chain->referee.signing))
        field_fail(field, "that keyholder's key is the referee's own");
    return statement_check(text, "claim", claim->keys.signing, error);
}

Hash sign_in_statement(GameId game, const char *seat, const char *challenge)
{
    return HASH("sign-in", bytes_of_text(game.text), bytes_of_text(seat), bytes_of_text(challenge));
}

Hash keyholder_sign_in_statement(GameId game, const char *challenge)
{
    return HASH("keyholder-sign-in", bytes_of_text(game.text), bytes_of_text(challenge));
}

// The last bytes catch a slip in copying, which would otherwise lock a seat's orders away for good.
typedef struct {
    PublicKeys keys;
    uint8_t check[4];
} CheckedKeys;

static const char KEY_PREFIX[] = "key-";

static CheckedKeys checked_keys(PublicKeys keys)
{
    CheckedKeys checked = {keys};
    memcpy(checked.check, HASH("keyholder-key", BYTES_OF(keys)).bytes, sizeof checked.check);
    return checked;
}

static const char *keyholder_key_text(Arena *arena, PublicKeys keys)
{
    CheckedKeys checked = checked_keys(keys);
    return text_format(arena, "%s%s", KEY_PREFIX, base64_text(arena, BYTES_OF(checked)));
}

static bool keyholder_key_read(const char *text, PublicKeys *keys, Error *error)
{
    if (strncmp(text, KEY_PREFIX, strlen(KEY_PREFIX)) != 0)
        return fail(
            error,
            "a custody is \"table\", \"referee\", \"self\", or the key that your keyholder's "
            "\"sealed keyholder add\" printed");
    CheckedKeys read = {0};
    bool whole = base64_fixed(text + strlen(KEY_PREFIX), &read, sizeof read);
    CheckedKeys expected = checked_keys(read.keys);
    *keys = read.keys;
    return (whole && bytes_equal(BYTES_OF(read), BYTES_OF(expected))) ||
           fail(error, "this keyholder's key is cut short or mistyped; copy it again");
}

bool custody_choice_read(Arena *arena, const char *text, CustodyChoice *choice, Error *error)
{
    const char *trimmed = text_join(arena, texts_split(arena, text, " \t\r\n"), " ", " ");
    int kind = texts_find(texts_of(CUSTODY_NAMES), text_lower(arena, trimmed));
    *choice = (CustodyChoice){kind == NONE ? CUSTODY_KEYHOLDER : kind};
    return choice->kind != CUSTODY_KEYHOLDER ||
           keyholder_key_read(trimmed, &choice->keyholder, error);
}

const char *custody_choice_text(Arena *arena, CustodyChoice choice)
{
    return choice.kind == CUSTODY_KEYHOLDER ? keyholder_key_text(arena, choice.keyholder)
                                            : CUSTODY_NAMES[choice.kind];
}

CustodyChoice custody_choice_in_ledger(const Chain *chain, int seat)
{
    const Occupant *occupant = &chain->occupants[seat];
    return (CustodyChoice){
        occupant->custody,
        {chain->custodians.items[occupant->custodian].keys.signing, occupant->custodian_box}};
}
