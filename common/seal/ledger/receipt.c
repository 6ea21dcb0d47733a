#include "seal/ledger/receipt.h"

#include <limits.h>
#include <string.h>

Receipt receipt_for(const Header *header)
{
    return (Receipt){header->opened, header->seat, header->revision, header->hash};
}

bool receipt_equal(Receipt a, Receipt b)
{
    return hash_equal(a.opened, b.opened) && a.seat == b.seat && a.revision == b.revision &&
           hash_equal(a.header, b.header);
}

static Hash statement(const Chain *chain, Receipt receipt)
{
    return HASH("receipt", bytes_of_text(chain->id.text), BYTES_OF(receipt.opened),
                bytes_of_text(chain->seats.items[receipt.seat]), BYTES_OF_NUMBER(receipt.revision),
                BYTES_OF(receipt.header));
}

Value *receipt_sign(Arena *arena, const Chain *chain, const Keys *referee, Receipt receipt)
{
    Signature signature = signature_make(referee, statement(chain, receipt));
    Value *object = value_new(arena, VALUE_OBJECT);
    value_put_text(object, "game", chain->id.text);
    wire_put(arena, object, "opened", BYTES_OF(receipt.opened));
    value_put_text(object, "seat", chain->seats.items[receipt.seat]);
    value_put_number(object, "revision", receipt.revision);
    wire_put(arena, object, "header", BYTES_OF(receipt.header));
    wire_put(arena, object, "signature", BYTES_OF(signature));
    return object;
}

bool receipt_read(const Field *field, const Chain *chain, Receipt *receipt)
{
    Signature signature;
    if (!text_equal(field_text(field_at(field, "game")), chain->id.text))
        field_fail(field, "this receipt is for another game");
    receipt->opened = wire_hash(field_at(field, "opened"));
    receipt->seat = wire_seat(field_at(field, "seat"), chain->seats);
    receipt->revision = field_number(field_at(field, "revision"), 1, INT_MAX);
    receipt->header = wire_hash(field_at(field, "header"));
    wire_fixed(field_at(field, "signature"), &signature, sizeof signature);
    return field_ok(field) &&
           (chain_was_signed_by(chain, NONE, statement(chain, *receipt), signature) ||
            field_fail(field, "this receipt is not signed by the referee"));
}

int receipts_last_revision(Arena *arena, const Chain *chain, Texts receipts, Hash opened, int seat)
{
    const char *window = base64_text(arena, BYTES_OF(opened));
    int last = 0;
    FOR_EACH (const char *, line, receipts) {
        Receipt receipt;
        Error unread = {0};
        const Value *value =
            strstr(*line, window) ? value_parse(arena, bytes_of_text(*line), &unread) : NULL;
        if (value && receipt_read(field_root(arena, value, &unread), chain, &receipt) &&
            hash_equal(receipt.opened, opened) && receipt.seat == seat)
            last = larger(last, receipt.revision);
    }
    return last;
}
