// `sealed referee`: resolves a script of orders with practice dice, and prints the report.
#include "cli/cli.h"

#include "platform/files.h"
#include "referee/limits.h"
#include "report/mail_body.h"
#include "report/picture.h"
#include "report/plain.h"
#include "rules/play.h"
#include "rules/scenario.h"
#include "rules/script.h"

static Dice *listed_dice(Cli *cli, const char *list)
{
    Numbers faces = {0};
    return cli_numbers(cli, "dice", list, 1, 6, &faces) ? dice_listed(cli->arena, faces) : NULL;
}

static Report whole_report(Arena *arena, const Scenario *scenario, const Facts *facts,
                           Passages story)
{
    Report report = scenario->rules->report(arena, facts);
    FOR_EACH (const Passage, passage, report.story)
        *APPEND(arena, story) = *passage;
    report.story = story;
    return report;
}

static bool print_page(Arena *arena, const Report *report, const char *viewer, Bytes picture)
{
    MailBody mail_body = {
        .title = report_title(arena, report, viewer), .report = report, .viewer = viewer};
    if (picture.size > 0)
        mail_body.picture =
            text_format(arena, "data:image/png;base64,%s",
                        arena_adopt(arena, g_base64_encode(picture.data, picture.size)));
    return print_text(mail_body_html(arena, &mail_body));
}

static bool write_picture(Cli *cli, const char *path, Bytes picture)
{
    return picture.size > 0 ? file_write(path, picture, &cli->error)
                            : fail(&cli->error, "%s: nothing is on the map to draw", path);
}

static bool referee(Cli *cli)
{
    Arena *arena = cli->arena;
    char *seat = NULL;
    char *seed_text = NULL;
    char *faces = NULL;
    char **settings = NULL;
    char *picture_path = NULL;
    gboolean json = false;
    gboolean html = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("seat", &seat, "SEAT", "Whose report to print (a spectator's)"),
        TEXT_FLAG("seed", &seed_text, "N", "Seed the practice dice (1)"),
        TEXT_FLAG("dice", &faces, "LIST", "Repeat these faces, such as 4,5, for every d6"),
        OPTION_FLAG(&settings),
        SWITCH_FLAG("json", &json, "Print the view"),
        SWITCH_FLAG("html", &html, "Print the report as a page, as it looks in a mail"),
        TEXT_FLAG("picture", &picture_path, "FILE", "Also write the map, as a PNG"),
        {0}};
    uint64_t seed;
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    if (!options || !cli_seed(cli, seed_text ? seed_text : "1", &seed))
        return false;
    if (json && html)
        return cli_wrong_call(cli, "give --json or --html, not both");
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
    Report report = whole_report(arena, &scenario, facts, result.earlier_turns);
    Bytes picture = {0};
    if (html || picture_path) {
        picture = picture_of_map(arena, &report, scenario.seats);
        picture_stop();
    }
    if (picture_path && !write_picture(cli, picture_path, picture))
        return false;
    if (json)
        return print_json(cli, scenario.rules->view(arena, facts));
    const char *name = viewer == SPECTATOR ? NULL : scenario.seats.items[viewer];
    return html ? print_page(arena, &report, name, picture)
                : print_text(plain_report(arena, &report, name));
}

const Command REFEREE_COMMAND = {
    "referee", "SCENARIO SCRIPT", "Resolve a script of orders with practice dice", 2, 2, referee};
