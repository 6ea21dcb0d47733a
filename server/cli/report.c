#include "cli/cli.h"

#include "report/plain.h"

static bool report(Cli *cli)
{
    Arena *arena = cli->arena;
    SeatChoice choice = {0};
    char *turn_text = NULL;
    gboolean wait = false;
    gboolean json = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("turn", &turn_text, "N",
                  "The report as it stood at the end of a turn; 0 is the briefing"),
        SWITCH_FLAG("wait", &wait, "First wait until your orders are wanted, or the game is over"),
        SEAT_FLAGS(choice),
        SWITCH_FLAG("json", &json, "Print the view"),
        {0}};
    int turn = NONE;
    if (!cli_parse(cli, flags) || !cli_number(cli, "turn", turn_text, 0, 1000000, &turn))
        return false;
    Player *player = cli_player(cli, choice);
    Status status;
    if (!player || !player_status(arena, player, wait ? status_wants_player : NULL, NONE, &status,
                                  &cli->error))
        return false;
    const Facts *facts = player_facts(arena, player, turn, &cli->error);
    if (!facts)
        return false;
    if (json)
        return print_json(cli, player->rules->view(arena, facts));

    Report told = player->rules->report(arena, facts);
    const char *next = NULL;
    if (turn != NONE)
        plain_look_back(arena, &told);
    else if (player->chain->stage == STAGE_STEP)
        plain_await_custodians(&told);
    if (status.ready)
        told.wanted = NULL;
    if (told.wanted)
        next = "# To answer: sealed orders --template >FILE; edit it; sealed order FILE";
    else if (turn == NONE && status.result)
        next = "To check every order and die: sealed export | sealed verify -";
    else if (turn == NONE)
        next = text_format(arena, "%s%s", status.ready ? "Your orders are in. " : "",
                           status_text(arena, &status));
    // From the signed ledger, so that a player is held to the deadline that they were shown.
    Pace pace = pace_of(arena, player->chain);
    if (turn == NONE && !status.result)
        print_pace(cli, &pace, "\n");
    print_text(plain_report(arena, &told, player->membership.seat));
    return !next || (print_text("\n") && print_wrapped(cli, "%s", next));
}

const Command REPORT_COMMAND = {"report", "", "Read what happened, and what is wanted next",
                                0,        0,  report};
