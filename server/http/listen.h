// The listening socket.
#pragma once

#include "base/error.h"

typedef struct {
    int socket;
    const char *address; // The URL by which this machine reaches it.
    const char *url;     // The URL by which other machines most likely reach it.
} Listener;

bool listen_on(Arena *arena, const char *host_and_port, Listener *listener, Error *error);
