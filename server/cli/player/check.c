#include "cli/cli.h"

#include "platform/files.h"
#include "platform/unicode.h"
#include "referee/limits.h"
#include "rules/heading.h"

// Orders that come just after a deadline were most likely written for the window that it closed.
static bool check_not_late(Arena *arena, const OrderFile *file, Error *error)
{
    const Player *player = file->player;
    bool was_absent = player->chain->pace.missed & seat_bit(player->viewer) ||
                      player->chain->occupants[player->viewer].standing_in;
    return !was_absent || has_heading(arena, file->text, unicode_fold) ||
           refuse(error, ERROR_STALE_WINDOW,
                  "your last window closed without you. Read your report; if these orders are for "
                  "the %s, put %s at the top",
                  file->is_ahead ? "window to come" : "window now open",
                  heading_text(arena, player->rules, file->place, player->membership.seat));
}

bool cli_check_orders(Cli *cli, SeatChoice choice, bool may_draft, OrderFile *file)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    file->path = cli->words[0];
    file->text = file_read_text(arena, file->path, LONGEST_ORDERS, "orders", error);
    file->player = file->text ? cli_player(cli, choice) : NULL;
    if (!file->player)
        return false;
    // The next window may be waiting for this very device.
    Custody custody = file->player->membership.custody.kind;
    if ((custody == CUSTODY_SELF || custody == CUSTODY_TABLE) &&
        !player_status(arena, file->player, NULL, 0, &(Status){0}, error))
        return false;
    file->facts = player_facts(arena, file->player, NONE, error);
    if (!file->facts)
        return false;
    file->is_ahead = may_draft && player_may_draft(file->player, file->facts, &file->place);
    if (!file->is_ahead)
        file->place = file->player->chain->wait.place;
    if (!(file->is_ahead || player_expect_due(file->player, error)) ||
        !check_not_late(arena, file, error))
        return false;
    return player_check(arena, file->player, file->facts, file->text, NULL, &file->checked,
                        error) ||
           error_in(error, "%s", file_label(file->path));
}

static bool check(Cli *cli)
{
    SeatChoice choice = {0};
    gboolean json = false;
    const GOptionEntry flags[] = {SEAT_FLAGS(choice), JSON_FLAG(&json), {0}};
    OrderFile file;
    if (!cli_parse(cli, flags) || !cli_check_orders(cli, choice, true, &file))
        return false;
    const Checked *checked = &file.checked;
    print_remarks(file.path, checked->faults, checked->warnings);
    if (json)
        print_json(cli, checked_json(cli, checked));
    else
        printf("%s%s\n", checked->restated,
               checked->faults.count ? "" : "# No faults. Nothing has been sent.");
    return checked->faults.count == 0;
}

const Command CHECK_COMMAND = {"check", "FILE", "Check orders on this machine, and send nothing",
                               1,       1,      check};
