// Converts a MIME part from its declared charset to plain UTF-8.
#include "mail/reading/reading.h"

#include <errno.h>
#include <string.h>

#include "platform/files.h"

enum {
    NO_BREAK_SPACE = 0xA0,
    FIGURE_SPACE = 0x2007,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    NARROW_NO_BREAK_SPACE = 0x202F,
    BYTE_ORDER_MARK = 0xFEFF,
    OBJECT_REPLACEMENT_CHARACTER = 0xFFFC,
    BLOCK_CHARACTERS = 1024
};

static void add_unreadable(GString *text)
{
    size_t size = strlen(UNREADABLE);
    if (text->len < size || !text_equal(text->str + text->len - size, UNREADABLE))
        g_string_append(text, UNREADABLE);
}

void add_character(GString *text, gunichar character)
{
    switch (character) {
    case BYTE_ORDER_MARK:
    case OBJECT_REPLACEMENT_CHARACTER:
        break;
    case '\n':
    case '\r':
    case '\v':
    case '\f':
    case LINE_SEPARATOR:
    case PARAGRAPH_SEPARATOR:
        g_string_append_c(text, '\n');
        break;
    case NO_BREAK_SPACE:
    case FIGURE_SPACE:
    case NARROW_NO_BREAK_SPACE:
        g_string_append_c(text, ' ');
        break;
    default:
        // A control character is marked and not dropped: under a wrongly declared charset it may
        // really be a dash, whose loss would change an order.
        if (character == '\t' || (character >= ' ' && character <= '~'))
            g_string_append_c(text, (char)character);
        else if (g_unichar_iscntrl(character) || !g_unichar_validate(character))
            add_unreadable(text);
        else
            g_string_append_unichar(text, character);
    }
}

// Opens a converter from the part's charset to UTF-32. A missing or unknown charset is read as
// UTF-8, as GMime itself would read it.
static iconv_t open_converter(GMimePart *part)
{
    const char *utf32 = G_BYTE_ORDER == G_LITTLE_ENDIAN ? "UTF-32LE" : "UTF-32BE";
    const char *charset = g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset");
    iconv_t converter = g_mime_iconv_open(utf32, charset && *charset ? charset : "UTF-8");
    return (intptr_t)converter == -1 ? g_mime_iconv_open(utf32, "UTF-8") : converter;
}

// Appends the converted bytes to `text`, with UNREADABLE for any that are invalid. GMime's charset
// filter would drop those silently, so this calls iconv itself.
static void convert(iconv_t converter, const GByteArray *bytes, GString *text)
{
    char *next = (char *)bytes->data;
    size_t left = bytes->len;
    bool after_return = false;
    for (bool is_last = false; !is_last && text->len <= LONGEST_TEXT;) {
        gunichar block[BLOCK_CHARACTERS];
        char *end = (char *)block;
        size_t room = sizeof block;
        // A last call flushes iconv, which may hold a letter back in case an accent follows.
        is_last = left == 0;
        size_t result = g_mime_iconv(converter, is_last ? NULL : &next, &left, &end, &room);
        bool is_stuck = !is_last && result == (size_t)-1 && errno != E2BIG;
        for (size_t i = 0; i < (sizeof block - room) / sizeof *block; i++) {
            if (!after_return || block[i] != '\n')
                add_character(text, block[i]);
            after_return = block[i] == '\r';
        }
        if (is_stuck) {
            add_unreadable(text);
            after_return = false;
            next += left > 0;
            left -= left > 0;
        }
    }
}

GString *decode_part(GMimePart *part)
{
    GString *text = g_string_new("");
    GMimeDataWrapper *content = g_mime_part_get_content(part);
    if (!content)
        return text;
    GMimeStream *bytes = g_mime_stream_mem_new();
    g_mime_data_wrapper_write_to_stream(content, bytes);
    iconv_t converter = open_converter(part);
    convert(converter, g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(bytes)), text);
    g_mime_iconv_close(converter);
    g_object_unref(bytes);
    return text;
}

const char *one_line(Arena *arena, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GString *line = g_string_new("");
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (!g_unichar_isspace(character) && !g_unichar_iscntrl(character))
            add_character(line, character);
        else if (line->len > 0 && line->str[line->len - 1] != ' ')
            g_string_append_c(line, ' ');
    }
    return g_strchomp(arena_adopt(arena, g_string_free(line, false)));
}
