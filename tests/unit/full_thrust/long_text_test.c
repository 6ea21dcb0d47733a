// Text whose cost once grew as the square of its length, or with the fleet as well. Nothing is
// timed: at these sizes such a fault would stall the test for minutes.
#include <string.h>

#include "base/spelling.h"
#include "mail/inbound/classify.h"
#include "platform/unicode.h"
#include "rules/full_thrust/full_thrust.h"
#include "unit/full_thrust/table.h"

enum { VERY_MANY = 500000 };

static const char *repeated(const char *before, const char *piece, int count, const char *after)
{
    Text text = {arena};
    text_append(&text, bytes_of_text(before));
    while (count-- > 0)
        text_append(&text, bytes_of_text(piece));
    text_append(&text, bytes_of_text(after));
    return text_string(&text);
}

static void set_fleet(void)
{
    TABLE("", RED("Ark", 0, 0, BAY(standard)), BLUE("Hive", 0, 20, BAY(standard)));
}

static Lines sorted(const char *text)
{
    const Facts *facts = facts_for("red");
    Report report = FULL_THRUST.report(arena, facts);
    return lines_classify(arena, text, &FULL_THRUST, facts, &report, true);
}

TEST(a_slip_is_a_letter_added_dropped_changed_or_swapped)
{
    EXPECT_NUMBER(spelling_slips("Launch", "lAUNCH"), 0);
    EXPECT_NUMBER(spelling_slips("lanch", "launch"), 1);
    EXPECT_NUMBER(spelling_slips("luanch", "launch"), 1);
    EXPECT_NUMBER(spelling_slips("kitten", "sitting"), 3);
    EXPECT_NUMBER(spelling_slips("ca", "abc"), 3);
    EXPECT_NUMBER(spelling_slips("", "abc"), 3);
    EXPECT_NUMBER(spelling_slips(repeated("", "a", 99, ""), repeated("", "b", 99, "")), 48);
}

TEST(a_prefix_of_many_names_lists_only_some)
{
    Placed ships[12] = {BLUE("Hive")};
    for (int i = 1; i < COUNT_OF(ships) - 1; i++)
        ships[i] = (Placed)RED(text_format(arena, "Scout %d", i));
    table_set(table_scenario("", ships));
    EXPECT_HAS(fault_in("red", "Scout: +1"), "Scout 7, Scout 8 or another");
}

TEST(a_group_is_not_sought_at_every_slash_of_a_long_line)
{
    set_fleet();
    EXPECT_HAS(fault_in("red", repeated("Ark/1: strike ", "z/", VERY_MANY / 10, "")), "no ship");
    EXPECT_HAS(fault_in("red", repeated("Ark/1: strike z", "/", VERY_MANY, "")), "no ship");
}

TEST(a_long_heading_is_not_copied_for_each_line_under_it)
{
    set_fleet();
    const char *text = repeated(repeated("", "z", 5000, ":\n"), "x\n", 100, "");
    EXPECT_TEXT(check_orders("red", text).notes, text);
}

TEST(only_so_many_orders_are_for_all)
{
    set_fleet();
    EXPECT_TEXT(fault_in("red", repeated("", "all: hold\n", 50, "")), "");
    EXPECT_TEXT(fault_in("red", repeated("", "all: hold\n", 51, "")),
                "51: at most 50 orders may be for all");
}

TEST(a_run_of_marks_is_cut_short_before_it_is_put_in_order)
{
    const char *marks = repeated(repeated("a", "\u0951", VERY_MANY, ""), "\u0952", VERY_MANY, "b");
    EXPECT_TEXT(unicode_fold(arena, marks), repeated("a", "\u0951", 30, "b"));
}

TEST(a_long_line_of_mail_is_sorted_in_one_pass)
{
    set_fleet();
    EXPECT_NUMBER(sorted(repeated("", "a", VERY_MANY, "")).items[0].kind, LINE_TALK);
    EXPECT_NUMBER(sorted(repeated("[1 ", "a", VERY_MANY, "")).items[0].kind, LINE_TALK);
    const char *const commands[] = {"extend ", "ship "};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *line = repeated(commands[i], "1", 4000, ":\n");
        EXPECT(!sorted(repeated("", line, 200, "")).items[0].command);
    }
}

TEST(wrapped_lines_are_not_joined_without_end)
{
    set_fleet();
    Lines lines = sorted(repeated("", repeated("", "word ", 14, "word\n"), 200, ""));
    EXPECT_NUMBER(strlen(lines.items[0].text), 55 * 75 - 1);
}
