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
    // A table key's seed may not give its share, if another guardian made a false commitment.
    if (known->shares && !known->gave_share &&
        (!known->is_table_key || custody_has_share(known, custodian))) {
        Secret share = share_derive(custodian, known->anchor);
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

// Secrets that have been released, and where to look first for the next one wanted.
typedef struct {
    Bytes bytes;
    size_t next;
} Secrets;

// They come in the order wanted, unless several holders of a table key each sent some.
static bool find_secret(Secrets *secrets, Hash (*commit)(Secret), Hash commitment, Secret *found)
{
    size_t count = secrets->bytes.size / sizeof *found;
    for (size_t tried = 0; tried < count; tried++) {
        memcpy(found, secrets->bytes.data + secrets->next++ % count * sizeof *found, sizeof *found);
        if (hash_equal(commit(*found), commitment))
            return true;
    }
    return false;
}

static bool refuse_contents(Error *error)
{
    return fail(error, "a release does not hold the share and the keys that it promises");
}

bool custody_open(Arena *arena, const Chain *chain, const Keys *referee, int custodian,
                  Bytes secrets, Secret *share, KeyHalves *halves, Error *error)
{
    const Custodian *from = &chain->custodians.items[custodian];
    Secrets plain = {0};
    bool sound = box_open(arena, referee, secrets, &plain.bytes) &&
                 (!from->gave_share || find_secret(&plain, share_commitment, from->spent, share));
    for (int i = 0; sound && i < chain->step.parts.count; i++) {
        const SealedPart *part = &chain->step.parts.items[i];
        if (part->custodian == custodian && part->released)
            sound = find_secret(&plain, half_commitment, part->commitment, &halves[i].custodians);
    }
    return sound || refuse_contents(error);
}

bool custody_gather(Arena *arena, const Chain *chain, const Keys *referee, int custodian,
                    Bytes *gathered, Bytes secrets, Error *error)
{
    Bytes plain;
    Bytes earlier = {0};
    if (!hash_equal(HASH("secrets", secrets), chain->custodians.items[custodian].secrets) ||
        !box_open(arena, referee, secrets, &plain) || plain.size % sizeof(Secret) != 0 ||
        plain.size > (size_t)(1 + chain->step.parts.count) * sizeof(Secret) ||
        (gathered->size && !box_open(arena, referee, *gathered, &earlier)))
        return refuse_contents(error);
    Text both = {arena};
    text_append(&both, earlier);
    text_append(&both, plain);
    *gathered = secrets;
    return (!earlier.size || box_seal(arena, referee->public.box, text_bytes(&both), gathered)) &&
           custody_open(arena, chain, referee, custodian, *gathered, &(Secret){0},
                        arena_allocate(arena, (size_t)chain->step.parts.count, sizeof(KeyHalves)),
                        error);
}
