#include "mail/inbound/classify.h"

#include <string.h>

#include <glib.h>

#include "base/spelling.h"
#include "platform/unicode.h"
#include "rules/names.h"
#include "rules/order_text.h"

// Mail programs wrap plain text somewhere between these columns.
enum { NARROWEST_WRAP = 70, WIDEST_WRAP = 78 };

// In bytes. A line is read anew as each piece is joined to it.
enum { LONGEST_REJOINED = 4096 };

#define GREETING                                                                                   \
    "hi|hello|hey|dear|thanks|thank you|thx|cheers|regards|best|good|sorry|see you|sent from"
#define LABEL                                                                                      \
    "p\\W?p?\\W?s\\W?|note|btw|re|tel|telephone|phone|mobile|mob|cell|fax|e-?mail|web|website|"    \
    "address|[tmefw]"

// Each is tried on a folded line, which may be very long. So none has two ways to match one
// stretch.
enum {
    SHAPE_COMMENT,
    SHAPE_HEADING,
    SHAPE_GREETING,
    SHAPE_ASIDE,
    SHAPE_ADDRESSED,
    SHAPE_LEAD_IN,
    SHAPE_CODE,
    SHAPE_COUNT
};
static const char *const SHAPES[SHAPE_COUNT] = {
    [SHAPE_COMMENT] = "^\\s*#(?![0-9])",
    [SHAPE_HEADING] = "^\\s*\\[\\s*[0-9]+[\\s.]\\W*+\\w.*\\]",
    [SHAPE_GREETING] = "^\\W*(" GREETING ")\\b[^:]*(:\\W*)?$",
    [SHAPE_ASIDE] = "^\\W*(" LABEL ")\\s*:|://|^\\s*\\[|\\w@\\w|([0-9][ ().-]*){9}",
    // Not a smile, nor a time of day.
    [SHAPE_ADDRESSED] = "^[^:\\w]*+\\w[^:]*+:(?!-?[()dp](\\s|$))(?<![0-9]:(?=[0-9]{2}))",
    [SHAPE_LEAD_IN] = "^[^:]*:\\W*$",
    // As in P2, +4 or B1.
    [SHAPE_CODE] = "(^|\\s)([a-z]{1,4}[0-9]{1,2}|[+-][0-9]{1,2})($|[\\s,;+-])"};

typedef struct {
    Arena *arena;
    GRegex *shapes[SHAPE_COUNT];
    Names units;
    Texts unit_keys;
    const Ruleset *rules;
    const Facts *facts;
    Lines lines;
    Texts folded;
} Sorter;

static bool has_shape(const Sorter *sorter, int line, int shape)
{
    return g_regex_match(sorter->shapes[shape], sorter->folded.items[line], 0, NULL);
}

// What stands before its first colon, as a name's key; or empty.
static const char *addressee(const Sorter *sorter, int line)
{
    const char *folded = sorter->folded.items[line];
    size_t size = strcspn(folded, ":");
    return folded[size]
               ? name_key(sorter->arena, text_format(sorter->arena, "%.*s", (int)size, folded),
                          text_lower)
               : "";
}

static bool starts_with_unit(const Sorter *sorter, int line)
{
    Words words = words_of(sorter->arena, bytes_of_text(sorter->folded.items[line]));
    return names_take_whole(sorter->arena, sorter->units, &words) != NONE;
}

// Such words also start sentences, which are longer.
static bool is_like_bare_order(const Sorter *sorter, int line)
{
    enum { MOST_WORDS = 5 };
    Words words = words_of(sorter->arena, bytes_of_text(sorter->folded.items[line]));
    return sorter->rules->bare_orders && words.end <= MOST_WORDS &&
           words_take_one_of(&words, texts_of(sorter->rules->bare_orders)) != NONE;
}

