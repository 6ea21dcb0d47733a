#include "cli/cli.h"

#include "platform/clock.h"
#include "rules/scenario.h"

static void put_own_zone(Value *settings)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_local();
    if (zone_exists(g_time_zone_get_identifier(zone)))
        value_put_text(settings, "zone", g_time_zone_get_identifier(zone));
}

const Value *cli_webhook(Cli *cli, const char *url, const char *form)
{
    Value *settings = value_new(cli->arena, VALUE_OBJECT);
    if (!cli_expect_text(cli, url) || !cli_expect_text(cli, form))
        return NULL;
    if (text_equal_ignoring_case(url, "off"))
        return settings;
    g_autofree char *trimmed = g_strstrip(g_strdup(url));

    value_put_text(settings, "url", trimmed);
    if (form)
        value_put_text(settings, "form", form);
    put_own_zone(settings);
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

Texts own_notice_trouble(Arena *arena, Player *player)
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
    reply = reply ? player_json(arena, player, (Call){"/mail"}, &unanswered) : NULL;
    trouble = reply ? mail_trouble(arena, value_field(reply->value, "mail")) : NULL;
    if (trouble)
        texts_add(arena, &lines, "Your address, %s", trouble);
    return lines;
}

static bool notify_by_mail(Cli *cli, SeatChoice choice, const char *address, char **muted,
                           bool json)
{
    Arena *arena = cli->arena;
    Value *settings = value_new(arena, VALUE_OBJECT);
    Texts kinds = cli_list(muted);
    if (!cli_expect_text(cli, address) || !cli_expect_text(cli, text_join(arena, kinds, " ", " ")))
        return false;
    if (!text_equal_ignoring_case(address, "off")) {
        value_put_text(settings, "address", address);
        put_own_zone(settings);
    }
    if (muted)
        value_put_texts(settings, "muted",
                        text_equal(kinds.items[0], "nothing") ? (Texts){0} : kinds);
    Player *player = cli_player(cli, choice);
    const Field *reply =
        player ? player_json(arena, player, (Call){"/mail", .body = settings}, &cli->error) : NULL;
    if (!reply || json)
        return reply && print_json(cli, reply->value);
    const Field *mail = field_at(reply, "mail");
    if (!field_present(mail))
        return print_wrapped(cli, "You get no mail about this game.");
    return print_wrapped(cli,
                         field_truth(field_at(mail, "confirmed"))
                             ? "This game's mail goes to %s."
                             : "Reply to the mail that is on its way to %s, and this game's "
                               "reports and notices will follow.",
                         field_line(field_at(mail, "address"), 1000));
}

static bool notify(Cli *cli)
{
    Arena *arena = cli->arena;
    SeatChoice choice = {0};
    char *form = NULL;
    gboolean json = false;
    char *address = NULL;
    char **muted = NULL;
    const GOptionEntry flags[] = {
        FORM_FLAG(&form),
        TEXT_FLAG("mail", &address, "ADDRESS|off", "Have reports and notices sent by mail"),
        LIST_FLAG(
            "mute", &muted, "KIND",
            "With --mail: no reports, reminders, chat or rulings; may be repeated. Or nothing"),
        SEAT_FLAGS(choice),
        JSON_FLAG(&json),
        {0}};
    if (!cli_parse(cli, flags))
        return false;
    if (address ? cli->word_count > 0 : muted != NULL)
        return cli_wrong_call(cli,
                              "set a webhook or --mail, one at a time; --mute goes with --mail");
    if (address)
        return notify_by_mail(cli, choice, address, muted, json);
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
        return print_wrapped(
            cli, "You have no webhook for this game. To have its notices in Discord, Slack or "
                 "ntfy: sealed notify URL. By mail: sealed notify --mail ADDRESS");
    if (trouble)
        return print_wrapped(cli, "Your %s", trouble);
    const char *destination = field_title(field_at(webhook, "destination"));
    const char *chosen = field_title(field_at(webhook, "form"));
    return field_ok(reply) &&
           print_wrapped(cli, "Your turns, reminders, news and private messages go to %s, as %s.",
                         destination, chosen);
}

const Command NOTIFY_COMMAND = {
    "notify", "[URL|off]", "Have your turns and reminders sent to a webhook, or by mail",
    0,        1,           notify};
