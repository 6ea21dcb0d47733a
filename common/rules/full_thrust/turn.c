#include "rules/full_thrust/turn.h"

#include "rules/full_thrust/orders/check.h"
#include "rules/full_thrust/orders/parse.h"
#include "rules/full_thrust/play/boarding.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/seats_due.h"
#include "rules/full_thrust/play/transmitter.h"
#include "rules/full_thrust/play/victory.h"
#include "rules/play.h"

static bool has_counter(const Battle *battle, int seat)
{
    FOR_EACH (const Marker, marker, battle->markers)
        if (marker->is_counter && marker->seat == seat)
            return true;
    return false;
}

// The sealed parts of this turn's plots that may be opened now that this window has closed.
static Parts parts_called(Arena *arena, const BattleState *state)
{
    const Battle *battle = &state->battle;
    Parts called = {0};
    if (battle->window == WINDOW_PLOT || battle->window == WINDOW_MUSTER)
        return called;
    SeatSet silent = state->plotted & ~state->answered;
    if (silent)
        silent &= ft_seats_with_choice(arena, battle);
    for (int seat = 0; seat < battle->seats.count; seat++) {
        if (silent & seat_bit(seat))
            *APPEND(arena, called) = (Part){seat, FT_WINDOW_NAMES[battle->window]};
        if (battle->window == WINDOW_DEFEND && has_counter(battle, seat))
            *APPEND(arena, called) = (Part){seat, LOAD_PART};
    }
    return called;
}

Wait ft_window(Arena *arena, const Battle *battle)
{
    return (Wait){.place = {battle->turn, (int)battle->window},
                  .window = FT_WINDOW_NAMES[battle->window],
                  .due = ft_seats_due(arena, battle),
                  .shapes = ft_part_shapes(arena, battle)};
}

Wait ft_wait(Arena *arena, const BattleState *state)
{
    const Battle *battle = &state->battle;
    if (!battle->over && !state->closed)
        return ft_window(arena, battle);
    Wait wait = {.place = {battle->turn, (int)battle->window},
                 .window = FT_WINDOW_NAMES[battle->window]};
    if (battle->over) {
        wait.kind = WAIT_FOR_NOTHING;
        wait.winners = ft_winners(battle);
        wait.result = ft_result_text(arena, battle);
    } else {
        wait.kind = WAIT_FOR_PARTS;
        wait.called = parts_called(arena, state);
    }
    return wait;
}

static void apply_standing_orders(Resolver *resolver, const Orders *orders)
{
    FOR_EACH (const StandingOrder, order, orders->standing) {
        bool *automatic = &resolver->battle->seats.items[order->seat].automatic[order->window];
        if (*automatic == order->automatic)
            continue;
        *automatic = order->automatic;
        Event *event = ft_record(resolver, EVENT_STANDING);
        event->seat = order->seat;
        event->window = (int)order->window;
        event->count = order->automatic;
    }
}

static void roll_initiative(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    SeatSet playing = ft_seats_with_choice(resolver->arena, battle);
    int rolls[MOST_SEATS] = {0}; // A seat with no ships rolls nothing, and comes last.
    for (int seat = 0; seat < battle->seats.count; seat++) {
        if (playing & seat_bit(seat)) {
            Event *event = ft_record(resolver, EVENT_INITIATIVE);
            event->seat = seat;
            rolls[seat] = ft_roll(resolver, event);
        }
    }
    for (int rank = 0, roll = 6; rank < battle->seats.count;) {
        Numbers tied = {0};
        for (int seat = 0; seat < battle->seats.count; seat++)
            if (rolls[seat] == roll && (roll > 0 || tied.count == 0))
                *APPEND(resolver->arena, tied) = seat;
        if (tied.count == 0) {
            roll--;
            continue;
        }
        int seat = ft_draw_lot(resolver, tied);
        rolls[seat] = NONE;
        if (rank == 0)
            ft_record(resolver, EVENT_FIRST)->seat = seat;
        battle->seats.items[seat].initiative = rank++;
    }
}

static void muster(Resolver *resolver, const Orders *orders)
{
    Battle *battle = resolver->battle;
    FOR_EACH (const MusterOrder, order, orders->muster) {
        if (!order->ship.name)
            continue;
        Event *event = ft_event_at(ft_record(resolver, EVENT_MUSTER), order->ship.at);
        event->ship = ft_place_ship(resolver->arena, battle, order->ship, order->course);
        event->course = order->course;
        event->speed = order->ship.speed;
    }
    battle->designs.count = 0;
    ft_make_names_unique(resolver->arena, battle);
}

static void clear_last_turn(Battle *battle)
{
    // Last turn's memory is used again.
    battle->events.capacity = larger(battle->events.capacity, battle->events.count);
    battle->events.count = battle->markers.count = 0;
    FOR_EACH (Group, group, battle->groups) {
        group->pinned = group->unready = group->launched = group->fought = false;
        group->target = NONE;
    }
}

