// A ledger written by hand, in which red holds its own keys and the referee holds blue's.
#include "platform/unicode.h"
#include "rules/scenario.h"
#include "seal/audit/audit.h"
#include "seal/custody/ledger_writer.h"
#include "seal/ledger/claim.h"
#include "unit/full_thrust/table.h"

static Keys referee;
static Keys players[2];
static Error error;
static LedgerWriter ledger_writer;
static Scenario scenario;
static Envelope envelopes[2];

static void seat_and_open(void)
{
    error = (Error){0};
    referee = keys_from_seed(secret_random());
    state = scenario_start(arena, &(Setup){json_file("examples/picket.json"), .fold = text_lower},
                           &scenario, &error);
    ledger_writer =
        (LedgerWriter){arena, chain_new(arena), &referee, "2027-01-01T00:00:00Z", &error};
    write_created(&ledger_writer, &scenario);
    StepRecord record = {0};
    step_record_state(arena, &record, scenario.rules, state, 2);
    write_resolved(&ledger_writer, &record);
    for (int seat = 0; seat < 2; seat++) {
        players[seat] = keys_from_seed(secret_random());
        ClaimWanted claim = {ledger_writer.chain->id,
                             WIRE_FORMAT,
                             scenario.seats.items[seat],
                             {seat == 0 ? CUSTODY_SELF : CUSTODY_REFEREE}};
        write_seated(&ledger_writer, seat, claim_sign(arena, &players[seat], &claim));
    }
    write_committed(&ledger_writer, custody_commit(arena, ledger_writer.chain, &players[0]));
    write_progress(&ledger_writer, &(Progress){.wait = scenario.rules->wait(arena, state)},
                   (Instant){0});
    REQUIRE(!error.code, error.message);
}

static const Header *seal(int seat, bool ready)
{
    Part part = {seat, OPEN_PART, seat == 0 ? "Valiant: +2" : "Brigand: +1"};
    EnvelopeContents contents = {
        seat, 1, ready, seat == 0 ? players[0].public : referee.public, {&part, 1}, "# private"};
    Bytes bytes = envelope_seal(arena, ledger_writer.chain, &players[seat], &contents, &error);
    REQUIRE(envelope_read(arena, ledger_writer.chain, bytes, &envelopes[seat], &error),
            error.message);
    return &envelopes[seat].header;
}

static void close_with(const Header *red, const Header *blue)
{
    write_closed(&ledger_writer, (Place){1, 0},
                 (Headers){(Header[]){*red, blue ? *blue : *red}, blue ? 2 : 1}, (Instant){0});
}

static void release(const Keys *custodian, int number, StepRecord *record, KeyHalves *halves)
{
    Release made;
    REQUIRE(custody_release(arena, ledger_writer.chain, (Releaser){custodian, custodian}, &made,
                            &error),
            error.message);
    write_released(&ledger_writer, made.statement);
    REQUIRE(custody_open(arena, ledger_writer.chain, &referee, number, made.secrets,
                         APPEND(arena, record->shares), halves, &error),
            error.message);
}

static const char *open_text(int seat, KeyHalves halves)
{
    const Envelope *envelope = &envelopes[seat];
    return part_text(arena, &envelope->header.parts.items[0], halves,
                     envelope->ciphertexts.items[0]);
}

TEST(a_step_waits_for_every_custodian_and_is_then_safe_from_the_host)
{
    seat_and_open();
    close_with(seal(0, true), seal(1, true));
    const SealedPart *reds = &envelopes[0].header.parts.items[0];
    KeyHalves halves[2] = {0};
    Unwrapper referees = {arena, ledger_writer.chain, &referee};
    EXPECT(!part_unwrap(&referees, reds, &(Secret){0}));
    EXPECT(part_unwrap_for_referee(&referees, reds, envelopes[0].header.for_referee,
                                   &halves[0].referees));
    EXPECT_TEXT(open_text(0, halves[0]), "");

    StepRecord record = {0};
    release(&referee, 0, &record, halves);
    EXPECT(!chain_step_may_resolve(ledger_writer.chain, ledger_writer.time));
    release(&players[0], 1, &record, halves);
    EXPECT_TEXT(open_text(0, (KeyHalves){halves[0].custodians}), "");
    EXPECT_TEXT(open_text(0, halves[0]), "Valiant: +2");
    EXPECT_TEXT(open_text(1, halves[1]), "Brigand: +1");
    step_record_state(arena, &record, scenario.rules, state, 2);
    write_resolved(&ledger_writer, &record);

    Audit audit;
    REQUIRE(audit_ledger(arena, ledger_writer.lines, (Texts){0}, &audit, &error), error.message);
    EXPECT(audit.steps == 1 && audit.chain->safe_steps == 1);
    Bytes saved = chain_save(arena, audit.chain);
    EXPECT(bytes_equal(saved, chain_save(arena, chain_load(arena, saved))));
}

