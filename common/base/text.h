// Bytes, and UTF-8 text built up in an arena.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

#define BYTES_OF(object) ((Bytes){(const uint8_t *)&(object), sizeof(object)})

Bytes bytes_of_text(const char *text);
Bytes bytes_copy(Arena *arena, Bytes bytes);
bool bytes_equal(Bytes a, Bytes b);
char *text_of_bytes(Arena *arena, Bytes bytes);

typedef LIST(const char *) Texts;

// A text that grows. Start one as `Text text = {arena};`.
typedef struct {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Text;

void text_append(Text *text, Bytes bytes);
void text_add(Text *text, const char *pattern, ...) PRINTF_LIKE(2, 3);
void text_add_list(Text *text, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);
const char *text_string(const Text *text);
Bytes text_bytes(const Text *text);

const char *text_format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2, 3);
const char *text_copy(Arena *arena, const char *text);
void texts_add(Arena *arena, Texts *texts, const char *pattern, ...) PRINTF_LIKE(3, 4);
// The index of a text in the list, or NONE.
int texts_find(Texts texts, const char *text);

// The words of an array that ends with NULL, as a list.
Texts texts_of(const char *const *words);

// The pieces between runs of any of the `separators`. None is empty.
Texts texts_split(Arena *arena, const char *text, const char *separators);

// Joins texts as "a, b and c", where `last` is " and ".
const char *text_join(Arena *arena, Texts texts, const char *between, const char *last);

// A count with its noun: "1 salvo", "2 salvos".
const char *text_count(Arena *arena, int count, const char *noun);

bool text_equal(const char *a, const char *b);
bool text_equal_ignoring_case(const char *a, const char *b);

// Lowers A to Z alone, so that the result depends on no locale or Unicode table.
const char *text_lower(Arena *arena, const char *text);

// Raises the first letter, if it is one of a to z.
const char *text_capitalised(Arena *arena, const char *text);
