// Envelopes in the first ledger format, for the games that began in it: JSON, with the header as a
// signed statement.
#include "seal/ledger/envelope_formats.h"

#include <limits.h>
#include <string.h>

static Bytes write_header(Arena *arena, const Chain *chain, const Header *header)
{
    Value *object = statement_new(arena, header->game, FORMAT_FIRST);
    wire_put(arena, object, "opened", BYTES_OF(header->opened));
    value_put_text(object, "seat", chain->seats.items[header->seat]);
    value_put_number(object, "revision", header->revision);
    value_put_truth(object, "ready", header->ready);
    value_put_truth(object, "attested", header->attested);
    wire_put(arena, object, "custodian", BYTES_OF(header->custodian));
    wire_put(arena, object, "for_author", BYTES_OF(header->for_author));
    wire_put(arena, object, "for_custodian", BYTES_OF(header->for_custodian));
    Value *parts = value_put(object, "parts", VALUE_LIST);
    FOR_EACH (const SealedPart, part, header->parts) {
        Value *item = value_put(parts, NULL, VALUE_OBJECT);
        value_put_text(item, "name", part->name);
        wire_put_place(item, part->place);
        wire_put(arena, item, "commitment", BYTES_OF(part->commitment));
        wire_put(arena, item, "ciphertext", BYTES_OF(part->ciphertext));
    }
    return bytes_of_text(value_print(arena, object));
}

static Signed signed_text(Arena *arena, const Header *header)
{
    return (Signed){text_of_bytes(arena, header->bytes), header->signature};
}

static void put_header(Arena *arena, Value *list, const Header *header)
{
    wire_put_signed(arena, list, NULL, signed_text(arena, header));
}

static Bytes write_envelope(Arena *arena, const Envelope *envelope)
{
    Value *object = value_new(arena, VALUE_OBJECT);
    Value *ciphertexts = value_put(object, "ciphertexts", VALUE_LIST);
    FOR_EACH (const Bytes, ciphertext, envelope->ciphertexts)
        wire_put(arena, ciphertexts, NULL, *ciphertext);
    wire_put_signed(arena, object, "header", signed_text(arena, &envelope->header));
    return bytes_of_text(value_print(arena, object));
}

static SealedPart read_part(const Field *field)
{
    field_allow(field, "name turn rank commitment ciphertext");
    SealedPart part = {.name = field_text(field_at(field, "name"))};
    part.place = wire_place(field);
    part.commitment = wire_hash(field_at(field, "commitment"));
    part.ciphertext = wire_hash(field_at(field, "ciphertext"));
    return part;
}

static bool read_header(const Field *holder, const Chain *chain, Header *header)
{
    Signed text = wire_signed(holder);
    if (strlen(text.text) > LONGEST_HEADER)
        return refuse(holder->error, ERROR_TOO_LARGE, "a header is at most %d bytes",
                      LONGEST_HEADER);
    const Field *field =
        statement_read(holder->arena, text, chain->id, FORMAT_FIRST, holder->error);
    field_allow(
        field,
        "format game opened seat revision ready attested custodian for_author for_custodian parts");
    *header = (Header){bytes_of_text(text.text), text.signature, .game = chain->id};
    header->opened = wire_hash(field_at(field, "opened"));
    header->seat = wire_seat(field_at(field, "seat"), chain->seats);
    header->revision = field_number(field_at(field, "revision"), 1, INT_MAX);
    header->ready = field_truth(field_at(field, "ready"));
    header->attested = field_truth(field_at(field, "attested"));
    header->custodian = wire_signing_key(field_at(field, "custodian"));
    wire_fixed(field_at(field, "for_author"), &header->for_author, sizeof(Wrapped));
    wire_fixed(field_at(field, "for_custodian"), &header->for_custodian, sizeof(Wrapped));
    const Field *parts = field_at(field, "parts");
    for (int i = 0; i < field_count(parts, 1, MOST_PARTS); i++)
        *APPEND(field->arena, header->parts) = read_part(field_item(parts, i));
    return field_ok(field);
}

static bool read_envelope(Arena *arena, const Chain *chain, Bytes bytes, Envelope *envelope,
                          Error *error)
{
    const Field *field = field_root(arena, value_parse(arena, bytes, error), error);
    if (!field_allow(field, "header ciphertexts") ||
        !read_header(field_at(field, "header"), chain, &envelope->header))
        return false;
    const Field *list = field_at(field, "ciphertexts");
    int count = envelope->header.parts.count;
    field_count(list, count, count);
    for (int i = 0; i < count && field_ok(field); i++)
        *APPEND(arena, envelope->ciphertexts) = wire_bytes(field_item(list, i));
    return field_ok(field);
}

static bool read_game(Arena *arena, Bytes bytes, GameId *game)
{
    const Value *envelope = value_parse(arena, bytes, &(Error){0});
    const char *text = value_text(arena, value_field(value_field(envelope, "header"), "text"));
    const Value *header = value_parse(arena, bytes_of_text(text), &(Error){0});
    const char *named = value_text(arena, value_field(header, "game"));
    return game_id_parse(named, strlen(named), game);
}

const EnvelopeFormat JSON_ENVELOPES = {write_header, write_envelope, read_envelope,
                                       put_header,   read_header,    read_game};
