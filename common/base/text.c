#include "base/text.h"

#include <stdio.h>
#include <string.h>

Bytes bytes_of_text(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

Bytes bytes_copy(Arena *arena, Bytes bytes)
{
    return (Bytes){arena_copy(arena, bytes.data, bytes.size, 1), bytes.size};
}

bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

char *text_of_bytes(Arena *arena, Bytes bytes)
{
    char *text = arena_allocate(arena, bytes.size + 1, 1);
    return bytes.size ? memcpy(text, bytes.data, bytes.size) : text;
}

// Leaves room for `more` bytes and the NUL after them.
static void reserve(Text *text, size_t more)
{
    if (text->data && text->size + more < text->capacity)
        return;
    text->capacity = 2 * text->size + more + 12;
    char *grown = arena_allocate(text->arena, text->capacity, 1);
    text->data = text->data ? memcpy(grown, text->data, text->size) : grown;
}

void text_append(Text *text, Bytes bytes)
{
    reserve(text, bytes.size);
    if (bytes.size)
        memcpy(text->data + text->size, bytes.data, bytes.size);
    text->size += bytes.size;
}

void text_add_list(Text *text, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    reserve(text, 0);
    size_t room = text->capacity - text->size;
    size_t size = (size_t)vsnprintf(text->data + text->size, room, pattern, arguments);
    if (size >= room) {
        reserve(text, size);
        vsnprintf(text->data + text->size, size + 1, pattern, again);
    }
    va_end(again);
    text->size += size;
}

void text_add(Text *text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(text, pattern, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->data ? text->data : "";
}

Bytes text_bytes(const Text *text)
{
    return (Bytes){(const uint8_t *)text_string(text), text->size};
}

const char *text_format(Arena *arena, const char *pattern, ...)
{
    Text text = {arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    return text_string(&text);
}

const char *text_copy(Arena *arena, const char *text)
{
    return text_of_bytes(arena, bytes_of_text(text));
}

void texts_add(Arena *arena, Texts *texts, const char *pattern, ...)
{
    Text text = {arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    *APPEND(arena, *texts) = text_string(&text);
}

int texts_find(Texts texts, const char *text)
{
    for (int i = 0; i < texts.count; i++)
        if (text_equal(texts.items[i], text))
            return i;
    return NONE;
}

Texts texts_of(const char *const *words)
{
    // With no spare capacity, appending copies the words before it writes.
    Texts texts = {.items = (const char **)words};
    while (words[texts.count])
        texts.count++;
    return texts;
}

Texts texts_split(Arena *arena, const char *text, const char *separators)
{
    Texts pieces = {0};
    while (*(text += strspn(text, separators))) {
        size_t size = strcspn(text, separators);
        *APPEND(arena, pieces) = text_of_bytes(arena, (Bytes){(const uint8_t *)text, size});
        text += size;
    }
    return pieces;
}

const char *text_join(Arena *arena, Texts texts, const char *between, const char *last)
{
    Text text = {arena};
    for (int i = 0; i < texts.count; i++) {
        if (i > 0)
            text_append(&text, bytes_of_text(i == texts.count - 1 ? last : between));
        text_append(&text, bytes_of_text(texts.items[i]));
    }
    return text_string(&text);
}

const char *text_count(Arena *arena, int count, const char *noun)
{
    return text_format(arena, "%d %s%s", count, noun, count == 1 ? "" : "s");
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool text_equal_ignoring_case(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

const char *text_lower(Arena *arena, const char *text)
{
    char *lowered = text_of_bytes(arena, bytes_of_text(text));
    for (char *letter = lowered; *letter; letter++)
        *letter = lower(*letter);
    return lowered;
}

const char *text_capitalised(Arena *arena, const char *text)
{
    return *text >= 'a' && *text <= 'z' ? text_format(arena, "%c%s", *text - 'a' + 'A', text + 1)
                                        : text;
}
