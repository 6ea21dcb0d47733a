// `sealed new`: starts a game on the running server, and prints its invitations.
#include "cli/cli.h"

#include <unistd.h>

#include "cli/host/settings.h"
#include "client/host.h"
#include "platform/unicode.h"
#include "rules/scenario.h"

static bool print_links(Cli *cli, const Value *game, const char *hosting)
{
    Arena *arena = cli->arena;

    const Value *bots = value_field(game, "bots");
    printf("Started %s, game %.8s.\n", value_text(arena, value_field(game, "title")),
           value_text(arena, value_field(game, "game")));
    print_text(hosting);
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

// The seats that are left for people. A bot's seat that is misspelt is for the server to refuse.
static Texts seats_without_bots(Arena *arena, const Scenario *scenario, Texts bots)
{
    SeatSet taken = 0;
    int seat;
    FOR_EACH (const char *, bot, bots)
        if (g_utf8_validate(*bot, -1, NULL) &&
            seat_named(arena, scenario->seats, *bot, unicode_fold, &seat, &(Error){0}))
            taken |= seat_bit(seat);
    Texts left = {0};
    for (seat = 0; seat < scenario->seats.count; seat++)
        if (!(taken & seat_bit(seat)))
            *APPEND(arena, left) = scenario->seats.items[seat];
    return left;
}

// The host's seat gets no share of the players' key, and the players are told, so it must be known.
// `host_seat` is left alone if the host does not play.
static bool ask_if_host_plays(Cli *cli, Texts seats, const char **host_seat)
{
    const char *choices = text_join(cli->arena, seats, ", ", " or ");
    fprintf(stderr, "Do you play in this game? Type your seat (%s), or \"no\": ", choices);
    for (char answer[256]; fgets(answer, sizeof answer, stdin);) {
        int seat;
        const char *typed = g_strstrip(answer);
        if (g_utf8_validate(typed, -1, NULL) &&
            seat_named(cli->arena, seats, typed, unicode_fold, &seat, &(Error){0})) {
            *host_seat = seats.items[seat];
            return true;
        }
        if (text_equal_ignoring_case(typed, "no") || text_equal_ignoring_case(typed, "n"))
            return true;
        fprintf(stderr, "Which seat is yours? Type %s, or \"no\" if you only host: ", choices);
    }
    fputc('\n', stderr);
    return fail(&cli->error, "no game has been started");
}

static const char *host_seat_text(Arena *arena, const char *host_seat, Texts people)
{
    if (*host_seat)
        return text_format(arena, "You play %s, and everyone who joins is told so.\n", host_seat);
    return people.count > 1 ? "Everyone who joins is told that you, the host, do not play.\n" : "";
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
        LIST_FLAG(
            "option", &settings, "K=V",
            "Set an option, such as deadline=2d, or host-seat=SEAT if you play; may be repeated"),
        JSON_FLAG(&json),
        {0}};
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    const Value *addresses = options ? cli_pairs(cli, by_mail, "--mail takes SEAT=ADDRESS") : NULL;
    Scenario scenario;
    if (!addresses || !cli_start_scenario(cli, cli->words[0], options, &scenario))
        return false;
    Texts people = seats_without_bots(cli->arena, &scenario, cli_list(bots));
    const char *host_seat = value_text(cli->arena, value_field(scenario.options, "host-seat"));
    bool may_ask = !json && isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
    if (may_ask && !*host_seat && people.count > 1 && !ask_if_host_plays(cli, people, &host_seat))
        return false;
    Value *settled = value_new(cli->arena, VALUE_OBJECT);
    value_put_fields(cli->arena, settled, options);
    if (*host_seat)
        value_put_text(settled, "host-seat", host_seat);
    const Value *game = host_new_game(cli->arena, cli_data(cli, data), scenario.source->value,
                                      settled, cli_list(bots), addresses, &cli->error);
    Settings host;
    if (game && by_mail && settings_read(cli->arena, cli_data(cli, data), &host, &(Error){0}) &&
        !host.mail.smtp && !host.mail.sendmail)
        fprintf(stderr, "No mail is set up, so it lands in %s. See: sealed mail check\n",
                host.mail.maildir);
    return game && (json ? print_json(cli, game)
                         : print_links(cli, game, host_seat_text(cli->arena, host_seat, people)));
}

const Command NEW_COMMAND = {
    "new", "SCENARIO", "Start a game from a file or a built-in name, and print its links",
    1,     1,          new_game};
