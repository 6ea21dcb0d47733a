#include "cli/cli.h"

#include "client/seat.h"
#include "platform/files.h"

static bool recover(Cli *cli, RecoveryChoices choices, bool json)
{
    const char *code = cli->words[0];
    if (text_equal(code, "-"))
        code = file_read_line(cli->arena, "-", &cli->error);
    Player *player =
        code ? player_recover(cli->arena, home_path(cli->arena), code, choices, &cli->error) : NULL;
    if (!player)
        return false;
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_text(object, "game", player->chain->id.text);
    value_put_text(object, "seat", player->membership.seat);
    value_put_text(object, "custody", CUSTODY_NAMES[player->membership.custody.kind]);
    if (json)
        return print_json(cli, object);
    print_wrapped(cli, "You are %s in %s again, game %.8s.", player->membership.seat,
                  player->chain->terms.title, player->chain->id.text);
    // This device has only the server's word for how far the ledger has got.
    print_custody(cli, player);
    return true;
}

static bool recovery(Cli *cli)
{
    SeatChoice seat = {0};
    gboolean has_moved = false;
    gboolean is_keyholders = false;
    gboolean json = false;
    const GOptionEntry flags[] = {SEAT_FLAGS(seat),
                                  MOVE_FLAG(&has_moved),
                                  SWITCH_FLAG("keyholder", &is_keyholders,
                                              "With a code from release 1.0: also restore the key "
                                              "with which you hold keys for friends"),
                                  JSON_FLAG(&json),
                                  {0}};
    if (!cli_parse(cli, flags))
        return false;
    if (cli->word_count > 0)
        return recover(cli, (RecoveryChoices){has_moved, is_keyholders}, json);
    const Player *player = cli_player(cli, seat);
    if (!player || !player->membership.seat)
        return player &&
               fail(&cli->error, "a spectator has no seat to recover; join again by the link");
    const char *code = player_recovery_code(cli->arena, player);
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_text(object, "code", code);
    if (json)
        return print_json(cli, object);
    print_wrapped(cli,
                  "Keep this to yourself: whoever has it can play as you in %s. To restore this "
                  "seat on another device, run there:",
                  player->membership.has_seed ? "your games on this server"
                                              : "every game that you joined with release 1.0, and "
                                                "has the keys that you hold for friends");
    printf("  sealed recovery '%s'\n", code);
    return true;
}

const Command RECOVERY_COMMAND = {
    "recovery", "[CODE]", "Print a seat's recovery code, or restore a seat from one",
    0,          1,        recovery};