TEST(a_custodian_releases_nothing_while_the_window_is_open)
{
    seat_and_open();
    EXPECT(!custody_release(arena, ledger_writer.chain, (Releaser){&players[0], &players[0]},
                            &(Release){0}, &error));
}

TEST(no_window_closes_on_a_draft_or_without_a_seat)
{
    seat_and_open();
    close_with(seal(0, true), seal(1, false));
    EXPECT_HAS(error.message, "closed on a draft");
    seat_and_open();
    close_with(seal(0, true), NULL);
    EXPECT_HAS(error.message, "before every seat");
}

static void resolve_plot(StepRecord *record, bool with_red)
{
    KeyHalves halves[2];
    seat_and_open();
    close_with(seal(0, true), seal(1, true));
    release(&referee, 0, record, halves);
    if (with_red)
        release(&players[0], 1, record, halves);
    step_record_state(arena, record, scenario.rules, state, 2);
}

TEST(a_step_needs_every_share_and_each_as_committed)
{
    StepRecord record = {0};
    resolve_plot(&record, false);
    write_resolved(&ledger_writer, &record);
    EXPECT_HAS(error.message, "before every custodian");
    record = (StepRecord){0};
    resolve_plot(&record, true);
    record.shares.items[0] = secret_random();
    write_resolved(&ledger_writer, &record);
    EXPECT_HAS(error.message, "not the one that was committed to");
}

TEST(a_load_cannot_be_called_until_the_defend_window_has_closed)
{
    for (int closed = 1; closed <= 2; closed++) {
        StepRecord record = {0};
        resolve_plot(&record, true);
        write_resolved(&ledger_writer, &record);
        Place skipped[] = {{1, 1}, {1, 2}};
        write_progress(
            &ledger_writer,
            &(Progress){{skipped, closed}, {WAIT_FOR_PARTS, .called = {&(Part){0, "load"}, 1}}},
            (Instant){0});
        EXPECT_TEXT(error.message,
                    closed == 2 ? "" : "parts[0] (load): no such part may be opened now");
    }
}

TEST(a_custodian_has_the_key_of_each_part_in_its_place_but_not_of_the_notes)
{
    seat_and_open();
    seal(1, true);
    SealedPart part = envelopes[1].header.parts.items[1];
    Secret key;
    Unwrapper unwrapper = {arena, ledger_writer.chain, &referee};
    EXPECT(part_unwrap(&unwrapper, &part, &key));
    part.place.rank = 0;
    EXPECT(!part_unwrap(&unwrapper, &part, &key));
    const SealedParts parts = envelopes[1].header.parts;
    EXPECT_TEXT(parts.items[parts.count - 1].name, NOTES_PART);
    EXPECT(!part_unwrap(&unwrapper, &parts.items[parts.count - 1], &key));
}

TEST(real_dice_are_even_and_owe_nothing_to_the_commitment)
{
    Secret share = secret_of_hash(HASH("test", BYTES_OF_NUMBER(1)));
    Secret commitment = secret_of_hash(share_commitment(share));
    GameId game = game_id_of(share_commitment(share));
    Dice *real = dice_from_seed(arena, dice_seed(game, 1, (Shares){&share, 1}), 0);
    Dice *guess = dice_from_seed(arena, dice_seed(game, 1, (Shares){&commitment, 1}), 0);
    int faces[7] = {0};
    int agreed = 0;
    for (int i = 0; i < 6000; i++) {
        int face = dice_roll(real);
        faces[face]++;
        agreed += face == dice_roll(guess);
    }
    for (int face = 1; face <= 6; face++)
        EXPECT(faces[face] > 880 && faces[face] < 1120);
    EXPECT(agreed > 880 && agreed < 1120);
}
