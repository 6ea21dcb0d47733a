#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include <glib.h>

#include "seal/basics/wire.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

char *arena_adopt(Arena *arena, char *text)
{
    arena_defer(arena, g_free, text);
    return text;
}

static bool system_fault(Error *error, const char *path)
{
    return fail(error, "%s: %s", file_label(path), g_strerror(errno));
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    return arena_adopt(arena, g_build_filename(folder, name, NULL));
}

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool folder_make(const char *path, Error *error)
{
    return g_mkdir_with_parents(path, 0700) == 0 || system_fault(error, path);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void folder_remove(const char *path)
{
    nftw(path, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}

const char *file_label(const char *path)
{
    return text_equal(path, "-") ? "standard input" : path;
}

bool file_read_bytes(Text *text, const char *path, size_t most, Error *error)
{
    FILE *file = text_equal(path, "-") ? stdin : fopen(path, "rb");
    if (!file)
        return system_fault(error, path);
    uint8_t block[16384];
    for (size_t size; text->size <= most && (size = fread(block, 1, sizeof block, file)) > 0;)
        text_append(text, (Bytes){block, size});
    bool read = !ferror(file) || system_fault(error, path);
    if (file != stdin)
        fclose(file);
    return read;
}

const char *file_read_text(Arena *arena, const char *path, size_t most, const char *limit,
                           Error *error)
{
    Text text = {arena};
    if (!file_read_bytes(&text, path, most, error))
        return NULL;
    const char *start = text_string(&text);
    const char *bad;
    if (text.size > most) {
        refuse(error, ERROR_TOO_LARGE, "%s: is past the limit \"%s\" of %zu bytes",
               file_label(path), limit, most);
        return NULL;
    }
    if (!g_utf8_validate_len(start, text.size, &bad)) {
        int line = 1;
        for (; start < bad; start++)
            line += *start == '\n';
        fail(error, "%s: line %d: this is not UTF-8 text; save the file with the encoding UTF-8",
             file_label(path), line);
        return NULL;
    }
    return start + (g_str_has_prefix(start, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
}

const Value *file_read_json(Arena *arena, const char *path, size_t most, const char *limit,
                            Error *error)
{
    const char *text = file_read_text(arena, path, most, limit, error);
    const Value *value = text ? value_parse(arena, bytes_of_text(text), error) : NULL;
    if (text && !value)
        error_in(error, "%s", file_label(path));
    return value;
}

const char *file_read_line(Arena *arena, const char *path, Error *error)
{
    const char *text = file_read_text(arena, path, 4096, "line", error);
    return text ? g_strstrip(arena_adopt(arena, g_strdup(text))) : NULL;
}

bool file_write(const char *path, Bytes bytes, Error *error)
{
    g_autoptr(GError) fault = NULL;
    return g_file_set_contents_full(path, (const char *)bytes.data, (gssize)bytes.size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0600, &fault) ||
           fail(error, "%s: %s", path, fault->message);
}

bool file_write_line(Arena *arena, const char *path, const char *line, Error *error)
{
    return file_write(path, bytes_of_text(text_format(arena, "%s\n", line)), error);
}

bool file_append_line(const char *path, const char *line, Error *error)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return system_fault(error, path);
    bool written = (dprintf(descriptor, "%s\n", line) > 0 && fsync(descriptor) == 0) ||
                   system_fault(error, path);
    close(descriptor);
    return written;
}

static bool sync_path(const char *path, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    bool synced = (descriptor >= 0 && fsync(descriptor) == 0) || system_fault(error, path);
    if (descriptor >= 0)
        close(descriptor);
    return synced;
}

bool file_rename(const char *from, const char *to, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(to);
    return sync_path(from, error) && (rename(from, to) == 0 || system_fault(error, to)) &&
           sync_path(folder, error);
}

static void close_descriptor(void *descriptor)
{
    close(*(int *)descriptor);
}

bool folder_lock(Arena *arena, const char *path, Error *error)
{
    int *folder = NEW(arena, int);
    *folder = open(path, O_RDONLY | O_CLOEXEC);
    if (*folder < 0)
        return system_fault(error, path);
    arena_defer(arena, close_descriptor, folder);
    return flock(*folder, LOCK_EX) == 0 || system_fault(error, path);
}

// The folder is locked, or two commands at once could each make a seed and one of them be lost.
static bool make_seed_if_missing(const char *path, Secret seed, Error *error)
{
    Arena *arena = arena_new();
    bool there = folder_lock(arena, arena_adopt(arena, g_path_get_dirname(path)), error) &&
                 (file_exists(path) ||
                  file_write_line(arena, path, base64_text(arena, BYTES_OF(seed)), error));
    arena_free(arena);
    return there;
}

bool keys_from_file(Arena *arena, const char *path, Keys *keys, Error *error)
{
    Secret seed;
    const char *text = make_seed_if_missing(path, secret_random(), error)
                           ? file_read_line(arena, path, error)
                           : NULL;
    if (!text)
        return false;
    if (!base64_fixed(text, &seed, sizeof seed))
        return fail(error, "%s: this secret is damaged; put your copy back", path);
    *keys = keys_from_seed(seed);
    return true;
}
