#include "cli/cli.h"

#include <limits.h>

#include "report/plain.h"
#include "rules/scenario.h"

static bool gazette(Cli *cli)
{
    Arena *arena = cli->arena;
    SeatChoice choice = {0};
    char *turn_text = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {TEXT_FLAG("turn", &turn_text, "N", "That of an earlier week"),
                                  SEAT_FLAGS(choice),
                                  JSON_FLAG(&json),
                                  {0}};
    int turn = NONE;
    if (!cli_parse(cli, flags) || !cli_number(cli, "turn", turn_text, 1, 1000000, &turn))
        return false;
    Player *player = cli_player(cli, choice);
    const char *path = turn == NONE ? "/gazette" : text_format(arena, "/gazette?turn=%d", turn);
    const Field *reply = player ? player_json(arena, player, (Call){path}, &cli->error) : NULL;
    if (!reply)
        return false;
    if (json)
        return print_json(cli, reply->value);
    Passage passage = {field_title(field_at(reply, "heading"))};
    const Field *lines = field_at(reply, "lines");
    for (int i = 0; i < field_count(lines, 0, INT_MAX); i++)
        *APPEND(arena, passage.lines) = field_line(field_item(lines, i), INT_MAX);
    Text text = {arena};
    plain_passage(&text, &passage);
    return field_ok(reply) && print_text(text_string(&text));
}

const Command GAZETTE_COMMAND = {"gazette", "", "Read a campaign's public news of the last week",
                                 0,         0,  gazette};
