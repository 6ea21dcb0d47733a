// Parses a message with GMime, but gives it no more than it can parse cheaply. GMime makes an
// object of every part, header, address and parameter, and recurses on an address's groups, so a
// hostile message could exhaust the memory or the stack.
#include "mail/reading/reading.h"

#include <string.h>

enum {
    MOST_BOUNDARIES = 10000,
    MOST_HEADERS = 30000,
    MOST_ADDRESS_HEADERS = 200,
    LONGEST_HEADER = 1024 * 1024,
    LONGEST_PARSED_HEADER = 16 * 1024,
    MOST_ADDRESS_BYTES = 64 * 1024,
    MOST_PARSED_BYTES = 512 * 1024
};

static const char *const ADDRESS_HEADERS[] = {"From", "Sender", "Reply-To", "To",
                                              "Cc",   "Bcc",    NULL};
static const char *const OTHER_PARSED_HEADERS[] = {
    "Content-Type", "Content-Disposition", "Content-ID",  "Content-Description", "Subject",
    "Date",         "Message-ID",          "In-Reply-To", "References",          NULL};

// What GMime has taken in so far, for checking against the limits.
typedef struct {
    GMimeStream *stream;
    size_t headers, address_headers, address_bytes, parsed_bytes;
    bool too_complex, ended_early;
} Tally;

static bool begins_header(const char *line, size_t size, const char *const *names)
{
    for (; *names; names++) {
        size_t length = strlen(*names);
        if (size >= length && g_ascii_toupper(*line) == **names &&
            g_ascii_strncasecmp(line, *names, length) == 0) {
            while (length < size && (line[length] == ' ' || line[length] == '\t'))
                length++;
            return length == size || line[length] == ':';
        }
    }
    return false;
}

// How many of the bytes are safe to parse. GMime reports a header only after reading all of it, and
// never reports a part, so this scans ahead for overlong headers and for too many boundaries.
static size_t size_to_parse(Bytes bytes, bool headers_only, Tally *tally)
{
    const char *start = (const char *)bytes.data;
    const char *end = start + bytes.size;
    const char *header = NULL;
    ptrdiff_t longest = 0;
    int boundaries = 0;
    bool in_headers = true;
    for (const char *line = start, *next; line < end; line = next) {
        next = memchr(line, '\n', (size_t)(end - line));
        next = next ? next + 1 : end;
        size_t size = (size_t)(next - line);
        in_headers &= *line != '\n' && *line != '\r';
        if (headers_only && !in_headers)
            return (size_t)(next - start);
        if (*line != ' ' && *line != '\t') {
            bool is_parsed = begins_header(line, size, ADDRESS_HEADERS) ||
                             begins_header(line, size, OTHER_PARSED_HEADERS);
            header = is_parsed || (in_headers && memchr(line, ':', size)) ? line : NULL;
            longest = is_parsed ? LONGEST_PARSED_HEADER : LONGEST_HEADER;
        }
        bool is_boundary = size > 2 && line[0] == '-' && line[1] == '-';
        boundaries += is_boundary;
        in_headers |= is_boundary;
        if (boundaries > MOST_BOUNDARIES || (header && next - header > longest)) {
            tally->too_complex = true;
            return (size_t)((header ? header : line) - start);
        }
    }
    return bytes.size;
}

static void count_header(GMimeParser *parser, const char *name, const char *value, gint64 offset,
                         void *data)
{
    (void)parser, (void)offset;
    Tally *tally = data;
    if (begins_header(name, strlen(name), ADDRESS_HEADERS)) {
        tally->address_headers++;
        tally->address_bytes += strlen(value);
    } else if (begins_header(name, strlen(name), OTHER_PARSED_HEADERS)) {
        tally->parsed_bytes += strlen(value);
    }
    if (++tally->headers > MOST_HEADERS || tally->address_headers > MOST_ADDRESS_HEADERS ||
        tally->address_bytes > MOST_ADDRESS_BYTES || tally->parsed_bytes > MOST_PARSED_BYTES) {
        tally->too_complex = true;
        g_mime_stream_set_bounds(tally->stream, 0, g_mime_stream_tell(tally->stream));
    }
}

static void note_warning(gint64 offset, GMimeParserWarning warning, const char *item, void *data)
{
    (void)offset, (void)item;
    Tally *tally = data;
    tally->ended_early |= warning == GMIME_WARN_TRUNCATED_MESSAGE;
    tally->too_complex |= warning == GMIME_CRIT_NESTING_OVERFLOW;
}

// True if the message has a header that only mail would have. GMime also accepts a file of orders,
// whose "Ship: order" lines look like headers.
static bool is_mail(GMimeMessage *message)
{
    static const char *const MAIL_HEADERS[] = {
        "From", "To", "Subject", "Date", "Message-ID", "Received", "MIME-Version", "Return-Path"};
    for (int i = 0; i < COUNT_OF(MAIL_HEADERS); i++)
        if (g_mime_header_list_contains(GMIME_OBJECT(message)->headers, MAIL_HEADERS[i]))
            return true;
    GMimeObject *body = g_mime_message_get_mime_part(message);
    return body && g_mime_header_list_contains(body->headers, "Content-Type");
}

static void free_array_but_not_bytes(void *array)
{
    g_byte_array_free(array, false);
}

// A stream that reads the bytes in place. Casting const away is safe, since nothing writes to it.
static GMimeStream *stream_over(Arena *arena, Bytes bytes)
{
    GByteArray *array = g_byte_array_new_take((guint8 *)bytes.data, bytes.size);
    arena_defer(arena, free_array_but_not_bytes, array);
    GMimeStream *stream = g_mime_stream_mem_new_with_byte_array(array);
    g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(stream), false);
    return stream;
}

Parsed parse_message(Arena *arena, Bytes bytes, bool headers_only)
{
    // The tally must outlive this call: each header keeps the parser's options, and may call
    // note_warning when it is first read.
    Tally *tally = NEW(arena, Tally);
    size_t size = size_to_parse(bytes, headers_only, tally);
    if (size == 0)
        return (Parsed){0};
    tally->stream = stream_over(arena, (Bytes){bytes.data, size});
    GMimeParser *parser = g_mime_parser_new_with_stream(tally->stream);
    GMimeParserOptions *options = g_mime_parser_options_new();
    g_mime_parser_set_header_regex(parser, "^", count_header, tally);
#if GMIME_CHECK_VERSION(3, 2, 14)
    g_mime_parser_options_set_warning_callback(options, note_warning, tally, NULL);
#else
    g_mime_parser_options_set_warning_callback(options, note_warning, tally);
#endif
    GMimeMessage *message = g_mime_parser_construct_message(parser, options);
    g_mime_parser_options_free(options);
    g_object_unref(parser);
    g_object_unref(tally->stream);
    if (message && !is_mail(message)) {
        g_object_unref(message);
        message = NULL;
    }
    bool has_parts = message && GMIME_IS_MULTIPART(g_mime_message_get_mime_part(message));
    return (Parsed){message, has_parts && tally->ended_early, tally->too_complex};
}
