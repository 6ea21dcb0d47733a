#include "http/watch.h"

#include <glib.h>
#include <microhttpd.h>

#include "platform/sleeper.h"

typedef struct {
    uint64_t versions[CHANGE_LEDGER + 1];
    int height; // Of the ledger, as last read at these versions; or 0.
    GSList *waiters;
} Watched;

struct Watch {
    GMutex lock;
    GHashTable *games;   // A Watched for each game id that has been changed or read.
    GHashTable *awaited; // The Watched that have waiters.
    bool stopping;
    int64_t alarm; // When the timer next wakes.
    Sleeper *sleeper;
    GThread *timer;
};

// Resumes the waiters whose deadline is no later than `until`. Returns the earliest deadline left.
static int64_t resume_waiters(Watched *watched, int64_t until)
{
    int64_t earliest = INT64_MAX;
    for (GSList **link = &watched->waiters; *link;) {
        const Waiter *waiter = (*link)->data;
        if (waiter->deadline > until) {
            earliest = MIN(earliest, waiter->deadline);
            link = &(*link)->next;
            continue;
        }
        *link = g_slist_delete_link(*link, *link);
        MHD_resume_connection(waiter->connection);
    }
    return earliest;
}

// The timer thread. It ends waits, since libmicrohttpd never times out a suspended connection.
static void *end_overdue_waits(void *data)
{
    Watch *watch = data;
    g_mutex_lock(&watch->lock);
    for (;;) {
        int64_t now = watch->stopping ? INT64_MAX : steady_time();
        watch->alarm = watch_deadline(3600);
        GHashTableIter each;
        g_hash_table_iter_init(&each, watch->awaited);
        for (void *watched; g_hash_table_iter_next(&each, &watched, NULL);) {
            int64_t earliest = resume_waiters(watched, now);
            watch->alarm = MIN(watch->alarm, earliest);
            if (earliest == INT64_MAX)
                g_hash_table_iter_remove(&each);
        }
        if (watch->stopping)
            break;
        int64_t length = watch->alarm - now;
        g_mutex_unlock(&watch->lock);
        sleeper_sleep(watch->sleeper, length);
        g_mutex_lock(&watch->lock);
    }
    g_mutex_unlock(&watch->lock);
    return NULL;
}

Watch *watch_new(void)
{
    Watch *watch = g_new0(Watch, 1);
    g_mutex_init(&watch->lock);
    watch->sleeper = sleeper_new();
    watch->games = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    watch->awaited = g_hash_table_new(NULL, NULL);
    watch->timer = g_thread_new("waits", end_overdue_waits, watch);
    return watch;
}

void watch_stop(Watch *watch)
{
    g_mutex_lock(&watch->lock);
    watch->stopping = true;
    sleeper_wake(watch->sleeper);
    g_mutex_unlock(&watch->lock);
    g_thread_join(watch->timer);
    sleeper_free(watch->sleeper);
}

void watch_free(Watch *watch)
{
    g_hash_table_destroy(watch->awaited);
    g_hash_table_destroy(watch->games);
    g_mutex_clear(&watch->lock);
    g_free(watch);
}

static Watched *watched_game(Watch *watch, GameId game)
{
    Watched *watched = g_hash_table_lookup(watch->games, game.text);
    if (!watched) {
        watched = g_new0(Watched, 1);
        g_hash_table_insert(watch->games, g_strdup(game.text), watched);
    }
    return watched;
}

static void count_change(Watched *watched, Change change)
{
    if (change == CHANGE_LEDGER)
        watched->height = 0;
    for (int kind = CHANGE_ORDERS; kind <= (int)change; kind++)
        watched->versions[kind]++;
    // Each request reads the game again, and goes on waiting unless its own reply has changed.
    resume_waiters(watched, INT64_MAX);
}

void watch_change(void *watch_data, GameId game, Change change)
{
    Watch *watch = watch_data;
    g_mutex_lock(&watch->lock);
    count_change(watched_game(watch, game), change);
    g_mutex_unlock(&watch->lock);
}

void watch_note_height(Watch *watch, GameId game, int height)
{
    g_mutex_lock(&watch->lock);
    Watched *watched = watched_game(watch, game);
    if (watched->height && watched->height != height)
        count_change(watched, CHANGE_LEDGER);
    watched->height = height;
    g_mutex_unlock(&watch->lock);
}

uint64_t watch_version(Watch *watch, GameId game, Change kind)
{
    g_mutex_lock(&watch->lock);
    const Watched *watched = g_hash_table_lookup(watch->games, game.text);
    uint64_t version = watched ? watched->versions[kind] : 0;
    g_mutex_unlock(&watch->lock);
    return version;
}

int64_t watch_deadline(int seconds)
{
    return steady_time() + (int64_t)seconds * SECOND;
}

Parking watch_park(Watch *watch, GameId game, Change kind, uint64_t version, Waiter *waiter)
{
    Parking parking = PARKED;
    g_mutex_lock(&watch->lock);
    Watched *watched = watched_game(watch, game);
    if (watch->stopping || waiter->deadline <= steady_time()) {
        parking = PARKING_OVER;
    } else if (watched->versions[kind] != version) {
        parking = PARKING_STALE;
    } else {
        MHD_suspend_connection(waiter->connection);
        watched->waiters = g_slist_prepend(watched->waiters, waiter);
        g_hash_table_add(watch->awaited, watched);
        if (waiter->deadline < watch->alarm)
            sleeper_wake(watch->sleeper);
    }
    g_mutex_unlock(&watch->lock);
    return parking;
}
