// What `sealed doctor` can learn from the files alone. It mends nothing.
#include "cli/host/doctor.h"

#include <errno.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "platform/files.h"
#include "store/inspect.h"
#include "store/outbox.h"

static const uint64_t LEAST_ROOM = 100ULL * 1000 * 1000;

// Finds a private file that belongs to another user, as happens when a command is run as root.
// Files that others can read are passed over, since settings.ini may rightly be root's.
static const char *find_foreign_file(Arena *arena, const char *folder, uid_t owner)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        const char *path = path_join(arena, folder, name);
        struct stat status;
        if (lstat(path, &status) == 0 && status.st_uid != owner && !S_ISLNK(status.st_mode) &&
            !(status.st_mode & (S_IRGRP | S_IROTH)) && !text_equal(name, "lost+found"))
            return path;
    }
    return NULL;
}

static void check_disk(Checklist *checklist, const char *path)
{
    struct statfs disk;
    if (statfs(path, &disk) != 0) {
        checklist_report(checklist, "disk", false, "%s: %s", path, g_strerror(errno));
        return;
    }
    uint64_t room = disk.f_bavail * (uint64_t)disk.f_bsize;
    g_autofree char *size = g_format_size(room);
    uint32_t kind = (uint32_t)disk.f_type;
    if (kind == NFS_SUPER_MAGIC || kind == CIFS_SUPER_MAGIC || kind == SMB2_SUPER_MAGIC)
        checklist_report(
            checklist, "disk", false,
            "it is on the network, where the database is not safe; move the folder to a "
            "local disk");
    else if (room < LEAST_ROOM)
        checklist_report(checklist, "disk", false, "only %s is free; make room", size);
    else if (kind == TMPFS_MAGIC || kind == RAMFS_MAGIC)
        checklist_warn(checklist, "disk",
                       "it is in memory, so games will not outlast a restart; move the folder");
    else
        checklist_report(checklist, "disk", true, "%s is free", size);
}

bool doctor_folder(Checklist *checklist, const Folder *folder)
{
    const char *path = folder->path;
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK | W_OK | X_OK) != 0)
        return checklist_report(checklist, "folder", false, "%s: %s; %s", path, g_strerror(errno),
                                errno == ENOENT ? "name the server's with --data, or for the "
                                                  "system's service run: sudo sealed-host doctor"
                                                : "run this as the server's user, who must be able "
                                                  "to write there");
    if (!S_ISDIR(status.st_mode))
        return checklist_report(checklist, "folder", false, "%s is not a folder; check --data",
                                path);
    const char *foreign = find_foreign_file(checklist->arena, path, status.st_uid);
    if (foreign)
        checklist_report(checklist, "folder", false,
                         "%s is closed to the folder's owner; run: sudo chown -R --reference=%s %s",
                         foreign, path, foreign);
    else if (status.st_mode & (S_IWGRP | S_IWOTH))
        checklist_report(checklist, "folder", false, "others may write in %s; run: chmod 700 %s",
                         path, path);
    else
        checklist_report(checklist, "folder", true, "%s", path);
    check_disk(checklist, path);
    return true;
}

static bool has_mode(const char *path, mode_t any_of)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & any_of);
}

bool doctor_key(Checklist *checklist, Folder *folder)
{
    const char *path = folder->secret_file;
    Error error;
    if (!file_exists(path))
        return checklist_report(checklist, "key", false, "%s is missing; %s", path,
                                file_exists(folder->database)
                                    ? "put your copy back, since no game opens without it"
                                    : "start the server, which makes it");
    if (file_exists(folder->next_secret_file))
        return checklist_report(checklist, "key", false,
                                "a change of key was cut short; finish it with \"sealed rekey\"");
    if (!keys_from_file(checklist->arena, path, &folder->referee, &error))
        return checklist_report(checklist, "key", false, "%s", error.message);
    if (has_mode(path, S_IRWXG | S_IRWXO))
        checklist_report(
            checklist, "key", false,
            "it is open to others; run: chmod 600 %s; and \"sealed rekey\" if anyone may "
            "have read it",
            path);
    else
        checklist_report(checklist, "key", true, "%s is sound; keep a copy on another machine",
                         path);
    return true;
}

// The push check goes by how the server's own pushes have fared, and sends none.
static void check_pushes(Checklist *checklist, const Folder *folder)
{
    Store *store = store_open(folder->database, &folder->referee, false, &(Error){0});
    if (!store)
        return;
    Webhooks webhooks = store_webhooks(checklist->arena, store, EVERY_GAME);
    store_close(store);
    int devices = 0;
    int failing = 0;
    const Webhook *example = NULL;
    FOR_EACH (const Webhook, webhook, webhooks) {
        devices += webhook_is_device(webhook);
        if (webhook_is_device(webhook) && webhook->failures > 0) {
            failing++;
            example = webhook;
        }
    }
    const char *all = text_count(checklist->arena, devices, "subscription");
    if (example)
        checklist_warn(checklist, "push",
                       "it is failing for %d of %s, as at %s (%s); let this machine connect "
                       "there, and check the clock and \"url\"",
                       failing, all, example->destination, example->trouble);
    else if (devices > 0)
        checklist_report(checklist, "push", true, "%s, and none is failing", all);
}

void doctor_database(Checklist *checklist, const Folder *folder)
{
    Error error;
    if (!file_exists(folder->database))
        checklist_report(checklist, "database", false,
                         "%s is missing; return to a backup with \"sealed restore\", or start the "
                         "server to begin afresh",
                         folder->database);
    else if (!store_diagnose(folder->database, &folder->referee, &error))
        checklist_report(checklist, "database", false, "%s", error.message);
    else if (checklist_report(checklist, "database", true, "it is whole, and the key opens it"))
        check_pushes(checklist, folder);
}

void doctor_password(Checklist *checklist, const Folder *folder, const Settings *settings)
{
    const char *path = settings_path(checklist->arena, folder->path);
    bool is_sheltered_by_folder =
        !has_mode(folder->path, S_IXOTH) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    if (settings->mail.password && has_mode(path, S_IROTH) && !is_sheltered_by_folder)
        checklist_report(checklist, "password", false, "anyone here can read it; run: chmod o-r %s",
                         path);
}
