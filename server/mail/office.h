// What the mail door's two threads share.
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

// Each is given the office.
void *collector_run(void *data);
void *sender_run(void *data);

int64_t office_now(const PostOffice *office);

typedef bool Errand(Game *game, void *data, Error *error);

// Each waits for the outcome. With an empty id the errand has no game, unless it loads one.
bool office_read(const PostOffice *office, Arena *arena, Errand *errand, void *data, Error *error);
bool office_write(const PostOffice *office, Arena *arena, GameId id, Errand *errand, void *data,
                  Error *error);
