#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <glib.h>

#include "platform/files.h"
#include "seal/basics/wire.h"

const char *folder_default_path(Arena *arena)
{
    const char *chosen = g_getenv("SEALED_DATA");
    return chosen && *chosen ? chosen
                             : path_join(arena, g_get_user_data_dir(), "sealed-orders/server");
}

static void unlock(void *descriptor)
{
    close(*(int *)descriptor);
}

static int open_lock(Arena *arena, const char *path, int flags)
{
    int *descriptor = NEW(arena, int);
    *descriptor = open(path_join(arena, path, "lock"), flags | O_CLOEXEC, 0600);
    if (*descriptor >= 0)
        arena_defer(arena, unlock, descriptor);
    return *descriptor;
}

static bool lock(Arena *arena, const char *path, Error *error)
{
    int descriptor = open_lock(arena, path, O_RDWR | O_CREAT);
    if (descriptor < 0)
        return fail(error, "%s: %s", path, g_strerror(errno));
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ||
           fail(error, "%s: a server is already running on this folder", path);
}

Folder folder_at(Arena *arena, const char *path)
{
    return (Folder){path, path_join(arena, path, "sealed.db"), path_join(arena, path, "secret"),
                    path_join(arena, path, "secret.next")};
}

bool folder_take(Arena *arena, const char *path, Folder *folder, Error *error)
{
    *folder = folder_at(arena, path);
    if (!file_exists(folder->secret_file))
        return fail(error, "%s is missing, and no game opens without it; put your copy there",
                    folder->secret_file);
    if (!lock(arena, path, error))
        return fail(error, "%s; this needs it stopped", error->message);
    return keys_from_file(arena, folder->secret_file, &folder->referee, error);
}

bool folder_open(Arena *arena, const char *path, Folder *folder, Error *error)
{
    *folder = folder_at(arena, path);
    if (!folder_make(path, error) || !lock(arena, path, error))
        return false;
    if (file_exists(folder->next_secret_file))
        return fail(error, "a change of key was cut short; finish it with: sealed rekey --data %s",
                    path);
    folder->is_new = !file_exists(folder->secret_file);
    if (folder->is_new && file_exists(folder->database))
        return fail(error,
                    "%s is missing, and the games in %s cannot be opened without it; put your copy "
                    "back",
                    folder->secret_file, folder->database);
    return keys_from_file(arena, folder->secret_file, &folder->referee, error);
}

const char *host_token(Arena *arena, const Keys *referee)
{
    Hash token = HASH("host-token", BYTES_OF(referee->seed));
    return base64_text(arena, BYTES_OF(token));
}

bool folder_write_access(Arena *arena, const Folder *folder, const char *address, Error *error)
{
    return file_write_line(arena, path_join(arena, folder->path, "host-token"),
                           host_token(arena, &folder->referee), error) &&
           file_write_line(arena, path_join(arena, folder->path, "address"), address, error);
}

// True if a server holds the folder's lock. The address file proves nothing: a killed server leaves
// it behind, and another program may be listening there by now.
static bool is_served(const char *path)
{
    Arena *arena = arena_new();
    int descriptor = open_lock(arena, path, O_RDONLY);
    bool served = descriptor < 0 ? errno != ENOENT : flock(descriptor, LOCK_SH | LOCK_NB) != 0;
    arena_free(arena);
    return served;
}

bool folder_read_access(Arena *arena, const char *path, HostAccess *access, Error *error)
{
    if (!is_served(path))
        return fail(error, "no server is running on %s; start one with: sealed serve --data %s",
                    path, path);
    access->address = file_read_line(arena, path_join(arena, path, "address"), error);
    access->token =
        access->address ? file_read_line(arena, path_join(arena, path, "host-token"), error) : NULL;
    return access->token;
}
