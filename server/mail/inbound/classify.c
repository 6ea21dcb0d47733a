#include "mail/inbound/classify.h"

#include <string.h>

#include <glib.h>

#include "base/spelling.h"
#include "platform/unicode.h"
#include "rules/names.h"
#include "rules/order_text.h"

// Mail programs wrap plain text somewhere between these columns.
enum { NARROWEST_WRAP = 70, WIDEST_WRAP = 78 };

// In bytes. Joining stops here, since the whole line is folded again for each piece that is added.
enum { LONGEST_REJOINED = 4096 };

#define GREETING                                                                                   \
    "hi|hello|hey|dear|thanks|thank you|thx|cheers|regards|best|good|sorry|see you|sent from"
#define LABEL                                                                                      \
    "p\\W?p?\\W?s\\W?|note|btw|re|tel|telephone|phone|mobile|mob|cell|fax|e-?mail|web|website|"    \
    "address|[tmefw]"

// Patterns for folded lines. A line may be very long, so each is written to avoid backtracking.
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
    // A name and a colon, but not a smiley or a time of day.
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
} Classifier;

static bool has_shape(const Classifier *classifier, int line, int shape)
{
    return g_regex_match(classifier->shapes[shape], classifier->folded.items[line], 0, NULL);
}

// The text before the line's first colon, as a name_key. Empty if there is no colon.
static const char *addressee(const Classifier *classifier, int line)
{
    const char *folded = classifier->folded.items[line];
    size_t size = strcspn(folded, ":");
    return folded[size]
               ? name_key(classifier->arena,
                          text_format(classifier->arena, "%.*s", (int)size, folded), text_lower)
               : "";
}

static bool starts_with_unit(const Classifier *classifier, int line)
{
    Words words = words_of(classifier->arena, bytes_of_text(classifier->folded.items[line]));
    return names_take_whole(classifier->arena, classifier->units, &words) != NONE;
}

// True for a short line that starts like an order with no unit's name. A long one is more likely a
// sentence.
static bool is_like_bare_order(const Classifier *classifier, int line)
{
    enum { MOST_WORDS = 5 };
    Words words = words_of(classifier->arena, bytes_of_text(classifier->folded.items[line]));
    return classifier->rules->bare_orders && words.end <= MOST_WORDS &&
           words_take_one_of(&words, texts_of(classifier->rules->bare_orders)) != NONE;
}

// Guesses whether a line that the rules reject was meant as an order. If in doubt it was, so that
// the player is told what is wrong with it.
static bool is_meant_as_order(const Classifier *classifier, int line)
{
    const char *to = addressee(classifier, line);
    if (starts_with_unit(classifier, line) || is_like_bare_order(classifier, line) ||
        has_shape(classifier, line, SHAPE_HEADING))
        return true;
    if (has_shape(classifier, line, SHAPE_GREETING) || has_shape(classifier, line, SHAPE_ASIDE))
        return false;
    if (has_shape(classifier, line, SHAPE_LEAD_IN))
        return spelling_nearest(to, classifier->unit_keys) != NONE;
    return has_shape(classifier, line, SHAPE_ADDRESSED) || has_shape(classifier, line, SHAPE_CODE);
}

// Which of the text's lines the rules find fault with, by index.
static bool *faulty_lines(const Classifier *classifier, const char *text)
{
    int count = lines_of(classifier->arena, text).count;
    bool *faulty = arena_allocate(classifier->arena, (size_t)count, sizeof(bool));
    Remarks faults =
        classifier->rules->check(classifier->arena, classifier->facts, (Typed){text, unicode_fold})
            .faults;
    FOR_EACH (const Remark, fault, faults)
        if (fault->line > 0 && fault->line <= count)
            faulty[fault->line - 1] = true;
    return faulty;
}

// True if the line looks like the rest of the one above, broken off by a mail program.
static bool was_wrapped(const Classifier *classifier, const char *above, int line)
{
    const Line *next = &classifier->lines.items[line];
    int width = unicode_width(above, strlen(above));
    return next->kind == LINE_ORDER && width <= WIDEST_WRAP &&
           width + 1 + unicode_width(next->text, strcspn(next->text, " ")) > NARROWEST_WRAP &&
           *next->text != ' ' && !has_shape(classifier, line, SHAPE_ADDRESSED) &&
           !has_shape(classifier, line, SHAPE_HEADING) &&
           !has_shape(classifier, line, SHAPE_GREETING) &&
           !has_shape(classifier, line, SHAPE_COMMENT);
}

static void find_command(const Classifier *classifier, int index)
{
    Line *line = &classifier->lines.items[index];
    // A line addressed to a unit is no command, even if the unit is called Tell Tale.
    if (texts_find(classifier->unit_keys, addressee(classifier, index)) == NONE)
        line->command = command_find(classifier->arena, line->text, classifier->folded.items[index],
                                     &line->argument);
    if (line->command)
        line->kind = LINE_COMMAND;
}

// Chat cannot be recalled, so a line that might be an order is never joined on to a message.
static bool would_leak_order(const Classifier *classifier, int start, int line)
{
    const MailCommand *command = classifier->lines.items[start].command;
    return command && command->role == ROLE_TALKS && is_meant_as_order(classifier, line);
}

