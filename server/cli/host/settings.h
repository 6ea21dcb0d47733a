// The host's settings: settings.ini in the data folder.
#pragma once

#include "mail/transport/account.h"
#include "referee/limits.h"

typedef struct {
    const char *listen, *url; // `url` is NULL unless it is set.
    Limits limits;
    MailAccount mail;
} Settings;

const char *settings_path(Arena *arena, const char *data_folder);

// Reads and checks the settings. If there is no file, gives the defaults. No error holds the
// password.
bool settings_read(Arena *arena, const char *data_folder, Settings *settings, Error *error);

// Checks the server's public URL, and returns it without any trailing slash.
const char *settings_read_url(Arena *arena, const char *typed, Error *error);
