#include "seal/custody/table_keys.h"

#include "seal/custody/release.h"
#include "seal/ledger/table.h"

bool table_key_open(Arena *arena, const Chain *chain, Identity own, int custodian, Keys *keys)
{
    const KeyCopy *copy = table_copy(chain, custodian, own.seat);
    Secret seed;
    if (!copy || !secret_unwrap(arena, own.keys, copy->box, &seed))
        return false;
    *keys = keys_from_seed(seed);
    return bytes_equal(BYTES_OF(keys->public), BYTES_OF(chain->custodians.items[custodian].keys));
}

// The guardians that lack an earlier key, if this seat can give it to them.
static SeatSet seats_to_pass_on_to(Arena *arena, const Chain *chain, Identity own, int custodian,
                                   Keys *keys)
{
    SeatSet holders = table_holders(chain, custodian);
    SeatSet lacking = table_guardians(chain) & ~holders;
    return lacking && holders & seat_bit(own.seat) &&
                   table_key_open(arena, chain, own, custodian, keys)
               ? lacking
               : 0;
}

bool table_key_is_wanted(Arena *arena, const Chain *chain, Identity own)
{
    if (!(table_members(chain) & seat_bit(own.seat)) || chain_is_over(chain) ||
        chain->occupants[own.seat].keys_made == MOST_TABLE_KEYS_IN_A_WINDOW)
        return false;
    int number = table_key_for(chain, own.seat);
    Keys keys;
    if (number == NONE || !table_key_is_fresh(chain, number, own.seat) ||
        !table_key_open(arena, chain, own, number, &keys) ||
        !custody_has_share(&chain->custodians.items[number], &keys))
        return true;
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        if (copy->seat == own.seat &&
            seats_to_pass_on_to(arena, chain, own, copy->custodian, &keys))
            return true;
    return false;
}

static void put_copies(Arena *arena, Value *list, const Chain *chain, const Keys *key,
                       SeatSet seats)
{
    for (int seat = 0; seat < chain->seats.count; seat++) {
        if (!(seats & seat_bit(seat)))
            continue;
        // A seat whose box key is unusable gets a box that it cannot open, and so holds up nobody.
        Wrapped box = {0};
        secret_wrap(arena, chain->occupants[seat].keys.box, key->seed, &box);
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        wire_put(arena, item, "key", BYTES_OF(key->public.signing));
        value_put_text(item, "seat", chain->seats.items[seat]);
        wire_put(arena, item, "box", BYTES_OF(box));
    }
}

Signed table_key_make(Arena *arena, const Chain *chain, Identity own)
{
    Keys key = keys_from_seed(secret_random());
    Hash commitment = share_commitment(share_derive(&key, chain->head));
    Value *statement = statement_new(arena, chain->id, chain->terms.format);
    value_put_text(statement, "seat", chain->seats.items[own.seat]);
    wire_put(arena, statement, "head", BYTES_OF(chain->head));
    wire_put_keys(arena, statement, "keys", key.public);
    Signature proof = signature_make(&key, table_key_proof(chain, own.seat));
    wire_put(arena, statement, "proof", BYTES_OF(proof));
    wire_put(arena, statement, "commitment", BYTES_OF(commitment));
    Value *copies = value_put(statement, "copies", VALUE_LIST);
    put_copies(arena, copies, chain, &key, table_guardians(chain) | seat_bit(own.seat));
    for (int earlier = 0; earlier < chain->custodians.count; earlier++)
        put_copies(arena, copies, chain, &key,
                   seats_to_pass_on_to(arena, chain, own, earlier, &key));
    return statement_sign(arena, own.keys, "table-key", statement);
}

// A dishonest guardian can keep making keys whose copies do not open. The seat's own newest key
// then serves instead, as long as just the guardians hold it.
static bool open_key_to_seal_to(Arena *arena, const Chain *chain, Identity own, Keys *keys)
{
    if (table_key_open(arena, chain, own, table_key_for(chain, own.seat), keys))
        return true;
    for (int i = chain->custodians.count - 1; i > REFEREE_CUSTODIAN; i--) {
        const Custodian *key = &chain->custodians.items[i];
        if (key->is_table_key && key->committed && key->maker == own.seat &&
            table_key_is_fresh(chain, i, own.seat) && table_key_open(arena, chain, own, i, keys))
            return true;
    }
    return false;
}

bool custody_keys_to_seal_to(Arena *arena, const Chain *chain, Identity own, CustodyChoice choice,
                             PublicKeys *keys, Error *error)
{
    *keys = choice.kind == CUSTODY_KEYHOLDER ? choice.keyholder
            : choice.kind == CUSTODY_SELF    ? own.keys->public
                                             : chain->referee;
    if (choice.kind != CUSTODY_TABLE || !(table_members(chain) & seat_bit(own.seat)))
        return true;
    Keys table_key;
    if (!open_key_to_seal_to(arena, chain, own, &table_key))
        return refuse(
            error, ERROR_UNAVAILABLE,
            "this device has yet to agree on keys with the other players, so nothing is sealed. "
            "Open the game, or run \"sealed status\", and try again");
    *keys = table_key.public;
    return true;
}
