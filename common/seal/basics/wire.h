// How bytes, keys, places and signed statements look in JSON.
#pragma once

#include "rules/ruleset.h"
#include "seal/basics/crypto.h"

// Ledger formats. A game keeps the one that it began with, and everything signed for it names it.
enum {
    FORMAT_FIRST = 1,
    // Table custody, part keys in two halves, and binary envelopes.
    FORMAT_TABLE_CUSTODY = 2,
    WIRE_FORMAT = FORMAT_TABLE_CUSTODY // What new games get.
};

// The start of the hash of a game's first entry, in hex.
typedef struct {
    char text[41];
} GameId;

GameId game_id_of(Hash created);
bool game_id_parse(const char *text, size_t size, GameId *id);

// URL-safe base64 with no padding.
const char *base64_text(Arena *arena, Bytes bytes);
bool base64_bytes(Arena *arena, const char *text, Bytes *bytes);
bool base64_fixed(const char *text, void *bytes, size_t size);

void wire_put(Arena *arena, Value *object, const char *key, Bytes bytes);
Bytes wire_bytes(const Field *field);
void wire_fixed(const Field *field, void *bytes, size_t size);
Hash wire_hash(const Field *field);
Secret wire_secret(const Field *field);
SigningKey wire_signing_key(const Field *field);

void wire_put_keys(Arena *arena, Value *object, const char *key, PublicKeys keys);
PublicKeys wire_keys(const Field *field);

// A place is the fields `turn` and `rank`.
void wire_put_place(Value *object, Place place);
Place wire_place(const Field *object);

// Seats go by their exact names.
int wire_seat(const Field *field, Texts seats);
void wire_put_seats(Value *object, const char *key, Texts seats, SeatSet set);
SeatSet wire_seats(const Field *list, Texts seats);

enum { MOST_SHAPES = 16 };

// A window is the fields of an `opened` entry. What is read lasts as long as `arena`.
void wire_put_window(Value *object, Texts seats, const Wait *window);
Wait wire_window(Arena *arena, const Field *object, Texts seats);

// A JSON object kept as the very text that was signed, never parsed and printed again.
typedef struct {
    const char *text;
    Signature signature;
} Signed;

// A statement is a JSON object that someone signs. A new one has only the format and the game.
Value *statement_new(Arena *arena, GameId game, int format);
Signed statement_sign(Arena *arena, const Keys *keys, const char *purpose, const Value *statement);
Hash statement_hash(const char *purpose, Signed statement);

// Parses a statement, and checks its format and game. Who signed it is still to be checked.
const Field *statement_read(Arena *arena, Signed statement, GameId game, int format, Error *error);
bool statement_check(Signed statement, const char *purpose, SigningKey key, Error *error);

// The refusal for anything that an older client has made for a game in a newer format.
bool refuse_old_client(Error *error, int format);

void wire_put_signed(Arena *arena, Value *object, const char *key, Signed statement);
Signed wire_signed(const Field *field);
