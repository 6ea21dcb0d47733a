// `sealed gm`: the host's rulings, such as pausing a game or replacing a player.
#include "cli/cli.h"

#include "base/spelling.h"
#include "client/host.h"
#include "platform/clock.h"

static bool put_operand(Cli *cli, Value *ruling, NewsKind kind, const char *operand)
{
    static const char *const NEEDS[NEWS_END + 1] = {
        [NEWS_EXTEND] = "a length, such as: extend 2 days",
        [NEWS_REPLACE] = "a seat, such as: replace red",
        [NEWS_ROLLBACK] = "the turn to play again, such as: rollback 3"};
    g_auto(GStrv) turn =
        g_regex_split_simple("^(?:to )?(?:turn )?([0-9]{1,6})$", operand, G_REGEX_CASELESS, 0);
    if (NEEDS[kind] && (!*operand || (kind == NEWS_ROLLBACK && g_strv_length(turn) < 2)))
        return cli_wrong_call(cli, "%s needs %s", NEWS_NAMES[kind], NEEDS[kind]);
    if (kind <= NEWS_RESUME && *operand)
        return cli_wrong_call(cli, "%s does not expect \"%s\"; a reason goes after --reason",
                              NEWS_NAMES[kind], operand);
    if (kind == NEWS_ROLLBACK)
        value_put_number(ruling, "turn", g_ascii_strtod(turn[1], NULL));
    else if (*operand)
        value_put_text(ruling, kind == NEWS_EXTEND ? "by" : "seat", operand);
    return true;
}

static bool print_outcome(Cli *cli, const Value *reply)
{
    Arena *arena = cli->arena;
    const Field *root = field_root(arena, reply, &cli->error);
    const Field *consents = field_at(root, "consents_awaited");
    Instant deadline = wire_instant(field_at(root, "deadline"));
    Texts seats = {0};
    for (int i = 0; i < value_count(consents->value); i++)
        *APPEND(arena, seats) = field_text(field_item(consents, i));
    print_text("Done. Every player will see it in their report.\n");
    if (field_present(field_at(root, "result")))
        print_wrapped(cli, "%s", field_text(field_at(root, "result")));
    if (seats.count > 0)
        print_wrapped(cli, "Play waits for %s to agree, on the web page or with \"sealed agree\".",
                      text_join(arena, seats, ", ", " and "));
    else if (field_truth(field_at(root, "paused")))
        print_wrapped(cli, "The game is paused. Orders are taken, but no window closes.");
    if (instant_is_set(deadline))
        print_wrapped(cli, "Deadline: %s.", instant_local_text(arena, deadline));
    return print_invitations(cli, value_field(reply, "invites")) && field_ok(root);
}

static bool gm(Cli *cli)
{
    Arena *arena = cli->arena;
    char *data = NULL;
    char *reason = NULL;
    char *address = NULL;
    gboolean bot = false;
    gboolean json = false;
    const GOptionEntry flags[] = {
        DATA_FLAG(&data),
        TEXT_FLAG("reason", &reason, "TEXT", "Why, for every player to read"),
        SWITCH_FLAG("bot", &bot, "With replace: give the seat to a bot"),
        TEXT_FLAG("mail", &address, "ADDRESS", "With replace: invite a player by mail"),
        JSON_FLAG(&json),
        {0}};
    if (!cli_parse(cli, flags) || !cli_expect_text(cli, reason) || !cli_expect_text(cli, address) ||
        !cli_expect_text(cli, cli_phrase(cli, 0)))
        return false;
    const char *name = cli->words[1];
    Texts names = news_names(NEWS_PAUSE, NEWS_END);
    if (texts_find(names, name) == NONE)
        return cli_wrong_call(cli, "there is no ruling \"%s\"%s", name,
                              spelling_hint(arena, name, names));
    NewsKind kind = NEWS_PAUSE + texts_find(names, name);
    if ((bot || address) && kind != NEWS_REPLACE)
        return cli_wrong_call(cli, "--%s goes with replace", bot ? "bot" : "mail");
    Value *ruling = value_new(arena, VALUE_OBJECT);
    value_put_text(ruling, "ruling", name);
    value_put_text(ruling, "reason", reason ? reason : "");
    if (bot)
        value_put_truth(ruling, "bot", true);
    if (address)
        value_put_text(ruling, "mail", address);
    if (!put_operand(cli, ruling, kind, cli_phrase(cli, 2)))
        return false;
    const Value *reply =
        host_call_game(arena, cli_data(cli, data), cli->words[0], "/rulings", ruling, &cli->error);
    return reply && (json ? print_json(cli, reply) : print_outcome(cli, reply));
}

const Command GM_COMMAND = {
    "gm",
    "GAME pause|resume|extend LENGTH|replace SEAT|rollback TURN|end [WINNER]",
    "Make a ruling, which every player is told",
    2,
    ANY_NUMBER,
    gm};
