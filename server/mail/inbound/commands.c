#include "mail/inbound/commands.h"

#include <string.h>

#include <glib.h>

#include "base/spelling.h"
#include "platform/absence.h"
#include "platform/files.h"
#include "platform/unicode.h"
#include "rules/names.h"
#include "rules/scenario.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/news_text.h"

// Makes a request in the ledger, and reports the news of it in the reply.
static bool request(Exchange *exchange, NewsKind kind, const char *field, const char *text,
                    Error *error)
{
    int first_news = exchange->game->chain->news.count;
    if (!exchange_request(exchange, kind, field, text, error))
        return false;
    const Chain *chain = exchange->game->chain;
    mailing_say(
        exchange->arena, &exchange->reply, "%s",
        news_text(exchange->arena, chain, &chain->news.items[first_news], exchange_zone(exchange)));
    if (kind == NEWS_MORE_TIME || kind == NEWS_AWAY)
        mailing_say(exchange->arena, &exchange->reply, "You have %s left of the host's allowance.",
                    duration_text(exchange->arena,
                                  game_allowance_left(exchange->game, exchange->from.seat)));
    return true;
}

static const char *without_full_stop(Arena *arena, const char *text)
{
    char *copy = arena_adopt(arena, g_strdup(text));
    for (size_t size = strlen(copy); size > 0 && strchr(".! ", copy[size - 1]);)
        copy[--size] = '\0';
    return copy;
}

static const char *folded_argument(const Exchange *exchange, const char *argument)
{
    return without_full_stop(exchange->arena, unicode_fold(exchange->arena, argument));
}

static bool extend(Exchange *exchange, const char *argument, Error *error)
{
    const char *by = folded_argument(exchange, argument);
    return request(exchange, NEWS_MORE_TIME, "by",
                   by + (g_str_has_prefix(by, "by ") ? strlen("by ") : 0), error);
}

static bool away(Exchange *exchange, const char *argument, Error *error)
{
    int64_t time;
    return return_read(folded_argument(exchange, argument), exchange_zone(exchange),
                       game_now(exchange->game), &time, error) &&
           request(exchange, NEWS_AWAY, "until", instant_at(time).text, error);
}

static bool back(Exchange *exchange, const char *argument, Error *error)
{
    (void)argument;
    exchange->reply.has_report = true;
    return request(exchange, NEWS_BACK, NULL, NULL, error);
}

static bool draw(Exchange *exchange, const char *argument, Error *error)
{
    (void)argument;
    return request(exchange, NEWS_DRAW, NULL, NULL, error);
}

static bool withdraw(Exchange *exchange, const char *argument, Error *error)
{
    (void)argument;
    return request(exchange, NEWS_NO_DRAW, NULL, NULL, error);
}

static bool resign(Exchange *exchange, const char *argument, Error *error)
{
    (void)argument;
    if (exchange->token.purpose == TOKEN_TO_RESIGN)
        return request(exchange, NEWS_RESIGN, NULL, NULL, error);
    exchange->asks_for = TOKEN_TO_RESIGN;
    exchange->reply.topic = "do you mean to resign?";
    mailing_say(exchange->arena, &exchange->reply,
                "You have not resigned yet. It cannot be undone, so if you mean it, reply to this "
                "very mail with \"resign\".");
    return true;
}

static bool send_message(Exchange *exchange, SeatSet to, const char *typed, Error *error)
{
    Game *game = exchange->game;
    int seat = exchange->from.seat;
    char *text = g_strstrip(g_strdelimit(arena_adopt(game->arena, g_strdup(typed)), "\t", ' '));
    if (strlen(text) > LONGEST_MESSAGE)
        return fail(error, "a message is at most %d bytes, and this has %zu", LONGEST_MESSAGE,
                    strlen(text));
    Value *said = request_new(game->arena, game->chain, seat, "say",
                              store_last_counter(game->store, game->number, seat) + 1);
    wire_put_seats(said, "to", game->chain->seats, to);
    value_put_text(said, "text", text);
    exchange_savepoint(exchange);
    if (!exchange_end_savepoint(exchange, game_say(game, seat, game_attest(game, said), error),
                                error))
        return false;
    exchange->has_changed = true;
    mailing_say(game->arena, &exchange->reply, "Sent, from %s",
                message_text(game->arena, game->chain, &(Message){seat, to, text}));
    return true;
}

static bool say(Exchange *exchange, const char *argument, Error *error)
{
    return send_message(exchange, 0, argument, error);
}

// A seat's name may have spaces, so this tries the longest start of the argument first.
static bool tell(Exchange *exchange, const char *argument, Error *error)
{
    Arena *arena = exchange->arena;
    const Chain *chain = exchange->game->chain;
    enum { LONGEST_NAME = 100 };
    for (size_t size = MIN(strlen(argument), LONGEST_NAME); size > 0; size--) {
        SeatSet to;
        if (strchr(" :,", argument[size]) &&
            message_readers(arena, chain, exchange->from.seat,
                            text_format(arena, "%.*s", (int)size, argument), unicode_fold, &to,
                            error)) {
            *error = (Error){0};
            return send_message(exchange, to, argument + size + strspn(argument + size, " :,"),
                                error);
        }
    }
    return false;
}

