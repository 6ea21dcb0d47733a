// `sealed version`: prints the release, its formats, and the newest revision of each ruleset.
#include "cli/cli.h"

#include "platform/release.h"
#include "store/store.h"

static bool version(Cli *cli)
{
    gboolean json = false;
    const GOptionEntry flags[] = {JSON_FLAG(&json), {0}};
    if (!cli_parse(cli, flags))
        return false;
    Text text = {cli->arena};
    text_add(&text, "sealed %s\nledger format %d, database format %d\n", RELEASE, WIRE_FORMAT,
             store_format());
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_text(object, "release", RELEASE);
    value_put_number(object, "ledger_format", WIRE_FORMAT);
    value_put_number(object, "database_format", store_format());
    Value *list = value_put(object, "rules", VALUE_LIST);
    for (const Ruleset *const *rules = RULESETS; *rules; rules++) {
        text_add(&text, "%s rules revision %d\n", (*rules)->name, (*rules)->revision);
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "name", (*rules)->name);
        value_put_number(item, "revision", (*rules)->revision);
    }
    return json ? print_json(cli, object) : print_text(text_string(&text));
}

const Command VERSION_COMMAND = {
    "version", "", "Print the release, its formats and its rules revisions", 0, 0, version};
