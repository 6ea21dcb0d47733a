#include "cli/cli.h"

#include "client/hosting.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/pace.h"

typedef struct {
    const Membership *membership;
    Player *player;
    Status status;
    int unread;
    Error error;
    int urgency; // Lower comes first.
} Line;

// The game may only just have ended, between the status and the ledger.
static bool agrees_on_end(Arena *arena, Line *line)
{
    return line->status.result || !chain_is_over(line->player->chain) ||
           (player_status(arena, line->player, NULL, 0, &line->status, &line->error) &&
            player_check_end_is_known(line->player, line->status.json, &line->error));
}

static Line ask(Cli *cli, const char *home, const Membership *membership)
{
    Line line = {membership};
    Player *player = line.player = player_open(cli->arena, home, membership, &line.error);
    if (!player || !player_status(cli->arena, player, NULL, 0, &line.status, &line.error) ||
        (print_notes(player_send_draft(cli->arena, player)) &&
         !player_status(cli->arena, player, NULL, 0, &line.status, &line.error)) ||
        !player_follow_ledger(cli->arena, player, &line.error) ||
        !agrees_on_end(cli->arena, &line)) {
        line.urgency = 2;
        return line;
    }
    line.urgency = line.status.result ? 3 : !status_wants_player(&line.status);
    Chat chat;
    player_chat(cli->arena, player, true, &chat, &(Error){0});
    FOR_EACH (const Said, said, chat)
        line.unread += said->message.seat != player->viewer;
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

static void put_line(Arena *arena, Value *list, const Line *line, bool current)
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
    static const char *const COPIED[] = {"title",  "turn",  "time",      "when",   "window",
                                         "result", "seats", "restoring", "rematch"};
    for (int i = 0; i < COUNT_OF(COPIED); i++)
        value_put_copy(item, COPIED[i], value_field(line->status.json, COPIED[i]));
    wire_put_pace(arena, item, line->player->chain);
    if (line->status.restoring)
        wire_put_standstill(item);
    value_put_number(item, "unread", line->unread);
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
    if (line->error.code)
        return;
    Texts lines = {0};
    if (!line->status.result && !line->status.restoring)
        lines = news_lines(cli->arena, line->player->chain, line->player->viewer, NULL);
    Texts trouble = line->status.result ? (Texts){0} : own_notice_trouble(cli->arena, line->player);
    FOR_EACH (const char *, text, trouble)
        *APPEND(cli->arena, lines) = *text;
    const char *hosting = player_unread_hosting(cli->arena, line->player);
    if (hosting && !line->status.result)
        *APPEND(cli->arena, lines) = hosting;
    if (line->unread)
        texts_add(cli->arena, &lines, "%s: see \"sealed chat\".",
                  text_count(cli->arena, line->unread, "new message"));
    FOR_EACH (const char *, text, lines)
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
            put_line(cli->arena, list, &lines[i], current);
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
