#include "mail/inbound/exchange.h"

#include <inttypes.h>

#include <glib.h>

#include "mail/waiting.h"
#include "store/mail.h"

enum { MOST_WARNINGS_A_DAY = 5, SEATS_WORTH_OF_REPLIES = 50 };

Exchange exchange_open(Game *game, const Incoming *mail, Correspondent from, MailToken token)
{
    return (Exchange){game->arena,
                      game,
                      mail,
                      from,
                      token,
                      game_now(game),
                      .reply.topic = "your mail",
                      .place = mailing_place(game->arena, game->chain),
                      game_token_window(game, from.seat)};
}

bool exchange_is_late(const Exchange *exchange)
{
    return !game_token_is_current(exchange->game, exchange->from.seat, exchange->token.opened);
}

const char *exchange_zone(const Exchange *exchange)
{
    return *exchange->from.zone ? exchange->from.zone : NULL;
}

void exchange_savepoint(Exchange *exchange)
{
    store_savepoint(exchange->game->store);
}

bool exchange_end_savepoint(Exchange *exchange, bool done, Error *error)
{
    Game *game = exchange->game;
    done = store_end_savepoint(game->store, done, error);
    // A Chain that has refused an entry may be half updated, so the game is loaded again.
    if (!done)
        game_load(game, exchange->from.game, &(Error){0});
    else if (game->change)
        game_save(game);
    store_correspondent(game->arena, game->store, exchange->from.number, &exchange->from);
    return done;
}

bool exchange_request(Exchange *exchange, NewsKind kind, const char *field, const char *text,
                      Error *error)
{
    Game *game = exchange->game;
    int seat = exchange->from.seat;
    Value *request = request_new(game->arena, game->chain, seat, NEWS_NAMES[kind],
                                 game->chain->occupants[seat].counter + 1);
    if (field)
        value_put_text(request, field, text);
    exchange_savepoint(exchange);
    bool done = exchange_end_savepoint(
        exchange, game_change_status(game, seat, game_attest(game, request), error), error);
    exchange->has_changed |= done;
    return done;
}

void exchange_add(Exchange *exchange, Passage passage)
{
    if (passage.lines.count > 0)
        *APPEND(exchange->arena, exchange->reply.words) = passage;
}

void exchange_say_what_is_awaited(Exchange *exchange)
{
    const char *text = waiting_after_orders_text(exchange->game, exchange->from.seat);
    if (text)
        mailing_say(exchange->arena, &exchange->reply, "%s", text);
}

// Spends from two quotas: the correspondent's, and one for the whole server. Returns what is left
// of the tighter, which is negative once it has been exceeded.
static int spend(const Exchange *exchange, const char *what, int amount, int most, int64_t period)
{
    const Game *game = exchange->game;
    const char *own = text_format(game->arena, "%s %" PRId64, what, exchange->from.number);
    int left = most - store_spend_quota(game->store, own, amount, game_now(game), period);
    if (left < 0)
        return left;
    return MIN(left, most * SEATS_WORTH_OF_REPLIES -
                         store_spend_quota(game->store, what, amount, game_now(game), period));
}

static int spend_replies(const Exchange *exchange, int amount)
{
    return spend(exchange, "replies", amount, exchange->game->referee->limits.of[LIMIT_REPLIES],
                 HOUR);
}

bool exchange_has_replies_left(const Exchange *exchange)
{
    return spend_replies(exchange, 0) > 0;
}

static int64_t queue_reply(Exchange *exchange)
{
    Mailing *reply = &exchange->reply;
    NoticeContext context = game_notice_context(exchange->game);
    // Only a mail that shows the open window may carry its token.
    bool is_current = reply->has_report && !reply->turn;
    Hash opened =
        is_current ? game_token_window(exchange->game, exchange->from.seat) : exchange->opened;
    reply->subject = text_format(
        exchange->arena, "Re: %s: %s",
        is_current ? mailing_place(exchange->arena, context.chain) : exchange->place, reply->topic);
    // It is due just before this exchange began, which puts it ahead of any report that the mail
    // has caused, and behind what was already queued.
    return mailing_queue(&context, &exchange->from, "answer", *reply,
                         (MailToken){.purpose = exchange->asks_for, opened}, exchange->began - 1);
}

void exchange_answer(Exchange *exchange)
{
    Mailing *reply = &exchange->reply;
    int left = exchange->has_changed ? 1 : spend_replies(exchange, 1);
    if (left < 0)
        return;
    if (left == 0)
        mailing_say(exchange->arena, reply,
                    "That reaches the limit \"replies\": for up to an hour, mail that changes "
                    "nothing gets no "
                    "answer. Good orders are still taken, and answered.");
    if (g_regex_match_simple("^[!-;=?-~]{1,250}\\z", exchange->mail->id, G_REGEX_RAW, 0))
        reply->answers = exchange->mail->id;
    int64_t number = queue_reply(exchange);
    if (!exchange->starts_grace)
        return;
    exchange->from.receipt = number;
    store_put_correspondent(exchange->game->store, &exchange->from);
}

void exchange_warn(Exchange *exchange)
{
    exchange->reply.topic = "a mail was not taken";
    exchange->reply.has_report = true;
    if (exchange->from.standing == STANDING_CONFIRMED &&
        spend(exchange, "warnings", 1, MOST_WARNINGS_A_DAY, DAY) >= 0)
        queue_reply(exchange);
}
