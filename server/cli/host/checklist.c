#include "cli/host/checklist.h"

#include "platform/files.h"

Checkup checkup_start(Arena *arena, bool json)
{
    Value *result = value_new(arena, VALUE_OBJECT);
    return (Checkup){arena, json, false, result, value_put(result, "steps", VALUE_LIST)};
}

static Value *add_step(Checkup *checkup, const char *mark, const char *name, const Text *text)
{
    Value *step = value_put(checkup->steps, NULL, VALUE_OBJECT);
    value_put_text(step, "step", name);
    value_put_text(step, "text",
                   arena_adopt(checkup->arena, g_utf8_make_valid(text_string(text), -1)));
    if (!checkup->json) {
        printf("%-5s  %-8s  %s\n", mark, name, text_string(text));
        fflush(stdout);
    }
    return step;
}

bool checkup_report(Checkup *checkup, const char *step, bool ok, const char *pattern, ...)
{
    Text text = {checkup->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    value_put_truth(add_step(checkup, ok ? "ok" : "FAULT", step, &text), "ok", ok);
    checkup->has_fault |= !ok;
    return ok;
}

void checkup_warn(Checkup *checkup, const char *step, const char *pattern, ...)
{
    Text text = {checkup->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    Value *added = add_step(checkup, "note", step, &text);
    value_put_truth(added, "ok", true);
    value_put_truth(added, "warning", true);
}

bool checkup_finish(Cli *cli, Checkup *checkup)
{
    value_put_truth(checkup->result, "ok", !checkup->has_fault);
    if (checkup->json)
        print_json(cli, checkup->result);
    return !checkup->has_fault;
}

bool checkup_settings(Checkup *checkup, const char *folder, Settings *settings)
{
    Error error;
    const char *path = settings_path(checkup->arena, folder);
    if (!settings_read(checkup->arena, folder, settings, &error))
        return checkup_report(checkup, "settings", false, "%s", error.message);
    return checkup_report(checkup, "settings", true, "%s %s; our address is %s",
                          file_exists(path) ? "read" : "there is no", path, settings->mail.address);
}
