// `sealed host-link`: prints the link that signs the host in to the web page.
#include "cli/cli.h"

#include "store/folder.h"

static bool host_link(Cli *cli)
{
    char *data = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {DATA_FLAG(&data), JSON_FLAG(&json), {0}};
    HostAccess access;
    if (!cli_parse(cli, flags) ||
        !folder_read_access(cli->arena, cli_data(cli, data), &access, &cli->error))
        return false;
    const char *link = text_format(cli->arena, "%s/#/host/%s", access.address, access.token);
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_text(object, "link", link);
    if (json)
        return print_json(cli, object);
    printf("To start games and make rulings in a browser; for the host alone:\n  %s\n", link);
    return true;
}

const Command HOST_LINK_COMMAND = {"host-link", "", "Print the link to the host's page",
                                   0,           0,  host_link};
