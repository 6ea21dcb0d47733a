// The page's way in to a custodian's duties and checks, which are the command line's too.
#include "engine.h"

#include <limits.h>

#include "seal/custody/custodian.h"

static int64_t read_time(const Field *field)
{
    return (int64_t)value_number(field->value);
}

// For a seat that is about to be taken.
COMMAND(begin_watch)
{
    window_watch_put(arena, value_put(reply, "watch", VALUE_OBJECT),
                     window_watch_begin(read_time(field_at(request, "now"))));
}

// Gives a `watch` only if it has changed, and should be stored.
COMMAND(note_look)
{
    WindowWatch watch = window_watch_read(arena, field_at(request, "watch")->value);
    if (window_watch_note(&watch, request_ledger(request)->chain,
                          read_time(field_at(request, "asked_at"))))
        window_watch_put(arena, value_put(reply, "watch", VALUE_OBJECT), watch);
}

// Gives a `duty` only if the ledger asks something of this key. The page hands it back unread.
COMMAND(next_duty)
{
    const Ledger *ledger = request_ledger(request);
    Duty duty = custodian_next_duty(arena, ledger->chain, ledger_identity(ledger));
    if (duty.kind == DUTY_NONE)
        return;
    Value *object = value_put(reply, "duty", VALUE_OBJECT);
    value_put_number(object, "kind", duty.kind);
    value_put_number(object, "custodian", duty.custodian);
    value_put_number(object, "height", duty.height);
    value_put_number(object, "epoch", duty.epoch);
    value_put_number(object, "step", duty.step);
}

static Duty read_duty(const Field *request)
{
    const Field *duty = field_at(request, "duty");
    return (Duty){field_number(field_at(duty, "kind"), 0, INT_MAX),
                  field_number(field_at(duty, "custodian"), NONE, INT_MAX),
                  field_number(field_at(duty, "height"), 0, INT_MAX),
                  field_number(field_at(duty, "epoch"), 0, INT_MAX),
                  field_number(field_at(duty, "step"), 0, INT_MAX)};
}

// Gives the `path` and `body` to send, or else why the answer is `withheld`.
COMMAND(answer_duty)
{
    const Ledger *ledger = request_ledger(request);
    DeviceRecord record = {read_time(field_at(request, "now")),
                           window_watch_read(arena, field_at(request, "watch")->value),
                           field_texts(field_at(request, "receipts")),
                           field_text(field_at(request, "sealed")),
                           field_truth(field_at(request, "is_approved"))};
    DutyAnswer answer;
    Error refusal = {0};
    if (custodian_answer_duty(arena, ledger->chain, ledger_identity(ledger), read_duty(request),
                              &record, &answer, &refusal)) {
        value_put_text(reply, "path", answer.path);
        value_put_copy(reply, "body", answer.body);
    } else {
        value_put_text(reply, "withheld", refusal.message);
        value_put_truth(reply, "needs_approval", answer.needs_approval);
    }
}

COMMAND(check_entered)
{
    (void)reply;
    const Ledger *ledger = request_ledger(request);
    custodian_check_entered(arena, ledger->chain, ledger->steps, ledger_identity(ledger),
                            read_duty(request), field_truth(field_at(request, "was_taken")),
                            request->error);
}
