#include "rules/heading.h"

#include <string.h>

#include "base/spelling.h"
#include "rules/order_text.h"
#include "rules/scenario.h"

bool is_heading(Arena *arena, const char *line, Fold *fold)
{
    const char *folded = fold(arena, line);
    return folded[strspn(folded, " \t")] == '[';
}

// The rank of the first window that has moments, or one past the last window.
static int cycle_start(const Ruleset *rules)
{
    return texts_of(rules->windows).count - rules->cycle;
}

// Counted from 1; 0 for a window that comes once in a turn.
static int place_moment(const Ruleset *rules, Place place)
{
    int past = place.rank - cycle_start(rules);
    return rules->moments && past >= 0 ? past / rules->cycle + 1 : 0;
}

const char *place_window(const Ruleset *rules, Place place)
{
    int index = place.rank - larger(0, place_moment(rules, place) - 1) * rules->cycle;
    return index >= 0 && index < texts_of(rules->windows).count ? rules->windows[index] : "";
}

static bool take_place(Arena *arena, const Ruleset *rules, Words *words, int moment, Place *place,
                       Error *error)
{
    Texts windows = texts_of(rules->windows);
    place->rank = words_take_one_of(words, windows);
    if (place->rank == NONE)
        return fail(error, "there is no window \"%s\"%s", words_first(arena, words),
                    spelling_hint(arena, words_first(arena, words), windows));
    const char *name = windows.items[place->rank];
    if (place->rank < cycle_start(rules))
        return moment == NONE ||
               fail(error, "the %s window is headed by its turn alone: %d", name, place->turn);
    place->rank += (moment - 1) * rules->cycle;
    return (moment >= 1 && moment <= rules->moments) ||
           fail(error, "a %s is headed by its time, from %d.1 to %d.%d", name, place->turn,
                place->turn, rules->moments);
}

bool heading_read(Arena *arena, const Ruleset *rules, Texts seats, const char *line, Fold *fold,
                  Heading *heading, Error *error)
{
    const char *folded = fold(arena, line);
    size_t size = strcspn(folded, "]");
    Words words = words_of(arena, (Bytes){(const uint8_t *)folded, size});
    Words after = words_of(arena, bytes_of_text(folded + size));
    int moment = NONE;
    bool timed = words_take_number(&words, &heading->place.turn) ||
                 words_take_time(&words, &heading->place.turn, &moment);
    if (words.end < 3 || !timed || !(words_done(&after) || words_take(&after, "#")))
        return fail(error, "a heading is [TURN WINDOW SEAT] alone on its line, such as [1 %s %s]",
                    rules->windows[0], seats.items[0]);
    return take_place(arena, rules, &words, moment, &heading->place, error) &&
           seat_named(arena, seats, words_rest(arena, &words), fold, &heading->seat, error);
}

bool heading_equal(Heading a, Heading b)
{
    return a.seat == b.seat && place_compare(a.place, b.place) == 0;
}

const char *place_time(Arena *arena, const Ruleset *rules, Place place)
{
    int moment = place_moment(rules, place);
    return moment > 0 ? text_format(arena, "%d.%d", place.turn, moment)
                      : text_format(arena, "%d", place.turn);
}

const char *turn_word(const Ruleset *rules)
{
    return rules && rules->turn_word ? rules->turn_word : "turn";
}

const char *place_words(Arena *arena, const Ruleset *rules, Place place)
{
    int moment = rules ? place_moment(rules, place) : 0;
    const char *turn = text_format(arena, "%s %d", turn_word(rules), place.turn);
    if (moment == 0)
        return turn;
    return rules->moment_word ? text_format(arena, "%s, %s %d", turn, rules->moment_word, moment)
                              : text_format(arena, "%s.%d", turn, moment);
}

const char *heading_text(Arena *arena, const Ruleset *rules, Place place, const char *seat)
{
    return text_format(arena, "[%s %s %s]", place_time(arena, rules, place),
                       place_window(rules, place), seat);
}

static const char *written(Arena *arena, const Ruleset *rules, Texts seats, Heading heading)
{
    return heading_text(arena, rules, heading.place, seats.items[heading.seat]);
}

bool has_heading(Arena *arena, const char *text, Fold *fold)
{
    Texts lines = lines_of(arena, text);
    FOR_EACH (const char *, line, lines)
        if (is_heading(arena, *line, fold))
            return true;
    return false;
}

const char *heading_strip(Arena *arena, const Ruleset *rules, Texts seats, const char *text,
                          Fold *fold, Heading expected, Error *error)
{
    Text stripped = {arena};
    Texts lines = lines_of(arena, text);
    for (int i = 0; i < lines.count; i++) {
        Heading found = expected;
        bool heading = is_heading(arena, lines.items[i], fold);
        if (heading && heading_read(arena, rules, seats, lines.items[i], fold, &found, error) &&
            !heading_equal(found, expected))
            refuse(error, ERROR_STALE_WINDOW, "these orders are headed %s, but %s is wanted now",
                   written(arena, rules, seats, found), written(arena, rules, seats, expected));
        if (error->code) {
            error_in(error, "line %d", i + 1);
            return NULL;
        }
        text_add(&stripped, "%s\n", heading ? "" : lines.items[i]);
    }
    return text_string(&stripped);
}
