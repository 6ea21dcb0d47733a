#include "rules/words.h"

#include <string.h>

// Larger numbers read as this one, which every rule refuses and no sum overflows on.
enum { LARGEST_NUMBER = 999999 };

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(uint8_t byte)
{
    return (byte >= 'a' && byte <= 'z') || byte >= 0x80;
}

static size_t span(Bytes text, size_t at, bool (*belongs)(uint8_t))
{
    while (at < text.size && belongs(text.data[at]))
        at++;
    return at;
}

static bool starts_fraction(Bytes text, size_t at)
{
    return at + 1 < text.size && text.data[at] == '.' && is_digit(text.data[at + 1]);
}

Words words_of(Arena *arena, Bytes folded)
{
    LIST(Token) tokens = {0};
    RESERVE(arena, tokens, (int)(folded.size / 3) + 1);
    for (size_t at = 0, end; at < folded.size; at = end) {
        uint8_t byte = folded.data[at];
        bool after_word = at > 0 && is_letter(folded.data[at - 1]);
        TokenKind kind = TOKEN_SYMBOL;
        end = at + 1;
        if (is_letter(byte)) {
            kind = TOKEN_WORD;
            end = span(folded, at, is_letter);
        } else if (is_digit(byte) || (starts_fraction(folded, at) && !after_word)) {
            kind = TOKEN_NUMBER;
            end = span(folded, at, is_digit);
            if (starts_fraction(folded, end))
                end = span(folded, end + 1, is_digit);
        } else if (!byte || !strchr("+-:;/#<=>%", byte)) {
            continue;
        }
        *APPEND(arena, tokens) = (Token){kind, {folded.data + at, end - at}};
    }
    return (Words){.tokens = tokens.items, .end = tokens.count};
}

bool words_done(const Words *words)
{
    return words->next >= words->end;
}

bool words_next_is(const Words *words, TokenKind kind)
{
    return !words_done(words) && words->tokens[words->next].kind == kind;
}

bool words_next_touches(const Words *words)
{
    if (words_done(words) || words->next == 0)
        return false;
    Bytes before = words->tokens[words->next - 1].text;
    return words->tokens[words->next].text.data == before.data + before.size;
}

bool words_take(Words *words, const char *word_or_symbol)
{
    if (words_done(words))
        return false;
    Bytes next = words->tokens[words->next].text;
    // Most tries fail, and the first byte is enough to tell.
    bool found =
        *next.data == (uint8_t)*word_or_symbol && bytes_equal(next, bytes_of_text(word_or_symbol));
    words->next += found;
    return found;
}

int words_take_one_of(Words *words, Texts choices)
{
    for (int i = 0; i < choices.count; i++)
        if (words_take(words, choices.items[i]))
            return i;
    return NONE;
}

static int value_of(Bytes digits, size_t end)
{
    int number = 0;
    for (size_t at = 0; at < end; at++)
        number = smaller(LARGEST_NUMBER, number * 10 + digits.data[at] - '0');
    return number;
}

bool words_take_number(Words *words, int *number)
{
    if (!words_next_is(words, TOKEN_NUMBER))
        return false;
    Bytes digits = words->tokens[words->next].text;
    if (span(digits, 0, is_digit) != digits.size)
        return false;
    *number = value_of(digits, digits.size);
    words->next++;
    return true;
}

bool words_take_time(Words *words, int *turn, int *moment)
{
    if (!words_next_is(words, TOKEN_NUMBER))
        return false;
    Bytes digits = words->tokens[words->next].text;
    size_t point = span(digits, 0, is_digit);
    if (point == digits.size)
        return false;
    *turn = value_of(digits, point);
    *moment = value_of((Bytes){digits.data + point + 1}, digits.size - point - 1);
    words->next++;
    return true;
}

bool words_take_thousandths(Words *words, int *thousandths)
{
    Words ahead = *words;
    bool negative = !words_take(&ahead, "+") && words_take(&ahead, "-");
    if (!words_next_is(&ahead, TOKEN_NUMBER))
        return false;
    Bytes digits = ahead.tokens[ahead.next++].text;
    size_t point = span(digits, 0, is_digit);
    int fraction = 0; // In ten-thousandths, to round on.
    for (size_t at = point + 1; at <= point + 4; at++)
        fraction = fraction * 10 + (at < digits.size ? digits.data[at] - '0' : 0);
    int size = value_of(digits, point) * 1000 + (fraction + 5) / 10;
    *thousandths = negative ? -size : size;
    *words = ahead;
    return true;
}

const char *words_rest(Arena *arena, const Words *words)
{
    if (words_done(words))
        return "";
    const uint8_t *start = words->tokens[words->next].text.data;
    Bytes last = words->tokens[words->end - 1].text;
    return text_of_bytes(arena, (Bytes){start, (size_t)(last.data + last.size - start)});
}

const char *words_first(Arena *arena, const Words *words)
{
    Words first = *words;
    first.end = smaller(words->end, words->next + 1);
    Words after = {words->tokens, first.end, words->end};
    first.end += words_next_is(words, TOKEN_WORD) && words_next_is(&after, TOKEN_NUMBER) &&
                 words_next_touches(&after);
    return words_rest(arena, &first);
}
