// An envelope as the referee takes it and its author reads it back, and the other signed things
// that travel outside a ledger: receipts, dockets, claims and messages.
#include "fuzz/target.h"
#include "fuzz/test_game.h"
#include "fuzz/trust_all.h"
#include "referee/limits.h"
#include "seal/ledger/claim.h"
#include "seal/ledger/docket.h"
#include "seal/ledger/receipt.h"
#include "seal/ledger/request.h"

// A game's own id is salted, and so would differ from one run to the next.
static const GameId GAME = {"0123456789abcdef0123456789abcdef01234567"};

// Every input is given to each of these games, so between them both formats' readers are reached.
static struct {
    int format;
    Custody custody;
    TestGame *game;
    Bytes saved_chain;
} tables[] = {
    {FORMAT_FIRST, CUSTODY_SELF}, {WIRE_FORMAT, CUSTODY_SELF}, {WIRE_FORMAT, CUSTODY_TABLE}};

static void seed_statement(Arena *arena, const char *kind, Signed statement)
{
    Value *input = value_new(arena, VALUE_OBJECT);
    wire_put_signed(arena, input, kind, statement);
    seed_add(bytes_of_text(value_print(arena, input)));
}

static void add_seeds(Arena *arena, TestGame *game)
{
    const Chain *chain = game->ledger_writer.chain;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Keys *keys = &game->players[seat];
        Bytes sealed = test_game_envelope(game, seat, seat == RED);
        seed_add(sealed);
        Envelope envelope;
        require(envelope_read(arena, chain, sealed, &envelope, &game->error), "%s",
                game->error.message);
        Value *receipt = receipt_sign(arena, chain, &game->referee, receipt_for(&envelope.header));
        seed_add(bytes_of_text(value_print(arena, receipt)));

        Docket docket = {seat, 1, bytes_of_text("facts")};
        seed_statement(arena, "docket", docket_sign(arena, chain, &game->referee, &docket));
        seed_statement(
            arena, "claim",
            test_game_claim(game, seat, (CustodyChoice){CUSTODY_KEYHOLDER, keys->public}, seat));
        Value *message = test_game_request(game, seat, "say");
        wire_put_seats(message, "to", chain->seats, seat_bit(RED));
        value_put_text(message, "text", "Hold your fire");
        seed_statement(arena, "message", statement_sign(arena, keys, "request", message));
    }
}

static void start(Arena *arena)
{
    trust_all_begin(GAME);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        tables[i].game = test_game_new(arena, tables[i].format, tables[i].custody);
        tables[i].saved_chain = chain_save(arena, tables[i].game->ledger_writer.chain);
        add_seeds(arena, tables[i].game);
    }
}

static void take_envelope(Arena *arena, const TestGame *game, const Chain *chain, Bytes input)
{
    Error error = {0};
    Envelope envelope;
    const Header *header = &envelope.header;
    if (!envelope_read(arena, chain, input, &envelope, &error) ||
        !header_check_signature(chain, header, &error))
        return;
    // The referee unwraps and signs before it asks whether the envelope fits.
    Unwrapper unwrapper = {arena, chain, &game->referee};
    for (int i = 0; i < header->parts.count; i++) {
        const SealedPart *part = &header->parts.items[i];
        KeyHalves halves = {0};
        if (part->is_split
                ? part_unwrap_for_referee(&unwrapper, part, header->for_referee, &halves.referees)
                : part_unwrap(&unwrapper, part, &halves.custodians))
            part_text(arena, part, halves, envelope.ciphertexts.items[i]);
    }
    receipt_sign(arena, chain, &game->referee, receipt_for(header));
    if (header_fits_window(chain, header, &error))
        envelope_fits_sizes(chain, &envelope, LONGEST_ORDERS, &error);
    envelope_open_own(arena, chain, &game->players[header->seat], &envelope, &(Parts){0});
}

static void take_docket(Arena *arena, const TestGame *game, Chain *chain, Signed text, Error *error)
{
    Docket docket;
    if (docket_follow(arena, chain, text, &docket, error))
        envelope_seal(arena, chain, &game->players[docket.seat],
                      &(EnvelopeContents){docket.seat, docket.revision + 1, true, chain->referee,
                                          .notes = ""},
                      error);
}

static void take(Arena *arena, const TestGame *game, Chain *chain, Bytes input)
{
    Error error = {0};
    const Value *value = value_parse(arena, input, &(Error){0});
    const Field *field = field_root(arena, value, &error);
    if (value_field(value, "docket"))
        take_docket(arena, game, chain, wire_signed(field_at(field, "docket")), &error);
    else if (value_field(value, "claim"))
        claim_read(arena, chain, wire_signed(field_at(field, "claim")), &(Claim){0}, &error);
    else if (value_field(value, "message"))
        message_read_signed(arena, chain, wire_signed(field_at(field, "message")), &(Message){0},
                            &error);
    else if (value_field(value, "signature"))
        receipt_read(field, chain, &(Receipt){0});
    else
        take_envelope(arena, game, chain, input);
}

static void run(Arena *arena, Bytes input)
{
    envelope_game(arena, input, &(GameId){0});
    for (int i = 0; i < COUNT_OF(tables); i++)
        take(arena, tables[i].game, chain_load(arena, tables[i].saved_chain), input);
}

const Target ENVELOPES = {"envelopes", start, run, .takes_json = true};
