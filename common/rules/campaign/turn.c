// The sequence of a week: who is asked, and what happens when they have answered.
#include "rules/campaign/play/play.h"

#include "rules/campaign/orders/orders.h"
#include "rules/full_thrust/state/orders.h"
#include "rules/play.h"

#define FOR_EACH_SEAT_IN_PLAY(war, seat)                                                           \
    for (int seat = 0; (seat) < (war)->powers.count; (seat)++)                                     \
        if (!((war)->out & seat_bit(seat)))

// Every matter has dice of its own, from the secret stream, so that no roll tells of another.
static Dice *dice_for(Arena *arena, const War *war, const Step *step, const char *matter, int which,
                      int thrown)
{
    Place place = war_place(war);
    return dice_branch(arena, step->secret_dice,
                       text_format(arena, "%s %d %d.%d", matter, which, place.turn, place.rank),
                       thrown);
}

// Gifts arrive once everyone has paid, since no order may count on what another seat does.
static void pass_gifts(Arena *arena, War *war, int seat, const Obeyed *obeyed)
{
    FOR_EACH (Power, other, war->powers) {
        int gift = obeyed->gifts[INDEX_IN(war->powers, other)];
        if (gift == 0)
            continue;
        other->treasury = smaller(MOST_TREASURY, other->treasury + gift);
        Dispatch *dispatch = war_tell(arena, other, DISPATCH_RECEIVE, NONE, NULL);
        dispatch->seat = seat;
        dispatch->count = gift;
    }
}

static void settle_truce(Arena *arena, War *war, int seat, int other, bool war_declared)
{
    Power *power = &war->powers.items[seat];
    SeatSet them = seat_bit(other);
    bool is_offered = war->powers.items[other].offers & seat_bit(seat);
    bool is_agreed = is_offered && power->offers & them;
    if (power->truces & them) {
        if (war_declared)
            war_tell(arena, power, DISPATCH_NOTICE, NONE, NULL)->seat = other;
    } else if (is_agreed) {
        power->truces |= them;
        war_tell(arena, power, DISPATCH_TRUCE, NONE, NULL)->seat = other;
    } else if (is_offered && !(power->offered & them)) {
        war_tell(arena, power, DISPATCH_OFFER, NONE, NULL)->seat = other;
    } else if (!is_offered && power->offered & them) {
        war_tell(arena, power, DISPATCH_NO_OFFER, NONE, NULL)->seat = other;
    }
    power->offered = is_offered ? power->offered | them : power->offered & ~them;
}

static void carry_out_orders(Arena *arena, War *war, Parts parts)
{
    Obeyed obeyed[MOST_SEATS] = {0};
    FOR_EACH (Power, power, war->powers)
        power->journal.count = 0;
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        const Part *part = parts_find(parts, seat, OPEN_PART);
        if (!part)
            continue;
        obeyed[seat] = war_obey(arena, war, seat, (Typed){part->text, text_lower});
        war->powers.items[seat] = obeyed[seat].power;
    }
    // A truce that either side breaks must be offered afresh by both.
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        pass_gifts(arena, war, seat, &obeyed[seat]);
        FOR_EACH_SEAT_IN_PLAY (war, other)
            if (obeyed[other].wars_declared & seat_bit(seat))
                war->powers.items[seat].offers &= ~seat_bit(other);
    }
    FOR_EACH_SEAT_IN_PLAY (war, seat)
        FOR_EACH_SEAT_IN_PLAY (war, other)
            settle_truce(arena, war, seat, other,
                         obeyed[seat].wars_declared & seat_bit(other) ||
                             obeyed[other].wars_declared & seat_bit(seat));
}

// Steps 1 to 3.
static void begin_week(Arena *arena, War *war, const Step *step)
{
    war->clashes.count = 0;
    war->fought = war->fallen = 0;
    war->rounds_fought = 0;
    carry_out_orders(arena, war, step->parts);
    FOR_EACH_SEAT_IN_PLAY (war, seat)
        war_move(arena, war, seat);
    for (int star = 0; star < war->stars.count; star++) {
        SeatSet seats = war_meet(arena, war, star, dice_for(arena, war, step, "meeting", star, 0));
        if (seats)
            war_begin_clash(arena, war, star, seats);
        war->fought |= seats;
    }
}

static bool awaits_parts(const War *war)
{
    FOR_EACH (const Clash, clash, war->clashes)
        if (clash->state.closed)
            return true;
    return false;
}

// Step 4. The battles keep in step: one that calls for no parts waits for those that do.
static void fight(Arena *arena, War *war, const Step *step)
{
    bool closing = !awaits_parts(war);
    FOR_EACH (Clash, clash, war->clashes)
        if (!clash->state.battle.over && (closing || clash->state.closed))
            war_step_clash(arena, war, clash, step->parts,
                           dice_for(arena, war, step, "battle", clash->star, clash->dice_thrown));
    war->rounds_fought = war->round;
}

