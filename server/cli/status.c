#include "cli/cli.h"

typedef struct {
    const Membership *membership;
    Status status;
    Error error;
    int urgency; // Lower comes first.
} Line;

static Line ask(Cli *cli, const char *home, const Membership *membership)
{
    Line line = {membership};
    Player *player = player_open(cli->arena, home, membership, &line.error);
    if (!player || !player_status(cli->arena, player, NULL, 0, &line.status, &line.error))
        line.urgency = 2;
    else
        line.urgency = line.status.result ? 3 : !status_wants_player(&line.status);
    return line;
}

static int compare_lines(const void *first, const void *second)
{
    const Line *a = first;
    const Line *b = second;
    int by_game = g_strcmp0(a->membership->game.text, b->membership->game.text);
    if (a->urgency != b->urgency)
        return a->urgency - b->urgency;
    return by_game ? by_game : g_strcmp0(a->membership->seat, b->membership->seat);
}

static void put_line(Value *list, const Line *line, bool current)
{
    Value *item = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(item, "game", line->membership->game.text);
    value_put_text(item, "seat", line->membership->seat);
    value_put_text(item, "server", line->membership->server);
    value_put_truth(item, "current", current);
    if (line->error.code) {
        value_put_text(item, "error", line->error.message);
        return;
    }
    static const char *const COPIED[] = {"title", "turn",     "time",   "window", "result",
                                         "seats", "deadline", "paused", "missed", "rulings"};
    for (int i = 0; i < COUNT_OF(COPIED); i++)
        value_put_copy(item, COPIED[i], value_field(line->status.json, COPIED[i]));
    value_put_text(item, "trouble", line->status.trouble);
    value_put_truth(item, "due", line->status.due);
    value_put_truth(item, "ready", line->status.ready);
}

static void print_line(Cli *cli, const Line *line, bool current)
{
    const Membership *membership = line->membership;
    printf("%c %.8s  %s%s%s%s\n            %s\n", current ? '*' : ' ', membership->game.text,
           line->error.code ? "" : line->status.title, line->error.code ? "" : ", ",
           membership->seat ? "as " : "watching", membership->seat ? membership->seat : "",
           line->error.code ? line->error.message : status_text(cli->arena, &line->status));
    if (line->error.code || line->status.result)
        return;
    Texts pace = pace_lines(cli->arena, &line->status.pace);
    FOR_EACH (const char *, text, pace)
        printf("            %s\n", *text);
}

static bool status(Cli *cli)
{
    gboolean json = false;
    const GOptionEntry flags[] = {JSON_FLAG(&json), {0}};
    if (!cli_parse(cli, flags))
        return false;
    const char *home = home_path(cli->arena);
    Memberships all = home_list(cli->arena, home);
    Line *lines = arena_allocate(cli->arena, (size_t)all.count, sizeof(Line));
    for (int i = 0; i < all.count; i++)
        lines[i] = ask(cli, home, &all.items[i]);
    qsort(lines, (size_t)all.count, sizeof(Line), compare_lines);

    Value *list = value_new(cli->arena, VALUE_LIST);
    int unanswered = 0;
    for (int i = 0; i < all.count; i++) {
        bool current = home_is_current(cli->arena, home, lines[i].membership);
        unanswered += lines[i].error.code != ERROR_NONE;
        if (json)
            put_line(list, &lines[i], current);
        else
            print_line(cli, &lines[i], current);
    }
    if (json)
        print_json(cli, list);
    else if (all.count == 0)
        print_text("You are in no game yet. Take a seat with: sealed join LINK\n");
    return !unanswered ||
           fail(&cli->error, "no word of %s", text_count(cli->arena, unanswered, "game"));
}

const Command STATUS_COMMAND = {"status", "", "See what waits for you, in every game",
                                0,        0,  status};
