// The subcommands that each put one signed request in the ledger.
#include "cli/cli.h"

#include <unistd.h>

#include "platform/absence.h"
#include "platform/clock.h"
#include "platform/unicode.h"
#include "rules/scenario.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/pace.h"

typedef struct {
    SeatChoice choice;
    gboolean json;
} Flags;

static bool parse(Cli *cli, Flags *flags, GOptionEntry further)
{
    *flags = (Flags){0};
    const GOptionEntry entries[] = {
        SEAT_FLAGS(flags->choice), JSON_FLAG(&flags->json), further, {0}};
    return cli_parse(cli, entries) && cli_expect_text(cli, cli_phrase(cli, 0));
}

static void print_allowance(Cli *cli, const Player *player, const Status *status)
{
    const Value *seat = value_item(value_field(status->json, "seats"), player->viewer);
    int64_t left = (int64_t)value_number(value_field(seat, "allowance")) * SECOND;
    print_wrapped(cli, "You have %s left of the host's allowance.",
                  duration_text(cli->arena, left));
}

static bool send_request(Cli *cli, const Flags *flags, Player *player, NewsKind kind,
                         const Value *fields)
{
    Arena *arena = cli->arena;
    const Chain *chain = player->chain;
    int told = chain->news.count;
    Status status;
    if (!player_request(arena, player, kind, fields, &cli->error) ||
        !player_status(arena, player, NULL, 0, &status, &cli->error) ||
        !player_follow_ledger(arena, player, &cli->error))
        return false;
    if (flags->json)
        return print_json(cli, status.json);
    for (int i = told; i < chain->news.count; i++)
        if (chain->news.items[i].kind == kind)
            print_wrapped(cli, "%s", news_text(arena, chain, &chain->news.items[i], NULL));
    if (kind == NEWS_MORE_TIME || kind == NEWS_AWAY)
        print_allowance(cli, player, &status);
    SeatSet consents = chain_consents_awaited(chain);
    if (kind == NEWS_CONSENT && consents)
        print_wrapped(cli, "Play waits for %s to agree too.", seats_text(arena, chain, consents));
    if (kind == NEWS_DRAW && !status.result)
        print_wrapped(cli, "It is a draw if every other player runs \"sealed draw\" in this turn.");
    return print_wrapped(cli, "%s", status_text(arena, &status)) &&
           print_lines(cli, deadline_lines(arena, chain, NULL));
}

// `field` is NULL unless the kind of request takes one.
static bool ask(Cli *cli, const Flags *flags, NewsKind kind, const char *field, const char *text)
{
    Player *player = cli_player_following(cli, flags->choice);
    Value *fields = value_new(cli->arena, VALUE_OBJECT);
    if (field)
        value_put_text(fields, field, text);
    return player && send_request(cli, flags, player, kind, fields);
}

static bool extend(Cli *cli)
{
    Flags flags;
    return parse(cli, &flags, (GOptionEntry){0}) &&
           ask(cli, &flags, NEWS_MORE_TIME, "by", cli_phrase(cli, 0));
}

static bool away(Cli *cli)
{
    Flags flags;
    int64_t time;
    if (!parse(cli, &flags, (GOptionEntry){0}))
        return false;
    return return_read(cli_phrase(cli, 0), NULL, SYSTEM_CLOCK.now(&SYSTEM_CLOCK), &time,
                       &cli->error) &&
           ask(cli, &flags, NEWS_AWAY, "until", instant_at(time).text);
}

static bool back(Cli *cli)
{
    Flags flags;
    return parse(cli, &flags, (GOptionEntry){0}) && ask(cli, &flags, NEWS_BACK, NULL, NULL);
}

static bool draw(Cli *cli)
{
    Flags flags;
    gboolean withdraw = false;
    return parse(cli, &flags,
                 (GOptionEntry)SWITCH_FLAG("withdraw", &withdraw, "Take your offer back")) &&
           ask(cli, &flags, withdraw ? NEWS_NO_DRAW : NEWS_DRAW, NULL, NULL);
}

static bool is_meant(Cli *cli, const Flags *flags)
{
    char answer[8] = "";
    const Player *player = cli_player_following(cli, flags->choice);
    if (!player)
        return false;
    fprintf(stderr, "Resign from %s, game %.8s? It cannot be undone. [y/N] ",
            player->chain->terms.title, player->chain->id.text);
    return (fgets(answer, sizeof answer, stdin) && g_ascii_tolower(*answer) == 'y') ||
           fail(&cli->error, "you have not resigned");
}

static bool resign(Cli *cli)
{
    Flags flags;
    gboolean yes = false;
    return parse(cli, &flags,
                 (GOptionEntry)SWITCH_FLAG("yes", &yes, "Do not ask first at a terminal")) &&
           (yes || !isatty(STDIN_FILENO) || is_meant(cli, &flags)) &&
           ask(cli, &flags, NEWS_RESIGN, NULL, NULL);
}

static bool agree(Cli *cli)
{
    Flags flags;
    return parse(cli, &flags, (GOptionEntry){0}) && ask(cli, &flags, NEWS_CONSENT, NULL, NULL);
}

static bool admit(Cli *cli)
{
    Flags flags;
    Player *player =
        parse(cli, &flags, (GOptionEntry){0}) ? cli_player_following(cli, flags.choice) : NULL;
    int seat;
    if (!player || !seat_named(cli->arena, player->chain->seats, cli_phrase(cli, 0), unicode_fold,
                               &seat, &cli->error))
        return false;
    Value *fields = value_new(cli->arena, VALUE_OBJECT);
    request_put_newcomer(cli->arena, fields, player->chain, seat);
    return send_request(cli, &flags, player, NEWS_ADMIT, fields);
}

const Command ADMIT_COMMAND = {
    "admit", "SEAT", "Let a seat's new player open turns without you", 1, ANY_NUMBER, admit};
const Command EXTEND_COMMAND = {
    "extend", "LENGTH",   "Put the deadline later, within the host's allowance",
    1,        ANY_NUMBER, extend};
const Command AWAY_COMMAND = {
    "away", "until DATE|LENGTH", "Hold your deadlines until you return, within the same allowance",
    1,      ANY_NUMBER,          away};
const Command BACK_COMMAND = {
    "back", "", "End an absence, or take over from the bot that stands in for you", 0, 0, back};
const Command DRAW_COMMAND = {"draw", "", "Offer or accept a draw", 0, 0, draw};
const Command RESIGN_COMMAND = {"resign", "", "Give the game up", 0, 0, resign};
const Command AGREE_COMMAND = {"agree", "", "Let play go on after a rollback or a restore",
                               0,       0,  agree};
