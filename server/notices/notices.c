#include "notices/notices.h"

#include <glib.h>

#include "notices/calls.h"
#include "platform/clock.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/pace.h"
#include "seal/ledger/table.h"

enum {
    // How long a call for keys is held back from people. A custodian that is running, or a device
    // that is woken by a push, answers well before then.
    CUSTODIAN_PATIENCE = 5 * MINUTE,
    // How long a push for keys is held back while the last mover's device is about to send them.
    RELEASE_PATIENCE = 30 * SECOND,
    // How long a push for orders is held back from a player who has just seen the window open.
    VISITOR_PATIENCE = 5 * MINUTE
};

static SeatSet newcomers_of(const Chain *chain)
{
    return table_members(chain) & ~table_guardians(chain);
}

NotifiedState notified_state_of(const Chain *chain)
{
    return (NotifiedState){
        chain->stage,      chain->epoch,  chain->step.number,           chain->wait.place.turn,
        chain->news.count, chain->height, seats_called_for_keys(chain), newcomers_of(chain)};
}

bool has_moved_on(const Chain *chain, NotifiedState before)
{
    return chain->stage != before.stage || chain->step.number != before.step ||
           chain->epoch != before.epoch;
}

// A reminder comes with a quarter of the time left, or a day if that is less. Keys have two periods
// of their schedule, and their reminder comes after the first.
static int64_t reminder_time(Arena *arena, const Chain *chain)
{
    int64_t deadline = instant_time(chain->pace.deadline);
    int64_t set = instant_time(chain->pace.deadline_set);
    int64_t usual = deadline - MIN(DAY, (deadline - set) / 4);
    Schedule schedule;
    return chain->stage == STAGE_STEP &&
                   schedule_read(arena, key_schedule(chain), &schedule, &(Error){0})
               ? MIN(usual, schedule_next(&schedule, set))
               : usual;
}

static void reset_reminder(const Recipient *recipient)
{
    const Chain *chain = recipient->context->chain;
    bool was_waiting = recipient_withdraw(recipient, "reminder");
    if (!chain_deadline_runs(chain) || !seats_called(recipient))
        return;
    int64_t due = reminder_time(recipient->context->arena, chain);
    if (was_waiting || due > recipient->context->now)
        recipient_notify_at(recipient, call_to_play(recipient, "reminder", "a reminder of "), due);
}

// True if this news needs no mail of its own, since a report or a receipt will carry it.
static bool is_mailed_anyway(const Recipient *recipient, const News *news, bool gets_report)
{
    bool is_own =
        ((news->kind >= NEWS_BACK && news->kind <= NEWS_CONSENT) || news->kind == NEWS_ADMIT) &&
        news->seats == seat_bit(recipient->viewer);
    return recipient->correspondent &&
           (is_own || (gets_report && !(recipient->correspondent->muted & MUTE_REPORTS)));
}

// A device gets the host's rulings, and what is done to its own seat. A game that is set back or
// ended has a notice of its own.
static bool is_worth_a_push(const Recipient *recipient, const News *news)
{
    SeatSet own = seat_bit(recipient->viewer);
    switch (news->kind) {
    case NEWS_PAUSE:
    case NEWS_RESUME:
    case NEWS_EXTEND:
    case NEWS_REPLACE:
        return true;
    case NEWS_ROLLBACK:
    case NEWS_RESTORED:
        return !seats_called(recipient);
    case NEWS_STAND_IN:
    case NEWS_VOID:
    case NEWS_LEFT_OUT:
        return news->seats & own;
    default:
        return false;
    }
}

static void notify_of_news(const Recipient *recipient, int first, bool gets_report)
{
    const Chain *chain = recipient->context->chain;
    // One push is enough for all the news of a change, since it leads to the rest.
    PushKind push = PUSH_NEWS;
    for (int i = first; i < chain->news.count; i++) {
        const News *news = &chain->news.items[i];
        if (is_mailed_anyway(recipient, news, gets_report))
            continue;
        Notice notice = {"news",
                         news_text(recipient->context->arena, chain, news, recipient->zone)};
        if (is_worth_a_push(recipient, news)) {
            notice.push = push;
            push = PUSH_NONE;
        }
        recipient_notify(recipient, notice);
    }
}

// `had_unsent_call` says that the call before this one was answered while it was held back.
static int64_t delay_of_call(const Recipient *recipient, Notice call, NotifiedState before,
                             bool had_unsent_call)
{
    const Chain *chain = recipient->context->chain;
    bool is_device = recipient_is_device(recipient);
    if (is_device && call.push == PUSH_KEYS)
        return visitor_has_keys_of(chain, before.visitor, recipient->viewer) ? RELEASE_PATIENCE : 0;
    if (seats_called(recipient) & seats_called_for_keys(chain))
        return CUSTODIAN_PATIENCE;
    // A device that releases after its push has gone may have nobody looking at it.
    bool is_watching = before.visitor == seat_bit(recipient->viewer) &&
                       (before.stage != STAGE_STEP || had_unsent_call);
    return is_device && is_watching ? VISITOR_PATIENCE : 0;
}

// Play does not wait for this, so only a device is told. Others read it in their next report.
static void ask_to_admit(const Recipient *recipient, NotifiedState before)
{
    Arena *arena = recipient->context->arena;
    const Chain *chain = recipient->context->chain;
    SeatSet newcomers = table_newcomers_for(chain, recipient->viewer);
    if (before.newcomers && !newcomers)
        recipient_withdraw(recipient, "admit");
    if (newcomers & ~before.newcomers)
        recipient_notify(
            recipient,
            (Notice){"admit",
                     text_format(arena,
                                 "A new player has taken over %s. Open the game to admit them.",
                                 seats_text(arena, chain, newcomers)),
                     .push = PUSH_NEWS});
}

