// Storing a mail's orders: for the open window, or for one to come.
#include "mail/inbound/apply.h"

#include "platform/clock.h"
#include "platform/unicode.h"
#include "rules/heading.h"
#include "rules/order_text.h"
#include "rules/play.h"
#include "seal/basics/schedule.h"

// A Date header further in the future than this is wrong, and is not used to put mails in order.
enum { FASTEST_CLOCK = 10 * MINUTE };

// True if these same parts are already stored, and not as ready.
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

static bool store_orders(ParsedMail *parsed, const Checked *checked, bool ready, Error *error)
{
    Exchange *exchange = parsed->exchange;
    Game *game = exchange->game;
    Correspondent *from = &exchange->from;
    if (game->chain->occupants[from->seat].standing_in &&
        !exchange_request(exchange, NEWS_BACK, NULL, NULL, error))
        return false;
    exchange_savepoint(exchange);
    from->receipt = from->ready_at = 0;
    if (exchange->mail->date && exchange->mail->date < game_now(game) + FASTEST_CLOCK)
        from->dated = exchange->mail->date;
    store_put_correspondent(game->store, from);
    if (parsed->is_ahead) {
        // An empty text would mean no draft, but a mail that only says "ready" must count as one.
        const char *text = *checked->restated ? checked->restated : "# No orders.\n";
        store_put_draft(game->arena, game->store, from->number,
                        &(MailedDraft){parsed->place, ready, text});
        return exchange_end_savepoint(exchange, true, error);
    }
    MailedOrders orders = {game_mailed_orders(game, from->seat).revision, false, checked->parts};
    // Storing the same draft again uses no revision, so a seat at the limit on revisions can still
    // become ready.
    bool stored = is_stored_draft(game, from->seat, orders.parts) ||
                  game_seal_mailed(game, from->seat, orders, error);
    return exchange_end_savepoint(exchange, stored, error);
}

static const char *outcome_of_drafting_ahead(ParsedMail *parsed, bool ready)
{
    Arena *arena = parsed->exchange->arena;
    const char *when = place_words(arena, parsed->rules, parsed->place);
    int faults = parsed->faults.count;
    parsed->exchange->reply.topic = faults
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

// The text of the orders already stored for this window, or NULL.
static const char *stored_text(const ParsedMail *parsed)
{
    const Exchange *exchange = parsed->exchange;
    const char *text =
        parsed->is_ahead
            ? game_mailed_draft(exchange->game, &exchange->from, parsed->place).text
            : mailed_text(exchange->arena, game_mailed_orders(exchange->game, exchange->from.seat));
    return *text ? text : NULL;
}

static const char *outcome_of_storing(ParsedMail *parsed)
{
    Exchange *exchange = parsed->exchange;
    Arena *arena = exchange->arena;
    const char *then = chain_deadline_runs(exchange->game->chain)
                           ? "They count as they are at the deadline."
                           : "The game waits until you do.";
    if (parsed->faults.count > 0) {
        exchange->reply.topic = text_format(arena, "%s, so you are not ready",
                                            text_count(arena, parsed->faults.count, "fault"));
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

const char *apply_orders(ParsedMail *parsed, Checked *checked, Error *error)
{
    Exchange *exchange = parsed->exchange;
    Arena *arena = exchange->arena;
    const Chain *chain = exchange->game->chain;
    int seat = exchange->from.seat;
    const char *stored = stored_text(parsed);
    const char *text =
        heading_strip(arena, parsed->rules, chain->seats, lines_orders(arena, parsed->lines),
                      unicode_fold, (Heading){parsed->place, seat}, error);
    if (!text)
        return NULL;
    const char *earlier = parsed_has_role(parsed, ROLE_CLEAR) ? NULL : stored;
    bool is_overtaken = stored && exchange->mail->date &&
                        exchange->mail->date < exchange->from.dated &&
                        !parsed_has_role(parsed, ROLE_CHECK);
    *checked = parsed->rules->check(arena, parsed->facts,
                                    is_overtaken ? (Typed){stored, unicode_fold}
                                                 : (Typed){text, unicode_fold, earlier});
    if (is_overtaken) {
        exchange->reply.topic = "a later mail stands";
        return "This mail was written before one that has already come, so its orders were not "
               "taken. Those of the later one stand.";
    }
    FOR_EACH (const Remark, fault, checked->faults)
        remarks_add(arena, &parsed->faults, fault->line, "%s", fault->text);
    if (parsed_has_role(parsed, ROLE_CHECK)) {
        exchange->reply.topic =
            parsed->faults.count ? "checked, with faults" : "checked, with no faults";
        return "This mail was only checked. Nothing in it has been stored, sent or done.";
    }
    // A mail of nothing but bad lines may be an auto-responder's. It does not count as a change,
    // and once the replies to such mail have run out it is not stored either.
    bool has_use = parsed->order_count > parsed->faults.count || parsed->faults.count == 0;
    bool ready = parsed->faults.count == 0 && !parsed_has_role(parsed, ROLE_DRAFT) &&
                 (parsed->order_count > 0 || parsed_has_role(parsed, ROLE_READY));
    if ((has_use || exchange_has_replies_left(exchange)) &&
        !store_orders(parsed, checked, ready, error))
        return NULL;
    exchange->has_changed |= has_use;
    exchange->starts_grace = ready && !parsed->is_ahead;
    return parsed->is_ahead ? outcome_of_drafting_ahead(parsed, ready) : outcome_of_storing(parsed);
}
