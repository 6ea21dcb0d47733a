#include "referee/offline.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include <glib.h>

#include "platform/files.h"
#include "referee/steps.h"
#include "store/maintenance.h"

typedef struct {
    Arena *arena;
    Referee referee; // With no threads.
    Store *store;
    Keys successor;
    Upkeep *upkeep;
} Maintenance;

// Does `work` to each unfinished game, commits the caller's transaction, and closes the store.
static bool for_unfinished_games(Maintenance *maintenance,
                                 bool (*work)(Maintenance *, Game *, Error *), Error *error)
{
    GameIds ids = store_games_starting(maintenance->arena, maintenance->store, "");
    FOR_EACH (const GameId, id, ids) {
        Game game = {arena_new(), &maintenance->referee, maintenance->store};
        if (!error->code && game_load(&game, *id, error) && game.chain->stage != STAGE_DISCLOSED &&
            work(maintenance, &game, error)) {
            game_save(&game);
            *APPEND(maintenance->arena, maintenance->upkeep->games) =
                text_copy(maintenance->arena, id->text);
        }
        arena_free(game.arena);
    }
    bool done = !error->code && store_commit(maintenance->store, error);
    store_close(maintenance->store);
    return done;
}

static bool hold_for_restoring(Maintenance *maintenance, Game *game, Error *error)
{
    (void)maintenance, (void)error;
    game->restoring = true;
    store_set_restoring(game->store, game->number, true);
    NoticeContext context = game_notice_context(game);
    notify_all(&context, "news",
               "The server has been restored from a backup. Players, please open the game, or "
               "run \"sealed status\", which hands back what it has lost.");
    return true;
}

// Keeps the database and its write-ahead log under new names: the host may have the wrong backup.
static bool set_database_aside(Maintenance *maintenance, const Folder *folder, Error *error)
{
    Arena *arena = maintenance->arena;
    const char *aside = text_format(arena, "%s.before-restore", folder->database);
    for (int number = 2; file_exists(aside); number++)
        aside = text_format(arena, "%s.before-restore-%d", folder->database, number);
    if (file_exists(folder->database)) {
        // A hard link, not a rename, so that a crash never leaves the folder looking new.
        if (link(folder->database, aside) != 0)
            return fail(error, "%s: %s", aside, g_strerror(errno));
        maintenance->upkeep->set_aside = aside;
    }
    const char *log = text_format(arena, "%s-wal", folder->database);
    unlink(text_format(arena, "%s-shm", folder->database));
    return !file_exists(log) || file_rename(log, text_format(arena, "%s-wal", aside), error);
}

bool offline_restore(Arena *arena, const char *data, const char *backup, const Clock *clock,
                     Upkeep *upkeep, Error *error)
{
    Folder folder;
    *upkeep = (Upkeep){0};
    if (!folder_take(arena, data, &folder, error))
        return false;
    const char *scratch = path_join(arena, data, "restoring");
    const char *unpacked = path_join(arena, scratch, "sealed.db");
    Maintenance maintenance = {arena, {folder.referee, .clock = clock}, .upkeep = upkeep};
    folder_remove(scratch);
    if (folder_make(scratch, error) && store_unpack_backup(backup, unpacked, error)) {
        maintenance.store = store_open(unpacked, &folder.referee, true, error);
        if (!maintenance.store && g_str_has_prefix(error->message, unpacked))
            fail(error, "%s%s", backup, error->message + strlen(unpacked));
    }
    if (maintenance.store) {
        store_begin(maintenance.store);
        store_drop_all_notices(maintenance.store);
    }
    bool done = maintenance.store &&
                for_unfinished_games(&maintenance, hold_for_restoring, error) &&
                set_database_aside(&maintenance, &folder, error) &&
                file_rename(unpacked, folder.database, error);
    folder_remove(scratch);
    return done;
}

static bool change_key(Maintenance *maintenance, Game *game, Error *error)
{
    if (game->restoring)
        return fail(error, "game %.8s is being restored; resume it first", game->chain->id.text);
    const Chain *chain = game->chain;
    MailedOrders mailed[MOST_SEATS] = {0};
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].by_mail)
            mailed[seat] = game_mailed_orders(game, seat);
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_rekeyed(&ledger_writer, &maintenance->successor);
    write_committed(&ledger_writer, custody_commit(game->arena, chain, &maintenance->successor));
    if (!game_store_entries(game, &ledger_writer))
        return false;
    // The old key signed these envelopes. Bots send new ones when the server starts. Mailed orders
    // have a receipt and must count, so they are sealed again below.
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain_bot_plays(chain, seat) || mailed[seat].revision)
            game_drop_envelope(game, seat);
    Referee *successor = NEW(game->arena, Referee);
    *successor = (Referee){maintenance->successor, limits_default(), game->referee->clock};
    successor->keys.former = &game->referee->keys;
    game->referee = successor;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (mailed[seat].revision && !game_seal_mailed(game, seat, mailed[seat], error))
            return false;
    return true;
}

bool offline_rekey(Arena *arena, const char *data, const Clock *clock, Upkeep *upkeep, Error *error)
{
    Folder folder;
    *upkeep = (Upkeep){0};
    if (!folder_take(arena, data, &folder, error))
        return false;
    Maintenance maintenance = {arena, {folder.referee, .clock = clock}, .upkeep = upkeep};
    // The new secret is on disk before anything is locked with it.
    bool was_begun = file_exists(folder.next_secret_file);
    if (!keys_from_file(arena, folder.next_secret_file, &maintenance.successor, error))
        return false;
    Store *changed =
        was_begun ? store_open(folder.database, &maintenance.successor, true, &(Error){0}) : NULL;
    if (changed) {
        store_close(changed);
        return file_rename(folder.next_secret_file, folder.secret_file, error);
    }
    maintenance.store = store_open(folder.database, &folder.referee, true, error);
    if (maintenance.store) {
        store_begin(maintenance.store);
        store_change_keys(arena, maintenance.store, &folder.referee, &maintenance.successor);
    }
    if (maintenance.store && for_unfinished_games(&maintenance, change_key, error))
        return file_rename(folder.next_secret_file, folder.secret_file, error);
    // After a failing disk nobody can say which secret the database has, so both are kept.
    if (!was_begun && error->code != ERROR_UNAVAILABLE)
        unlink(folder.next_secret_file);
    return false;
}
