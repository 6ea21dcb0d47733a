#include "mail/waiting.h"

#include "seal/ledger/awaited.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/table.h"

// Who must answer before a window's orders are unlocked.
typedef struct {
    LIST(SeatSet) devices; // One device from each of these sets.
    SeatSet keyholders;    // The keyholder of each of these seats.
} Unlockers;

// A set that holds another adds nothing, since a device of the smaller answers for both.
static void add_devices(Arena *arena, Unlockers *unlockers, SeatSet seats)
{
    if (!seats)
        return;
    FOR_EACH (SeatSet, known, unlockers->devices) {
        SeatSet common = *known & seats;
        if (common == *known || common == seats) {
            *known = common;
            return;
        }
    }
    *APPEND(arena, unlockers->devices) = seats;
}

// While the window is open, it foretells them.
static Unlockers unlockers_of(Arena *arena, const Chain *chain)
{
    Unlockers unlockers = {0};
    bool is_open = chain->stage == STAGE_OPEN;
    SeatSet befriended = 0;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].custody == CUSTODY_KEYHOLDER)
            befriended |= seat_bit(seat);
    for (int number = REFEREE_CUSTODIAN + 1; number < chain->custodians.count; number++) {
        bool is_table_key = chain->custodians.items[number].is_table_key;
        if (is_open ? is_table_key && number != chain->table.current
                    : !chain_step_awaits(chain, number))
            continue;
        SeatSet seats = is_open && is_table_key ? table_holders(chain, number)
                                                : chain_custodian_seats(chain, number);
        if (is_table_key || seats & ~befriended)
            add_devices(arena, &unlockers, seats);
        else
            unlockers.keyholders |= seats;
    }
    return unlockers;
}

// NULL if nobody need unlock the orders.
static const char *locked_until_text(Arena *arena, const Chain *chain, int viewer)
{
    Unlockers unlockers = unlockers_of(arena, chain);
    Texts conditions = {0};
    bool can_help = false;
    FOR_EACH (const SeatSet, seats, unlockers.devices) {
        SeatSet others = *seats & ~seat_bit(viewer);
        const char *names = text_join(arena, chain_seat_names(arena, chain, others), ", ", " or ");
        can_help |= others != *seats;
        if (others)
            texts_add(arena, &conditions, "%s%s next opens the game",
                      others == *seats ? "" : "you or ", names);
        else
            texts_add(arena, &conditions, "you next open the game");
    }
    if (unlockers.keyholders)
        texts_add(arena, &conditions, "the friend who holds the keys for %s answers",
                  seats_text(arena, chain, unlockers.keyholders));
    if (conditions.count == 0)
        return NULL;
    return text_format(arena, "The orders stay locked until %s. %s",
                       text_join(arena, conditions, ", and ", ", and "),
                       can_help ? "A mail cannot unlock them: look in from your browser, or run "
                                  "\"sealed status\" with a connection."
                                : "You need do nothing more, and will hear when play goes on.");
}

const char *waiting_for_unlocking_text(Arena *arena, const Chain *chain, int seat)
{
    const char *locked = locked_until_text(arena, chain, seat);
    return text_format(
        arena, "Everyone has moved. %s%s",
        locked ? locked : "Play goes on once the orders are unlocked.",
        chain_deadline_runs(chain)
            ? " Any orders that are still locked at the deadline for keys will be void."
            : "");
}

const char *waiting_after_orders_text(const Game *game, int seat)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    if (chain->stage == STAGE_STEP)
        return waiting_for_unlocking_text(arena, chain, seat);
    if (chain_is_on_hold(chain))
        return "The game is paused, so play goes on only once that is over.";
    SeatSet others = chain_awaited(chain, game_notice_context(game).ready).orders & ~seat_bit(seat);
    for (int other = 0; other < chain->seats.count; other++)
        if (chain_bot_plays(chain, other))
            others &= ~seat_bit(other);
    if (others)
        return text_format(arena, "The game waits for %s to move.",
                           seats_text(arena, chain, others));
    const char *locked = locked_until_text(arena, chain, seat);
    return locked ? text_format(arena, "You are the last to move. %s", locked) : NULL;
}
