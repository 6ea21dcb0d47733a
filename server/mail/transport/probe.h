// The test message that `sealed mail check` sends to the server's own address, and recognises.
#pragma once

#include "mail/transport/account.h"

typedef struct {
    const char *to, *mark;
    Bytes message;
    bool arrived;
} Probe;

// Starts GMime, which the two functions below need, for as long as the arena lasts.
void probe_start(Arena *arena);

// The message is marked as automatic, so a running server ignores it.
Probe probe_write(Arena *arena, const MailAccount *account, const char *to);

// The headers of `message` are enough. A bounce that returns the probe is not the probe.
bool probe_is(const Probe *probe, Bytes message);
