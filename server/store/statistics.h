// Looking a database over, for the host's metrics and for `sealed doctor`.
#pragma once

#include "store/store.h"

// The newest that this program reads, and the one that it writes.
int store_format(void);

// Reads all of it and changes nothing, even while a server writes.
bool store_examine(const char *path, const Keys *referee, Error *error);

typedef struct {
    int64_t bytes, entries;
    int64_t mails, notices;                         // Those that are due, and have not gone.
    int64_t longest_mail_wait, longest_notice_wait; // Milliseconds.
} Census;

Census store_census(Store *store, int64_t now);
