// Storing a mail's orders: for the open window, or for one to come.
#include "mail/inbound/apply.h"

#include "platform/schedule.h"
#include "platform/unicode.h"
#include "rules/heading.h"
#include "rules/order_text.h"
#include "rules/play.h"

// A later Date is a wrong one, and says nothing of what came first.
enum { FASTEST_CLOCK = 10 * MINUTE };

static bool is_stored_draft(const Game *game, int seat, Parts parts)
{
    MailedOrders stored = game_mailed_orders(game, seat);
    FOR_EACH (const Part, part, parts) {
        const Part *earlier = parts_find(stored.parts, seat, part->name);
        if (!earlier || !text_equal(earlier->text, part->text))
            return false;
    }
    return stored.revision && !stored.ready;
}

static bool store_orders(Dealing *dealing, const Checked *checked, bool ready, Error *error)
{
    Exchange *exchange = dealing->exchange;
    Game *game = exchange->game;
    Correspondent *from = &exchange->from;
    if (game->chain->occupants[from->seat].standing_in &&
        !exchange_request(exchange, NEWS_BACK, NULL, NULL, error))
        return false;
    exchange_begin(exchange);
    from->receipt = from->ready_at = 0;
    if (exchange->mail->date && exchange->mail->date < game_now(game) + FASTEST_CLOCK)
        from->dated = exchange->mail->date;
    store_put_correspondent(game->store, from);
    if (dealing->is_ahead) {
        // Never empty, since "ready" alone is a draft too.
        const char *text = *checked->restated ? checked->restated : "# No orders.\n";
        store_put_draft(game->arena, game->store, from->number,
                        &(MailedDraft){dealing->place, ready, text});
        return exchange_end(exchange, true, error);
    }
    MailedOrders orders = {game_mailed_orders(game, from->seat).revision, false, checked->parts};
    // The same draft takes no new revision, so that a seat at the limit can still be ready.
    bool stored = is_stored_draft(game, from->seat, orders.parts) ||
                  game_seal_mailed(game, from->seat, orders, error);
    return exchange_end(exchange, stored, error);
}

static const char *outcome_of_keeping(Dealing *dealing, bool ready)
{
    Arena *arena = dealing->exchange->arena;
    const char *when = place_words(arena, dealing->rules, dealing->place);
    int faults = dealing->faults.count;
    dealing->exchange->reply.topic = faults
                                         ? text_format(arena, "%s in your orders for %s",
                                                       text_count(arena, faults, "fault"), when)
                                         : text_format(arena, "your orders for %s are kept", when);
    return text_format(arena,
                       "Your %s kept for %s. When it opens they will be checked again and %s. "
                       "Until then, reply with any changes.",
                       faults ? "good lines and any earlier orders are" : "orders are", when,
                       ready ? "handed in, and you will be ready"
                             : "stored as a draft, and you will not be ready");
}

// NULL if there are none.
static const char *stored_text(const Dealing *dealing)
{
    const Exchange *exchange = dealing->exchange;
    const char *text =
        dealing->is_ahead
            ? game_mailed_draft(exchange->game, &exchange->from, dealing->place).text
            : mailed_text(exchange->arena, game_mailed_orders(exchange->game, exchange->from.seat));
    return *text ? text : NULL;
}

static const char *outcome_of_storing(Dealing *dealing)
{
    Exchange *exchange = dealing->exchange;
    Arena *arena = exchange->arena;
    const char *then = chain_deadline_runs(exchange->game->chain)
                           ? "They count as they are at the deadline."
                           : "The game waits until you do.";
    if (dealing->faults.count > 0) {
        exchange->reply.topic = text_format(arena, "%s, so you are not ready",
                                            text_count(arena, dealing->faults.count, "fault"));
        return text_format(
            arena,
            "You are not ready. Your good lines and any earlier orders are stored. Reply with just "
            "the bad lines mended, or with \"ready\" to do without them. %s",
            then);
    }
    if (!exchange->starts_grace) {
        exchange->reply.topic = "your draft is stored";
        return text_format(
            arena, "Your orders are stored as a draft. Reply with more, or with \"ready\". %s",
            then);
    }
    int64_t grace = game_mail_grace(exchange->game);
    exchange->reply.topic = "your orders are in";
    return !grace ? "Your orders are in, and you are ready."
                  : text_format(arena,
                                "Your orders are in, and you will be ready %s after this mail was "
                                "sent. If they are wrong, or not yours, reply before then.",
                                duration_text(arena, grace));
}

const char *dealing_take_orders(Dealing *dealing, Checked *checked, Error *error)
{
    Exchange *exchange = dealing->exchange;
    Arena *arena = exchange->arena;
    const Chain *chain = exchange->game->chain;
    int seat = exchange->from.seat;
    const char *stored = stored_text(dealing);
    const char *text =
        heading_strip(arena, dealing->rules, chain->seats, lines_orders(arena, dealing->lines),
                      unicode_fold, (Heading){dealing->place, seat}, error);
    if (!text)
        return NULL;
    const char *earlier = dealing_has(dealing, ROLE_CLEAR) ? NULL : stored;
    bool is_overtaken = stored && exchange->mail->date &&
                        exchange->mail->date < exchange->from.dated &&
                        !dealing_has(dealing, ROLE_CHECK);
    *checked = dealing->rules->check(arena, dealing->facts,
                                     is_overtaken ? (Typed){stored, unicode_fold}
                                                  : (Typed){text, unicode_fold, earlier});
    if (is_overtaken) {
        exchange->reply.topic = "a later mail stands";
        return "This mail was written before one that has already come, so its orders were not "
               "taken. Those of the later one stand.";
    }
    FOR_EACH (const Remark, fault, checked->faults)
        remarks_add(arena, &dealing->faults, fault->line, "%s", fault->text);
    if (dealing_has(dealing, ROLE_CHECK)) {
        exchange->reply.topic =
            dealing->faults.count ? "checked, with faults" : "checked, with no faults";
        return "This mail was only checked. Nothing in it has been stored, sent or done.";
    }
    // An auto-responder's words may be all bad lines. Once those go unanswered, they do nothing.
    bool has_use = dealing->order_count > dealing->faults.count || dealing->faults.count == 0;
    bool ready = dealing->faults.count == 0 && !dealing_has(dealing, ROLE_DRAFT) &&
                 (dealing->order_count > 0 || dealing_has(dealing, ROLE_READY));
    if ((has_use || exchange_may_idle(exchange)) && !store_orders(dealing, checked, ready, error))
        return NULL;
    exchange->has_changed |= has_use;
    exchange->starts_grace = ready && !dealing->is_ahead;
    return dealing->is_ahead ? outcome_of_keeping(dealing, ready) : outcome_of_storing(dealing);
}
