#include "notices/notices.h"

#include <glib.h>

#include "platform/clock.h"
#include "report/news.h"
#include "rules/heading.h"

// A custodian that is running answers in moments, and its player need hear nothing.
enum { CUSTODIAN_PATIENCE = 5 * MINUTE };

Milestone milestone_of(const Chain *chain)
{
    return (Milestone){chain->stage, chain->epoch, chain->step, chain->news.count};
}

static void post(const Occasion *occasion, const Webhook *webhook, Notice notice, int64_t due)
{
    if (webhook->approved)
        store_add_notice(occasion->arena, occasion->store, webhook->number, notice.kind, due,
                         webhook_body(occasion->arena, webhook, occasion->chain, notice));
}

// The people whom play waits for, among those that this webhook is about.
static SeatSet awaited(const Occasion *occasion, const Webhook *webhook)
{
    const Chain *chain = occasion->chain;
    SeatSet seats = chain_consents_awaited(chain);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->stage == STAGE_STEP
                ? chain_step_awaits(chain, chain->occupants[seat].custodian)
                : chain_is_due(chain, seat) && !chain_bot_plays(chain, seat) &&
                      !(occasion->ready & seat_bit(seat)))
            seats |= seat_bit(seat);
    return webhook->viewer == SPECTATOR ? seats : seats & seat_bit(webhook->viewer);
}

static const char *what_is_wanted(const Occasion *occasion, const Webhook *webhook)
{
    Arena *arena = occasion->arena;
    const Chain *chain = occasion->chain;
    const char *names = seats_text(arena, chain, awaited(occasion, webhook));
    if (webhook->viewer == SPECTATOR)
        return text_format(arena, "waiting for %s%s",
                           chain->stage == STAGE_STEP ? "the keys of " : "", names);
    if (chain_consents_awaited(chain) & seat_bit(webhook->viewer))
        return "play goes on from here only if you run \"sealed agree\"";
    if (chain->stage != STAGE_STEP)
        return text_format(arena, "your orders for %s are wanted", names);
    return chain->occupants[webhook->viewer].custody == CUSTODY_SELF
               ? "your device is wanted for its keys; run \"sealed status\""
               : "your keyholder has not answered; ask them to run \"sealed keyholder\"";
}

static Notice call_to_play(const Occasion *occasion, const Webhook *webhook, const char *kind,
                           const char *opening)
{
    Arena *arena = occasion->arena;
    const Chain *chain = occasion->chain;
    const Ruleset *rules = chain_rules(chain, &(Error){0});
    const char *time = rules ? place_time(arena, rules, chain->wait.place) : "?";
    bool is_open = chain->stage == STAGE_OPEN;
    return (Notice){kind,
                    text_format(arena, "%s %s%s%s: %s.", opening, time, is_open ? ", " : "",
                                is_open ? chain->wait.window : "",
                                what_is_wanted(occasion, webhook)),
                    chain_deadline_runs(chain) ? chain->deadline : (Instant){0}};
}

// With a quarter of the time left, or a day if that is less.
static void remind(const Occasion *occasion, const Webhook *webhook)
{
    const Chain *chain = occasion->chain;
    bool was_waiting = store_drop_notices(occasion->store, webhook->number, "reminder");
    if (!chain_deadline_runs(chain) || !awaited(occasion, webhook))
        return;
    int64_t deadline = instant_time(chain->deadline);
    int64_t due = deadline - MIN(DAY, (deadline - instant_time(chain->deadline_set)) / 4);
    if (was_waiting || due > occasion->now)
        post(occasion, webhook, call_to_play(occasion, webhook, "reminder", "A reminder of turn"),
             due);
}

static void tell_one(const Occasion *occasion, const Webhook *webhook, Milestone before)
{
    Arena *arena = occasion->arena;
    const Chain *chain = occasion->chain;
    for (int i = before.news; i < chain->news.count; i++) {
        const char *text =
            news_text(arena, chain, &chain->news.items[i], webhook_settings(arena, webhook).zone);
        post(occasion, webhook, (Notice){"news", text}, occasion->now);
    }
    if (chain->stage != before.stage && chain->stage == STAGE_DISCLOSED)
        post(occasion, webhook,
             (Notice){"over", text_format(arena, "The game is over. %s", chain->wait.result)},
             occasion->now);
    bool moved_on =
        chain->stage != before.stage || chain->step != before.step || chain->epoch != before.epoch;
    bool waits = awaited(occasion, webhook);
    if (moved_on || !waits)
        store_drop_notices(occasion->store, webhook->number, "turn");
    if (moved_on && waits)
        post(occasion, webhook, call_to_play(occasion, webhook, "turn", "Turn"),
             occasion->now + (chain->stage == STAGE_STEP ? CUSTODIAN_PATIENCE : 0));
    remind(occasion, webhook);
}

void notices_tell_change(const Occasion *occasion, Milestone before)
{
    FOR_EACH (const Webhook, webhook, occasion->webhooks)
        tell_one(occasion, webhook, before);
}

void notices_tell_message(const Occasion *occasion, const Message *message)
{
    Notice notice = {"chat", message_text(occasion->arena, occasion->chain, message)};
    FOR_EACH (const Webhook, webhook, occasion->webhooks)
        if (webhook->viewer != message->seat &&
            (!message->to || message->to & seat_bit(webhook->viewer)))
            post(occasion, webhook, notice, occasion->now);
}

void notices_tell_all(const Occasion *occasion, const char *kind, const char *text)
{
    FOR_EACH (const Webhook, webhook, occasion->webhooks)
        post(occasion, webhook, (Notice){kind, text}, occasion->now);
}

void notices_greet(const Occasion *occasion, const Webhook *webhook)
{
    post(occasion, webhook, (Notice){"hello", "This game's notices will come here."},
         occasion->now);
    remind(occasion, webhook);
}