static void look_around(Arena *arena, War *war, Numbers owners)
{
    FOR_EACH (const Star, star, war->stars) {
        int number = INDEX_IN(war->stars, star);
        SeatSet watchers =
            war_present(war, number) | seat_bit(star->owner) | seat_bit(owners.items[number]);
        for (int seat = 0; seat < war->powers.count; seat++)
            if (watchers & seat_bit(seat))
                war_sight(arena, war, seat, number);
    }
}

static Numbers present_owners(Arena *arena, const War *war)
{
    Numbers owners = {0};
    FOR_EACH (const Star, star, war->stars)
        *APPEND(arena, owners) = star->owner;
    return owners;
}

static void turn_the_page(Arena *arena, War *war, int seat)
{
    Power *power = &war->powers.items[seat];
    war_end_retreats(arena, war, seat);
    FOR_EACH (Force, force, power->forces)
        force->has_moved = false;
    power->truces &= power->offers & power->offered;
}

// Steps 5 to 7.
static void end_week(Arena *arena, War *war, const Step *step)
{
    Numbers owners = present_owners(arena, war);
    war->round = 0;
    war->window = WINDOW_PLOT;
    for (int star = 0; star < war->stars.count; star++)
        war_capture(arena, war, star);
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        war_repair(arena, war, seat, owners, dice_for(arena, war, step, "repair", seat, 0));
        war_build(arena, war, seat);
    }
    FOR_EACH_SEAT_IN_PLAY (war, seat)
        war_collect(arena, war, seat, owners);
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        turn_the_page(arena, war, seat);
        war_take_sample(arena, war, seat);
    }
    SeatSet out = war->out;
    war_eliminate(war);
    war->fallen = war->out & ~out;
    look_around(arena, war, owners);
    war->over = war_is_decided(war);
    war->week += !war->over;
}

static void call_the_roll(Arena *arena, War *war)
{
    SeatSet in_person = 0;
    war->due = war->fighting = 0;
    FOR_EACH (const Clash, clash, war->clashes) {
        const Battle *battle = &clash->state.battle;
        if (battle->over)
            continue;
        war->round = battle->turn;
        war->window = battle->window;
        SeatSet due = war_clash_seats(clash, ft_seats_due(arena, battle));
        FOR_EACH (const int, seat, clash->seats)
            if (!war_leaves_to_bot(&war->powers.items[*seat], clash->star))
                in_person |= due & seat_bit(*seat);
        war->due |= due;
        war->fighting |= war_clash_seats(clash, EVERY_SEAT);
    }
    war->delegated = war->due & ~in_person;
}

void war_step(Arena *arena, War *war, const Step *step)
{
    if (war->round == 0)
        begin_week(arena, war, step);
    else
        fight(arena, war, step);
    if (awaits_parts(war))
        return;
    call_the_roll(arena, war);
    if (war->fighting)
        return;
    end_week(arena, war, step);
    war->due = war->over ? 0 : ((1 << war->powers.count) - 1) & ~war->out;
}

// By seat and then by name, so that their order does not tell who shares a battle.
static Parts parts_called(Arena *arena, const War *war)
{
    Parts calls = {0};
    FOR_EACH (const Clash, clash, war->clashes)
        parts_keep(arena, &calls, war_clash_calls(arena, clash));
    const char *names[] = {FT_WINDOW_NAMES[war->window], LOAD_PART};
    Parts called = {0};
    for (int seat = 0; seat < war->powers.count; seat++)
        for (int i = 0; i < COUNT_OF(names); i++)
            if (parts_find(calls, seat, names[i]))
                *APPEND(arena, called) = (Part){seat, names[i]};
    return called;
}

Wait war_wait(Arena *arena, const War *war)
{
    Wait wait = {.place = war_place(war), .window = war_window_name(war)};
    if (war->over) {
        wait.kind = WAIT_FOR_NOTHING;
        wait.place.rank = war->rounds_fought * WINDOW_COUNT;
        wait.winners = war_winners(war);
        wait.result = war_result_text(arena, war);
    } else if (awaits_parts(war)) {
        wait.kind = WAIT_FOR_PARTS;
        wait.called = parts_called(arena, war);
    } else {
        wait.due = war->due;
        wait.delegated = war->delegated;
        wait.shapes = war_part_shapes(arena, war);
    }
    return wait;
}

bool war_may_draft(const Knowledge *knowledge)
{
    const War *war = &knowledge->war;
    int seat = knowledge->viewer;
    return seat >= 0 && war->round > 0 && war->week < war->last_week &&
           !((war->out | war->fighting) & seat_bit(seat));
}

Knowledge war_foresee(Arena *arena, const Knowledge *knowledge)
{
    Knowledge next = *knowledge;
    War *war = &next.war;
    int seat = next.viewer;
    war->powers.items =
        arena_copy(arena, war->powers.items, (size_t)war->powers.count, sizeof(Power));
    war->powers.items[seat] = war_copy_power(arena, war, seat);
    war_build(arena, war, seat);
    war_collect(arena, war, seat, present_owners(arena, war));
    turn_the_page(arena, war, seat);
    war->week++;
    war->round = war->clashes.count = 0;
    war->due = seat_bit(seat);
    war->delegated = 0;
    return next;
}
