#include "seal/basics/wire.h"

#include <limits.h>
#include <string.h>

#include <sodium.h>

#include "rules/scenario.h"

enum { BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

GameId game_id_of(Hash created)
{
    GameId id;
    sodium_bin2hex(id.text, sizeof id.text, created.bytes, sizeof id.text / 2);
    return id;
}

bool game_id_parse(const char *text, size_t size, GameId *id)
{
    *id = (GameId){0};
    if (size != sizeof id->text - 1 || strspn(text, "0123456789abcdef") < size)
        return false;
    memcpy(id->text, text, size);
    return true;
}

const char *base64_text(Arena *arena, Bytes bytes)
{
    size_t room = sodium_base64_encoded_len(bytes.size, BASE64);
    return sodium_bin2base64(arena_allocate(arena, room, 1), room, bytes.data, bytes.size, BASE64);
}

static bool decode(const char *text, void *bytes, size_t room, size_t *size)
{
    return sodium_base642bin(bytes, room, text, strlen(text), NULL, size, NULL, BASE64) == 0;
}

bool base64_bytes(Arena *arena, const char *text, Bytes *bytes)
{
    uint8_t *data = arena_allocate(arena, strlen(text), 1);
    *bytes = (Bytes){data};
    return decode(text, data, strlen(text), &bytes->size);
}

bool base64_fixed(const char *text, void *bytes, size_t size)
{
    size_t found;
    return decode(text, bytes, size, &found) && found == size;
}

void wire_put(Arena *arena, Value *object, const char *key, Bytes bytes)
{
    value_put_text(object, key, base64_text(arena, bytes));
}

Bytes wire_bytes(const Field *field)
{
    Bytes bytes;
    if (!base64_bytes(field->arena, field_text(field), &bytes))
        field_fail(field, "is not URL-safe base64 without padding");
    return bytes;
}

void wire_fixed(const Field *field, void *bytes, size_t size)
{
    if (base64_fixed(field_text(field), bytes, size))
        return;
    field_fail(field, "expected %zu bytes, in URL-safe base64 without padding", size);
    memset(bytes, 0, size);
}

Hash wire_hash(const Field *field)
{
    Hash hash;
    wire_fixed(field, &hash, sizeof hash);
    return hash;
}

Secret wire_secret(const Field *field)
{
    return secret_of_hash(wire_hash(field));
}

SigningKey wire_signing_key(const Field *field)
{
    SigningKey key;
    wire_fixed(field, &key, sizeof key);
    return key;
}

void wire_put_keys(Arena *arena, Value *object, const char *key, PublicKeys keys)
{
    Value *pair = value_put(object, key, VALUE_OBJECT);
    wire_put(arena, pair, "signing", BYTES_OF(keys.signing));
    wire_put(arena, pair, "box", BYTES_OF(keys.box));
}

PublicKeys wire_keys(const Field *field)
{
    PublicKeys keys = {.signing = wire_signing_key(field_at(field, "signing"))};
    wire_fixed(field_at(field, "box"), &keys.box, sizeof keys.box);
    return keys;
}

void wire_put_place(Value *object, Place place)
{
    value_put_number(object, "turn", place.turn);
    value_put_number(object, "rank", place.rank);
}

Place wire_place(const Field *object)
{
    int turn = field_number(field_at(object, "turn"), 0, INT_MAX);
    return (Place){turn, field_number(field_at(object, "rank"), 0, INT_MAX)};
}

int wire_seat(const Field *field, Texts seats)
{
    int seat = texts_find(seats, field_text(field));
    if (seat == NONE)
        field_fail(field, "is not a seat in this game");
    return larger(0, seat);
}

void wire_put_seats(Value *object, const char *key, Texts seats, SeatSet set)
{
    Value *list = value_put(object, key, VALUE_LIST);
    for (int seat = 0; seat < seats.count; seat++)
        if (set & seat_bit(seat))
            value_put_text(list, NULL, seats.items[seat]);
}

SeatSet wire_seats(const Field *list, Texts seats)
{
    SeatSet set = 0;
    for (int i = 0; i < field_count(list, 0, seats.count); i++)
        set |= seat_bit(wire_seat(field_item(list, i), seats));
    return set;
}

void wire_put_window(Value *object, Texts seats, const Wait *window)
{
    wire_put_place(object, window->place);
    value_put_text(object, "window", window->window);
    wire_put_seats(object, "due", seats, window->due);
    if (window->delegated)
        wire_put_seats(object, "delegated", seats, window->delegated);
    Value *parts = value_put(object, "parts", VALUE_LIST);
    FOR_EACH (const PartShape, shape, window->shapes) {
        Value *item = value_put(parts, NULL, VALUE_OBJECT);
        value_put_text(item, "name", shape->name);
        wire_put_place(item, shape->place);
        value_put_number(item, "size", shape->size);
    }
}

Wait wire_window(Arena *arena, const Field *object, Texts seats)
{
    Wait window = {.kind = WAIT_FOR_ORDERS, .place = wire_place(object)};
    window.window = text_copy(arena, field_title(field_at(object, "window")));
    window.due = wire_seats(field_at(object, "due"), seats);
    const Field *delegated = field_at(object, "delegated");
    window.delegated = field_present(delegated) ? wire_seats(delegated, seats) : 0;
    if (window.delegated & ~window.due)
        field_fail(delegated, "names a seat that is not due");
    const Field *parts = field_at(object, "parts");
    for (int i = 0; i < field_count(parts, 1, MOST_SHAPES); i++) {
        const Field *part = field_item(parts, i);
        PartShape shape = {.name = text_copy(arena, field_title(field_at(part, "name")))};
        shape.place = wire_place(part);
        shape.size = field_number(field_at(part, "size"), 0, LARGEST_PART);
        *APPEND(arena, window.shapes) = shape;
    }
    return window;
}

Value *statement_new(Arena *arena, GameId game, int format)
{
    Value *statement = value_new(arena, VALUE_OBJECT);
    value_put_number(statement, "format", format);
    value_put_text(statement, "game", game.text);
    return statement;
}

Hash statement_hash(const char *purpose, Signed statement)
{
    return HASH(purpose, bytes_of_text(statement.text));
}

Signed statement_sign(Arena *arena, const Keys *keys, const char *purpose, const Value *statement)
{
    Signed made = {.text = value_print(arena, statement)};
    made.signature = signature_make(keys, statement_hash(purpose, made));
    return made;
}

bool refuse_old_client(Error *error, int format)
{
    return fail(
        error,
        "this game is in ledger format %d, which your program is too old for. Upgrade sealed, "
        "or reload the page",
        format);
}

const Field *statement_read(Arena *arena, Signed statement, GameId game, int format, Error *error)
{
    const Value *value =
        error->code ? NULL : value_parse(arena, bytes_of_text(statement.text), error);
    const Field *field = field_root(arena, value, error);
    if (field_number(field_at(field, "format"), FORMAT_FIRST, format) < format && field_ok(field))
        refuse_old_client(error, format);
    if (!text_equal(field_text(field_at(field, "game")), game.text) && field_ok(field))
        refuse(error, ERROR_WRONG_GAME, "this was signed for another game");
    return field;
}

bool statement_check(Signed statement, const char *purpose, SigningKey key, Error *error)
{
    return !error->code &&
           (signature_check(key, statement_hash(purpose, statement), statement.signature) ||
            refuse(error, ERROR_BAD_SIGNATURE, "the %s is not signed by the key that it should be",
                   purpose));
}

void wire_put_signed(Arena *arena, Value *object, const char *key, Signed statement)
{
    Value *pair = value_put(object, key, VALUE_OBJECT);
    value_put_text(pair, "text", statement.text);
    wire_put(arena, pair, "signature", BYTES_OF(statement.signature));
}

Signed wire_signed(const Field *field)
{
    Signed statement = {.text = field_text(field_at(field, "text"))};
    wire_fixed(field_at(field, "signature"), &statement.signature, sizeof statement.signature);
    return statement;
}
