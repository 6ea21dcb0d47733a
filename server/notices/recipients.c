#include "notices/recipients.h"

#include "notices/mailing.h"
#include "notices/push.h"
#include "store/mail.h"

// After this many failures an address gets no more notices, since providers punish a sender who
// persists. Any mail from the player resets the count.
enum { MOST_FAILURES = 5 };

static const struct {
    const char *kind, *topic;
    int muted_by;
    bool has_report;
} BY_MAIL[] = {
    {"turn", "your move", MUTE_REPORTS, true},
    {"report", "report", MUTE_REPORTS, true},
    {"over", "the game is over", MUTE_REPORTS, true},
    {"reminder", "a reminder", MUTE_REMINDERS, true},
    {"chat", "a message", MUTE_CHAT},
    {"rematch", "a rematch", MUTE_RULINGS},
    {"news", "news", MUTE_RULINGS},
};

Recipient webhook_recipient(const NoticeContext *context, const Webhook *webhook)
{
    const char *zone =
        webhook_is_device(webhook) ? "UTC" : webhook_settings(context->arena, webhook).zone;
    return (Recipient){context, webhook->viewer, zone, webhook};
}

Recipient mail_recipient(const NoticeContext *context, const Correspondent *correspondent)
{
    return (Recipient){context, correspondent->seat,
                       *correspondent->zone ? correspondent->zone : NULL,
                       .correspondent = correspondent};
}

Recipients recipients_of(const NoticeContext *context)
{
    Recipients recipients = {0};
    FOR_EACH (const Webhook, webhook, context->webhooks)
        *APPEND(context->arena, recipients) = webhook_recipient(context, webhook);
    FOR_EACH (const Correspondent, correspondent, context->correspondents)
        *APPEND(context->arena, recipients) = mail_recipient(context, correspondent);
    return recipients;
}

bool recipient_is_device(const Recipient *recipient)
{
    return recipient->webhook && webhook_is_device(recipient->webhook);
}

static void queue_mail(const Recipient *recipient, Notice notice, int64_t due)
{
    const NoticeContext *context = recipient->context;
    const Correspondent *to = recipient->correspondent;
    int form = 0;
    while (form < COUNT_OF(BY_MAIL) - 1 && !text_equal(BY_MAIL[form].kind, notice.kind))
        form++;
    if (to->standing != STANDING_CONFIRMED || to->muted & BY_MAIL[form].muted_by ||
        to->failures >= MOST_FAILURES)
        return;
    Mailing mailing = {BY_MAIL[form].topic, .has_report = BY_MAIL[form].has_report};
    if (text_equal(notice.kind, "turn") && notice.push == PUSH_KEYS)
        mailing.topic = "open the game to let it go on";
    // A report says for itself that orders are wanted, or that the game is over.
    if (!mailing.has_report || context->chain->stage == STAGE_STEP || notice.push == PUSH_KEYS ||
        BY_MAIL[form].muted_by == MUTE_REMINDERS)
        mailing_say(context->arena, &mailing, "%s", notice.text);
    if (BY_MAIL[form].muted_by == MUTE_REPORTS)
        recipient_withdraw(recipient, "report");
    mailing_queue(context, to, notice.kind, mailing,
                  (MailToken){.opened = context->windows[to->seat]}, due);
}

void recipient_notify_at(const Recipient *recipient, Notice notice, int64_t due)
{
    const NoticeContext *context = recipient->context;
    Arena *arena = context->arena;
    const Webhook *webhook = recipient->webhook;
    bool is_device = recipient_is_device(recipient);
    if (recipient->correspondent)
        queue_mail(recipient, notice, due);
    else if (is_device ? notice.push != PUSH_NONE : webhook->approved)
        store_add_notice(arena, context->store, webhook->number, notice.kind, due,
                         is_device ? push_message(arena, webhook, context->chain, notice)
                                   : webhook_body(arena, webhook, context->chain, notice));
}

void recipient_notify(const Recipient *recipient, Notice notice)
{
    recipient_notify_at(recipient, notice, recipient->context->now);
}

bool recipient_withdraw(const Recipient *recipient, const char *kind)
{
    Store *store = recipient->context->store;
    return recipient->correspondent
               ? store_withdraw_mail(store, recipient->correspondent->number, kind)
               : store_drop_notices(store, recipient->webhook->number, kind);
}
