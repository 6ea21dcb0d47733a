#include "cli/host/checklist.h"

#include "platform/files.h"

enum { USUAL_MAIL_WAIT = 30, LONGEST_MAIL_WAIT = 3600 }; // Seconds.

bool checklist_start(Cli *cli, Checklist *checklist)
{
    char *data = NULL;
    char *wait = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        DATA_FLAG(&data),
        TEXT_FLAG("wait", &wait, "SECONDS", "How long to wait for a test message to arrive (30)"),
        JSON_FLAG(&json),
        {0}};
    if (!cli_parse(cli, flags))
        return false;
    Value *result = value_new(cli->arena, VALUE_OBJECT);
    *checklist = (Checklist){.arena = cli->arena,
                             .data_folder = cli_data(cli, data),
                             .mail_wait_seconds = USUAL_MAIL_WAIT,
                             .json = json,
                             .result = result,
                             .steps = value_put(result, "steps", VALUE_LIST)};
    return cli_number(cli, "wait", wait, 1, LONGEST_MAIL_WAIT, &checklist->mail_wait_seconds);
}

static Value *add_step(Checklist *checklist, const char *mark, const char *name, const Text *text)
{
    Value *step = value_put(checklist->steps, NULL, VALUE_OBJECT);
    value_put_text(step, "step", name);
    value_put_text(step, "text",
                   arena_adopt(checklist->arena, g_utf8_make_valid(text_string(text), -1)));
    if (!checklist->json) {
        printf("%-5s  %-8s  %s\n", mark, name, text_string(text));
        fflush(stdout);
    }
    return step;
}

bool checklist_report(Checklist *checklist, const char *step, bool ok, const char *pattern, ...)
{
    Text text = {checklist->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    value_put_truth(add_step(checklist, ok ? "ok" : "FAULT", step, &text), "ok", ok);
    checklist->has_fault |= !ok;
    return ok;
}

void checklist_warn(Checklist *checklist, const char *step, const char *pattern, ...)
{
    Text text = {checklist->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    Value *added = add_step(checklist, "note", step, &text);
    value_put_truth(added, "ok", true);
    value_put_truth(added, "warning", true);
}

bool checklist_finish(Cli *cli, Checklist *checklist)
{
    value_put_truth(checklist->result, "ok", !checklist->has_fault);
    if (checklist->json)
        print_json(cli, checklist->result);
    return !checklist->has_fault;
}

bool checklist_settings(Checklist *checklist, Settings *settings)
{
    Error error;
    const char *folder = checklist->data_folder;
    const char *path = settings_path(checklist->arena, folder);
    if (!settings_read(checklist->arena, folder, settings, &error))
        return checklist_report(checklist, "settings", false, "%s", error.message);
    return checklist_report(checklist, "settings", true, "%s %s; our address is %s",
                            file_exists(path) ? "read" : "there is no", path,
                            settings->mail.address);
}
