#include "seal/basics/schedule.h"

#include <string.h>

// A window that opens less than this before the scheduled time of day runs on to the next one.
enum { LEAST_NOTICE = 12 * HOUR };

enum { WORKING_DAYS = 0x1F, EVERY_DAY = 0x7F };

static int64_t unit_named(const char *word)
{
    static const struct {
        const char *names;
        int length;
    } UNITS[] = {{" s sec secs second seconds ", SECOND},
                 {" m min mins minute minutes ", MINUTE},
                 {" h hr hrs hour hours ", HOUR},
                 {" d day days ", DAY},
                 {" w week weeks ", 7 * DAY}};
    g_autofree char *spaced = g_strdup_printf(" %s ", word);
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        if (strstr(UNITS[i].names, spaced))
            return UNITS[i].length;
    return 0;
}

bool length_read(const char *text, int64_t *length, Error *error)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    // The pieces run: what lies between, a number, its unit, what lies between, and so on.
    g_auto(GStrv) pieces = g_regex_split_simple("([0-9]{1,7}) *([a-z]+)", lower, 0, 0);
    int count = (int)g_strv_length(pieces);
    bool sound = count > 1;
    *length = 0;
    for (int i = 0; sound && i < count; i += 3) {
        sound = g_regex_match_simple("^[ ,]*(and )?$", pieces[i], 0, 0) &&
                (i + 2 >= count || unit_named(pieces[i + 2]));
        if (sound && i + 2 < count && *length <= (int64_t)MOST_DAYS * DAY)
            *length += g_ascii_strtoll(pieces[i + 1], NULL, 10) * unit_named(pieces[i + 2]);
    }
    if (!sound)
        return fail(error, "\"%s\" is not a length such as \"3 days\" or \"1 hour 30 minutes\"",
                    text);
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
        if (strlen(word) >= 3 && g_str_has_prefix(NAMES[day], word))
            return 1 << day;
    return 0;
}

static bool read_weekdays(const char *text, int *weekdays, Error *error)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) words = g_strsplit_set(lower, " ,", -1);
    for (char **word = words; *word; word++) {
        if (!weekdays_named(*word) && !g_regex_match_simple("^(|and|at|every)$", *word, 0, 0))
            return fail(error, "\"%s\" is not a day of the week, \"daily\" or \"weekdays\"", *word);
        *weekdays |= weekdays_named(*word);
    }
    if (!*weekdays)
        *weekdays = EVERY_DAY;
    return true;
}

static void release_zone(void *zone)
{
    g_time_zone_unref(zone);
}

bool schedule_read(Arena *arena, const char *text, Schedule *schedule, Error *error)
{
    enum { DAYS, HOURS, MINUTES, ZONE, PIECES };
    *schedule = (Schedule){0};
    if (!strchr(text, ':'))
        return length_read(text, &schedule->length, error);
    g_auto(GStrv) pieces = g_regex_split_simple(
        "\\b([01]?[0-9]|2[0-3]):([0-5][0-9]) +([A-Za-z][A-Za-z0-9_/+-]*) *$", text, 0, 0);
    if (g_strv_length(pieces) < PIECES)
        return fail(error,
                    "\"%s\" does not end with a 24-hour time and a zone, as in \"mon, thu 20:00 "
                    "Europe/London\"",
                    text);
    schedule->hour = (int)g_ascii_strtoll(pieces[HOURS], NULL, 10);
    schedule->minute = (int)g_ascii_strtoll(pieces[MINUTES], NULL, 10);
    if (zone_exists(pieces[ZONE]))
        schedule->zone = g_time_zone_new_identifier(pieces[ZONE]);
    if (!schedule->zone)
        return fail(error,
                    "there is no time zone \"%s\"; write UTC or a name such as America/New_York, "
                    "with its capitals",
                    pieces[ZONE]);
    arena_defer(arena, release_zone, schedule->zone);
    return read_weekdays(pieces[DAYS], &schedule->weekdays, error);
}

int64_t schedule_next(const Schedule *schedule, int64_t now)
{
    if (schedule->length)
        return now + schedule->length;
    // Dates are counted in UTC, where no day is short or long, from one that has passed everywhere.
    for (int64_t day = now - DAY;; day += DAY) {
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(day / SECOND);
        g_autoptr(GDateTime) local = g_date_time_new(
            schedule->zone, g_date_time_get_year(date), g_date_time_get_month(date),
            g_date_time_get_day_of_month(date), schedule->hour, schedule->minute, 0);
        int64_t time = g_date_time_to_unix(local) * SECOND;
        if (schedule->weekdays & 1 << (g_date_time_get_day_of_week(date) - 1) &&
            time >= now + LEAST_NOTICE)
            return time;
    }
}

bool return_read(const char *text, const char *zone_or_null, int64_t now, int64_t *time,
                 Error *error)
{
    g_auto(GStrv) after_lead =
        g_regex_split_simple("^(?:until|till|for) +", text, G_REGEX_CASELESS, 0);
    text = g_strv_length(after_lead) > 1 ? after_lead[1] : text;
    g_auto(GStrv) pieces = g_regex_split_simple(
        "^([0-9]{4}-[0-9]{2}-[0-9]{2})(?:[ T]([0-9]{2}:[0-9]{2}))?$", text, 0, 0);
    if (g_strv_length(pieces) > 1) {
        g_autofree char *whole =
            g_strdup_printf("%sT%s:00", pieces[1], g_strv_length(pieces) > 3 ? pieces[2] : "00:00");
        g_autoptr(GTimeZone) zone =
            zone_or_null ? g_time_zone_new_identifier(zone_or_null) : g_time_zone_new_local();
        g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(whole, zone);
        *time = date ? g_date_time_to_unix(date) * SECOND : 0;
        return *time > 0 || fail(error, "there is no such day or time as \"%s\"", text);
    }
    if (!length_read(text, time, error))
        return fail(error,
                    "\"%s\" is neither a date such as 2027-01-31, nor a length such as \"5 days\" "
                    "of at most %d days",
                    text, MOST_DAYS);
    *time += now;
    return true;
}
