#include "cli/cli.h"

static bool join(Cli *cli)
{
    char *custody = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {TEXT_FLAG("custody", &custody, "referee",
                                            "Who holds the keys to your orders until they are due"),
                                  JSON_FLAG(&json),
                                  {0}};
    if (!cli_parse(cli, flags) || !cli_custody(cli, custody))
        return false;
    Status status;
    Player *player = player_join(cli->arena, home_path(cli->arena), cli->words[0], &cli->error);
    if (!player || !player_status(cli->arena, player, NULL, 0, &status, &cli->error))
        return false;
    if (json)
        return print_json(cli, status.json);
    const char *seat = player->membership.seat;
    printf("You are %s%s %s, game %.8s.\n%s\nRead your report with: sealed report\n",
           seat ? seat : "watching", seat ? " in" : "", status.title, player->chain->id.text,
           status_text(cli->arena, &status));
    return true;
}

const Command JOIN_COMMAND = {
    "join", "LINK", "Take a seat, or a spectator's place, and make it the current game",
    1,      1,      join};
