// `sealed backup`, `sealed restore` and `sealed rekey`, which work on the whole data folder.
#include "cli/cli.h"

#include <sys/stat.h>

#include "platform/files.h"
#include "referee/offline.h"
#include "store/folder.h"
#include "store/maintenance.h"

static bool parse(Cli *cli, Folder *folder, gboolean *json)
{
    char *data = NULL;
    const GOptionEntry flags[] = {DATA_FLAG(&data), JSON_FLAG(json), {0}};
    if (!cli_parse(cli, flags))
        return false;
    umask(S_IRWXG | S_IRWXO);
    *folder = folder_at(cli->arena, cli_data(cli, data));
    return cli->word_count == 0 || !text_equal(cli->words[0], "-") ||
           cli_wrong_call(cli, "a backup is a database, and needs a file's name");
}

static bool print_upkeep_json(Cli *cli, const Upkeep *upkeep)
{
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_texts(object, "games", upkeep->games);
    if (upkeep->set_aside)
        value_put_text(object, "set_aside",
                       arena_adopt(cli->arena, g_filename_display_name(upkeep->set_aside)));
    return print_json(cli, object);
}

static bool backup(Cli *cli)
{
    Folder folder;
    gboolean json = false;
    if (!parse(cli, &folder, &json) ||
        !store_back_up(cli->arena, folder.database, cli->words[0], &cli->error))
        return false;
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_text(object, "file", arena_adopt(cli->arena, g_filename_display_name(cli->words[0])));
    return json
               ? print_json(cli, object)
               : print_wrapped(
                     cli, "Wrote %s. It opens only with %s, so keep a copy of that somewhere else.",
                     cli->words[0], folder.secret_file);
}

static bool restore(Cli *cli)
{
    Folder folder;
    Upkeep upkeep;
    gboolean json = false;
    if (!parse(cli, &folder, &json) || !offline_restore(cli->arena, folder.path, cli->words[0],
                                                        &SYSTEM_CLOCK, &upkeep, &cli->error))
        return false;
    if (json)
        return print_upkeep_json(cli, &upkeep);
    print_wrapped(cli, "Restored, with %s paused.",
                  text_count(cli->arena, upkeep.games.count, "unfinished game"));
    if (upkeep.set_aside)
        print_wrapped(cli, "The database that was here is now %s.", upkeep.set_aside);
    if (upkeep.games.count > 0)
        print_wrapped(cli, "Start the server, and ask the players to run \"sealed status\", which "
                           "hands back what has happened since the backup. Then:");
    FOR_EACH (const char *, id, upkeep.games)
        printf("  sealed gm %.8s resume\n", *id);
    return true;
}

static bool rekey(Cli *cli)
{
    Folder folder;
    Upkeep upkeep;
    gboolean json = false;
    if (!parse(cli, &folder, &json) ||
        !offline_rekey(cli->arena, folder.path, &SYSTEM_CLOCK, &upkeep, &cli->error))
        return false;
    return json ? print_upkeep_json(cli, &upkeep)
                : print_wrapped(cli,
                                "The referee has a new key, and every unfinished game's ledger "
                                "says so. Keep a copy of %s, and "
                                "make a backup now: those games cannot go on from an earlier one.",
                                folder.secret_file);
}

const Command BACKUP_COMMAND = {"backup", "FILE", "Copy every game, even while the server runs",
                                1,        1,      backup};
const Command RESTORE_COMMAND = {"restore", "FILE", "Return to a backup, with the server stopped",
                                 1,         1,      restore};
const Command REKEY_COMMAND = {"rekey", "", "Change the referee's key, with the server stopped",
                               0,       0,  rekey};
