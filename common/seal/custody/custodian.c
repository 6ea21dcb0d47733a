#include "seal/custody/custodian.h"

#include <string.h>

#include "seal/basics/schedule.h"
#include "seal/custody/release.h"
#include "seal/ledger/pace.h"
#include "seal/ledger/receipt.h"

// Two clocks never quite agree, and a server may answer a request some time after it was sent.
enum { CLOCK_LEEWAY = MINUTE, WATCH_LEEWAY = 5 * MINUTE };

Duty custodian_next_duty(const Chain *chain, const Keys *own)
{
    int number = chain_find_custodian(chain, own->public.signing);
    if (number <= REFEREE_CUSTODIAN || !chain_awaits_custodian(chain, number))
        return (Duty){DUTY_NONE};
    return (Duty){chain_step_awaits(chain, number) ? DUTY_RELEASE : DUTY_COMMIT, number,
                  chain->epoch, chain->step.number};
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
    answer->needs_approval =
        !record->is_approved &&
        !strstr(record->sealed, base64_text(arena, BYTES_OF(part->commitment)));
    return !answer->needs_approval ||
           refuse(error, ERROR_FORBIDDEN, "revision %d of %s's orders was sealed on another device",
                  part->revision, seat);
}

static bool check_release(Arena *arena, const Chain *chain, const Keys *own, Duty duty,
                          const DeviceRecord *record, DutyAnswer *answer, Error *error)
{
    if (instant_is_set(chain->pace.closed_by) &&
        !(check_has_come(arena, record, chain->pace.closed_by, "closed the window", error) &&
          check_misses(arena, chain, record, error) && check_schedule(arena, chain, record, error)))
        return false;
    FOR_EACH (const SealedPart, part, chain->step.parts)
        if (part->custodian == duty.custodian && !part->is_void &&
            signing_key_equal(part->author, own->public.signing) &&
            !check_own_part(arena, chain, record, part, answer, error))
            return false;
    return true;
}

bool custodian_answer_duty(Arena *arena, const Chain *chain, const Keys *own, Duty duty,
                           const DeviceRecord *record, DutyAnswer *answer, Error *error)
{
    Value *body = value_new(arena, VALUE_OBJECT);
    *answer = (DutyAnswer){duty.kind == DUTY_COMMIT ? "/commitments" : "/releases", body};
    if (!check_has_come(arena, record, chain->pace.lapsed_by, "gave up on a custodian", error))
        return false;
    if (duty.kind == DUTY_COMMIT) {
        wire_put_signed(arena, body, "commitment", custody_commit(arena, chain, own));
        return true;
    }
    Release release;
    if (!check_release(arena, chain, own, duty, record, answer, error) ||
        !custody_release(arena, chain, own, &release, error))
        return false;
    wire_put_signed(arena, body, "release", release.statement);
    wire_put(arena, body, "secrets", release.secrets);
    return true;
}

bool custodian_check_entered(const Chain *chain, StepsSeen steps, const Keys *own, Duty duty,
                             bool was_taken, Error *error)
{
    Duty next = custodian_next_duty(chain, own);
    bool is_asked_again = next.kind == duty.kind && next.custodian == duty.custodian &&
                          next.epoch == duty.epoch && next.step == duty.step;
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
