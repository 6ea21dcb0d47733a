// The host's settings: settings.ini in the data folder.
#pragma once

#include "mail/transport/account.h"
#include "referee/limits.h"

typedef struct {
    const char *listen, *url; // The second is NULL unless it is set.
    Limits limits;
    MailAccount mail;
} Settings;

const char *settings_path(Arena *arena, const char *data_folder);

// With no file, the defaults. The error never holds the password.
bool settings_read(Arena *arena, const char *data_folder, Settings *settings, Error *error);

// The server's public address, less any slash at its end.
const char *settings_read_url(Arena *arena, const char *typed, Error *error);
