#include "cli/cli.h"

#include "client/custody.h"
#include "seal/ledger/table.h"

static void print_table_custody(Cli *cli, const Player *player)
{
    const Chain *chain = player->chain;
    SeatSet own = seat_bit(player->viewer);
    if (!(table_members(chain) & own))
        print_wrapped(
            cli,
            "You are the only person in this game, so the referee holds the keys to your orders.");
    else if (!(table_guardians(chain) & own))
        print_wrapped(
            cli, "Your orders are sealed from the host. Until the other players admit you, a turn "
                 "that you finish waits for one of them to look in.");
    else
        print_wrapped(cli, "Your orders are sealed from the host and from the other players, until "
                           "everyone has moved.");
}

static void print_referee_custody(Cli *cli, const Player *player)
{
    const Chain *chain = player->chain;
    print_wrapped(cli, "The referee holds the keys to your orders, so the host could read them.");
    if (chain->terms.format >= FORMAT_TABLE_CUSTODY) {
        print_wrapped(cli, "To shut the host out, run: sealed custody table");
        return;
    }
    print_wrapped(cli, "To shut the host out, hold your own keys with \"sealed custody self\", "
                       "or have a friend hold them by running:");
    printf("  sealed keyholder add '%s'\n", membership_link(cli->arena, &player->membership));
}

void print_custody(Cli *cli, const Player *player)
{
    if (chain_host_seats(player->chain) & seat_bit(player->viewer)) {
        print_wrapped(cli,
                      "Yours is the host's seat, so the referee holds the keys to your orders.");
        return;
    }
    switch (player->membership.custody.kind) {
    case CUSTODY_TABLE:
        print_table_custody(cli, player);
        break;
    case CUSTODY_SELF:
        print_wrapped(cli, "You hold the keys to your own orders, so play waits for this device "
                           "after each window. Any of order, report and status answers, and "
                           "\"sealed keyholder\" does it unattended.");
        break;
    case CUSTODY_KEYHOLDER:
        print_wrapped(
            cli, "Your keyholder holds the keys to your orders. If they have not yet, they run:");
        printf("  sealed keyholder add '%s'\n", membership_link(cli->arena, &player->membership));
        break;
    case CUSTODY_REFEREE:
        print_referee_custody(cli, player);
        break;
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
    "custody", "[table|referee|self|KEY]", "See or change who holds the keys to your orders", 0, 1,
    custody};
