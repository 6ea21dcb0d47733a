// Binary envelopes: the header, its signature, and then each ciphertext behind its length. The
// server takes one without parsing any JSON or base64, which would cost it more than all the
// cryptography.
#include "seal/ledger/envelope_formats.h"

#include <limits.h>

static void code_game(Codec *codec, GameId *game)
{
    codec_number(codec, FORMAT_TABLE_CUSTODY, FORMAT_TABLE_CUSTODY, FORMAT_TABLE_CUSTODY);
    codec_fixed(codec, game->text, sizeof game->text - 1);
}

static void code_part(Codec *codec, const Header *header, SealedPart *part)
{
    codec_text(codec, &part->name);
    CODE(codec, part->place.turn, 0, INT_MAX);
    CODE(codec, part->place.rank, 0, INT_MAX);
    CODE_FIXED(codec, part->commitment);
    part->is_split = header->is_split && !text_equal(part->name, NOTES_PART);
    if (part->is_split)
        CODE_FIXED(codec, part->referee_commitment);
    CODE_FIXED(codec, part->ciphertext);
}

static void code_header(Codec *codec, const Chain *chain, Header *header)
{
    code_game(codec, &header->game);
    CODE_FIXED(codec, header->opened);
    CODE(codec, header->seat, 0, MOST_SEATS - 1);
    CODE(codec, header->revision, 1, INT_MAX);
    CODE(codec, header->ready, 0, 1);
    CODE(codec, header->attested, 0, 1);
    CODE_FIXED(codec, header->custodian);
    CODE_FIXED(codec, header->for_author);
    CODE_FIXED(codec, header->for_custodian);
    if (CODE(codec, header->is_split, 0, 1))
        CODE_FIXED(codec, header->for_referee);
    CODE(codec, header->parts.count, 1, MOST_PARTS);
    if (codec->reading)
        RESERVE(codec->arena, header->parts, header->parts.count);
    FOR_EACH (SealedPart, part, header->parts)
        code_part(codec, header, part);
    codec->failed |=
        header->seat >= chain->seats.count && text_equal(header->game.text, chain->id.text);
}

static Bytes write_header(Arena *arena, const Chain *chain, const Header *header)
{
    Codec codec = codec_writer(arena);
    Header same = *header;
    code_header(&codec, chain, &same);
    return codec_written(&codec);
}

static Codec write_signed_header(Arena *arena, const Header *header)
{
    Codec codec = codec_writer(arena);
    text_append(&codec.written, header->bytes);
    text_append(&codec.written, BYTES_OF(header->signature));
    return codec;
}

static void put_header(Arena *arena, Value *list, const Header *header)
{
    Codec codec = write_signed_header(arena, header);
    wire_put(arena, list, NULL, codec_written(&codec));
}

static Bytes write_envelope(Arena *arena, const Envelope *envelope)
{
    Codec codec = write_signed_header(arena, &envelope->header);
    FOR_EACH (Bytes, ciphertext, envelope->ciphertexts)
        codec_bytes(&codec, ciphertext);
    return codec_written(&codec);
}

static void read_signed_header(Codec *codec, const Chain *chain, Header *header)
{
    Bytes whole = codec->unread;
    *header = (Header){0};
    code_header(codec, chain, header);
    header->bytes = (Bytes){whole.data, whole.size - codec->unread.size};
    codec->failed |= header->bytes.size > LONGEST_HEADER;
    CODE_FIXED(codec, header->signature);
}

static bool check_read(const Codec *codec, const Chain *chain, const Header *header, Error *error)
{
    if (error->code)
        return false;
    if (!codec_finished(codec))
        return fail(error, "these bytes are not an envelope of ledger format %d, or are cut short",
                    chain->terms.format);
    return text_equal(header->game.text, chain->id.text) ||
           refuse(error, ERROR_WRONG_GAME, "this was signed for another game");
}

static bool read_header(const Field *field, const Chain *chain, Header *header)
{
    Codec codec = codec_reader(field->arena, wire_bytes(field));
    read_signed_header(&codec, chain, header);
    return check_read(&codec, chain, header, field->error);
}

static bool read_envelope(Arena *arena, const Chain *chain, Bytes bytes, Envelope *envelope,
                          Error *error)
{
    if (bytes.size > 0 && *bytes.data == '{')
        return refuse_old_client(error, chain->terms.format);
    Codec codec = codec_reader(arena, bytes);
    read_signed_header(&codec, chain, &envelope->header);
    RESERVE(arena, envelope->ciphertexts, envelope->header.parts.count);
    for (int i = 0; i < envelope->header.parts.count; i++)
        codec_bytes(&codec, APPEND(arena, envelope->ciphertexts));
    return check_read(&codec, chain, &envelope->header, error);
}

static bool read_game(Arena *arena, Bytes bytes, GameId *game)
{
    Codec codec = codec_reader(arena, bytes);
    GameId named = {0};
    code_game(&codec, &named);
    return !codec.failed && game_id_parse(named.text, sizeof named.text - 1, game);
}

const EnvelopeFormat BINARY_ENVELOPES = {write_header, write_envelope, read_envelope,
                                         put_header,   read_header,    read_game};
