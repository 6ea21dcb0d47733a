// `sealed webhook`: lists webhooks, approves their destinations, and sets a game's own.
#include "cli/cli.h"

#include "client/host.h"

static bool print_webhooks(Cli *cli, const Value *reply)
{
    Arena *arena = cli->arena;
    const Value *destinations = value_field(reply, "destinations");
    const Value *webhooks = value_field(reply, "webhooks");
    Texts names = {0};
    for (int i = 0; i < value_count(destinations); i++)
        *APPEND(arena, names) = value_text(arena, value_item(destinations, i));
    print_wrapped(cli, "Players' webhooks may go to: %s.",
                  names.count ? text_join(arena, names, ", ", ", ") : "nowhere yet");
    for (int i = 0; i < value_count(webhooks); i++) {
        const Value *webhook = value_item(webhooks, i);
        const char *seat = value_text(arena, value_field(webhook, "seat"));
        const char *trouble = webhook_trouble(arena, webhook);
        printf("%.8s  %s's %s%s\n", value_text(arena, value_field(webhook, "game")),
               *seat ? seat : "The game", trouble ? "" : "webhook goes to ",
               trouble ? trouble : value_text(arena, value_field(webhook, "destination")));
    }
    return true;
}

static bool webhook(Cli *cli)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    char *data = NULL;
    char *form = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {DATA_FLAG(&data), FORM_FLAG(&form), JSON_FLAG(&json), {0}};
    if (!cli_parse(cli, flags) || !cli_expect_text(cli, cli_phrase(cli, 0)))
        return false;
    const char *folder = cli_data(cli, data);
    if (cli->word_count == 1)
        return cli_wrong_call(cli, "webhook takes %s", cli->command->operands);
    if (cli->word_count == 2) {
        bool approves = text_equal(cli->words[0], "approve");
        if (approves || text_equal(cli->words[0], "revoke")) {
            Value *body = value_new(arena, VALUE_OBJECT);
            value_put_text(body, "name", cli->words[1]);
            value_put_truth(body, "approved", approves);
            host_call(arena, folder, "/destinations", body, error);
        } else {
            const Value *settings = cli_webhook(cli, cli->words[1], form);
            if (settings)
                host_call_game(arena, folder, cli->words[0], "/webhook", settings, error);
        }
    }
    const Value *reply = error->code ? NULL : host_call(arena, folder, "/webhooks", NULL, error);
    return reply && (json ? print_json(cli, reply) : print_webhooks(cli, reply));
}

const Command WEBHOOK_COMMAND = {
    "webhook",
    "[approve HOST|revoke HOST|GAME URL|GAME off]",
    "List webhooks, approve where players' may go, or set a game's own",
    0,
    2,
    webhook};