// For a line that the rules do not take. In doubt it is an order, so that its writer hears why not.
static bool is_meant_as_order(const Sorter *sorter, int line)
{
    const char *to = addressee(sorter, line);
    if (starts_with_unit(sorter, line) || is_like_bare_order(sorter, line) ||
        has_shape(sorter, line, SHAPE_HEADING))
        return true;
    if (has_shape(sorter, line, SHAPE_GREETING) || has_shape(sorter, line, SHAPE_ASIDE))
        return false;
    if (has_shape(sorter, line, SHAPE_LEAD_IN))
        return spelling_nearest(to, sorter->unit_keys) != NONE;
    return has_shape(sorter, line, SHAPE_ADDRESSED) || has_shape(sorter, line, SHAPE_CODE);
}

// Which of the text's lines the rules find fault with, by index.
static bool *faulty_lines(const Sorter *sorter, const char *text)
{
    int count = lines_of(sorter->arena, text).count;
    bool *faulty = arena_allocate(sorter->arena, (size_t)count, sizeof(bool));
    Remarks faults =
        sorter->rules->check(sorter->arena, sorter->facts, (Typed){text, unicode_fold}).faults;
    FOR_EACH (const Remark, fault, faults)
        if (fault->line > 0 && fault->line <= count)
            faulty[fault->line - 1] = true;
    return faulty;
}

static bool was_wrapped(const Sorter *sorter, const char *above, int line)
{
    const Line *next = &sorter->lines.items[line];
    int width = unicode_width(above, strlen(above));
    return next->kind == LINE_ORDER && width <= WIDEST_WRAP &&
           width + 1 + unicode_width(next->text, strcspn(next->text, " ")) > NARROWEST_WRAP &&
           *next->text != ' ' && !has_shape(sorter, line, SHAPE_ADDRESSED) &&
           !has_shape(sorter, line, SHAPE_HEADING) && !has_shape(sorter, line, SHAPE_GREETING) &&
           !has_shape(sorter, line, SHAPE_COMMENT);
}

static void find_command(const Sorter *sorter, int index)
{
    Line *line = &sorter->lines.items[index];
    // A ship may well be called Tell Tale.
    if (texts_find(sorter->unit_keys, addressee(sorter, index)) == NONE)
        line->command =
            command_find(sorter->arena, line->text, sorter->folded.items[index], &line->argument);
    if (line->command)
        line->kind = LINE_COMMAND;
}

// Chat cannot be called back, so it takes in nothing that might be an order.
static bool would_give_away(const Sorter *sorter, int start, int line)
{
    const MailCommand *command = sorter->lines.items[start].command;
    return command && command->role == ROLE_TALKS && is_meant_as_order(sorter, line);
}

static void read_lines(Sorter *sorter, const char *text, bool is_due)
{
    Arena *arena = sorter->arena;
    Texts typed = lines_of(arena, text);
    const bool *faulty = is_due ? faulty_lines(sorter, text) : NULL;
    for (int i = 0, start = NONE; i < typed.count; i++) {
        const char *folded = *APPEND(arena, sorter->folded) = unicode_fold(arena, typed.items[i]);
        Line *line = APPEND(arena, sorter->lines);
        *line = (Line){folded[strspn(folded, " =")] ? LINE_ORDER : LINE_BLANK, typed.items[i]};
        find_command(sorter, i);
        if (line->command && line->command->role == ROLE_END) {
            sorter->lines.count--;
            return;
        }
        bool is_good_order = faulty && !faulty[i];
        if (start == NONE || is_good_order || !was_wrapped(sorter, typed.items[i - 1], i) ||
            would_give_away(sorter, start, i) ||
            strlen(sorter->lines.items[start].text) > LONGEST_REJOINED) {
            start = line->kind == LINE_BLANK ? NONE : i;
            continue;
        }
        Line *whole = &sorter->lines.items[start];
        whole->text = text_format(arena, "%s %s", whole->text, line->text);
        sorter->folded.items[start] = unicode_fold(arena, whole->text);
        find_command(sorter, start);
        line->kind = LINE_BLANK;
    }
}

