// Reading the command line, and the things that it names.
#include "cli/cli.h"

#include <string.h>

#include "platform/files.h"
#include "platform/unicode.h"
#include "referee/limits.h"
#include "rules/scenario.h"
#include "scenarios/built_in.h"
#include "store/folder.h"

bool cli_wrong_call(Cli *cli, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    refuse_list(&cli->error, ERROR_BAD_INPUT, pattern, arguments);
    va_end(arguments);
    cli->wrong_call = true;
    return false;
}

static void free_list(void *list)
{
    g_strfreev(list);
}

static void adopt_values(Arena *arena, const GOptionEntry *flags)
{
    for (const GOptionEntry *flag = flags; flag->long_name; flag++) {
        if (flag->arg == G_OPTION_ARG_FILENAME)
            arena_adopt(arena, *(char **)flag->arg_data);
        else if (flag->arg == G_OPTION_ARG_FILENAME_ARRAY)
            arena_defer(arena, free_list, *(char ***)flag->arg_data);
    }
}

bool cli_parse(Cli *cli, const GOptionEntry *flags)
{
    const Command *command = cli->command;
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_autoptr(GError) fault = NULL;
    g_set_prgname(text_format(cli->arena, "sealed %s", command->name));
    g_option_context_set_summary(context, text_format(cli->arena, "%s.", command->summary));
    g_option_context_add_main_entries(context, flags, NULL);
    if (!g_option_context_parse(context, &cli->word_count, &cli->words, &fault))
        return cli_wrong_call(cli, "%s", fault->message);
    adopt_values(cli->arena, flags);
    int passed = 1 + (cli->word_count > 1 && text_equal(cli->words[1], "--"));
    cli->words += passed;
    cli->word_count -= passed;
    if (cli->word_count < command->fewest)
        return cli_wrong_call(cli, "%s needs %s", command->name, command->operands);
    return cli->word_count <= command->most ||
           cli_wrong_call(cli, "%s does not expect \"%s\"", command->name,
                          cli->words[command->most]);
}

bool cli_number(Cli *cli, const char *flag, const char *text, int lowest, int highest, int *number)
{
    gint64 value = *number;
    if (text && !g_ascii_string_to_signed(text, 10, lowest, highest, &value, NULL))
        return cli_wrong_call(cli, "--%s takes a whole number from %d to %d, not \"%s\"", flag,
                              lowest, highest, text);
    *number = (int)value;
    return true;
}

bool cli_numbers(Cli *cli, const char *flag, const char *text, int lowest, int highest,
                 Numbers *numbers)
{
    // An empty text would split into no items, and so pass for a list.
    g_auto(GStrv) items = g_strsplit(*text ? text : " ", ",", 0);
    for (char **item = items; *item; item++)
        if (!cli_number(cli, flag, g_strstrip(*item), lowest, highest,
                        APPEND(cli->arena, *numbers)))
            return false;
    return true;
}

bool cli_seed(Cli *cli, const char *text, uint64_t *seed)
{
    guint64 value = g_random_int() % 1000000;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &value, NULL))
        return cli_wrong_call(cli, "--seed takes a whole number, not \"%s\"", text);
    *seed = value;
    return true;
}

Texts cli_list(char **list)
{
    return list ? texts_of((const char *const *)list) : (Texts){0};
}

const Value *cli_pairs(Cli *cli, char **settings, const char *usage)
{
    Value *options = value_new(cli->arena, VALUE_OBJECT);
    Texts list = cli_list(settings);
    FOR_EACH (const char *, setting, list) {
        g_auto(GStrv) halves = g_strsplit(*setting, "=", 2);
        if (g_strv_length(halves) < 2 || !g_utf8_validate(*setting, -1, NULL)) {
            cli_wrong_call(cli, "%s, not \"%s\"", usage, *setting);
            return NULL;
        }
        value_put_text(options, halves[0], halves[1]);
    }
    return options;
}

const Value *cli_options(Cli *cli, char **settings)
{
    return cli_pairs(cli, settings, "--option takes NAME=VALUE");
}

State *cli_start_scenario(Cli *cli, const char *name, const Value *options, Scenario *scenario)
{
    Arena *arena = cli->arena;
    bool is_file =
        text_equal(name, "-") || strpbrk(name, "./") || g_file_test(name, G_FILE_TEST_IS_REGULAR);
    Setup setup = {.options = options, .fold = unicode_fold};
    setup.source = is_file ? file_read_json(arena, name, LARGEST_SCENARIO, "scenario", &cli->error)
                           : scenario_built_in(arena, name, &cli->error);
    State *state = setup.source ? scenario_start(arena, &setup, scenario, &cli->error) : NULL;
    if (setup.source && !state)
        error_in(&cli->error, "%s", file_label(name));
    if (state)
        print_warnings(name, scenario->source);
    return state;
}

Player *cli_player(Cli *cli, SeatChoice choice)
{
    const char *home = home_path(cli->arena);
    Membership membership;
    if (!home_choose(cli->arena, home, choice.game, choice.seat, &membership, &cli->error))
        return NULL;
    return player_open(cli->arena, home, &membership, &cli->error);
}

Player *cli_player_following(Cli *cli, SeatChoice choice)
{
    Player *player = cli_player(cli, choice);
    return player && player_follow_ledger(cli->arena, player, &cli->error) ? player : NULL;
}

const char *cli_data(Cli *cli, const char *flag)
{
    return flag ? flag : folder_default_path(cli->arena);
}

const char *cli_phrase(Cli *cli, int first)
{
    Texts words = {(const char **)cli->words + first, cli->word_count - first};
    return text_join(cli->arena, words, " ", " ");
}

bool cli_expect_text(Cli *cli, const char *text_or_null)
{
    return !text_or_null || g_utf8_validate(text_or_null, -1, NULL) ||
           cli_wrong_call(cli,
                          "what was typed is not UTF-8 text; set the terminal to that encoding");
}
