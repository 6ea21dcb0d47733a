#include "client/ledger_file.h"

#include <limits.h>
#include <sys/stat.h>

#include <glib.h>

#include "platform/files.h"

enum { ENTRIES_BETWEEN_BOOKMARKS = 8 };

typedef struct {
    int size; // Of the ledger's text, as far as the bookmark.
    StepsSeen steps;
} Bookmark;

// In the file, the stored chain comes after these fields.
static void code_bookmark(Codec *codec, Bookmark *bookmark)
{
    CODE(codec, bookmark->size, 1, INT_MAX);
    CODE_LIST(codec, bookmark->steps);
    FOR_EACH (StepSeen, step, bookmark->steps) {
        CODE(codec, step->turn, 0, INT_MAX);
        CODE(codec, step->earlier, NONE, INDEX_IN(bookmark->steps, step) - 1);
        codec_fixed(codec, &step->facts, sizeof step->facts);
        CODE(codec, step->lacks_own_release, 0, 1);
    }
}

static bool ends_with_head(Arena *arena, Bytes ledger, const Chain *chain)
{
    size_t start = ledger.size - 1;
    while (start > 0 && ledger.data[start - 1] != '\n')
        start--;
    Bytes line = {ledger.data + start, ledger.size - 1 - start};
    Entry entry;
    return entry_of_line(arena, text_of_bytes(arena, line), &entry, &(Error){0}) &&
           hash_equal(entry.hash, chain->head);
}

// Returns how much of the ledger it covers.
static size_t take_up_bookmark(Arena *arena, Player *player, Bytes ledger)
{
    Text saved = {arena};
    if (!file_read_bytes(&saved, player_file(arena, player, "bookmark"), INT_MAX, &(Error){0}))
        return 0;
    Bookmark bookmark = {0};
    Codec codec = codec_reader(player->arena, text_bytes(&saved));
    code_bookmark(&codec, &bookmark);
    const Chain *chain = codec.failed ? NULL : chain_load(player->arena, codec.unread);
    Bytes covered = {ledger.data, (size_t)bookmark.size};
    if (!chain || covered.size > ledger.size || !ends_with_head(arena, covered, chain))
        return 0;
    *player->chain = *chain;
    player->steps = bookmark.steps;
    player->bookmarked = chain->height;
    player->skipped = covered;
    return covered.size;
}

static void unmap(void *file)
{
    g_mapped_file_unref(file);
}

static size_t size_of(const Player *player)
{
    return player->skipped.size + player->followed.size;
}

const char *ledger_file_read(Arena *arena, Player *player, Error *error)
{
    const char *path = player_file(arena, player, "ledger.jsonl");
    if (!file_exists(path))
        return "";
    // The file is only ever added to or replaced whole, so what is mapped stays as it is.
    g_autoptr(GError) fault = NULL;
    GMappedFile *file = g_mapped_file_new(path, false, &fault);
    if (!file) {
        fail(error, "%s", fault->message);
        return NULL;
    }
    arena_defer(player->arena, unmap, file);
    // A crash may have cut the last line short. It is fetched again.
    Bytes whole = {(const uint8_t *)g_mapped_file_get_contents(file),
                   g_mapped_file_get_length(file)};
    while (whole.size > 0 && whole.data[whole.size - 1] != '\n')
        whole.size--;
    if (whole.size == 0)
        return "";
    player->kept_size = whole.size;
    size_t covered = take_up_bookmark(arena, player, whole);
    return text_of_bytes(arena, (Bytes){whole.data + covered, whole.size - covered});
}

// Lines are added only to a file that is as this process left it, since another may have written it
// meanwhile.
static bool may_append(const Player *player, const char *path)
{
    struct stat file;
    return player->kept_size > 0 && player->kept_size < size_of(player) && stat(path, &file) == 0 &&
           (size_t)file.st_size == player->kept_size;
}

static void put_bookmark(Arena *arena, Player *player)
{
    Codec codec = codec_writer(arena);
    code_bookmark(&codec, &(Bookmark){(int)size_of(player), player->steps});
    text_append(&codec.written, chain_save(arena, player->chain));
    // If this fails, it only costs the next command some time.
    file_write(player_file(arena, player, "bookmark"), codec_written(&codec), &(Error){0});
    player->bookmarked = player->chain->height;
}

bool ledger_file_keep(Player *player, Error *error)
{
    Arena *arena = arena_new();
    const char *path = player_file(arena, player, "ledger.jsonl");
    bool kept = folder_lock(arena, player_file(arena, player, ""), error);
    if (kept && may_append(player, path)) {
        Bytes added = bytes_of_text(text_string(&player->followed) +
                                    (player->kept_size - player->skipped.size));
        added.size--; // Its last line end.
        kept = file_append_line(path, text_of_bytes(arena, added), error);
    } else if (kept) {
        kept = file_write(path, bytes_of_text(player_ledger(arena, player)), error);
    }
    player->kept_size = kept ? size_of(player) : 0;
    if (kept && player->chain->height >= player->bookmarked + ENTRIES_BETWEEN_BOOKMARKS)
        put_bookmark(arena, player);
    arena_free(arena);
    return kept;
}
