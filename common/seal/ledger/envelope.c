#include "seal/ledger/envelope.h"

#include <string.h>

#include "seal/ledger/envelope_formats.h"
#include "seal/ledger/table.h"

static const EnvelopeFormat *format_of(const Chain *chain)
{
    return chain->terms.format < FORMAT_TABLE_CUSTODY ? &JSON_ENVELOPES : &BINARY_ENVELOPES;
}

// The parts that an envelope for the open window has: the window's own, and then the notes.
static PartShape shape_of(const Chain *chain, int index)
{
    const Wait *wait = &chain->wait;
    return index < wait->shapes.count ? wait->shapes.items[index]
                                      : (PartShape){NOTES_PART, wait->place};
}

static bool is_a_bots(const Chain *chain, const Header *header)
{
    return header->attested && chain_bot_plays(chain, header->seat);
}

static SigningKey author_of(const Chain *chain, const Header *header)
{
    return is_a_bots(chain, header) ? chain->referee.signing
                                    : chain->occupants[header->seat].keys.signing;
}

// The custodian that an envelope must be sealed to. A stand-in's orders are the referee's to sign
// and to hold, whoever the seat's custodian is. Under table custody the seat picks among its own
// keys.
static int custodian_of(const Chain *chain, const Header *header)
{
    if (is_a_bots(chain, header))
        return REFEREE_CUSTODIAN;
    const Occupant *occupant = &chain->occupants[header->seat];
    int named = chain_find_custodian(chain, header->custodian);
    return occupant->custody == CUSTODY_TABLE && table_copy(chain, named, header->seat)
               ? named
               : occupant->custodian;
}

// Fills in what follows from the bytes that were read: the hash, and whose each part is.
static void complete_header(const Chain *chain, Header *header)
{
    header->hash = HASH("header", header->bytes);
    int custodian = custodian_of(chain, header);
    FOR_EACH (SealedPart, part, header->parts) {
        part->seat = header->seat;
        part->revision = header->revision;
        part->custodian = custodian;
        part->opened = header->opened;
        part->author = author_of(chain, header);
        part->for_custodian = header->for_custodian;
    }
}

// In the first format a custodian has a part's whole key and its ciphertext's hash, and so could
// try the few likely texts. Random bytes after a NUL stop that, and no reader sees them.
static Bytes with_salt(Arena *arena, const char *text, size_t room)
{
    enum { SALT_SIZE = 16 };
    Text salted = {arena};
    Secret salt = secret_random();
    text_append(&salted, (Bytes){(const uint8_t *)text, strlen(text) + 1});
    text_append(&salted, (Bytes){salt.bytes, SALT_SIZE});
    return (Bytes){text_bytes(&salted).data, salted.size < room ? salted.size : room};
}

typedef struct {
    Arena *arena;
    const Chain *chain;
    SigningKey author;
    Secret secret;
    bool needs_salt;
    Envelope envelope;
} Sealing;

static bool seal_part(Sealing *sealing, PartShape shape, const char *text, Error *error)
{
    Arena *arena = sealing->arena;
    Header *header = &sealing->envelope.header;
    size_t room = (size_t)(shape.size ? shape.size : LARGEST_PART) - 1; // Padding takes a byte.
    if (strlen(text) > room)
        return refuse(error, ERROR_TOO_LARGE, "the %s part is too long to seal", shape.name);
    SealedPart part = {.seat = header->seat,
                       .revision = header->revision,
                       .opened = header->opened,
                       .author = sealing->author,
                       .name = shape.name,
                       .place = shape.place,
                       .is_split = header->is_split && !text_equal(shape.name, NOTES_PART)};
    KeyHalves halves = part_halves_for_author(sealing->chain, &part, sealing->secret);
    Bytes ciphertext =
        part_lock(arena, &part, halves,
                  sealing->needs_salt ? with_salt(arena, text, room) : bytes_of_text(text),
                  (size_t)(shape.size ? shape.size : PART_BLOCK));
    part.commitment = half_commitment(halves.custodians);
    part.referee_commitment = half_commitment(halves.referees);
    part.ciphertext = ciphertext_hash(ciphertext);
    *APPEND(arena, header->parts) = part;
    *APPEND(arena, sealing->envelope.ciphertexts) = ciphertext;
    return true;
}

static bool wrap_secrets(Sealing *sealing, BoxKey author, BoxKey custodian, Error *error)
{
    Arena *arena = sealing->arena;
    Header *header = &sealing->envelope.header;
    Secret secret = sealing->secret;
    return (secret_wrap(arena, author, secret, &header->for_author) &&
            secret_wrap(arena, custodian, custodians_secret(secret), &header->for_custodian) &&
            (!header->is_split || secret_wrap(arena, sealing->chain->referee.box,
                                              referees_secret(secret), &header->for_referee))) ||
           fail(error, "nothing can be sealed to the custodian's key");
}

