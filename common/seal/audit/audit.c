#include "seal/audit/audit.h"

#include "seal/audit/replay.h"
#include "seal/ledger/receipt.h"
#include "seal/ledger/table.h"

typedef struct {
    Hash opened;
    SeatSet seats;
} SetAside;

typedef struct {
    Arena *arena;
    Chain *chain;
    Audit *audit;
    Replay replay;
    LIST(Receipt) counted; // One for each header in a `closed` entry.
    LIST(Hash) closed;     // The windows that those entries close.
    LIST(SetAside) set_aside;
    bool restored;
    int closed_before_restore; // How many of `closed`.

    int dice_before;        // As the step under way began.
    int guards[MOST_SEATS]; // In the step under way: each seat's custodian, if it has its own.
} Auditor;

static void note_headers(Auditor *auditor, const Field *list)
{
    for (int i = 0; i < value_count(list->value); i++) {
        Header header;
        if (wire_header(field_item(list, i), auditor->chain, &header))
            *APPEND(auditor->arena, auditor->counted) = receipt_for(&header);
    }
    const Chain *chain = auditor->chain;
    if (chain->stage != STAGE_STEP)
        return;
    *APPEND(auditor->arena, auditor->closed) = chain->opened;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->pace.missed & wait_asked(&chain->wait) & seat_bit(seat))
            *APPEND(auditor->arena, auditor->audit->misses) =
                (Miss){seat, chain->closed.turn, chain->pace.closed_by};
}

// It may have been opened once already, in steps that were lost.
static bool has_outlived_restore(const Auditor *auditor, const SealedPart *part)
{
    for (int i = 0; i < auditor->closed_before_restore; i++)
        if (hash_equal(auditor->closed.items[i], part->opened))
            return true;
    return false;
}

// Goes by the custodians as they stand when the step begins, which are those that its orders went
// to.
static void note_guards(Auditor *auditor)
{
    const Chain *chain = auditor->chain;
    auditor->dice_before = chain->outcome.dice;
    for (int seat = 0; seat < chain->seats.count; seat++)
        auditor->guards[seat] = table_members(chain) & seat_bit(seat)
                                    ? larger(REFEREE_CUSTODIAN, chain->table.current)
                                    : chain->occupants[seat].custodian;
    FOR_EACH (const SealedPart, part, chain->step.parts) {
        if (part->custodian != REFEREE_CUSTODIAN && !has_outlived_restore(auditor, part))
            continue;
        auditor->guards[part->seat] = REFEREE_CUSTODIAN;
        // What a bot writes for a seat is no secret of its player's.
        bool is_bots = !chain->occupants[part->seat].by_mail &&
                       (signing_key_equal(part->author, chain->referee.signing) ||
                        chain_had_key(chain, NONE, part->author));
        if (!is_bots && !part->is_void)
            auditor->audit->exposed |= seat_bit(part->seat) & ~chain_host_seats(chain);
    }
}

static void note_step(Auditor *auditor)
{
    const Chain *chain = auditor->chain;
    Audit *audit = auditor->audit;
    int step = chain->step.number;
    audit->steps++;
    if (chain->outcome.is_short)
        *APPEND(auditor->arena, audit->short_of_a_share) = step;
    if (chain->step.is_tainted)
        *APPEND(auditor->arena, audit->tainted) = step;
    // Bots or the host may pick their fleets before any guest has joined, which throws no dice.
    bool is_before_play = !(chain_people(chain) & ~chain_host_seats(chain)) &&
                          chain->closed.turn == 0 && chain->outcome.dice == auditor->dice_before;
    if (!chain->outcome.is_safe && !is_before_play)
        *APPEND(auditor->arena, audit->open_dice) = step;
    // A table key guards nobody from a player who may have been the host.
    for (int seat = 0; seat < chain->seats.count && chain->outcome.is_safe; seat++)
        if (auditor->guards[seat] != REFEREE_CUSTODIAN &&
            chain->custodians.items[auditor->guards[seat]].shares &&
            !(table_members(chain) & seat_bit(seat) && chain->table.unvouched & ~seat_bit(seat)))
            *APPEND(auditor->arena, audit->guarded[seat]) = step;
    FOR_EACH (const SealedPart, part, chain->step.parts)
        audit->void_parts += !part->released && !part->is_void;
}

