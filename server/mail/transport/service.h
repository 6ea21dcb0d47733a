// Turning the `smtp` and `imap` settings into URLs.
#pragma once

#include "base/error.h"

// Each takes HOST, HOST:PORT or a URL, and gives a URL with its port. The error never quotes what
// was typed, which may hold a password.
const char *service_smtp_url(Arena *arena, const char *typed, bool tls, Error *error);
const char *service_imap_url(Arena *arena, const char *typed, bool tls, Error *error);

bool service_is_loopback(const char *url);