Bytes envelope_seal(Arena *arena, const Chain *chain, const Keys *author,
                    const EnvelopeContents *contents, Error *error)
{
    bool is_referees = signing_key_equal(contents->custodian.signing, chain->referee.signing);
    Sealing sealing = {arena, chain, author->public.signing, secret_random(),
                       .needs_salt = !is_referees && chain->terms.format < FORMAT_TABLE_CUSTODY};
    Header *header = &sealing.envelope.header;
    *header =
        (Header){.game = chain->id,
                 .opened = chain->opened,
                 .seat = contents->seat,
                 .revision = contents->revision,
                 .ready = contents->ready,
                 .attested = signing_key_equal(author->public.signing, chain->referee.signing),
                 .custodian = contents->custodian.signing,
                 .is_split = !is_referees && chain->terms.format >= FORMAT_TABLE_CUSTODY};
    if (!wrap_secrets(&sealing, author->public.box, contents->custodian.box, error))
        return (Bytes){0};
    for (int i = 0; i <= chain->wait.shapes.count; i++) {
        PartShape shape = shape_of(chain, i);
        const char *text = i == chain->wait.shapes.count ? contents->notes : "";
        FOR_EACH (const Part, part, contents->parts)
            if (text_equal(part->name, shape.name))
                text = part->text;
        if (!seal_part(&sealing, shape, text, error))
            return (Bytes){0};
    }
    header->bytes = format_of(chain)->write_header(arena, chain, header);
    header->signature = signature_make(author, HASH("header", header->bytes));
    return format_of(chain)->write_envelope(arena, &sealing.envelope);
}

bool envelope_read(Arena *arena, const Chain *chain, Bytes bytes, Envelope *envelope, Error *error)
{
    *envelope = (Envelope){0};
    if (!format_of(chain)->read_envelope(arena, chain, bytes, envelope, error))
        return false;
    complete_header(chain, &envelope->header);
    for (int i = 0; i < envelope->ciphertexts.count; i++)
        if (!hash_equal(ciphertext_hash(envelope->ciphertexts.items[i]),
                        envelope->header.parts.items[i].ciphertext))
            return refuse(error, ERROR_BAD_ENVELOPE,
                          "ciphertext %d is not the one that the header names", i);
    return true;
}

bool envelope_game(Arena *arena, Bytes bytes, GameId *game)
{
    return BINARY_ENVELOPES.read_game(arena, bytes, game) ||
           JSON_ENVELOPES.read_game(arena, bytes, game);
}

bool header_check_signature(const Chain *chain, const Header *header, Error *error)
{
    return signature_check(author_of(chain, header), header->hash, header->signature) ||
           refuse(error, ERROR_BAD_SIGNATURE,
                  "the header is not signed by the key that it should be");
}

static bool header_fits_custodian(const Chain *chain, const Header *header, Error *error)
{
    int number = custodian_of(chain, header);
    const Custodian *custodian = &chain->custodians.items[number];
    const char *seat = chain->seats.items[header->seat];
    if (!custodian->committed && !custodian->is_table_key)
        return refuse(error, ERROR_BAD_ENVELOPE, "%s's custodian has yet to answer", seat);
    // A receipt is final, even if the referee's key has changed since.
    if (!signing_key_equal(header->custodian, custodian->keys.signing) &&
        !(number == REFEREE_CUSTODIAN && chain_had_key(chain, NONE, header->custodian)))
        return refuse(error, ERROR_BAD_ENVELOPE, "these orders are not sealed to %s's custodian",
                      seat);
    return header->is_split ==
               (number != REFEREE_CUSTODIAN && chain->terms.format >= FORMAT_TABLE_CUSTODY) ||
           refuse(error, ERROR_BAD_ENVELOPE,
                  "a key has two halves exactly when the referee is not its custodian");
}

