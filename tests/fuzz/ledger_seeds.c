#include "fuzz/ledger_seeds.h"

#include "fuzz/target.h"
#include "fuzz/test_game.h"

static void add_lines(Arena *arena, Texts lines)
{
    Texts entries = {0};
    FOR_EACH (const char *, line, lines) {
        Entry entry;
        require(entry_of_line(arena, *line, &entry, &(Error){0}), "no entry in %s", *line);
        *APPEND(arena, entries) = entry.text;
    }
    seed_add(bytes_of_text(text_format(arena, "[%s]", text_join(arena, entries, ",", ","))));
}

static void ask(Sitting *sitting, int seat, NewsKind kind, Instant deadline)
{
    Value *request = sitting_request(sitting, seat, NEWS_NAMES[kind]);
    wire_put_instant(request, "until", deadline);
    Signed text =
        statement_sign(sitting->ledger_writer.arena, &sitting->players[seat], "request", request);
    write_status(&sitting->ledger_writer, &(StatusChange){kind, seat, text, 60, deadline});
}

static void rule(Sitting *sitting, NewsKind kind, int seat, Instant deadline)
{
    write_ruling(&sitting->ledger_writer, kind, seat, deadline, "A reason");
}

static void write_requests(Sitting *sitting)
{
    ask(sitting, RED, NEWS_MORE_TIME, sitting_day(2));
    ask(sitting, BLUE, NEWS_AWAY, sitting_day(3));
    ask(sitting, BLUE, NEWS_BACK, (Instant){0});
    ask(sitting, RED, NEWS_DRAW, (Instant){0});
    ask(sitting, RED, NEWS_NO_DRAW, (Instant){0});
    ask(sitting, BLUE, NEWS_RESIGN, (Instant){0});
}

static void write_rulings(Sitting *sitting)
{
    rule(sitting, NEWS_EXTEND, NONE, sitting_day(2));
    rule(sitting, NEWS_PAUSE, NONE, (Instant){0});
    rule(sitting, NEWS_RESUME, NONE, sitting_day(3));
    rule(sitting, NEWS_REPLACE, RED, (Instant){0});
    write_seated_by_mail(&sitting->ledger_writer, RED);
    rule(sitting, NEWS_REPLACE, BLUE, (Instant){0});
    write_seated_bot(&sitting->ledger_writer, BLUE);
    rule(sitting, NEWS_START, NONE, sitting_day(4));
    Keys *successor = NEW(sitting->ledger_writer.arena, Keys);
    *successor = keys_from_seed(secret_random());
    write_rekeyed(&sitting->ledger_writer, successor);
    rule(sitting, NEWS_END, RED, (Instant){0});
}

// The window closes on one draft, and the step goes on without red's release.
static void write_lapse(Sitting *sitting)
{
    LedgerWriter *ledger_writer = &sitting->ledger_writer;
    const Field *envelope = field_root(ledger_writer->arena, sitting_envelope(sitting, RED, false),
                                       ledger_writer->error);
    Signed header = wire_signed(field_at(envelope, "header"));
    ledger_writer->time = sitting_day(2);
    write_closed(ledger_writer, ledger_writer->chain->wait.place, (SignedTexts){&header, 1},
                 sitting_day(3));
    Release release;
    StepRecord record = {0};
    Secret keys[SEAT_COUNT];
    custody_release(ledger_writer->arena, ledger_writer->chain, &sitting->referee, &release,
                    ledger_writer->error);
    write_released(ledger_writer, release.statement);
    custody_open(ledger_writer->arena, ledger_writer->chain, &sitting->referee, REFEREE_CUSTODIAN,
                 release.secrets, APPEND(ledger_writer->arena, record.shares), keys,
                 ledger_writer->error);
    ledger_writer->time = sitting_day(4);
    step_record_state(ledger_writer->arena, &record, sitting->scenario.rules, sitting->state,
                      SEAT_COUNT);
    write_resolved(ledger_writer, &record);
}

static void settle(Sitting *sitting)
{
    LedgerWriter *ledger_writer = &sitting->ledger_writer;
    sitting_set_table(sitting);
    sitting_open_window(sitting, (Instant){0});
    write_committed(ledger_writer,
                    custody_commit(ledger_writer->arena, ledger_writer->chain, &sitting->referee));
    write_committed(ledger_writer, custody_commit(ledger_writer->arena, ledger_writer->chain,
                                                  &sitting->players[RED]));
    ask(sitting, RED, NEWS_CONSENT, (Instant){0});
}

static void write_returns(Sitting *sitting)
{
    LedgerWriter *ledger_writer = &sitting->ledger_writer;
    write_rollback(ledger_writer, 0, "A reason");
    settle(sitting);
    write_restored(ledger_writer, 0);
    settle(sitting);
    rule(sitting, NEWS_END, NONE, (Instant){0});
    write_progress(ledger_writer, &(Progress){.wait = ledger_writer->chain->wait}, (Instant){0});
    for (int steps = ledger_writer->chain->step, step = 0; step <= steps; step++) {
        // Only step 0's disclosure has the key of the secret dice.
        Chain then = *ledger_writer->chain;
        then.step = step;
        LedgerWriter earlier = {ledger_writer->arena, &then, ledger_writer->referee};
        write_disclosed(ledger_writer, step_record_disclosure(&earlier, &(StepRecord){0}));
    }
}

void ledger_seeds_add(Arena *arena)
{
    void (*const writers[])(Sitting *) = {write_requests, write_rulings, write_lapse,
                                          write_returns};
    for (int i = 0; i < COUNT_OF(writers); i++) {
        Sitting *sitting = sitting_new(arena);
        writers[i](sitting);
        require(!sitting->error.code, "seed %d: %s", i, sitting->error.message);
        add_lines(arena, sitting->ledger_writer.lines);
    }
    Texts ledgers = files_read(arena, "tests/golden/*.jsonl");
    FOR_EACH (const char *, ledger, ledgers) {
        Texts lines = ledger_lines(arena, *ledger);
        add_lines(arena, lines);
        add_lines(arena, (Texts){lines.items, lines.count / 3});
        seed_add(bytes_of_text(text_format(arena, "%s\n%s\n", lines.items[0], lines.items[1])));
    }
}
