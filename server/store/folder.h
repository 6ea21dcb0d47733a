// The data folder: the database, and beside it the secret that is never in it.
#pragma once

#include "base/error.h"
#include "seal/basics/crypto.h"

typedef struct {
    const char *path, *database, *secret_file;
    const char *next_secret_file; // Exists only while the secret is being changed.
    Keys referee;
    bool is_new;
} Folder;

const char *folder_default_path(Arena *arena);

// Only the names of its files.
Folder folder_at(Arena *arena, const char *path);

// For work that needs the server stopped. It makes no secret, and holds the lock as below.
bool folder_take(Arena *arena, const char *path, Folder *folder, Error *error);

// Creates what is missing, and holds the folder's lock until the arena is freed.
bool folder_open(Arena *arena, const char *path, Folder *folder, Error *error);

// What the host's commands need to reach the server that runs on a folder.
typedef struct {
    const char *address, *token;
} HostAccess;

const char *host_token(Arena *arena, const Keys *referee);
bool folder_write_access(Arena *arena, const Folder *folder, const char *address, Error *error);
bool folder_read_access(Arena *arena, const char *path, HostAccess *access, Error *error);
