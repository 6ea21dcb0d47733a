#include "fuzz/test_game.h"

#include <stdio.h>

#include "fuzz/target.h"
#include "rules/scenario.h"
#include "seal/ledger/request.h"

Instant test_game_day(int day)
{
    Instant instant;
    snprintf(instant.text, sizeof instant.text, "2027-01-%02dT00:00:00Z", 1 + day);
    return instant;
}

void test_game_set_table(TestGame *game)
{
    StepRecord record = {0};
    step_record_state(game->ledger_writer.arena, &record, game->scenario.rules, game->state,
                      SEAT_COUNT);
    write_resolved(&game->ledger_writer, &record);
}

void test_game_open_window(TestGame *game, Instant deadline)
{
    Wait wait = game->scenario.rules->wait(game->ledger_writer.arena, game->state);
    write_progress(&game->ledger_writer, &(Progress){.wait = wait}, deadline);
}

TestGame *test_game_new(Arena *arena, int format, Custody custody)
{
    TestGame *game = NEW(arena, TestGame);
    Error *error = &game->error;
    Value *options = value_new(arena, VALUE_OBJECT);
    value_put_text(options, "deadline", "1 day");
    value_put_text(options, "allowance", "9 days");
    Bytes file = bytes_of_text(files_read(arena, "examples/picket.json").items[0]);
    Setup setup = {value_parse(arena, file, error), options, .fold = text_lower};
    game->state = scenario_start(arena, &setup, &game->scenario, error);
    require(game->state, "%s", error->message);

    game->referee = keys_from_seed((Secret){{SEAT_COUNT}});
    LedgerWriter *ledger_writer = &game->ledger_writer;
    *ledger_writer =
        (LedgerWriter){arena, chain_new(arena), &game->referee, test_game_day(0), error};
    write_created(ledger_writer, &game->scenario);
    ledger_writer->chain->terms.format = format;
    test_game_set_table(game);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        game->players[seat] = keys_from_seed((Secret){{(uint8_t)seat}});
        Custody chosen = seat == RED || custody == CUSTODY_TABLE ? custody : CUSTODY_REFEREE;
        write_seated(ledger_writer, seat, test_game_claim(game, seat, (CustodyChoice){chosen}, 0));
    }
    if (custody == CUSTODY_SELF)
        write_committed(ledger_writer,
                        custody_commit(arena, ledger_writer->chain, &game->players[RED]));
    test_game_open_window(game, test_game_day(1));
    if (custody == CUSTODY_TABLE)
        test_game_make_table_key(game, RED);
    require(!error->code, "%s", error->message);
    return game;
}

Bytes test_game_envelope(TestGame *game, int seat, bool ready)
{
    Arena *arena = game->ledger_writer.arena;
    const Chain *chain = game->ledger_writer.chain;
    Part part = {seat, OPEN_PART, "all: +1"};
    EnvelopeContents contents = {seat, 1, ready, .parts = {&part, 1}, .notes = "# A note."};
    custody_keys_to_seal_to(arena, chain, (Identity){&game->players[seat], seat},
                            custody_choice_in_ledger(chain, seat), &contents.custodian,
                            &game->error);
    return envelope_seal(arena, chain, &game->players[seat], &contents, &game->error);
}

Signed test_game_claim(TestGame *game, int seat, CustodyChoice custody, int change)
{
    const Chain *chain = game->ledger_writer.chain;
    ClaimWanted claim = {chain->id, chain->terms.format, chain->seats.items[seat], custody, change};
    return claim_sign(game->ledger_writer.arena, &game->players[seat], &claim);
}

void test_game_make_table_key(TestGame *game, int seat)
{
    LedgerWriter *ledger_writer = &game->ledger_writer;
    write_table(ledger_writer, table_key_make(ledger_writer->arena, ledger_writer->chain,
                                              (Identity){&game->players[seat], seat}));
}

Value *test_game_request(TestGame *game, int seat, const char *kind)
{
    const Chain *chain = game->ledger_writer.chain;
    return request_new(game->ledger_writer.arena, chain, seat, kind,
                       chain->occupants[seat].counter + 1);
}
