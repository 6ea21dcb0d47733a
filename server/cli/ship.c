#include "cli/cli.h"

#include "platform/files.h"
#include "referee/allowance.h"
#include "report/plain.h"

static bool ship(Cli *cli)
{
    Arena *arena = cli->arena;
    gboolean json = false;
    const GOptionEntry flags[] = {JSON_FLAG(&json), {0}};
    const Value *design =
        cli_parse(cli, flags)
            ? file_read_json(arena, cli->words[0], LARGEST_SCENARIO, "scenario", &cli->error)
            : NULL;
    if (!design)
        return false;
    Passage sheet;
    Value *summary = value_new(arena, VALUE_OBJECT);
    if (!RULESETS[0]->describe_ship(arena, field_root(arena, design, &cli->error), &sheet, summary))
        return error_in(&cli->error, "%s", file_label(cli->words[0]));
    Text text = {arena};
    plain_passage(&text, &sheet);
    return json ? print_json(cli, summary) : print_text(text_string(&text));
}

const Command SHIP_COMMAND = {
    "ship", "FILE", "Check a ship design, and print its record sheet and cost", 1, 1, ship};
