#include "platform/clock.h"

#include <glib.h>

#include "platform/files.h"

static int64_t system_now(const Clock *clock)
{
    (void)clock;
    return g_get_real_time() / 1000;
}

const Clock SYSTEM_CLOCK = {system_now};

Instant clock_instant(const Clock *clock)
{
    return instant_at(clock->now(clock));
}

Instant instant_at(int64_t time)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(time / SECOND);
    g_autofree char *text = g_date_time_format_iso8601(date);
    Instant instant = {0};
    g_strlcpy(instant.text, text, sizeof instant.text);
    return instant;
}

int64_t instant_time(Instant instant)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(instant.text, NULL);
    return date ? g_date_time_to_unix(date) * SECOND : 0;
}

const char *instant_local_text(Arena *arena, Instant instant)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(instant_time(instant) / SECOND);
    return date ? arena_adopt(arena, g_date_time_format(date, "%a %-d %b %Y, %H:%M %Z"))
                : text_copy(arena, instant.text);
}
