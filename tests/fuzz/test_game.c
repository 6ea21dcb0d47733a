#include "fuzz/test_game.h"

#include <stdio.h>

#include "fuzz/target.h"
#include "rules/scenario.h"
#include "seal/ledger/claim.h"
#include "seal/ledger/request.h"

Instant sitting_day(int day)
{
    Instant instant;
    snprintf(instant.text, sizeof instant.text, "2027-01-%02dT00:00:00Z", 1 + day);
    return instant;
}

void sitting_set_table(Sitting *sitting)
{
    StepRecord record = {0};
    step_record_state(sitting->ledger_writer.arena, &record, sitting->scenario.rules,
                      sitting->state, SEAT_COUNT);
    write_resolved(&sitting->ledger_writer, &record);
}

void sitting_open_window(Sitting *sitting, Instant deadline)
{
    Wait wait = sitting->scenario.rules->wait(sitting->ledger_writer.arena, sitting->state);
    write_progress(&sitting->ledger_writer, &(Progress){.wait = wait}, deadline);
}

Sitting *sitting_new(Arena *arena)
{
    Sitting *sitting = NEW(arena, Sitting);
    Error *error = &sitting->error;
    Value *options = value_new(arena, VALUE_OBJECT);
    value_put_text(options, "deadline", "1 day");
    value_put_text(options, "allowance", "9 days");
    Bytes file = bytes_of_text(files_read(arena, "examples/picket.json").items[0]);
    Setup setup = {value_parse(arena, file, error), options, .fold = text_lower};
    sitting->state = scenario_start(arena, &setup, &sitting->scenario, error);
    require(sitting->state, "%s", error->message);

    sitting->referee = keys_from_seed((Secret){{SEAT_COUNT}});
    LedgerWriter *ledger_writer = &sitting->ledger_writer;
    *ledger_writer =
        (LedgerWriter){arena, chain_new(arena), &sitting->referee, sitting_day(0), error};
    write_created(ledger_writer, &sitting->scenario);
    sitting_set_table(sitting);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        sitting->players[seat] = keys_from_seed((Secret){{(uint8_t)seat}});
        write_seated(ledger_writer, seat,
                     claim_sign(arena, &sitting->players[seat], ledger_writer->chain->id,
                                sitting->scenario.seats.items[seat],
                                seat == RED ? CUSTODY_SELF : CUSTODY_REFEREE, NULL, 0));
    }
    write_committed(ledger_writer,
                    custody_commit(arena, ledger_writer->chain, &sitting->players[RED]));
    sitting_open_window(sitting, sitting_day(1));
    require(!error->code, "%s", error->message);
    return sitting;
}

Value *sitting_envelope(Sitting *sitting, int seat, bool ready)
{
    Part part = {seat, OPEN_PART, "all: +1"};
    PublicKeys custodian = seat == RED ? sitting->players[RED].public : sitting->referee.public;
    return envelope_seal(
        sitting->ledger_writer.arena, sitting->ledger_writer.chain, &sitting->players[seat],
        &(Letter){seat, 1, ready, custodian, {&part, 1}, "# A note."}, &sitting->error);
}

Value *sitting_request(Sitting *sitting, int seat, const char *kind)
{
    const Chain *chain = sitting->ledger_writer.chain;
    return request_new(sitting->ledger_writer.arena, chain, seat, kind,
                       chain->occupants[seat].counter + 1);
}
