#include "cli/cli.h"

#include <malloc.h>
#include <signal.h>
#include <sys/stat.h>

#include "cli/host/settings.h"
#include "http/server.h"
#include "mail/post_office.h"
#include "platform/log.h"

static bool apply_flags(Cli *cli, const char *listen, const char *url, Texts limits,
                        Settings *settings)
{
    if (listen)
        settings->listen = listen;
    if (url)
        settings->url = settings_read_url(cli->arena, url, &cli->error);
    if (url && !settings->url)
        return cli_wrong_call(cli, "--url takes an address such as https://games.example.org");
    FOR_EACH (const char *, limit, limits)
        if (!limits_set(cli->arena, &settings->limits, *limit, &cli->error))
            return cli_wrong_call(cli, "--limit: %s", cli->error.message);
    return true;
}

// Left to itself, glibc keeps the memory of the longest mail and the largest picture for good.
static void give_back_large_blocks(void)
{
#ifdef __GLIBC__
    enum { LARGE_BLOCK = 1024 * 1024 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_TRIM_THRESHOLD, LARGE_BLOCK);
#endif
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
                  "Set orders, scenario, mail, seats, ships, revisions, messages, rematches, "
                  "replies, rate or connections"),
        SWITCH_FLAG("verbose", &verbose, "Log every request"),
        {0}};
    if (!cli_parse(cli, flags))
        return false;
    const char *folder = cli_data(cli, data);
    Settings settings;
    if (!settings_read(cli->arena, folder, &settings, &cli->error) ||
        !apply_flags(cli, listen, url, cli_list(limits), &settings))
        return false;
    MailProgress mail_progress = {0};
    ServerSettings server_settings = {folder,          settings.listen, settings.url,
                                      settings.limits, &SYSTEM_CLOCK,   &mail_progress};

    // Blocked before any thread starts, so that only the wait below receives them.
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    give_back_large_blocks();
    log_set_level(verbose ? LOG_REQUESTS : LOG_GAMES);

    Server *server = server_start(&server_settings, &cli->error);
    if (!server)
        return false;
    if (server_folder(server)->is_new)
        log_line(LOG_GAMES, "made %s: keep a copy somewhere safe, since no game opens without it",
                 server_folder(server)->secret_file);
    PostOffice *office = post_office_start(
        &(PostSettings){server_referee(server), &settings.mail, folder, settings.url});
    log_line(LOG_GAMES, "listening on %s", server_address(server));
    sigwait(&stops, &(int){0});
    post_office_stop(office);
    server_stop(server);
    log_line(LOG_GAMES, "stopped");
    return true;
}

const Command SERVE_COMMAND = {"serve", "", "Run the server", 0, 0, serve};
