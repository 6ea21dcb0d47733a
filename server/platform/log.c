#include "platform/log.h"

#include <stdio.h>

#include <glib.h>

#include "platform/clock.h"

static LogLevel wanted = LOG_FAULTS;

void log_set_level(LogLevel level)
{
    wanted = level;
}

// Escapes control characters, so that a name or another server's answer can neither forge a line of
// the log nor send commands to a terminal.
static const char *on_one_line(Arena *arena, const char *message)
{
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    Text line = {arena};
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        GUnicodeType type = g_unichar_type(character);
        if (type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
            type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR)
            text_add(&line, "\\u%04x", character);
        else
            text_append(&line, (Bytes){(const uint8_t *)at, (size_t)(g_utf8_next_char(at) - at)});
    }
    return text_string(&line);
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
    fprintf(stderr, "%s %s\n", clock_instant(&SYSTEM_CLOCK).text,
            on_one_line(arena, text_string(&line)));
    arena_free(arena);
}
