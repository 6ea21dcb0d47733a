// Worker threads, each with its own connection to the database, which run queued jobs.
//
// The single writer commits all queued jobs in one transaction, so that many orders share one
// fsync.
#pragma once

#include "store/store.h"

typedef struct Job Job;

struct Job {
    // Does the work. If it fills `error` and returns false, its writes are undone.
    bool (*run)(Job *job, Store *store);
    // Called on the worker's thread after the commit or rollback. The worker never touches the job
    // again, so this may free it.
    void (*done)(Job *job);
    Error error;
};

typedef struct Worker Worker;

Worker *worker_start_writer(const char *path, const Keys *referee, Error *error);
Worker *worker_start_readers(const char *path, const Keys *referee, int thread_count, Error *error);

void worker_add(Worker *worker, Job *job);

// How many of the worker's transactions have failed as a whole, as on a full disk.
int worker_failures(Worker *worker);

// Finishes the queued jobs and frees the worker.
void worker_stop(Worker *worker);
