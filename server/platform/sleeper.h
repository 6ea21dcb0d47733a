// How a background thread sleeps between rounds of work, and how another thread wakes it early.
// Every such sleep goes through here, so that the test builds can tell when the server is idle.
#pragma once

#include <stdint.h>

typedef struct Sleeper Sleeper;

// Each belongs to one thread, which must keep coming back to sleep until the sleeper is freed.
Sleeper *sleeper_new(void);
void sleeper_free(Sleeper *sleeper);

// Sleeps for up to `length` milliseconds. Afterwards the caller must ask a clock what is due.
void sleeper_sleep(Sleeper *sleeper, int64_t length);

// Ends the current sleep, or the next one if the thread is awake. Any thread may call it.
void sleeper_wake(Sleeper *sleeper);
