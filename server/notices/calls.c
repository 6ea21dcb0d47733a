#include "notices/calls.h"

#include "rules/heading.h"
#include "seal/ledger/awaited.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/table.h"

SeatSet seats_called_for_keys(const Chain *chain)
{
    bool waits = chain->stage == STAGE_STEP ||
                 (chain->pace.awaits_agreement && !chain_consents_awaited(chain));
    return waits ? chain_awaited(chain, 0).keys : 0;
}

SeatSet seats_called(const Recipient *recipient)
{
    const Chain *chain = recipient->context->chain;
    Awaited all = chain_awaited(chain, recipient->context->ready);
    SeatSet seats = all.consents | seats_called_for_keys(chain);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (!chain_bot_plays(chain, seat))
            seats |= all.orders & seat_bit(seat);
    return recipient->viewer == SPECTATOR ? seats : seats & seat_bit(recipient->viewer);
}

static bool has_own_custodian_awaited(const Chain *chain, int seat)
{
    return chain_awaits_custodian(chain, chain->occupants[seat].custodian);
}

static bool is_awaited_table_key(const Chain *chain, int custodian)
{
    return chain->custodians.items[custodian].is_table_key && chain_step_awaits(chain, custodian);
}

// Any one holder of a table key will do, so they are joined by "or".
static const char *whose_keys(Arena *arena, const Chain *chain)
{
    SeatSet called = seats_called_for_keys(chain);
    SeatSet alone = 0;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (has_own_custodian_awaited(chain, seat))
            alone |= seat_bit(seat);
    for (int custodian = 0; custodian < chain->custodians.count; custodian++) {
        SeatSet holders =
            is_awaited_table_key(chain, custodian) ? table_holders(chain, custodian) & called : 0;
        if (!(holders & (holders - 1)))
            alone |= holders;
    }
    const char *each = seats_text(arena, chain, alone);
    const char *any =
        text_join(arena, chain_seat_names(arena, chain, called & ~alone), ", ", " or ");
    return text_format(arena, "%s%s%s", each, *each && *any ? ", and of " : "", any);
}

// Sets `push` to what a device is to do about it.
static const char *what_is_wanted(const Recipient *recipient, PushKind *push)
{
    Arena *arena = recipient->context->arena;
    const Chain *chain = recipient->context->chain;
    SeatSet called = seats_called(recipient);
    bool is_for_keys = called & seats_called_for_keys(chain);
    bool is_push = recipient_is_device(recipient);
    *push = PUSH_MOVE;
    if (recipient->viewer == SPECTATOR)
        return is_for_keys
                   ? text_format(arena, "waiting for the keys of %s", whose_keys(arena, chain))
                   : text_format(arena, "waiting for %s", seats_text(arena, chain, called));
    if (chain_consents_awaited(chain) & called)
        return is_push ? "the game has been set back, and goes on only if you agree"
                       : "play goes on from here only if you run \"sealed agree\", or agree on the "
                         "web page";
    if (!is_for_keys)
        return text_format(arena, "your orders for %s are wanted",
                           seats_text(arena, chain, called));
    bool is_own_device = chain_awaited(chain, 0).devices & called;
    *push = is_own_device ? PUSH_KEYS : PUSH_NEWS;
    if (!is_own_device)
        return "your keyholder has not answered; ask them to run \"sealed keyholder\"";
    return text_format(arena, "%s; just open the game%s",
                       chain->stage == STAGE_STEP
                           ? "the orders are in, and stay locked until your device opens them"
                           : "play goes on once your device has looked in",
                       is_push ? "" : " in your browser, or run \"sealed status\"");
}

Notice call_to_play(const Recipient *recipient, const char *kind, const char *opening)
{
    Arena *arena = recipient->context->arena;
    const Chain *chain = recipient->context->chain;
    const char *when = place_words(arena, chain_rules(chain, &(Error){0}), chain->wait.place);
    bool is_open = chain->stage == STAGE_OPEN;
    Notice notice = {kind};
    const char *wanted = what_is_wanted(recipient, &notice.push);
    notice.text = text_capitalised(arena, text_format(arena, "%s%s%s%s: %s.", opening, when,
                                                      is_open ? ", " : "",
                                                      is_open ? chain->wait.window : "", wanted));
    if (chain_deadline_runs(chain))
        notice.deadline = chain->pace.deadline;
    return notice;
}

bool visitor_has_keys_of(const Chain *chain, SeatSet visitor, int seat)
{
    if (visitor == seat_bit(seat))
        return true;
    if (has_own_custodian_awaited(chain, seat))
        return false;
    for (int custodian = 0; custodian < chain->custodians.count; custodian++)
        if (is_awaited_table_key(chain, custodian) && table_copy(chain, custodian, seat) &&
            !(table_holders(chain, custodian) & visitor))
            return false;
    return visitor & chain_awaited(chain, 0).devices;
}
