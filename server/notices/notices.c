#include "notices/notices.h"

#include <glib.h>

#include "notices/recipients.h"
#include "platform/clock.h"
#include "rules/heading.h"
#include "seal/ledger/news_text.h"

// A custodian that is running answers in moments, and its player need hear nothing.
enum { CUSTODIAN_PATIENCE = 5 * MINUTE };

Milestone milestone_of(const Chain *chain)
{
    return (Milestone){chain->stage, chain->epoch, chain->step, chain->wait.place.turn,
                       chain->news.count};
}

bool has_moved_on(const Chain *chain, Milestone before)
{
    return chain->stage != before.stage || chain->step != before.step ||
           chain->epoch != before.epoch;
}

// The people whom play waits for, among those that this reader is about.
static SeatSet awaited(const Reader *reader)
{
    const Chain *chain = reader->occasion->chain;
    SeatSet seats = chain_consents_awaited(chain);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->stage == STAGE_STEP
                ? chain_step_awaits(chain, chain->occupants[seat].custodian)
                : chain_is_due(chain, seat) && !chain_bot_plays(chain, seat) &&
                      !(reader->occasion->ready & seat_bit(seat)))
            seats |= seat_bit(seat);
    return reader->viewer == SPECTATOR ? seats : seats & seat_bit(reader->viewer);
}

static const char *what_is_wanted(const Reader *reader)
{
    Arena *arena = reader->occasion->arena;
    const Chain *chain = reader->occasion->chain;
    const char *names = seats_text(arena, chain, awaited(reader));
    if (reader->viewer == SPECTATOR)
        return text_format(arena, "waiting for %s%s",
                           chain->stage == STAGE_STEP ? "the keys of " : "", names);
    if (chain_consents_awaited(chain) & seat_bit(reader->viewer))
        return "play goes on from here only if you run \"sealed agree\", or agree on the web page";
    if (chain->stage != STAGE_STEP)
        return text_format(arena, "your orders for %s are wanted", names);
    return chain->occupants[reader->viewer].custody == CUSTODY_SELF
               ? "your device is wanted for its keys; open the web page, or run \"sealed status\""
               : "your keyholder has not answered; ask them to run \"sealed keyholder\"";
}

static Notice call_to_play(const Reader *reader, const char *kind, const char *opening)
{
    Arena *arena = reader->occasion->arena;
    const Chain *chain = reader->occasion->chain;
    const char *when = place_words(arena, chain_rules(chain, &(Error){0}), chain->wait.place);
    bool is_open = chain->stage == STAGE_OPEN;
    return (Notice){
        kind,
        text_capitalised(arena,
                         text_format(arena, "%s%s%s%s: %s.", opening, when, is_open ? ", " : "",
                                     is_open ? chain->wait.window : "", what_is_wanted(reader))),
        chain_deadline_runs(chain) ? chain->deadline : (Instant){0}};
}

// With a quarter of the time left, or a day if that is less.
static void remind(const Reader *reader)
{
    const Chain *chain = reader->occasion->chain;
    bool was_waiting = reader_withdraw(reader, "reminder");
    if (!chain_deadline_runs(chain) || !awaited(reader))
        return;
    int64_t deadline = instant_time(chain->deadline);
    int64_t due = deadline - MIN(DAY, (deadline - instant_time(chain->deadline_set)) / 4);
    if (was_waiting || due > reader->occasion->now)
        reader_tell_at(reader, call_to_play(reader, "reminder", "a reminder of "), due);
}

// Mail is slower to read than a notice, so none tells a player what a report or a receipt will.
static bool is_spared(const Reader *reader, const News *news, bool gets_report)
{
    bool is_own = news->kind >= NEWS_BACK && news->kind <= NEWS_CONSENT &&
                  news->seats == seat_bit(reader->viewer);
    return reader->correspondent &&
           (is_own || (gets_report && !(reader->correspondent->muted & MUTE_REPORTS)));
}

