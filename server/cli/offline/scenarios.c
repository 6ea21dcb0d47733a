// `sealed scenarios`: lists the built-in scenarios, or prints one.
#include "cli/cli.h"

#include "report/plain.h"
#include "rules/order_text.h"
#include "scenarios/built_in.h"

static bool list_scenarios(Cli *cli, bool json)
{
    Arena *arena = cli->arena;
    Value *list = value_new(arena, VALUE_LIST);
    Text text = {arena};
    Texts names = scenario_built_in_names(arena);
    FOR_EACH (const char *, name, names) {
        Scenario scenario;
        if (!cli_start_scenario(cli, *name, NULL, &scenario))
            return false;
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "name", *name);
        value_put_text(item, "rules", scenario.rules->name);
        value_put_text(item, "title", scenario.title);
        wire_put_seats(item, "seats", scenario.seats, EVERY_SEAT);
        text_add(&text, "%s%s: %s, for %s\n", text.size ? "\n" : "", *name, scenario.title,
                 text_join(arena, scenario.seats, ", ", " and "));
        plain_wrap(&text, 2, 0, lines_of(arena, scenario.description).items[0]);
    }
    return json ? print_json(cli, list) : print_text(text_string(&text));
}

static bool scenarios(Cli *cli)
{
    gboolean json = false;
    const GOptionEntry flags[] = {JSON_FLAG(&json), {0}};
    if (!cli_parse(cli, flags))
        return false;
    if (cli->word_count == 0)
        return list_scenarios(cli, json);
    const Value *scenario = scenario_built_in(cli->arena, cli->words[0], &cli->error);
    return scenario && print_json(cli, scenario);
}

const Command SCENARIOS_COMMAND = {
    "scenarios", "[NAME]", "List the built-in scenarios, or print one to edit", 0, 1, scenarios};
