#include "cli/cli.h"

#include "platform/clock.h"
#include "rules/scenario.h"

const Value *cli_webhook(Cli *cli, const char *url, const char *form)
{
    Value *settings = value_new(cli->arena, VALUE_OBJECT);
    if (!cli_expect_text(cli, url) || !cli_expect_text(cli, form))
        return NULL;
    if (text_equal_ignoring_case(url, "off"))
        return settings;
    g_autofree char *trimmed = g_strstrip(g_strdup(url));
    g_autoptr(GTimeZone) zone = g_time_zone_new_local();
    value_put_text(settings, "url", trimmed);
    if (form)
        value_put_text(settings, "form", form);
    if (zone_exists(g_time_zone_get_identifier(zone)))
        value_put_text(settings, "zone", g_time_zone_get_identifier(zone));
    return settings;
}

const char *webhook_trouble(Arena *arena, const Value *webhook)
{
    const Field *field = field_root(arena, webhook, NEW(arena, Error));
    if (!field_present(field))
        return NULL;
    const char *destination = field_title(field_at(field, "destination"));
    const Field *trouble = field_at(field, "trouble");
    const char *text = NULL;
    if (!field_truth(field_at(field, "approved")))
        text =
            text_format(arena, "waits for the host to run: sealed webhook approve %s", destination);
    else if (field_present(trouble))
        text = text_format(arena, "did not take its last notice: %s", field_title(trouble));
    return field_ok(field) && text ? text_format(arena, "webhook to %s %s", destination, text)
                                   : NULL;
}

Texts own_webhook_trouble(Arena *arena, Player *player)
{
    Texts lines = {0};
    Error unanswered = {0};
    const Field *reply = player->viewer == SPECTATOR
                             ? NULL
                             : player_json(arena, player, (Call){"/notify"}, &unanswered);
    const char *trouble =
        reply ? webhook_trouble(arena, value_field(reply->value, "webhook")) : NULL;
    if (trouble)
        texts_add(arena, &lines, "Your %s", trouble);
    return lines;
}

static bool notify(Cli *cli)
{
    Arena *arena = cli->arena;
    SeatChoice choice = {0};
    char *form = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {FORM_FLAG(&form), SEAT_FLAGS(choice), JSON_FLAG(&json), {0}};
    if (!cli_parse(cli, flags))
        return false;
    const Value *settings = cli->word_count > 0 ? cli_webhook(cli, cli->words[0], form) : NULL;
    Player *player = cli->error.code ? NULL : cli_player(cli, choice);
    const Field *reply =
        player ? player_json(arena, player, (Call){"/notify", .body = settings}, &cli->error)
               : NULL;
    if (!reply || json)
        return reply && print_json(cli, reply->value);
    const Field *webhook = field_at(reply, "webhook");
    const char *trouble = webhook_trouble(arena, webhook->value);
    if (!field_present(webhook))
        return print_wrapped(cli, "You get no notices of this game. To have them in Discord, Slack "
                                  "or ntfy: sealed notify URL");
    if (trouble)
        return print_wrapped(cli, "Your %s", trouble);
    const char *destination = field_title(field_at(webhook, "destination"));
    const char *chosen = field_title(field_at(webhook, "form"));
    return field_ok(reply) &&
           print_wrapped(cli, "Your turns, reminders, news and private messages go to %s, as %s.",
                         destination, chosen);
}

const Command NOTIFY_COMMAND = {
    "notify", "[URL|off]", "Have your turns and reminders sent to a webhook", 0, 1, notify};
