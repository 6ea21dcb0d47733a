#include "platform/sleeper.h"

#include <stdbool.h>

#include <glib.h>

struct Sleeper {
    GMutex lock;
    GCond changed;
    bool is_woken;
};

Sleeper *sleeper_new(void)
{
    Sleeper *sleeper = g_new0(Sleeper, 1);
    g_mutex_init(&sleeper->lock);
    g_cond_init(&sleeper->changed);
    return sleeper;
}

void sleeper_free(Sleeper *sleeper)
{
    g_cond_clear(&sleeper->changed);
    g_mutex_clear(&sleeper->lock);
    g_free(sleeper);
}

void sleeper_sleep(Sleeper *sleeper, int64_t length)
{
    int64_t end = g_get_monotonic_time() + length * G_TIME_SPAN_MILLISECOND;
    g_mutex_lock(&sleeper->lock);
    while (!sleeper->is_woken && g_cond_wait_until(&sleeper->changed, &sleeper->lock, end))
        continue;
    sleeper->is_woken = false;
    g_mutex_unlock(&sleeper->lock);
}

void sleeper_wake(Sleeper *sleeper)
{
    g_mutex_lock(&sleeper->lock);
    sleeper->is_woken = true;
    g_cond_signal(&sleeper->changed);
    g_mutex_unlock(&sleeper->lock);
}