static void tell_one(const Reader *reader, Milestone before)
{
    const Occasion *occasion = reader->occasion;
    Arena *arena = occasion->arena;
    const Chain *chain = occasion->chain;
    bool moved_on = has_moved_on(chain, before);
    bool ends = moved_on && chain->stage == STAGE_DISCLOSED;
    bool waits = awaited(reader);
    bool opens = moved_on && chain->stage == STAGE_OPEN;
    for (int i = before.news; i < chain->news.count; i++)
        if (!is_spared(reader, &chain->news.items[i], ends || (opens && waits)))
            reader_tell(reader, (Notice){"news", news_text(arena, chain, &chain->news.items[i],
                                                           reader->zone)});
    if (ends)
        reader_tell(reader, (Notice){"over", text_format(arena, "The game is over. %s",
                                                         chain->wait.result)});
    if (moved_on || !waits)
        reader_withdraw(reader, "turn");
    if (moved_on && waits)
        reader_tell_at(reader, call_to_play(reader, "turn", ""),
                       occasion->now + (chain->stage == STAGE_STEP ? CUSTODIAN_PATIENCE : 0));
    else if (opens && chain->wait.place.turn != before.turn && reader->correspondent &&
             chain_people(chain) & seat_bit(reader->viewer))
        reader_tell(reader, (Notice){"report"});
    remind(reader);
}

void notices_tell_change(const Occasion *occasion, Milestone before)
{
    Readers readers = readers_of(occasion);
    FOR_EACH (const Reader, reader, readers)
        tell_one(reader, before);
}

void notices_tell_message(const Occasion *occasion, const Message *message)
{
    Readers readers = readers_of(occasion);
    FOR_EACH (const Reader, reader, readers)
        if (reader->viewer != message->seat &&
            (!message->to || message->to & seat_bit(reader->viewer)))
            reader_tell(reader,
                        (Notice){"chat", message_text(occasion->arena, occasion->chain, message)});
}

void notices_tell_all(const Occasion *occasion, const char *kind, const char *text)
{
    Readers readers = readers_of(occasion);
    FOR_EACH (const Reader, reader, readers)
        // Those who play by mail have nothing to run.
        if (!reader->correspondent || !occasion->chain->occupants[reader->viewer].by_mail)
            reader_tell(reader, (Notice){kind, text});
}

void notices_tell_mail_trouble(const Occasion *occasion, int seat, const char *details)
{
    Arena *arena = occasion->arena;
    const char *name = occasion->chain->seats.items[seat];
    Readers readers = readers_of(occasion);
    FOR_EACH (const Reader, reader, readers)
        if (reader->webhook && (reader->viewer == SPECTATOR || reader->viewer == seat))
            reader_tell(
                reader,
                (Notice){
                    "mail",
                    text_format(arena,
                                "There is trouble with the mail for %s. The host has the details.",
                                name)});
    Mailing mailing = {text_format(arena, "trouble with the mail for %s", name)};
    mailing_say(arena, &mailing, "%s", details);
    mailing_say(arena, &mailing,
                "To give the seat to another address: sealed gm %.8s replace '%s' --mail ADDRESS",
                occasion->chain->id.text, name);
    mailing_queue(occasion, NULL, "trouble", mailing, (MailToken){0}, occasion->now);
}

void notices_greet(const Occasion *occasion, const Webhook *webhook)
{
    Reader reader = webhook_reader(occasion, webhook);
    reader_tell(&reader, (Notice){"hello", "This game's notices will come here."});
    remind(&reader);
}

void notices_remind(const Occasion *occasion, const Correspondent *correspondent)
{
    Reader reader = mail_reader(occasion, correspondent);
    remind(&reader);
}

void notices_offer_draft(const Occasion *occasion, const Correspondent *correspondent)
{
    Reader reader = mail_reader(occasion, correspondent);
    reader_tell(&reader, (Notice){"report"});
}

void notices_tell_gazette(const Occasion *occasion, const Passage *gazette)
{
    FOR_EACH (const Webhook, webhook, occasion->webhooks) {
        if (webhook->viewer != SPECTATOR)
            continue;
        Reader reader = webhook_reader(occasion, webhook);
        Texts pages = webhook_pages(occasion->arena, webhook, gazette);
        FOR_EACH (const char *, page, pages)
            reader_tell(&reader, (Notice){"gazette", *page});
    }
}
