#include "seal/custody/custodian.h"

#include <string.h>

#include "seal/basics/schedule.h"
#include "seal/custody/release.h"
#include "seal/ledger/pace.h"
#include "seal/ledger/receipt.h"

// Two clocks never quite agree, and a server may answer a request some time after it was sent.
enum { CLOCK_LEEWAY = MINUTE, WATCH_LEEWAY = 5 * MINUTE };

static Duty duty_now(const Chain *chain, DutyKind kind, int custodian)
{
    return (Duty){kind, custodian, chain->height, chain->epoch, chain->step.number};
}

Duty custodian_next_duty(Arena *arena, const Chain *chain, Identity own)
{
    // A new key comes first, so that the next step's dice never rest on one that has gone stale.
    if (table_key_is_wanted(arena, chain, own))
        return duty_now(chain, DUTY_MAKE_TABLE_KEY, NONE);
    for (int i = REFEREE_CUSTODIAN + 1; i < chain->custodians.count; i++) {
        const Custodian *custodian = &chain->custodians.items[i];
        if (chain_awaits_custodian(chain, i) &&
            (custodian->is_table_key
                 ? chain_custodian_seats(chain, i) & seat_bit(own.seat)
                 : signing_key_equal(custodian->keys.signing, own.keys->public.signing)))
            return duty_now(chain, chain_step_awaits(chain, i) ? DUTY_RELEASE : DUTY_COMMIT, i);
    }
    return (Duty){DUTY_NONE};
}

static bool check_has_come(Arena *arena, const DeviceRecord *record, Instant deadline,
                           const char *deed, Error *error)
{
    return instant_time(deadline) <= record->now + CLOCK_LEEWAY ||
           refuse(error, ERROR_UNAVAILABLE,
                  "the referee %s for a deadline, %s, that has not come by this device's clock, so "
                  "nothing is released until it has",
                  deed, instant_text(arena, deadline, NULL));
}

// The referee writes a window's times itself, so the deadline is worked out afresh.
static bool check_schedule(Arena *arena, const Chain *chain, const DeviceRecord *record,
                           Error *error)
{
    if (chain->wait.kind != WAIT_FOR_ORDERS)
        return true;
    const char *text = window_schedule(chain, chain->wait.place);
    if (!*text)
        return refuse(error, ERROR_FORBIDDEN,
                      "the referee closed the window at a deadline, though this game gives such a "
                      "window none, so nothing is released");
    const WindowWatch *watch = &record->watch;
    int64_t opened_after =
        hash_equal(watch->window, chain->opened) ? watch->opened_after : watch->looked_at;
    Schedule schedule;
    // A device that lacks the schedule's time zone can only go by the referee's deadline.
    if (!opened_after || !schedule_read(arena, text, &schedule, &(Error){0}))
        return true;
    int64_t earliest = schedule_next(&schedule, opened_after - WATCH_LEEWAY);
    return earliest <= record->now + CLOCK_LEEWAY ||
           refuse(error, ERROR_UNAVAILABLE,
                  "the referee closed the window sooner than the game's schedule allows, so "
                  "nothing is released until %s",
                  instant_text(arena, instant_at(earliest), NULL));
}

static bool check_misses(Arena *arena, const Chain *chain, const DeviceRecord *record, Error *error)
{
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->pace.missed & seat_bit(seat) &&
            receipts_last_revision(arena, chain, record->receipts, chain->opened, seat) > 0)
            return refuse(error, ERROR_FORBIDDEN,
                          "the referee says that %s sent nothing, though it gave a receipt for "
                          "its orders, so nothing is released",
                          chain->seats.items[seat]);
    return true;
}

static bool check_own_part(Arena *arena, const Chain *chain, const DeviceRecord *record,
                           const SealedPart *part, DutyAnswer *answer, Error *error)
{
    const char *seat = chain->seats.items[part->seat];
    int last = receipts_last_revision(arena, chain, record->receipts, part->opened, part->seat);
    if (last > part->revision)
        return refuse(error, ERROR_FORBIDDEN,
                      "the referee closed the window on revision %d of %s's orders, though it gave "
                      "a receipt for revision %d, so they are not released",
                      part->revision, seat, last);
    // Under table custody it would be idle to ask, since any other guardian can release them.
    answer->needs_approval =
        !chain->custodians.items[part->custodian].is_table_key && !record->is_approved &&
        !strstr(record->sealed, base64_text(arena, BYTES_OF(part->commitment)));
    return !answer->needs_approval ||
           refuse(error, ERROR_FORBIDDEN, "revision %d of %s's orders was sealed on another device",
                  part->revision, seat);
}

