// Output that several subcommands have in common.
#include "cli/cli.h"

#include "platform/files.h"
#include "report/plain.h"
#include "rules/play.h"

bool print_json(Cli *cli, const Value *value)
{
    puts(value_print_indented(cli->arena, value));
    return true;
}

bool print_text(const char *text)
{
    fputs(text, stdout);
    return true;
}

bool print_wrapped(Cli *cli, const char *pattern, ...)
{
    Text line = {cli->arena};
    Text wrapped = {cli->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&line, pattern, arguments);
    va_end(arguments);
    plain_wrap(&wrapped, 0, 0, text_string(&line));
    return print_text(text_string(&wrapped));
}

bool print_lines(Cli *cli, Texts lines)
{
    FOR_EACH (const char *, line, lines)
        print_wrapped(cli, "%s", *line);
    return true;
}

bool print_notes(Texts notes)
{
    FOR_EACH (const char *, note, notes)
        fprintf(stderr, "%s\n", *note);
    return notes.count > 0;
}

bool print_invitations(Cli *cli, const Value *invites)
{
    for (int i = 0; i < value_count(invites); i++) {
        const char *seat = value_key(cli->arena, invites, i);
        printf("\nFor %s alone; it works once:\n  sealed join '%s'\n", seat,
               value_text(cli->arena, value_field(invites, seat)));
    }
    return true;
}

static void print_each(const char *file, Remarks remarks, const char *kind)
{
    FOR_EACH (const Remark, remark, remarks) {
        if (remark->line)
            fprintf(stderr, "%s: line %d: ", file_label(file), remark->line);
        fprintf(stderr, "%s%s\n", kind, remark->text);
    }
}

void print_remarks(const char *file, Remarks faults, Remarks warnings)
{
    print_each(file, faults, "");
    print_each(file, warnings, "warning: ");
}

void print_warnings(const char *file, const Field *read)
{
    FOR_EACH (const char *, warning, *read->warnings)
        fprintf(stderr, "%s: warning: %s\n", file_label(file), *warning);
}

Value *checked_json(Cli *cli, const Checked *checked)
{
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    checked_put(object, checked);
    return object;
}

const char *status_text(Arena *arena, const Status *status)
{
    if (status->restoring)
        return "The server has been restored from a backup, and waits for the host to resume this "
               "game.";
    if (status->result)
        return text_format(arena, "The game is over. %s%s", status->result,
                           status->has_rematch ? " There is a rematch: see \"sealed rematch\"."
                                               : "");
    if (status->trouble)
        return text_format(arena, "%s waits for this device, but %s.", status->when,
                           status->trouble);
    if (status->owes_consent)
        return text_format(
            arena, "%s: the game has been set back, and waits for you to run \"sealed agree\".",
            status->when);
    if (status->custodians.count > 0 && !status->window)
        return text_format(
            arena, "%s: all orders are in; waiting for keys from %s%s.", status->when,
            text_join(arena, status->custodians, ", ",
                      status->any_custodian_will_do ? " or " : " and "),
            status->any_custodian_will_do ? ", which sends them when it next looks in" : "");
    if (!status->window)
        return text_format(
            arena, "%s: waiting for keys from a device or keyholder that held them earlier.",
            status->when);
    bool is_wanted = status->due && !status->ready;
    if (is_wanted && status->lacks_custodian)
        return text_format(arena,
                           "%s, %s: your orders are wanted, once your keyholder has answered.",
                           status->when, status->window);
    if (is_wanted)
        return text_format(arena, "%s, %s: your orders are wanted.", status->when, status->window);
    if (status->awaited.count == 0)
        return text_format(arena, "%s, %s: all orders are in.", status->when, status->window);
    return text_format(arena, "%s, %s: waiting for %s.", status->when, status->window,
                       text_join(arena, status->awaited, ", ", " and "));
}
