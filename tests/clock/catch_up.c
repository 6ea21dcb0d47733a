// Lets a test make the server do everything that is due, and learn when it has.
//
// The environment variable TEST_CATCH_UP gives the number of an open socket. For each byte that
// comes on it, every background thread is woken, round after round, until they all find nothing to
// do. Then one byte is sent back. The linker routes the calls below through here (see tests.mk), to
// show which threads are asleep, which jobs are unfinished, and whether anything was stored.
#include <stdlib.h>
#include <unistd.h>

#include <glib.h>
#include <sqlite3.h>

#include "platform/sleeper.h"
#include "store/worker.h"

// The longest exchange that stores nothing until its end takes three rounds: the timekeeper asks
// for the mailbox to be read, the collector reads it, and the timekeeper closes the window.
enum { QUIET_ROUNDS = 3 };

Sleeper *real_sleeper_new(void) __asm__("__real_sleeper_new");
Sleeper *watched_sleeper_new(void) __asm__("__wrap_sleeper_new");
void real_sleeper_free(Sleeper *sleeper) __asm__("__real_sleeper_free");
void watched_sleeper_free(Sleeper *sleeper) __asm__("__wrap_sleeper_free");
void real_sleeper_sleep(Sleeper *sleeper, int64_t length) __asm__("__real_sleeper_sleep");
void watched_sleeper_sleep(Sleeper *sleeper, int64_t length) __asm__("__wrap_sleeper_sleep");
void real_worker_add(Worker *worker, Job *job) __asm__("__real_worker_add");
void watched_worker_add(Worker *worker, Job *job) __asm__("__wrap_worker_add");
int real_sqlite3_step(sqlite3_stmt *statement) __asm__("__real_sqlite3_step");
int watched_sqlite3_step(sqlite3_stmt *statement) __asm__("__wrap_sqlite3_step");

typedef struct {
    Sleeper *sleeper;
    int round_begun;    // The round that was current when it last woke.
    int round_finished; // The same, once it has gone back to sleep.
} Thread;

static GMutex lock; // Over all of these.
static GCond changed;
static GSList *threads;
static int current_round, unfinished_jobs;
static bool has_stored; // Whether a change to the database was committed in this round.

static bool is_round_over(void)
{
    for (const GSList *each = threads; each; each = each->next)
        if (((const Thread *)each->data)->round_finished < current_round)
            return false;
    return unfinished_jobs == 0;
}

static void catch_up(void)
{
    g_mutex_lock(&lock);
    for (int quiet = 0; quiet < QUIET_ROUNDS; quiet = has_stored ? 0 : quiet + 1) {
        has_stored = false;
        current_round++;
        for (const GSList *each = threads; each; each = each->next)
            sleeper_wake(((const Thread *)each->data)->sleeper);
        while (!is_round_over())
            g_cond_wait(&changed, &lock);
    }
    g_mutex_unlock(&lock);
}

static void *answer_requests(void *socket_number)
{
    int socket = (int)g_ascii_strtoll(socket_number, NULL, 10);
    for (char byte; read(socket, &byte, 1) == 1;) {
        catch_up();
        if (write(socket, &byte, 1) != 1)
            break;
    }
    return NULL;
}

static Thread *thread_of(const Sleeper *sleeper)
{
    const GSList *each = threads;
    while (((const Thread *)each->data)->sleeper != sleeper)
        each = each->next;
    return each->data;
}

Sleeper *watched_sleeper_new(void)
{
    // Not in a constructor: the thread must inherit the signal mask that `sealed serve` sets.
    static bool is_answering;
    char *socket_number = getenv("TEST_CATCH_UP");
    Sleeper *sleeper = real_sleeper_new();
    Thread *thread = g_new0(Thread, 1);
    thread->sleeper = sleeper;
    g_mutex_lock(&lock);
    threads = g_slist_prepend(threads, thread);
    if (socket_number && !is_answering)
        g_thread_unref(g_thread_new("catch-up", answer_requests, socket_number));
    is_answering = true;
    g_mutex_unlock(&lock);
    return sleeper;
}

void watched_sleeper_free(Sleeper *sleeper)
{
    g_mutex_lock(&lock);
    Thread *thread = thread_of(sleeper);
    threads = g_slist_remove(threads, thread);
    g_cond_signal(&changed);
    g_mutex_unlock(&lock);
    g_free(thread);
    real_sleeper_free(sleeper);
}

void watched_sleeper_sleep(Sleeper *sleeper, int64_t length)
{
    g_mutex_lock(&lock);
    Thread *thread = thread_of(sleeper);
    thread->round_finished = thread->round_begun;
    g_cond_signal(&changed);
    g_mutex_unlock(&lock);

    real_sleeper_sleep(sleeper, length);

    g_mutex_lock(&lock);
    thread->round_begun = current_round;
    g_mutex_unlock(&lock);
}

static _Thread_local bool has_changed_rows;

int watched_sqlite3_step(sqlite3_stmt *statement)
{
    sqlite3 *database = sqlite3_db_handle(statement);
    int before = sqlite3_total_changes(database);
    int result = real_sqlite3_step(statement);
    has_changed_rows |= sqlite3_total_changes(database) != before;
    return result;
}

// Goes to a worker in place of the real job.
typedef struct {
    Job job;
    Job *real;
    bool changed_rows;
} WatchedJob;

static bool run_job(Job *job, Store *store)
{
    WatchedJob *watched = (WatchedJob *)job;
    has_changed_rows = false;
    bool succeeded = watched->real->run(watched->real, store);
    watched->changed_rows = has_changed_rows;
    job->error = watched->real->error;
    return succeeded;
}

static void finish_job(Job *job)
{
    g_autofree WatchedJob *watched = (WatchedJob *)job;
    watched->real->error = job->error;
    watched->real->done(watched->real);
    g_mutex_lock(&lock);
    has_stored |= watched->changed_rows && !job->error.code;
    unfinished_jobs--;
    g_cond_signal(&changed);
    g_mutex_unlock(&lock);
}

void watched_worker_add(Worker *worker, Job *job)
{
    WatchedJob *watched = g_new(WatchedJob, 1);
    *watched = (WatchedJob){{run_job, finish_job, job->error}, job};
    g_mutex_lock(&lock);
    unfinished_jobs++;
    g_mutex_unlock(&lock);
    real_worker_add(worker, &watched->job);
}
