#include "seal/basics/schedule.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "rules/ruleset.h"

// A window that opens less than this before the scheduled time of day runs on to the next one.
enum { LEAST_NOTICE = 12 * HOUR };

enum { WORKING_DAYS = 0x1F, EVERY_DAY = 0x7F };

static const char DIGITS[] = "0123456789";
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// In milliseconds, or 0 if the word is no unit of time.
static int64_t unit_named(const char *word, size_t size)
{
    const struct {
        const char *const *names;
        int length;
    } units[] = {{CHOICES("s", "sec", "secs", "second", "seconds"), SECOND},
                 {CHOICES("m", "min", "mins", "minute", "minutes"), MINUTE},
                 {CHOICES("h", "hr", "hrs", "hour", "hours"), HOUR},
                 {CHOICES("d", "day", "days"), DAY},
                 {CHOICES("w", "week", "weeks"), 7 * DAY}};
    for (int i = 0; i < COUNT_OF(units); i++)
        for (const char *const *name = units[i].names; *name; name++)
            if (strlen(*name) == size && strncasecmp(*name, word, size) == 0)
                return units[i].length;
    return 0;
}

// Passes over what may stand between "1 hour" and "30 minutes".
static const char *skip_joiner(const char *text)
{
    text += strspn(text, " ,");
    return strncasecmp(text, "and ", strlen("and ")) == 0 ? text + strlen("and ") : text;
}

bool length_read(const char *text, int64_t *length, Error *error)
{
    enum { MOST_DIGITS = 7 };
    *length = 0;
    const char *rest = skip_joiner(text);
    do {
        size_t digits = strspn(rest, DIGITS);
        const char *word = rest + digits + strspn(rest + digits, " ");
        size_t letters = strspn(word, LETTERS);
        int64_t unit = unit_named(word, letters);
        if (digits == 0 || digits > MOST_DIGITS || !unit)
            return fail(error, "\"%s\" is not a length such as \"3 days\" or \"1 hour 30 minutes\"",
                        text);
        if (*length <= (int64_t)MOST_DAYS * DAY)
            *length += strtol(rest, NULL, 10) * unit;
        rest = skip_joiner(word + letters);
    } while (*rest);
    return (*length > 0 && *length <= (int64_t)MOST_DAYS * DAY) ||
           fail(error, "\"%s\" is not between a second and %d days", text, MOST_DAYS);
}

const char *duration_text(Arena *arena, int64_t length)
{
    static const struct {
        const char *name;
        int length;
    } UNITS[] = {{"day", DAY}, {"hour", HOUR}, {"minute", MINUTE}, {"second", SECOND}};
    Texts pieces = {0};
    for (int i = 0; i < COUNT_OF(UNITS) && pieces.count < 2; i++) {
        if (length >= UNITS[i].length)
            *APPEND(arena, pieces) =
                text_count(arena, (int)(length / UNITS[i].length), UNITS[i].name);
        length %= UNITS[i].length;
    }
    return pieces.count ? text_join(arena, pieces, " ", " ") : "nothing";
}

static int weekdays_named(const char *word)
{
    static const char *const NAMES[] = {"mondays", "tuesdays",  "wednesdays", "thursdays",
                                        "fridays", "saturdays", "sundays"};
    if (text_equal(word, "daily"))
        return EVERY_DAY;
    if (text_equal(word, "weekdays"))
        return WORKING_DAYS;
    for (int day = 0; day < COUNT_OF(NAMES); day++)
        if (strlen(word) >= 3 && strncmp(NAMES[day], word, strlen(word)) == 0)
            return 1 << day;
    return 0;
}

static bool read_weekdays(Arena *arena, Texts words, int *weekdays, Error *error)
{
    FOR_EACH (const char *, typed, words) {
        const char *word = text_lower(arena, *typed);
        if (!weekdays_named(word) &&
            texts_find(texts_of(CHOICES("and", "at", "every")), word) == NONE)
            return fail(error, "\"%s\" is not a day of the week, \"daily\" or \"weekdays\"", word);
        *weekdays |= weekdays_named(word);
    }
    if (!*weekdays)
        *weekdays = EVERY_DAY;
    return true;
}

// "8:00" or "20:00".
static bool read_time_of_day(const char *word, Schedule *schedule)
{
    size_t digits = strspn(word, DIGITS);
    if (digits < 1 || digits > 2 || word[digits] != ':')
        return false;
    const char *minutes = word + digits + 1;
    schedule->hour = (int)strtol(word, NULL, 10);
    schedule->minute = (int)strtol(minutes, NULL, 10);
    return strspn(minutes, DIGITS) == 2 && !minutes[2] && schedule->hour < 24 &&
           schedule->minute < 60;
}

bool schedule_read(Arena *arena, const char *text, Schedule *schedule, Error *error)
{
    *schedule = (Schedule){0};
    if (!strchr(text, ':'))
        return length_read(text, &schedule->length, error);
    Texts words = texts_split(arena, text, " ,");
    if (words.count < 2 || !read_time_of_day(words.items[words.count - 2], schedule))
        return fail(error,
                    "\"%s\" does not end with a 24-hour time and a zone, as in \"mon, thu 20:00 "
                    "Europe/London\"",
                    text);
    schedule->zone = words.items[words.count - 1];
    if (!zone_exists(schedule->zone))
        return fail(error,
                    "there is no time zone \"%s\"; write UTC or a name such as America/New_York, "
                    "with its capitals",
                    schedule->zone);
    return read_weekdays(arena, (Texts){words.items, words.count - 2}, &schedule->weekdays, error);
}

int64_t schedule_next(const Schedule *schedule, int64_t now)
{
    enum { FIRST_WEEKDAY = 3 }; // 1 January 1970 was a Thursday.
    if (schedule->length)
        return now + schedule->length;
    int64_t time_of_day = (int64_t)schedule->hour * HOUR + (int64_t)schedule->minute * MINUTE;
    // Dates are counted in UTC, where no day is short or long, from one that has passed everywhere.
    for (int64_t day = now < DAY ? 0 : now / DAY - 1;; day++) {
        if (!(schedule->weekdays & 1 << (day + FIRST_WEEKDAY) % 7))
            continue;
        int64_t time = zone_time(schedule->zone, day * DAY + time_of_day);
        if (time >= now + LEAST_NOTICE)
            return time;
    }
}
