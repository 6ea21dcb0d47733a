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

static void ask(TestGame *game, int seat, NewsKind kind, Instant deadline)
{
    Value *request = test_game_request(game, seat, NEWS_NAMES[kind]);
    wire_put_instant(request, "until", deadline);
    Signed text =
        statement_sign(game->ledger_writer.arena, &game->players[seat], "request", request);
    write_status(&game->ledger_writer, &(StatusChange){kind, seat, text, 60, deadline});
}

static void rule(TestGame *game, NewsKind kind, int seat, Instant deadline)
{
    write_ruling(&game->ledger_writer, kind, seat, deadline, "A reason");
}

static void write_requests(TestGame *game)
{
    ask(game, RED, NEWS_MORE_TIME, test_game_day(2));
    ask(game, BLUE, NEWS_AWAY, test_game_day(3));
    ask(game, BLUE, NEWS_BACK, (Instant){0});
    ask(game, RED, NEWS_DRAW, (Instant){0});
    ask(game, RED, NEWS_NO_DRAW, (Instant){0});
    ask(game, BLUE, NEWS_RESIGN, (Instant){0});
}

static void write_rulings(TestGame *game)
{
    rule(game, NEWS_EXTEND, NONE, test_game_day(2));
    rule(game, NEWS_PAUSE, NONE, (Instant){0});
    rule(game, NEWS_RESUME, NONE, test_game_day(3));
    rule(game, NEWS_REPLACE, RED, (Instant){0});
    write_seated_by_mail(&game->ledger_writer, RED);
    rule(game, NEWS_REPLACE, BLUE, (Instant){0});
    write_seated_bot(&game->ledger_writer, BLUE);
    rule(game, NEWS_START, NONE, test_game_day(4));
    Keys *successor = NEW(game->ledger_writer.arena, Keys);
    *successor = keys_from_seed(secret_random());
    write_rekeyed(&game->ledger_writer, successor);
    rule(game, NEWS_END, RED, (Instant){0});
}

// The window closes on one draft, and the step goes on without red's release.
static void write_missed_release(TestGame *game)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    const Field *envelope = field_root(ledger_writer->arena, test_game_envelope(game, RED, false),
                                       ledger_writer->error);
    Signed header = wire_signed(field_at(envelope, "header"));
    ledger_writer->time = test_game_day(2);
    write_closed(ledger_writer, ledger_writer->chain->wait.place, (SignedTexts){&header, 1},
                 test_game_day(3));
    Release release;
    StepRecord record = {0};
    Secret keys[SEAT_COUNT];
    custody_release(ledger_writer->arena, ledger_writer->chain, &game->referee, &release,
                    ledger_writer->error);
    write_released(ledger_writer, release.statement);
    custody_open(ledger_writer->arena, ledger_writer->chain, &game->referee, REFEREE_CUSTODIAN,
                 release.secrets, APPEND(ledger_writer->arena, record.shares), keys,
                 ledger_writer->error);
    ledger_writer->time = test_game_day(4);
    step_record_state(ledger_writer->arena, &record, game->scenario.rules, game->state, SEAT_COUNT);
    write_resolved(ledger_writer, &record);
}

static void settle(TestGame *game)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    test_game_set_table(game);
    test_game_open_window(game, (Instant){0});
    write_committed(ledger_writer,
                    custody_commit(ledger_writer->arena, ledger_writer->chain, &game->referee));
    write_committed(ledger_writer, custody_commit(ledger_writer->arena, ledger_writer->chain,
                                                  &game->players[RED]));
    ask(game, RED, NEWS_CONSENT, (Instant){0});
}

static void write_rollbacks(TestGame *game)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    write_rollback(ledger_writer, 0, "A reason");
    settle(game);
    write_restored(ledger_writer, 0);
    settle(game);
    rule(game, NEWS_END, NONE, (Instant){0});
    write_progress(ledger_writer, &(Progress){.wait = ledger_writer->chain->wait}, (Instant){0});
    for (int steps = ledger_writer->chain->step.number, step = 0; step <= steps; step++) {
        // Only step 0's disclosure has the key of the secret dice.
        Chain then = *ledger_writer->chain;
        then.step.number = step;
        LedgerWriter earlier = {ledger_writer->arena, &then, ledger_writer->referee};
        write_disclosed(ledger_writer, step_record_disclosure(&earlier, &(StepRecord){0}));
    }
}

void ledger_seeds_add(Arena *arena)
{
    void (*const writers[])(TestGame *) = {write_requests, write_rulings, write_missed_release,
                                           write_rollbacks};
    for (int i = 0; i < COUNT_OF(writers); i++) {
        TestGame *game = test_game_new(arena);
        writers[i](game);
        require(!game->error.code, "seed %d: %s", i, game->error.message);
        add_lines(arena, game->ledger_writer.lines);
    }
    Texts ledgers = files_read(arena, "tests/golden/*.jsonl");
    FOR_EACH (const char *, ledger, ledgers) {
        Texts lines = ledger_lines(arena, *ledger);
        add_lines(arena, lines);
        add_lines(arena, (Texts){lines.items, lines.count / 3});
        seed_add(bytes_of_text(text_format(arena, "%s\n%s\n", lines.items[0], lines.items[1])));
    }
}
