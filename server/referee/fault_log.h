// Logs the failures of tasks, but none twice in a minute: a full disk fails every one of them, and
// the log may be on that disk. Any thread may call these.
#pragma once

#include "base/error.h"

typedef struct FaultLog FaultLog;

FaultLog *fault_log_new(void);
void fault_log_free(FaultLog *log);

// Call it with each task's outcome. `wrote` is true if the task committed a change.
void fault_log_note(FaultLog *log, const Error *outcome, bool wrote);
