// The clock of the test builds, which the linker puts in place of the system's (see tests.mk).
//
// The environment variable TEST_CLOCK_LINK names a symbolic link, since a link can be replaced
// atomically. Until it exists, the real clocks are used. Its target is "START+MOVED", in
// milliseconds: when the test stopped the clock, and how far it has moved it since.
// tests/system/support/clock.mjs is the other end.
#include <stdlib.h>
#include <unistd.h>

#include <glib.h>

#include "platform/clock.h"

extern const Clock REAL_CLOCK __asm__("__real_SYSTEM_CLOCK");
extern const Clock TEST_CLOCK __asm__("__wrap_SYSTEM_CLOCK");
int64_t real_steady_time(void) __asm__("__real_steady_time");
int64_t test_steady_time(void) __asm__("__wrap_steady_time");

typedef struct {
    int64_t start, moved; // Both are 0 until the test stops the clock.
} Setting;

static Setting read_setting(void)
{
    const char *link = getenv("TEST_CLOCK_LINK");
    char text[48] = "";
    if (!link || readlink(link, text, sizeof text - 1) <= 0)
        return (Setting){0};
    char *rest;
    int64_t start = g_ascii_strtoll(text, &rest, 10);
    return (Setting){start, g_ascii_strtoll(rest, NULL, 10)};
}

static int64_t test_now(const Clock *clock)
{
    (void)clock;
    Setting setting = read_setting();
    return setting.start ? setting.start + setting.moved : REAL_CLOCK.now(&REAL_CLOCK);
}

const Clock TEST_CLOCK = {test_now};

// It follows each move but never stands still, or a command that waits "up to 3 seconds" would
// hang.
int64_t test_steady_time(void)
{
    return real_steady_time() + read_setting().moved;
}
