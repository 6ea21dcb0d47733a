#include "platform/unicode.h"

#include <glib.h>

enum {
    MINUS_SIGN = 0x2212,
    MODIFIER_APOSTROPHE = 0x2BC,
    AT_MOST = 0x2264,
    AT_LEAST = 0x2265,
    STRUCK_THROUGH = 0x338
};

static bool is_ornament(gunichar letter)
{
    bool accent = letter >= 0x300 && letter <= 0x36F; // In other scripts, marks are letters.
    bool variation_selector = letter >= 0xFE00 && letter <= 0xFE0F;
    return accent || variation_selector || g_unichar_type(letter) == G_UNICODE_FORMAT;
}

static gunichar plain_form(gunichar letter)
{
    if (letter == MINUS_SIGN || g_unichar_type(letter) == G_UNICODE_DASH_PUNCTUATION)
        return '-';
    if (g_unichar_isspace(letter) || g_unichar_iscntrl(letter))
        return ' ';
    // Quotes, bullets and the like. Pictures such as emoji stay, since a name may be one.
    if (letter == MODIFIER_APOSTROPHE || (letter > 0x7F && g_unichar_ispunct(letter) &&
                                          g_unichar_type(letter) != G_UNICODE_OTHER_SYMBOL))
        return '\'';
    return letter;
}

// Normalising a run of combining marks takes GLib quadratic time, so runs are cut to a length that
// no script exceeds.
static void shorten_runs_of_marks(char *text)
{
    enum { MOST_MARKS = 30, HALF_WIDTH_VOICED = 0xFF9E, HALF_WIDTH_SEMI_VOICED = 0xFF9F };
    char *end = text;
    int run = 0;
    for (const char *next = text; *next;) {
        gunichar letter = g_utf8_get_char(next);
        next = g_utf8_next_char(next);
        bool is_mark = g_unichar_ismark(letter) || letter == HALF_WIDTH_VOICED ||
                       letter == HALF_WIDTH_SEMI_VOICED;
        run = is_mark ? run + 1 : 0;
        if (run <= MOST_MARKS)
            end += g_unichar_to_utf8(letter, end);
    }
    *end = 0;
}

const char *unicode_fold(Arena *arena, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    shorten_runs_of_marks(valid);
    g_autofree char *simple = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
    g_autofree char *folded = g_utf8_casefold(simple, -1);
    Text plain = {arena};
    for (const char *next = folded; *next; next = g_utf8_next_char(next)) {
        gunichar letter = g_utf8_get_char(next);
        char bytes[6];
        if (letter == AT_MOST || letter == AT_LEAST)
            text_append(&plain, bytes_of_text(letter == AT_MOST ? "<=" : ">="));
        else if (letter == STRUCK_THROUGH) // "Not equal to" decomposes into = and this.
            text_append(&plain, bytes_of_text("!"));
        else if (!is_ornament(letter))
            text_append(&plain, (Bytes){(const uint8_t *)bytes,
                                        (size_t)g_unichar_to_utf8(plain_form(letter), bytes)});
    }
    return text_string(&plain);
}

const char *unicode_start(Arena *arena, const char *text, int most)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *end = g_utf8_offset_to_pointer(valid, MIN(most, g_utf8_strlen(valid, -1)));
    return text_of_bytes(arena, (Bytes){(const uint8_t *)valid, (size_t)(end - valid)});
}

int unicode_width(const char *text, size_t size)
{
    int width = 0;
    for (const char *next = text; next < text + size; next = g_utf8_next_char(next)) {
        gunichar letter = g_utf8_get_char(next);
        width += g_unichar_iszerowidth(letter) ? 0 : 1 + g_unichar_iswide(letter);
    }
    return width;
}
