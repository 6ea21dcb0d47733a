#include "cli/cli.h"

#include "client/hosting.h"
#include "client/seat.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/table.h"

bool print_welcome(Cli *cli, Player *player, bool json)
{
    Status status;
    if (!player_status(cli->arena, player, NULL, 0, &status, &cli->error))
        return false;
    if (json)
        return print_json(cli, status.json);
    const char *seat = player->membership.seat;
    printf("You are %s%s %s, game %.8s.\n", seat ? seat : "watching", seat ? " in" : "",
           status.title, player->chain->id.text);
    print_wrapped(cli, "%s", hosting_text(cli->arena, player->chain, player->viewer));
    player_mark_hosting_read(cli->arena, player);
    const Chain *chain = player->chain;
    SeatSet newcomers = table_members(chain) & ~table_guardians(chain);
    if (seat &&
        (player->membership.custody.kind != CUSTODY_TABLE || newcomers & seat_bit(player->viewer)))
        print_custody(cli, player);
    printf("%s\nRead your report with: sealed report\n", status_text(cli->arena, &status));
    return true;
}

static bool join(Cli *cli)
{
    char *custody = NULL;
    char *data = NULL;
    gboolean has_moved = false;
    gboolean json = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("custody", &custody, "table|referee|self|KEY",
                  "Who holds the keys to your orders until they are due (table)"),
        MOVE_FLAG(&has_moved),
        HOST_DATA_FLAG(&data),
        JSON_FLAG(&json),
        {0}};
    CustodyChoice choice;
    if (!cli_parse(cli, flags) ||
        (custody && !custody_choice_read(cli->arena, custody, &choice, &cli->error)))
        return false;
    Player *player = player_join(
        cli->arena, home_path(cli->arena), cli->words[0],
        (JoinChoices){custody ? &choice : NULL, has_moved, cli_data(cli, data)}, &cli->error);
    return player && print_welcome(cli, player, json);
}

const Command JOIN_COMMAND = {
    "join", "LINK", "Take a seat, or a spectator's place, and make it the current game",
    1,      1,      join};
