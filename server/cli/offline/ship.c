// `sealed ship`: checks a ship or fleet file, and prints its record sheets and cost.
#include "cli/cli.h"

#include "platform/files.h"
#include "referee/limits.h"
#include "report/plain.h"
#include "rules/ship_files.h"

static bool print_orders(Cli *cli, const Value *summaries)
{
    for (int i = 0; i < value_count(summaries); i++) {
        const Value *summary = value_item(summaries, i);
        const char *order = value_text(cli->arena, value_field(summary, "order"));
        if (!*order)
            return fail(
                &cli->error,
                "%s has no muster line: its rules have no muster, or it carries craft, which "
                "only a scenario can offer, or its name could not be written in an order",
                value_text(cli->arena, value_field(summary, "name")));
        puts(order);
    }
    return true;
}

static bool ship(Cli *cli)
{
    Arena *arena = cli->arena;
    gboolean as_order = false;
    gboolean json = false;
    const GOptionEntry flags[] = {
        SWITCH_FLAG("order", &as_order, "Print the line that brings each design to a muster"),
        JSON_FLAG(&json),
        {0}};
    const Value *file =
        cli_parse(cli, flags)
            ? file_read_json(arena, cli->words[0], LARGEST_SCENARIO, "scenario", &cli->error)
            : NULL;
    if (!file)
        return false;
    Passages sheets = {0};
    Value *fleet = value_new(arena, VALUE_OBJECT);
    Value *summaries = value_put(fleet, "ships", VALUE_LIST);
    const Field *root = field_root(arena, file, &cli->error);
    if (!ruleset_for_ships(arena, file)->ship_files->describe(arena, root, &sheets, summaries))
        return error_in(&cli->error, "%s", file_label(cli->words[0]));
    print_warnings(cli->words[0], root);
    if (as_order)
        return print_orders(cli, summaries);

    bool is_fleet =
        value_kind(file) == VALUE_LIST || value_field(file, "ships") || sheets.count > 1;
    double points = 0;
    for (int i = 0; i < sheets.count; i++)
        points += value_number(value_field(value_item(summaries, i), "points"));
    value_put_number(fleet, "points", points);
    if (json)
        return print_json(cli, is_fleet ? fleet : value_item(summaries, 0));
    Text text = {arena};
    plain_passages(&text, sheets);
    if (is_fleet)
        text_add(&text, "%s, %.0f points in all.\n\n", text_count(arena, sheets.count, "ship"),
                 points);
    printf("%.*s", (int)text.size - 1, text_string(&text));
    return true;
}

const Command SHIP_COMMAND = {
    "ship", "FILE", "Check a ship or a fleet, and print its record sheets and cost", 1, 1, ship};
