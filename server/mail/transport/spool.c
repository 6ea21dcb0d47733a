#include "mail/transport/spool.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <glib.h>

#include "platform/files.h"

// A file gets this ending only once it is whole.
#define ENDING ".mail"

bool spool_add(Arena *arena, const char *data, BoxKey referee, Bytes message, Error *error)
{
    const char *folder = path_join(arena, data, "spool");
    const char *path =
        text_format(arena, "%s/%020" PRId64 "-%d", folder, (int64_t)g_get_real_time(), getpid());
    Bytes box;
    return (box_seal(arena, referee, message, &box) ||
            fail(error, "the message cannot be sealed")) &&
           folder_make(folder, error) && file_write(path, box, error) &&
           file_rename(path, text_format(arena, "%s" ENDING, path), error);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Texts spool_list(Arena *arena, const char *data)
{
    const char *folder = path_join(arena, data, "spool");
    Texts paths = {0};
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ENDING))
            *APPEND(arena, paths) = path_join(arena, folder, name);
    if (paths.count > 0)
        qsort((void *)paths.items, (size_t)paths.count, sizeof(const char *), compare_paths);
    return paths;
}

bool spool_read(Arena *arena, const char *path, const Keys *referee, Bytes *message, Error *error)
{
    g_autofree char *box = NULL;
    g_autoptr(GError) fault = NULL;
    gsize size;
    if (!g_file_get_contents(path, &box, &size, &fault))
        return refuse(error, ERROR_UNAVAILABLE, "%s", fault->message);
    return box_open(arena, referee, (Bytes){(const uint8_t *)box, size}, message) ||
           fail(error, "%s is damaged", path);
}
