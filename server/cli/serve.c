#include "cli/cli.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "http/server.h"
#include "platform/log.h"

static bool read_url(Cli *cli, char *url)
{
    while (url && g_str_has_suffix(url, "/"))
        url[strlen(url) - 1] = '\0';
    return !url || g_regex_match_simple("^https?://[!-~]+$", url, G_REGEX_RAW, 0) ||
           cli_wrong_call(cli, "--url takes an address such as https://games.example.org");
}

static bool serve(Cli *cli)
{
    char *data = NULL;
    char *listen = NULL;
    char *url = NULL;
    char **limits = NULL;
    gboolean verbose = false;
    const GOptionEntry flags[] = {
        DATA_FLAG(&data),
        TEXT_FLAG("listen", &listen, "HOST:PORT", "Where to listen (127.0.0.1:8420)"),
        TEXT_FLAG("url", &url, "URL",
                  "The address to put in invitations, if a proxy stands in front"),
        LIST_FLAG("limit", &limits, "NAME=N",
                  "Set orders, scenario, seats, ships, revisions, messages, rematches, rate or "
                  "connections"),
        SWITCH_FLAG("verbose", &verbose, "Log every request"),
        {0}};
    if (!cli_parse(cli, flags) || !read_url(cli, url))
        return false;
    ServerSettings settings = {cli_data(cli, data), listen ? listen : "127.0.0.1:8420", url,
                               limits_default(), &SYSTEM_CLOCK};
    Texts list = cli_list(limits);
    FOR_EACH (const char *, limit, list)
        if (!limits_set(cli->arena, &settings.limits, *limit, &cli->error))
            return cli_wrong_call(cli, "--limit: %s", cli->error.message);

    // Blocked before any thread starts, so that only the wait below receives them.
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    log_set_level(verbose ? LOG_REQUESTS : LOG_GAMES);

    Server *server = server_start(&settings, &cli->error);
    if (!server)
        return false;
    if (server_folder(server)->is_new)
        log_line(LOG_GAMES, "made %s: keep a copy somewhere safe, since no game opens without it",
                 server_folder(server)->secret_file);
    log_line(LOG_GAMES, "listening on %s", server_address(server));
    sigwait(&stops, &(int){0});
    server_stop(server);
    log_line(LOG_GAMES, "stopped");
    return true;
}

const Command SERVE_COMMAND = {"serve", "", "Run the server", 0, 0, serve};
