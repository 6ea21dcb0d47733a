#include "seal/ledger/envelope.h"

#include <limits.h>
#include <string.h>

enum { MOST_PARTS = 17, LONGEST_HEADER = 16384 };

// An envelope has one secret, which its author keeps. The custodian is given another, drawn from
// that, and can draw from it the key of every part but the notes. So one box serves all the parts.
static Secret held_secret(Secret authors)
{
    return secret_of_hash(HASH("held-secret", BYTES_OF(authors)));
}

// Everything that places the part goes into its key, which therefore serves no other.
static Secret draw_key(const Chain *chain, const SealedPart *part, Secret secret)
{
    return secret_of_hash(
        HASH("part-key", BYTES_OF(secret), bytes_of_text(chain->id.text), BYTES_OF(part->opened),
             bytes_of_text(chain->seats.items[part->seat]), BYTES_OF(part->author),
             BYTES_OF_NUMBER(part->revision), bytes_of_text(part->name),
             BYTES_OF_NUMBER(part->place.turn), BYTES_OF_NUMBER(part->place.rank)));
}

static Secret authors_key(const Chain *chain, const SealedPart *part, Secret authors)
{
    return draw_key(chain, part,
                    text_equal(part->name, NOTES_PART) ? authors : held_secret(authors));
}

static Hash key_commitment(Secret key)
{
    return HASH("part", BYTES_OF(key));
}

bool part_key_fits(const SealedPart *part, Secret key)
{
    return hash_equal(key_commitment(key), part->commitment);
}

bool part_ciphertext_fits(const SealedPart *part, Bytes ciphertext)
{
    return hash_equal(HASH("ciphertext", ciphertext), part->ciphertext);
}

static bool unwrap(Arena *arena, const Keys *keys, Wrapped wrapped, Secret *secret)
{
    Bytes plain;
    if (!box_open(arena, keys, BYTES_OF(wrapped), &plain))
        return false;
    memcpy(secret, plain.data, sizeof *secret);
    return true;
}

bool part_unwrap(Unwrapper *unwrapper, const SealedPart *part, Secret *key)
{
    if (!bytes_equal(BYTES_OF(unwrapper->last), BYTES_OF(part->for_custodian))) {
        unwrapper->last = part->for_custodian;
        unwrapper->opened =
            unwrap(unwrapper->arena, unwrapper->custodian, unwrapper->last, &unwrapper->secret);
    }
    *key = draw_key(unwrapper->chain, part, unwrapper->secret);
    return unwrapper->opened && part_key_fits(part, *key);
}

const char *part_text(Arena *arena, Secret key, Bytes ciphertext)
{
    Bytes text;
    return cipher_unlock(arena, key, ciphertext, &text) ? text_of_bytes(arena, text) : "";
}

typedef struct {
    Arena *arena;
    const Chain *chain;
    const Keys *author;
    const EnvelopeContents *contents;
    Secret secret;
    Value *parts, *ciphertexts;
} Sealing;

static bool wrap(Arena *arena, Value *header, const char *field, BoxKey to, Secret secret)
{
    Bytes box;
    bool sealed = box_seal(arena, to, BYTES_OF(secret), &box);
    wire_put(arena, header, field, box);
    return sealed;
}

static bool seal_part(const Sealing *sealing, PartShape shape, const char *text, Error *error)
{
    Arena *arena = sealing->arena;
    if (strlen(text) >= (size_t)(shape.size ? shape.size : LARGEST_PART))
        return refuse(error, ERROR_TOO_LARGE, "the %s part is too long to seal", shape.name);
    SealedPart part = {.seat = sealing->contents->seat,
                       .revision = sealing->contents->revision,
                       .opened = sealing->chain->opened,
                       .author = sealing->author->public.signing,
                       .name = shape.name,
                       .place = shape.place};
    Secret key = authors_key(sealing->chain, &part, sealing->secret);
    Bytes ciphertext = cipher_lock(arena, key, bytes_of_text(text),
                                   (size_t)(shape.size ? shape.size : PART_BLOCK));
    part.commitment = key_commitment(key);
    part.ciphertext = HASH("ciphertext", ciphertext);
    wire_put(arena, sealing->ciphertexts, NULL, ciphertext);

    Value *object = value_put(sealing->parts, NULL, VALUE_OBJECT);
    value_put_text(object, "name", part.name);
    wire_put_place(object, part.place);
    wire_put(arena, object, "commitment", BYTES_OF(part.commitment));
    wire_put(arena, object, "ciphertext", BYTES_OF(part.ciphertext));
    return true;
}

static PartShape shape_of(const Chain *chain, int index)
{
    const Wait *wait = &chain->wait;
    return index < wait->shapes.count ? wait->shapes.items[index]
                                      : (PartShape){NOTES_PART, wait->place};
}

Value *envelope_seal(Arena *arena, const Chain *chain, const Keys *author,
                     const EnvelopeContents *contents, Error *error)
{
    Value *header = statement_new(arena, chain->id);
    wire_put(arena, header, "opened", BYTES_OF(chain->opened));
    value_put_text(header, "seat", chain->seats.items[contents->seat]);
    value_put_number(header, "revision", contents->revision);
    value_put_truth(header, "ready", contents->ready);
    value_put_truth(header, "attested",
                    signing_key_equal(author->public.signing, chain->referee.signing));
    wire_put(arena, header, "custodian", BYTES_OF(contents->custodian.signing));

    Secret secret = secret_random();
    if (!wrap(arena, header, "for_author", author->public.box, secret) ||
        !wrap(arena, header, "for_custodian", contents->custodian.box, held_secret(secret))) {
        fail(error, "nothing can be sealed to the custodian's key");
        return NULL;
    }

    Value *envelope = value_new(arena, VALUE_OBJECT);
    Sealing sealing = {arena,
                       chain,
                       author,
                       contents,
                       secret,
                       value_put(header, "parts", VALUE_LIST),
                       value_put(envelope, "ciphertexts", VALUE_LIST)};
    for (int i = 0; i <= chain->wait.shapes.count; i++) {
        PartShape shape = shape_of(chain, i);
        const char *text = i == chain->wait.shapes.count ? contents->notes : "";
        FOR_EACH (const Part, part, contents->parts)
            if (text_equal(part->name, shape.name))
                text = part->text;
        if (!seal_part(&sealing, shape, text, error))
            return NULL;
    }
    wire_put_signed(arena, envelope, "header", statement_sign(arena, author, "header", header));
    return envelope;
}

