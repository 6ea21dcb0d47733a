#include "notices/notices.h"

#include <glib.h>

#include "notices/recipients.h"
#include "platform/clock.h"
#include "rules/heading.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/awaited.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/pace.h"

// How long a call for keys is held back. A custodian that is running answers well before then.
enum { CUSTODIAN_PATIENCE = 5 * MINUTE };

NotifiedState notified_state_of(const Chain *chain)
{
    return (NotifiedState){chain->stage, chain->epoch, chain->step.number, chain->wait.place.turn,
                           chain->news.count};
}

bool has_moved_on(const Chain *chain, NotifiedState before)
{
    return chain->stage != before.stage || chain->step.number != before.step ||
           chain->epoch != before.epoch;
}

// The seats that play waits for. A seat's own webhook or address is concerned only with that seat.
static SeatSet awaited(const Recipient *recipient)
{
    const Chain *chain = recipient->context->chain;
    Awaited all = chain_awaited(chain, recipient->context->ready);
    SeatSet seats = all.consents | (chain->stage == STAGE_STEP ? all.keys : 0);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (!chain_bot_plays(chain, seat))
            seats |= all.orders & seat_bit(seat);
    return recipient->viewer == SPECTATOR ? seats : seats & seat_bit(recipient->viewer);
}

static const char *what_is_wanted(const Recipient *recipient)
{
    Arena *arena = recipient->context->arena;
    const Chain *chain = recipient->context->chain;
    const char *names = seats_text(arena, chain, awaited(recipient));
    if (recipient->viewer == SPECTATOR)
        return text_format(arena, "waiting for %s%s",
                           chain->stage == STAGE_STEP ? "the keys of " : "", names);
    if (chain_consents_awaited(chain) & seat_bit(recipient->viewer))
        return "play goes on from here only if you run \"sealed agree\", or agree on the web page";
    if (chain->stage != STAGE_STEP)
        return text_format(arena, "your orders for %s are wanted", names);
    return chain_awaited(chain, 0).devices & seat_bit(recipient->viewer)
               ? "your device is wanted for its keys; open the web page, or run \"sealed status\""
               : "your keyholder has not answered; ask them to run \"sealed keyholder\"";
}

static Notice call_to_play(const Recipient *recipient, const char *kind, const char *opening)
{
    Arena *arena = recipient->context->arena;
    const Chain *chain = recipient->context->chain;
    const char *when = place_words(arena, chain_rules(chain, &(Error){0}), chain->wait.place);
    bool is_open = chain->stage == STAGE_OPEN;
    return (Notice){
        kind,
        text_capitalised(arena,
                         text_format(arena, "%s%s%s%s: %s.", opening, when, is_open ? ", " : "",
                                     is_open ? chain->wait.window : "", what_is_wanted(recipient))),
        chain_deadline_runs(chain) ? chain->pace.deadline : (Instant){0}};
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
    if (!chain_deadline_runs(chain) || !awaited(recipient))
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

static void notify_one_of_change(const Recipient *recipient, NotifiedState before)
{
    const NoticeContext *context = recipient->context;
    Arena *arena = context->arena;
    const Chain *chain = context->chain;
    bool moved_on = has_moved_on(chain, before);
    bool ends = moved_on && chain->stage == STAGE_DISCLOSED;
    bool waits = awaited(recipient);
    bool opens = moved_on && chain->stage == STAGE_OPEN;
    for (int i = before.news; i < chain->news.count; i++)
        if (!is_mailed_anyway(recipient, &chain->news.items[i], ends || (opens && waits)))
            recipient_notify(
                recipient,
                (Notice){"news", news_text(arena, chain, &chain->news.items[i], recipient->zone)});
    if (ends)
        recipient_notify(recipient, (Notice){"over", text_format(arena, "The game is over. %s",
                                                                 chain->wait.result)});
    if (moved_on || !waits)
        recipient_withdraw(recipient, "turn");
    if (moved_on && waits)
        recipient_notify_at(recipient, call_to_play(recipient, "turn", ""),
                            context->now + (chain->stage == STAGE_STEP ? CUSTODIAN_PATIENCE : 0));
    else if (opens && chain->wait.place.turn != before.turn && recipient->correspondent &&
             chain_people(chain) & seat_bit(recipient->viewer))
        recipient_notify(recipient, (Notice){"report"});
    reset_reminder(recipient);
}

void notify_change(const NoticeContext *context, NotifiedState before)
{
    Recipients recipients = recipients_of(context);
    FOR_EACH (const Recipient, recipient, recipients)
        notify_one_of_change(recipient, before);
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
            recipient_notify(recipient, (Notice){kind, text});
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
