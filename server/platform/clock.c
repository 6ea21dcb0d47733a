#include "platform/clock.h"

#include <glib.h>

#include "platform/files.h"

static int64_t system_now(const Clock *clock)
{
    (void)clock;
    return g_get_real_time() / 1000;
}

const Clock SYSTEM_CLOCK = {system_now};

int64_t steady_time(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

Instant clock_instant(const Clock *clock)
{
    return instant_at(clock->now(clock));
}

const char *instant_text(Arena *arena, Instant instant, const char *zone_or_null)
{
    g_autoptr(GTimeZone) zone =
        zone_or_null ? g_time_zone_new_identifier(zone_or_null) : g_time_zone_new_local();
    g_autoptr(GDateTime) utc = g_date_time_new_from_iso8601(instant.text, NULL);
    g_autoptr(GDateTime) date = utc && zone ? g_date_time_to_timezone(utc, zone) : NULL;
    return date ? arena_adopt(arena, g_date_time_format(date, "%a %-d %b %Y, %H:%M %Z"))
                : text_copy(arena, instant.text);
}

const char *instant_local_text(Arena *arena, Instant instant)
{
    return instant_text(arena, instant, NULL);
}

bool zone_exists(const char *name)
{
    // GLib would also take a file's path, and "UTC+2", which by the POSIX rule is two hours west.
    bool is_name =
        g_regex_match_simple("^(UTC|[A-Za-z]+(/[A-Za-z0-9_+-]+)+)$", name, G_REGEX_RAW, 0);
    g_autoptr(GTimeZone) zone = is_name ? g_time_zone_new_identifier(name) : NULL;
    return zone;
}

int64_t zone_time(const char *zone, int64_t reading)
{
    g_autoptr(GTimeZone) named = g_time_zone_new_identifier(zone);
    g_autoptr(GDateTime) shown = g_date_time_new_from_unix_utc(reading / SECOND);
    g_autoptr(GDateTime) local =
        g_date_time_new(named, g_date_time_get_year(shown), g_date_time_get_month(shown),
                        g_date_time_get_day_of_month(shown), g_date_time_get_hour(shown),
                        g_date_time_get_minute(shown), g_date_time_get_second(shown));
    return g_date_time_to_unix(local) * SECOND;
}
