// Counters for /metrics, since the server started. Any thread may add to them, without a lock.
#pragma once

#include <stdatomic.h>

#include "base/error.h"

enum { MOST_ROUTES = 96, STATUS_CLASSES = 6, TASK_BUCKETS = 8 };

// The upper bound of each histogram bucket, in microseconds. The last is infinite.
extern const int64_t TASK_BUCKET_ENDS[TASK_BUCKETS];

typedef struct {
    _Atomic int64_t buckets[TASK_BUCKETS], microseconds;
} TaskTimes;

typedef struct {
    int64_t started;                                          // Milliseconds since 1970.
    _Atomic int64_t replies[MOST_ROUTES + 1][STATUS_CLASSES]; // The last row is for no route.
    _Atomic int64_t refusals[ERROR_CODE_COUNT];
    TaskTimes reads, writes;
} Meter;

// Counts one reply. `route` is an index into ROUTES, or MOST_ROUTES if no route matched.
void meter_reply(Meter *meter, int route, unsigned status, ErrorCode refusal);
void meter_task(TaskTimes *times, int64_t microseconds);