static bool set_muted(Exchange *exchange, int muted)
{
    Arena *arena = exchange->arena;
    Texts kinds = {0};
    for (int bit = 0; MUTE_NAMES[bit]; bit++)
        if (!(muted & 1 << bit))
            *APPEND(arena, kinds) = MUTE_NAMES[bit];
    exchange->has_changed |= muted != exchange->from.muted;
    game_mute(exchange->game, &exchange->from, muted);
    if (kinds.count > 0)
        mailing_say(arena, &exchange->reply, "You get %s.", text_join(arena, kinds, ", ", " and "));
    else
        mailing_say(arena, &exchange->reply,
                    "You will get no more of this game's mail, unless you reply \"start\". The "
                    "game goes on, and you still have your seat.");
    return true;
}

// The kinds of mail that the argument names, as bits; or all of them if it names none.
static int kinds_in(const Exchange *exchange, const char *argument)
{
    int kinds = 0;
    for (int bit = 0; MUTE_NAMES[bit]; bit++) {
        // Four letters are enough, so that the singular matches too.
        const char *start = text_format(exchange->arena, "%.4s", MUTE_NAMES[bit]);
        kinds |= strstr(folded_argument(exchange, argument), start) ? 1 << bit : 0;
    }
    return kinds ? kinds : MUTE_ALL;
}

static bool stop(Exchange *exchange, const char *argument, Error *error)
{
    (void)error;
    return set_muted(exchange, exchange->from.muted | kinds_in(exchange, argument));
}

static bool start(Exchange *exchange, const char *argument, Error *error)
{
    (void)error;
    return set_muted(exchange, exchange->from.muted & ~kinds_in(exchange, argument));
}

static bool set_zone(Exchange *exchange, const char *argument, Error *error)
{
    const char *zone = without_full_stop(exchange->arena, argument);
    if (!zone_exists(zone))
        return fail(error, "a zone is UTC, or a name such as America/New_York, with its capitals");
    exchange->from.zone = zone;
    store_put_correspondent(exchange->game->store, &exchange->from);
    mailing_say(exchange->arena, &exchange->reply, "Times will be shown in %s, where it is now %s.",
                zone, instant_text(exchange->arena, instant_at(game_now(exchange->game)), zone));
    return true;
}

// What may follow a command that takes no argument: a courtesy, punctuation or a comment.
#define ALONE "([,\\s]+(please|thanks))?[^\\w:#]*(#.*)?"
#define KINDS "([,\\s]+(and|reports?|reminders?|chat|rulings?))*" ALONE

static const MailCommand COMMANDS[] = {
    {"end", ALONE, ROLE_END},
    {"check", ALONE, ROLE_CHECK},
    {"draft", ALONE, ROLE_DRAFT},
    {"ready", ALONE, ROLE_READY},
    {"clear", ALONE, ROLE_CLEAR},
    {"extend", "(?!.*:)\\s.*([0-9]|minute|hour|day|week).*", ROLE_PLAYS, extend},
    {"away", "\\s+(until|till|for|[0-9]).*", ROLE_PLAYS, away},
    {"back", ALONE, ROLE_PLAYS, back},
    {"draw", ALONE, ROLE_PLAYS, draw},
    {"no", "\\s+draw" ALONE, ROLE_PLAYS, withdraw},
    {"resign", ALONE, ROLE_PLAYS, resign},
    {"say", "[\\s:].*\\S.*", ROLE_TALKS, say},
    {"tell", "\\s+\\S+[\\s:,].*\\S.*", ROLE_TALKS, tell},
    {"stop", KINDS, ROLE_SETS, stop},
    {"unsubscribe", KINDS, ROLE_SETS, stop},
    {"start", KINDS, ROLE_SETS, start},
    {"zone", "\\s+[^\\s:]+\\s*", ROLE_SETS, set_zone},
    {"help", ALONE, ROLE_ASKS, answer_help},
    {"status", ALONE, ROLE_ASKS, answer_status},
    {"report", "(\\s+(turn\\s+)?[0-9]{1,6})?" ALONE, ROLE_ASKS, answer_report},
    {"orders", ALONE, ROLE_ASKS, answer_orders},
    {"ship", "(?!.*:)\\s.*\\w.*", ROLE_ASKS, answer_ship},
};

static const char *after_first_word(const char *typed)
{
    while (*typed && !g_unichar_isalpha(g_utf8_get_char(typed)))
        typed = g_utf8_next_char(typed);
    while (g_unichar_isalpha(g_utf8_get_char(typed)))
        typed = g_utf8_next_char(typed);
    return typed + strspn(typed, " \t:");
}

const MailCommand *command_find(Arena *arena, const char *typed, const char *folded,
                                const char **argument)
{
    // People copy the quotes round a command from our own hints.
    folded += strspn(folded, " \"'*");
    for (const MailCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        if (g_str_has_prefix(folded, command->word) &&
            g_regex_match_simple(text_format(arena, "^(?:%s)$", command->rest),
                                 folded + strlen(command->word), 0, 0)) {
            *argument = after_first_word(typed);
            return command;
        }
    }
    return NULL;
}

const char *command_near(Arena *arena, const char *typed)
{
    // The commands that, if missed, would let orders count that the player did not mean to.
    static const char *const WORDS[] = {"check", "draft", "clear", NULL};
    const char *key = name_key(arena, typed, unicode_fold);
    for (const char *const *each = WORDS; *each; each++)
        if (spelling_slips(key, *each) == 1)
            return *each;
    // As in "check this, please". But "Clear skies" is a greeting.
    if (!g_regex_match_simple("^\\W*(check|draft)\\b[^:]*$", typed, G_REGEX_CASELESS, 0))
        return NULL;
    return g_str_has_prefix(key, "check") ? "check" : "draft";
}
