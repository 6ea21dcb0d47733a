#include "seal/custody/release.h"

#include <string.h>

static Value *new_statement(Arena *arena, const Chain *chain, const Keys *custodian, Hash head)
{
    Value *statement = statement_new(arena, chain->id, chain->terms.format);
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

bool custody_has_share(const Custodian *custodian, const Keys *keys)
{
    return hash_equal(share_commitment(share_derive(keys, custodian->anchor)),
                      custodian->commitment);
}

// Finds the share that the step under way wants. A table key may lack it, if another guardian made
// a false commitment.
static bool find_share(const Custodian *custodian, const Keys *keys, Secret *share)
{
    *share =
        share_derive(keys, custodian->gave_share ? custodian->spent_anchor : custodian->anchor);
    return custodian->shares &&
           (!custodian->is_table_key ||
            hash_equal(share_commitment(*share),
                       custodian->gave_share ? custodian->spent : custodian->commitment));
}

bool custody_can_release(Arena *arena, const Chain *chain, const Keys *custodian)
{
    int number = chain_find_custodian(chain, custodian->public.signing);
    if (number == NONE || !chain_step_awaits(chain, number))
        return false;
    const Custodian *known = &chain->custodians.items[number];
    if (!known->released)
        return true;
    bool has_share = find_share(known, custodian, &(Secret){0});
    bool adds = has_share && !known->gave_share;
    bool lacks = known->gave_share && !has_share;
    Unwrapper unwrapper = {arena, chain, custodian};
    FOR_EACH (const SealedPart, part, chain->step.parts) {
        bool opens = part->custodian == number && !part->is_void &&
                     part_unwrap(&unwrapper, part, &(Secret){0});
        adds |= opens && !part->released;
        lacks |= part->custodian == number && part->released && !opens;
    }
    return adds && !lacks;
}

bool custody_release(Arena *arena, const Chain *chain, Releaser releaser, Release *release,
                     Error *error)
{
    const Keys *custodian = releaser.custodian;
    int number = chain_find_custodian(chain, custodian->public.signing);
    if (number == NONE || !chain_step_awaits(chain, number))
        return fail(error, "no step waits for this custodian");
    const Custodian *known = &chain->custodians.items[number];
    Value *statement = new_statement(arena, chain, custodian, chain->step.start);
    if (known->is_table_key)
        value_put_text(statement, "seat", chain->seats.items[releaser.seat]);
    Text secrets = {arena};
    Secret share;
    if (find_share(known, custodian, &share)) {
        text_append(&secrets, BYTES_OF(share));
        put_commitment(arena, statement, "next", share_derive(custodian, chain->step.start));
    }
    Value *parts = value_put(statement, "parts", VALUE_LIST);
    Unwrapper unwrapper = {arena, chain, custodian};
    FOR_EACH (const SealedPart, part, chain->step.parts) {
        Secret half;
        if (part->custodian != number || part->is_void || !part_unwrap(&unwrapper, part, &half))
            continue;
        text_append(&secrets, BYTES_OF(half));
        Value *item = value_put(parts, NULL, VALUE_OBJECT);
        value_put_text(item, "seat", chain->seats.items[part->seat]);
        value_put_text(item, "name", part->name);
    }
    if (!box_seal(arena, chain->referee.box, text_bytes(&secrets), &release->secrets))
        return fail(error, "nothing can be sealed to the referee's key");
    Hash hash = HASH("secrets", release->secrets);
    wire_put(arena, statement, "secrets", BYTES_OF(hash));
    release->statement = statement_sign(arena, known->is_table_key ? releaser.signer : custodian,
                                        "release", statement);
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
                  Bytes secrets, Secret *share, KeyHalves *halves, Error *error)
{
    const Custodian *from = &chain->custodians.items[custodian];
    Bytes plain = {0};
    bool sound = hash_equal(HASH("secrets", secrets), from->secrets) &&
                 box_open(arena, referee, secrets, &plain) &&
                 (!from->gave_share || (take_secret(&plain, share) &&
                                        hash_equal(share_commitment(*share), from->spent)));
    for (int i = 0; sound && i < chain->step.parts.count; i++) {
        const SealedPart *part = &chain->step.parts.items[i];
        if (part->custodian == custodian && part->released)
            sound = take_secret(&plain, &halves[i].custodians) &&
                    hash_equal(half_commitment(halves[i].custodians), part->commitment);
    }
    return (sound && plain.size == 0) ||
           fail(error, "a release does not hold the share and the keys that it promises");
}
