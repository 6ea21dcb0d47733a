// The server's data folder, which holds the database and, in a separate file, the secret that
// encrypts it.
#pragma once

#include "base/error.h"
#include "seal/basics/crypto.h"

typedef struct {
    const char *path, *database, *secret_file;
    const char *next_secret_file; // Exists only while the secret is being changed.
    Keys referee;
    // folder_open has just created the secret.
    bool is_new;
} Folder;

const char *folder_default_path(Arena *arena);

// Works out the paths of the folder's files, without touching the disk.
Folder folder_at(Arena *arena, const char *path);

// Opens an existing folder for work that needs the server stopped. Fails if the secret is missing
// or a server is running. Holds the folder's lock until the arena is freed.
bool folder_take(Arena *arena, const char *path, Folder *folder, Error *error);

// Opens the folder for a server, creating it and its secret if need be. Holds the folder's lock
// until the arena is freed.
bool folder_open(Arena *arena, const char *path, Folder *folder, Error *error);

// What the host's commands need to reach the server that runs on a folder.
typedef struct {
    const char *address, *token;
} HostAccess;

// The bearer token for the host's routes, derived from the secret.
const char *host_token(Arena *arena, const Keys *referee);
// The server writes its address and token into the folder, and the host's commands read them.
bool folder_write_access(Arena *arena, const Folder *folder, const char *address, Error *error);
bool folder_read_access(Arena *arena, const char *path, HostAccess *access, Error *error);
