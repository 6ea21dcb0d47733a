#include "cli/cli.h"

#include "client/seat.h"
#include "rules/scenario.h"

static bool rematch(Cli *cli)
{
    Arena *arena = cli->arena;
    SeatChoice choice = {0};
    char *data = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {SEAT_FLAGS(choice), HOST_DATA_FLAG(&data), JSON_FLAG(&json), {0}};
    Player *veteran = cli_parse(cli, flags) ? cli_player_following(cli, choice) : NULL;
    const Field *reply = veteran ? player_ask_rematch(arena, veteran, &cli->error) : NULL;
    Membership invited;
    if (!reply ||
        !membership_from_link(arena, field_text(field_at(reply, "invite")), &invited, &cli->error))
        return false;
    // By the address that this player already uses, and not by one that the server names.
    invited.server = veteran->membership.server;
    const char *link = text_format(
        arena, "%s#%s", invited.seat ? membership_link(arena, &invited) : "", invited.secret);
    // A choice of custody carries over, but not what was only the old game's default.
    const CustodyChoice *custody = &veteran->membership.custody;
    bool was_chosen = custody->kind != custody_default(veteran->chain->terms.format).kind;
    Player *player = player_join(
        arena, veteran->home, link,
        (JoinChoices){was_chosen ? custody : NULL, .data = cli_data(cli, data)}, &cli->error);
    if (!player || !print_welcome(cli, player, json))
        return false;
    if (!json && field_present(field_at(reply, "watch")))
        printf("For any number of spectators:\n  sealed join '%s'\n",
               field_title(field_at(reply, "watch")));
    return true;
}

const Command REMATCH_COMMAND = {"rematch", "", "Start or join another game like one that is over",
                                 0,         0,  rematch};