// Under `NAME:`, a word such as "stop" is that unit's order if it can be, and whatever comes
// straight after the name was meant as one.
static void keep_headed_lines(const Sorter *sorter, bool *is_kept)
{
    Text all = {sorter->arena};
    FOR_EACH (const Line, line, sorter->lines)
        text_add(&all, "%s\n", line->kind == LINE_BLANK ? "" : line->text);
    const bool *faulty = faulty_lines(sorter, text_string(&all));
    bool is_headed = false;
    for (int i = 0; i < sorter->lines.count; i++) {
        Line *line = &sorter->lines.items[i];
        if (line->kind == LINE_BLANK || has_shape(sorter, i, SHAPE_ADDRESSED))
            is_headed =
                line->kind == LINE_ORDER && has_shape(sorter, i, SHAPE_LEAD_IN) && !faulty[i];
        else if (is_headed && !faulty[i])
            line->kind = LINE_ORDER;
        is_kept[i] = !faulty[i] || (is_headed && !has_shape(sorter, i, SHAPE_GREETING));
    }
}

// Less its first word, if that is a slip for a unit's name and more follows.
static const char *without_misspelt_unit(const Sorter *sorter, int line)
{
    Words words = words_of(sorter->arena, bytes_of_text(sorter->folded.items[line]));
    Words first = words;
    first.end = ++words.next;
    return words.next < words.end &&
                   spelling_nearest(words_rest(sorter->arena, &first), sorter->unit_keys) != NONE
               ? words_rest(sorter->arena, &words)
               : sorter->lines.items[line].text;
}

// One that would be an order, had it said for whom.
static void keep_unaddressed_orders(const Sorter *sorter, bool *is_kept)
{
    Text probe = {sorter->arena};
    for (int i = 0; i < sorter->lines.count; i++) {
        bool is_open = sorter->lines.items[i].kind == LINE_ORDER && !is_kept[i];
        text_add(&probe, "%s%s\n", is_open ? "all: " : "",
                 is_open ? without_misspelt_unit(sorter, i) : "");
    }
    const bool *faulty = faulty_lines(sorter, text_string(&probe));
    for (int i = 0; i < sorter->lines.count; i++)
        is_kept[i] |= !faulty[i];
}

Lines lines_sort(Arena *arena, const char *text, const Ruleset *rules, const Facts *facts,
                 const Report *report, bool is_due)
{
    Sorter sorter = {arena, .rules = rules, facts};
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        sorter.shapes[shape] = g_regex_new(SHAPES[shape], 0, 0, NULL);
    FOR_EACH (const Mark, mark, report->map) {
        if (mark->kind != MARK_UNIT)
            continue;
        names_add(arena, &sorter.units, mark->name, 0, unicode_fold);
        *APPEND(arena, sorter.unit_keys) = name_key(arena, mark->name, unicode_fold);
    }
    read_lines(&sorter, text, is_due);
    bool *is_kept = arena_allocate(arena, (size_t)sorter.lines.count, sizeof(bool));
    if (is_due) {
        keep_headed_lines(&sorter, is_kept);
        keep_unaddressed_orders(&sorter, is_kept);
    }
    for (int i = 0; i < sorter.lines.count; i++) {
        Line *line = &sorter.lines.items[i];
        if (line->kind != LINE_ORDER)
            continue;
        const char *key = name_key(arena, line->text, unicode_fold);
        if (has_shape(&sorter, i, SHAPE_COMMENT) || !*key)
            line->kind = LINE_BLANK;
        else if (!is_kept[i] && !is_meant_as_order(&sorter, i) && !command_near(arena, line->text))
            line->kind = LINE_TALK;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        g_regex_unref(sorter.shapes[shape]);
    return sorter.lines;
}

const char *lines_orders(Arena *arena, Lines lines)
{
    Text text = {arena};
    FOR_EACH (const Line, line, lines)
        text_add(&text, "%s\n", line->kind == LINE_ORDER ? line->text : "");
    return text_string(&text);
}
