#include "platform/log.h"

#include <stdio.h>

#include "platform/clock.h"

static LogLevel wanted = LOG_FAULTS;

void log_set_level(LogLevel level)
{
    wanted = level;
}

void log_line(LogLevel level, const char *pattern, ...)
{
    if (level > wanted)
        return;
    Arena *arena = arena_new();
    Text line = {arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&line, pattern, arguments);
    va_end(arguments);
    fprintf(stderr, "%s %s\n", clock_instant(&SYSTEM_CLOCK).text, text_string(&line));
    arena_free(arena);
}
