#include "cli/cli.h"

#include "client/host.h"

static bool print_links(Cli *cli, const Value *game)
{
    Arena *arena = cli->arena;

    const Value *bots = value_field(game, "bots");
    printf("Started %s, game %.8s.\n", value_text(arena, value_field(game, "title")),
           value_text(arena, value_field(game, "game")));
    for (int i = 0; i < value_count(bots); i++)
        printf("A bot plays %s.\n", value_text(arena, value_item(bots, i)));
    print_invitations(cli, value_field(game, "invites"));
    if (value_kind(value_field(game, "watch")) == VALUE_TEXT)
        printf("\nFor any number of spectators:\n  sealed join '%s'\n",
               value_text(arena, value_field(game, "watch")));
    return true;
}

static bool new_game(Cli *cli)
{
    char *data = NULL;
    char **bots = NULL;
    char **settings = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        DATA_FLAG(&data),
        LIST_FLAG("bot", &bots, "SEAT", "Let a bot play a seat; may be repeated"),
        OPTION_FLAG(&settings),
        JSON_FLAG(&json),
        {0}};
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    Scenario scenario;
    if (!options || !cli_start_scenario(cli, cli->words[0], options, &scenario))
        return false;
    const Value *game = host_new_game(cli->arena, cli_data(cli, data), scenario.source->value,
                                      options, cli_list(bots), &cli->error);
    return game && (json ? print_json(cli, game) : print_links(cli, game));
}

const Command NEW_COMMAND = {
    "new", "SCENARIO", "Start a game from a file or a built-in name, and print its links",
    1,     1,          new_game};
