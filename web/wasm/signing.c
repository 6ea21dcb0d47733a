// All that a player's key signs, seals and opens.
#include "engine.h"

#include <limits.h>

#include "seal/custody/release.h"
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

// "referee", "self", or a keyholder's key.
static Custody read_custody(const Field *request, PublicKeys *keyholder)
{
    const char *text = field_text(field_at(request, "custody"));
    int kind = texts_find(texts_of(CUSTODY_NAMES), text);
    if (kind == CUSTODY_REFEREE || kind == CUSTODY_SELF)
        return kind;
    keyholder_key_read(text, keyholder, request->error);
    return CUSTODY_KEYHOLDER;
}

COMMAND(claim)
{
    Keys keys = keys_from_seed(wire_secret(field_at(request, "seed")));
    PublicKeys keyholder = {0};
    Custody custody = read_custody(request, &keyholder);
    wire_put_signed(arena, reply, "claim",
                    claim_sign(arena, &keys, read_game(request),
                               field_text(field_at(request, "seat")), custody,
                               custody == CUSTODY_KEYHOLDER ? &keyholder : NULL,
                               field_number(field_at(request, "change"), 0, INT_MAX)));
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
    if (!facts)
        return;
    Checked checked = rules->check(arena, facts, request_typed(request));
    Letter letter = {ledger->viewer, field_number(field_at(request, "number"), 1, INT_MAX),
                     field_truth(field_at(request, "ready")), .parts = checked.parts,
                     checked.notes};
    Custody custody = read_custody(request, &letter.custodian);
    if (custody != CUSTODY_KEYHOLDER)
        letter.custodian = custody == CUSTODY_SELF ? ledger->keys.public : ledger->chain->referee;
    const Value *sealed = field_ok(request) ? envelope_seal(arena, ledger->chain, &ledger->keys,
                                                            &letter, request->error)
                                            : NULL;
    Envelope envelope;
    if (!sealed ||
        !envelope_read(field_root(arena, sealed, request->error), ledger->chain, &envelope))
        return;
    value_put_copy(reply, "envelope", sealed);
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

COMMAND(open_own)
{
    const Ledger *ledger = request_ledger(request);
    const Chain *chain = ledger->chain;
    Envelope envelope;
    Parts parts = {0};
    if (!envelope_read(field_at(request, "envelope"), chain, &envelope) ||
        !header_check_signature(chain, &envelope.header, request->error) ||
        !header_fits_window(chain, &envelope.header, request->error))
        return;
    if (!envelope_open_own(arena, chain, &ledger->keys, &envelope, &parts))
        field_fail(request, "the stored orders were not sealed to your key");
    Text orders = {arena};
    FOR_EACH (const Part, part, parts) {
        if (text_equal(part->name, NOTES_PART))
            value_put_text(reply, "notes", part->text);
        else
            text_add(&orders, "%s\n", part->text);
    }
    value_put_text(reply, "orders", text_string(&orders));
    value_put_number(reply, "revision", envelope.header.revision);
    value_put_truth(reply, "ready", envelope.header.ready);
}

COMMAND(commit)
{
    const Ledger *ledger = request_ledger(request);
    wire_put_signed(arena, reply, "commitment",
                    custody_commit(arena, ledger->chain, &ledger->keys));
}

COMMAND(release)
{
    const Ledger *ledger = request_ledger(request);
    Release release;
    if (!custody_release(arena, ledger->chain, &ledger->keys, &release, request->error))
        return;
    wire_put_signed(arena, reply, "release", release.statement);
    wire_put(arena, reply, "secrets", release.secrets);
}

COMMAND(ask)
{
    const Ledger *ledger = request_ledger(request);
    const Value *fields = field_at(request, "fields")->value;
    Value *asked =
        request_new(arena, ledger->chain, ledger->viewer, field_text(field_at(request, "kind")),
                    field_number(field_at(request, "counter"), 1, INT_MAX));
    for (int i = 0; i < value_count(fields); i++)
        value_put_copy(asked, value_key(arena, fields, i),
                       value_field(fields, value_key(arena, fields, i)));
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
