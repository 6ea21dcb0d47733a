#include "client/requests.h"

#include <limits.h>

#include <glib.h>

#include "platform/files.h"

static bool expect_seat(const Player *player, Error *error)
{
    return player->viewer != SPECTATOR ||
           fail(error, "you are watching this game, and only its players can do that");
}

static const Field *send_signed(Arena *arena, Player *player, const char *path,
                                const Value *request, Error *error)
{
    Value *body = value_new(arena, VALUE_OBJECT);
    wire_put_signed(arena, body, "request",
                    statement_sign(arena, &player->keys, "request", request));
    return player_json(arena, player, (Call){path, .body = body}, error);
}

bool player_request(Arena *arena, Player *player, NewsKind kind, const Value *fields_or_null,
                    Error *error)
{
    const Chain *chain = player->chain;
    if (!expect_seat(player, error))
        return false;
    int counter = chain->occupants[player->viewer].counter + 1;
    Value *request = request_new(arena, chain, player->viewer, NEWS_NAMES[kind], counter);
    value_put_fields(arena, request, fields_or_null);
    return send_signed(arena, player, "/requests", request, error) &&
           player_follow_ledger(arena, player, error) &&
           (chain->occupants[player->viewer].counter >= counter ||
            fail(error, "the server took your request, but its ledger does not show it"));
}

bool player_say(Arena *arena, Player *player, SeatSet to, const char *text, Error *error)
{
    // Asks for the messages past the end, since only the counter is wanted.
    const Field *reply =
        expect_seat(player, error)
            ? player_json(arena, player, (Call){text_format(arena, "/chat?from=%d", INT_MAX - 1)},
                          error)
            : NULL;
    if (!reply)
        return false;
    int counter = field_number(field_at(reply, "counter"), 0, INT_MAX - 1) + 1;
    Value *request = request_new(arena, player->chain, player->viewer, "say", counter);
    wire_put_seats(request, "to", player->chain->seats, to);
    value_put_text(request, "text", text);
    return field_ok(reply) && send_signed(arena, player, "/chat", request, error);
}

const Field *player_ask_rematch(Arena *arena, Player *player, Error *error)
{
    if (!expect_seat(player, error))
        return NULL;
    return send_signed(arena, player, "/rematch",
                       request_new(arena, player->chain, player->viewer, "rematch", 1), error);
}

// A restore may lose messages, so the count starts again: better to show some twice than miss one.
static const char *bookmark_path(Arena *arena, const Player *player)
{
    int restores = 0;
    FOR_EACH (const News, news, player->chain->news)
        restores += news->kind == NEWS_RESTORED;
    return player_file(arena, player, text_format(arena, "chat-read-%d", restores));
}

static int bookmark(Arena *arena, const Player *player, bool unread_only)
{
    const char *text =
        unread_only ? file_read_line(arena, bookmark_path(arena, player), &(Error){0}) : NULL;
    return text ? (int)MIN(g_ascii_strtoull(text, NULL, 10), INT_MAX / 2) : 0;
}

bool player_chat(Arena *arena, Player *player, bool unread_only, Chat *chat, Error *error)
{
    const Chain *chain = player->chain;
    const char *path = text_format(arena, "/chat?from=%d", bookmark(arena, player, unread_only));
    const Field *reply = player_json(arena, player, (Call){path}, error);
    *chat = (Chat){0};
    if (!reply)
        return false;
    const Field *list = field_at(reply, "messages");
    for (int i = 0; i < field_count(list, 0, INT_MAX) && field_ok(list); i++) {
        const Field *item = field_item(list, i);
        Signed text = wire_signed(field_at(item, "request"));
        Said *said = APPEND(arena, *chat);
        said->time = wire_instant(field_at(item, "time"));
        message_read_signed(arena, chain, text, &said->message, error);
    }
    return field_ok(reply);
}

void player_mark_read(Arena *arena, Player *player, bool unread_only, Chat chat)
{
    int count = bookmark(arena, player, unread_only) + chat.count;
    // If this fails, the messages are only shown again.
    if (chat.count > 0)
        file_write_line(arena, bookmark_path(arena, player), text_format(arena, "%d", count),
                        &(Error){0});
}