static void end_turn(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    battle->over = !ft_undecided(battle) || battle->turn == battle->settings.last_turn;
    if (!battle->over) {
        battle->turn++;
        battle->window = WINDOW_PLOT;
        return;
    }
    FOR_EACH (const Seat, seat, battle->seats) {
        if (seat->side == INDEX_IN(battle->seats, seat)) {
            Event *event = ft_record(resolver, EVENT_SCORE);
            event->seat = seat->side;
            event->count = ft_score(battle, seat->side);
        }
    }
}

static void resolve_plot(Resolver *resolver, BattleState *state, const Orders *orders)
{
    roll_initiative(resolver);
    Numbers jumping = ft_apply_turn_long_orders(resolver, orders);
    state->senders = ft_note_senders(resolver, orders);
    // What is transmitted leaves its bay before the rest are launched.
    ft_declare_transmissions(resolver, orders);
    ft_launch_and_fly(resolver, orders);
    ft_place_markers(resolver, orders);
    ft_move_ships(resolver, orders, jumping);
    ft_complete_transmissions(resolver, orders);
    ft_send_boarding_parties(resolver, orders);
}

// MT10: defences are assigned, then loads revealed, and only then are dice rolled.
static void resolve_defence(Resolver *resolver, BattleState *state, const Orders *orders,
                            const Orders *loads)
{
    Threats threats = ft_threats(resolver->arena, resolver->battle);
    Defences defences = ft_assign_defences(resolver, threats, orders);
    ft_reveal_loads(resolver, loads, state->senders);
    ft_roll_defences(resolver, threats, defences);
    ft_ordnance_attacks(resolver);
    state->senders.count = 0;
}

// The phases of the turn, in order.
static void resolve_window(Resolver *resolver, BattleState *state, const Orders *orders,
                           const Orders *loads)
{
    Battle *battle = resolver->battle;
    if (battle->window == WINDOW_PLOT)
        clear_last_turn(battle);
    apply_standing_orders(resolver, orders);
    switch (battle->window) {
    case WINDOW_MUSTER:
        muster(resolver, orders);
        end_turn(resolver);
        break;
    case WINDOW_PLOT:
        resolve_plot(resolver, state, orders);
        battle->window = WINDOW_ALLOCATE;
        break;
    case WINDOW_ALLOCATE:
        ft_allocate_markers(resolver, orders);
        ft_allocate_groups(resolver, orders);
        battle->window = WINDOW_DEFEND;
        break;
    case WINDOW_DEFEND:
        resolve_defence(resolver, state, orders, loads);
        battle->window = WINDOW_FIRE;
        break;
    case WINDOW_FIRE:
        ft_ships_fire(resolver, orders);
        ft_repair_ships(resolver, orders);
        ft_check_core_systems(resolver, orders);
        ft_hand_over_prizes(resolver);
        end_turn(resolver);
        break;
    }
}

static void read_part(Arena *arena, const Battle *battle, int seat, const char *text, Source source,
                      Orders *orders)
{
    if (text)
        ft_read_orders(arena, battle, seat, order_lines(arena, text, text_lower), source,
                       text_lower, orders);
}

static void close_window(Arena *arena, BattleState *state, Parts parts)
{
    state->closed = true;
    FOR_EACH (const Part, part, parts) {
        state->answered |= seat_bit(part->seat);
        state->orders[part->seat] = text_copy(arena, part->text);
    }
    if (state->battle.window == WINDOW_PLOT)
        state->plotted = state->answered;
}

void ft_step(Arena *arena, BattleState *state, const Step *step)
{
    Battle *battle = &state->battle;
    Parts later = step->parts;
    if (!state->closed) {
        close_window(arena, state, step->parts);
        if (parts_called(arena, state).count > 0)
            return;
        later = (Parts){0};
    }
    // Orders are freed after this step, except the muster's, which become the ships.
    Arena *own = arena_new();
    Arena *scratch = battle->window == WINDOW_MUSTER ? arena : own;
    Orders orders = ft_no_orders(scratch, battle);
    Orders loads = ft_no_orders(scratch, battle);
    for (int seat = 0; seat < battle->seats.count; seat++) {
        const Part *early = parts_find(later, seat, FT_WINDOW_NAMES[battle->window]);
        const Part *load = parts_find(later, seat, LOAD_PART);
        read_part(scratch, battle, seat, early ? early->text : state->orders[seat], SOURCE_PART,
                  &orders);
        read_part(scratch, battle, seat, load ? load->text : NULL, SOURCE_LOAD_PART, &loads);
        state->orders[seat] = NULL;
    }
    resolve_window(&(Resolver){arena, battle, step->dice}, state, &orders, &loads);
    state->closed = false;
    state->answered = 0;
    arena_free(own);
}
