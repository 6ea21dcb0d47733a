#include "rules/order_text.h"

#include <string.h>

#include "rules/names.h"

// With room for a bullet, and a group's number.
enum { LONGEST_UNIT = LONGEST_FOLDED_NAME + 20 };

static const char *const LINE_ENDS[] = {"\r\r\n",   "\r\n",   "\n",    "\r",
                                        "\xC2\x85", "\u2028", "\u2029"};
static const char FIRST_BYTES[] = "\r\n\xC2\xE2"; // Of those.

static size_t line_end_size(const char *text)
{

    for (int i = 0; i < COUNT_OF(LINE_ENDS); i++)
        if (strncmp(text, LINE_ENDS[i], strlen(LINE_ENDS[i])) == 0)
            return strlen(LINE_ENDS[i]);
    return 0;
}

Texts lines_of(Arena *arena, const char *text)
{
    Texts lines = {0};
    while (*text) {
        size_t size = strcspn(text, FIRST_BYTES);
        while (text[size] && !line_end_size(text + size))
            size += 1 + strcspn(text + size + 1, FIRST_BYTES);
        *APPEND(arena, lines) = text_of_bytes(arena, (Bytes){(const uint8_t *)text, size});
        text += size + line_end_size(text + size);
    }
    return lines;
}

// "#1" is a shield or part of a name.
static const char *find_comment(const char *line)
{
    const char *mark = strchr(line, '#');
    while (mark && mark[1] >= '0' && mark[1] <= '9')
        mark = strchr(mark + 1, '#');
    return mark;
}

// Takes the words before the next `symbol`, and the symbol. Without one it takes them all.
static bool take_until(Words *words, const char *symbol, Words *before)
{
    *before = *words;
    for (; !words_done(words); words->next++) {
        before->end = words->next;
        if (words_take(words, symbol))
            return true;
    }
    before->end = words->end;
    return false;
}

// A unit is looked up again for each of its orders, and quoted for each bad one. So what is far too
// long to be a name is not taken for one.
static bool could_be_unit(Words unit)
{
    if (words_done(&unit))
        return true;
    Bytes last = unit.tokens[unit.end - 1].text;
    return last.data + last.size - unit.tokens[unit.next].text.data <= LONGEST_UNIT;
}

// Under a heading, the colon in "8,P2+4:12" belongs to the order.
static bool take_unit(Words *words, bool under_heading, Words *unit)
{
    Words rest = *words;
    Words first;
    take_until(&rest, ";", &first);
    if (!take_until(&first, ":", unit) || !could_be_unit(*unit))
        return false;
    int after_colon = first.next;
    int number;
    if (under_heading && words_take_number(&first, &number) && words_done(&first))
        return false;
    while (words_next_is(unit, TOKEN_SYMBOL)) // A bullet.
        unit->next++;
    words->next = after_colon;
    return true;
}

OrderLines order_lines(Arena *arena, const char *text, Fold *fold)
{
    OrderLines lines = {0};
    Texts typed = lines_of(arena, text);
    RESERVE(arena, lines, typed.count);
    Words heading = {0};
    bool headed = false;
    for (int i = 0; i < typed.count; i++) {
        OrderLine line = {.number = i + 1, .typed = typed.items[i]};
        const char *folded = fold(arena, line.typed);
        const char *comment = find_comment(folded);
        Bytes orders = bytes_of_text(folded);
        if (comment) {
            orders.size = (size_t)(comment - folded);
            line.comment = find_comment(line.typed) ? find_comment(line.typed) : comment;
        }
        Words words = words_of(arena, orders);
        line.has_unit = take_unit(&words, headed, &line.unit);
        for (Words order; !words_done(&words);) {
            take_until(&words, ";", &order);
            if (!words_done(&order))
                *APPEND(arena, line.orders) = order;
        }
        if (line.has_unit) {
            headed = line.orders.count == 0;
            heading = line.unit;
        } else if (headed && line.orders.count > 0) {
            line.has_unit = line.under_heading = true;
            line.unit = heading;
        }
        if (line.has_unit || line.orders.count > 0 || line.comment)
            *APPEND(arena, lines) = line;
    }
    return lines;
}

const char *order_notes(Arena *arena, OrderLines lines, Remarks faults)
{
    Text notes = {arena};
    int fault = 0;
    FOR_EACH (const OrderLine, line, lines) {
        while (fault < faults.count && faults.items[fault].line < line->number)
            fault++;
        bool bad = fault < faults.count && faults.items[fault].line == line->number;
        if (bad && line->under_heading)
            text_add(&notes, "%s: ", words_rest(arena, &line->unit));
        if (bad || line->comment)
            text_add(&notes, "%s\n", bad ? line->typed : line->comment);
    }
    return text_string(&notes);
}

void remarks_add(Arena *arena, Remarks *remarks, int line, const char *pattern, ...)
{
    Text text = {arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    line = larger(0, line);
    Remark *slot = APPEND(arena, *remarks);
    for (; line && slot > remarks->items && (slot[-1].line > line || !slot[-1].line); slot--)
        *slot = slot[-1];
    *slot = (Remark){line, text_string(&text)};
}

Texts remarks_quoting(Arena *arena, Remarks remarks, const char *text)
{
    Texts lines = lines_of(arena, text);
    Texts quoted = {0};
    FOR_EACH (const Remark, remark, remarks) {
        if (remark->line > 0 && remark->line <= lines.count)
            texts_add(arena, &quoted, "\"%s\": %s", lines.items[remark->line - 1], remark->text);
        else
            *APPEND(arena, quoted) = remark->text;
    }
    return quoted;
}

Checked checked_refusal(Arena *arena, const char *why)
{
    Checked checked = {.restated = "", .notes = ""};
    remarks_add(arena, &checked.faults, 0, "%s", why);
    return checked;
}

void checked_limit_parts(Arena *arena, Checked *checked, PartShapes shapes)
{
    FOR_EACH (Part, part, checked->parts) {
        int size = shapes.items[INDEX_IN(checked->parts, part)].size;
        if (strlen(part->text) < (size_t)(size ? size : LARGEST_PART))
            continue;
        if (shapes.count == 1)
            remarks_add(arena, &checked->faults, 0, "these orders are too long to seal");
        else
            remarks_add(arena, &checked->faults, 0,
                        "the %s part of these orders is too long to seal", part->name);
        part->text = "";
    }
}
