// Going back to an earlier window, by a rollback or from a backup. Nothing is erased: a new epoch
// begins with a step that sets the table as it was.
#include "seal/ledger/chain_entries.h"

#include "seal/ledger/table.h"

static SealedParts copy_of(const Chain *chain, SealedParts parts)
{
    SealedParts copy = {0};
    RESERVE(chain->arena, copy, parts.count);
    FOR_EACH (const SealedPart, part, parts)
        *APPEND(chain->arena, copy) = *part;
    return copy;
}

void chain_note_checkpoint(Chain *chain)
{
    Checkpoint *checkpoint = APPEND(chain->arena, chain->checkpoints);
    *checkpoint = (Checkpoint){chain->step.number, chain->outcome.closed, chain->wait.place,
                               copy_of(chain, chain->held), chain->table.copies};
    for (int seat = 0; seat < chain->seats.count; seat++)
        checkpoint->tenures[seat] = chain->occupants[seat].tenure;
}

static const Checkpoint *read_checkpoint(const NewEntry *entry)
{
    const Chain *chain = entry->chain;
    const Field *field = field_at(entry->body, "step");
    int step = field_number(field, 0, chain->step.number);
    FOR_EACH (const Checkpoint, checkpoint, chain->checkpoints)
        if (checkpoint->step == step)
            return checkpoint;
    field_fail(field, "no window opened after that step");
    return NULL;
}

// True if a part's author has lost the seat, or its key, since the checkpoint. The first format
// also counts a player who had lost it earlier, and come back with the same key.
static bool author_is_gone(const Chain *chain, const Checkpoint *checkpoint, const SealedPart *part)
{
    const Occupant *occupant = &chain->occupants[part->seat];
    return chain_had_key(chain, part->seat, part->author) &&
           (chain->terms.format < FORMAT_TABLE_CUSTODY ||
            occupant->tenure != checkpoint->tenures[part->seat] ||
            !signing_key_equal(occupant->keys.signing, part->author));
}

static void begin_epoch(const NewEntry *entry, const Checkpoint *checkpoint)
{
    Chain *chain = entry->chain;
    chain->epoch++;
    chain->pace.awaits_agreement = true;
    chain->step.number += chain->stage != STAGE_STEP; // One that is under way gives up its number.
    chain->stage = STAGE_SETTING;
    chain->step.returns_to = checkpoint->step;
    chain->closed = checkpoint->closed;
    chain->wait = (Wait){WAIT_FOR_ORDERS, checkpoint->place, ""};
    chain->step.parts = (SealedParts){0};
    chain->held = copy_of(chain, checkpoint->held);
    FOR_EACH (SealedPart, part, chain->held)
        part->is_void |=
            author_is_gone(chain, checkpoint, part) ||
            (chain->occupants[part->seat].resigned && part->custodian != REFEREE_CUSTODIAN);
    // A history that was given up may have shown the table key to anyone, so the guardians make a
    // new one. The old copies serve only for the parts that are held again.
    chain->table.current = NONE;
    chain->table.copies = checkpoint->copies;
    chain->pace.missed = 0;
    chain->pace.deadline = chain->pace.lapsed_by = (Instant){0};
    FOR_EACH (Custodian, custodian, chain->custodians) {
        *custodian =
            (Custodian){custodian->keys, custodian->is_table_key, .maker = custodian->maker};
        chain_ask_commitment(entry, custodian);
    }
    for (Occupant *each = chain->occupants; each < chain->occupants + chain->seats.count; each++) {
        each->misses = 0;
        each->consented = each->offers_draw = false;
    }
}

void chain_roll_back(const NewEntry *entry)
{
    const Checkpoint *checkpoint = read_checkpoint(entry);
    if (!checkpoint)
        return;
    // Such a part may have been opened since, and would be played as if it were still a secret.
    FOR_EACH (const SealedPart, part, checkpoint->held)
        if (place_compare(part->place, checkpoint->place) >= 0)
            field_fail(entry->body, "sealed orders were still outstanding at that window");
    begin_epoch(entry, checkpoint);
}

void chain_take_restored(const NewEntry *entry)
{
    const Checkpoint *checkpoint = read_checkpoint(entry);
    if (!checkpoint)
        return;
    begin_epoch(entry, checkpoint);
    chain_add_news(entry->chain, (News){NEWS_RESTORED});
}

static SeatSet seats_that_consented(const Chain *chain)
{
    SeatSet seats = 0;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].consented)
            seats |= seat_bit(seat);
    return seats;
}

SeatSet chain_consents_awaited(const Chain *chain)
{
    if (!chain->pace.awaits_agreement || chain_is_over(chain))
        return 0;
    SeatSet members = table_members(chain);
    SeatSet consented = seats_that_consented(chain);
    SeatSet awaited = 0;
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const Occupant *occupant = &chain->occupants[seat];
        // A member who has gone quiet is not waited for, once a guardian has agreed.
        bool is_excused = occupant->standing_in && consented & table_guardians(chain);
        if (occupant->custodian != REFEREE_CUSTODIAN || (members & seat_bit(seat) && !is_excused))
            awaited |= seat_bit(seat);
    }
    return awaited & ~consented & chain_people(chain);
}

bool chain_is_agreed(const Chain *chain)
{
    for (int i = 0; i < chain->custodians.count; i++)
        if (chain_serves_a_seat(chain, i) && !chain->custodians.items[i].committed)
            return false;
    return !chain_consents_awaited(chain) &&
           (chain->table.current != NONE || !table_guardians(chain));
}