static bool check_release(Arena *arena, const Chain *chain, Identity own, Duty duty,
                          const DeviceRecord *record, DutyAnswer *answer, Error *error)
{
    if (instant_is_set(chain->pace.closed_by) &&
        !(check_has_come(arena, record, chain->pace.closed_by, "closed the window", error) &&
          check_misses(arena, chain, record, error) && check_schedule(arena, chain, record, error)))
        return false;
    FOR_EACH (const SealedPart, part, chain->step.parts)
        if (part->custodian == duty.custodian && !part->is_void &&
            signing_key_equal(part->author, own.keys->public.signing) &&
            !check_own_part(arena, chain, record, part, answer, error))
            return false;
    // A referee that had this release before making its own could change its share to suit.
    return !chain_step_awaits(chain, REFEREE_CUSTODIAN) ||
           refuse(error, ERROR_FORBIDDEN,
                  "the referee has not yet released its own share of the dice, so nothing is "
                  "released");
}

static bool put_release(Arena *arena, const Chain *chain, Identity own, int custodian, Value *body,
                        Error *error)
{
    const Custodian *known = &chain->custodians.items[custodian];
    Keys keys = *own.keys;
    // A holder whose copy does not open sends an empty release, so that it is not waited for.
    if (known->is_table_key && !table_key_open(arena, chain, own, custodian, &keys))
        keys = (Keys){.public = known->keys};
    Release release;
    if (!custody_release(arena, chain, (Releaser){&keys, own.keys, own.seat}, &release, error))
        return false;
    wire_put_signed(arena, body, "release", release.statement);
    wire_put(arena, body, "secrets", release.secrets);
    return true;
}

bool custodian_answer_duty(Arena *arena, const Chain *chain, Identity own, Duty duty,
                           const DeviceRecord *record, DutyAnswer *answer, Error *error)
{
    Value *body = value_new(arena, VALUE_OBJECT);
    *answer = (DutyAnswer){.body = body};
    if (!check_has_come(arena, record, chain->pace.lapsed_by, "gave up on a custodian", error))
        return false;
    switch (duty.kind) {
    case DUTY_MAKE_TABLE_KEY:
        answer->path = "/table";
        wire_put_signed(arena, body, "key", table_key_make(arena, chain, own));
        return true;
    case DUTY_COMMIT:
        answer->path = "/commitments";
        wire_put_signed(arena, body, "commitment", custody_commit(arena, chain, own.keys));
        return true;
    case DUTY_RELEASE:
        answer->path = "/releases";
        return check_release(arena, chain, own, duty, record, answer, error) &&
               put_release(arena, chain, own, duty.custodian, body, error);
    case DUTY_NONE:
        break;
    }
    return fail(error, "nothing is asked of this device");
}

bool custodian_check_entered(Arena *arena, const Chain *chain, StepsSeen steps, Identity own,
                             Duty duty, bool was_taken, Error *error)
{
    Duty next = custodian_next_duty(arena, chain, own);
    bool is_asked_again = next.kind == duty.kind && next.custodian == duty.custodian &&
                          next.epoch == duty.epoch && next.step == duty.step;
    // A table key is made for one head of the ledger, so it is made again if another entry came
    // first.
    if (duty.kind == DUTY_MAKE_TABLE_KEY)
        return chain->height > duty.height ||
               fail(error,
                    "the server was sent the players' new key, but its ledger does not show it");
    if (duty.kind == DUTY_COMMIT)
        return !is_asked_again ||
               fail(error,
                    "the server took a commitment to the dice, but its ledger does not show it");
    bool was_dropped =
        was_taken && steps.count > duty.step && steps.items[duty.step].lacks_own_release;
    return !(is_asked_again || was_dropped) ||
           fail(error,
                "the keys for step %d were released, but the server's ledger does not show it; "
                "the host may have seen the result",
                duty.step);
}
