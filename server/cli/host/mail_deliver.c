// `sealed mail deliver`: takes a message from a mail server's pipe, and puts it in the spool.
#include "cli/cli.h"

#include <sysexits.h>

#include "cli/host/settings.h"
#include "mail/transport/spool.h"
#include "platform/files.h"
#include "store/folder.h"

static bool mail_deliver(Cli *cli)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    char *data = NULL;
    const GOptionEntry flags[] = {DATA_FLAG(&data), {0}};
    // On EX_TEMPFAIL a mail server keeps the message and tries again, so none is lost to bad
    // settings.
    cli->exit_status = EX_TEMPFAIL;
    if (!cli_parse(cli, flags)) {
        cli->exit_status = EX_USAGE;
        return false;
    }
    Folder folder = folder_at(arena, cli_data(cli, data));
    Settings settings;
    Text message = {arena};
    if (!file_exists(folder.secret_file))
        return fail(error, "%s is not a server's data folder, or this user may not read it",
                    folder.path);
    if (!settings_read(arena, folder.path, &settings, error) ||
        !keys_from_file(arena, folder.secret_file, &folder.referee, error))
        return false;
    size_t most = (size_t)settings.limits.of[LIMIT_MAIL];
    if (!file_read_bytes(&message, "-", most, error))
        return false;
    if (message.size > 0 && message.size <= most)
        return spool_add(arena, folder.path, folder.referee.public.box, text_bytes(&message),
                         error);
    cli->exit_status = EX_DATAERR;
    return message.size ? refuse(error, ERROR_TOO_LARGE,
                                 "the message is past the limit \"mail\" of %zu bytes; send it "
                                 "again without attachments",
                                 most)
                        : fail(error, "there is no message on standard input");
}

const Command MAIL_DELIVER_COMMAND = {
    "mail deliver", "", "Take a message from a mail server's pipe", 0, 0, mail_deliver};
