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

static TestGame *game;
static Bytes saved_chain;

static void seed_statement(Arena *arena, const char *kind, Signed statement)
{
    Value *input = value_new(arena, VALUE_OBJECT);
    wire_put_signed(arena, input, kind, statement);
    seed_add(bytes_of_text(value_print(arena, input)));
}

static void start(Arena *arena)
{
    trust_all_begin(GAME);
    game = test_game_new(arena);
    const Chain *chain = game->ledger_writer.chain;
    saved_chain = chain_save(arena, chain);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Keys *keys = &game->players[seat];
        const Value *sealed = test_game_envelope(game, seat, seat == RED);
        seed_add(bytes_of_text(value_print(arena, sealed)));
        Envelope envelope;
        require(envelope_read(field_root(arena, sealed, &game->error), chain, &envelope), "%s",
                game->error.message);
        Value *receipt = receipt_sign(arena, chain, &game->referee, receipt_for(&envelope.header));
        seed_add(bytes_of_text(value_print(arena, receipt)));

        Docket docket = {seat, 1, bytes_of_text("facts")};
        seed_statement(arena, "docket", docket_sign(arena, chain, &game->referee, &docket));
        seed_statement(arena, "claim",
                       claim_sign(arena, keys, GAME, chain->seats.items[seat],
                                  (CustodyChoice){CUSTODY_KEYHOLDER, keys->public}, seat));
        Value *message = test_game_request(game, seat, "say");
        wire_put_seats(message, "to", chain->seats, seat_bit(RED));
        value_put_text(message, "text", "Hold your fire");
        seed_statement(arena, "message", statement_sign(arena, keys, "request", message));
    }
}

static void take_envelope(const Field *field, const Chain *chain)
{
    Envelope envelope;
    const Header *header = &envelope.header;
    if (!envelope_read(field, chain, &envelope) ||
        !header_check_signature(chain, header, field->error))
        return;
    // The referee unwraps and signs before it asks whether the envelope fits.
    Unwrapper unwrapper = {field->arena, chain, &game->referee};
    for (int i = 0; i < header->parts.count; i++) {
        Secret key;
        if (part_unwrap(&unwrapper, &header->parts.items[i], &key))
            part_text(field->arena, key, envelope.ciphertexts.items[i]);
    }
    receipt_sign(field->arena, chain, &game->referee, receipt_for(header));
    if (header_fits_window(chain, header, field->error))
        envelope_fits_sizes(chain, &envelope, LONGEST_ORDERS, field->error);
    envelope_open_own(field->arena, chain, &game->players[header->seat], &envelope, &(Parts){0});
}

static void take_docket(Arena *arena, Chain *chain, Signed text, Error *error)
{
    Docket docket;
    if (docket_follow(arena, chain, text, &docket, error))
        envelope_seal(arena, chain, &game->players[docket.seat],
                      &(EnvelopeContents){docket.seat, docket.revision + 1, true, chain->referee,
                                          .notes = ""},
                      error);
}

static void run(Arena *arena, Bytes input)
{
    Error error = {0};
    const Value *value = value_parse(arena, input, &error);
    if (!value)
        return;
    Chain *chain = chain_load(arena, saved_chain);
    const Field *field = field_root(arena, value, &error);
    if (value_field(value, "docket"))
        take_docket(arena, chain, wire_signed(field_at(field, "docket")), &error);
    else if (value_field(value, "claim"))
        claim_read(arena, chain, wire_signed(field_at(field, "claim")), &(Claim){0}, &error);
    else if (value_field(value, "message"))
        message_read_signed(arena, chain, wire_signed(field_at(field, "message")), &(Message){0},
                            &error);
    else if (value_field(value, "ciphertexts"))
        take_envelope(field, chain);
    else
        receipt_read(field, chain, &(Receipt){0});
}

const Target ENVELOPES = {"envelopes", start, run, .takes_json = true};
