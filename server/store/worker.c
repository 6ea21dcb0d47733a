#include "store/worker.h"

#include <glib.h>

enum { LARGEST_BATCH = 128 };

typedef struct {
    Worker *worker;
    Store *store;
    GThread *thread;
} WorkerThread;

struct Worker {
    GAsyncQueue *queue;
    Job stop; // Queued once for each thread.
    int batch_size, thread_count;
    int failures;
    WorkerThread threads[];
};

static void run_batch(Worker *worker, Store *store, Job **jobs, int count)
{
    store_begin(store);
    for (int i = 0; i < count && !store_failed(store); i++) {
        store_savepoint(store);
        store_end_savepoint(store, jobs[i]->run(jobs[i], store), &jobs[i]->error);
    }
    Error failure = {0};
    if (!store_commit(store, &failure))
        g_atomic_int_inc(&worker->failures);
    for (int i = 0; i < count; i++) {
        if (failure.code)
            jobs[i]->error = failure;
        jobs[i]->done(jobs[i]);
    }
}

static void *work(void *data)
{
    WorkerThread *self = data;
    Worker *worker = self->worker;
    for (bool stopping = false; !stopping;) {
        Job *jobs[LARGEST_BATCH];
        int count = 0;
        Job *job = g_async_queue_pop(worker->queue);
        while (job && job != &worker->stop) {
            jobs[count++] = job;
            job = count < worker->batch_size ? g_async_queue_try_pop(worker->queue) : NULL;
        }
        stopping = job == &worker->stop;
        if (count > 0)
            run_batch(worker, self->store, jobs, count);
    }
    return NULL;
}

static Worker *start(const char *path, const Keys *referee, bool writes, int thread_count,
                     Error *error)
{
    Worker *worker = g_malloc0(sizeof *worker + (size_t)thread_count * sizeof(WorkerThread));
    worker->queue = g_async_queue_new();
    worker->batch_size = writes ? LARGEST_BATCH : 1;
    while (worker->thread_count < thread_count) {
        WorkerThread *added = &worker->threads[worker->thread_count];
        *added = (WorkerThread){worker, store_open(path, referee, writes, error)};
        if (!added->store) {
            worker_stop(worker);
            return NULL;
        }
        added->thread = g_thread_new(writes ? "writer" : "reader", work, added);
        worker->thread_count++;
    }
    return worker;
}

Worker *worker_start_writer(const char *path, const Keys *referee, Error *error)
{
    return start(path, referee, true, 1, error);
}

Worker *worker_start_readers(const char *path, const Keys *referee, int thread_count, Error *error)
{
    return start(path, referee, false, thread_count, error);
}

void worker_add(Worker *worker, Job *job)
{
    g_async_queue_push(worker->queue, job);
}

int worker_failures(Worker *worker)
{
    return g_atomic_int_get(&worker->failures);
}

void worker_stop(Worker *worker)
{
    if (!worker)
        return;
    for (int i = 0; i < worker->thread_count; i++)
        worker_add(worker, &worker->stop);
    for (int i = 0; i < worker->thread_count; i++) {
        g_thread_join(worker->threads[i].thread);
        store_close(worker->threads[i].store);
    }
    g_async_queue_unref(worker->queue);
    g_free(worker);
}
