#include "client/host.h"

#include <glib.h>

#include "client/api.h"
#include "store/folder.h"

const Value *host_new_game(Arena *arena, const char *data, const Value *scenario,
                           const Value *options, Texts bots, Error *error)
{
    HostAccess access;
    if (!folder_read_access(arena, data, &access, error))
        return NULL;
    Value *body = value_new(arena, VALUE_OBJECT);
    value_put_copy(body, "scenario", scenario);
    value_put_copy(body, "options", options);
    Value *list = value_put(body, "bots", VALUE_LIST);
    FOR_EACH (const char *, bot, bots)
        value_put_text(list, NULL, *bot);
    return api_json(arena, api_new(arena, access.address), (Call){"/games", access.token, body},
                    error);
}

const Value *host_rule(Arena *arena, const char *data, const char *game, const Value *ruling,
                       Error *error)
{
    HostAccess access;
    if (!folder_read_access(arena, data, &access, error))
        return NULL;
    Api *api = api_new(arena, access.address);
    g_autofree char *start = g_uri_escape_string(text_lower(arena, game), NULL, false);
    const Value *found = api_json(
        arena, api, (Call){text_format(arena, "/games?id=%s", start), access.token}, error);
    if (!found)
        return NULL;
    const Value *ids = value_field(found, "games");
    if (value_count(ids) != 1 || !*game) {
        fail(error, "%s game on this server has an id that starts \"%s\"",
             value_count(ids) ? "more than one" : "no", game);
        return NULL;
    }
    const char *path =
        text_format(arena, "/games/%s/rulings", value_text(arena, value_item(ids, 0)));
    return api_json(arena, api, (Call){path, access.token, ruling}, error);
}