bool header_fits_window(const Chain *chain, const Header *header, Error *error)
{
    const Occupant *occupant = &chain->occupants[header->seat];
    const char *seat = chain->seats.items[header->seat];
    if (chain_is_over(chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over");
    if (chain->stage != STAGE_OPEN || !hash_equal(header->opened, chain->opened))
        return refuse(error, ERROR_STALE_WINDOW,
                      "these orders are for a window that is not open; play is at turn %d, %s",
                      chain->wait.place.turn, chain->wait.window);
    if (!chain_takes_envelope(chain, header->seat))
        return refuse(error, ERROR_NOT_DUE, "%s is not due in this window", seat);
    if (occupant->standing_in && !header->attested)
        return refuse(error, ERROR_NOT_DUE, "a bot has the seat %s", seat);
    bool is_delegated = chain_is_delegated(chain, header->seat);
    if (is_delegated && !header->attested)
        return refuse(error, ERROR_NOT_DUE, "%s's own orders have left this window to the bot",
                      seat);
    if ((occupant->kind == PLAYER_NONE && !is_delegated) ||
        header->attested != (occupant->by_mail || chain_bot_plays(chain, header->seat)))
        return refuse(error, ERROR_BAD_ENVELOPE, "only its own player may write for %s", seat);
    if (!header_fits_custodian(chain, header, error))
        return false;
    bool fits = header->parts.count == chain->wait.shapes.count + 1;
    for (int i = 0; fits && i < header->parts.count; i++) {
        PartShape shape = shape_of(chain, i);
        fits = text_equal(header->parts.items[i].name, shape.name) &&
               place_compare(header->parts.items[i].place, shape.place) == 0;
    }
    return fits || refuse(error, ERROR_BAD_ENVELOPE,
                          "an envelope has the parts that its window names, in order, then notes");
}

bool envelope_fits_sizes(const Chain *chain, const Envelope *envelope, size_t longest_text,
                         Error *error)
{
    for (int i = 0; i < envelope->ciphertexts.count; i++) {
        PartShape shape = shape_of(chain, i);
        size_t size = envelope->ciphertexts.items[i].size;
        if (!shape.size && size > longest_text + PART_BLOCK + CIPHER_OVERHEAD)
            return refuse(error, ERROR_TOO_LARGE,
                          "the orders are past the limit \"orders\" of %zu bytes", longest_text);
        if (shape.size ? size != (size_t)shape.size + CIPHER_OVERHEAD
                       : size < PART_BLOCK || size % PART_BLOCK != CIPHER_OVERHEAD)
            return refuse(error, ERROR_BAD_ENVELOPE, "the %s part is not padded to its size",
                          shape.name);
    }
    return true;
}

bool envelope_open_own(Arena *arena, const Chain *chain, const Keys *author,
                       const Envelope *envelope, Parts *parts)
{
    Secret secret;
    if (!secret_unwrap(arena, author, envelope->header.for_author, &secret))
        return false;
    for (int i = 0; i < envelope->header.parts.count; i++) {
        const SealedPart *part = &envelope->header.parts.items[i];
        KeyHalves halves = part_halves_for_author(chain, part, secret);
        if (!part_halves_fit(part, halves))
            return false;
        *APPEND(arena, *parts) = (Part){
            part->seat, part->name, part_text(arena, part, halves, envelope->ciphertexts.items[i])};
    }
    return true;
}

bool stored_orders_read(const Field *field, const Chain *chain, int seat, const Keys *author,
                        StoredOrders *stored)
{
    Envelope envelope;
    const Header *header = &envelope.header;
    Parts parts = {0};
    if (!envelope_read(field->arena, chain, wire_envelope(field), &envelope, field->error) ||
        !header_check_signature(chain, header, field->error) ||
        !header_fits_window(chain, header, field->error))
        return false;
    if (header->seat != seat || !envelope_open_own(field->arena, chain, author, &envelope, &parts))
        return fail(field->error, "the stored orders were not sealed to your key");
    *stored = (StoredOrders){header->revision, header->ready};
    Text orders = {field->arena};
    FOR_EACH (const Part, part, parts) {
        if (text_equal(part->name, NOTES_PART))
            stored->notes = part->text;
        else
            text_add(&orders, "%s\n", part->text);
    }
    stored->text = text_string(&orders);
    return true;
}

void wire_put_envelope(Arena *arena, Value *object, const char *key, const Chain *chain,
                       Bytes bytes)
{
    if (format_of(chain) == &JSON_ENVELOPES)
        value_put_copy(object, key, value_parse(arena, bytes, &(Error){0}));
    else
        wire_put(arena, object, key, bytes);
}

Bytes wire_envelope(const Field *field)
{
    return value_kind(field->value) == VALUE_OBJECT
               ? bytes_of_text(value_print(field->arena, field->value))
               : wire_bytes(field);
}

void wire_put_header(Arena *arena, Value *list, const Chain *chain, const Header *header)
{
    format_of(chain)->put_header(arena, list, header);
}

bool wire_header(const Field *field, const Chain *chain, Header *header)
{
    if (!format_of(chain)->read_header(field, chain, header))
        return false;
    complete_header(chain, header);
    return true;
}
