// The tokeniser for orders: folded text as words, numbers and symbols. Spaces and harmless
// punctuation only separate them.
#pragma once

#include "base/text.h"

typedef enum { TOKEN_WORD, TOKEN_NUMBER, TOKEN_SYMBOL } TokenKind;

typedef struct {
    TokenKind kind;
    Bytes text;
} Token;

// A cursor over some tokens.
typedef struct {
    const Token *tokens;
    int next, end;
} Words;

// A copy of a cursor, to look ahead with.
#define WORDS_AHEAD(words) ((Words[]){words})

Words words_of(Arena *arena, Bytes folded);
bool words_done(const Words *words);
bool words_next_is(const Words *words, TokenKind kind);
bool words_next_touches(const Words *words); // No space comes before the next token.

// Each moves past what it finds, and otherwise stays put.
bool words_take(Words *words, const char *word_or_symbol);
int words_take_one_of(Words *words, Texts choices);
bool words_take_number(Words *words, int *number);
bool words_take_time(Words *words, int *turn, int *moment);  // 3.18
bool words_take_thousandths(Words *words, int *thousandths); // Signed, with an optional fraction.

// The text that is left, or only its first word with any number joined to it, to quote in a
// complaint.
const char *words_rest(Arena *arena, const Words *words);
const char *words_first(Arena *arena, const Words *words);