static bool is_a_bots(const Chain *chain, const Header *header)
{
    return header->attested && chain_bot_plays(chain, header->seat);
}

// A stand-in's orders are the referee's to sign and to hold, whoever the seat's custodian is.
static int custodian_of(const Chain *chain, const Header *header)
{
    return is_a_bots(chain, header) ? REFEREE_CUSTODIAN : chain->occupants[header->seat].custodian;
}

static SigningKey author_of(const Chain *chain, const Header *header)
{
    return is_a_bots(chain, header) ? chain->referee.signing
                                    : chain->occupants[header->seat].keys.signing;
}

static SealedPart read_part(const Field *field, const Chain *chain, const Header *header)
{
    field_allow(field, "name turn rank commitment ciphertext");
    SealedPart part = {.seat = header->seat,
                       .revision = header->revision,
                       .custodian = custodian_of(chain, header),
                       .opened = header->opened,
                       .author = author_of(chain, header),
                       .for_custodian = header->for_custodian};
    part.name = field_text(field_at(field, "name"));
    part.place = wire_place(field);
    part.commitment = wire_hash(field_at(field, "commitment"));
    part.ciphertext = wire_hash(field_at(field, "ciphertext"));
    return part;
}

bool header_read(Arena *arena, const Chain *chain, Signed text, Header *header, Error *error)
{
    if (strlen(text.text) > LONGEST_HEADER)
        return refuse(error, ERROR_TOO_LARGE, "a header is at most %d bytes", LONGEST_HEADER);
    const Field *field = statement_read(arena, text, chain->id, error);
    field_allow(
        field,
        "format game opened seat revision ready attested custodian for_author for_custodian parts");
    *header = (Header){.signed_text = text, .hash = statement_hash("header", text)};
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
        *APPEND(arena, header->parts) = read_part(field_item(parts, i), chain, header);
    return field_ok(field);
}

bool header_check_signature(const Chain *chain, const Header *header, Error *error)
{
    return statement_check(header->signed_text, "header", author_of(chain, header), error);
}

bool header_fits_window(const Chain *chain, const Header *header, Error *error)
{
    const Occupant *occupant = &chain->occupants[header->seat];
    int number = custodian_of(chain, header);
    const Custodian *custodian = &chain->custodians.items[number];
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
    if (!custodian->committed)
        return refuse(error, ERROR_BAD_ENVELOPE, "%s's custodian has yet to answer", seat);
    // A receipt is final, even if the referee's key has changed since.
    if (!signing_key_equal(header->custodian, custodian->keys.signing) &&
        !(number == REFEREE_CUSTODIAN && chain_had_key(chain, NONE, header->custodian)))
        return refuse(error, ERROR_BAD_ENVELOPE, "these orders are not sealed to %s's custodian",
                      seat);
    bool fits = header->parts.count == chain->wait.shapes.count + 1;
    for (int i = 0; fits && i < header->parts.count; i++) {
        PartShape shape = shape_of(chain, i);
        fits = text_equal(header->parts.items[i].name, shape.name) &&
               place_compare(header->parts.items[i].place, shape.place) == 0;
    }
    return fits || refuse(error, ERROR_BAD_ENVELOPE,
                          "an envelope has the parts that its window names, in order, then notes");
}

bool envelope_read(const Field *field, const Chain *chain, Envelope *envelope)
{
    *envelope = (Envelope){0};
    field_allow(field, "header ciphertexts");
    Signed text = wire_signed(field_at(field, "header"));
    if (!field_ok(field) ||
        !header_read(field->arena, chain, text, &envelope->header, field->error))
        return false;
    const Field *list = field_at(field, "ciphertexts");
    SealedParts parts = envelope->header.parts;
    field_count(list, parts.count, parts.count);
    for (int i = 0; i < parts.count && field_ok(field); i++) {
        Bytes ciphertext = wire_bytes(field_item(list, i));
        if (field_ok(field) && !part_ciphertext_fits(&parts.items[i], ciphertext))
            refuse(field->error, ERROR_BAD_ENVELOPE,
                   "ciphertext %d is not the one that the header names", i);
        *APPEND(field->arena, envelope->ciphertexts) = ciphertext;
    }
    return field_ok(field);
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
    if (!unwrap(arena, author, envelope->header.for_author, &secret))
        return false;
    for (int i = 0; i < envelope->header.parts.count; i++) {
        const SealedPart *part = &envelope->header.parts.items[i];
        Secret key = authors_key(chain, part, secret);
        if (!part_key_fits(part, key))
            return false;
        *APPEND(arena, *parts) =
            (Part){part->seat, part->name, part_text(arena, key, envelope->ciphertexts.items[i])};
    }
    return true;
}

bool stored_orders_read(const Field *field, const Chain *chain, int seat, const Keys *author,
                        StoredOrders *stored)
{
    Envelope envelope;
    const Header *header = &envelope.header;
    Parts parts = {0};
    if (!envelope_read(field, chain, &envelope) ||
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
