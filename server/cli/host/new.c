// `sealed new`: starts a game on the running server, and prints its invitations.
#include "cli/cli.h"

#include <unistd.h>

#include "cli/host/settings.h"
#include "client/host.h"
#include "platform/unicode.h"
#include "rules/scenario.h"

static bool print_links(Cli *cli, const Value *game)
{
    Arena *arena = cli->arena;

    const Value *bots = value_field(game, "bots");
    printf("Started %s, game %.8s.\n", value_text(arena, value_field(game, "title")),
           value_text(arena, value_field(game, "game")));
    for (int i = 0; i < value_count(bots); i++)
        printf("A bot plays %s.\n", value_text(arena, value_item(bots, i)));
    const Value *by_mail = value_field(game, "mail");
    for (int i = 0; i < value_count(by_mail); i++) {
        const char *seat = value_key(arena, by_mail, i);
        printf("An invitation to play %s is on its way to %s.\n", seat,
               value_text(arena, value_field(by_mail, seat)));
    }
    print_invitations(cli, value_field(game, "invites"));
    if (value_kind(value_field(game, "watch")) == VALUE_TEXT)
        printf("\nFor any number of spectators:\n  sealed join '%s'\n",
               value_text(arena, value_field(game, "watch")));
    return true;
}

// The host's seat gets no share of the players' key, and the players are told, so it must be known.
// Gives the options with the answer added, or NULL.
static const Value *ask_if_host_plays(Cli *cli, const Scenario *scenario, const Value *options,
                                      int bots)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO) ||
        value_field(scenario->options, "host-seat") || scenario->seats.count - bots < 2)
        return options;
    for (;;) {
        char answer[256];
        fprintf(stderr, "Do you play in this game? Type your seat (%s), or \"no\": ",
                text_join(cli->arena, scenario->seats, ", ", " or "));
        if (!fgets(answer, sizeof answer, stdin)) {
            fail(&cli->error, "no game has been started");
            return NULL;
        }
        int seat;
        const char *typed = g_strstrip(answer);
        if (g_utf8_validate(typed, -1, NULL) &&
            seat_named(cli->arena, scenario->seats, typed, unicode_fold, &seat, &(Error){0})) {
            Value *with_seat = value_new(cli->arena, VALUE_OBJECT);
            value_put_fields(cli->arena, with_seat, options);
            value_put_text(with_seat, "host-seat", scenario->seats.items[seat]);
            return with_seat;
        }
        if (text_equal_ignoring_case(typed, "no") || text_equal_ignoring_case(typed, "n"))
            return options;
    }
}

static bool new_game(Cli *cli)
{
    char *data = NULL;
    char **bots = NULL;
    char **by_mail = NULL;
    char **settings = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        DATA_FLAG(&data),
        LIST_FLAG("bot", &bots, "SEAT", "Let a bot play a seat; may be repeated"),
        LIST_FLAG("mail", &by_mail, "SEAT=ADDRESS", "Invite a player by mail; may be repeated"),
        OPTION_FLAG(&settings),
        JSON_FLAG(&json),
        {0}};
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    const Value *addresses = options ? cli_pairs(cli, by_mail, "--mail takes SEAT=ADDRESS") : NULL;
    Scenario scenario;
    if (!addresses || !cli_start_scenario(cli, cli->words[0], options, &scenario))
        return false;
    options = json ? options : ask_if_host_plays(cli, &scenario, options, cli_list(bots).count);
    if (!options)
        return false;
    const Value *game = host_new_game(cli->arena, cli_data(cli, data), scenario.source->value,
                                      options, cli_list(bots), addresses, &cli->error);
    Settings host;
    if (game && by_mail && settings_read(cli->arena, cli_data(cli, data), &host, &(Error){0}) &&
        !host.mail.smtp && !host.mail.sendmail)
        fprintf(stderr, "No mail is set up, so it lands in %s. See: sealed mail check\n",
                host.mail.maildir);
    return game && (json ? print_json(cli, game) : print_links(cli, game));
}

const Command NEW_COMMAND = {
    "new", "SCENARIO", "Start a game from a file or a built-in name, and print its links",
    1,     1,          new_game};
