// Saying something, and reading what has been said.
#include "cli/cli.h"

#include <string.h>

#include "platform/clock.h"
#include "platform/files.h"
#include "platform/unicode.h"
#include "report/plain.h"
#include "rules/scenario.h"
#include "seal/ledger/news_text.h"

static bool say(Cli *cli)
{
    Arena *arena = cli->arena;
    SeatChoice choice = {0};
    char **readers = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        LIST_FLAG("to", &readers, "SEAT|team",
                  "Only for this seat, or for your team; may be repeated"),
        SEAT_FLAGS(choice),
        JSON_FLAG(&json),
        {0}};
    if (!cli_parse(cli, flags) || !cli_expect_text(cli, cli_phrase(cli, 0)))
        return false;
    // On one line, so that no message can pass for the start of another's.
    char *text = arena_adopt(arena, g_strdup(cli_phrase(cli, 0)));
    g_strstrip(g_strdelimit(text, "\r\n\t", ' '));
    Player *player = cli_player_following(cli, choice);
    if (!player)
        return false;
    Message message = {player->viewer, 0, text};
    Texts names = cli_list(readers);
    FOR_EACH (const char *, name, names) {
        SeatSet to;
        if (!cli_expect_text(cli, *name) || !message_readers(arena, player->chain, player->viewer,
                                                             *name, unicode_fold, &to, &cli->error))
            return false;
        if (!to && names.count > 1)
            return cli_wrong_call(cli, "--to all goes with no other");
        message.to |= to;
    }
    if (strlen(text) > LONGEST_MESSAGE)
        return fail(&cli->error, "a message is at most %d bytes, and this has %zu", LONGEST_MESSAGE,
                    strlen(text));
    if (!player_say(arena, player, message.to, text, &cli->error))
        return false;
    Value *object = value_new(arena, VALUE_OBJECT);
    message_put(object, player->chain, &message);
    return json ? print_json(cli, object)
                : print_wrapped(cli, "%s", message_text(arena, player->chain, &message));
}

void print_chat(Cli *cli, const Player *player, Chat chat)
{
    Text text = {cli->arena};
    FOR_EACH (const Said, said, chat) {
        text_add(&text, "%s\n", instant_local_text(cli->arena, said->time));
        plain_wrap(&text, 2, 4, message_text(cli->arena, player->chain, &said->message));
    }
    print_text(text_string(&text));
}

static bool chat(Cli *cli)
{
    Arena *arena = cli->arena;
    SeatChoice choice = {0};
    gboolean json = false;
    const GOptionEntry flags[] = {SEAT_FLAGS(choice), JSON_FLAG(&json), {0}};
    Player *player = cli_parse(cli, flags) ? cli_player_following(cli, choice) : NULL;
    Chat all;
    if (!player || !player_chat(arena, player, false, &all, &cli->error))
        return false;
    player_mark_read(arena, player, false, all);
    if (!json) {
        print_chat(cli, player, all);
        return all.count > 0 || print_text("Nothing has been said. To start: sealed say TEXT\n");
    }
    Value *list = value_new(arena, VALUE_LIST);
    FOR_EACH (const Said, said, all) {
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        wire_put_instant(item, "time", said->time);
        message_put(item, player->chain, &said->message);
    }
    return print_json(cli, list);
}

const Command SAY_COMMAND = {"say", "TEXT",     "Chat, to all, to your team or to one seat",
                             1,     ANY_NUMBER, say};
const Command CHAT_COMMAND = {"chat", "", "Read all that has been said to you or by you",
                              0,      0,  chat};
