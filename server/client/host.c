#include "client/host.h"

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
