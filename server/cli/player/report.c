#include "cli/cli.h"

#include "client/hosting.h"
#include "report/plain.h"
#include "seal/ledger/news_text.h"

// A report is worth reading even if these cannot be had.
static void print_post(Cli *cli, Player *player)
{
    Chat chat;
    Error fault = {0};
    Texts lines = own_notice_trouble(cli->arena, player);
    const char *hosting = player_unread_hosting(cli->arena, player);
    if (hosting)
        *APPEND(cli->arena, lines) = hosting;
    if (!player_chat(cli->arena, player, true, &chat, &fault)) {
        texts_add(cli->arena, &lines, "The chat cannot be shown: %s.", fault.message);
        chat.count = 0;
    }
    print_text(lines.count + chat.count > 0 ? "\n" : "");
    print_lines(cli, lines);
    print_chat(cli, player, chat);
    player_mark_hosting_read(cli->arena, player);
    player_mark_read(cli->arena, player, true, chat);
}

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
    if (print_notes(player_send_draft(arena, player)) &&
        !player_status(arena, player, NULL, 0, &status, &cli->error))
        return false;
    const Facts *facts = player_facts(arena, player, turn, &cli->error);
    if (!facts)
        return false;
    if (json) {
        Value *view = player->rules->view(arena, facts);
        if (turn == NONE)
            view_note_ending(view, player->chain);
        return print_json(cli, view);
    }

    Report told = player->rules->report(arena, facts);
    Place ahead;
    if (player_may_draft(player, facts, &ahead))
        report_offer_draft(arena, player->rules, &told, ahead);
    if (status.ready || status.restoring)
        told.wanted = NULL;
    // From the signed ledger, so that a player is held to the deadline that they were shown.
    print_text(report_with_news(arena, player->chain, &told, player->viewer, turn));
    if (turn != NONE)
        return true;
    print_post(cli, player);
    print_text("\n");
    if (told.wanted)
        return print_wrapped(
            cli, "# To answer: sealed orders --template >FILE; edit it; sealed order FILE");
    if (status.result && status.has_rematch)
        print_wrapped(cli, "There is a rematch. To join it: sealed rematch");
    if (status.result)
        return print_wrapped(cli, "To check every order and die: sealed export | sealed verify -");
    return print_wrapped(cli, "%s%s", status.ready ? "Your orders are in. " : "",
                         status_text(arena, &status));
}

const Command REPORT_COMMAND = {"report", "", "Read what happened, and what is wanted next",
                                0,        0,  report};
