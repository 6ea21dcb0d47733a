#include "cli/cli.h"

#include "platform/files.h"
#include "referee/allowance.h"
#include "report/plain.h"
#include "rules/play.h"
#include "rules/scenario.h"
#include "rules/script.h"

static Dice *listed_dice(Cli *cli, const char *list)
{
    g_auto(GStrv) items = g_strsplit(*list ? list : " ", ",", 0);
    Numbers faces = {0};
    for (char **item = items; *item; item++)
        if (!cli_number(cli, "dice", g_strstrip(*item), 1, 6, APPEND(cli->arena, faces)))
            return NULL;
    return dice_listed(cli->arena, faces);
}

static bool print_report(Cli *cli, const Scenario *scenario, const Facts *facts, int viewer,
                         Passages story)
{
    Report report = scenario->rules->report(cli->arena, facts);
    FOR_EACH (const Passage, passage, report.story)
        *APPEND(cli->arena, story) = *passage;
    report.story = story;
    return print_text(plain_report(cli->arena, &report,
                                   viewer == SPECTATOR ? NULL : scenario->seats.items[viewer]));
}

static bool referee(Cli *cli)
{
    Arena *arena = cli->arena;
    char *seat = NULL;
    char *seed_text = NULL;
    char *faces = NULL;
    char **settings = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("seat", &seat, "SEAT", "Whose report to print (a spectator's)"),
        TEXT_FLAG("seed", &seed_text, "N", "Seed the practice dice (1)"),
        TEXT_FLAG("dice", &faces, "LIST", "Repeat these faces, such as 4,5, for every d6"),
        OPTION_FLAG(&settings),
        SWITCH_FLAG("json", &json, "Print the view"),
        {0}};
    uint64_t seed;
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    if (!options || !cli_seed(cli, seed_text ? seed_text : "1", &seed))
        return false;
    Dice *dice = faces ? listed_dice(cli, faces) : dice_seeded(arena, seed);
    Scenario scenario;
    State *state = dice ? cli_start_scenario(cli, cli->words[0], options, &scenario) : NULL;
    int viewer = SPECTATOR;
    if (!state ||
        (seat && !seat_named(arena, scenario.seats, seat, scenario.fold, &viewer, &cli->error)))
        return false;
    const char *script =
        file_read_text(arena, cli->words[1], LARGEST_SCENARIO, "script", &cli->error);
    if (!script)
        return false;

    ScriptResult result = script_run(arena, &scenario, state, script, dice, viewer);
    print_remarks(cli->words[1], result.faults,
                  result.faults.count ? (Remarks){0} : result.warnings);
    if (result.faults.count > 0)
        return false;
    const Facts *facts = play_facts(arena, scenario.rules, state, viewer);
    return json ? print_json(cli, scenario.rules->view(arena, facts))
                : print_report(cli, &scenario, facts, viewer, result.earlier_turns);
}

const Command REFEREE_COMMAND = {
    "referee", "SCENARIO SCRIPT", "Resolve a script of orders with practice dice", 2, 2, referee};
