#include "client/host.h"

#include <glib.h>

#include "client/api.h"
#include "store/folder.h"

const Value *host_call(Arena *arena, const char *data, const char *path, const Value *body,
                       Error *error)
{
    HostAccess access;
    if (!folder_read_access(arena, data, &access, error))
        return NULL;
    return api_json(arena, api_new(arena, access.address), (Call){path, access.token, body}, error);
}

const Value *host_call_game(Arena *arena, const char *data, const char *game, const char *path,
                            const Value *body, Error *error)
{
    g_autofree char *start = g_uri_escape_string(text_lower(arena, game), NULL, false);
    const Value *found =
        host_call(arena, data, text_format(arena, "/games?id=%s", start), NULL, error);
    if (!found)
        return NULL;
    const Value *ids = value_field(found, "games");
    if (value_count(ids) != 1 || !*game) {
        fail(error, "%s game on this server has an id that starts \"%s\"",
             value_count(ids) ? "more than one" : "no", game);
        return NULL;
    }
    const char *id = value_text(arena, value_item(ids, 0));
    return host_call(arena, data, text_format(arena, "/games/%s%s", id, path), body, error);
}

bool host_has_game(Arena *arena, const char *data, GameId game)
{
    const Value *found =
        host_call(arena, data, text_format(arena, "/games?id=%s", game.text), NULL, &(Error){0});
    return value_count(value_field(found, "games")) == 1;
}

const Value *host_new_game(Arena *arena, const char *data, const Value *scenario,
                           const Value *options, Texts bots, const Value *mail_or_null,
                           Error *error)
{
    Value *body = value_new(arena, VALUE_OBJECT);
    value_put_copy(body, "scenario", scenario);
    value_put_copy(body, "options", options);
    value_put_texts(body, "bots", bots);
    if (mail_or_null)
        value_put_copy(body, "mail", mail_or_null);
    return host_call(arena, data, "/games", body, error);
}
