// When deadlines fall.
#include "seal/basics/schedule.h"

#include "unit/check.h"
#include <glib.h>

static const char *next(const char *text, const char *now)
{
    Schedule schedule;
    Error error = {0};
    if (!schedule_read(arena, text, &schedule, &error))
        return text_copy(arena, error.message);
    Instant from = {0};
    g_strlcpy(from.text, now, sizeof from.text);
    return text_copy(arena, instant_at(schedule_next(&schedule, instant_time(from))).text);
}

// Each deadline closes a window, which opens the next.
static void expect_run(const char *text, const char *const *times)
{
    for (; times[1]; times++)
        EXPECT_TEXT(next(text, times[0]), times[1]);
}

#define EXPECT_RUN(text, ...) expect_run(text, (const char *const[]){__VA_ARGS__, NULL})

TEST(a_time_of_day_stays_put_across_daylight_saving)
{
    EXPECT_RUN("daily 20:00 Europe/London", "2027-03-26T20:00:00Z", "2027-03-27T20:00:00Z",
               "2027-03-28T19:00:00Z", "2027-03-29T19:00:00Z");
    // The missing 01:30, and the doubled one.
    EXPECT_RUN("1:30 Europe/London", "2027-03-27T01:30:00Z", "2027-03-28T01:00:00Z",
               "2027-03-29T00:30:00Z");
    EXPECT_RUN("1:30 Europe/London", "2027-10-30T00:30:00Z", "2027-10-31T01:30:00Z",
               "2027-11-01T01:30:00Z");
}

TEST(weekdays_are_those_of_the_named_zone)
{
    EXPECT_RUN("Mondays and Thurs at 08:00 Pacific/Auckland", "2027-01-01T00:00:00Z",
               "2027-01-03T19:00:00Z", "2027-01-06T19:00:00Z", "2027-01-10T19:00:00Z");
    EXPECT_RUN("weekdays 23:00 America/Los_Angeles", "2027-01-01T07:00:00Z", "2027-01-02T07:00:00Z",
               "2027-01-05T07:00:00Z");
}

TEST(a_time_of_day_gives_twelve_hours_of_notice)
{
    EXPECT_RUN("20:00 UTC", "2027-01-01T08:00:00Z", "2027-01-01T20:00:00Z");
    EXPECT_RUN("20:00 UTC", "2027-01-01T08:00:01Z", "2027-01-02T20:00:00Z");
}

TEST(a_length_is_read_as_people_write_it)
{
    const char *const same[] = {"36h", "36 Hours", "1 day 12 hours", " 1 day, and 720 min ",
                                "1d12h"};
    for (int i = 0; i < COUNT_OF(same); i++)
        EXPECT_RUN(same[i], "2027-01-01T00:00:00Z", "2027-01-02T12:00:00Z");
}

TEST(a_bad_schedule_is_refused_with_its_cause)
{
    const char *const cases[][2] = {{"", "not a length"},
                                    {"3", "not a length"},
                                    {"1.5 days", "not a length"},
                                    {"-2 days", "not a length"},
                                    {"2 months", "not a length"},
                                    {"123456789 s", "not a length"},
                                    {"0 days", "between a second and 90 days"},
                                    {"9999999 weeks", "between a second and 90 days"},
                                    {"mon 20:00", "a 24-hour time and a zone"},
                                    {"24:00 UTC", "a 24-hour time and a zone"},
                                    {"8:00 pm UTC", "a 24-hour time and a zone"},
                                    {"20:00 UTC+2", "no time zone"},
                                    {"20:00 Europe/Narnia", "no time zone"},
                                    {"mon-fri 20:00 UTC", "not a day of the week"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        EXPECT_HAS(next(cases[i][0], "2027-01-01T00:00:00Z"), cases[i][1]);
}