static void notify_one_of_change(const Recipient *recipient, NotifiedState before)
{
    const NoticeContext *context = recipient->context;
    const Chain *chain = context->chain;
    bool moved_on = has_moved_on(chain, before);
    bool ends = moved_on && chain->stage == STAGE_DISCLOSED;
    SeatSet called = seats_called(recipient);
    bool opens = moved_on && chain->stage == STAGE_OPEN;
    SeatSet keys = seats_called_for_keys(chain);
    // After going back, keys are called for and come without the game moving on.
    bool is_new_wait = moved_on || called & keys & ~before.keys || (before.keys && !keys);
    notify_of_news(recipient, before.news, ends || (opens && called));
    if (ends)
        recipient_notify(recipient, (Notice){"over",
                                             text_format(context->arena, "The game is over. %s",
                                                         chain->wait.result),
                                             .push = PUSH_NEWS});
    bool had_unsent_call = (is_new_wait || !called) && recipient_withdraw(recipient, "turn");
    if (is_new_wait && called) {
        Notice call = call_to_play(recipient, "turn", "");
        recipient_notify_at(recipient, call,
                            context->now + delay_of_call(recipient, call, before, had_unsent_call));
    } else if (opens && chain->wait.place.turn != before.turn && recipient->correspondent &&
               chain_people(chain) & seat_bit(recipient->viewer)) {
        recipient_notify(recipient, (Notice){"report"});
    }
    if (recipient_is_device(recipient))
        ask_to_admit(recipient, before);
    reset_reminder(recipient);
}

// Most changes are one seat's orders, which must be stored quickly. They alter nothing for the
// other seats, and a draft leaves its own seat's reminder as it is.
static bool is_unaffected(const Recipient *recipient, NotifiedState before)
{
    const NoticeContext *context = recipient->context;
    if (!before.visitor || before.height != context->chain->height ||
        recipient->viewer == SPECTATOR)
        return false;
    return seat_bit(recipient->viewer) != before.visitor ||
           (recipient->webhook && seats_called(recipient) &&
            store_has_notice(context->store, recipient->webhook->number, "reminder"));
}

void notify_change(const NoticeContext *context, NotifiedState before)
{
    Recipients recipients = recipients_of(context);
    FOR_EACH (const Recipient, recipient, recipients)
        if (!is_unaffected(recipient, before))
            notify_one_of_change(recipient, before);
    if (context->chain->stage == STAGE_DISCLOSED)
        store_retire_devices(context->store, context->game);
}

void notify_message(const NoticeContext *context, const Message *message)
{
    Recipients recipients = recipients_of(context);
    FOR_EACH (const Recipient, recipient, recipients)
        if (recipient->viewer != message->seat &&
            (!message->to || message->to & seat_bit(recipient->viewer)))
            recipient_notify(
                recipient, (Notice){"chat", message_text(context->arena, context->chain, message)});
}

void notify_all(const NoticeContext *context, const char *kind, const char *text)
{
    Recipients recipients = recipients_of(context);
    FOR_EACH (const Recipient, recipient, recipients)
        // These notices ask for a command to be run, which a player by mail cannot do.
        if (!recipient->correspondent || !context->chain->occupants[recipient->viewer].by_mail)
            recipient_notify(recipient, (Notice){kind, text, .push = PUSH_NEWS});
}

void notify_mail_trouble(const NoticeContext *context, int seat, const char *details)
{
    Arena *arena = context->arena;
    const char *name = context->chain->seats.items[seat];
    Recipients recipients = recipients_of(context);
    FOR_EACH (const Recipient, recipient, recipients)
        if (recipient->webhook && (recipient->viewer == SPECTATOR || recipient->viewer == seat))
            recipient_notify(
                recipient,
                (Notice){
                    "mail",
                    text_format(arena,
                                "There is trouble with the mail for %s. The host has the details.",
                                name)});
    Mailing mailing = {text_format(arena, "trouble with the mail for %s", name)};
    mailing_say(arena, &mailing, "%s", details);
    mailing_say(arena, &mailing,
                "To give the seat to another address: sealed gm %.8s replace '%s' --mail ADDRESS",
                context->chain->id.text, name);
    mailing_queue(context, NULL, "trouble", mailing, (MailToken){0}, context->now);
}

void notify_hello(const NoticeContext *context, const Webhook *webhook)
{
    Recipient recipient = webhook_recipient(context, webhook);
    recipient_notify(&recipient, (Notice){"hello", "This game's notices will come here."});
    reset_reminder(&recipient);
}

void notify_reset_reminder(const NoticeContext *context, const Correspondent *correspondent)
{
    Recipient recipient = mail_recipient(context, correspondent);
    reset_reminder(&recipient);
}

void notify_offer_draft(const NoticeContext *context, const Correspondent *correspondent)
{
    Recipient recipient = mail_recipient(context, correspondent);
    recipient_notify(&recipient, (Notice){"report"});
}

void notify_gazette(const NoticeContext *context, const Passage *gazette)
{
    FOR_EACH (const Webhook, webhook, context->webhooks) {
        if (webhook->viewer != SPECTATOR)
            continue;
        Recipient recipient = webhook_recipient(context, webhook);
        Texts pages = webhook_pages(context->arena, webhook, gazette);
        FOR_EACH (const char *, page, pages)
            recipient_notify(&recipient, (Notice){"gazette", *page});
    }
}
