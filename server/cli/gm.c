#include "cli/cli.h"

#include "base/spelling.h"
#include "client/host.h"
#include "store/folder.h"

enum { MOST_WORDS = 10 };

static bool gm(Cli *cli)
{
    Arena *arena = cli->arena;
    char *data = NULL;
    char *reason = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        DATA_FLAG(&data),
        TEXT_FLAG("reason", &reason, "TEXT", "Why, for every player to read"),
        JSON_FLAG(&json),
        {0}};
    if (!cli_parse(cli, flags))
        return false;
    const char *name = cli->words[1];
    Texts names = texts_of(RULING_NAMES + RULING_PAUSE);
    if (texts_find(names, name) == NONE)
        return cli_wrong_call(cli, "there is no ruling \"%s\"%s", name,
                              spelling_hint(arena, name, names));
    Texts length = {0};
    for (int i = 2; i < cli->word_count; i++)
        *APPEND(arena, length) = cli->words[i];
    bool extends = text_equal(name, RULING_NAMES[RULING_EXTEND]);
    if (extends && length.count == 0)
        return cli_wrong_call(cli, "extend needs a length, such as: extend 2 days");
    if (!extends && length.count > 0)
        return cli_wrong_call(cli, "%s does not expect \"%s\"; a reason goes after --reason", name,
                              length.items[0]);
    if (reason && !g_utf8_validate(reason, -1, NULL))
        return cli_wrong_call(cli, "--reason is not UTF-8 text");

    Value *ruling = value_new(arena, VALUE_OBJECT);
    value_put_text(ruling, "ruling", name);
    value_put_text(ruling, "reason", reason ? reason : "");
    if (extends)
        value_put_text(ruling, "by", text_join(arena, length, " ", " "));
    const Value *reply = host_rule(arena, data ? data : folder_default_path(arena), cli->words[0],
                                   ruling, &cli->error);
    if (!reply || json)
        return reply && print_json(cli, reply);
    Pace pace = wire_pace(field_root(arena, reply, &cli->error));
    return !cli->error.code && print_text("Done. Every player will see it in their report.\n") &&
           print_pace(cli, &(Pace){pace.paused, pace.deadline}, "");
}

const Command GM_COMMAND = {"gm",
                            "GAME pause|resume|extend [LENGTH]",
                            "Make a ruling, which every player is told",
                            2,
                            MOST_WORDS,
                            gm};
