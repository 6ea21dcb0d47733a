// Files, through GLib. Each Error names the file.
#pragma once

#include "base/value.h"
#include "seal/basics/crypto.h"

// Makes the arena free a string that GLib allocated, and returns the string.
char *arena_adopt(Arena *arena, char *text);

const char *path_join(Arena *arena, const char *folder, const char *name);
bool file_exists(const char *path);
// Creates a folder and any missing parents, with mode 0700.
bool folder_make(const char *path, Error *error);
// Removes a folder and everything in it.
void folder_remove(const char *path);

// How messages refer to a path; "-" is standard input.
const char *file_label(const char *path);

// Appends a file to `text`. Stops reading soon after `most` bytes, so check the size afterwards.
bool file_read_bytes(Text *text, const char *path, size_t most, Error *error);

// Reads UTF-8 text, without any byte order mark. A file of more than `most` bytes is refused, and
// the error calls that limit by the name `limit`.
const char *file_read_text(Arena *arena, const char *path, size_t most, const char *limit,
                           Error *error);
const Value *file_read_json(Arena *arena, const char *path, size_t most, const char *limit,
                            Error *error);
// Reads a small file, without the white space around its text.
const char *file_read_line(Arena *arena, const char *path, Error *error);

// Replaces a file atomically and durably, with mode 0600.
bool file_write(const char *path, Bytes bytes, Error *error);
bool file_write_line(Arena *arena, const char *path, const char *line, Error *error);
bool file_append_line(const char *path, const char *line, Error *error);

// Renames a file durably, replacing any that has the new name.
bool file_rename(const char *from, const char *to, Error *error);

// Takes an exclusive advisory lock on a folder, waiting if need be, until the arena is freed.
bool folder_lock(Arena *arena, const char *path, Error *error);

// Derives keys from the seed in a file. If there is no file, it is created with a random seed.
bool keys_from_file(Arena *arena, const char *path, Keys *keys, Error *error);
