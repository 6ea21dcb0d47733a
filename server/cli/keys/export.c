#include "cli/cli.h"

static bool export(Cli *cli)
{
    SeatChoice choice = {0};
    gboolean receipts = false;
    const GOptionEntry flags[] = {
        SWITCH_FLAG("receipts", &receipts, "Print your receipts instead, for someone else's audit"),
        SEAT_FLAGS(choice),
        SWITCH_FLAG("json", &(gboolean){0}, "No effect: this is always JSON Lines"),
        {0}};
    Player *player = cli_parse(cli, flags) ? cli_player(cli, choice) : NULL;
    if (!player)
        return false;
    if (!receipts)
        return player_follow_ledger(cli->arena, player, &cli->error) &&
               print_text(player_ledger(cli->arena, player));
    Texts lines = home_receipts(cli->arena, player->home, player->membership.game);
    FOR_EACH (const char *, line, lines)
        puts(*line);
    return true;
}

const Command EXPORT_COMMAND = {"export", "", "Print the game's ledger as JSON Lines",
                                0,        0,  export};
