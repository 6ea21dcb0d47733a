// Files, through GLib. Each Error names the file.
#pragma once

#include "base/value.h"
#include "seal/basics/crypto.h"

// Ties a string from GLib to the arena.
char *arena_adopt(Arena *arena, char *text);

const char *path_join(Arena *arena, const char *folder, const char *name);
bool file_exists(const char *path);
bool folder_make(const char *path, Error *error); // For its owner alone, with any parents.
void folder_remove(const char *path);             // With all that is in it.

// How messages refer to a path; "-" is standard input.
const char *file_label(const char *path);

// Stops soon after it has more than `most` bytes.
bool file_read_bytes(Text *text, const char *path, size_t most, Error *error);

// UTF-8 text, less any byte order mark. `limit` names the limit that `most` is.
const char *file_read_text(Arena *arena, const char *path, size_t most, const char *limit,
                           Error *error);
const Value *file_read_json(Arena *arena, const char *path, size_t most, const char *limit,
                            Error *error);
const char *file_read_line(Arena *arena, const char *path, Error *error);

// Whole or not at all, durably, and for its owner alone.
bool file_write(const char *path, Bytes bytes, Error *error);
bool file_write_line(Arena *arena, const char *path, const char *line, Error *error);
bool file_append_line(const char *path, const char *line, Error *error);

// Durably, in place of any file of that name.
bool file_rename(const char *from, const char *to, Error *error);

// Keeps other threads and processes that ask for it waiting, until the arena is freed.
bool folder_lock(Arena *arena, const char *path, Error *error);

// Reads a seed, or makes one if the file does not exist.
bool keys_from_file(Arena *arena, const char *path, Keys *keys, Error *error);
