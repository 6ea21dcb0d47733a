// Totals over the whole database, for the host's metrics.
#pragma once

#include "store/store.h"

typedef struct {
    int64_t bytes, entries;
    int64_t mails, notices;                         // Those that are due but not yet sent.
    int64_t longest_mail_wait, longest_notice_wait; // Milliseconds.
    int64_t devices, failing_devices; // Push subscriptions, and those whose last push failed.
} StoreStatistics;

StoreStatistics store_statistics(Store *store, int64_t now);
