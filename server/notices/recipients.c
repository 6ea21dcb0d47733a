#include "notices/recipients.h"

#include "notices/mailing.h"
#include "store/post.h"

// Providers punish a sender who keeps on. Any mail from the player starts it again.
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

Reader webhook_reader(const Occasion *occasion, const Webhook *webhook)
{
    return (Reader){occasion, webhook->viewer, webhook_settings(occasion->arena, webhook).zone,
                    webhook};
}

Reader mail_reader(const Occasion *occasion, const Correspondent *correspondent)
{
    return (Reader){occasion, correspondent->seat,
                    *correspondent->zone ? correspondent->zone : NULL,
                    .correspondent = correspondent};
}

Readers readers_of(const Occasion *occasion)
{
    Readers readers = {0};
    FOR_EACH (const Webhook, webhook, occasion->webhooks)
        *APPEND(occasion->arena, readers) = webhook_reader(occasion, webhook);
    FOR_EACH (const Correspondent, correspondent, occasion->correspondents)
        *APPEND(occasion->arena, readers) = mail_reader(occasion, correspondent);
    return readers;
}

static void mail(const Reader *reader, Notice notice, int64_t due)
{
    const Occasion *occasion = reader->occasion;
    const Correspondent *to = reader->correspondent;
    int form = 0;
    while (form < COUNT_OF(BY_MAIL) - 1 && !text_equal(BY_MAIL[form].kind, notice.kind))
        form++;
    if (to->standing != STANDING_CONFIRMED || to->muted & BY_MAIL[form].muted_by ||
        to->failures >= MOST_FAILURES)
        return;
    Mailing mailing = {BY_MAIL[form].topic, .has_report = BY_MAIL[form].has_report};
    // A report says for itself that orders are wanted, or that the game is over.
    if (!mailing.has_report || occasion->chain->stage == STAGE_STEP ||
        BY_MAIL[form].muted_by == MUTE_REMINDERS)
        mailing_say(occasion->arena, &mailing, "%s", notice.text);
    if (BY_MAIL[form].muted_by == MUTE_REPORTS)
        reader_withdraw(reader, "report");
    mailing_queue(occasion, to, notice.kind, mailing,
                  (MailToken){.opened = occasion->windows[to->seat]}, due);
}

void reader_tell_at(const Reader *reader, Notice notice, int64_t due)
{
    const Occasion *occasion = reader->occasion;
    if (reader->correspondent)
        mail(reader, notice, due);
    else if (reader->webhook->approved)
        store_add_notice(occasion->arena, occasion->store, reader->webhook->number, notice.kind,
                         due,
                         webhook_body(occasion->arena, reader->webhook, occasion->chain, notice));
}

void reader_tell(const Reader *reader, Notice notice)
{
    reader_tell_at(reader, notice, reader->occasion->now);
}

bool reader_withdraw(const Reader *reader, const char *kind)
{
    Store *store = reader->occasion->store;
    return reader->correspondent ? store_withdraw_mail(store, reader->correspondent->number, kind)
                                 : store_drop_notices(store, reader->webhook->number, kind);
}
