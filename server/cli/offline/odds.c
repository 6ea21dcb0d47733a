// `sealed odds`: the exact chances of one attack. The attacks and their flags come from the
// rulesets.
#include "cli/cli.h"

#include <math.h>
#include <string.h>

#include "base/geometry.h"
#include "base/spelling.h"
#include "cli/offline/odds_print.h"

static void print_usage(FILE *to)
{
    fprintf(to, "Usage: sealed odds ATTACK [OPTION...]\n\n%s.\n", ODDS_COMMAND.summary);
    for (const Ruleset *const *rules = RULESETS; *rules; rules++) {
        if (!(*rules)->odds)
            continue;
        fprintf(to, "\nIn %s:\n", (*rules)->name);
        for (const OddsQuestion *question = (*rules)->odds; question->name; question++)
            fprintf(to, "  %-10s %s\n", question->name, question->summary);
    }
    fputs("\n\"sealed odds ATTACK --help\" says more.\n", to);
}

// Where GLib's option parser stores one flag's value.
typedef struct {
    char *text;
    gboolean set;
} FlagValue;

static GOptionEntry flag_for(Arena *arena, const OddsParameter *parameter, FlagValue *given)
{
    if (parameter->kind == PARAMETER_SWITCH)
        return (GOptionEntry)SWITCH_FLAG(parameter->name, &given->set, parameter->help);
    const char *value = parameter->kind == PARAMETER_NUMBERS ? "LIST" : "N";
    Text help = {arena};
    text_add(&help, "%s", parameter->help);
    if (parameter->kind == PARAMETER_CHOICE)
        value = text_join(arena, texts_of(parameter->choices), "|", "|");
    if (parameter->required)
        text_add(&help, " (required)");
    else if (parameter->otherwise)
        text_add(&help, " (%d)", parameter->otherwise);
    return (GOptionEntry)TEXT_FLAG(parameter->name, &given->text, value, text_string(&help));
}

static bool read_numbers(Cli *cli, const OddsParameter *parameter, const char *text,
                         Numbers *numbers)
{
    return cli_numbers(cli, parameter->name, text, parameter->lowest, parameter->highest,
                       numbers) &&
           (numbers->count <= MOST_LISTED_NUMBERS ||
            cli_wrong_call(cli, "--%s takes at most %d numbers", parameter->name,
                           MOST_LISTED_NUMBERS));
}

static bool read_length(Cli *cli, const OddsParameter *parameter, const char *text, int *length)
{
    char *end;
    double units = g_ascii_strtod(text, &end);
    if (end == text || *end || !(units >= parameter->lowest && units <= parameter->highest))
        return cli_wrong_call(cli, "--%s takes a number from %d to %d, not \"%s\"", parameter->name,
                              parameter->lowest, parameter->highest, text);
    *length = (int)lround(units * MU);
    return true;
}

static bool read_choice(Cli *cli, const char *what, Texts choices, const char *text, int *index)
{
    for (*index = 0; *index < choices.count; ++*index)
        if (text_equal_ignoring_case(text, choices.items[*index]))
            return true;
    return cli_wrong_call(cli, "there is no %s \"%s\"%s", what, text,
                          spelling_hint(cli->arena, text, choices));
}

static bool read_argument(Cli *cli, const OddsParameter *parameter, FlagValue given,
                          OddsArgument *argument)
{
    *argument = (OddsArgument){given.text || given.set, parameter->otherwise};
    if (!given.text)
        return !parameter->required ||
               cli_wrong_call(cli, "%s needs --%s", cli->command->name, parameter->name);
    switch (parameter->kind) {
    case PARAMETER_NUMBERS:
        return read_numbers(cli, parameter, given.text, &argument->numbers);
    case PARAMETER_LENGTH:
        return read_length(cli, parameter, given.text, &argument->number);
    case PARAMETER_CHOICE:
        return read_choice(cli, parameter->name, texts_of(parameter->choices), given.text,
                           &argument->number);
    default:
        return cli_number(cli, parameter->name, given.text, parameter->lowest, parameter->highest,
                          &argument->number);
    }
}