// A window that is given up takes its orders with it, and so does a player who leaves one.
static void note_set_aside(Auditor *auditor, const News *news)
{
    const Chain *chain = auditor->chain;
    if (chain->stage != STAGE_OPEN || news->kind == NEWS_REPLACE || news->kind == NEWS_RESIGN)
        *APPEND(auditor->arena, auditor->set_aside) =
            (SetAside){chain->opened, chain->stage == STAGE_OPEN ? news->seats : EVERY_SEAT};
}

static void note_entry(Auditor *auditor, const Field *body, Stage before)
{
    const Chain *chain = auditor->chain;
    const char *type = field_text(field_at(body, "type"));
    if (text_equal(type, "restored")) {
        auditor->restored = true;
        auditor->closed_before_restore = auditor->closed.count;
    }
    auditor->audit->cut_off +=
        before == STAGE_STEP && chain->stage != STAGE_STEP && chain->stage != STAGE_RESOLVED;
    if (before != STAGE_STEP && chain->stage == STAGE_STEP)
        note_guards(auditor);
    if (before == STAGE_STEP && chain->stage == STAGE_RESOLVED)
        note_step(auditor);
    if (text_equal(type, "closed"))
        note_headers(auditor, field_at(body, "headers"));
    replay_follow(&auditor->replay, chain, type, body);
}

static bool follow(Auditor *auditor, const char *line, Error *error)
{
    const Chain *chain = auditor->chain;
    Arena *scratch = arena_new();
    Stage before = chain->stage;
    int told = chain->news.count;
    const Field *body = chain_add_line(scratch, auditor->chain, line, error);
    if (body)
        note_entry(auditor, body, before);
    if (body && before == STAGE_OPEN && chain->news.count > told)
        note_set_aside(auditor, &chain->news.items[told]);
    arena_free(scratch);
    return !error->code;
}

// Walks back from the last step, along the play that stands.
static void note_abandoned(const Auditor *auditor, Audit *audit)
{
    const StepClaim *claims = auditor->replay.claims.items;
    int count = auditor->replay.claims.count;
    bool *stands = arena_allocate(auditor->arena, (size_t)count, sizeof *stands);
    for (int step = count - 1; step > 0;
         step = claims[step].returns_to == NONE ? step - 1 : claims[step].returns_to)
        stands[step] = true;
    for (int step = 1; step < count; step++) {
        if (!stands[step] && claims[step].returns_to == NONE)
            *APPEND(auditor->arena, audit->abandoned) = step;
        if (claims[step].is_lost && claims[step].returns_to == NONE)
            *APPEND(auditor->arena, audit->lost) = step;
    }
}

static bool is_set_aside(const Auditor *auditor, const Receipt *receipt)
{
    FOR_EACH (const SetAside, each, auditor->set_aside)
        if (hash_equal(each->opened, receipt->opened) && each->seats & seat_bit(receipt->seat))
            return true;
    // The window may have been in entries that never came back after a restore.
    bool is_known = hash_equal(receipt->opened, auditor->chain->opened);
    FOR_EACH (const Hash, window, auditor->closed)
        is_known |= hash_equal(*window, receipt->opened);
    return auditor->restored && !is_known;
}

static bool check_receipt(const Auditor *auditor, const char *line, Audit *audit, Error *error)
{
    Arena *arena = auditor->arena;
    const Value *value = value_parse(arena, bytes_of_text(line), error);
    Receipt receipt;
    if (!value || !receipt_read(field_root(arena, value, error), auditor->chain, &receipt))
        return false;
    if (is_set_aside(auditor, &receipt)) {
        audit->receipts_set_aside++;
        return true;
    }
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
    if (replay->rules && auditor.chain->stage == STAGE_DISCLOSED && !auditor.chain->ended_early)
        auditor.chain->wait.result = replay->rules->wait(arena, replay->state).result;
    note_abandoned(&auditor, audit);
    return true;
}
