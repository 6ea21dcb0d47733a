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

static void add_header(TestGame *game, Headers *headers, int seat, bool ready)
{
    Arena *arena = game->ledger_writer.arena;
    Envelope envelope;
    require(envelope_read(arena, game->ledger_writer.chain, test_game_envelope(game, seat, ready),
                          &envelope, &game->error),
            "%s", game->error.message);
    *APPEND(arena, *headers) = envelope.header;
}

static void release(TestGame *game, Releaser releaser, StepRecord *record)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    Arena *arena = ledger_writer->arena;
    const Chain *chain = ledger_writer->chain;
    Release made;
    require(custody_release(arena, chain, releaser, &made, &game->error), "%s",
            game->error.message);
    write_released(ledger_writer, made.statement);
    KeyHalves halves[SEAT_COUNT];
    custody_open(arena, chain, &game->referee,
                 chain_find_custodian(chain, releaser.custodian->public.signing), made.secrets,
                 APPEND(arena, record->shares), halves, &game->error);
}

static void resolve(TestGame *game, StepRecord *record)
{
    step_record_state(game->ledger_writer.arena, record, game->scenario.rules, game->state,
                      SEAT_COUNT);
    write_resolved(&game->ledger_writer, record);
}

// The window closes on one draft, and the step goes on without the release that would open it.
static void write_missed_release(TestGame *game)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    Headers headers = {0};
    add_header(game, &headers, RED, false);
    ledger_writer->time = test_game_day(2);
    write_closed(ledger_writer, ledger_writer->chain->wait.place, headers, test_game_day(3));
    StepRecord record = {0};
    release(game, (Releaser){&game->referee, &game->referee}, &record);
    ledger_writer->time = test_game_day(4);
    resolve(game, &record);
}

// Blue's seat changes hands, and red admits its new player, who then releases for the table.
static void write_newcomer(TestGame *game)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    Arena *arena = ledger_writer->arena;
    const Chain *chain = ledger_writer->chain;
    rule(game, NEWS_REPLACE, BLUE, (Instant){0});
    game->players[BLUE] = keys_from_seed(secret_random());
    write_seated(ledger_writer, BLUE,
                 test_game_claim(game, BLUE, (CustodyChoice){CUSTODY_TABLE}, 0));
    test_game_make_table_key(game, BLUE);
    Value *request = test_game_request(game, RED, NEWS_NAMES[NEWS_ADMIT]);
    value_put_text(request, "newcomer", chain->seats.items[BLUE]);
    wire_put(arena, request, "key", BYTES_OF(game->players[BLUE].public.signing));
    write_status(ledger_writer,
                 &(StatusChange){NEWS_ADMIT, RED,
                                 statement_sign(arena, &game->players[RED], "request", request)});
    test_game_make_table_key(game, RED);

    Headers headers = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        add_header(game, &headers, seat, true);
    write_closed(ledger_writer, chain->wait.place, headers, test_game_day(3));
    Keys table_key;
    require(table_key_open(arena, chain, (Identity){&game->players[BLUE], BLUE},
                           chain->table.current, &table_key),
            "blue has no table key: %s", game->error.message);
    StepRecord record = {0};
    release(game, (Releaser){&game->referee, &game->referee}, &record);
    release(game, (Releaser){&table_key, &game->players[BLUE], BLUE}, &record);
    resolve(game, &record);
}

static void settle(TestGame *game)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    test_game_set_table(game);
    test_game_open_window(game, (Instant){0});
    write_committed(ledger_writer,
                    custody_commit(ledger_writer->arena, ledger_writer->chain, &game->referee));
    if (ledger_writer->chain->occupants[RED].custody == CUSTODY_TABLE)
        test_game_make_table_key(game, RED);
    else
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

static void add_game(Arena *arena, Custody custody, void (*write_entries)(TestGame *))
{
    TestGame *game = test_game_new(arena, WIRE_FORMAT, custody);
    write_entries(game);
    require(!game->error.code, "a seed under %s custody: %s", CUSTODY_NAMES[custody],
            game->error.message);
    add_lines(arena, game->ledger_writer.lines);
}

void ledger_seeds_add(Arena *arena)
{
    void (*const writers[])(TestGame *) = {write_requests, write_rulings, write_missed_release,
                                           write_rollbacks};
    for (int i = 0; i < COUNT_OF(writers); i++) {
        add_game(arena, CUSTODY_SELF, writers[i]);
        add_game(arena, CUSTODY_TABLE, writers[i]);
    }
    add_game(arena, CUSTODY_TABLE, write_newcomer);
    Texts ledgers = files_read(arena, "tests/golden/*.jsonl");
    FOR_EACH (const char *, ledger, ledgers) {
        Texts lines = ledger_lines(arena, *ledger);
        add_lines(arena, lines);
        add_lines(arena, (Texts){lines.items, lines.count / 3});
        seed_add(bytes_of_text(text_format(arena, "%s\n%s\n", lines.items[0], lines.items[1])));
    }
}
