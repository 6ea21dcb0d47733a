#include "referee/fault_log.h"

#include <stdatomic.h>

#include <glib.h>

#include "platform/clock.h"
#include "platform/log.h"

struct FaultLog {
    GMutex lock;
    GHashTable *logged; // The messages of this minute.
    int64_t minute_ends;
    atomic_bool awaits_recovery; // An outage has been logged, and its end has not.
};

FaultLog *fault_log_new(void)
{
    FaultLog *log = g_new0(FaultLog, 1);
    g_mutex_init(&log->lock);
    log->logged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return log;
}

void fault_log_free(FaultLog *log)
{
    if (!log)
        return;
    g_hash_table_destroy(log->logged);
    g_mutex_clear(&log->lock);
    g_free(log);
}

static bool is_first_this_minute(FaultLog *log, const char *message)
{
    int64_t now = steady_time();
    g_mutex_lock(&log->lock);
    if (now >= log->minute_ends) {
        g_hash_table_remove_all(log->logged);
        log->minute_ends = now + MINUTE;
    }
    bool added = g_hash_table_add(log->logged, g_strdup(message));
    g_mutex_unlock(&log->lock);
    return added;
}

void fault_log_note(FaultLog *log, const Error *outcome, bool wrote)
{
    bool is_outage = outcome->code == ERROR_UNAVAILABLE;
    if ((is_outage || outcome->code == ERROR_INTERNAL) &&
        is_first_this_minute(log, outcome->message)) {
        log_line(LOG_FAULTS, "%s", outcome->message);
        if (is_outage)
            log->awaits_recovery = true;
    }
    if (wrote && atomic_exchange(&log->awaits_recovery, false))
        log_line(LOG_FAULTS, "the database is being written again");
}