static void read_lines(Classifier *classifier, const char *text, bool is_due)
{
    Arena *arena = classifier->arena;
    Texts typed = lines_of(arena, text);
    const bool *faulty = is_due ? faulty_lines(classifier, text) : NULL;
    for (int i = 0, start = NONE; i < typed.count; i++) {
        const char *folded = *APPEND(arena, classifier->folded) =
            unicode_fold(arena, typed.items[i]);
        Line *line = APPEND(arena, classifier->lines);
        *line = (Line){folded[strspn(folded, " =")] ? LINE_ORDER : LINE_BLANK, typed.items[i]};
        find_command(classifier, i);
        if (line->command && line->command->role == ROLE_END) {
            classifier->lines.count--;
            return;
        }
        bool is_good_order = faulty && !faulty[i];
        if (start == NONE || is_good_order || !was_wrapped(classifier, typed.items[i - 1], i) ||
            would_leak_order(classifier, start, i) ||
            strlen(classifier->lines.items[start].text) > LONGEST_REJOINED) {
            start = line->kind == LINE_BLANK ? NONE : i;
            continue;
        }
        Line *whole = &classifier->lines.items[start];
        whole->text = text_format(arena, "%s %s", whole->text, line->text);
        classifier->folded.items[start] = unicode_fold(arena, whole->text);
        find_command(classifier, start);
        line->kind = LINE_BLANK;
    }
}

// Marks the lines that the rules accept. Below a line `NAME:`, it also marks those that they
// reject, and a word such as "stop" is that unit's order, if it can be, and not a command.
static void keep_headed_lines(const Classifier *classifier, bool *is_kept)
{
    Text all = {classifier->arena};
    FOR_EACH (const Line, line, classifier->lines)
        text_add(&all, "%s\n", line->kind == LINE_BLANK ? "" : line->text);
    const bool *faulty = faulty_lines(classifier, text_string(&all));
    bool is_headed = false;
    for (int i = 0; i < classifier->lines.count; i++) {
        Line *line = &classifier->lines.items[i];
        if (line->kind == LINE_BLANK || has_shape(classifier, i, SHAPE_ADDRESSED))
            is_headed =
                line->kind == LINE_ORDER && has_shape(classifier, i, SHAPE_LEAD_IN) && !faulty[i];
        else if (is_headed && !faulty[i])
            line->kind = LINE_ORDER;
        is_kept[i] = !faulty[i] || (is_headed && !has_shape(classifier, i, SHAPE_GREETING));
    }
}

// The line without its first word, if that word is a misspelt unit's name and more follows.
static const char *without_misspelt_unit(const Classifier *classifier, int line)
{
    Words words = words_of(classifier->arena, bytes_of_text(classifier->folded.items[line]));
    Words first = words;
    first.end = ++words.next;
    return words.next < words.end && spelling_nearest(words_rest(classifier->arena, &first),
                                                      classifier->unit_keys) != NONE
               ? words_rest(classifier->arena, &words)
               : classifier->lines.items[line].text;
}

// Marks the lines that would be good orders if they named a unit, by trying each after "all: ".
static void keep_unaddressed_orders(const Classifier *classifier, bool *is_kept)
{
    Text probe = {classifier->arena};
    for (int i = 0; i < classifier->lines.count; i++) {
        bool is_open = classifier->lines.items[i].kind == LINE_ORDER && !is_kept[i];
        text_add(&probe, "%s%s\n", is_open ? "all: " : "",
                 is_open ? without_misspelt_unit(classifier, i) : "");
    }
    const bool *faulty = faulty_lines(classifier, text_string(&probe));
    for (int i = 0; i < classifier->lines.count; i++)
        is_kept[i] |= !faulty[i];
}

Lines lines_classify(Arena *arena, const char *text, const Ruleset *rules, const Facts *facts,
                     const Report *report, bool is_due)
{
    Classifier classifier = {arena, .rules = rules, facts};
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        classifier.shapes[shape] = g_regex_new(SHAPES[shape], 0, 0, NULL);
    FOR_EACH (const Mark, mark, report->map) {
        if (mark->kind != MARK_UNIT)
            continue;
        names_add(arena, &classifier.units, mark->name, 0, unicode_fold);
        *APPEND(arena, classifier.unit_keys) = name_key(arena, mark->name, unicode_fold);
    }
    read_lines(&classifier, text, is_due);
    bool *is_kept = arena_allocate(arena, (size_t)classifier.lines.count, sizeof(bool));
    if (is_due) {
        keep_headed_lines(&classifier, is_kept);
        keep_unaddressed_orders(&classifier, is_kept);
    }
    for (int i = 0; i < classifier.lines.count; i++) {
        Line *line = &classifier.lines.items[i];
        if (line->kind != LINE_ORDER)
            continue;
        const char *key = name_key(arena, line->text, unicode_fold);
        if (has_shape(&classifier, i, SHAPE_COMMENT) || !*key)
            line->kind = LINE_BLANK;
        else if (!is_kept[i] && !is_meant_as_order(&classifier, i) &&
                 !command_near(arena, line->text))
            line->kind = LINE_TALK;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        g_regex_unref(classifier.shapes[shape]);
    return classifier.lines;
}

const char *lines_orders(Arena *arena, Lines lines)
{
    Text text = {arena};
    FOR_EACH (const Line, line, lines)
        text_add(&text, "%s\n", line->kind == LINE_ORDER ? line->text : "");
    return text_string(&text);
}
