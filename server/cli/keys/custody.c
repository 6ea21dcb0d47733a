#include "cli/cli.h"

#include "client/seat.h"

void print_custody(Cli *cli, const Player *player)
{
    const Chain *chain = player->chain;
    const char *link = membership_link(cli->arena, &player->membership);
    switch (player->membership.custody.kind) {
    case CUSTODY_SELF:
        print_wrapped(cli, "You hold the keys to your own orders, so play waits for this device "
                           "after each window. Any of order, report and status answers, and "
                           "\"sealed keyholder\" does it unattended.");
        break;
    case CUSTODY_KEYHOLDER:
        print_wrapped(
            cli, "Your keyholder holds the keys to your orders. If they have not yet, they run:");
        printf("  sealed keyholder add '%s'\n", link);
        break;
    default:
        if (chain->host_seat == player->viewer) {
            print_wrapped(
                cli, "Yours is the host's seat, so the referee holds the keys to your orders.");
            break;
        }
        if (chain->host_seat == NONE)
            print_wrapped(cli, "The referee holds the keys to your orders, so the host could read "
                               "them and foresee the dice.");
        else
            print_wrapped(
                cli,
                "The host plays %s in this game, and could read your orders and foresee the dice.",
                chain->seats.items[chain->host_seat]);
        print_wrapped(cli, "To shut the host out, hold your own keys with \"sealed custody self\", "
                           "or have a friend hold them by running:");
        printf("  sealed keyholder add '%s'\n", link);
    }
}

static bool custody(Cli *cli)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    SeatChoice seat = {0};
    gboolean json = false;
    const GOptionEntry flags[] = {SEAT_FLAGS(seat), JSON_FLAG(&json), {0}};
    Player *player = cli_parse(cli, flags) ? cli_player(cli, seat) : NULL;
    if (!player)
        return false;
    if (!player->membership.seat)
        return fail(error, "a spectator has no orders, and so no custody");
    CustodyChoice choice;
    if (cli->word_count > 0 && (!custody_choice_read(arena, cli->words[0], &choice, error) ||
                                !player_change_custody(arena, player, choice, error)))
        return false;
    if (!player_status(arena, player, NULL, 0, &(Status){0}, error) ||
        !player_follow_ledger(arena, player, error))
        return false;
    const char *chosen = CUSTODY_NAMES[player->membership.custody.kind];
    if (!player_check_custody(player, error))
        return false;
    if (!json) {
        print_custody(cli, player);
        return true;
    }
    Value *object = value_new(arena, VALUE_OBJECT);
    value_put_text(object, "custody", chosen);
    value_put_text(object, "link", membership_link(arena, &player->membership));
    return print_json(cli, object);
}

const Command CUSTODY_COMMAND = {
    "custody", "[referee|self|KEY]", "See or change who holds the keys to your orders", 0, 1,
    custody};
