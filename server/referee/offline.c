#include "referee/offline.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include <glib.h>

#include "platform/files.h"
#include "referee/steps.h"
#include "store/upkeep.h"

typedef struct {
    Arena *arena;
    Referee referee; // With no threads.
    Store *store;
    Keys successor;
    Upkeep *upkeep;
} Workshop;

// Commits the transaction that the caller has begun, and closes the store.
static bool for_unfinished_games(Workshop *workshop, bool (*work)(Workshop *, Game *, Error *),
                                 Error *error)
{
    GameIds ids = store_games_starting(workshop->arena, workshop->store, "");
    FOR_EACH (const GameId, id, ids) {
        Game game = {arena_new(), &workshop->referee, workshop->store};
        if (!error->code && game_load(&game, *id, error) && game.chain->stage != STAGE_DISCLOSED &&
            work(workshop, &game, error)) {
            game_save(&game);
            *APPEND(workshop->arena, workshop->upkeep->games) =
                text_copy(workshop->arena, id->text);
        }
        arena_free(game.arena);
    }
    bool done = !error->code && store_commit(workshop->store, error);
    store_close(workshop->store);
    return done;
}

static bool hold_for_restoring(Workshop *workshop, Game *game, Error *error)
{
    (void)workshop, (void)error;
    game->restoring = true;
    store_set_restoring(game->store, game->number, true);
    NoticeContext context = game_notice_context(game);
    notify_all(&context, "news",
               "The server has been restored from a backup. Players, please run \"sealed "
               "status\", which hands back what it has lost.");
    return true;
}

// Its log goes with it, and nothing is deleted: the host may have picked the wrong backup.
static bool set_database_aside(Workshop *workshop, const Folder *folder, Error *error)
{
    Arena *arena = workshop->arena;
    const char *aside = text_format(arena, "%s.before-restore", folder->database);
    for (int number = 2; file_exists(aside); number++)
        aside = text_format(arena, "%s.before-restore-%d", folder->database, number);
    if (file_exists(folder->database)) {
        // A second name, so that a crash never leaves the folder looking like a new one.
        if (link(folder->database, aside) != 0)
            return fail(error, "%s: %s", aside, g_strerror(errno));
        workshop->upkeep->set_aside = aside;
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
    Workshop workshop = {arena, {folder.referee, .clock = clock}, .upkeep = upkeep};
    folder_remove(scratch);
    if (folder_make(scratch, error) && store_unpack_backup(backup, unpacked, error)) {
        workshop.store = store_open(unpacked, &folder.referee, true, error);
        if (!workshop.store && g_str_has_prefix(error->message, unpacked))
            fail(error, "%s%s", backup, error->message + strlen(unpacked));
    }
    if (workshop.store) {
        store_begin(workshop.store);
        store_drop_all_notices(workshop.store);
    }
    bool done = workshop.store && for_unfinished_games(&workshop, hold_for_restoring, error) &&
                set_database_aside(&workshop, &folder, error) &&
                file_rename(unpacked, folder.database, error);
    folder_remove(scratch);
    return done;
}

static bool change_key(Workshop *workshop, Game *game, Error *error)
{
    if (game->restoring)
        return fail(error, "game %.8s is being restored; resume it first", game->chain->id.text);
    const Chain *chain = game->chain;
    MailedOrders mailed[MOST_SEATS] = {0};
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].by_mail)
            mailed[seat] = game_mailed_orders(game, seat);
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_rekeyed(&ledger_writer, &workshop->successor);
    write_committed(&ledger_writer, custody_commit(game->arena, chain, &workshop->successor));
    if (!game_keep_entries(game, &ledger_writer))
        return false;
    // The old key signed these orders. Bots think again when the server starts, but a mailed
    // receipt is final.
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain_bot_plays(chain, seat) || mailed[seat].revision)
            game_drop_envelope(game, seat);
    Referee *successor = NEW(game->arena, Referee);
    *successor = (Referee){workshop->successor, limits_default(), game->referee->clock};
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
    Workshop workshop = {arena, {folder.referee, .clock = clock}, .upkeep = upkeep};
    // The new secret is on disk before anything is locked with it.
    bool was_begun = file_exists(folder.next_secret_file);
    if (!keys_from_file(arena, folder.next_secret_file, &workshop.successor, error))
        return false;
    Store *changed =
        was_begun ? store_open(folder.database, &workshop.successor, true, &(Error){0}) : NULL;
    if (changed) {
        store_close(changed);
        return file_rename(folder.next_secret_file, folder.secret_file, error);
    }
    workshop.store = store_open(folder.database, &folder.referee, true, error);
    if (workshop.store) {
        store_begin(workshop.store);
        store_change_keys(arena, workshop.store, &folder.referee, &workshop.successor);
    }
    if (workshop.store && for_unfinished_games(&workshop, change_key, error))
        return file_rename(folder.next_secret_file, folder.secret_file, error);
    // After a failing disk nobody can say which secret the database has, so both are kept.
    if (!was_begun && error->code != ERROR_UNAVAILABLE)
        unlink(folder.next_secret_file);
    return false;
}
