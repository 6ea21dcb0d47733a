// What the collector and the sender share.
#pragma once

#include <stdatomic.h>

#include <glib.h>

#include "mail/post_office.h"
#include "platform/sleeper.h"
#include "referee/by_mail.h"

struct PostOffice {
    PostSettings settings;
    GThread *collector, *sender;
    atomic_bool stopping;
    Sleeper *collector_sleeper, *sender_sleeper;
};

// The two threads' main functions. `data` is the PostOffice.
void *collector_run(void *data);
void *sender_run(void *data);

int64_t office_now(const PostOffice *office);
size_t office_longest_message(const PostOffice *office);

typedef bool OfficeWork(Game *game, void *data, Error *error);

// Each runs `work` as a referee's task, and waits for the outcome. With no id, or an empty one, the
// task has no game unless `work` loads one.
bool office_read(const PostOffice *office, Arena *arena, OfficeWork *work, void *data,
                 Error *error);
bool office_write(const PostOffice *office, Arena *arena, GameId id, OfficeWork *work, void *data,
                  Error *error);
