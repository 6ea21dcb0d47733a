#include "platform/clock.h"

#include <glib.h>

#include "platform/files.h"

static int64_t system_now(const Clock *clock)
{
    (void)clock;
    return g_get_real_time() / 1000;
}

const Clock SYSTEM_CLOCK = {system_now};

const char *clock_text(Arena *arena, const Clock *clock)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(clock->now(clock) / SECOND);
    return arena_adopt(arena, g_date_time_format_iso8601(time));
}