static const int *read_options(Cli *cli, const Option *options, char **settings)
{
    const Value *given = cli_options(cli, settings);
    Texts names = {0};
    for (const Option *option = options; option->name; option++)
        *APPEND(cli->arena, names) = option->name;
    int *choices = arena_allocate(cli->arena, (size_t)names.count, sizeof *choices);
    for (int i = 0, index; i < value_count(given); i++) {
        const char *name = value_key(cli->arena, given, i);
        if (!read_choice(cli, "option", names, name, &index) ||
            !read_choice(cli, text_format(cli->arena, "%s setting", name),
                         texts_of(options[index].choices),
                         value_text(cli->arena, value_field(given, name)), &choices[index]))
            return NULL;
    }
    return given ? choices : NULL;
}

static bool answer(Cli *cli, const Ruleset *rules, const OddsQuestion *question)
{
    Arena *arena = cli->arena;
    size_t count = 0;
    while (question->parameters[count].name)
        count++;
    FlagValue *values = arena_allocate(arena, count, sizeof *values);
    char **settings = NULL;
    gboolean json = false;
    const GOptionEntry shared[] = {
        LIST_FLAG("option", &settings, "K=V", "Set one of the rules' options; may be repeated"),
        JSON_FLAG(&json),
        {0}};
    GOptionEntry *flags = arena_allocate(arena, count + COUNT_OF(shared), sizeof *flags);
    for (size_t i = 0; i < count; i++)
        flags[i] = flag_for(arena, &question->parameters[i], &values[i]);
    memcpy(flags + count, shared, sizeof shared);
    if (!cli_parse(cli, flags))
        return false;

    OddsArgument *arguments = arena_allocate(arena, count, sizeof *arguments);
    for (size_t i = 0; i < count; i++)
        if (!read_argument(cli, &question->parameters[i], values[i], &arguments[i]))
            return false;
    OddsAsked asked = {arguments, read_options(cli, rules->options, settings)};
    cli->wrong_call =
        !asked.options || (question->well_formed && !question->well_formed(&asked, &cli->error));
    Odds odds = {0};
    if (cli->wrong_call || !question->compute(arena, &asked, &odds, &cli->error))
        return false;
    return json ? print_json(cli, odds_json(arena, &odds)) : print_text(odds_text(arena, &odds));
}

// Makes "odds ATTACK" the current command, so that its help and its errors name the attack.
static void become_command(Cli *cli, const OddsQuestion *question)
{
    Command *command = NEW(cli->arena, Command);
    *command = (Command){text_format(cli->arena, "odds %s", question->name), "", question->summary};
    cli->command = command;
    cli->words++;
    cli->word_count--;
}

static bool odds(Cli *cli)
{
    const char *name = cli->word_count > 1 ? cli->words[1] : "-";
    if (text_equal(name, "--help") || text_equal(name, "-h")) {
        print_usage(stdout);
        return true;
    }
    if (*name == '-') {
        print_usage(stderr);
        return cli_wrong_call(cli, "odds needs ATTACK, before any flag");
    }
    Texts names = {0};
    for (const Ruleset *const *rules = RULESETS; *rules; rules++) {
        for (const OddsQuestion *question = (*rules)->odds; question && question->name;
             question++) {
            if (text_equal_ignoring_case(question->name, name)) {
                become_command(cli, question);
                return answer(cli, *rules, question);
            }
            *APPEND(cli->arena, names) = question->name;
        }
    }
    return cli_wrong_call(cli, "there is no attack \"%s\"%s", name,
                          spelling_hint(cli->arena, name, names));
}

const Command ODDS_COMMAND = {"odds", "ATTACK", "Work out the exact chances of one attack",
                              1,      1,        odds};
