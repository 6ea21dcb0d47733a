// One seat's orders for one window: a signed header, and parts that each have a key of their own.
//
// An envelope travels and is stored as bytes: JSON in the first ledger format, and binary since.
#pragma once

#include "seal/ledger/part_keys.h"

// The signed, public description of an envelope, which the ledger keeps.
typedef struct {
    Bytes bytes; // Exactly as they were signed.
    Signature signature;
    Hash hash;

    GameId game;
    Hash opened; // The entry that opened its window.
    int seat;
    int revision; // Counts the seat's envelopes for this window. It is no rules revision.
    bool ready;
    bool attested; // The referee signed it, for a bot or a seat by mail.
    SigningKey custodian;
    bool is_split; // Its parts' keys have a half that is the referee's, in `for_referee`.
    Wrapped for_author, for_custodian, for_referee;
    SealedParts parts;
} Header;

typedef LIST(Header) Headers;

typedef struct {
    Header header;
    LIST(Bytes) ciphertexts; // One for each part.
} Envelope;

// What goes into an envelope.
typedef struct {
    int seat, revision;
    bool ready;
    PublicKeys custodian; // The one that the player chose, whatever the ledger may say.
    Parts parts;          // One for each shape of the open window.
    const char *notes;
} EnvelopeContents;

// Seals for the chain's open window. The bytes are empty after a fault.
Bytes envelope_seal(Arena *arena, const Chain *chain, const Keys *author,
                    const EnvelopeContents *contents, Error *error);

// Reads an envelope, and checks that its ciphertexts are those that its header names.
bool envelope_read(Arena *arena, const Chain *chain, Bytes bytes, Envelope *envelope, Error *error);
bool envelope_fits_sizes(const Chain *chain, const Envelope *envelope, size_t longest_text,
                         Error *error);

// Which game an envelope says that it is for. Nothing else in it is checked.
bool envelope_game(Arena *arena, Bytes bytes, GameId *game);

// Gives the text of every part, to the envelope's author.
bool envelope_open_own(Arena *arena, const Chain *chain, const Keys *author,
                       const Envelope *envelope, Parts *parts);

// A seat's orders as its author reads them back from the server.
typedef struct {
    int revision; // 0 if nothing is stored.
    bool ready;
    const char *text;  // Its parts, joined.
    const char *notes; // Its comments and bad lines.
} StoredOrders;

// Checks that an envelope in JSON is this seat's own, for the open window, and opens it.
bool stored_orders_read(const Field *field, const Chain *chain, int seat, const Keys *author,
                        StoredOrders *stored);

bool header_check_signature(const Chain *chain, const Header *header, Error *error);
bool header_fits_window(const Chain *chain, const Header *header, Error *error);

// An envelope or a header inside JSON. A binary one is held there as base64.
void wire_put_envelope(Arena *arena, Value *object, const char *key, const Chain *chain,
                       Bytes bytes);
Bytes wire_envelope(const Field *field);
void wire_put_header(Arena *arena, Value *list, const Chain *chain, const Header *header);
bool wire_header(const Field *field, const Chain *chain, Header *header);
