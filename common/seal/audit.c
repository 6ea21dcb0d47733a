#include "seal/audit.h"

#include "seal/receipt.h"
#include "seal/replay.h"

typedef struct {
    Arena *arena;
    Chain *chain;
    Audit *audit;
    Replay replay;
    LIST(Receipt) counted; // One for each header in a `closed` entry.
    LIST(Hash) closed;     // The windows that those entries close.
} Auditor;

static void note_headers(Auditor *auditor, const Field *list)
{
    for (int i = 0; i < value_count(list->value); i++) {
        Header header;
        if (header_read(list->arena, auditor->chain, wire_signed(field_item(list, i)), &header,
                        list->error))
            *APPEND(auditor->arena, auditor->counted) = receipt_for(&header);
    }
    const Chain *chain = auditor->chain;
    if (chain->stage != STAGE_STEP)
        return;
    *APPEND(auditor->arena, auditor->closed) = chain->opened;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->missed & chain->wait.due & seat_bit(seat))
            *APPEND(auditor->arena, auditor->audit->misses) =
                (Miss){seat, chain->closed.turn, chain->deadline};
}

// By the custodians as they stand when the step begins, which are those that its orders went to.
static void note_guards(Auditor *auditor)
{
    const Chain *chain = auditor->chain;
    for (int seat = 0; seat < chain->seats.count; seat++) {
        int custodian = chain->occupants[seat].custodian;
        bool guarded = custodian != REFEREE_CUSTODIAN && chain->custodians.items[custodian].awaited;
        FOR_EACH (const SealedPart, part, chain->wanted)
            guarded &= part->seat != seat || part->custodian != REFEREE_CUSTODIAN;
        if (guarded)
            *APPEND(auditor->arena, auditor->audit->guarded[seat]) = chain->step;
    }
}

static bool follow(Auditor *auditor, const char *line, Error *error)
{
    Arena *scratch = arena_new();
    int step = auditor->chain->step;
    const Field *body = chain_add_line(scratch, auditor->chain, line, error);
    if (body && auditor->chain->step > step)
        note_guards(auditor);
    if (body) {
        const char *type = field_text(field_at(body, "type"));
        if (text_equal(type, "closed"))
            note_headers(auditor, field_at(body, "headers"));
        replay_follow(&auditor->replay, auditor->chain, type, body);
    }
    arena_free(scratch);
    return !error->code;
}

static bool check_receipt(const Auditor *auditor, const char *line, Audit *audit, Error *error)
{
    Arena *arena = auditor->arena;
    const Value *value = value_parse(arena, bytes_of_text(line), error);
    Receipt receipt;
    if (!value || !receipt_read(field_root(arena, value, error), auditor->chain, &receipt))
        return false;
    bool closed = chain_is_over(auditor->chain);
    FOR_EACH (const Hash, window, auditor->closed)
        closed |= hash_equal(*window, receipt.opened);
    if (!closed) {
        audit->receipts_pending++;
        return true;
    }
    FOR_EACH (const Receipt, counted, auditor->counted) {
        bool superseded = hash_equal(counted->opened, receipt.opened) &&
                          counted->seat == receipt.seat && counted->revision > receipt.revision;
        if (superseded || receipt_equal(*counted, receipt)) {
            audit->receipts_honoured++;
            return true;
        }
    }
    return fail(error,
                "the referee acknowledged revision %d of %s's orders, and did not count them",
                receipt.revision, auditor->chain->seats.items[receipt.seat]);
}

bool audit_ledger(Arena *arena, Texts lines, Texts receipts, Audit *audit, Error *error)
{
    Auditor auditor = {arena, chain_new(arena), audit, {arena}};
    *audit = (Audit){.chain = auditor.chain};
    if (lines.count == 0)
        return fail(error, "the ledger is empty");
    for (int i = 0; i < lines.count; i++)
        if (!follow(&auditor, lines.items[i], error))
            return error_in(error, "line %d", i + 1);
    for (int i = 0; i < receipts.count; i++)
        if (!check_receipt(&auditor, receipts.items[i], audit, error))
            return error_in(error, "receipt %d", i + 1);
    // Wording may change between releases, so the referee's cannot be checked. Nor is it repeated.
    const Replay *replay = &auditor.replay;
    if (replay->rules && auditor.chain->stage == STAGE_DISCLOSED)
        auditor.chain->wait.result = replay->rules->wait(arena, replay->state).result;
    audit->steps = larger(0, replay->claims.count - 1);
    // A step that is still under way is not yet one of them.
    for (Numbers *steps = audit->guarded; steps < audit->guarded + MOST_SEATS; steps++)
        steps->count -= steps->count > 0 && steps->items[steps->count - 1] > audit->steps;
    return true;
}
