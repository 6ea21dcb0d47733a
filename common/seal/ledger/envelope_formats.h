// How each ledger format lays out an envelope. Only envelope.c and the formats' own files include
// this.
#pragma once

#include "seal/ledger/envelope.h"

enum { MOST_PARTS = MOST_SHAPES + 1, LONGEST_HEADER = 16384 };

// The readers fill in what the bytes hold: of each part, its name, place, commitments and hash.
typedef struct {
    // The bytes that the author signs.
    Bytes (*write_header)(Arena *arena, const Chain *chain, const Header *header);
    Bytes (*write_envelope)(Arena *arena, const Envelope *envelope);
    bool (*read_envelope)(Arena *arena, const Chain *chain, Bytes bytes, Envelope *envelope,
                          Error *error);
    // A signed header, as a `closed` entry holds it.
    void (*put_header)(Arena *arena, Value *list, const Header *header);
    bool (*read_header)(const Field *field, const Chain *chain, Header *header);
    bool (*read_game)(Arena *arena, Bytes bytes, GameId *game);
} EnvelopeFormat;

extern const EnvelopeFormat JSON_ENVELOPES, BINARY_ENVELOPES;
