// Lets a test make the server do everything that is due, and learn when it has.
//
// The environment variable TEST_CATCH_UP gives the number of an open socket. For each byte that
// comes on it, every background thread is woken, round after round, until they all find nothing to
// do. Then one byte is sent back. The linker routes the calls below through here (see tests.mk), to
// show which threads are asleep, which jobs are unfinished, and whether anything was stored.
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include <glib.h>
#include <sqlite3.h>

#include "platform/sleeper.h"
#include "store/worker.h"

// The longest exchange that stores nothing until its end takes three rounds: the timekeeper asks
// for the mailbox to be read, the collector reads it, and the timekeeper closes the window.
enum { QUIET_ROUNDS = 3 };

enum { MOST_THREADS = 16, POLL_MICROSECONDS = 200 };

// The server's threads touch this file's state only by relaxed atomics. A lock would put them in
// order, and so hide their own races from ThreadSanitizer.
#define LOAD(variable) atomic_load_explicit(&(variable), memory_order_relaxed)
#define STORE(variable, value) atomic_store_explicit(&(variable), value, memory_order_relaxed)
#define ADD(variable, amount) atomic_fetch_add_explicit(&(variable), amount, memory_order_relaxed)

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
    Sleeper *_Atomic sleeper;  // NULL if this slot is free.
    atomic_int round_begun;    // The round that was current when the thread last woke.
    atomic_int round_finished; // The same, once it has gone back to sleep.
} Thread;

static Thread threads[MOST_THREADS];
static GMutex waking; // Keeps a sleeper from being freed while it is being woken.
static atomic_int current_round, unfinished_jobs;
static atomic_bool has_stored; // Whether a change to the database was committed in this round.

static void start_round(void)
{
    STORE(has_stored, false);
    ADD(current_round, 1);
    g_mutex_lock(&waking);
    for (int i = 0; i < MOST_THREADS; i++)
        if (LOAD(threads[i].sleeper))
            sleeper_wake(LOAD(threads[i].sleeper));
    g_mutex_unlock(&waking);
}

static bool is_round_over(void)
{
    for (int i = 0; i < MOST_THREADS; i++)
        if (LOAD(threads[i].sleeper) && LOAD(threads[i].round_finished) < LOAD(current_round))
            return false;
    return LOAD(unfinished_jobs) == 0;
}

static void catch_up(void)
{
    for (int quiet = 0; quiet < QUIET_ROUNDS; quiet = LOAD(has_stored) ? 0 : quiet + 1) {
        start_round();
        while (!is_round_over())
            g_usleep(POLL_MICROSECONDS);
    }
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

// With NULL, a free slot.
static Thread *thread_of(const Sleeper *sleeper)
{
    for (int i = 0; i < MOST_THREADS; i++)
        if (LOAD(threads[i].sleeper) == sleeper)
            return &threads[i];
    abort();
}

Sleeper *watched_sleeper_new(void)
{
    static bool is_answering;
    char *socket_number = getenv("TEST_CATCH_UP");
    Sleeper *sleeper = real_sleeper_new();
    g_mutex_lock(&waking);
    STORE(thread_of(NULL)->sleeper, sleeper);
    // Not in a constructor: the thread must inherit the signal mask that `sealed serve` sets.
    if (socket_number && !is_answering)
        g_thread_unref(g_thread_new("catch-up", answer_requests, socket_number));
    is_answering = true;
    g_mutex_unlock(&waking);
    return sleeper;
}

void watched_sleeper_free(Sleeper *sleeper)
{
    g_mutex_lock(&waking);
    STORE(thread_of(sleeper)->sleeper, NULL);
    g_mutex_unlock(&waking);
    real_sleeper_free(sleeper);
}

void watched_sleeper_sleep(Sleeper *sleeper, int64_t length)
{
    Thread *thread = thread_of(sleeper);
    STORE(thread->round_finished, LOAD(thread->round_begun));
    real_sleeper_sleep(sleeper, length);
    STORE(thread->round_begun, LOAD(current_round));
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
    if (watched->changed_rows && !job->error.code)
        STORE(has_stored, true);
    ADD(unfinished_jobs, -1);
}

void watched_worker_add(Worker *worker, Job *job)
{
    // A job with nothing to run is the marker that stops a worker, which knows it by its address.
    if (job->run) {
        WatchedJob *watched = g_new(WatchedJob, 1);
        *watched = (WatchedJob){{run_job, finish_job, job->error}, job};
        job = &watched->job;
        ADD(unfinished_jobs, 1);
    }
    real_worker_add(worker, job);
}
