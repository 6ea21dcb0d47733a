// One seat's orders for one window: a signed header, and parts that each have a key of their own.
#pragma once

#include "seal/ledger/chain.h"

// The part for comments and bad lines. It is always last, and no custodian holds its key.
#define NOTES_PART "notes"

// The signed, public description of an envelope, which the ledger keeps.
typedef struct {
    Signed signed_text;
    Hash hash;
    Hash opened;
    int seat;
    int revision; // Counts the seat's envelopes for this window. It is no rules revision.
    bool ready;
    bool attested; // The referee signed it, for a bot or a seat by mail.
    SigningKey custodian;
    Wrapped for_author, for_custodian;
    SealedParts parts;
} Header;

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

// Seals for the chain's open window. Returns the envelope as JSON.
Value *envelope_seal(Arena *arena, const Chain *chain, const Keys *author,
                     const EnvelopeContents *contents, Error *error);

// Reads an envelope, and checks that its ciphertexts are those that its header names.
bool envelope_read(const Field *field, const Chain *chain, Envelope *envelope);
bool envelope_fits_sizes(const Chain *chain, const Envelope *envelope, size_t longest_text,
                         Error *error);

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

// Checks that an envelope is this seat's own, for the open window, and opens it.
bool stored_orders_read(const Field *field, const Chain *chain, int seat, const Keys *author,
                        StoredOrders *stored);

bool header_read(Arena *arena, const Chain *chain, Signed text, Header *header, Error *error);
bool header_check_signature(const Chain *chain, const Header *header, Error *error);
bool header_fits_window(const Chain *chain, const Header *header, Error *error);

// Finds the keys of parts for their custodian, and opens each envelope's box only once. Start one
// with its first three fields.
typedef struct {
    Arena *arena;
    const Chain *chain;
    const Keys *custodian;
    Wrapped last;
    bool opened;
    Secret secret;
} Unwrapper;

// Finds a part's key, and checks that it is the one committed to.
bool part_unwrap(Unwrapper *unwrapper, const SealedPart *part, Secret *key);
bool part_key_fits(const SealedPart *part, Secret key);
bool part_ciphertext_fits(const SealedPart *part, Bytes ciphertext);

// Decrypts a part. One that its own key does not open reads as empty.
const char *part_text(Arena *arena, Secret key, Bytes ciphertext);
