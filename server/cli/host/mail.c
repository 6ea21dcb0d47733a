// `sealed mail`: lists who gets mail, and any trouble with their addresses.
#include "cli/cli.h"

#include "client/host.h"
#include "rules/scenario.h"

const char *mail_trouble(Arena *arena, const Value *mail)
{
    const Field *field = field_root(arena, mail, NEW(arena, Error));
    const Field *trouble = field_at(field, "trouble");
    if (!field_present(field) ||
        (!field_present(trouble) && field_truth(field_at(field, "confirmed"))))
        return NULL;
    const char *text =
        text_format(arena, "%s: %s", field_line(field_at(field, "address"), 1000),
                    field_present(trouble) ? field_line(trouble, 1000)
                                           : "its invitation has not been answered yet");
    return field_ok(field) ? text : NULL;
}

static bool print_list(Cli *cli, const Value *reply)
{
    Arena *arena = cli->arena;
    const Value *list = value_field(reply, "correspondents");
    int waiting = (int)value_number(value_field(reply, "waiting"));
    if (value_count(list) == 0)
        print_text(
            "Nobody gets mail yet. To invite a player: sealed new SCENARIO --mail SEAT=ADDRESS\n");
    for (int i = 0; i < value_count(list); i++) {
        const Value *item = value_item(list, i);
        const char *trouble = mail_trouble(arena, item);
        printf("%.8s  %s, at %s\n", value_text(arena, value_field(item, "game")),
               value_text(arena, value_field(item, "seat")),
               trouble ? trouble : value_text(arena, value_field(item, "address")));
    }
    return !waiting ||
           print_wrapped(cli, "Waiting to go: %s. If that lasts, run: sealed mail check",
                         text_count(arena, waiting, "mail"));
}

static bool mail(Cli *cli)
{
    char *data = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {DATA_FLAG(&data), JSON_FLAG(&json), {0}};
    const Value *reply = cli_parse(cli, flags) ? host_call(cli->arena, cli_data(cli, data), "/mail",
                                                           NULL, &cli->error)
                                               : NULL;
    return reply && (json ? print_json(cli, reply) : print_list(cli, reply));
}

const Command MAIL_COMMAND = {
    "mail", "[check|deliver|read FILE]", "List who gets mail, and what is failing", 0, 0, mail};
