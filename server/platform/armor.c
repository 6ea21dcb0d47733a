#include "platform/armor.h"

#include <string.h>

#include <glib.h>

enum { WIDTH = 64, LARGEST_BLOCK = 4 * 1024 * 1024 };

// The words of a block's first or last line. They have no spaces, so no mail program wraps them.
static const char *mark(Arena *arena, const char *end, const char *label)
{
    return text_format(arena, "%s.SEALED.%s", end, label);
}

const char *armor_write(Arena *arena, const char *label, const Value *value)
{
    Bytes json = bytes_of_text(value_print(arena, value));
    g_autofree char *letters = g_base64_encode(json.data, json.size);
    Text text = {arena};
    text_add(&text, "=====%s=====\n", mark(arena, "BEGIN", label));
    for (size_t at = 0, size = strlen(letters); at < size; at += WIDTH)
        text_add(&text, "%.*s\n", WIDTH, letters + at);
    text_add(&text, "=====%s=====\n", mark(arena, "END", label));
    return text_string(&text);
}

bool armor_is_in(const char *text, const char *label)
{
    g_autofree char *first = g_strconcat("BEGIN.SEALED.", label, NULL);
    return strstr(text, first);
}

// Collects the base64 digits of a block, skipping quote prefixes, which may hold initials: "JD> ".
static const char *letters_of(Arena *arena, const char *start, const char *end)
{
    Text letters = {arena};
    size_t line_start = 0;
    for (const char *next = start; next < end; next++) {
        if (*next == '\n')
            line_start = letters.size;
        else if (*next == '>' && letters.size - line_start <= 4)
            letters.size = line_start;
        else if (g_ascii_isalnum(*next) || *next == '+' || *next == '/')
            text_append(&letters, (Bytes){(const uint8_t *)next, 1});
    }
    while (letters.size % 4)
        text_add(&letters, "=");
    return text_of_bytes(arena, text_bytes(&letters));
}

const Value *armor_read(Arena *arena, const char *text, const char *label, Error *error)
{
    const char *first = mark(arena, "BEGIN", label);
    const char *start = strstr(text, first);
    const char *end = start ? strstr(start, mark(arena, "END", label)) : NULL;
    if (!end || end - start > LARGEST_BLOCK) {
        fail(error, start ? "the sealed block has lost its end" : "there is no sealed block in it");
        return NULL;
    }
    gsize size;
    g_autofree uint8_t *json =
        g_base64_decode(letters_of(arena, start + strlen(first), end), &size);
    const Value *value = value_parse(arena, (Bytes){json, size}, error);
    if (!value)
        fail(error, "the sealed block is damaged");
    return value;
}

const char *armor_remove(Arena *arena, const char *text, const char *label)
{
    const char *first = mark(arena, "BEGIN", label);
    const char *last = mark(arena, "END", label);
    Text rest = {arena};
    for (const char *start; (start = strstr(text, first));) {
        text_append(&rest, (Bytes){(const uint8_t *)text, (size_t)(start - text)});
        const char *end = strstr(start, last);
        text = end ? end + strlen(last) : "";
    }
    text_add(&rest, "%s", text);
    return text_string(&rest);
}
