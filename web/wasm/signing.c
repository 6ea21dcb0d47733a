// All that a player's key signs, seals and opens.
#include "engine.h"

#include <limits.h>

#include "seal/custody/window_check.h"
#include "seal/ledger/claim.h"
#include "seal/ledger/receipt.h"
#include "seal/ledger/request.h"

static GameId read_game(const Field *request)
{
    GameId game;
    Bytes text = bytes_of_text(field_text(field_at(request, "game")));
    if (!game_id_parse((const char *)text.data, text.size, &game))
        field_fail(request, "this is not a game's id");
    return game;
}

static CustodyChoice read_custody(const Field *request)
{
    CustodyChoice choice;
    custody_choice_read(request->arena, field_text(field_at(request, "custody")), &choice,
                        request->error);
    return choice;
}

// With no `custody`, it is for the default of the game's `format`.
COMMAND(claim)
{
    Keys keys = keys_from_seed(wire_secret(field_at(request, "seed")));
    int format = field_number(field_at(request, "format"), FORMAT_FIRST, INT_MAX);
    if (format > WIRE_FORMAT)
        refuse_old_client(request->error, format);
    ClaimWanted wanted = {read_game(request),
                          format,
                          field_text(field_at(request, "seat")),
                          field_present(field_at(request, "custody")) ? read_custody(request)
                                                                      : custody_default(format),
                          field_number(field_at(request, "change"), 0, INT_MAX),
                          field_truth_or_false(field_at(request, "is_host"))};
    wire_put_signed(arena, reply, "claim", claim_sign(arena, &keys, &wanted));
}

COMMAND(sign_in)
{
    Keys keys = keys_from_seed(wire_secret(field_at(request, "seed")));
    const char *seat = field_text(field_at(request, "seat"));
    const char *challenge = field_text(field_at(request, "challenge"));
    Signature signature =
        signature_make(&keys, sign_in_statement(read_game(request), seat, challenge));
    value_put_text(reply, "seat", seat);
    value_put_text(reply, "challenge", challenge);
    wire_put(arena, reply, "signature", BYTES_OF(signature));
}

// To the custodian that the player chose, whatever the ledger says.
COMMAND(seal)
{
    const Ledger *ledger = request_ledger(request);
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (!facts || !window_check(arena, ledger->chain, rules, facts, request->error))
        return;
    Checked checked = rules->check(arena, facts, request_typed(request));
    EnvelopeContents contents = {
        ledger->viewer, field_number(field_at(request, "number"), 1, INT_MAX),
        field_truth(field_at(request, "ready")), .parts = checked.parts, checked.notes};
    CustodyChoice custody = read_custody(request);
    if (!field_ok(request) ||
        !custody_keys_to_seal_to(arena, ledger->chain, ledger_identity(ledger), custody,
                                 &contents.custodian, request->error))
        return;
    Bytes sealed = envelope_seal(arena, ledger->chain, &ledger->keys, &contents, request->error);
    Envelope envelope;
    if (!sealed.size || !envelope_read(arena, ledger->chain, sealed, &envelope, request->error))
        return;
    wire_put(arena, reply, "envelope", sealed);
    wire_put(arena, reply, "header", BYTES_OF(envelope.header.hash));
    Value *commitments = value_put(reply, "commitments", VALUE_LIST);
    FOR_EACH (const SealedPart, part, envelope.header.parts)
        wire_put(arena, commitments, NULL, BYTES_OF(part->commitment));
}

COMMAND(check_receipt)
{
    (void)arena, (void)reply;
    receipt_read(field_at(request, "receipt"), request_ledger(request)->chain, &(Receipt){0});
}

// The highest revision that the ledger's seat has a receipt for, in the open window.
COMMAND(last_receipt)
{
    const Ledger *ledger = request_ledger(request);
    value_put_number(reply, "revision",
                     receipts_last_revision(arena, ledger->chain,
                                            field_texts(field_at(request, "receipts")),
                                            ledger->chain->opened, ledger->viewer));
}

COMMAND(open_own)
{
    (void)arena;
    const Ledger *ledger = request_ledger(request);
    StoredOrders stored;
    if (!stored_orders_read(field_at(request, "envelope"), ledger->chain, ledger->viewer,
                            &ledger->keys, &stored))
        return;
    value_put_text(reply, "orders", stored.text);
    value_put_text(reply, "notes", stored.notes);
    value_put_number(reply, "revision", stored.revision);
    value_put_truth(reply, "ready", stored.ready);
}

COMMAND(ask)
{
    const Ledger *ledger = request_ledger(request);
    const Value *fields = field_at(request, "fields")->value;
    Value *asked =
        request_new(arena, ledger->chain, ledger->viewer, field_text(field_at(request, "kind")),
                    field_number(field_at(request, "counter"), 1, INT_MAX));
    value_put_fields(arena, asked, fields);
    const Field *newcomer = field_at(field_at(request, "fields"), "newcomer");
    if (field_present(newcomer))
        request_put_newcomer(arena, asked, ledger->chain,
                             wire_seat(newcomer, ledger->chain->seats));
    wire_put_signed(arena, reply, "request",
                    statement_sign(arena, &ledger->keys, "request", asked));
}

COMMAND(read_message)
{
    const Chain *chain = request_ledger(request)->chain;
    Message message;
    if (message_read_signed(arena, chain, wire_signed(field_at(request, "request")), &message,
                            request->error))
        message_put(reply, chain, &message);
}
