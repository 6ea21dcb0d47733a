#include "rules/full_thrust/turn.h"

#include "rules/full_thrust/defence.h"
#include "rules/full_thrust/gunnery.h"
#include "rules/full_thrust/ordnance.h"
#include "rules/full_thrust/victory.h"
#include "rules/play.h"

static bool ship_has_choice(Arena *arena, const Battle *battle, const Ship *ship)
{
    switch (battle->window) {
    case WINDOW_PLOT:
        return ship->status == SHIP_ACTIVE;
    case WINDOW_DEFEND:
        return ft_can_defend(arena, battle, ship);
    case WINDOW_FIRE:
        return ft_can_fire(battle, ship) || (ft_can_repair(ship) && ft_contested(battle));
    default:
        return false;
    }
}

bool ft_has_choice(Arena *arena, const Battle *battle, int seat)
{
    if (battle->over)
        return false;
    FOR_EACH (const Ship, ship, battle->ships)
        if (ship->seat == seat && ship_has_choice(arena, battle, ship))
            return true;
    FOR_EACH (const Marker, marker, battle->markers)
        if (battle->window == WINDOW_ALLOCATE && marker->is_counter && marker->seat == seat &&
            ft_ships_in_reach(arena, battle, marker).count > 1)
            return true;
    return false;
}

bool ft_is_due(Arena *arena, const Battle *battle, int seat)
{
    return seat != SPECTATOR && !battle->seats.items[seat].automatic[battle->window] &&
           ft_has_choice(arena, battle, seat);
}

static bool has_counter(const Battle *battle, int seat)
{
    FOR_EACH (const Marker, marker, battle->markers)
        if (marker->is_counter && marker->seat == seat)
            return true;
    return false;
}

// The parts of this turn's plots that the closing of this window lets out.
static Parts parts_called(Arena *arena, const State *state)
{
    const Battle *battle = &state->battle;
    Parts called = {0};
    for (int seat = 0; battle->window != WINDOW_PLOT && seat < battle->seats.count; seat++) {
        if (!(state->plotted & seat_bit(seat)))
            continue;
        if (!(state->answered & seat_bit(seat)) && ft_has_choice(arena, battle, seat))
            *APPEND(arena, called) = (Part){seat, FT_WINDOW_NAMES[battle->window]};
        if (battle->window == WINDOW_DEFEND && has_counter(battle, seat))
            *APPEND(arena, called) = (Part){seat, LOAD_PART};
    }
    return called;
}

Wait ft_wait(Arena *arena, const State *state)
{
    const Battle *battle = &state->battle;
    Wait wait = {.place = {battle->turn, (int)battle->window},
                 .window = FT_WINDOW_NAMES[battle->window]};
    if (battle->over) {
        wait.kind = WAIT_FOR_NOTHING;
        wait.winners = ft_winners(battle);
        wait.result = ft_result_text(arena, battle);
    } else if (state->closed) {
        wait.kind = WAIT_FOR_PARTS;
        wait.called = parts_called(arena, state);
    } else {
        for (int seat = 0; seat < battle->seats.count; seat++)
            wait.due |= ft_is_due(arena, battle, seat) ? seat_bit(seat) : 0;
        wait.shapes = ft_part_shapes(arena, battle);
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
    int rolls[MOST_SEATS] = {0}; // A seat with no ships rolls nothing, and comes last.
    for (int seat = 0; seat < battle->seats.count; seat++) {
        if (ft_has_choice(resolver->arena, battle, seat)) {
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

static void move_ships(Resolver *resolver, const Orders *orders)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        if (ship->status != SHIP_ACTIVE || ship->design.installation)
            continue;
        const Order *order = ft_find_order(orders, number, ORDER_MOVE, NONE);
        Move move = order ? order->move : (Move){0};
        Position end = ft_move_end(ship, move);
        Event *event = ft_record_mount(resolver, EVENT_MOVE, number, NONE);
        event->old_speed = ship->speed;
        event->port = larger(0, -move.turn);
        event->starboard = larger(0, move.turn);
        event->at = ship->at = end.at;
        event->course = ship->course = end.course;
        event->speed = ship->speed = end.speed;
        if (!ft_on_table(battle, ship->at)) {
            ship->status = SHIP_WITHDRAWN;
            ft_record_mount(resolver, EVENT_WITHDRAW, number, NONE);
        }
    }
}

static void end_turn(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    battle->over = !ft_contested(battle) || battle->turn == battle->settings.last_turn;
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

// The phases of the turn, in order.
static void resolve_window(Resolver *resolver, const Orders *orders, const Orders *loads)
{
    Battle *battle = resolver->battle;
    if (battle->window == WINDOW_PLOT)
        battle->events.count = battle->markers.count = 0;
    apply_standing_orders(resolver, orders);
    switch (battle->window) {
    case WINDOW_PLOT:
        roll_initiative(resolver);
        ft_place_markers(resolver, orders);
        move_ships(resolver, orders);
        battle->window = WINDOW_ALLOCATE;
        break;
    case WINDOW_ALLOCATE:
        ft_allocate_markers(resolver, orders);
        battle->window = WINDOW_DEFEND;
        break;
    case WINDOW_DEFEND: {
        // MT10: defences are assigned, then loads revealed, and only then are dice rolled.
        Defences defences = ft_assign_defences(resolver, orders);
        ft_reveal_loads(resolver, loads);
        ft_roll_defences(resolver, defences);
        ft_ordnance_attacks(resolver);
        battle->window = WINDOW_FIRE;
        break;
    }
    default:
        ft_ships_fire(resolver, orders);
        ft_repair_ships(resolver, orders);
        end_turn(resolver);
    }
}

static void read_part(Arena *arena, const Battle *battle, int seat, const char *text, Source source,
                      Orders *orders)
{
    if (text)
        ft_read_orders(arena, battle, seat, order_lines(arena, text, text_lower), source,
                       text_lower, orders);
}

static void close_window(Arena *arena, State *state, Parts parts)
{
    state->closed = true;
    FOR_EACH (const Part, part, parts) {
        state->answered |= seat_bit(part->seat);
        state->orders[part->seat] = text_copy(arena, part->text);
    }
    if (state->battle.window == WINDOW_PLOT)
        state->plotted = state->answered;
}

void ft_step(Arena *arena, State *state, const Step *step)
{
    Battle *battle = &state->battle;
    Parts later = step->parts;
    if (!state->closed) {
        close_window(arena, state, step->parts);
        if (parts_called(arena, state).count > 0)
            return;
        later = (Parts){0};
    }
    // Orders are needed only for this step, and a bot's game plays many steps in one arena.
    Arena *scratch = arena_new();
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
    resolve_window(&(Resolver){arena, battle, step->dice}, &orders, &loads);
    state->closed = false;
    state->answered = 0;
    arena_free(scratch);
}
