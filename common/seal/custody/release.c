#include "seal/custody/release.h"

#include <string.h>

static Value *new_statement(Arena *arena, const Chain *chain, const Keys *custodian, Hash head)
{
    Value *statement = statement_new(arena, chain->id);
    wire_put(arena, statement, "custodian", BYTES_OF(custodian->public.signing));
    wire_put(arena, statement, "head", BYTES_OF(head));
    return statement;
}

static void put_commitment(Arena *arena, Value *statement, const char *field, Secret share)
{
    Hash commitment = share_commitment(share);
    wire_put(arena, statement, field, BYTES_OF(commitment));
}

Signed custody_commit(Arena *arena, const Chain *chain, const Keys *custodian)
{
    int number = chain_find_custodian(chain, custodian->public.signing);
    Value *statement = new_statement(arena, chain, custodian, chain->head);
    wire_put(arena, statement, "answers",
             BYTES_OF(chain->custodians.items[larger(0, number)].asked));
    put_commitment(arena, statement, "commitment", share_derive(custodian, chain->head));
    return statement_sign(arena, custodian, "commitment", statement);
}

bool custody_release(Arena *arena, const Chain *chain, const Keys *custodian, Release *release,
                     Error *error)
{
    int number = chain_find_custodian(chain, custodian->public.signing);
    const Custodian *known = &chain->custodians.items[larger(0, number)];
    if (chain->stage != STAGE_STEP || number == NONE || !known->awaited || known->released)
        return fail(error, "no step waits for this custodian");
    Value *statement = new_statement(arena, chain, custodian, chain->step.start);
    Text secrets = {arena};
    if (known->shares) {
        Secret share = share_derive(custodian, known->anchor);
        text_append(&secrets, BYTES_OF(share));
        put_commitment(arena, statement, "next", share_derive(custodian, chain->step.start));
    }
    Value *parts = value_put(statement, "parts", VALUE_LIST);
    Unwrapper unwrapper = {arena, chain, custodian};
    FOR_EACH (const SealedPart, part, chain->step.parts) {
        Secret key;
        if (part->custodian != number || part->is_void || !part_unwrap(&unwrapper, part, &key))
            continue;
        text_append(&secrets, BYTES_OF(key));
        Value *item = value_put(parts, NULL, VALUE_OBJECT);
        value_put_text(item, "seat", chain->seats.items[part->seat]);
        value_put_text(item, "name", part->name);
    }
    if (!box_seal(arena, chain->referee.box, text_bytes(&secrets), &release->secrets))
        return fail(error, "nothing can be sealed to the referee's key");
    Hash hash = HASH("secrets", release->secrets);
    wire_put(arena, statement, "secrets", BYTES_OF(hash));
    release->statement = statement_sign(arena, custodian, "release", statement);
    return true;
}

static bool take_secret(Bytes *secrets, Secret *secret)
{
    if (secrets->size < sizeof *secret)
        return false;
    memcpy(secret, secrets->data, sizeof *secret);
    *secrets = (Bytes){secrets->data + sizeof *secret, secrets->size - sizeof *secret};
    return true;
}

bool custody_open(Arena *arena, const Chain *chain, const Keys *referee, int custodian,
                  Bytes secrets, Secret *share, Secret *keys, Error *error)
{
    const Custodian *from = &chain->custodians.items[custodian];
    Bytes plain = {0};
    bool sound = hash_equal(HASH("secrets", secrets), from->secrets) &&
                 box_open(arena, referee, secrets, &plain) &&
                 (!from->shares || (take_secret(&plain, share) &&
                                    hash_equal(share_commitment(*share), from->spent)));
    for (int i = 0; sound && i < chain->step.parts.count; i++) {
        const SealedPart *part = &chain->step.parts.items[i];
        if (part->custodian == custodian && part->released)
            sound = take_secret(&plain, &keys[i]) && part_key_fits(part, keys[i]);
    }
    return (sound && plain.size == 0) ||
           fail(error, "a release does not hold the share and the keys that it promises");
}
